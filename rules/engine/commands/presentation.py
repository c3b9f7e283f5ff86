"""How Warriors look, and what the table screen shows and plays."""

from typing import Annotated

from pydantic import Field

from rules.content.schema.adventure import Deep, Location
from rules.content.schema.fields import PictureName, Pronouns
from rules.content.schema.scenery import Colour, IconName
from rules.engine.commands.base import Command, PlayerCommand, get_warrior
from rules.engine.errors import CommandRejectedError
from rules.engine.state import ScreenMode
from rules.engine.step_context import StepContext


class SetAppearance(PlayerCommand):
    """Change the fields that are given. Choosing an `icon` removes any photo."""

    do = "set-appearance"

    colour: Colour | None = None
    icon: IconName = ""
    picture: PictureName = ""
    pronouns: Pronouns | None = None

    def execute(self, context: StepContext) -> str:
        warrior = get_warrior(context, self.warrior)
        for other in map(context.game.warriors.__getitem__, context.world.list_playing()):
            if other is not warrior and other.colour == self.colour:
                raise CommandRejectedError(f"{other.name} has chosen that colour.")
        warrior.colour = self.colour or warrior.colour
        warrior.pronouns = self.pronouns or warrior.pronouns
        if self.icon or self.picture:
            warrior.icon, warrior.picture = self.icon or warrior.icon, self.picture
        return f"Change how {warrior.name} looks"


class SetScreen(Command):
    """Point the table screen at the game, the map or a handout that everyone has, or blank it."""

    do = "set-screen"

    mode: ScreenMode
    handout: str = ""

    def execute(self, context: StepContext) -> str:
        world, expedition = context.world, context.game.expedition
        if self.mode == "handout":
            handout = world.get_handout(self.handout)
            if not all(
                handout.id in world.list_held_handouts(warrior) for warrior in context.game.warriors
            ):
                raise CommandRejectedError(
                    "Show it to everyone first: the whole table sees the screen."
                )
        expedition.screen_mode = self.mode
        expedition.showing = self.handout if self.mode == "handout" else None
        return "Change the table screen"


class SetSound(Command):
    """Set the audio file that plays in a Deep or a location. An empty `sound` removes it."""

    do = "set-sound"

    entry: str
    sound: Annotated[str, Field(pattern=r"^([0-9a-f]{64})?$")] = ""

    def execute(self, context: StepContext) -> str:
        entry = context.world.find_entry(self.entry)
        if not isinstance(entry, Deep | Location):
            raise CommandRejectedError("Only a Deep or a location can have a sound.")
        context.game.inventions.sounds[self.entry] = self.sound
        return f"Change the sound of {entry.title}"
