"""Decode bytes to text, and split delimited text into cells."""

import csv
import io
import re
from dataclasses import dataclass

lazy import chardet

MAX_FILE_BYTES = 1_000_000
MAX_ROWS = 2000
MAX_COLUMNS = 60
SEPARATORS = "\t;,|"
# With more single-byte encodings to choose from, a short file's is often guessed wrongly.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
# Cyrillic or Greek that has been read as Windows-1252.
MISDECODED_WORD = re.compile("[À-ÿ]{4}")
# Control characters, lone surrogates, and invisible marks that spreadsheets and PDFs leave.
UNSTORABLE = re.compile("[\0-\x08\x0e-\x1b\x7f\xad\u200b\ufeff\ud800-\udfff]")


class TableParseError(ValueError):
    """A table cannot be read. The message is for the user."""


@dataclass(frozen=True)
class Cells:
    """One row that is not empty."""

    line: int
    values: list[str]
    # The columns whose cell is merged with the one above, and repeats its value.
    merged_columns: frozenset[int] = frozenset()


def check_size(data: bytes | str) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise TableParseError(f"The file is larger than {MAX_FILE_BYTES:,} bytes.")


def is_workbook(data: bytes | str) -> bool:
    return isinstance(data, bytes) and data.startswith(b"PK\x03\x04")


def decode_text(data: bytes | str) -> str:
    """Decode a file's bytes. Text that was pasted only has its line ends normalised."""
    text = data if isinstance(data, str) else _decode_bytes(data)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > 4 * MAX_ROWS:
        raise TableParseError(f"There are more than {4 * MAX_ROWS:,} lines.")
    return text


def _decode_bytes(data: bytes) -> str:
    encoding = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=MAX_FILE_BYTES)[
        "encoding"
    ]
    text = data.decode(encoding, "replace") if encoding else "\0"
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise TableParseError(
            "This is no text or xlsx file. Paste the table, or save it as CSV or xlsx."
        )
    if "\ufffd" in text or (encoding == "Windows-1252" and MISDECODED_WORD.search(text)):
        raise TableParseError(
            "Its letters are in an unknown encoding. Save it as UTF-8, or as xlsx."
        )
    return text


def split_cells(text: str, separator: str) -> list[Cells]:
    """Split rows into cells. Quotes are syntax only in a row where they enclose whole cells."""
    lines, rows, index = io.StringIO(text).readlines(), [], 0
    while index < len(lines):
        remaining = (lines[index] for index in range(index, min(index + 200, len(lines))))
        reader = csv.reader(remaining, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            values, line_count = next(reader), reader.line_num
        except csv.Error:
            values, line_count = _split_literally(lines[index], separator), 1
        rows.append(Cells(index + 1, [normalise_whitespace(value) for value in values]))
        index += line_count
    return [row for row in rows if any(row.values)]


def _split_literally(line: str, separator: str) -> list[str]:
    """Split a row at each separator, then strip the quotes that enclose a whole cell."""
    end = rf"(?={re.escape(separator)}|$)"
    cell = rf'(?:^|{re.escape(separator)}) *(?:"([^"]*)" *{end}|([^{re.escape(separator)}]*))'
    return [quoted or plain for quoted, plain in re.findall(cell, line.rstrip("\n"))]


def normalise_whitespace(text: str) -> str:
    return " ".join(UNSTORABLE.sub("", text).split())
