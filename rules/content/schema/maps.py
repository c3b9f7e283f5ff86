"""Board sections, and how a Deep is laid out in them."""

from collections.abc import Collection
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from rules.content.schema.entries import Entry
from rules.content.schema.fields import (
    DeepId,
    Formula,
    LocationId,
    PictureName,
    Prose,
    Schema,
    SectionId,
)
from rules.content.schema.scenery import Prop, Scenery

Square = tuple[int, int]
QuarterTurn = Literal[0, 90, 180, 270]
Coordinate = Annotated[int, Field(ge=-500, le=500)]

FLOOR, DOORWAY, DROP = "#", "o", "~"


class Section(Scenery, Entry):
    """A piece of the board."""

    kind = "section"

    squares: tuple[Annotated[str, StringConstraints(pattern=r"^[#o~.]{1,30}$")], ...] = Field(
        min_length=1, max_length=30
    )
    """Its rows: `#` floor, `o` floor where a doorway can be clipped on, `~` a drop, `.` nothing."""

    heights: tuple[Annotated[str, StringConstraints(pattern=r"^[0-9.]{1,30}$")], ...] = Field(
        (), max_length=30
    )
    """For each of those rows, a digit for the height of each square."""
    picture: PictureName = ""
    """In place of the drawn floor: a picture of the unturned section, cropped to its squares."""

    @cached_property
    def turned(self) -> dict[int, dict[Square, str]]:
        """Map each clockwise quarter turn to the section's squares, with (0, 0) at top left."""
        rows = enumerate(self.squares)
        squares = {(x, y): mark for y, row in rows for x, mark in enumerate(row) if mark != "."}
        turns = {}
        for degrees in (0, 90, 180, 270):
            turns[degrees], bottom = squares, max((y for _, y in squares), default=0)
            squares = {(bottom - y, x): mark for (x, y), mark in squares.items()}
        return turns


class Placement(Schema):
    sentence_template = "{location}"

    location: LocationId
    section: SectionId | None = None
    """Without one it is a point, joined to its neighbours by lines."""
    x: Coordinate
    y: Coordinate
    """Of its top left corner, in squares, with y growing downwards."""
    turn: QuarterTurn = 0
    condition: Formula | None = Field(None, alias="if")
    """It is there only while this holds. Two such may share a spot."""

    def get_squares(self, section: Section) -> dict[Square, str]:
        return {
            (self.x + x, self.y + y): mark for (x, y), mark in section.turned[self.turn].items()
        }


class Illusion(Schema):
    """Players see some places flipped from left to right."""

    sentence_template = "mirrored if {if}"

    condition: Formula = Field(alias="if")
    mirrored: tuple[LocationId, ...] = Field(min_length=1)
    """They are flipped about the middle of the first."""


class Map(Entry):
    kind = "map"

    deep: DeepId
    note: Prose = ""
    """Shown under the GM's map."""
    places: tuple[Placement, ...] = Field(min_length=1, max_length=200)
    illusion: Illusion | None = None
    props: tuple[Prop, ...] = Field((), max_length=300)
    """Terrain, for a map of points. Players see those near the places that they have found."""
    seas: tuple[
        Annotated[str, StringConstraints(pattern=r"^-?[\d.]+,-?[\d.]+( -?[\d.]+,-?[\d.]+)+$")], ...
    ] = ()
    """For a map of points: the outline of each body of water, as `x,y x,y x,y`."""


def find_shared_wall(
    first: Collection[Square], other: Collection[Square]
) -> list[tuple[Square, Square]]:
    """Return each square of one section that touches a square of the other, with that square."""
    offsets = ((1, 0), (-1, 0), (0, 1), (0, -1))
    touching = (((x, y), (x + dx, y + dy)) for x, y in sorted(first) for dx, dy in offsets)
    return [(square, neighbour) for square, neighbour in touching if neighbour in other]
