"""Scripts in progress and the prompts that they wait on, as plain data."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from rules.content.schema.script import Script
from rules.dice import Handful, Value

# The title of the frame in which a command runs.
GM_FRAME_TITLE = "The GM"


@dataclass(slots=True)
class Frame:
    """Steps still to run. Names not among its `variables` are looked up in the `outer` frame."""

    steps: Script
    # Its owner's title, and in brackets the ids that lead an author to it.
    source: str
    variables: dict[str, Value] = field(default_factory=dict)
    outer: int | None = None

    @property
    def title(self) -> str:
        return self.source.rpartition(" (")[0]

    @property
    def origin(self) -> str:
        """Return the ids in `source`, or "" for a GM's command."""
        return self.source.rpartition(" (")[2][:-1] if self.source.endswith(")") else ""


@dataclass(slots=True)
class Choice:
    value: str
    label: str
    # For "ticks": the heading that it stands under, and whether it starts ticked.
    group: str = ""
    ticked: bool = False
    # For "menu": a second line, a price or other figure, and why it cannot be chosen.
    detail: str = ""
    icon: str = ""
    badge: str = ""
    obstacle: str = ""


@dataclass(slots=True)
class Prompt:
    """A question. With a `warrior` it also goes to that phone, all but its `gm_detail`."""

    kind: Literal["dice", "totals", "choice", "ticks", "number", "word", "addends", "menu"]
    title: str
    detail: str = ""
    gm_detail: str = ""
    choices: list[Choice] = field(default_factory=list)
    # Answers of another kind than the one asked for: "Miss", beside a field for the damage.
    other_ways: list[Choice] = field(default_factory=list)
    # For "totals", it is thrown `highest` times.
    handful: Handful | None = None
    faces_needed: bool = False
    # For "addends", at most `highest` numbers must add up to `lowest`.
    lowest: int = 0
    highest: int = 0
    # Offers "roll for me".
    rollable: bool = False
    warrior: str | None = None
    # The Warrior whose spell cannot go on until the GM has answered.
    awaited_by: str | None = None
    # Deferred: the prompt does not block play.
    parked: bool = False
    # The `id` of the step that asks, by which autoplay knows the answer.
    topic: str = ""
    # A reminder about this figure lapses when it falls, or the turn ends.
    reminder_about: str | None = None
    id: str = ""
    key: str = ""


@dataclass(slots=True)
class Report:
    text: str
    dice: list[int]


@dataclass(slots=True)
class Activity:
    """What a task is part of: a journey, a day in a Settlement, training or making a Warrior."""

    # Shared by the tasks that one step started.
    id: str
    style: Literal["road", "settlement", "training", "creation"]
    title: str
    caption: str = ""
    icon: str = ""
    progress: int = 0
    progress_total: int = 0
    skip_label: str = ""
    # The Warrior whose task this is, and all who were given one.
    warrior: str | None = None
    members: list[str] = field(default_factory=list)
    # What has been logged for `warrior` since his last answer.
    reports: list[Report] = field(default_factory=list)
    # The app makes every remaining choice and roll.
    is_automatic: bool = False

    @property
    def is_advancement(self) -> bool:
        return self.style in ("training", "creation")


@dataclass(slots=True)
class Task:
    """A stack of frames that runs until it ends or has to ask. It waits for its children."""

    id: str
    frames: list[Frame]
    parent: str | None = None
    prompt: Prompt | None = None
    answers: dict[str, Value] = field(default_factory=dict)
    activity: Activity | None = None


@dataclass(slots=True)
class TaskQueue:
    tasks: list[Task] = field(default_factory=list)

    @property
    def prompts(self) -> list[Prompt]:
        return [task.prompt for task in self.tasks if task.prompt]

    def drop_reminders(self, matches_figure: Callable[[str], bool]) -> None:
        def has_lapsed(prompt: Prompt | None) -> bool:
            return bool(prompt and prompt.reminder_about and matches_figure(prompt.reminder_about))

        self.tasks[:] = [task for task in self.tasks if not has_lapsed(task.prompt)]
