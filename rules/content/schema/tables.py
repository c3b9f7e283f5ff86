"""Tables to roll on, and decks to draw from."""

import re
from functools import cached_property
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from rules.content.schema.entries import Entry
from rules.content.schema.fields import (
    Expression,
    Formula,
    Label,
    MonsterId,
    Schema,
    Slug,
    TableId,
    Template,
    Title,
    Variable,
)
from rules.content.schema.script import Script
from rules.dice import compute_odds, parse_expression


class Band(Schema):
    """Some monsters of one kind."""

    sentence_template = "{count} × {monster}"

    monster: MonsterId
    count: Expression = "1"


class Outcome(Schema):
    title: str = ""
    text: Template = ""
    """For the GM. Use a `say` step for what everyone is told."""
    monsters: tuple[Band, ...] = ()
    do: Script = ()


def _normalise_range(raw: str) -> str:
    if match := re.fullmatch(r"\s*(-?\d{1,9})\s*(?:[-–—−]\s*(\d{1,9}))?\s*", raw):
        return "-".join(filter(None, match.groups()))
    raise ValueError(f"“{raw}” is neither a number nor a range such as 12-13.")


class Row(Outcome):
    sentence_template = "{roll}:[ {title}][ {text}][ {monsters}][ → {do}]"

    roll: Annotated[Label, AfterValidator(_normalise_range)]
    """`4`, or `12-13`."""

    @cached_property
    def span(self) -> range:
        low, _, high = self.roll[1:].partition("-")
        return range(int(self.roll[0] + low), int(high or self.roll[0] + low) + 1)


class Table(Entry):
    """The Tables tab folds away a table or deck with the tag `minor`."""

    kind = "table"

    dice: Expression = "D6"
    takes: tuple[Variable, ...] = ()
    """The caller's variables that its rows read."""
    stands_for: str = ""
    """The table in a book that this only stands in for, until the GM imports the real one."""
    replaces: TableId | None = None
    """It is rolled whenever that table would be."""
    rows: tuple[Row, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _validate_coverage(self) -> Self:
        results = compute_odds(parse_expression(self.dice))
        for result in results:
            rows = [row.roll for row in self.rows if result in row.span]
            if not rows:
                raise ValueError(f"No row covers a roll of {result} on {self.dice}.")
            if len(rows) > 1:
                raise ValueError(f"Rows {rows[0]} and {rows[1]} both cover a roll of {result}.")
        if reversed_row := next((row for row in self.rows if not row.span), None):
            raise ValueError(f"Row {reversed_row.roll} runs backwards.")
        return self

    def get_row(self, score: int) -> Row:
        """Return the row for a score, or the nearest row if it is out of range."""
        return min(self.rows, key=lambda row: max(row.span[0] - score, score - row.span[-1], 0))


class Card(Outcome):
    sentence_template = "{title}[ × {copies}][: {monsters}][ → {do}]"

    id: Slug
    title: Title
    copies: int = Field(1, ge=1, le=100)
    condition: Formula | None = Field(None, alias="if")
    """It is in the deck only while this holds."""


class Deck(Entry):
    kind = "deck"

    cards: tuple[Card, ...] = Field(min_length=1)
