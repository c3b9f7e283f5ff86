"""The schema of the rooms of random dungeons."""

from typing import Annotated

from pydantic import Field

from rules.content.schema.entries import RuleOwner
from rules.content.schema.fields import PictureName, Prose, SectionId
from rules.content.schema.scenery import Scenery


class Room(Scenery, RuleOwner):
    """A Dungeon card. Each one that is drawn becomes a place, with these rules and options."""

    kind = "room"

    public_title: str = ""
    board: SectionId
    """Its board section."""
    copies: int = Field(1, ge=1, le=20)
    ways_on: int = Field(1, ge=0, le=3)
    """Its doorways besides the way in. The cards beyond are split between them."""
    bends: bool = False
    """No way on is straight ahead."""
    hidden_ways: bool = False
    """Its ways on are secret until a step opens them."""
    stairs: bool = False
    """The first of these to be drawn from a mod's `upper_deck` leads on to the usual cards."""
    icon: Annotated[str, Field(max_length=2)] = ""
    """A character that marks it on the map."""
    read_aloud: Prose = ""
    glimpse: Prose = ""
    picture: PictureName = ""
