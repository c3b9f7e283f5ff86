"""Parse roll ranges, and infer the dice that they cover."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, replace
from itertools import accumulate, groupby, pairwise

from rules.content.importers.files import TableParseError
from rules.dice import DiceError, compute_odds, parse_expression

NUMBER = r"(?:(?<!\w)[-−])?\d{1,4}(?:\.0+(?!\d))?"
DASH = r"\s*(?:[-‐‑‒–—―−~]+?|\.\.+|to\b|bis\b)\s*"
RANGE = (
    rf"(?:(?P<low>{NUMBER}){DASH}(?P<high>{NUMBER})(?![\dd])"
    r"|(?P<listed>\d{1,4}(?:(?:\s*[,/&]\s*|,?\s+(?:or|and)\s+)\d{1,4})+)"
    rf"|(?P<up>{NUMBER})\s*(?:\+|or (?:more|higher|above|over))"
    rf"|(?P<down>{NUMBER})\s+or (?:less|lower|below|under)"
    rf"|(?P<only>{NUMBER}))"
)
ROLL_CELL = re.compile(rf"'?{RANGE}[.:]?", re.IGNORECASE)
MONTH = "jan|feb|mar|mär|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"
DATE = re.compile(
    rf"\d\d?[-. ]+(?:{MONTH})\w*(?:[-. ]+\d+)?|(?:{MONTH})\w*[-. ]+\d+"
    r"|\d\d?([-/.])\d\d?\1(?:19|20)\d\d|(?:19|20)\d\d-\d\d-\d\d(?:[ T].*)?",
    re.IGNORECASE,
)
DIE = r"\d{0,2}[dw](?:\d{1,4}|%)"
# “2D6”, “D6 + 2” or “D6+D8”.
DICE = re.compile(
    rf"(?<![a-z\d]){DIE}(?:\s*[-+−–]\s*(?:{DIE}|\d{{1,3}}))*(?![a-z\d])", re.IGNORECASE
)
COLUMN_NAMES = re.compile(
    rf"(?:roll|dice|die|result|score|effect|event|outcome|{DICE.pattern}|\W)++", re.IGNORECASE
)
USUAL_DICE = (2, 3, 4, 6, 8, 10, 12, 20, 100)


@dataclass(frozen=True)
class Row:
    """A table row. An open bound, as in “10+”, is None until the dice are known."""

    low: int | None
    high: int | None
    text: str
    line: int


def read_range(match: re.Match[str], text: str, line: int) -> Row:
    """Parse a range. A final zero is the die's highest face, as in “98-00” or “9-0”."""

    def parse_number(raw: str | None) -> int | None:
        return None if raw is None else int(float(raw.replace("−", "-")))

    if match["listed"]:
        numbers = [int(number) for number in re.findall(r"\d+", match["listed"])]
        if any(after != before + 1 for before, after in pairwise(numbers)):
            raise TableParseError(f"Line {line}: “{match['listed']}” is not one unbroken range.")
        return Row(numbers[0], numbers[-1], text, line)
    low = parse_number(match["low"] or match["up"] or match["only"])
    high = parse_number(match["high"] or match["down"] or match["only"])
    if high == 0 and low and low > 0:
        high = 10 ** len(str(low))
    return Row(low, high, text, line)


def find_dice(headings: list[str]) -> tuple[str | None, list[str]]:
    """Return the dice that `headings` declare, if any do, and all that they mention, nearest first.

    Dice are declared by standing alone, in brackets, among column names, or after “roll”.
    """
    declared, mentioned = None, []
    for heading in reversed(headings):
        for match in DICE.finditer(heading):
            dice = re.sub(r"\s", "", match[0].upper().replace("W", "D").replace("%", "100"))
            mentioned.append(re.sub(r"(?<!\d)1D", "D", re.sub("[−–]", "-", dice)))
            before, after = heading[: match.start()], heading[match.end() :]
            is_bracketed = before.rstrip().endswith("(") and after.lstrip().startswith(")")
            is_instruction = re.search(r"(?i)\broll(?: an?| on)?:? *$", before)
            if is_bracketed or is_instruction or not before or COLUMN_NAMES.fullmatch(heading):
                declared = declared or mentioned[-1]
    return declared, mentioned


def list_results(dice: str) -> list[int]:
    try:
        return list(compute_odds(parse_expression(dice)))
    except DiceError as error:
        raise TableParseError(f"The table's dice, {dice}, cannot be used. {error}") from None


