"""Expression nodes and their evaluation."""

from collections.abc import Iterator
from dataclasses import dataclass, fields

from rules.dice.source import Dice, Handful, Throw
from rules.dice.values import FUNCTIONS, OPERATORS, DiceError, Value, as_list, as_number


class GameRequiredError(DiceError):
    """An expression uses a name or a relation, but its `Scope` has no game."""


class Scope:
    """The names and dice that an expression can use. This base class has only dice."""

    def __init__(self, dice: Dice | None = None) -> None:
        self.dice = dice
        self.it: Value = None

    def throw(self, handful: Handful, *, faces_needed: bool = False) -> Throw:
        return self._require_dice().throw(handful)

    def pick(self, candidates: list[Value]) -> Value:
        return self._require_dice().pick(candidates)

    def look_up_name(self, name: str) -> Value:
        if name == "it":
            return self.it
        raise GameRequiredError(f"“{name}” has no value outside a game.")

    def get_attribute(self, subject: Value, name: str) -> Value:
        raise GameRequiredError(f"“{name}” has no value outside a game.")

    def check_relation(self, subject: Value, relation: str, word: Value) -> bool:
        raise GameRequiredError(f"“{relation}” has no meaning outside a game.")

    def _require_dice(self) -> Dice:
        if self.dice is None:
            raise DiceError("Dice cannot be rolled here.")
        return self.dice


@dataclass(frozen=True, slots=True)
class Node:
    def evaluate(self, scope: Scope) -> Value:
        raise NotImplementedError

    def get_names(self) -> set[str]:
        return {node.name for node in self.walk() if isinstance(node, Name)}

    def has_dice(self) -> bool:
        return any(isinstance(node, Roll | Pick) for node in self.walk())

    def walk(self) -> Iterator[Node]:
        yield self
        for field in fields(self):
            for child in as_list(getattr(self, field.name)):
                if isinstance(child, Node):
                    yield from child.walk()


@dataclass(frozen=True, slots=True)
class Constant(Node):
    value: int | str | None

    def evaluate(self, scope: Scope) -> Value:
        return self.value


@dataclass(frozen=True, slots=True)
class Roll(Node):
    """`2D6` is a total, and `faces(2D6)` is a list."""

    count: Node
    sides: int
    digits: bool = False
    as_faces: bool = False

    def evaluate(self, scope: Scope) -> Value:
        handful = Handful(as_number(self.count.evaluate(scope)), self.sides, self.digits)
        throw = scope.throw(handful, faces_needed=self.as_faces) if handful.count else Throw(0)
        return list(throw.faces) if self.as_faces else throw.total


@dataclass(frozen=True, slots=True)
class Name(Node):
    name: str

    def evaluate(self, scope: Scope) -> Value:
        return scope.look_up_name(self.name)


@dataclass(frozen=True, slots=True)
class Attribute(Node):
    subject: Node
    name: str

    def evaluate(self, scope: Scope) -> Value:
        subject = self.subject.evaluate(scope)
        if isinstance(subject, list):
            return [
                value
                for member in subject
                for value in as_list(scope.get_attribute(member, self.name))
            ]
        return scope.get_attribute(subject, self.name)


@dataclass(frozen=True, slots=True)
class Relation(Node):
    """`is` and `has`. For a list `subject`, true if it is true of any member."""

    subject: Node
    relation: str
    word: Node

    def evaluate(self, scope: Scope) -> Value:
        word = self.word.evaluate(scope)
        subjects = self.subject.evaluate(scope)
        if isinstance(subjects, str):
            return scope.check_relation(subjects, self.relation, word)
        subjects = as_list(subjects)
        return any(scope.check_relation(subject, self.relation, word) for subject in subjects)


@dataclass(frozen=True, slots=True)
class Operation(Node):
    left: Node
    operator: str
    right: Node

    def evaluate(self, scope: Scope) -> Value:
        return OPERATORS[self.operator](self.left.evaluate(scope), self.right.evaluate(scope))


@dataclass(frozen=True, slots=True)
class Call(Node):
    function: str
    arguments: tuple[Node, ...]

    def evaluate(self, scope: Scope) -> Value:
        return FUNCTIONS[self.function][0](
            *[argument.evaluate(scope) for argument in self.arguments]
        )


@dataclass(frozen=True, slots=True)
class Branch(Node):
    """`if(a, b, c)`, and also `and`, `or` and `not`. Only the branch taken rolls its dice."""

    condition: Node
    yes: Node
    no: Node

    def evaluate(self, scope: Scope) -> Value:
        return (self.yes if self.condition.evaluate(scope) else self.no).evaluate(scope)


@dataclass(frozen=True, slots=True)
class Pick(Node):
    candidates: Node

    def evaluate(self, scope: Scope) -> Value:
        candidates = as_list(self.candidates.evaluate(scope))
        return scope.pick(candidates) if candidates else None


@dataclass(frozen=True, slots=True)
class Where(Node):
    candidates: Node
    condition: Node

    def evaluate(self, scope: Scope) -> Value:
        previous_it, matches = scope.it, []
        for member in as_list(self.candidates.evaluate(scope)):
            scope.it = member
            if self.condition.evaluate(scope):
                matches.append(member)
        scope.it = previous_it
        return matches
