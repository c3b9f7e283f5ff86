"""The scenery of a location: its floor, props and set-up zones."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from rules.content.schema.fields import Formula, MonsterId, Schema, describe_unknown_name

ICON_DIRECTORY = Path(__file__).parents[2] / "icons"

FloorStyle = Literal[
    "flagstone", "sandstone", "granite", "basalt", "marble", "moss", "blood", "earth", "wood"
]
Colour = Literal[
    "orange", "yellow", "green", "blue", "violet", "rose", "teal", "red", "bone", "grey", "black"
]


@cache
def list_icons() -> list[str]:
    return sorted(path.stem for path in ICON_DIRECTORY.glob("*.svg"))


def _validate_icon(name: str) -> str:
    if name and name not in list_icons():
        raise ValueError(describe_unknown_name("icon", name, list_icons()))
    return name


IconName = Annotated[str, AfterValidator(_validate_icon)]
Distance = Annotated[float, Field(ge=-500, le=500)]


class Prop(Schema):
    """An icon that is drawn on a floor or a map."""

    sentence_template = "{icon} at {x}, {y}[, if {if}]"

    icon: IconName = Field(min_length=1)
    x: Distance
    y: Distance
    """Of its centre, in squares from the top left corner of the unturned section, or of the map."""
    size: float = Field(0.8, gt=0, le=30)
    colour: Colour = "bone"
    light: float = Field(0, ge=0, le=30)
    """It casts light of its colour this many squares."""
    solid: bool = False
    """No token stands on a square that it covers."""
    condition: Formula | None = Field(None, alias="if")
    """It is drawn only while this holds. Players see every prop that is drawn."""


class Zone(Schema):
    """A rectangle of squares where miniatures are set up. Only the GM sees it marked."""

    sentence_template = "[{monster} ]at {x}, {y}"

    monster: MonsterId | None = None
    """Those of this kind stand here until they close in. Without one, it is for the Warriors."""
    x: int = Field(ge=0, le=29)
    y: int = Field(ge=0, le=29)
    width: int = Field(1, ge=1, le=30)
    height: int = Field(1, ge=1, le=30)

    @property
    def squares(self) -> list[tuple[int, int]]:
        columns, rows = range(self.x, self.x + self.width), range(self.y, self.y + self.height)
        return [(x, y) for y in rows for x in columns]


class Scenery(Schema):
    """How a place is drawn. A location or card adds its props and zones to its section's."""

    floor: FloorStyle | None = None
    """If left out, that of its section or its Deep."""
    props: tuple[Prop, ...] = Field((), max_length=100)
    zones: tuple[Zone, ...] = Field((), max_length=40)
