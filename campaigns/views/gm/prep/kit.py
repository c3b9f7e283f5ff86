"""Prep's review of the Warriors' kit."""

from dataclasses import dataclass
from typing import NamedTuple

from campaigns.regions import Region
from rules.content.schema.entries import Item
from rules.engine.queries.world import World
from rules.engine.state import Warrior
from rules.projections import sheets


class KitItem(NamedTuple):
    feature: sheets.FeatureView
    is_suspended: bool


class WarriorKit(NamedTuple):
    warrior: Warrior
    items: list[KitItem]


@dataclass(frozen=True)
class KitRegion(Region):
    template = "gm/prep/kit.html"

    kits: list[WarriorKit]


def build_kit_region(world: World) -> KitRegion:
    return KitRegion(
        kits=[
            WarriorKit(
                warrior,
                [
                    KitItem(sheets.build_feature_view(world, instance), instance.suspended)
                    for instance in warrior.things
                    if isinstance(world.get_feature(instance.entry), Item)
                ],
            )
            for warrior in world.game.warriors.values()
            if warrior.status != "retired"
        ]
    )
