"""A dungeon seen from the side, with its stairs and any room that moves between Deeps."""

from dataclasses import dataclass

from rules.content.schema.adventure import Deep, Location
from rules.guide.pages import Guide

WIDTH, STOREY_HEIGHT, MARGIN = 900, 84, 30
# The outline's centre and half its width at ground level. Labels stand to its left.
CENTRE, HALF_WIDTH = 510, 380
MAX_ROOM_SPACING = 46


@dataclass(frozen=True, slots=True)
class RoomMark:
    location: Location
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Storey:
    deep: Deep
    # The height of its rooms, and of its floor.
    y: float
    floor_y: float
    rooms: list[RoomMark]


@dataclass(frozen=True, slots=True)
class Stair:
    start: RoomMark
    end: RoomMark
    is_secret: bool
    label: str


@dataclass(frozen=True, slots=True)
class Lift:
    location: Location
    x: float
    top: float
    bottom: float
    stops: list[float]


@dataclass(frozen=True, slots=True)
class CrossSection:
    width: int
    height: float
    ground_y: float
    # An SVG polygon.
    outline: str
    storeys: list[Storey]
    stairs: list[Stair]
    lifts: list[Lift]


def build_cross_section(guide: Guide) -> CrossSection | None:
    """Return None unless at least two Deeps have an `elevation`."""
    elevations = {deep.id: deep.elevation for deep in guide.deeps if deep.elevation is not None}
    if len(elevations) < 2:
        return None
    is_pyramid = guide.adventure.silhouette == "pyramid"
    storeys_above = max(*elevations.values(), -1) + 1 + is_pyramid
    ground_y = MARGIN + storeys_above * STOREY_HEIGHT
    heights = {
        deep: ground_y - (elevation + 0.4) * STOREY_HEIGHT for deep, elevation in elevations.items()
    }
    locations = [
        location
        for location in guide.library.list_locations(guide.adventure)
        if location.deep in heights
    ]
    lifts: list[Lift] = []
    for location in (location for location in locations if location.can_change_deep):
        stops = sorted(
            {
                heights[deep]
                for deep in (location.deep, *(look.deep for look in location.looks))
                if deep and deep in heights
            }
        )
        lifts.append(
            Lift(location, CENTRE + len(lifts) * MAX_ROOM_SPACING, stops[0], stops[-1], stops)
        )
    storeys = []
    for deep in (deep for deep in guide.deeps if deep.id in heights):
        rooms = [
            location
            for location in locations
            if location.deep == deep.id and not location.can_change_deep
        ]
        y = heights[deep.id]
        share = min((y - MARGIN) / (ground_y - MARGIN), 1) if is_pyramid else 1
        # Half of the rooms stand on each side of the lift.
        side_count = (len(rooms) + 1) // 2
        spacing = min(MAX_ROOM_SPACING, (HALF_WIDTH * share - MARGIN) / (side_count + 0.5))
        offsets = [*range(-side_count, 0), *range(1, side_count + 1)]
        marks = [
            RoomMark(room, round(CENTRE + (offset + (0.5 if offset > 0 else -0.5)) * spacing, 1), y)
            for room, offset in zip(rooms, offsets, strict=False)
        ]
        storeys.append(Storey(deep, y, y + 0.4 * STOREY_HEIGHT, marks))
    marks_by_id = {mark.location.id: mark for storey in storeys for mark in storey.rooms}
    stairs: dict[frozenset[str], Stair] = {}
    for mark in marks_by_id.values():
        for exit_ in mark.location.exits:
            if (end := marks_by_id.get(exit_.to)) and end.y != mark.y:
                stairs.setdefault(
                    frozenset((mark.location.id, exit_.to)),
                    Stair(mark, end, bool(exit_.secret or exit_.found_if), exit_.label),
                )
    top_half_width = 0 if is_pyramid else HALF_WIDTH
    corners = (
        (-HALF_WIDTH, ground_y),
        (-top_half_width, MARGIN),
        (top_half_width, MARGIN),
        (HALF_WIDTH, ground_y),
    )
    outline = " ".join(f"{CENTRE + x},{y}" for x, y in corners)
    height = max(*heights.values(), ground_y) + STOREY_HEIGHT / 2
    return CrossSection(WIDTH, height, ground_y, outline, storeys, list(stairs.values()), lifts)
