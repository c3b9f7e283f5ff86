"""The only source of randomness. It records the faces of every die."""

import random
import re
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules.dice.values import DiceError

MAX_DICE = 1000
MAX_SIDES = 1000


@dataclass(frozen=True, slots=True)
class Throw:
    """The result of a roll. `faces` is empty when only the total was entered."""

    total: int
    faces: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Handful:
    """Dice about to be thrown. With `digits`, two D6 are read as tens and units."""

    count: int
    sides: int
    digits: bool = False

    def __post_init__(self) -> None:
        if not 0 <= self.count <= MAX_DICE:
            raise DiceError(f"Throw between 0 and {MAX_DICE} dice at once, not {self.count}.")
        if not 1 <= self.sides <= MAX_SIDES:
            raise DiceError(f"A die has between 1 and {MAX_SIDES} sides, not {self.sides}.")

    def __str__(self) -> str:
        return "D66" if self.digits else f"{self.count}D{self.sides}"

    def build_throw(self, faces: Sequence[int]) -> Throw:
        for face in faces:
            if not 1 <= face <= self.sides:
                raise DiceError(f"A D{self.sides} cannot show {face}.")
        return Throw(faces[0] * 10 + faces[1] if self.digits else sum(faces), tuple(faces))

    def read(self, entered_text: str, *, faces_needed: bool = False) -> Throw:
        """Parse real dice as entered: every face, or only the total."""
        words = re.findall(r"[^\s,;+]+", entered_text)
        if not words or not all(word.isdecimal() and len(word) < 8 for word in words):
            raise DiceError(f"Type what the {self} showed, as numbers.")
        numbers = [int(word) for word in words]
        if self.digits and len(numbers) == 1:
            numbers = list(divmod(numbers[0], 10))
        if len(numbers) == self.count:
            return self.build_throw(numbers)
        if faces_needed or len(numbers) > 1:
            faces = "one face" if self.count == 1 else f"all {self.count} faces"
            raise DiceError(f"Type {faces} of the {self}{'' if faces_needed else ', or a total'}.")
        if not self.count <= numbers[0] <= self.count * self.sides:
            raise DiceError(f"{self} comes to between {self.count} and {self.count * self.sides}.")
        return Throw(numbers[0])

    def read_totals(self, entered_text: str, throw_count: int) -> list[int]:
        """Parse `entered_text` as the totals of `throw_count` throws."""
        parts = re.findall(r"[^\s,;]+", entered_text) if throw_count > 1 else [entered_text]
        if len(parts) != throw_count:
            raise DiceError(f"Type {throw_count} totals, one for each hit, with spaces between.")
        return [self.read(part).total for part in parts]


@dataclass(frozen=True, slots=True)
class RollRecord:
    """The record of one throw. `by` is the id of the Warrior who rolled, if any."""

    handful: str
    faces: tuple[int, ...]
    by: str | None = None
    title: str = ""


class Dice:
    """A random source that first consumes the fixed `faces` and `picks`.

    Each throw consumes one item of `replay`, and reuses its faces if its handful matches.
    An item that is None or does not match is rolled again.
    """

    def __init__(
        self,
        faces: Iterable[int] = (),
        picks: Iterable[int] = (),
        seed: int | None = None,
        replay: Iterable[RollRecord | None] = (),
    ) -> None:
        self.fixed_faces = deque(faces)
        self.fixed_picks = deque(picks)
        self._replay = deque(replay)
        self._random = random.Random(seed)
        self.rolled: list[RollRecord] = []
        self.picks: list[int] = []

    def throw(self, handful: Handful, by: str | None = None, title: str = "") -> Throw:
        replayed = self._replay.popleft() if self._replay else None
        if replayed and replayed.handful == str(handful):
            faces = replayed.faces
        else:
            faces = tuple([self._roll_face(handful.sides) for _ in range(handful.count)])
        self.rolled.append(RollRecord(str(handful), faces, by, title))
        return handful.build_throw(faces)

    def pick[T](self, candidates: Sequence[T]) -> T:
        """Return one member at random, or the next fixed pick."""
        fixed = self.fixed_picks
        self.picks.append(fixed.popleft() if fixed else self._random.randrange(len(candidates)))
        return candidates[self.picks[-1] % len(candidates)]

    def _roll_face(self, sides: int) -> int:
        return self.fixed_faces.popleft() if self.fixed_faces else self._random.randint(1, sides)
