"""Journeys, days in a Settlement, training and the making of Warriors, as screens show them."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from rules.engine.queries import wording
from rules.engine.queries.world import World
from rules.engine.tasks import Activity, Report, Task
from rules.projections.questions import Question, build_question


@dataclass(frozen=True, slots=True)
class Participant:
    """One Warrior's part in an activity."""

    token: str
    name: str
    gold: int
    reports: tuple[Report, ...]
    # None while he waits for the GM or for the others.
    question: Question | None
    topic: str
    # The question is on no phone.
    awaits_gm: bool
    is_done: bool


@dataclass(frozen=True, slots=True)
class ActivityView:
    token: str
    style: str
    title: str
    caption: str
    icon: str
    # Whether each stage has been reached.
    stages: tuple[bool, ...]
    skip_label: str
    is_advancement: bool
    participants: tuple[Participant, ...]
    # The names of the Warriors who have finished.
    finished_names: str


def list_activities(
    world: World, viewers: Collection[str] | None = None, make_token: Callable[[str], str] = str
) -> tuple[ActivityView, ...]:
    """List what `viewers` take part in, and any shared banner. None is the GM, who sees all."""
    tasks_by_id: dict[str, list[tuple[Task, Activity]]] = {}
    for task in world.game.agenda.tasks:
        if task.activity:
            tasks_by_id.setdefault(task.activity.id, []).append((task, task.activity))
    views = (_build_view(world, tasks, viewers, make_token) for tasks in tasks_by_id.values())
    visible = (view for view in views if view.participants or not view.is_advancement)
    return tuple(sorted(visible, key=lambda view: not view.is_advancement))


def _build_view(
    world: World,
    tasks: list[tuple[Task, Activity]],
    viewers: Collection[str] | None,
    make_token: Callable[[str], str],
) -> ActivityView:
    activity = tasks[0][1]
    busy_ids = {own.warrior for _, own in tasks}
    members = activity.members or list(filter(None, [activity.warrior]))
    participants = [
        _build_participant(world, warrior, tasks, make_token, is_for_gm=viewers is None)
        for warrior in members
        if viewers is None or warrior in viewers
    ]
    finished = [warrior for warrior in members if warrior not in busy_ids]
    return ActivityView(
        make_token(activity.id),
        activity.style,
        activity.title,
        activity.caption,
        activity.icon,
        tuple(index < activity.progress for index in range(activity.progress_total)),
        activity.skip_label,
        activity.is_advancement,
        tuple(participants),
        wording.format_value(world, finished) if finished else "",
    )


def _build_participant(
    world: World,
    warrior: str,
    tasks: list[tuple[Task, Activity]],
    make_token: Callable[[str], str],
    *,
    is_for_gm: bool,
) -> Participant:
    sheet = world.game.warriors[warrior]
    own_tasks = [(task, activity) for task, activity in tasks if activity.warrior == warrior]
    prompts = (task.prompt for task, _ in own_tasks if task.prompt)
    prompt = next((prompt for prompt in prompts if is_for_gm or prompt.warrior == warrior), None)
    if prompt and not prompt.warrior:
        prompt = replace(prompt, detail=prompt.detail or prompt.gm_detail)
    return Participant(
        token=make_token(warrior),
        name=sheet.name,
        gold=sheet.gold,
        reports=tuple(report for _, activity in own_tasks for report in activity.reports),
        question=build_question(prompt, make_token(prompt.id)) if prompt else None,
        topic=prompt.topic if prompt else "",
        awaits_gm=bool(prompt and not prompt.warrior),
        is_done=not own_tasks,
    )


def collect_question_tokens(activities: Collection[ActivityView]) -> set[str]:
    """Return the tokens of the questions that `activities` show."""
    return {
        participant.question.token
        for activity in activities
        for participant in activity.participants
        if participant.question
    }
