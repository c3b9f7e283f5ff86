"""The interpreter: it runs every task until each has ended or is waiting for an answer."""

from rules.content.library import MissingEntryError
from rules.content.schema.script import Step
from rules.dice import Dice
from rules.engine.errors import ScriptError
from rules.engine.queries.world import World
from rules.engine.state import Line
from rules.engine.step_context import StepContext, WaitingForAnswer
from rules.engine.tasks import Task, TaskQueue

MAX_STEPS = 200_000
MAX_FRAMES = 10_000
MAX_TASKS = 500
MAX_CALL_DEPTH = 300
LIMIT_CHECK_INTERVAL = 8


def run_tasks(world: World, dice: Dice, *, skip_failures: bool = False) -> list[Line]:
    lines: list[Line] = []
    agenda, steps_run = world.game.agenda, 0
    while task := _find_runnable_task(agenda):
        while task.frames and not task.frames[-1].steps:
            task.frames.pop()
        if not task.frames:
            agenda.tasks.remove(task)
            continue
        step, context = task.frames[-1].steps[0], StepContext(world, task, dice)
        steps_run += 1
        exceeds_limits = steps_run % LIMIT_CHECK_INTERVAL == 0 and _exceeds_limits(
            context, steps_run
        )
        try:
            if exceeds_limits:
                raise ValueError("It goes on without end.")
            _run_next_step(step, context)
        except WaitingForAnswer as pause:
            task.prompt = pause.prompt
            task.prompt.id = world.game.make_id("p")
            has_detail = task.prompt.detail or task.prompt.gm_detail
            displayed_text = f"{world.ruleset.title} {task.prompt.title}".casefold()
            if not has_detail and context.frame.title.casefold() not in displayed_text:
                task.prompt.gm_detail = context.frame.title
            continue
        except (ValueError, MissingEntryError, RecursionError) as error:
            cause = "It depends on itself." if isinstance(error, RecursionError) else error
            failure = f"{context.frame.source}: the step “{step.keyword}” failed. {cause}"
            if not skip_failures:
                raise ScriptError(failure) from error
            context = StepContext(world, task, dice)
            context.log("Skipped. {}", failure, to="gm")
            step.skip(context)
            if exceeds_limits:
                agenda.tasks[:] = [task for task in agenda.tasks if task.prompt]
                steps_run = 0
        lines += finish_step(context)
    return lines


def finish_step(context: StepContext) -> list[Line]:
    """Replace the current step with the steps and frames that it queued, and return its lines."""
    if faces := context.take_faces():
        context.log("{}", context.frame.title or "Rolled", to="gm", weight="detail", dice=faces)
    rest = () if context.stopped else context.frame.steps[1:]
    context.frame.steps = (*context.next_steps, *rest) if context.next_steps else rest
    if context.frames:
        context.task.frames += reversed(context.frames)
    context.task.answers = {}
    for line in context.lines:
        if line.weight in ("story", "plain"):
            context.game.expedition.happenings += 1
            break
    return context.lines


def _exceeds_limits(context: StepContext, steps_run: int) -> bool:
    return (
        steps_run > MAX_STEPS
        or len(context.task.frames) > MAX_FRAMES
        or len(context.game.agenda.tasks) > MAX_TASKS
        or len(context.scopes) > MAX_CALL_DEPTH
    )


def _run_next_step(step: Step, context: StepContext) -> None:
    if step.condition is None or context.roll("if", step.condition, secret=True):
        step.run(context)
    else:
        step.run_else_branch(context)


def _find_runnable_task(agenda: TaskQueue) -> Task | None:
    if len(agenda.tasks) == 1:
        return None if agenda.tasks[0].prompt else agenda.tasks[0]
    parent_ids = {task.parent for task in agenda.tasks}
    return next(
        (task for task in agenda.tasks if task.prompt is None and task.id not in parent_ids), None
    )
