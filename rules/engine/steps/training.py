"""Raising a Warrior's Battle-level."""

import itertools
from collections.abc import Callable

from rules.content.schema.entries import Level, WarriorKind
from rules.content.schema.script import Step
from rules.dice import Handful, Scope, Throw, as_number, parse_expression
from rules.engine.queries import careers, wording
from rules.engine.step_context import StepContext
from rules.engine.steps.figures import Adjust
from rules.engine.steps.triggers import fire_own_trigger, fire_trigger
from rules.engine.tasks import Activity, Choice, Prompt, Task

FIRST_LEVEL_TOPIC, TRAINED_TOPIC = "first-level", "trained"
WOUNDS_DIE = Choice("wounds", "A Wounds die", badge="+1D6")
FINISHED = Choice("finished", "That is all that improved")


class WoundsDiceScope(Scope):
    """Rolls each die separately with `roll_die`, and rerolls a 1 once."""

    def __init__(self, roll_die: Callable[[Handful], int]) -> None:
        super().__init__()
        self._roll_die = roll_die

    def throw(self, handful: Handful, *, faces_needed: bool = False) -> Throw:
        die, faces = Handful(1, handful.sides), []
        for _ in range(handful.count):
            face = self._roll_die(die)
            faces.append(self._roll_die(die) if face == 1 else face)
        return handful.build_throw(faces)


def roll_wounds(context: StepContext, warrior: str, expression: str) -> int:
    roll_numbers, name = itertools.count(), wording.format_value(context.world, warrior)
    title = f"{name}: a Wounds die. A 1 is rolled once more"
    scope = WoundsDiceScope(
        lambda die: context.evaluate_number(
            f"die-{next(roll_numbers)}", str(die), by=warrior, title=title
        )
    )
    return as_number(parse_expression(expression).evaluate(scope))


def _split_wounds(level: Level) -> tuple[int, int]:
    """Return the number of dice in `level.wounds`, and what is added to them."""

    def sum_with_face(face: int) -> int:
        return as_number(parse_expression(level.wounds).evaluate(WoundsDiceScope(lambda _: face)))

    dice_count = sum_with_face(3) - sum_with_face(2)
    return dice_count, sum_with_face(2) - 2 * dice_count


def start_training(context: StepContext, warrior: str, *, wait: bool) -> Task:
    """Charge `warrior` the fee, or all that he has, and start the task that trains him."""
    sheet = context.game.warriors[warrior]
    sheet.gold = max(sheet.gold - careers.get_training_fee(context.world, warrior), 0)
    steps = (RaiseLevel(raise_level=warrior), Review(review="Done", topic=TRAINED_TOPIC))
    task = context.fork(steps, wait, actor=warrior, place=None)
    task.activity = Activity(
        context.game.make_id("v"), "training", "Training", icon="muscle-up", warrior=warrior
    )
    return task


class Train(Step):
    """Have `actor` pay his `training_fee` and rise by a Battle-level, if he can afford to."""

    keyword = "train"
    sentence_template = "train"

    train: bool

    def run(self, context: StepContext) -> None:
        warrior = context.variables["actor"]
        fee = careers.get_training_fee(context.world, warrior)
        if self.train and 0 < fee <= context.game.warriors[warrior].gold:
            start_training(context, warrior, wait=True)


class RaiseLevel(Step):
    keyword = "raise_level"
    internal = True

    raise_level: str

    def run(self, context: StepContext) -> None:
        world, sheet = context.world, context.game.warriors[self.raise_level]
        kind = world.library.get(WarriorKind, sheet.entry)
        sheet.level += 1
        world.invalidate_cache(sheet.id)
        if activity := context.task.activity:
            activity.progress, activity.caption = sheet.level, f"Battle-level {sheet.level}"
        if sheet.status == "playing":
            context.log(
                "{} trains, and reaches Battle-level {}.",
                sheet.id,
                sheet.level,
                to=context.get_witnesses([sheet.id]),
            )
        if len(kind.levels) < sheet.level:
            context.queue_block((AskImprovements(ask_improvements=sheet.id),))
        else:
            apply_level_table(context, sheet.id, kind)
        if sheet.status == "playing":
            place = world.get_figure_state(sheet.id).place
            fire_trigger(context, "trained", place, actor=sheet.id, target=sheet.id)
        else:
            fire_own_trigger(context, "trained", sheet.id)


