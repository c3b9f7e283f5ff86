"""Compute previews of a table or map from unsaved, possibly invalid, form data."""

from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from rules.content.importers.ranges import find_coverage_errors
from rules.content.library import Library
from rules.content.schema.adventure import Location
from rules.content.schema.fields import Index
from rules.content.schema.maps import DOORWAY, Map, Placement, Section, Square
from rules.content.schema.tables import Row
from rules.content.validation import find_map_faults
from rules.dice import DiceError, compute_odds, parse_expression
from rules.projections.floors import trace_outline
from rules.projections.maps import find_centre

MARGIN = 5


@dataclass(frozen=True)
class Odds:
    # Each row's rolls, title and probability as a percentage.
    rows: list[tuple[str, str, float]]
    faults: list[str]


@dataclass(frozen=True)
class Piece:
    position: int
    label: str
    title: str
    outline: str
    doorways: str
    centre: tuple[float, float]


@dataclass(frozen=True)
class Layout:
    view_box: str
    pieces: list[Piece]
    faults: list[str]


def compute_table_odds(table: dict[str, Any]) -> Odds:
    try:
        chances = compute_odds(parse_expression(str(table.get("dice", "D6"))))
    except DiceError as error:
        return Odds([], [str(error)])
    spans, rows = [], []
    for raw in _coerce_to_dicts(table.get("rows")):
        try:
            row = Row.model_validate({"roll": raw.get("roll")})
        except ValidationError:
            continue
        chance = sum(chance for result, chance in chances.items() if result in row.span)
        rows.append((row.roll, str(raw.get("title", "")), float(100 * chance)))
        spans.append((row.span.start, row.span.stop - 1))
    return Odds(rows, find_coverage_errors(spans, list(chances)))


def build_map_layout(library: Library, index: Index, deep_map: dict[str, Any]) -> Layout | None:
    placements, pieces = [], []
    all_squares: list[Square] = []
    for item_index, raw in enumerate(_coerce_to_dicts(deep_map.get("places"))):
        try:
            placement = Placement.model_validate(raw, context=index.without_mentions())
        except ValidationError:
            continue
        section = placement.section and library.get(Section, placement.section)
        squares = placement.get_squares(section) if section else {(placement.x, placement.y): ""}
        location = library.get(Location, placement.location)
        doorways = trace_outline(frozenset(key for key, mark in squares.items() if mark == DOORWAY))
        label, outline_path = (
            location.number or location.title[:3],
            trace_outline(frozenset(squares)),
        )
        pieces.append(
            Piece(
                item_index,
                label,
                location.title,
                outline_path,
                doorways,
                find_centre(tuple(squares)),
            )
        )
        placements.append(placement)
        all_squares += squares
    if not pieces:
        return None
    xs, ys = zip(*all_squares, strict=True)
    left, top = min(xs) - MARGIN, min(ys) - MARGIN
    view_box = f"{left} {top} {max(xs) + 1 + MARGIN - left} {max(ys) + 1 + MARGIN - top}"
    errors = find_map_faults(library, Map.model_construct(places=tuple(placements)))  # type: ignore[call-arg]
    return Layout(view_box, pieces, list(errors))


def _coerce_to_dicts(members: Any) -> list[dict[str, Any]]:
    return (
        [member if isinstance(member, dict) else {} for member in members]
        if isinstance(members, list)
        else []
    )
