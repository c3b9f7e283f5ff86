"""Exact odds. No die is shared between subexpressions, so they are independent."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import accumulate, combinations_with_replacement, product
from typing import Any, cast

from rules.dice import nodes
from rules.dice.nodes import Node, Scope
from rules.dice.source import Handful
from rules.dice.values import FUNCTIONS, OPERATORS, DiceError, Value, as_list, as_number

# Each outcome with its number of ways. Integers are many times as fast as fractions.
type Weights = dict[Value, int]

# Limits on the cases enumerated for one operation, and for a whole expression.
MAX_CASES = 250_000
MAX_TOTAL_CASES = 350_000
# The case count of a sum is divided by this, since its cases are cheaper to compute.
SUM_DISCOUNT = 8
SIGNS = {"+": 1, "-": -1}


def compute_odds(node: Node) -> dict[int, Fraction]:
    """Return each total with its chance, lowest first. A condition counts as 0 or 1."""
    weights = _Calculation().compute_number_weights(node)
    total = sum(weights.values())
    return {value: Fraction(weight, total) for value, weight in sorted(weights.items())}


class _Calculation:
    def __init__(self) -> None:
        self.case_count = 0

    def count_cases(self, count: int) -> None:
        self.case_count += count
        if count > MAX_CASES or self.case_count > MAX_TOTAL_CASES:
            raise DiceError(
                "There are too many outcomes to list exactly. Use fewer or smaller dice."
            )

    def compute_number_weights(self, node: Node) -> dict[int, int]:
        weights: dict[int, int] = defaultdict(int)
        for value, weight in self.compute_weights(node).items():
            weights[as_number(value)] += weight
        return weights

    def compute_weights(self, node: Node) -> Weights:
        match node:
            case nodes.Constant(value):
                return {value: 1}
            case nodes.Roll(count, sides, digits, as_faces):
                counts = self.compute_number_weights(count)
                self.count_cases(sum(count * count * sides for count in counts) // 4)
                compute_roll_weights = (
                    self.compute_face_weights if as_faces else _compute_total_weights
                )
                return _mix_weights(
                    (compute_roll_weights(Handful(count, sides, digits)), weight)
                    for count, weight in counts.items()
                )
            case nodes.Operation(left, operator, right):
                operands = [self.compute_weights(left), self.compute_weights(right)]
                if operator in SIGNS and all(
                    type(value) is int for operand in operands for value in operand
                ):
                    return self.add_weights(SIGNS[operator], *operands)
                return self.apply_function(OPERATORS[operator], operands)
            case nodes.Call(function, arguments):
                return self.apply_function(
                    FUNCTIONS[function][0], list(map(self.compute_weights, arguments))
                )
            case nodes.Branch(condition, yes, no):
                truths = _sum_weights(
                    (bool(value), weight)
                    for value, weight in self.compute_weights(condition).items()
                )
                return _mix_weights(
                    (self.compute_weights(yes if truth else no), weight)
                    for truth, weight in truths.items()
                )
            case nodes.Where(candidates, condition):
                return self.apply_function(
                    lambda members: _filter_members(members, condition),
                    [self.compute_weights(candidates)],
                )
            case nodes.Pick(candidates):
                lists = [
                    (as_list(value) or [None], weight)
                    for value, weight in self.compute_weights(candidates).items()
                ]
                return _mix_weights(
                    (_sum_weights((member, 1) for member in members), weight)
                    for members, weight in lists
                )
        return {node.evaluate(Scope()): 1}

    def add_weights(self, sign: int, left: dict[Any, int], right: dict[Any, int]) -> Weights:
        self.count_cases(len(left) * len(right) // SUM_DISCOUNT)
        sums: Weights = defaultdict(int)
        for term, term_weight in ((sign * value, weight) for value, weight in right.items()):
            for value, weight in left.items():
                sums[value + term] += weight * term_weight
        # The operator refuses a result that is too large.
        OPERATORS["+"](max(map(abs, cast("Iterable[int]", sums))), 0)
        return sums

    def apply_function(self, function: Callable[..., Value], arguments: list[Weights]) -> Weights:
        self.count_cases(math.prod(map(len, arguments)))
        return _sum_weights(
            (
                function(
                    *[list(value) if isinstance(value, tuple) else value for value, _ in case]
                ),
                math.prod([weight for _, weight in case]),
            )
            for case in product(*(argument.items() for argument in arguments))
        )

    def compute_face_weights(self, handful: Handful) -> Weights:
        """Map each ascending tuple of faces of `handful` to its number of permutations."""
        count, sides = handful.count, handful.sides
        self.count_cases(math.comb(count + sides - 1, count) * count)
        return {
            faces: math.factorial(count) // math.prod(map(math.factorial, Counter(faces).values()))
            for faces in combinations_with_replacement(range(1, sides + 1), count)
        }


def _filter_members(members: Value, condition: Node) -> list[Value]:
    return as_list(nodes.Where(nodes.Constant(members), condition).evaluate(Scope()))


def _compute_total_weights(handful: Handful) -> Weights:
    sides = handful.sides
    if handful.digits:
        return {
            handful.build_throw(pair).total: 1 for pair in product(range(1, sides + 1), repeat=2)
        }
    way_counts = [1]
    for _ in range(handful.count):
        prefix_sums = [0] * sides + list(accumulate(way_counts + [0] * (sides - 1)))
        way_counts = [
            high - low for low, high in zip(prefix_sums, prefix_sums[sides:], strict=False)
        ]
    return {handful.count + offset: way_count for offset, way_count in enumerate(way_counts)}


def _mix_weights(parts: Iterable[tuple[Weights, int]]) -> Weights:
    """Combine distributions, each with its own weight."""
    totalled = [(part, weight, sum(part.values())) for part, weight in parts]
    multiple = math.lcm(*(total for _, _, total in totalled))
    scaled = [(part, weight * multiple // total) for part, weight, total in totalled]
    return _sum_weights(
        (value, weight * factor) for part, factor in scaled for value, weight in part.items()
    )


def _sum_weights(cases: Iterable[tuple[Value, int]]) -> Weights:
    total: Weights = defaultdict(int)
    for value, weight in cases:
        total[tuple(value) if isinstance(value, list) else value] += weight
    return total
