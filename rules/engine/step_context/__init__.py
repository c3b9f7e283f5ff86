"""The interface that a step or a command has while it runs."""

from rules.engine.step_context.log import Audience, Weight
from rules.engine.step_context.rolls import ROLL_FOR_ME, RollContext, WaitingForAnswer

__all__ = ["ROLL_FOR_ME", "Audience", "StepContext", "WaitingForAnswer", "Weight"]


class StepContext(RollContext):
    """One attempt at one step, in the top frame of its task: it can queue, log, roll and ask."""
