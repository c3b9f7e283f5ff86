"""A table's rows from lines of text, which may wrap, nest, or have no rolls at all."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from rules.content.importers import ranges
from rules.content.importers.files import TableParseError, normalise_whitespace
from rules.content.importers.grids import Draft
from rules.content.importers.markup import MORE_THAN_ONE_TABLE, strip_markup
from rules.content.importers.ranges import COLUMN_NAMES, DICE, RANGE, ROLL_CELL, Row

NUMBERED_LINE = re.compile(
    rf"(?:[-*•]\s+)?\(?{RANGE}(?:[.:)]\s*(?!\d)|[.:)]?\s+)(?:[-–—:]\s+)?(?P<text>\S.*)",
    re.IGNORECASE,
)
# “1 -1 Move” and “4 - 2 Orcs” only look like ranges.
ROLL_THEN_NUMBER = re.compile(r"(?P<roll>\d{1,4}) (?:[-–—] )?(?P<text>[-−]?(?P<number>\d{1,4}) .+)")
BULLET = re.compile(r"^[-*•]\s+")
SENTENCE_END = re.compile(r"[.!?][\"'”’)]*$")
# A line that ends like this cannot be the end of a result.
UNFINISHED_END = re.compile(
    r"(?:[,;(&+-]|\b(?:a|an|the|and|or|of|for|to|by|with|on|in|at|plus|least|takes?|loses?|gains?"
    r"|finds?|suffers?|worth))$",
    re.IGNORECASE,
)
NESTED_ROLL = re.compile(rf":$|\broll\b|{DICE.pattern}", re.IGNORECASE)
MAX_PARSES = 50


@dataclass(frozen=True)
class Line:
    number: int
    indent: int
    text: str
    # The parsed row, if this line starts one.
    row: Row | None


def read_lines(raw_lines: list[str]) -> Draft:
    """Parse `raw_lines`. Raises TableParseError if they are unparsable or ambiguous."""
    lines = [
        _parse_line(index, raw)
        for index, raw in enumerate(raw_lines, start=1)
        if normalise_whitespace(raw)
    ]
    lines = _join_lone_rolls(lines)
    starts = [index for index, line in enumerate(lines) if line.row]
    if len(starts) < 2 or _is_list_of_counts(lines, starts):
        return _read_list(lines)
    if any(_starts_another_table(lines, index, lines[starts[0]]) for index in starts[2:]):
        raise TableParseError(MORE_THAN_ONE_TABLE)
    draft = _build_draft(lines, starts)
    if side_by_side := _split_halves(draft, raw_lines):
        return side_by_side
    if _find_error(draft):
        drafts = (_build_draft(lines, parse) for parse in _find_candidate_parses(lines, starts))
        valid = [candidate for candidate in drafts if not _find_error(candidate)]
        if len(valid) > 1:
            first, second = ({row.line for row in candidate.rows} for candidate in valid[:2])
            raise TableParseError(
                f"Line {min(first ^ second)} may start a row, or go on from the line above. "
                "Put each result on one line."
            )
        return valid[0] if valid else draft
    return draft


def _join_lone_rolls(lines: list[Line]) -> list[Line]:
    """Join each line that holds only a roll to the next, as text copied from a PDF needs."""
    rolls = {i: match for i, line in enumerate(lines) if (match := ROLL_CELL.fullmatch(line.text))}
    spans = [ranges.read_range(match, "", 0) for match in rolls.values() if not match["listed"]]
    is_sequence = all(
        ranges.is_next_roll(previous.high or 0, following.low)
        for previous, following in pairwise(spans)
    )
    result_indexes = [index + 1 for index in rolls]
    if (
        len(spans) < 2
        or not is_sequence
        or rolls.keys() & result_indexes
        or result_indexes[-1] == len(lines)
    ):
        return lines
    if any(line.row for index, line in enumerate(lines) if index not in result_indexes):
        return lines
    for index, match in rolls.items():
        row = ranges.read_range(match, lines[index + 1].text, lines[index].number)
        lines[index] = replace(lines[index], text=f"{match[0]} {row.text}", row=row)
    return [line for index, line in enumerate(lines) if index not in result_indexes]


def _parse_line(number: int, raw: str) -> Line:
    text, indent = (
        normalise_whitespace(raw),
        len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip()),
    )
    match = None if ROLL_CELL.fullmatch(text) else NUMBERED_LINE.fullmatch(text)
    if match and re.fullmatch(r"\d{1,3}(?:,\d{3})+", match["listed"] or ""):
        match = None
    row = ranges.read_range(match, match["text"], number) if match else None
    if row and (split := ROLL_THEN_NUMBER.fullmatch(text)):
        roll, result = int(split["roll"]), split["text"]
        if result.startswith("−") or 0 < int(split["number"]) <= roll:
            row = Row(roll, roll, result, number)
    return Line(number, indent, text, row)


def _starts_another_table(lines: list[Line], index: int, first: Line) -> bool:
    """Whether the rolls begin again at `index`, under a heading that is no part of a result."""
    before, heading, line = lines[index - 2 : index + 1]
    assert line.row
    assert first.row
    if heading.row or line.indent > first.indent or line.row.low not in (first.row.low, 1, 2):
        return False
    is_instruction = bool(re.search(r"(?i):$|\broll\b", f"{before.text} {heading.text}"))
    has_dice = bool(re.search(rf"{DICE.pattern}\)?$", heading.text, re.IGNORECASE))
    follows_blank_line = heading.number > before.number + 1
    is_wrapped = bool(UNFINISHED_END.search(before.text))
    return not is_wrapped and (follows_blank_line + has_dice + (not is_instruction) >= 2)


def _find_error(draft: Draft) -> TableParseError | None:
    try:
        ranges.resolve_dice(draft.rows, draft.headings)
    except TableParseError as error:
        return error
    return None


def _build_draft(lines: list[Line], starts: list[int]) -> Draft:
    """Build a draft whose rows begin at `starts`.

    Earlier lines are headings, and others continue a row.
    """
    headings, rows = [line.text for line in lines[: starts[0]]], []
    for start, end in pairwise([*starts, len(lines)]):
        row, rest = lines[start].row, lines[start + 1 : end]
        assert row
        if lone_roll := next((line for line in rest if ROLL_CELL.fullmatch(line.text)), None):
            raise TableParseError(
                f"Line {lone_roll.number} holds only “{lone_roll.text}”. "
                "Delete it if it is a page number."
            )
        # A heading is repeated at the top of each page of a PDF.
        texts = [row.text, *(line.text for line in rest if line.text not in headings)]
        rows.append(replace(row, text=strip_markup(" ".join(texts))))
    return Draft(headings, headings, rows)


@dataclass(frozen=True)
class CandidateParse:
    """One interpretation of the numbered lines so far."""

    starts: tuple[int, ...]
    high: int | None
    # The highest roll so far of a table that is nested in the last row.
    nested_high: int | None = None


def _find_candidate_parses(lines: list[Line], starts: list[int]) -> list[list[int]]:
    """Return each consecutive roll sequence in `starts` whose other lines can be result text."""
    texts = [row.text for line in lines if (row := line.row)]
    is_capitalised = sum(not text[0].islower() for text in texts) > len(texts) / 2
    is_punctuated = sum(bool(SENTENCE_END.search(line.text)) for line in lines) >= len(texts) / 3
    first, second = lines[starts[0]], lines[starts[1]]
    assert first.row
    parses = [CandidateParse((starts[0],), first.row.high)]
    if second.number > first.number + 1 and first.row.low == first.row.high:
        # A title can start with a number.
        parses.append(CandidateParse((), None))
    for index in starts[1:]:
        line, previous, next_parses = lines[index], lines[index - 1].text, []
        assert line.row
        is_wrapped = not SENTENCE_END.search(previous) and (
            is_punctuated
            or UNFINISHED_END.search(previous)
            or (is_capitalised and line.row.text[0].islower())
        )
        for parse in parses:
            if not parse.starts or (
                parse.high is not None and ranges.is_next_roll(parse.high, line.row.low)
            ):
                next_parses.append(CandidateParse((*parse.starts, index), line.row.high))
            if parse.starts and _is_nested(lines, index, parse):
                next_parses.append(replace(parse, nested_high=line.row.high))
            elif parse.starts and is_wrapped and line.row.low == line.row.high:
                next_parses.append(parse)
        parses = next_parses[:MAX_PARSES]
    return [list(parse.starts) for parse in parses]


def _is_nested(lines: list[Line], index: int, parse: CandidateParse) -> bool:
    line, outer = lines[index], lines[parse.starts[-1]]
    assert line.row
    if line.indent >= outer.indent + 2:
        return True
    if parse.nested_high is not None:
        return ranges.is_next_roll(parse.nested_high, line.row.low)
    return line.row.low in (None, 1, 2) and bool(NESTED_ROLL.search(lines[index - 1].text))


def _split_halves(draft: Draft, raw_lines: list[str]) -> Draft | None:
    """Reorder the rows of a table that is printed in columns, such as “1 Dust 4 Rope”."""
    rows, column = [], draft.rows
    while column:
        split = _split_off_column(column)
        rows += split[0]
        column = split[1]
    if len(rows) == len(draft.rows) or _find_error(halves := replace(draft, rows=rows)):
        return None
    if _find_error(draft) or re.search(r"\S(?: {2,}|\t)\d", raw_lines[rows[0].line - 1]):
        return halves
    if ranges.find_dice(draft.headings)[0]:
        return None
    raise TableParseError(
        f"Line {rows[0].line} may hold two rows side by side. Write the dice, such as D6, on a "
        "line above the rows."
    )


def _split_off_column(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """Split the next column's row from each row's text. Only the last row may lack one."""
    left, right, high = [], list[Row](), rows[-1].high
    for row in rows:
        matches = (
            NUMBERED_LINE.fullmatch(row.text, gap.end())
            for gap in re.finditer(r" (?=\d)", row.text)
        )
        for match in (match for match in matches if match and not match["listed"]):
            other = ranges.read_range(match, match["text"], row.line)
            if high is not None and ranges.is_next_roll(high, other.low):
                left.append(replace(row, text=row.text[: match.start()].rstrip()))
                right.append(other)
                high = other.high
                break
        else:
            is_last_of_odd_count = row is rows[-1] and len(right) > 1
            return ([*left, row], right) if is_last_of_odd_count else (rows, [])
    return left, right


def _is_list_of_counts(lines: list[Line], starts: list[int]) -> bool:
    """Whether the numbers that start some lines are part of the results, as in “3 Rats”."""
    rows = [row for line in lines if (row := line.row)]
    if any(row.low != row.high for row in rows):
        return False
    consecutive_count = sum(
        ranges.is_next_roll(previous.high or 0, following.low)
        for previous, following in pairwise(rows)
    )
    if consecutive_count or sorted(row.low or 0 for row in rows) == list(range(1, len(rows) + 1)):
        return False
    is_bulleted = all(BULLET.match(lines[index].text) for index in starts)
    return is_bulleted or len(starts) <= len(lines) / 2


def _read_list(lines: list[Line]) -> Draft:
    """Read results that have no rolls as equally likely."""
    _reject_unsupported_formats(lines)
    headings = []
    while len(lines) > 2 and _is_heading(lines):
        headings.append(lines[0].text)
        lines = lines[1:]
    if len(lines) < 2:
        raise TableParseError("There is no table here: it needs at least two rows.")
    dice = next(iter(ranges.find_dice(headings)[1]), None)
    dice = ranges.find_dice(headings)[0] or dice
    if dice is None and len(lines) not in (*ranges.USUAL_DICE, 36):
        raise TableParseError(
            f"There are {len(lines)} lines and no rolls, which fits no usual die. Delete any "
            f"title, or write D{len(lines)} on a line above them."
        )
    dice = dice or ("D66" if len(lines) == 36 else f"D{len(lines)}")
    rolls = ranges.list_results(dice)
    if len(rolls) != len(lines):
        raise TableParseError(f"{dice} has {len(rolls)} results, but there are {len(lines)} lines.")
    rows = [
        Row(roll, roll, strip_markup(BULLET.sub("", line.text)), line.number)
        for roll, line in zip(rolls, lines, strict=True)
    ]
    return Draft(headings, [dice], rows)


# Patterns that rule out a plain list, each with its error message.
UNSUPPORTED_FORMATS = (
    (re.compile(r"\d+ ?[-–] ?\d+\W*$"), "ends with a range. Put each roll before its result"),
    (re.compile(r"^\d+(?:[-–]\d+)?[^\d\sdDx×]"), "starts with a roll that has no space after it"),
    (re.compile(r"\S[|;,]\S| \| "), "has several cells, but no column holds the rolls"),
    (re.compile(r"^[\[\]{}<]|[\[{]$"), "is code or markup of a kind that cannot be read"),
)


def _reject_unsupported_formats(lines: list[Line]) -> None:
    for line in lines:
        if line.row and line.row.low != line.row.high and lines[1:] in ([], [line]):
            raise TableParseError("There is no table here: it needs at least two rows.")
        if ROLL_CELL.fullmatch(line.text):
            raise TableParseError(f"Line {line.number} has a roll, but no result.")
        if line.row and line.row.low != line.row.high:
            raise TableParseError(
                f"Only line {line.number} has a roll. Give every row one, or none."
            )
    for pattern, cause in UNSUPPORTED_FORMATS:
        matches = [line for line in lines if pattern.search(line.text)]
        if len(matches) >= max(2, len(lines) / 2):
            raise TableParseError(f"Line {matches[0].number} {cause}.")


def _is_heading(lines: list[Line]) -> bool:
    first, second, third = lines[:3]
    return bool(
        first.text.startswith("#")
        or first.text.endswith(":")
        or second.number - first.number > third.number - second.number
        or (first.text.isupper() and not second.text.isupper())
        or (BULLET.match(second.text) and not BULLET.match(first.text))
        or re.search(rf"\({DICE.pattern}\)", first.text, re.IGNORECASE)
        or COLUMN_NAMES.fullmatch(first.text)
    )
