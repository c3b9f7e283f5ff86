"""A fixed square for each Warrior, and for each rank of the monsters around them.

The Warriors enter from the left. Nothing here depends on which monsters are present.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from math import dist
from typing import NamedTuple

from rules.board.geometry import Square, get_bounds

# How far into a section the Warriors' line stands, as a share of its length.
LINE_POSITION = 0.36
# To an engaged monster, a square in another's zone counts as this many squares further away.
RESERVED_COST = 0.5


@dataclass(frozen=True, slots=True)
class Formation:
    warriors: tuple[Square, ...]
    # For each Warrior, the squares of the engaged monsters, nearest first.
    engaged: tuple[tuple[Square, ...], ...]
    # The squares of the monsters that are out of contact, farthest first.
    rear: tuple[Square, ...]


@lru_cache(maxsize=512)
def build_formation(
    floor: frozenset[Square],
    warrior_count: int,
    warrior_zone: tuple[Square, ...] = (),
    reserved: frozenset[Square] = frozenset(),
    *,
    has_monsters: bool = True,
) -> Formation:
    """Allocate `floor`. `reserved` squares belong to monsters' zones, and are used last."""
    bounds = get_bounds(floor)
    line, middle = (
        bounds.left + int(bounds.width * LINE_POSITION),
        bounds.top + (bounds.height - 1) / 2,
    )

    def rank_for_warrior(square: Square) -> tuple[float, ...]:
        x, y = square
        return (
            square not in warrior_zone,
            square in reserved,
            abs(x - line + 0.25),
            abs(y - middle),
            y,
        )

    candidates = sorted(floor, key=rank_for_warrior)
    # In a very small section, one square is left for the monsters, and Warriors share the others.
    usable = candidates[: max(min(warrior_count, len(candidates) - has_monsters), 1)]
    warriors = tuple(get_square_at_rank(usable, index) for index in range(warrior_count))
    free = floor.difference(warriors) or floor
    open_squares = free - reserved or free

    def rank_for_rear(square: Square) -> tuple[float, ...]:
        return -square[0], abs(square[1] - middle), square[1]

    rear = sorted(open_squares, key=rank_for_rear)
    return Formation(warriors, _allocate_squares(warriors, free, reserved), tuple(rear))


def get_square_at_rank(squares: Sequence[Square], rank: int) -> Square:
    """Return the square for `rank`. Past the last square, tokens stack from the first again."""
    return squares[rank % len(squares)]


def _allocate_squares(
    warriors: tuple[Square, ...], squares: frozenset[Square], reserved: frozenset[Square]
) -> tuple[tuple[Square, ...], ...]:
    """Let each Warrior in turn take the nearest free square, preferring those ahead."""

    def find_nearest_square(
        warrior: Square, eligible_squares: set[Square] | frozenset[Square]
    ) -> Square:
        forward_point = (warrior[0] + 0.4, warrior[1])
        return min(
            eligible_squares,
            key=lambda square: (
                dist(square, forward_point) + RESERVED_COST * (square in reserved),
                square,
            ),
        )

    remaining, allocations = set(squares), [list[Square]() for _ in warriors]
    while remaining and warriors:
        for warrior, allocation in zip(warriors, allocations, strict=True):
            if remaining or not allocation:
                allocation.append(find_nearest_square(warrior, remaining or squares))
                remaining.discard(allocation[-1])
    return tuple(map(tuple, allocations))


class SquareRequest(NamedTuple):
    monster: str
    kind: str
    square: Square


@lru_cache(maxsize=32)
def resolve_overlaps(
    requests: tuple[SquareRequest, ...], floor: frozenset[Square]
) -> Mapping[str, Square]:
    """Give each monster its requested square of `floor`, earlier ones first.

    A monster whose square is taken gets the nearest free one or, if there is none, joins the
    nearest stack of its own kind.
    """
    preferred = {request.monster: request.square for request in requests}
    kinds = {request.monster: request.kind for request in requests}
    positions: dict[str, Square] = {}
    kinds_by_square: dict[Square, str] = {}
    unplaced_kinds = set(kinds.values())
    for monster, square in preferred.items():
        # Enough squares are kept free for each kind to have one.
        has_capacity = kinds[monster] in unplaced_kinds or len(floor) - len(positions) > len(
            unplaced_kinds
        )
        if square in floor and square not in kinds_by_square and has_capacity:
            positions[monster], kinds_by_square[square] = square, kinds[monster]
            unplaced_kinds.discard(kinds[monster])
    stack_sizes = Counter(positions.values())
    for monster in (monster for monster in preferred if monster not in positions):
        unplaced_kinds.discard(kinds[monster])
        same_kind_squares = [
            square for square, kind in kinds_by_square.items() if kind == kinds[monster]
        ]
        free = floor.difference(kinds_by_square)
        free = frozenset() if same_kind_squares and len(free) <= len(unplaced_kinds) else free
        square = min(
            free or same_kind_squares or floor,
            key=partial(_rank_alternative, preferred[monster], stack_sizes),
        )
        positions[monster] = square
        kinds_by_square.setdefault(square, kinds[monster])
        stack_sizes[square] += 1
    return positions


def _rank_alternative(
    preferred: Square, stack_sizes: Counter[Square], square: Square
) -> tuple[float, Square]:
    return dist(square, preferred) + stack_sizes[square] / 2, square
