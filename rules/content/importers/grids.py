"""A table's rows from cells: those of a spreadsheet, delimited text, Markdown or HTML."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from rules.content.importers import ranges
from rules.content.importers.files import Cells, TableParseError
from rules.content.importers.markup import strip_markup
from rules.content.importers.ranges import DATE, DICE, ROLL_CELL, Row

ROLL_HEADER = re.compile(rf"(?:dice )?roll.*|range|from|min|low|dice|die|{DICE.pattern}", re.I)
UPPER_END_HEADER = re.compile(r"|to|max\w*|high\w*", re.IGNORECASE)
# A column with one of these headers needs no label beside its text.
GENERIC_HEADER = re.compile(
    r"|(?:name|title|result|effect|event|outcome|description|detail|text|note)s?", re.IGNORECASE
)


@dataclass(frozen=True)
class Draft:
    """A table before its dice are resolved. `titles` are the `headings` alone in their row."""

    titles: list[str]
    headings: list[str]
    rows: list[Row]


def count_roll_cells(grid: list[Cells]) -> Counter[int]:
    """Count each column's cells that are rolls, in rows of several cells."""
    return Counter(
        column
        for row in grid
        if len(row.values) > 1
        for column, value in enumerate(row.values)
        if ROLL_CELL.fullmatch(value) or DATE.fullmatch(value)
    )


def find_roll_column(grid: list[Cells]) -> int | None:
    """Return the column that a header names, or else the first that covers a die's results."""
    counts = count_roll_cells(grid)
    candidates = sorted(
        column for column, count in counts.items() if count >= max(2, max(counts.values()) / 2)
    )
    named_columns = [column for column in candidates if _is_named_as_rolls(grid, column)]
    sequence_columns = [column for column in candidates if _is_sequence(_get_spans(grid, column))]
    range_columns = [
        column
        for column in sequence_columns
        if any(span.low != span.high for span in _get_spans(grid, column))
    ]
    return (
        next(
            iter(
                named_columns + range_columns[:1] * (candidates[0] in sequence_columns) + candidates
            ),
            None,
        )
        if candidates
        else None
    )


def read_grid(grid: list[Cells], separator: str = "") -> Draft:
    """Read `grid`, which must have a roll column. `separator` is what its text was split on."""
    column = find_roll_column(grid) or 0
    first_row_index = next(
        (index for index, row in enumerate(grid) if _is_first_row(row, column)), len(grid)
    )
    width = max(len(row.values) for row in grid) + 2
    leading_rows = [row.values for row in grid[:first_row_index]]
    # A row of units or a horizontal rule can come between the header and the rows.
    headers = [cells for cells in leading_rows if sum(map(bool, cells)) > 1]
    headers = headers or [cells for cells in leading_rows[-1:] if len(cells) > 1]
    header = _pad_cells(headers[-1] if headers else [], width)
    body = [replace(row, values=_pad_cells(row.values, width)) for row in grid[first_row_index:]]
    body = [row for row in body if row.values != header]
    starts = [column, *_find_other_roll_columns(body, header, column)]
    rows = []
    for start, end in pairwise([*starts, width]):
        block = slice(0 if start == column else start, end)
        cells = [row for row in body if any(row.values[block])]
        rows += _read_block(cells, header, start, block, separator)
    if not any(row.text for row in rows):
        raise TableParseError("The results are empty: every row has a roll, and nothing beside it.")
    if blank := next((row for row in rows if not row.text), None):
        raise TableParseError(f"Line {blank.line} has a roll, but no result.")
    titles = [next(filter(None, cells)) for cells in leading_rows if sum(map(bool, cells)) == 1]
    return Draft(titles, [*titles, header[column]], rows)


def _pad_cells(values: list[str], width: int) -> list[str]:
    return values + [""] * (width - len(values))


def _is_first_row(row: Cells, column: int) -> bool:
    if column >= len(row.values) or len(row.values) < 2:
        return False
    is_date = DATE.fullmatch(row.values[column]) and sum(map(bool, row.values)) > 1
    return bool(is_date or ROLL_CELL.fullmatch(row.values[column]))


