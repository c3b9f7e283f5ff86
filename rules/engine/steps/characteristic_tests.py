"""Characteristic tests."""

from pydantic import Field

from rules.content.schema.fields import Expression, Formula, Template
from rules.content.schema.script import Script, Step
from rules.engine import events
from rules.engine.queries import wording
from rules.engine.step_context import Audience, StepContext
from rules.engine.tasks import Choice, Prompt


class CharacteristicTest(Step):
    """Each Warrior rolls a D6 and adds a characteristic. It sets `passed` and `failed`."""

    keyword = "test"
    sentence_template = "test the {test} of {who}[; on a pass, {pass}][; on a failure, {fail}]"

    test: Formula
    who: Expression = "actor"
    needs: Formula = "7"
    bonus: Formula = "0"
    label: Template = ""
    """What players are told it is. The characteristic's name if left out."""
    one_fails: bool = True
    """A natural 1 always fails."""
    luck: bool = True
    """A Warrior who fails may spend Luck to roll again."""
    secret: bool = False
    passes: Script = Field((), alias="pass")
    """Runs for each who passes, as `actor`."""
    fail: Script = ()

    def run(self, context: StepContext) -> None:
        warriors = [
            figure
            for figure in context.evaluate_figures("who", self.who)
            if context.world.is_alive(figure)
        ]
        self.skip(context)
        for warrior in warriors:
            context.fork((OneTest(one_test=self),), actor=warrior, it=warrior)

    def skip(self, context: StepContext) -> None:
        context.frame.variables.update(passed=[], failed=[])

    def run_else_branch(self, context: StepContext) -> None:
        self.skip(context)

    def format_title(self, context: StepContext) -> str:
        titles = {
            characteristic.id: characteristic.title
            for characteristic in context.world.ruleset.characteristics
        }
        return context.format_text(self.label, public=True) or f"{titles.get(self.test, 'A')} test"


class OneTest(Step):
    keyword = "one_test"
    internal = True

    one_test: CharacteristicTest

    def run(self, context: StepContext) -> None:
        test, warrior = self.one_test, context.variables["actor"]
        if not context.world.is_alive(warrior):
            return
        bonus = context.evaluate_number("added", test.test) + context.evaluate_number(
            "bonus", test.bonus
        )
        target_number = context.evaluate_number("needs", test.needs)
        minimum_face = max(target_number - bonus, 2 if test.one_fails else 1)
        title = f"{wording.format_value(context.world, warrior)}: {test.format_title(context)}"
        requirement = (
            f"It takes {minimum_face} or more." if minimum_face <= 6 else "No roll can pass."
        )
        face = context.roll(
            "die", "D6", by=warrior, secret=test.secret, title=title, gm_suffix=requirement
        )
        if face < minimum_face <= 6 and self._ask_to_spend_luck(
            context, warrior, title, face, minimum_face
        ):
            face = context.roll("again", "D6", by=warrior, title=f"{title}, again")
            context.game.get_record(warrior).luck -= 1
            title += ", with Luck"
        result = "passed" if face >= minimum_face else "failed"
        audience: Audience = "gm" if test.secret else "all"
        context.emit(
            lambda: events.TestRolled(
                figure=context.refer_to(warrior),
                title=title,
                face=face,
                added=bonus,
                needed=target_number,
                passed=face >= minimum_face,
            ),
            to=audience,
        )
        if caller := next(
            (task for task in context.game.agenda.tasks if task.id == context.task.parent), None
        ):
            caller_variables = caller.frames[-1].variables
            caller_variables[result] = sorted([*caller_variables[result], warrior])
        context.queue_block(
            test.passes if face >= minimum_face else test.fail, score=face + bonus, it=None
        )

    def _ask_to_spend_luck(
        self, context: StepContext, warrior: str, title: str, face: int, minimum_face: int
    ) -> bool:
        test = self.one_test
        luck = context.game.get_record(warrior).luck if context.world.is_warrior(warrior) else 0
        if test.secret or not test.luck or luck < 1:
            return False
        choices = [Choice("accept", "Accept it"), Choice("luck", f"Spend Luck ({luck} left)")]
        prompt = Prompt(
            "choice", f"{title}. The roll is {face}, and fails", choices=choices, warrior=warrior
        )
        prompt.gm_detail, prompt.topic = f"It takes {minimum_face} or more.", "luck"
        return bool(context.ask("luck", prompt) == "luck")


class OpposedTest(Step):
    """Each rival rolls a D6 and adds a score. The second may be an entry, or "" if unnamed."""

    keyword = "opposed_test"
    internal = True

    # The characteristic's title.
    opposed_test: str
    rivals: tuple[str, str]
    scores: tuple[int, int]

    def run(self, context: StepContext) -> None:
        rivals = [rival or "the opposition" for rival in self.rivals]
        totals = []
        for index, (rival, score) in enumerate(zip(rivals, self.scores, strict=True)):
            name = wording.format_value(context.world, rival, public=True)
            title = wording.capitalise_sentence(f"{name}: opposed {self.opposed_test}")
            totals.append(score + context.roll(f"die-{index}", "D6", by=rival, title=title))
        first, second = totals
        winner, loser = rivals if first >= second else reversed(rivals)
        outcome = "{} and {} are evenly matched" if first == second else "{} gets the better of {}"
        suffix = f"({max(first, second)} against {min(first, second)})"
        context.log(
            outcome + " in a test of {}.",
            winner,
            loser,
            self.opposed_test,
            gm_suffix=suffix,
            weight="story",
            subjects=self.rivals[:1],
        )
