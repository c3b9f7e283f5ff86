"""A running step's variables, and the steps that it queues."""

from collections.abc import Iterable
from dataclasses import replace

from rules.content.schema.script import Step
from rules.dice import Dice, Value
from rules.engine.queries.expressions import ExpressionContext
from rules.engine.queries.world import World
from rules.engine.state import Line
from rules.engine.tasks import Frame, Task


class FrameContext(ExpressionContext):
    world: World
    variables: dict[str, Value]
    dice: Dice

    def __init__(self, world: World, task: Task, dice: Dice) -> None:
        self.frame = frame = task.frames[-1]
        # The variables of this frame and those around it, nearest first.
        self.scopes = [variables := frame.variables]
        while frame.outer is not None:
            frame = task.frames[frame.outer]
            self.scopes.append(frame.variables)
            variables = frame.variables | variables
        self.world = world
        self.variables = variables
        self.it = variables.get("it")
        self.game = world.game
        self.task = task
        self.dice = dice
        self.lines: list[Line] = []
        self.frames: list[Frame] = []
        self.next_steps: list[Step] = []
        self.stopped = False
        self._faces: list[int] = []

    @property
    def is_automatic(self) -> bool:
        """Whether the user has left the rest of this task's choices and rolls to the app."""
        return bool(self.task.activity and self.task.activity.is_automatic)

    def queue_block(self, steps: Iterable[Step], source: str = "", /, **variables: Value) -> None:
        """Queue steps that inherit this frame's variables. Blocks run in order, after this step."""
        if steps := tuple(steps):
            outer = len(self.task.frames) - 1
            self.frames.append(Frame(steps, source or self.frame.source, variables, outer))

    def queue_script(self, steps: Iterable[Step], source: str, /, **variables: Value) -> None:
        """Queue steps that see only `variables`."""
        self.frames.append(Frame(tuple(steps), source, variables))

    def queue_steps(self, *steps: Step) -> None:
        """Queue steps in this frame, to run after the blocks."""
        self.next_steps += steps

    def build_detached_frame(self, steps: Iterable[Step], /, **variables: Value) -> Frame:
        """Return a frame with a copy of the variables, which can run later in any task."""
        copied = {"place": self.place, **self.variables, **variables}
        return Frame(tuple(steps), self.frame.source, copied)

    def fork(self, steps: Iterable[Step], wait: bool = True, /, **variables: Value) -> Task:
        """Run steps in a new task, so that their prompts can be answered in any order."""
        frames = [self.build_detached_frame(steps, **variables)]
        task = Task(self.game.make_id("a"), frames, self.task.id if wait else None)
        if wait and self.task.activity:
            task.activity = replace(self.task.activity, reports=[])
        self.game.agenda.tasks.append(task)
        return task

    def assign(self, name: str, value: Value) -> None:
        holder = next((scope for scope in self.scopes if name in scope), self.frame.variables)
        holder[name] = self.variables[name] = value

    def stop(self) -> None:
        """Drop the rest of this frame."""
        self.stopped = True

    def take_faces(self) -> list[int]:
        faces, self._faces = self._faces, []
        return faces
