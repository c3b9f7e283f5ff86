"""Steps that output text and handouts, and finish an adventure."""

from typing import Literal

from rules.content.schema.fields import Expression, HandoutId, Template
from rules.content.schema.script import Step
from rules.dice import parse_expression
from rules.engine import events
from rules.engine.operations.lifetimes import LIFETIMES, expire_effects
from rules.engine.queries import wording
from rules.engine.state import MAJOR, MINOR
from rules.engine.step_context import StepContext
from rules.engine.steps.triggers import fire_trigger

# A `say` whose `to` uses only these names is an announcement. Any other `to` makes it a whisper.
WHOLE_GROUPS = {"here", "party", "dead"}


class Say(Step):
    """Tell the Warriors at `place`, or whisper. Any expression in braces is filled in."""

    keyword = "say"
    sentence_template = "say {say}[ to {to}]"

    say: Template
    to: Expression | None = None
    """Only these Warriors. A whisper stays on a phone until its player has read it."""
    routine: bool = False
    """It goes in the log without being shown as something to read aloud."""
    memorable: bool = False
    """The next night's “Previously” will have it."""

    def run(self, context: StepContext) -> None:
        weight: Literal["routine", "story"] = "routine" if self.routine else "story"
        if self.to is None:
            context.narrate(self.say, "all", weight, MAJOR * self.memorable)
        elif recipients := context.evaluate_figures("to", self.to):
            context.narrate(self.say, recipients, weight, MAJOR * self.memorable)
            if not (self.routine or parse_expression(self.to).get_names() <= WHOLE_GROUPS):
                context.deliver_whisper(recipients)


class Note(Step):
    """Tell the GM alone."""

    keyword = "note"
    sentence_template = "tell the GM {note}"

    note: Template
    routine: bool = False

    def run(self, context: StepContext) -> None:
        context.narrate(self.note, "gm", "routine" if self.routine else "story")


class Reveal(Step):
    """Give out a handout."""

    keyword = "reveal"
    sentence_template = "reveal {reveal}[ to {to}]"

    reveal: HandoutId
    to: Expression | None = None
    """Only these Warriors. Without it, everyone, or in a split party those at `place`."""

    def run(self, context: StepContext) -> None:
        handout, all_warriors = context.world.get_handout(self.reveal), list(context.game.warriors)
        if self.to is not None:
            readers = context.evaluate_figures("to", self.to)
        else:
            readers = (
                context.get_witnesses()
                if len(context.world.list_occupied_places()) > 1
                else all_warriors
            )
        readers = [reader for reader in readers if context.world.is_warrior(reader)]
        for reader in readers:
            if handout.id not in (handout_ids := context.game.get_record(reader).handouts):
                handout_ids.append(handout.id)
        if is_for_everyone := readers == all_warriors:
            context.game.expedition.showing = handout.id
        if readers or is_for_everyone:
            context.emit(
                lambda: events.HandoutRevealed(
                    handout=handout.id,
                    title=handout.title,
                    public_title=handout.public_title,
                    reader_names=""
                    if is_for_everyone
                    else wording.format_value(context.world, readers),
                ),
                to="everyone" if is_for_everyone else readers,
                notable=MINOR,
            )


class Finish(Step):
    """End the adventure."""

    keyword = "finish"
    sentence_template = "end the adventure as {finish}"

    finish: Literal["won", "lost"]

    def run(self, context: StepContext) -> None:
        context.game.expedition.outcome = self.finish
        context.game.expedition.timers.clear()
        is_refereed = bool(context.world.ruleset.sides)
        context.emit(
            lambda: events.AdventureEnded(outcome="over" if is_refereed else self.finish),
            to="everyone",
            notable=MAJOR,
        )
        fire_trigger(context, "finish")
        context.queue_steps(CloseRecords(close_records=True))


class CloseRecords(Step):
    keyword = "close_records"
    internal = True

    close_records: bool

    def run(self, context: StepContext) -> None:
        close_records(context)


def close_records(context: StepContext, *, expires_effects: bool = True) -> None:
    if expires_effects:
        expire_effects(context, *LIFETIMES)
    fate_by_outcome = {"won": "Triumphed", "lost": "Survived", None: "Left it unfinished"}
    for warrior in context.game.warriors.values():
        record = context.game.get_record(warrior.id)
        fate = {"away": "Sat out", "retired": "Retired"}.get(warrior.status)
        record.fate = (
            (fate or fate_by_outcome[context.game.expedition.outcome]) if record.alive else "Died"
        )
