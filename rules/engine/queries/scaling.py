"""Apply a party's tailoring to the monsters that a script spawns."""

from rules.content.schema.entries import Monster
from rules.engine.state import Change, Game, Tailoring

AS_WRITTEN = 100
# Below this, a monster's blows could not hurt even a novice.
MIN_MIGHT = 2


def build_change_key(origin: str, monster: str) -> str:
    return f"{origin}/{monster}"


def is_as_written(game: Game) -> bool:
    return game.tailoring == Tailoring() and game.party.crowd == AS_WRITTEN


def get_change(game: Game, origin: str, monster: str) -> tuple[Change | None, int, int]:
    """Return any `Change` for `monster` at `origin`, and its count and might percentages.

    Monsters that the GM adds by hand have no origin, and are not scaled.
    """
    if not origin:
        return None, AS_WRITTEN, AS_WRITTEN
    tailoring, crowd = game.tailoring, game.party.crowd
    if change := tailoring.changes.get(build_change_key(origin, monster)):
        return change, crowd, change.might
    return None, crowd * tailoring.others_crowd // AS_WRITTEN, tailoring.others_might


def scale_number(number: int, percent: float) -> int:
    """Scale `number` by `percent`. A positive `number` stays at least 1."""
    return max(int(number * percent / AS_WRITTEN + 0.5), 1) if number > 0 else number


def apply_crowd(monster: Monster, count: int, crowd: int) -> int:
    """Scale `count` by the percentage `crowd`. There is at most one of a named character."""
    return min(count, 1) if monster.unique else scale_number(count, crowd)


def scale_profile(monster: Monster, might: int) -> dict[str, int]:
    """Return the stat changes for `might`. Toughness never rises, so that blows can still hurt."""
    damped_percent = (might / AS_WRITTEN) ** 0.5 * AS_WRITTEN
    percentages: dict[str, float] = {
        "wounds": might,
        "attacks": damped_percent,
        "damage_dice": damped_percent,
    }
    if might < AS_WRITTEN:
        percentages |= {"armour": might, "toughness": damped_percent, "strength": damped_percent}
    deltas = {}
    for name, percent in percentages.items():
        base_value = monster.profile.get(name, 0)
        minimum = min(base_value, MIN_MIGHT) if name in ("strength", "toughness") else 0
        deltas[name] = max(scale_number(base_value, percent), minimum) - base_value
    return {name: amount for name, amount in deltas.items() if amount}
