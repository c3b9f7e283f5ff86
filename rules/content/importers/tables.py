"""A roll table from pasted text, CSV, TSV, xlsx, Markdown, HTML or a Foundry VTT export."""

import json
import re
from dataclasses import dataclass
from typing import Any

from rules.content.importers import files, grids, markup, ranges, workbooks
from rules.content.importers.files import Cells, TableParseError, normalise_whitespace
from rules.content.importers.grids import Draft
from rules.content.importers.lines import NUMBERED_LINE, read_lines
from rules.content.importers.ranges import COLUMN_NAMES, DICE, Row
from rules.content.library import Library
from rules.content.schema.entries import Monster
from rules.content.schema.fields import normalise_name

FRONT_MATTER = re.compile(r"\A\s*---\n.*?\n---\n", re.DOTALL)
SPAN = r"\d{1,3}(?: ?[-–] ?\d{1,3})?"
# “1-2;4-6”, at the start of a line, followed by a different separator and a result.
PAIRED_RANGES = re.compile(rf"(?m)^[| ]*({SPAN}) ?([;/]) ?({SPAN}) *(?:\||\t| [^\W\d])")
COUNT_TERM = r"(?:\d*d\d+|\d+)"
COUNTED_MONSTER = re.compile(
    rf"(?:({COUNT_TERM}(?:\s*[-+x×*]\s*{COUNT_TERM})*)\s*[x×]?\s+)?(.+)", re.IGNORECASE
)
MONSTER_SEPARATOR = re.compile(
    r"\s*[,&;]\s*(?:and\s+)?|\s+(?:and|with|plus)\s+|(?<=[^\W\d]{2})\s*\+\s*", re.IGNORECASE
)
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@dataclass(frozen=True)
class ImportedTable:
    title: str
    dice: str
    rows: list[Row]


def read_table(source: bytes | str) -> ImportedTable:
    """Read a table from `source`, a file's bytes or pasted text. Raises TableParseError."""
    files.check_size(source)
    if isinstance(source, bytes) and files.is_workbook(source):
        return _build_table(_read_workbook(source))
    text = re.sub(r"(?m)^```\w*$", "", files.decode_text(source))
    if re.match(r"\s*(?:\{|\[\s*\{)", text):
        return _read_foundry(text)
    text = FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    _reject_paired_dice(text)
    if grid := markup.read_html_table(text) or markup.read_markdown_table(text):
        return _build_table(_read_cells(grid, has_header=True))
    return _build_table(_read_text(text))


def build_table_entry(library: Library, table: ImportedTable) -> dict[str, Any]:
    """Return the `dice` and `rows` of a pack's table.

    A row that only lists known monsters spawns them.
    """
    monster_ids_by_name = {
        normalise_name(monster.get_name(count)): monster.id
        for monster in reversed(library.list_entries(Monster))
        for count in (1, 2)
    }
    rows: list[dict[str, Any]] = []
    for row in table.rows:
        low, high, spawn_groups = (
            row.low or 0,
            row.high or 0,
            _parse_monsters(monster_ids_by_name, row.text),
        )
        # A pack's range cannot end below zero.
        rolls = [f"{low}-{high}"] if low != high and high >= 0 else range(low, high + 1)
        rows += [
            {"roll": roll, "title": row.text} | ({"monsters": spawn_groups} if spawn_groups else {})
            for roll in rolls
        ]
    return {"dice": table.dice, "rows": rows}


def _parse_monsters(monster_ids_by_name: dict[str, str], text: str) -> list[dict[str, str]]:
    spawn_groups = []
    for part in MONSTER_SEPARATOR.split(text.rstrip(".")):
        first_word, _, rest = part.partition(" ")
        if first_word.casefold() in NUMBER_WORDS:
            part = f"{NUMBER_WORDS.index(first_word.casefold()) + 1} {rest}"
        match = COUNTED_MONSTER.fullmatch(part)
        if not match or normalise_name(match[2]) not in monster_ids_by_name:
            return []
        spawn_groups.append(
            {
                "monster": monster_ids_by_name[normalise_name(match[2])],
                "count": (match[1] or "1").upper(),
            }
        )
    return spawn_groups


def _reject_paired_dice(text: str) -> None:
    pairs = list(PAIRED_RANGES.finditer(text))
    # “4/5” can be one range, and “1;2 Orcs” two cells.
    range_pairs = [match for match in pairs if not match[3].isdecimal()]
    first_rolls = [match[1] for match in pairs]
    if range_pairs and len(set(first_rolls)) < len(first_rolls):
        line = text.count("\n", 0, pairs[0].start()) + 1
        raise TableParseError(
            f"Line {line} has two ranges, one for each die. Write them as one roll, as a D66 is "
            "written 11-16, or make a table for each die."
        )


