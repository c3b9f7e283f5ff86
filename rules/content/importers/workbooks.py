"""The cells of an xlsx workbook."""

import datetime
import io
import re
import warnings
import zipfile
from collections import defaultdict
from typing import Any

lazy import openpyxl
lazy from openpyxl.utils.cell import range_boundaries
lazy from openpyxl.utils.escape import unescape

from rules.content.importers.files import (
    MAX_COLUMNS,
    MAX_ROWS,
    Cells,
    TableParseError,
    normalise_whitespace,
)
from rules.content.zip_limits import find_zip_problem

MAX_UNPACKED_BYTES = 20_000_000
MAX_SHEETS = 50
MERGED_RANGE = re.compile(rb'<(?:\w+:)?mergeCell [^>]*?ref="([A-Z]+\d+:[A-Z]+\d+)"')
FORMULA_TAG = re.compile(rb"<(?:\w+:)?f[ >/]")


def read_sheets(data: bytes) -> list[list[Cells]]:
    """Return the rows of each non-empty sheet. Raises TableParseError."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _read_sheets(data)
    except TableParseError:
        raise
    except Exception as error:
        # openpyxl has no error class of its own, and raises almost anything for a damaged file.
        message = "This is damaged, or is no xlsx workbook. Save it as xlsx or CSV."
        raise TableParseError(message) from error


def _read_sheets(data: bytes) -> list[list[Cells]]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    if problem := find_zip_problem(archive.infolist(), "A workbook", MAX_UNPACKED_BYTES):
        raise TableParseError(problem)
    workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    if len(workbook.worksheets) > MAX_SHEETS:
        raise TableParseError(f"The workbook has more than {MAX_SHEETS} sheets.")
    sheets = []
    for sheet in workbook.worksheets:
        # Read-only mode, which is several times as fast, has no public API for merged ranges.
        xml = archive.read(sheet._worksheet_path)  # type: ignore[attr-defined]
        rows = _read_rows(sheet)
        if FORMULA_TAG.search(xml):
            formulas = openpyxl.load_workbook(io.BytesIO(data), read_only=True)[sheet.title]
            _require_cached_values(rows, _read_rows(formulas))
        if filled_rows := _fill_merged_cells(rows, MERGED_RANGE.findall(xml)):
            sheets.append(filled_rows)
    return sheets


def _read_rows(sheet: Any) -> list[list[Any]]:
    # Some programs write wrong dimensions, which would hide rows.
    sheet.reset_dimensions()
    rows = [list(row) for row in sheet.iter_rows(max_row=2 * MAX_ROWS, max_col=MAX_COLUMNS + 1)]
    if any(cell.value is not None for row in rows[MAX_ROWS:] for cell in row):
        raise TableParseError(f"There are more than {MAX_ROWS:,} rows.")
    if any(row[-1].value is not None for row in rows):
        raise TableParseError(f"There are more than {MAX_COLUMNS} columns.")
    return rows[:MAX_ROWS]


def _require_cached_values(rows: list[list[Any]], formula_rows: list[list[Any]]) -> None:
    for row, formula_row in zip(rows, formula_rows, strict=True):
        for cell, formula in zip(row, formula_row, strict=True):
            # A formula whose result is empty text has the type "str".
            if formula.data_type == "f" and cell.value is None and cell.data_type != "str":
                raise TableParseError(
                    f"Cell {formula.coordinate} has a formula whose result was never saved. "
                    "Open the file in a spreadsheet program, and save it again."
                )


def _fill_merged_cells(rows: list[list[Any]], ranges: list[bytes]) -> list[Cells]:
    """Copy each merged cell's value to all its rows, in its first column only."""
    values = [[_format_cell(cell) for cell in row] for row in rows]
    merged_columns = defaultdict(set)
    for reference in ranges[: 10 * MAX_ROWS]:
        left, top, _, bottom = (int(bound or 0) for bound in range_boundaries(reference.decode()))
        for index in range(top, min(bottom, len(values))) if left <= MAX_COLUMNS else ():
            values[index][left - 1] = values[top - 1][left - 1]
            merged_columns[index].add(left - 1)
    width = max(
        (index + 1 for row in values for index, value in enumerate(row) if value), default=0
    )
    return [
        Cells(index + 1, row[:width], frozenset(merged_columns[index]))
        for index, row in enumerate(values)
        if any(value for column, value in enumerate(row) if column not in merged_columns[index])
    ]


def _format_cell(cell: Any) -> str:
    if (value := cell.value) is None:
        return ""
    if cell.data_type == "e":
        raise TableParseError(f"Cell {cell.coordinate} holds the error {value}.")
    if isinstance(value, datetime.date):
        return f"{value:%d-%b}"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return normalise_whitespace(unescape(str(value)))
