"""One place's board, with a token for each figure. For players, it omits hidden figures."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cache
from math import ceil

from rules.board.formation import (
    SquareRequest,
    build_formation,
    get_square_at_rank,
    resolve_overlaps,
)
from rules.board.geometry import Square, Transform
from rules.content.schema.maps import DROP, Section
from rules.engine.queries import sections, wording
from rules.engine.queries.stations import Station, compute_stations
from rules.engine.queries.world import World
from rules.projections import floors
from rules.projections.floors import DoorView, FloorView
from rules.projections.portraits import (
    DISGUISE_ICON,
    MONSTER_ICON,
    PictureResolver,
    Portrait,
    build_warrior_portraits,
)

MARGIN = 0.45
# The minimum size of the view box in squares, which limits the zoom on a small section.
MIN_WIDTH, MIN_HEIGHT = 7, 3
# Each further token on a square is drawn this far up and left, for a limited number of steps.
STACK_OFFSET, MAX_STACK_OFFSETS = 0.09, 3
# Players see a monster's health only as one of these.
HEALTH_SHARES = {"unhurt": 1.0, "wounded": 0.66, "badly hurt": 0.3, "quite still": 1.0}


@dataclass(frozen=True, slots=True)
class BoardToken:
    id: str
    name: str
    portrait: Portrait
    # The coordinates of the token's top left corner.
    x: float
    y: float
    # Remaining Wounds, as a fraction of Starting Wounds.
    health: float
    # None if the Wounds are hidden from the viewer.
    wounds: int | None = None
    # The colour of the Warrior that a monster fights.
    opponent_colour: str = ""
    is_villain: bool = False
    is_dormant: bool = False
    # The number of tokens in the stack, on its top token. Otherwise 0.
    stack_size: int = 0


@dataclass(frozen=True, slots=True)
class ZoneView:
    label: str
    outline: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Board:
    view_box: str
    floor: FloorView
    doors: tuple[DoorView, ...]
    # For the GM alone, and only before a fight.
    zones: tuple[ZoneView, ...]
    tokens: tuple[BoardToken, ...]


def describe_health(world: World, monster: str) -> str:
    """Return a key of `HEALTH_SHARES`."""
    if world.get_disguise(monster):
        return "quite still"
    wounds, starting_wounds = world.game.monsters[monster].wounds, world.get_stat(monster, "wounds")
    return (
        "unhurt"
        if wounds >= starting_wounds
        else "wounded"
        if wounds * 2 > starting_wounds
        else "badly hurt"
    )


def build_board(
    world: World,
    place: str,
    resolve_picture: PictureResolver,
    viewers: Collection[str] | None = None,
    make_id: Callable[[str], str] = str,
) -> Board | None:
    """Build the board for the GM, or for `viewers`. Outside a dungeon, only a fight has one."""
    is_public = viewers is not None
    stations = compute_stations(world, place, include_hidden=not is_public)
    if world.is_undrawn(place) or not (stations or world.get_deep(place).dungeon):
        return None
    section = sections.get_section(world, place)
    transform, doors = _orient_section(world, place, section, viewers)
    floor = floors.build_floor(world, place, section, transform, resolve_picture)
    standable_squares = _list_standable_squares(world, place, section, transform)
    zones: dict[str | None, tuple[Square, ...]] = {}
    for zone in sections.list_zones(world, place):
        squares = (
            square
            for square in map(transform.map_square, zone.squares)
            if square in standable_squares
        )
        zones[zone.monster] = (*zones.get(zone.monster, ()), *squares)
    roster = world.list_playing()
    reserved = frozenset(
        square for monster, squares in zones.items() if monster for square in squares
    )
    is_contested = any(map(world.is_visible, stations))
    formation = build_formation(
        standable_squares, len(roster), zones.get(None, ()), reserved, has_monsters=is_contested
    )
    groups = dict(zones)
    groups.update(zip(roster, formation.engaged, strict=True))
    requests = tuple(
        SquareRequest(
            monster,
            world.game.monsters[monster].entry,
            get_square_at_rank(groups.get(group) or formation.rear, rank),
        )
        for monster, (group, rank) in _sort_by_precedence(world, stations)
    )
    resolved = resolve_overlaps(
        requests, standable_squares.difference(formation.warriors) or standable_squares
    )
    # In a stack, the monster with the highest precedence is drawn last, on top.
    positions = {monster: resolved[monster] for monster, _, _ in reversed(requests)}
    present = world.list_warriors_at(place)
    positions |= {
        warrior: square
        for warrior, square in zip(roster, formation.warriors, strict=True)
        if warrior in present
    }
    was_cleared = place in world.game.places and world.game.places[place].was_cleared
    builder = _TokenBuilder(world, resolve_picture, make_id, is_public=is_public)
    width, height = max(floor.bounds.width, MIN_WIDTH), max(floor.bounds.height, MIN_HEIGHT)
    left, top = (
        (floor.bounds.width - width) / 2 - MARGIN,
        (floor.bounds.height - height) / 2 - MARGIN,
    )
    return Board(
        view_box=f"{left:g} {top:g} {width + 2 * MARGIN:g} {height + 2 * MARGIN:g}",
        floor=floor,
        doors=doors,
        zones=()
        if is_public or was_cleared or world.has_hostile_monsters(place)
        else _build_zone_views(world, zones),
        tokens=builder.build_tokens(positions),
    )


def _sort_by_precedence(world: World, stations: dict[str, Station]) -> list[tuple[str, Station]]:
    """Sort visible before hidden, villains before others, and then by rank."""
    keys = {}
    for monster, (group, rank) in stations.items():
        entry = world.game.monsters[monster].entry
        is_common = not world.get_monster_entry(entry).unique
        is_unengaged = not world.is_warrior(group)
        keys[monster] = (not world.is_visible(monster), is_common, rank, is_unengaged, monster)
    return sorted(stations.items(), key=lambda item: keys[item[0]])


def _orient_section(
    world: World, place: str, section: Section, viewers: Collection[str] | None
) -> tuple[Transform, tuple[DoorView, ...]]:
    """Turn the section so that it is wide and is entered from the left, and find its doors."""
    deep_map = sections.get_map(world, world.get_scene(place).deep)
    layout = floors.lay_out_map(world, deep_map, public=viewers is not None) if deep_map else {}
    laid_section = layout.get(place)
    if not (laid_section and laid_section.section):
        laid_section, layout = floors.lay_section(section, Transform()), {}
    turn = (
        next((item.turn for item in deep_map.places if item.location == place), 0)
        if deep_map and layout
        else 0
    )
    degrees = (90 if len(section.squares) >= max(map(len, section.squares)) else 0) - turn
    to_board = Transform().rotate(degrees).move_to(laid_section.squares, 0, 0)
    doors = []
    for destination, is_secret in floors.list_visible_exits(world, place, viewers):
        if destination in layout and (
            door := floors.find_door(laid_section, layout[destination], is_secret=is_secret)
        ):
            x, y = to_board.map_point(door.x, door.y)
            doors.append(replace(door, x=x, y=y, is_upright=door.is_upright != bool(degrees % 180)))
    return laid_section.transform.rotate(degrees).move_to(section.turned[0], 0, 0), tuple(
        dict.fromkeys(doors)
    )


def _list_standable_squares(
    world: World, place: str, section: Section, transform: Transform
) -> frozenset[Square]:
    floor = {square for square, mark in section.turned[0].items() if mark != DROP}
    solid_props = [prop for prop in floors.list_visible_props(world, place, section) if prop.solid]
    unblocked = {
        (x, y)
        for x, y in floor
        if not any(
            max(abs(x + 0.5 - prop.x), abs(y + 0.5 - prop.y)) <= prop.size / 2
            for prop in solid_props
        )
    }
    return frozenset(map(transform.map_square, unblocked or floor or section.turned[0]))


def _build_zone_views(
    world: World, zones: dict[str | None, tuple[Square, ...]]
) -> tuple[ZoneView, ...]:
    return tuple(
        ZoneView(
            world.get_monster_entry(monster).get_name(len(squares)),
            floors.trace_outline(frozenset(squares)),
            squares[len(squares) // 2][0] + 0.5,
            squares[len(squares) // 2][1] + 0.5,
        )
        for monster, squares in zones.items()
        if monster and squares
    )


class _TokenBuilder:
    def __init__(
        self,
        world: World,
        resolve_picture: PictureResolver,
        make_id: Callable[[str], str],
        *,
        is_public: bool,
    ) -> None:
        self.world, self.make_id, self.is_public = world, make_id, is_public
        self.resolve_picture = cache(resolve_picture)
        self.portraits = build_warrior_portraits(world, resolve_picture)

    def build_tokens(self, positions: dict[str, Square]) -> tuple[BoardToken, ...]:
        """Build the tokens in drawing order. The last on each square is drawn on top, unshifted."""
        stack_sizes = Counter(positions.values())
        remaining, tokens = stack_sizes.copy(), []
        for figure, square in positions.items():
            remaining[square] -= 1
            offset = min(remaining[square], MAX_STACK_OFFSETS) * STACK_OFFSET
            build = self._build_warrior if self.world.is_warrior(figure) else self._build_monster
            token = build(figure, round(square[0] - offset, 2), round(square[1] - offset, 2))
            is_on_stack = stack_sizes[square] > 1 and not remaining[square]
            tokens.append(replace(token, stack_size=stack_sizes[square]) if is_on_stack else token)
        return tuple(tokens)

    def _compute_health(self, figure: str) -> float:
        share = self.world.get_figure_state(figure).wounds / max(
            self.world.get_stat(figure, "wounds"), 1
        )
        return min(ceil(share * 100) / 100, 1)

    def _build_warrior(self, warrior: str, x: float, y: float) -> BoardToken:
        name = self.world.game.warriors[warrior].name
        return BoardToken(
            self.make_id(warrior),
            name,
            self.portraits[warrior],
            x,
            y,
            self._compute_health(warrior),
        )

    def _build_monster(self, monster_id: str, x: float, y: float) -> BoardToken:
        world, monster = self.world, self.world.game.monsters[monster_id]
        entry, token_id = world.get_monster_entry(monster.entry), self.make_id(monster_id)
        if self.is_public and (disguise := world.get_disguise(monster_id)):
            return BoardToken(
                token_id, wording.capitalise_sentence(disguise), Portrait(DISGUISE_ICON), x, y, 1
            )
        return BoardToken(
            id=token_id,
            name=entry.get_name(public=self.is_public),
            portrait=Portrait(MONSTER_ICON, self.resolve_picture(entry.id)),
            x=x,
            y=y,
            health=HEALTH_SHARES[describe_health(world, monster_id)]
            if self.is_public
            else self._compute_health(monster_id),
            wounds=None if self.is_public else monster.wounds,
            opponent_colour=self.portraits[monster.opponent].colour if monster.opponent else "",
            is_villain=entry.unique,
            is_dormant=not self.is_public and world.is_dormant(monster_id),
        )
