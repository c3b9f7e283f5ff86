"""Running an attack's stages, and the reminders for rules that depend on an unseen die."""

from rules.content.schema import vocabulary
from rules.content.schema.fields import Deduction
from rules.content.schema.script import Step
from rules.dice import as_number
from rules.engine.combat.attack_state import AttackState, as_attack
from rules.engine.combat.reminders import build_face_question
from rules.engine.combat.stages import STAGE_FUNCTIONS
from rules.engine.queries.listeners import find_stage_rules
from rules.engine.step_context import StepContext
from rules.engine.steps.figures import Depart
from rules.engine.steps.reinforcements import UpdateFight
from rules.engine.steps.triggers import fire_stage_trigger, run_stage_rules
from rules.engine.tasks import Choice, Prompt, Task


class Stage(Step):
    """Run one stage of a blow and, if the blow continues, the rules for that stage."""

    keyword = "blow_stage"
    internal = True

    blow_stage: str

    def run(self, context: StepContext) -> None:
        blow, frame, stage = as_attack(context.frame.variables), context.frame, self
        while context.world.is_figure(blow["target"]) and STAGE_FUNCTIONS[stage.blow_stage](
            context, blow
        ):
            _queue_consequences(context, stage.blow_stage, blow)
            fire_stage_trigger(context, stage.blow_stage, blow)
            next_step = frame.steps[1] if len(frame.steps) > 1 else None
            if (
                context.frames
                or context.lines
                or context.next_steps
                or type(next_step) is not Stage
            ):
                return
            # No step intervenes, so run the next stage without returning to the interpreter.
            stage, frame.steps, context.task.answers = next_step, frame.steps[1:], {}
        context.stop()

    def skip(self, context: StepContext) -> None:
        context.stop()


def _queue_consequences(context: StepContext, stage: str, blow: AttackState) -> None:
    target = blow["target"]
    if stage == "apply" and (blow["_hit_known"] or blow["entered_by_hand"]):
        if context.world.is_standing(target):
            add_reminders(context, blow | {"melee": not blow["missile"]})
    elif stage == "death" and context.world.is_warrior(target):
        context.queue_steps(Depart(depart=target))
    elif stage == "slain":
        context.queue_steps(UpdateFight(settle=context.world.get_figure_state(target).place))


STAGES = tuple(Stage(blow_stage=name) for name in vocabulary.STAGES)


def begin_attack(context: StepContext, stage: str, target: str, overrides: AttackState) -> None:
    """Queue a blow's stages from `stage` on, with `overrides` in place of the default state."""
    steps = STAGES[list(vocabulary.STAGES).index(stage) :]
    target_variables = {
        "target": target,
        "place": context.world.get_figure_state(target).place,
        "it": None,
    }
    private_variables = {"_faces": [], "_hit_known": False, "_total": None}
    context.queue_block(
        steps, **vocabulary.BLOW | target_variables | private_variables | dict(overrides)
    )


def begin_manual_attack(
    context: StepContext, target: str, attacker: str, damage: int, deduct: Deduction
) -> None:
    """Queue a blow whose damage was entered by hand, from the `deductions` stage."""
    blow = AttackState(
        attacker=attacker,
        damage=damage,
        deduct=deduct,
        entered_by_hand=True,
        _faces=context.take_faces(),
    )
    begin_attack(context, "deductions", target, blow)


def add_reminders(context: StepContext, blow: AttackState) -> None:
    """Queue a non-blocking prompt about the die of `blow`, replacing any identical one."""
    if question := build_face_question(context.world, blow):
        tasks = context.game.agenda.tasks
        tasks[:] = [task for task in tasks if _get_reminder_subject(task) != question.title]
        context.fork((Reminder(reminder=question.title, at_faces=question.faces),), False, **blow)


def _get_reminder_subject(task: Task) -> str:
    """Return the title of the `Reminder` that `task` will run, or ""."""
    step = next(iter(task.frames[0].steps), None) if task.frames else None
    return step.reminder if isinstance(step, Reminder) else ""


class Reminder(Step):
    keyword = "reminder"
    internal = True

    reminder: str
    at_faces: tuple[int, ...]

    def run(self, context: StepContext) -> None:
        blow = as_attack(context.frame.variables)
        if not context.world.is_alive(blow["target"]):
            return
        choices = [Choice(str(face), f"A natural {face}") for face in self.at_faces]
        prompt = Prompt("choice", self.reminder, choices=choices, parked=True)
        prompt.reminder_about = blow["target"]
        blow["face"] = int(context.ask("face", prompt))
        if context.world.is_figure(blow["target"]):
            listeners = find_stage_rules(context.world, vocabulary.STAGES, blow)
            run_stage_rules(
                context,
                [listener for listener in listeners if blow["face"] in listener[0].faces],
                blow,
            )
            context.queue_steps(DealExtraDamage(make_up_from=blow["dealt"]))


class DealExtraDamage(Step):
    """Deal the blow's recalculated damage, less the `make_up_from` Wounds already dealt."""

    keyword = "make_up_from"
    internal = True

    make_up_from: int

    def run(self, context: StepContext) -> None:
        blow = as_attack(context.frame.variables)
        extra_damage = (
            as_number(blow["damage"]) - max(as_number(blow["deducted"]), 0) - self.make_up_from
        )
        if blow["hits"] and extra_damage > 0:
            addition = AttackState(attacker=blow["attacker"], damage=extra_damage, deduct="none")
            begin_attack(context, "deductions", blow["target"], addition)
