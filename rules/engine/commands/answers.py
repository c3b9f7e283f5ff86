"""Answering prompts."""

import re
from collections.abc import Collection

from rules.dice import DiceError, Value
from rules.engine import task_runner
from rules.engine.commands.base import Command, Text
from rules.engine.errors import CommandRejectedError
from rules.engine.queries.world import World
from rules.engine.state import Game
from rules.engine.step_context import ROLL_FOR_ME, StepContext
from rules.engine.tasks import Prompt, Task


def _find_waiting_task(game: Game, prompt_id: str) -> tuple[Task, Prompt]:
    for task in game.agenda.tasks:
        if task.prompt and task.prompt.id == prompt_id:
            return task, task.prompt
    raise CommandRejectedError("That question has already been settled.")


class Answer(Command):
    do = "answer"

    prompt: str
    value: Text = ""
    ticked: list[str] = []
    roll_for_me: bool = False
    # While a Warrior is made or trained: leave every remaining choice and roll to the app.
    choose_the_rest: bool = False

    def is_allowed_for_player(self, world: World, warriors: Collection[str]) -> bool:
        return _find_waiting_task(world.game, self.prompt)[1].warrior in warriors

    def execute(self, context: StepContext) -> str:
        task, prompt = _find_waiting_task(context.game, self.prompt)
        # A Battle-level's reports stay until it has been reviewed.
        if task.activity and not task.activity.is_advancement:
            task.activity.reports = []
        if self.choose_the_rest and task.activity and task.activity.is_advancement:
            task.activity.is_automatic = True
        elif self.roll_for_me and prompt.rollable:
            task.answers[ROLL_FOR_ME] = True
        else:
            task.answers[prompt.key] = self._parse_answer(prompt)
        task.prompt = None
        return prompt.title

    def _parse_answer(self, prompt: Prompt) -> Value:
        if self.value in (alternative.value for alternative in prompt.other_ways):
            return self.value
        if prompt.handful:
            try:
                if prompt.kind == "totals":
                    return prompt.handful.read_totals(self.value, prompt.highest)
                throw = prompt.handful.read(self.value, faces_needed=prompt.faces_needed)
            except DiceError as error:
                raise CommandRejectedError(str(error), "value") from None
            return [throw.total, *throw.faces]
        if prompt.kind == "ticks":
            ticked = [choice.value for choice in prompt.choices if choice.value in self.ticked]
            if len(ticked) > prompt.highest:
                self.raise_unless_forced(
                    f"That is {len(ticked)}, and the most is {prompt.highest}."
                )
            if len(ticked) < prompt.lowest:
                self.raise_unless_forced(f"That is {len(ticked)}, and it takes {prompt.lowest}.")
            return ticked
        if prompt.kind == "addends":
            return self._parse_addends(prompt)
        if prompt.kind == "number":
            number = self.value.replace(",", "").replace("−", "-").removeprefix("+")
            if (
                number.removeprefix("-").isdecimal()
                and prompt.lowest <= int(number[:15]) <= prompt.highest
            ):
                return int(number)
            raise CommandRejectedError(
                f"Type a number from {prompt.lowest} to {prompt.highest:,}.", "value"
            )
        offered = [choice.value for choice in prompt.choices if not choice.obstacle]
        if (prompt.choices or prompt.kind == "menu") and self.value not in offered:
            raise CommandRejectedError("That is not one of the choices.", "value")
        if not self.value:
            raise CommandRejectedError("Type an answer.", "value")
        return self.value

    def _parse_addends(self, prompt: Prompt) -> list[int]:
        words = re.findall(r"[^\s,;+]+", self.value)
        numbers = [int(word) for word in words if word.isdecimal() and len(word) < 6]
        if len(numbers) != len(words) or sum(numbers) != prompt.lowest:
            raise CommandRejectedError(f"Type numbers that add up to {prompt.lowest}.", "value")
        if len(numbers) > prompt.highest:
            raise CommandRejectedError(f"Type at most {prompt.highest} numbers.", "value")
        return numbers


class Skip(Command):
    """Skip the step that is waiting on `prompt`. The rest of its script continues."""

    do = "skip"

    prompt: str

    def execute(self, context: StepContext) -> str:
        task, prompt = _find_waiting_task(context.game, self.prompt)
        if task.activity and task.activity.is_advancement:
            raise CommandRejectedError("That would leave the sheet unfinished.")
        task.prompt = None
        task_context = StepContext(context.world, task, context.dice)
        task.frames[-1].steps[0].skip(task_context)
        task_runner.finish_step(task_context)
        context.log("Skipped: {}", prompt.title, to="gm", weight="routine")
        return f"Skip “{prompt.title}”"
