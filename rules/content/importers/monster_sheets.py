"""Export monsters to a spreadsheet, and parse a spreadsheet's rows into field values."""

import io
import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from pydantic import TypeAdapter, ValidationError
lazy import openpyxl
lazy from openpyxl.utils import get_column_letter

from rules.content.importers import files, workbooks
from rules.content.importers.files import Cells, TableParseError, normalise_whitespace
from rules.content.importers.special_rules import RuleNames
from rules.content.library import Library
from rules.content.schema.entries import Monster
from rules.content.schema.fields import slugify_title
from rules.content.schema.rulesets import Ruleset

# A spreadsheet's sum, the end of a block of Markdown, or the rule under a Markdown header.
NON_MONSTER_ROW = re.compile(r"totals?:?|```|:?-{2,}:?", re.IGNORECASE)
NUMBER = re.compile(r"(\d{1,3}(?:[,. ']\d{3})+|\d{1,9})(?:[.,]0{1,2}|\+)?")
DAMAGE_DICE = re.compile(r"(\d{0,2})\s*d6", re.IGNORECASE)
DASHES = "-–—"
# The hidden column that holds each row's cells as they were exported.
BASE_COLUMN = "as exported"
BASE_ADAPTER = TypeAdapter(dict[str, str])
TEXT_COLUMNS = ("id", "title", "plural", "has", "tags", BASE_COLUMN)
COLUMN_ALIASES = {
    "title": ("name", "monster", "race and type"),
    "has": ("special rules", "special", "rules"),
    "wounds": ("wounds",),
    "damage_dice": ("damage",),
    "armour": ("armor", "arm"),
    "movement": ("movement",),
}


class SheetError(TableParseError):
    """A sheet has errors. The message lists each with its line."""

    def __init__(self, errors: list[str]) -> None:
        super().__init__(" ".join(errors))
        self.errors = errors


@dataclass
class MonsterRow:
    line: int
    id: str
    title: str
    # Keyed by column, omitting cells unchanged since the export. None is an empty cell.
    values: dict[str, Any] = field(default_factory=dict)
    # The special rules that its number cells imply.
    implied_rules: list[str] = field(default_factory=list)
    # The cells as they were exported, if the sheet has `BASE_COLUMN`.
    base: dict[str, str] | None = None


def get_number_columns(library: Library) -> dict[str, tuple[str, ...]]:
    """Map each numeric column to its alternative headings."""
    characteristics = (
        characteristic
        for ruleset in library.list_entries(Ruleset)
        for characteristic in ruleset.characteristics
        if characteristic.listed
    )
    return {
        characteristic.id: (characteristic.title, characteristic.short)
        for characteristic in characteristics
    } | {"armour": (), "gold": ()}


def get_cells(monster: Monster, number_columns: list[str], names: RuleNames) -> dict[str, Any]:
    numeric_values = {**monster.profile, "gold": monster.gold}
    return {
        "title": monster.title,
        "plural": monster.plural,
        **{name: numeric_values.get(name) for name in number_columns},
        "has": ", ".join(map(names.format_holding, monster.has)),
        "tags": ", ".join(monster.tags),
    }


def format_cell(value: Any) -> str:
    return "" if value is None else normalise_whitespace(str(value))


def build_workbook(library: Library) -> bytes:
    workbook, number_columns = openpyxl.Workbook(), list(get_number_columns(library))
    sheet, names = workbook.worksheets[0], RuleNames(library)
    sheet.append(["id", "title", "plural", *number_columns, "has", "tags", BASE_COLUMN])
    for monster in library.list_entries(Monster):
        cells = get_cells(monster, number_columns, names)
        base = json.dumps({name: format_cell(value) for name, value in cells.items()})
        sheet.append([monster.id, *cells.values(), base])
    for cell in (cell for row in sheet.iter_rows() for cell in row if isinstance(cell.value, str)):
        # Text that starts with "=" would otherwise be a formula.
        cell.data_type = "s"
    *_, has_letter, _, base_letter = letters = [
        get_column_letter(index + 1) for index in range(sheet.max_column)
    ]
    for letter in (*letters[:3], has_letter):
        sheet.column_dimensions[letter].width = 28
    sheet.column_dimensions[base_letter].hidden = True
    sheet.freeze_panes = "C2"
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def read_monsters(library: Library, data: bytes) -> tuple[list[MonsterRow], list[str]]:
    """Return the rows, and an error message for each cell that cannot be read."""
    files.check_size(data)
    number_columns = get_number_columns(library)
    columns, rows = _find_header(data, number_columns)
    monsters: list[MonsterRow] = []
    errors: list[str] = []
    for row in rows:
        if NON_MONSTER_ROW.fullmatch(next(filter(None, row.values))):
            continue
        cells = dict(zip(columns, row.values + [""] * len(columns), strict=False))
        if any(value for name, value in zip_longest(columns, row.values) if not name):
            errors.append(
                f"Line {row.line} has more cells than the header. Put quotes round any list."
            )
        elif not cells["title"]:
            errors.append(f"Line {row.line} has no title.")
        elif _normalise_heading(cells["title"]) not in ("title", *COLUMN_ALIASES["title"]):
            monsters.append(_read_row(row.line, cells, list(number_columns), errors))
    return monsters, errors