def _is_named_as_rolls(grid: list[Cells], column: int) -> bool:
    cells = (row.values[column] for row in grid if len(row.values) > max(column, 1))
    header = next((cell for cell in cells if cell), "")
    return bool(ROLL_HEADER.fullmatch(header))


def _get_spans(grid: list[Cells], column: int) -> list[Row]:
    cells = (row for row in grid if column < len(row.values) and column not in row.merged_columns)
    matches = (ROLL_CELL.fullmatch(row.values[column]) for row in cells)
    return [ranges.read_range(match, "", 0) for match in matches if match and not match["listed"]]


def _is_sequence(spans: list[Row]) -> bool:
    pairs = list(pairwise(spans))
    return bool(pairs) and all(
        ranges.is_next_roll(previous.high or 0, following.low) for previous, following in pairs
    )


def _find_other_roll_columns(body: list[Cells], header: list[str], column: int) -> list[int]:
    """Return the roll columns that continue the table.

    Raises TableParseError for an unrelated one.
    """
    table_spans, other_columns = _get_spans(body, column), list[int]()
    for other in (index for index in range(len(header)) if index != column):
        if not (spans := _get_spans(body, other)):
            continue
        is_repeated_header = bool(header[other]) and header[other] == header[column]
        continues_sequence = _is_sequence(table_spans[-1:] + spans) and any(
            row.values[other + 1] for row in body
        )
        if other > column + 1 and (
            is_repeated_header or (continues_sequence and not header[other])
        ):
            table_spans, other_columns = table_spans + spans, [*other_columns, other]
        elif _is_sequence(spans) and any(span.low != span.high for span in spans):
            names = (header[index] or f"column {index + 1}" for index in sorted((column, other)))
            raise TableParseError(
                f"{' and '.join(names)} are both columns of rolls. Delete one, and import the "
                "table once for each."
            )
    return other_columns


def _read_block(
    body: list[Cells], header: list[str], column: int, block: slice, separator: str
) -> list[Row]:
    has_upper_end = bool(UPPER_END_HEADER.fullmatch(header[column + 1])) and all(
        re.fullmatch(r"\d*", row.values[column + 1]) and any(row.values[column + 2 : block.stop])
        for row in body
    )
    columns = [
        index
        for index in range(len(header))[block]
        if index not in (column, column + has_upper_end)
        and any(row.values[index] for row in body)
        and not (index < column and _is_row_numbers(body, index))
    ]
    # More cells than the header has: an unquoted separator was part of the text.
    has_extra_cells = (
        bool(separator.strip()) and sum(map(bool, header[column + 1 : block.stop])) == 1
    )
    is_labelled = len(columns) > 1 and not has_extra_cells
    rows: list[Row] = []
    for row in body:
        is_continuation = bool(rows) and column in row.merged_columns
        texts = [
            f"{header[index].rstrip(':')}: {row.values[index]}"
            if is_labelled and not GENERIC_HEADER.fullmatch(header[index])
            else row.values[index]
            for index in columns
            if row.values[index] and not (is_continuation and index in row.merged_columns)
        ]
        text = strip_markup((f"{separator} " if has_extra_cells else " — ").join(texts))
        if is_continuation:
            rows[-1] = replace(rows[-1], text=f"{rows[-1].text} {text}".strip())
        else:
            upper_end = row.values[column + 1] if has_upper_end else ""
            rows.append(ranges.read_range(_match_roll(row, column, upper_end), text, row.line))
    return rows


def _is_row_numbers(body: list[Cells], column: int) -> bool:
    is_numeric = all(row.values[column].isdecimal() for row in body)
    return is_numeric and _is_sequence(_get_spans(body, column))


def _match_roll(row: Cells, column: int, upper_end: str) -> re.Match[str]:
    roll = row.values[column]
    if DATE.fullmatch(roll):
        raise TableParseError(
            f"Line {row.line}: “{roll}” is a date. A spreadsheet has turned the ranges into "
            "dates. Format that column as Text, or write them as “1 to 2”, and type them again."
        )
    if match := ROLL_CELL.fullmatch(f"{roll}-{upper_end}" if upper_end else roll):
        return match
    raise TableParseError(f"Line {row.line} has no roll: “{' '.join(filter(None, row.values))}”.")
