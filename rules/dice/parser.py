"""Parse expression text into nodes."""

import re
from dataclasses import replace
from functools import cache, lru_cache

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from rules.dice import nodes
from rules.dice.nodes import Branch, Constant, Node
from rules.dice.source import Handful
from rules.dice.values import FUNCTIONS, DiceError

MAX_EXPRESSION_LENGTH = 400

GRAMMAR = r"""
?start: filter
?filter: either | filter "where" either -> where
?either: both | either "or" both -> either
?both: negation | both "and" negation -> both
?negation: comparison | "not" negation -> negation
?comparison: sum | sum COMPARE sum -> operation | sum IN sum -> operation
           | sum IS sum -> relation | sum HAS sum -> relation
?sum: product | sum PLUS product -> operation | sum MINUS product -> operation
?product: signed | product TIMES signed -> operation
?signed: atom | MINUS signed -> negative | PLUS signed -> positive
?atom: NUMBER -> number
     | WORD -> word
     | DIE -> roll
     | NUMBER DIE -> roll
     | "(" filter ")" DIE -> roll
     | "(" filter ")"
     | NAME -> name
     | NAME "(" (filter ("," filter)*)? ")" -> call
     | atom "." NAME -> attribute

COMPARE: "==" | "!=" | "<=" | ">=" | "<" | ">"
IN: "in"
IS: "is"
HAS: "has"
PLUS: "+"
MINUS: "-" | "−" | "–"
TIMES.2: "*" | "×" | "/" | /[xX](?![a-ce-z_])/
DIE.2: /[dD]([0-9]{1,9}|%)/
NUMBER: /[0-9]{1,9}/
WORD: /'[^']*'/
NAME: /_?[a-z][a-z0-9_]*/
%ignore /\s+/
"""
SPELLINGS = {"*": "x", "×": "x", "X": "x", "−": "-", "–": "-"}
YES, NO = Constant(True), Constant(False)
CONSTANTS = {"true": YES, "false": NO, "nobody": Constant(None)}


def _build_truth_node(node: Node) -> Node:
    is_comparison = isinstance(node, nodes.Operation) and node.operator not in "+-x/"
    return node if is_comparison or isinstance(node, nodes.Relation) else Branch(node, YES, NO)


@v_args(inline=True)
class _Builder(Transformer[Token, Node]):
    def number(self, digits: Token) -> Node:
        return Constant(int(digits))

    def word(self, quoted: Token) -> Node:
        return Constant(quoted[1:-1])

    def name(self, name: Token) -> Node:
        return CONSTANTS.get(name) or nodes.Name(str(name))

    def attribute(self, subject: Node, name: Token) -> Node:
        return nodes.Attribute(subject, str(name))

    def roll(self, *parts: Node | Token) -> Node:
        raw = parts[0] if len(parts) == 2 else "1"
        count = raw if isinstance(raw, Node) else Constant(int(raw))
        sides = int(str(parts[-1])[1:].replace("%", "100"))
        if sides != 66:
            Handful(1 if isinstance(raw, Node) else int(raw), sides)
            return nodes.Roll(count, sides)
        if count != Constant(1):
            raise DiceError("A D66 is rolled once: write D66 + D66 for two.")
        return nodes.Roll(Constant(2), 6, digits=True)

    def operation(self, left: Node, operator: Token, right: Node) -> Node:
        return nodes.Operation(left, SPELLINGS.get(operator, str(operator)), right)

    def negative(self, _sign: Token, operand: Node) -> Node:
        return nodes.Operation(Constant(0), "-", operand)

    def positive(self, _sign: Token, operand: Node) -> Node:
        return operand

    def relation(self, subject: Node, relation: Token, word: Node) -> Node:
        return nodes.Relation(subject, str(relation), word)

    def negation(self, operand: Node) -> Node:
        return Branch(operand, NO, YES)

    def both(self, left: Node, right: Node) -> Node:
        return Branch(left, _build_truth_node(right), NO)

    def either(self, left: Node, right: Node) -> Node:
        return Branch(left, YES, _build_truth_node(right))

    def where(self, candidates: Node, condition: Node) -> Node:
        return nodes.Where(candidates, condition)

    def call(self, name: Token, *arguments: Node) -> Node:
        match name, arguments:
            case "if", (condition, yes, no):
                return Branch(condition, yes, no)
            case "random", (candidates,):
                return nodes.Pick(candidates)
            case "faces", (nodes.Roll() as roll,):
                return replace(roll, as_faces=True)
            case _ if name in FUNCTIONS:
                if FUNCTIONS[name][1] <= len(arguments) <= FUNCTIONS[name][2]:
                    return nodes.Call(str(name), arguments)
            case _ if name not in ("if", "random", "faces"):
                raise DiceError(f"There is no function “{name}”.")
        raise DiceError(f"“{name}” was given the wrong arguments.")


@cache
def _get_parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr", transformer=_Builder())


def strip_thousands_separators(text: str) -> str:
    """Turn “1,000” or “1 000” into “1000”, unless `text` has a function call or a quoted word."""
    if re.search(r"[a-wyz_]\s*\(|max\s*\(|'", text):
        return text
    return re.sub(r"\b\d{1,3}(?:[,\s]\d{3})+\b", lambda match: re.sub(r"\D", "", match[0]), text)


@lru_cache(maxsize=20_000)
def parse_expression(text: str) -> Node:
    if len(text) > MAX_EXPRESSION_LENGTH:
        raise DiceError(f"An expression has at most {MAX_EXPRESSION_LENGTH} characters.")
    try:
        node = _get_parser().parse(text := strip_thousands_separators(text))
    except UnexpectedInput as error:
        is_truncated = getattr(getattr(error, "token", None), "type", "") == "$END"
        cause = (
            "it stops short" if is_truncated else f"“{text[error.pos_in_stream :]}” does not fit"
        )
        raise DiceError(f"Cannot read “{text}”: {cause}.") from None
    assert isinstance(node, Node)
    return node
