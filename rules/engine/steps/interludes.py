"""Play away from the board: journeys and days in a Settlement."""

from typing import Literal

from rules.content.schema.fields import Formula, Template
from rules.content.schema.scenery import IconName
from rules.content.schema.script import Script, Step
from rules.engine.step_context import StepContext
from rules.engine.tasks import Activity

SKIPPED = "skipped"


class Interlude(Step):
    """Run steps under a banner that every screen shows. The GM can skip them with one click."""

    keyword = "interlude"
    sentence_template = "under the banner {interlude}[, for each of {for_each}], {do}"

    interlude: Template
    style: Literal["road", "settlement"] = "settlement"
    caption: Template = ""
    icon: IconName = ""
    progress: Formula = "0"
    progress_total: Formula = "0"
    """A road is drawn with this many stages, and the party at `progress`."""
    for_each: Formula | None = None
    """These Warriors each run `do` at once, as `actor`. Each is told only what befalls him."""
    do: Script
    """It gets a copy of the variables. What must outlast it goes in flags."""
    skip_label: str = "Skip"
    on_skip: Script = ()

    def run(self, context: StepContext) -> None:
        members = context.evaluate_figures("for_each", self.for_each) if self.for_each else []
        activity_id = context.game.make_id("v")
        for member in members if self.for_each else [None]:
            task = context.fork(self.do, **{"actor": member} if member else {})
            task.activity = Activity(
                activity_id,
                self.style,
                context.format_text(self.interlude, public=True),
                context.format_text(self.caption, public=True),
                self.icon,
                context.evaluate_number("progress", self.progress),
                context.evaluate_number("progress_total", self.progress_total),
                self.skip_label,
                member,
                members,
            )
        context.queue_steps(EndInterlude(end_interlude=self.on_skip))


class EndInterlude(Step):
    """Run these steps if the interlude was skipped."""

    keyword = "end_interlude"
    internal = True

    end_interlude: Script

    def run(self, context: StepContext) -> None:
        if context.task.answers.get(SKIPPED):
            context.queue_block(self.end_interlude)