def _read_workbook(data: bytes) -> Draft:
    sheets = workbooks.read_sheets(data)
    tables = [sheet for sheet in sheets if grids.find_roll_column(sheet) is not None]
    if len(tables) > 1:
        raise TableParseError(
            "The workbook has a table on more than one sheet. Import one at a time."
        )
    return _read_cells(next(iter(tables or sheets), []))


def _read_cells(grid: list[Cells], *, has_header: bool = False) -> Draft:
    has_results = any(sum(map(bool, row.values)) > 1 for row in grid)
    if grids.find_roll_column(grid) is not None:
        return grids.read_grid(grid)
    if has_results:
        raise TableParseError("No column holds the rolls. Add one, with rolls such as 1 or 2-3.")
    lines = [""] * max((row.line for row in grid), default=0)
    for row in grid:
        lines[row.line - 1] = "".join(row.values)
    if has_header and grid and not NUMBERED_LINE.fullmatch(lines[grid[0].line - 1]):
        lines[grid[0].line - 1] = f"{lines[grid[0].line - 1].rstrip(':')}:"
    return read_lines(lines)


def _read_text(text: str) -> Draft:
    """Read delimited columns if a separator yields a roll column, and otherwise plain lines."""
    text = re.sub(r"(?i)\Asep=.\n", "\n", text)
    splits = [
        (files.split_cells(text, separator), separator)
        for separator in files.SEPARATORS
        if separator in text
    ]
    counts = [max(grids.count_roll_cells(grid).values(), default=0) for grid, _ in splits]
    lines = text.split("\n")
    numbered_count = sum(
        bool(NUMBERED_LINE.fullmatch(normalise_whitespace(line))) for line in lines
    )
    if max(counts, default=0) >= max(numbered_count, 2):
        return grids.read_grid(*splits[counts.index(max(counts))])
    if sum("\t" in line.strip() for line in lines) > max(numbered_count, 1):
        raise TableParseError("No column holds the rolls. Add one, with rolls such as 1 or 2-3.")
    return read_lines(lines)


def _read_foundry(text: str) -> ImportedTable:
    """Read a Foundry table by its ranges, ignoring its weights."""
    try:
        table = json.loads(text)
        results = enumerate(table["results"], start=1)
        rows = [
            Row(int(result["range"][0]), int(result["range"][1]), _get_foundry_text(result), number)
            for number, result in results
        ]
        formula = re.sub(r"\s", "", table.get("formula") or "").lower()
        title = str(table.get("name", ""))
    except json.JSONDecodeError as error:
        raise TableParseError(f"Line {error.lineno} is not valid JSON: {error.msg}.") from None
    except (
        ValueError,
        KeyError,
        TypeError,
        IndexError,
        AttributeError,
        RecursionError,
        OverflowError,
    ):
        raise TableParseError(
            "This is no Foundry VTT table: it needs `results`, each with a `range`."
        ) from None
    if not 0 < len(rows) <= files.MAX_ROWS:
        raise TableParseError(f"A Foundry VTT table has from 1 to {files.MAX_ROWS:,} results.")
    if blank := next((row for row in rows if not row.text), None):
        raise TableParseError(f"The result for {blank.low}-{blank.high} has no text.")
    is_d66 = re.fullmatch(r"(\(?1?d6\*10\)?|\(?10\*1?d6\)?)\+1?d6", formula)
    dice = "D66" if is_d66 else re.sub(r"^1D", "D", formula.upper())
    try:
        dice_and_rows = ranges.fit_rows(rows, dice) if dice else ranges.resolve_dice(rows, [])
    except TableParseError as error:
        raise TableParseError(re.sub(r"^Line ", "Result ", str(error))) from None
    return ImportedTable(normalise_whitespace(title), *dice_and_rows)


def _get_foundry_text(result: dict[str, Any]) -> str:
    parts = (result.get(name) or "" for name in ("text", "name", "description"))
    return ": ".join(dict.fromkeys(filter(None, map(markup.strip_markup, parts))))


def _build_table(draft: Draft) -> ImportedTable:
    if not 2 <= (row_count := len(draft.rows)) <= files.MAX_ROWS:
        raise TableParseError(
            f"A table has between 2 and {files.MAX_ROWS:,} rows, not {row_count:,}."
        )
    title = next((title for title in draft.titles if not COLUMN_NAMES.fullmatch(title)), "")
    title = normalise_whitespace(
        re.sub(rf"\(\s*{DICE.pattern}\s*\)|^#+|:$", "", title, flags=re.IGNORECASE)
    )
    dice, rows = ranges.resolve_dice(draft.rows, draft.headings)
    return ImportedTable(title.capitalize() if title.isupper() else title, dice, rows)