def _find_header(
    data: bytes, number_columns: dict[str, tuple[str, ...]]
) -> tuple[list[str], list[Cells]]:
    """Return the name of each column, and the rows under the header."""
    headings = {
        _normalise_heading(heading): name
        for name in (*TEXT_COLUMNS, *number_columns)
        for heading in (name, *number_columns.get(name, ()), *COLUMN_ALIASES.get(name, ()))
    }
    if files.is_workbook(data):
        grids = workbooks.read_sheets(data)
    else:
        text = files.decode_text(data)
        grids = [files.split_cells(text, separator) for separator in files.SEPARATORS]
    tables = []
    for grid in grids:
        for index, header in enumerate(grid):
            columns = [headings.get(_normalise_heading(value), "") for value in header.values]
            if {"title", "wounds"} <= set(columns):
                _check_header(header, columns)
                tables.append((columns, grid[index + 1 :]))
                break
    if not tables:
        raise TableParseError(
            "No row is a header: it needs at least the columns “title” and “wounds”."
        )
    if len(tables) > 1:
        raise TableParseError(
            "The workbook has monsters on more than one sheet. Import one at a time."
        )
    if len(tables[0][1]) > files.MAX_ROWS:
        raise TableParseError(f"There are more than {files.MAX_ROWS:,} rows.")
    return tables[0]


def _check_header(header: Cells, columns: list[str]) -> None:
    unknown_headings = [
        text for text, name in zip(header.values, columns, strict=True) if text and not name
    ]
    errors = [f"there is no column “{text}”. Rename or delete it." for text in unknown_headings]
    errors += [
        f"two columns give “{name}”."
        for name in dict.fromkeys(columns)
        if name and columns.count(name) > 1
    ]
    if errors:
        raise SheetError([f"Line {header.line}: {error}" for error in errors])


def _normalise_heading(raw: str) -> str:
    return re.sub(r"[\W_]", "", raw.casefold())


def _read_row(
    line: int, cells: dict[str, str], number_columns: list[str], errors: list[str]
) -> MonsterRow:
    row = MonsterRow(line, cells.pop("id", "").lower(), cells["title"])
    base = cells.pop(BASE_COLUMN, "")
    # A row that was copied to make a new monster still has its original's base.
    if ":" in row.id:
        with suppress(ValidationError):
            row.base = BASE_ADAPTER.validate_json(base)
    for name, text in cells.items():
        if not name or (row.base and row.base.get(name) == text):
            continue
        if name == "tags":
            tags = [tag.strip() for tag in re.split("[,;]", text) if tag.strip(f"{DASHES} ")]
            row.values[name] = [slugify_title(tag) for tag in tags]
            errors += [
                f"Line {line}: the tag “{tag}” needs Latin letters."
                for tag in tags
                if not slugify_title(tag)
            ]
        elif name not in number_columns:
            row.values[name] = text
        elif (parsed_cell := _parse_number_cell(name, text)) is None:
            errors.append(f"Line {line}: “{text}” is no number for {name.replace('_', ' ')}.")
        else:
            row.values[name], rule = parsed_cell
            row.implied_rules += [rule] if rule else []
    return row


def _parse_number_cell(name: str, text: str) -> tuple[int | None, str] | None:
    """Return the number, and any special rule that the cell stands for. None if it is neither."""
    if not text.strip(DASHES):
        return None, ""
    if match := NUMBER.fullmatch(text):
        return int(re.sub(r"\D", "", match[1])), ""
    if name == "ballistic_skill" and text.casefold() in ("a", "auto"):
        return 1, "automatic-hit"
    if name == "damage_dice" and (match := DAMAGE_DICE.match(text)):
        return int(match[1] or 1), "" if match[0] == text else f"Damage: {text}"
    if text.casefold() in ("s", "special") and name not in ("wounds", "gold"):
        return None, f"{name.removesuffix('_dice').replace('_', ' ').title()}: special"
    return None