def apply_level_table(context: StepContext, warrior: str, kind: WarriorKind) -> None:
    """Give `warrior` what the table of `kind` adds at his present Battle-level."""
    level = context.game.warriors[warrior].level
    old_level, new_level = careers.get_level(kind, level - 1), careers.get_level(kind, level)
    for stat, value in new_level.profile.items():
        _change_stat(context, warrior, stat, value - old_level.profile.get(stat, 0))
    (old_dice, old_bonus), (new_dice, new_bonus) = map(_split_wounds, (old_level, new_level))
    if new_dice > old_dice:
        context.queue_block((GainWounds(gain_wounds=new_dice - old_dice),), actor=warrior)
    if new_bonus != old_bonus:
        context.queue_block(
            (Adjust(adjust="wounds", by=str(new_bonus - old_bonus)),), actor=warrior
        )


def _change_stat(context: StepContext, warrior: str, stat: str, change: int) -> None:
    profile = context.game.warriors[warrior].profile
    old_value = profile.get(stat, 0)
    profile[stat] = old_value + change
    context.world.invalidate_cache(warrior)
    context.game.get_record(warrior).luck += change * (stat == "luck")
    for characteristic in context.world.ruleset.characteristics:
        if characteristic.id == stat and change:
            suffix = "+" * characteristic.target_number
            context.log(
                "{}: {} → {}",
                characteristic.title,
                f"{old_value}{suffix}",
                f"{profile[stat]}{suffix}",
                to=[warrior],
                weight="routine",
            )


class AskImprovements(Step):
    """Ask what improved, for a kind whose table stops short of the Warrior's Battle-level."""

    keyword = "ask_improvements"
    internal = True

    ask_improvements: str
    has_answers: bool = False

    def run(self, context: StepContext) -> None:
        world, warrior = context.world, self.ask_improvements
        if context.is_automatic:
            if not self.has_answers:
                kind_id = careers.get_model_hero(world, warrior).warrior_kind
                apply_level_table(context, warrior, world.library.get(WarriorKind, kind_id))
            return
        changes = {
            stat.title: (stat.id, -1 if stat.target_number else 1)
            for stat in world.ruleset.characteristics
            if stat.listed and stat.id != "wounds"
        }
        choices = [
            Choice(title, title, badge=f"{value} → {value + change}")
            for title, (stat, change) in changes.items()
            if (value := world.get_base_stat(warrior, stat)) + change > 0
        ]
        prompt = Prompt("menu", "What improved?", choices=[WOUNDS_DIE, *choices], warrior=warrior)
        prompt.detail = "Follow your own Battle-level table. Add any new skill on the sheet."
        prompt.other_ways = [FINISHED]
        if (answer := context.ask("improvement", prompt)) == FINISHED.value:
            return
        if answer == WOUNDS_DIE.value:
            context.queue_block((GainWounds(gain_wounds=1),), actor=warrior)
        else:
            _change_stat(context, warrior, *changes[answer])
        context.queue_steps(AskImprovements(ask_improvements=warrior, has_answers=True))


class GainWounds(Step):
    """Add this many Wounds dice to the Starting Wounds of `actor`."""

    keyword = "gain_wounds"
    internal = True
    gain_wounds: int

    def run(self, context: StepContext) -> None:
        warrior = context.variables["actor"]
        total = roll_wounds(context, warrior, f"{self.gain_wounds}D6")
        context.log("{} rolls for more Wounds.", warrior, weight="routine")
        context.queue_steps(Adjust(adjust="wounds", by=str(total)))


class Review(Step):
    """Wait until the player has seen the activity's reports. `review` labels the button."""

    keyword = "review"
    internal = True

    review: str
    topic: str = ""

    def run(self, context: StepContext) -> None:
        activity, warrior = context.task.activity, context.variables["actor"]
        if not context.is_automatic or self.topic == TRAINED_TOPIC:
            title = "How you start" if self.topic == FIRST_LEVEL_TOPIC else "What improved"
            prompt = Prompt(
                "menu", title, other_ways=[Choice("next", self.review)], warrior=warrior
            )
            prompt.topic = self.topic
            context.ask("next", prompt)
        if activity:
            activity.reports = []