def resolve_dice(rows: list[Row], headings: list[str]) -> tuple[str, list[Row]]:
    """Return the dice, and the rows in order with their open ends closed.

    Every roll has exactly one row, and every row can be rolled. Raises TableParseError otherwise.
    """
    declared, mentioned = find_dice(headings)
    rows = _read_final_zero(rows)
    for dice in mentioned if not declared else (declared, *mentioned):
        try:
            return fit_rows(rows, dice)
        except TableParseError:
            continue
    return fit_rows(rows, declared or _infer_dice(rows))


def _read_final_zero(rows: list[Row]) -> list[Row]:
    """Read a last row “0” after 9, or “00” after 99, as the die's highest face."""
    *earlier, last = rows
    if earlier and (last.low, last.high) == (0, 0) and earlier[-1].high in (9, 99, 999):
        highest = (earlier[-1].high or 0) + 1
        return [*earlier, replace(last, low=highest, high=highest)]
    return rows


def fit_rows(rows: list[Row], dice: str) -> tuple[str, list[Row]]:
    results = list_results(dice)
    if re.fullmatch(r"D10+", dice) and any(row.low == 0 for row in rows):
        # These dice are printed with a zero, which such a table reads as the lowest face.
        if all(row.high != results[-1] for row in rows):
            return fit_rows(rows, f"{dice} - 1")
        rows = [replace(row, low=1) if row.low == 0 and row.high else row for row in rows]
    bounded_rows = []
    for row in rows:
        low = min(results[0], row.high or 0) if row.low is None else row.low
        high = max(results[-1], low) if row.high is None else row.high
        if high < low:
            raise TableParseError(f"Line {row.line}: the range {low}-{high} runs backwards.")
        is_rollable = bisect_left(results, low) < bisect_right(results, high)
        if not is_rollable or low < results[0] or high > results[-1]:
            span = _format_span(low, high)
            raise TableParseError(
                f"Line {row.line}: {span} cannot {'all ' * is_rollable}be rolled on {dice}."
            )
        bounded_rows.append(replace(row, low=low, high=high))
    bounded_rows.sort(key=lambda row: (row.low, row.high))
    if errors := find_coverage_errors(
        [(row.low or 0, row.high or 0) for row in bounded_rows], results
    ):
        raise TableParseError(f"{' '.join(errors)} The table is rolled on {dice}.")
    return dice, bounded_rows


def find_coverage_errors(spans: list[tuple[int, int]], results: list[int]) -> list[str]:
    """Describe the gaps and overlaps in the rows. `results` must be in ascending order."""
    count_deltas = [0] * (len(results) + 1)
    for low, high in (span for span in spans if span[0] <= span[1]):
        count_deltas[bisect_left(results, low)] += 1
        count_deltas[bisect_right(results, high)] -= 1
    row_counts = dict(zip(results, accumulate(count_deltas), strict=False))
    errors = []
    for count, group in groupby(results, lambda result: min(row_counts[result], 2)):
        first, *rest = group
        if count != 1:
            span = _format_span(first, rest[-1] if rest else first)
            errors.append(f"Two rows cover {span}." if count else f"No row covers {span}.")
    return errors[:5]


def is_next_roll(previous: int, roll: int | None) -> bool:
    """Whether `roll` comes straight after `previous`, in plain counting or on a D66."""
    is_next_ten = 16 <= previous <= 56 and previous % 10 == 6 and roll == previous + 5
    return roll == previous + 1 or is_next_ten or (roll == 0 and previous in (9, 99))


def _format_span(low: int, high: int) -> str:
    return f"{low}-{high}" if low != high else str(low)


def _infer_dice(rows: list[Row]) -> str:
    ends = [end for row in rows for end in (row.low, row.high) if end is not None]
    lowest = 1 if any(row.low is None for row in rows) else min(ends)
    highest, open_ended = max(ends), any(row.high is None for row in rows)
    if lowest == 11 and highest <= 66 and all(1 <= end % 10 <= 6 for end in ends):
        return "D66"
    for sides in (*USUAL_DICE, 1000):
        if lowest == 0 and highest == sides - 1:
            return f"D{sides} - 1"
        if 1 <= lowest <= (4 if sides > 3 else 1) and (
            highest == lowest * sides or (open_ended and sides >= 6 and highest < lowest * sides)
        ):
            return f"{lowest if lowest > 1 else ''}D{sides}"
    raise TableParseError(
        f"The rolls run from {lowest} to {highest}, which fits no usual dice. If no row is "
        "missing, write the dice, such as 2D6, on a line above the rows."
    )
