"""One expression language for dice, amounts and conditions."""

from rules.dice.nodes import Node, Scope
from rules.dice.odds import compute_odds
from rules.dice.parser import parse_expression
from rules.dice.source import Dice, Handful, RollRecord, Throw
from rules.dice.values import DiceError, Value, as_list, as_number

__all__ = [
    "Dice",
    "DiceError",
    "Handful",
    "Node",
    "RollRecord",
    "Scope",
    "Throw",
    "Value",
    "as_list",
    "as_number",
    "compute_odds",
    "parse_expression",
]
