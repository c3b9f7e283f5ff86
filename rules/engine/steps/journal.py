"""Steps that write the players' journals and the next night's recap."""

from pydantic import Field

from rules.content.schema.fields import Expression, MonsterId, Slug, Template
from rules.content.schema.scenery import IconName
from rules.content.schema.script import Step
from rules.engine import events
from rules.engine.state import MAJOR, MINOR
from rules.engine.step_context import Audience, StepContext


def _evaluate_audience(context: StepContext, to: str | None) -> Audience:
    if to is None:
        return "all"
    readers = context.evaluate_figures("to", to)
    return "everyone" if readers and set(readers) >= set(context.world.list_playing()) else readers


class Journal(Step):
    """Put a note in the journals of the Warriors at `place`. Write it for players."""

    keyword = "journal"
    sentence_template = "put {journal} in the journal[ of {to}]"

    journal: Template
    """Its heading."""
    id: Slug
    """A later note with the same id replaces it."""
    under: events.JournalSection = "knowledge"
    text: Template = ""
    done: bool = False
    """An aim is ticked off, if it is in the journal."""
    monster: MonsterId | None = None
    """For a person: whose portrait to show."""
    icon: IconName = ""
    """The portrait of a person who has no `monster`."""
    to: Expression | None = None
    """Only these Warriors."""

    def run(self, context: StepContext) -> None:
        if audience := _evaluate_audience(context, self.to):
            context.emit(
                lambda: events.JournalNoted(
                    id=self.id,
                    section="aims" if self.done else self.under,
                    title=context.format_text(self.journal, public=True),
                    text=context.format_text(self.text, public=True),
                    is_done=self.done,
                    monster=self.monster or "",
                    icon=self.icon,
                ),
                to=audience,
                weight="detail",
                notable=MINOR,
            )


class Recap(Step):
    """Mark a turning point, with one sentence for the next night's recap and the saga.

    Write it in the past tense, to the party as “you”, so that it makes sense by itself.
    """

    keyword = "recap"
    sentence_template = "remember {recap} for the recap"

    recap: Template
    importance: int = Field(2, ge=1, le=3)
    """A night with too many turning points keeps the highest."""
    to: Expression | None = None
    """Only these Warriors know it. Without this, those at `place`."""

    def run(self, context: StepContext) -> None:
        if audience := _evaluate_audience(context, self.to):
            context.emit(
                lambda: events.TurningPointReached(
                    sentence=context.format_text(self.recap, public=True),
                    importance=self.importance,
                ),
                to=audience,
                weight="detail",
                notable=MAJOR,
            )
