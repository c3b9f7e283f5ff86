"""The form with which a new Warrior is started."""

from dataclasses import dataclass

from rules.content.schema.entries import WarriorKind
from rules.content.schema.fields import BATTLE_LEVELS
from rules.engine.queries.world import World

HOUSE_LEVELS_TAG = "house-levels"


@dataclass(frozen=True, slots=True)
class KindView:
    value: str
    title: str
    summary: str
    icon: str
    colour: str
    has_house_levels: bool


@dataclass(frozen=True, slots=True)
class BuilderForm:
    kinds: list[KindView]
    levels: range
    default_level: int


def build_builder_form(world: World) -> BuilderForm:
    """List the kinds with the basic four first, and those with no Battle-level table last."""
    kinds = sorted(
        world.list_available(WarriorKind),
        key=lambda kind: (len(kind.levels) == 1, kind.resembles is not None),
    )
    return BuilderForm(
        [
            KindView(
                kind.id,
                kind.title,
                kind.summary,
                kind.icon,
                kind.colour or "",
                HOUSE_LEVELS_TAG in kind.tags,
            )
            for kind in kinds
        ],
        BATTLE_LEVELS,
        world.get_party_level() if world.list_party() else world.adventure.level,
    )
