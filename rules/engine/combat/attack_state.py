"""The variables of one blow. They are its frame's variables, so saved games hold these keys."""

from typing import TypedDict, cast

from rules.content.schema import vocabulary
from rules.content.schema.fields import Deduction
from rules.dice import Value


class AttackState(TypedDict, total=False):
    """Pack rules can read and set the keys with no underscore: see `vocabulary.STAGES`."""

    attacker: str | None
    target: str
    place: str
    it: None
    melee: bool
    missile: bool
    needed: int
    face: int
    hits: bool
    cancelled: bool
    damage_faces: list[int]
    damage: int
    deduct: Deduction
    deducted: int
    dealt: int
    fresh: bool
    summed: bool
    entered_by_hand: bool
    bounty: int
    # The dice to show with its log line.
    _faces: list[int]
    # Real dice have already decided that it hits.
    _hit_known: bool
    # The total of its real damage dice.
    _total: int | None
    # It took `target` from above 0 Wounds to 0.
    _fell: bool
    # It kills without wounding.
    _outright: bool
    # It corrects an earlier blow, and so gets no `DamageRecord`.
    _amendment: bool


def build_attack(attacker: str | None, target: str, *, missile: bool) -> AttackState:
    """Return the state of a melee or missile blow before its first stage."""
    overrides = {"attacker": attacker, "target": target, "melee": not missile, "missile": missile}
    return as_attack(vocabulary.BLOW | overrides)


def as_attack(variables: dict[str, Value]) -> AttackState:
    """Cast a blow's frame `variables` to `AttackState`, without copying."""
    return cast(AttackState, variables)
