"""What an expression can yield, and the operators and functions that work on it."""

import operator
from collections.abc import Callable
from typing import Any

# An integer, a boolean, a string, an id, None, or a list of those: always plain JSON.
Value = Any

MAX_MAGNITUDE = 10**12


class DiceError(ValueError):
    """An expression or an entered die is invalid. The message is for the user."""


def as_number(value: Value) -> int:
    if isinstance(value, int):
        return int(value)
    if value is None:
        return 0
    description = f"“{value}”" if isinstance(value, str) else "a list"
    raise DiceError(f"Expected a number, but found {description}.")


def as_list(value: Value) -> list[Value]:
    if isinstance(value, (list, tuple)):
        return list(value)
    return [] if value is None else [value]


def _wrap_numeric_operator(combine: Callable[[int, int], Value]) -> Callable[[Value, Value], Value]:
    def apply_to_numbers(left: Value, right: Value) -> Value:
        if type(left) is int is type(right):
            return combine(left, right)
        return combine(as_number(left), as_number(right))

    return apply_to_numbers


def _add(left: Value, right: Value) -> Value:
    if isinstance(left, list) or isinstance(right, list):
        return as_list(left) + as_list(right)
    return as_number(left) + as_number(right)


def _multiply(left: int, right: int) -> int:
    if abs(left * right) > MAX_MAGNITUDE:
        raise DiceError(f"The result is larger than {MAX_MAGNITUDE:,}.")
    return left * right


def _divide(left: int, right: int) -> int:
    if not right:
        raise DiceError("Cannot divide by zero.")
    return left // right


OPERATORS: dict[str, Callable[[Value, Value], Value]] = {
    "+": _add,
    "-": _wrap_numeric_operator(operator.sub),
    "x": _wrap_numeric_operator(_multiply),
    "/": _wrap_numeric_operator(_divide),
    "==": operator.eq,
    "!=": operator.ne,
    "<": _wrap_numeric_operator(operator.lt),
    "<=": _wrap_numeric_operator(operator.le),
    ">": _wrap_numeric_operator(operator.gt),
    ">=": _wrap_numeric_operator(operator.ge),
    "in": lambda left, right: left in as_list(right),
}


def _flatten_numbers(values: tuple[Value, ...]) -> list[int]:
    return [as_number(member) for value in values for member in as_list(value)]


# Each function with its minimum and maximum argument counts.
FUNCTIONS: dict[str, tuple[Callable[..., Value], int, int]] = {
    "min": (lambda *values: min(_flatten_numbers(values), default=0), 1, 9),
    "max": (lambda *values: max(_flatten_numbers(values), default=0), 1, 9),
    "sum": (lambda *values: sum(_flatten_numbers(values)), 1, 9),
    "count": (lambda value: len(as_list(value)), 1, 1),
    "any": (lambda value: bool(as_list(value)), 1, 1),
    "first": (lambda value: next(iter(as_list(value)), None), 1, 1),
    "distinct": (lambda value: list(dict.fromkeys(as_list(value))), 1, 1),
    "list": (lambda *values: [member for value in values for member in as_list(value)], 0, 20),
}
