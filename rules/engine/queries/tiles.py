"""Valid placements for the tiles of a random dungeon, and the `Location` of each tile."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from rules.content.library import Library
from rules.content.schema.adventure import Location
from rules.content.schema.dungeons import Room
from rules.content.schema.maps import DOORWAY, FLOOR, Section, Square
from rules.engine.state import Game, Tile

SIDES: dict[Square, str] = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}
# The distance beyond a doorway, in squares, that is checked for unoccupied space.
CLEARANCE_SQUARES = 10

type Squares = dict[Square, str]


@dataclass(frozen=True)
class Doorway:
    """Two squares side by side, of which `corner` is the top or left one, and the way they face."""

    corner: Square
    facing: Square

    def list_squares_ahead(self, steps: int) -> list[Square]:
        (x, y), (dx, dy) = self.corner, self.facing
        squares_ahead = ((x + dx * index, y + dy * index) for index in range(1, steps + 1))
        return [
            (bx + side * abs(dy), by + side * abs(dx))
            for bx, by in squares_ahead
            for side in (0, 1)
        ]


@dataclass(frozen=True)
class Fit:
    x: int
    y: int
    turn: int
    exit_doorways: list[Doorway]
    clearance: int


def build_location(library: Library, place: str, tile: Tile) -> Location:
    if not tile.room:
        return Location.model_construct(id=place, title="Unexplored", deep=tile.deep)
    room = library.get(Room, tile.room)
    fields = {
        name: value for name, value in room if name in Location.model_fields and name != "icon"
    }
    fields.update(id=place, deep=tile.deep, number=str(tile.number), tags=tuple(room.words))
    fields["section"] = library.get(Section, room.board).title
    return Location.model_construct(**fields)


def get_squares(library: Library, tile: Tile) -> Squares:
    """Return the squares of `tile`. An undrawn one occupies those just beyond its door."""
    if not tile.room:
        return dict.fromkeys(Doorway(tile.door, tile.facing).list_squares_ahead(2), FLOOR)
    section = library.get(Section, library.get(Room, tile.room).board)
    return _translate_squares(section.turned[tile.turn], tile.x, tile.y)


def list_tiles(game: Game, deep: str) -> dict[str, Tile]:
    return {
        key: state.tile
        for key, state in game.places.items()
        if state.tile and state.tile.deep == deep
    }


def find_best_fits(
    section: Section, room: Room, door: Doorway, occupied_squares: set[Square]
) -> list[Fit]:
    """Return the placements with the most free space, at `door` if possible and otherwise apart."""
    fits = list(_list_fits(section, room, door, occupied_squares))
    if not fits:
        detached_door = Doorway(
            (max((x for x, _ in occupied_squares), default=0) + 20, door.corner[1]), door.facing
        )
        fits = list(_list_fits(section, room, detached_door, occupied_squares))
    if not fits:
        raise ValueError(f"The section “{section.title}” has too few doorways for “{room.title}”.")
    return [fit for fit in fits if fit.clearance == max(fit.clearance for fit in fits)]


def _list_fits(
    section: Section, room: Room, door: Doorway, occupied_squares: set[Square]
) -> Iterator[Fit]:
    reverse_direction, (x, y) = (-door.facing[0], -door.facing[1]), door.list_squares_ahead(1)[0]
    for turn, shape in section.turned.items():
        for entrance in (
            doorway for doorway in _find_doorways(shape) if doorway.facing == reverse_direction
        ):
            left, top = x - entrance.corner[0], y - entrance.corner[1]
            squares = _translate_squares(shape, left, top)
            excluded_directions = (
                (reverse_direction, door.facing) if room.bends else (reverse_direction,)
            )
            sides = {
                doorway.facing: doorway
                for doorway in _find_doorways(squares)
                if doorway.facing not in excluded_directions
            }
            free_doorways = [
                side
                for side in sides.values()
                if occupied_squares.isdisjoint(side.list_squares_ahead(2))
            ]
            for chosen_doorways in (
                combinations(free_doorways, room.ways_on)
                if occupied_squares.isdisjoint(squares)
                else ()
            ):
                clearance = sum(
                    square not in occupied_squares
                    for doorway in chosen_doorways
                    for square in doorway.list_squares_ahead(CLEARANCE_SQUARES)
                )
                yield Fit(left, top, turn, list(chosen_doorways), clearance)


def _find_doorways(squares: Squares) -> Iterator[Doorway]:
    for x, y in sorted(squares):
        for dx, dy in SIDES:
            doorway, pair = Doorway((x, y), (dx, dy)), ((x, y), (x + abs(dy), y + abs(dx)))
            is_on_edge = squares.keys().isdisjoint(doorway.list_squares_ahead(2))
            if is_on_edge and all(squares.get(square) == DOORWAY for square in pair):
                yield doorway


def _translate_squares(shape: Squares, left: int, top: int) -> Squares:
    return {(left + x, top + y): mark for (x, y), mark in shape.items()}
