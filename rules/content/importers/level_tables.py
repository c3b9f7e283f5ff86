"""Parse a Warrior's Battle-level table."""

import re
from dataclasses import dataclass
from typing import Any

from rules.content.importers import files, workbooks
from rules.content.importers.files import Cells, TableParseError
from rules.content.schema.fields import BATTLE_LEVELS
from rules.content.schema.rulesets import Ruleset

# The headings of each column, besides a characteristic's id, title and short title.
HEADINGS = {
    "level": ("battle level", "level", "bl", "lvl"),
    "rank": ("title", "rank"),
    "skills": ("skills", "skill"),
    "fee": ("gold", "cost"),
    "wounds": ("wounds",),
    "movement": ("move",),
    "strength": ("str",),
    "damage_dice": ("damage", "dam", "dd"),
    "initiative": ("init",),
    "attacks": ("att",),
    "willpower": ("will power",),
    "pinning": ("escape pinning", "escape", "pin"),
}
REQUIRED_COLUMNS = ("level", "wounds", "weapon_skill", "strength", "toughness", "attacks")
WOUNDS = re.compile(r"(\d{0,2})d6(?:\+(\d{1,2}))?")
NUMBER = re.compile(r"(\d{1,2})(?:\.0|\+|d6)?")
DASHES = ("-", "–", "—")


@dataclass(frozen=True)
class LevelTable:
    # The data of each `Level`. A characteristic that has no column is left out.
    levels: list[dict[str, Any]]
    # A Battle-level for each skill that it brings. None if the table has no such column.
    skill_levels: list[int] | None


def read_level_table(ruleset: Ruleset, data: bytes | str) -> LevelTable:
    files.check_size(data)
    columns, rows = _find_header(ruleset, data)
    if missing := [name for name in REQUIRED_COLUMNS if name not in columns]:
        raise TableParseError(f"The table has no column for {missing[0].replace('_', ' ')}.")
    stat_ids = [stat.id for stat in ruleset.characteristics if stat.id != "wounds"]
    levels, skill_counts = list[dict[str, Any]](), [0]
    for row in rows:
        cells = dict(zip(columns, row.values + [""] * len(columns), strict=False))
        if not (level := NUMBER.fullmatch(cells["level"])):
            if any(WOUNDS.fullmatch(_compact(value)) for value in row.values):
                raise TableParseError(f"Line {row.line}: “{cells['level']}” is no Battle-level.")
            continue
        if any(row.values[len(columns) :]):
            raise TableParseError(f"Line {row.line} has more cells than the header.")
        if int(level[1]) != len(levels) + 1 or int(level[1]) not in BATTLE_LEVELS:
            raise TableParseError(
                f"Line {row.line}: Battle-levels must run from "
                f"1, in order, to {BATTLE_LEVELS[-1]} at most."
            )
        profile = {
            name: _parse_number(row, name, cells[name]) for name in stat_ids if name in cells
        }
        wounds = _parse_wounds(row, cells["wounds"])
        levels.append({"rank": cells.get("rank", ""), "wounds": wounds, "profile": profile})
        skill_counts.append(_parse_number(row, "skills", cells.get("skills") or "0"))
    if not levels:
        raise TableParseError("There is no row for Battle-level 1 under the header.")
    return LevelTable(levels, _list_skill_levels(skill_counts) if "skills" in columns else None)


def _list_skill_levels(counts: list[int]) -> list[int]:
    """`counts` is indexed by level. It holds running totals, unless it ever falls."""
    is_running_total = counts == sorted(counts)
    return [
        level
        for level in range(1, len(counts))
        for _ in range(counts[level] - counts[level - 1] * is_running_total)
    ]


def _find_header(ruleset: Ruleset, data: bytes | str) -> tuple[list[str], list[Cells]]:
    """Return the name of each column, and the rows under the header."""
    names = {_normalise_heading(text): name for name, texts in HEADINGS.items() for text in texts}
    for stat in ruleset.characteristics:
        names |= dict.fromkeys(map(_normalise_heading, (stat.id, stat.title, stat.short)), stat.id)
    if isinstance(data, bytes) and files.is_workbook(data):
        grids = workbooks.read_sheets(data)
    else:
        text = files.decode_text(data)
        grids = [files.split_cells(text, separator) for separator in files.SEPARATORS]
        grids.append(_split_at_spaces(text, names))
    for grid in grids:
        for index, header in enumerate(grid):
            columns = [names.get(_normalise_heading(value), "") for value in header.values]
            if {"level", "wounds"} <= set(columns):
                for value, name in zip(header.values, columns, strict=True):
                    if value and (not name or columns.count(name) > 1):
                        cause = "is there twice" if name else "is unknown"
                        raise TableParseError(
                            f"Line {header.line}: the column "
                            f"“{value}” {cause}. Rename or delete it."
                        )
                return columns, grid[index + 1 :]
    raise TableParseError("No row is a header: it needs the columns “Battle-level” and “Wounds”.")


def _split_at_spaces(text: str, names: dict[str, str]) -> list[Cells]:
    """Split text that was copied from a page, keeping two-word headings and dice whole."""
    grid = []
    for number, line in enumerate(text.splitlines(), 1):
        values: list[str] = []
        for word in re.sub(r"(?i)(d6) *\+ *", r"\1+", files.normalise_whitespace(line)).split():
            if values and word.isalpha() and _normalise_heading(values[-1] + word) in names:
                values[-1] += f" {word}"
            else:
                values.append(word)
        grid += [Cells(number, values)] * bool(values)
    return grid


def _normalise_heading(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def _compact(text: str) -> str:
    return text.casefold().replace(" ", "")


def _parse_number(row: Cells, name: str, text: str) -> int:
    if text in DASHES:
        return 0
    if _compact(text) in ("a", "auto"):
        return 1
    if match := NUMBER.fullmatch(_compact(text)):
        return int(match[1])
    raise TableParseError(f"Line {row.line}: {name.replace('_', ' ')} is “{text}”, not a number.")


def _parse_wounds(row: Cells, text: str) -> str:
    if match := WOUNDS.fullmatch(_compact(text)):
        return f"{match[1] or 1}D6" + (f"+{match[2]}" if match[2] else "")
    raise TableParseError(f"Line {row.line}: Wounds are “{text}”, not dice such as 1D6+7.")
