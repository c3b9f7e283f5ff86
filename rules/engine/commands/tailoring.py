"""Fitting an adventure to this party."""

from typing import Annotated

from pydantic import BaseModel, Field

from rules.engine.commands.base import Amount, Command, evaluate_highest
from rules.engine.errors import CommandRejectedError
from rules.engine.queries.scaling import AS_WRITTEN, is_as_written
from rules.engine.state import Change, Tailoring
from rules.engine.step_context import StepContext

Percent = Annotated[int, Field(ge=5, le=400)]


class Alteration(BaseModel, coerce_numbers_to_str=True):
    key: Annotated[str, Field(max_length=400)]
    monster: str
    # If empty, the script's own count.
    count: Amount = ""
    might: Percent = 100


class Tailor(Command):
    """Replace the tailoring. With no fields, restore the adventure as written."""

    do = "tailor"

    changes: dict[int, Alteration] = Field({}, max_length=1000)
    others_crowd: Percent = 100
    others_might: Percent = 100

    def execute(self, context: StepContext) -> str:
        for index, change in self.changes.items():
            if change.count and evaluate_highest(change.count) < 0:
                raise CommandRejectedError("Type 0 for none of them.", f"changes.{index}.count")
        changes = {
            change.key: Change(
                context.world.get_monster_entry(change.monster).id, change.count, change.might
            )
            for change in self.changes.values()
            if change.count or change.might != 100 or not change.key.endswith(f"/{change.monster}")
        }
        context.game.tailoring = Tailoring(changes, self.others_crowd, self.others_might)
        if self.model_fields_set <= Command.model_fields.keys():
            context.game.party.crowd = AS_WRITTEN
        description = "as written" if is_as_written(context.game) else "tailored to the party"
        context.log("The fights are now {}.", description, to="gm", weight="routine")
        return f"Play the fights {description}"


class SetCrowd(Command):
    """Set the percentage of monsters in scripted fights."""

    do = "set-crowd"

    percent: Percent

    def execute(self, context: StepContext) -> str:
        context.game.party.crowd = self.percent
        return f"Set the number of monsters to {self.percent}%"
