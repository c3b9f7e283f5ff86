"""Sections as they lie on the table, with their floors, props and doors."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rules.board.geometry import Bounds, Square, Transform, get_bounds
from rules.content.schema.maps import DROP, Map, Section, find_shared_wall
from rules.content.schema.scenery import Prop
from rules.engine.operations import secret_exits
from rules.engine.queries import tiles
from rules.engine.queries.world import World
from rules.projections.portraits import PictureResolver

# The thickness of a wall in a drawn picture, in squares.
WALL = 0.25


class FloorArtwork(NamedTuple):
    """The inputs that determine a rendered floor image."""

    style: str
    # The rows, joined by "-": a digit for a square's height, "x" for a drop and "." for nothing.
    rows: str


@dataclass(frozen=True, slots=True)
class PropView:
    icon: str
    colour: str
    # The coordinates of the prop's centre.
    x: float
    y: float
    size: float
    light: float


@dataclass(frozen=True, slots=True)
class FloorView:
    bounds: Bounds
    # An SVG path, which shows until the picture arrives.
    outline: str
    artwork: FloorArtwork
    props: tuple[PropView, ...]
    # A GM's own picture, with its SVG `transform` and its unturned width and height.
    picture_url: str = ""
    picture_transform: str = ""
    picture_size: tuple[int, int] = (0, 0)


@dataclass(frozen=True, slots=True)
class DoorView:
    x: float
    y: float
    # True if the door is in a vertical wall.
    is_upright: bool
    # True for an unfound secret door, which only the GM's view includes.
    is_secret: bool


@dataclass(frozen=True, slots=True)
class LaidSection:
    """A place on a map. `transform` takes the unturned `section` to `squares`."""

    section: Section | None
    transform: Transform
    squares: Mapping[Square, str]

    @property
    def walled_squares(self) -> frozenset[Square]:
        """Return the squares, or none if the place is only a point."""
        return frozenset(self.squares if any(self.squares.values()) else ())


def lay_section(section: Section, transform: Transform) -> LaidSection:
    return LaidSection(section, transform, _transform_rows(section.squares, transform))


def lay_out_map(world: World, deep_map: Map, *, public: bool) -> dict[str, LaidSection]:
    """Lay out each place of `deep_map`. For players, any illusion in force is applied."""
    layout = {}
    for placement in deep_map.places:
        if not (public or world.check_condition(placement.condition)):
            continue
        if placement.section:
            section = world.library.get(Section, placement.section)
            transform = _compute_transform(
                section.squares, placement.turn, placement.x, placement.y
            )
            layout[placement.location] = lay_section(section, transform)
        else:
            tile = (
                world.game.places[placement.location].tile
                if world.is_tile(placement.location)
                else None
            )
            squares = (
                tiles.get_squares(world.library, tile) if tile else {(placement.x, placement.y): ""}
            )
            layout[placement.location] = LaidSection(None, Transform(), squares)
    if public and (illusion := deep_map.illusion) and world.check_condition(illusion.condition):
        mirrored = [place for place in illusion.mirrored if place in layout]
        for bounds in [get_bounds(layout[place].squares) for place in mirrored[:1]]:
            twice_axis = 2 * bounds.left + bounds.width
            for place in mirrored:
                laid_section, reflection = layout[place], Transform().mirror(twice_axis)
                layout[place] = LaidSection(
                    laid_section.section,
                    laid_section.transform.mirror(twice_axis),
                    reflection.map_squares(laid_section.squares),
                )
    return layout


def list_visible_props(world: World, place: str, section: Section) -> Iterator[Prop]:
    props = (*section.props, *world.get_location(place).props)
    return (prop for prop in props if world.check_condition(prop.condition, place=place))


def build_prop_view(prop: Prop, transform: Transform) -> PropView:
    x, y = transform.map_point(prop.x, prop.y)
    return PropView(prop.icon, prop.colour, round(x, 2), round(y, 2), prop.size, prop.light)


def build_floor(
    world: World,
    place: str,
    section: Section,
    transform: Transform,
    resolve_picture: PictureResolver,
    *,
    has_props: bool = True,
) -> FloorView:
    location = world.get_location(place)
    style = location.floor or section.floor or world.get_deep(place).floor
    floor = _build_bare_floor(section.squares, section.heights, style, transform)
    visible_props = list_visible_props(world, place, section) if has_props else ()
    props = tuple(build_prop_view(prop, transform) for prop in visible_props)
    has_picture = section.picture or world.game.inventions.pictures.get(section.id)
    if has_picture and (url := resolve_picture(section.id)):
        size = max(map(len, section.squares)), len(section.squares)
        matrix = f"matrix({' '.join(map(str, transform))})"
        return replace(floor, picture_url=url, picture_transform=matrix, picture_size=size)
    return replace(floor, props=props) if props else floor


def list_visible_exits(
    world: World, place: str, viewers: Collection[str] | None
) -> Iterator[tuple[str, bool]]:
    """Yield each destination, and whether its exit is secret. `viewers` is None for the GM."""
    is_current = viewers is not None or world.is_tile(place)
    for exit_ in world.list_exits(place) if is_current else world.get_location(place).exits:
        is_found = world.is_exit_found(place, exit_)
        if viewers is None or (
            is_found and secret_exits.is_exit_known(world, place, exit_.to, viewers)
        ):
            yield exit_.to, not is_found


def find_door(first: LaidSection, second: LaidSection, *, is_secret: bool) -> DoorView | None:
    """Return the door in the middle of the wall that two sections share, if they share one."""
    return _find_door(first.walled_squares, second.walled_squares, is_secret)


@lru_cache(maxsize=2048)
def _find_door(
    first: frozenset[Square], second: frozenset[Square], is_secret: bool
) -> DoorView | None:
    if not (wall := find_shared_wall(first, second)):
        return None
    x, y = (
        sum(near[axis] + far[axis] + 1 for near, far in wall) / 2 / len(wall) for axis in (0, 1)
    )
    return DoorView(x, y, wall[0][0][0] != wall[0][1][0], is_secret)


@lru_cache(maxsize=2048)
def _transform_rows(rows: tuple[str, ...], transform: Transform) -> dict[Square, str]:
    squares = {
        (x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."
    }
    return transform.map_squares(squares)


@lru_cache(maxsize=2048)
def _compute_transform(rows: tuple[str, ...], turn: int, left: int, top: int) -> Transform:
    frame = [(0, 0), (max(map(len, rows)) - 1, len(rows) - 1)]
    return Transform().rotate(turn).move_to(frame, left, top)


@lru_cache(maxsize=2048)
def _build_bare_floor(
    rows: tuple[str, ...], heights: tuple[str, ...], style: str, transform: Transform
) -> FloorView:
    squares, levels = _transform_rows(rows, transform), _transform_rows(heights, transform)
    bounds = get_bounds(squares)

    def encode_square(square: Square) -> str:
        mark = squares.get(square)
        return "." if mark is None else "x" if mark == DROP else levels.get(square, "0")

    encoded = "-".join(
        "".join(encode_square((bounds.left + x, bounds.top + y)) for x in range(bounds.width))
        for y in range(bounds.height)
    )
    return FloorView(bounds, trace_outline(frozenset(squares)), FloorArtwork(style, encoded), ())


@lru_cache(maxsize=2048)
def trace_outline(squares: frozenset[Square]) -> str:
    """Return the SVG path of the boundary of `squares`, clockwise."""
    corners = ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))
    edges = {
        ((x + ax, y + ay), (x + bx, y + by))
        for x, y in squares
        for (ax, ay), (bx, by) in pairwise(corners)
    }
    next_corner = {start: end for start, end in sorted(edges) if (end, start) not in edges}
    path = ""
    while next_corner:
        loop = [min(next_corner)]
        while loop[-1] in next_corner:
            loop.append(next_corner.pop(loop[-1]))
        turns = (
            corner
            for previous, corner, following in zip(loop, loop[1:], loop[2:], strict=False)
            if previous[0] != following[0] and previous[1] != following[1]
        )
        path += "M" + "L".join(f"{x} {y}" for x, y in (loop[0], *turns)) + "Z"
    return path
