"""The forms behind “Try something else”."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from campaigns.views.gm.context import DashboardContext
from campaigns.views.gm.panels.registry import register_panel
from campaigns.views.gm.panels.warriors import list_feature_titles
from rules.content.schema.adventure import Deep, Location
from rules.content.schema.entries import Monster
from rules.content.schema.fields import get_pack_id
from rules.content.schema.rulesets import Characteristic
from rules.engine.commands.passers_by import PASSER_BY_TAG
from rules.engine.queries import wording
from rules.engine.queries.wording import IdAndName
from rules.engine.queries.world import World
from rules.engine.state import Timer
from rules.projections import gm, sheets

TESTED_STATS = ("strength", "toughness", "initiative", "willpower", "weapon_skill", "luck")


@dataclass(frozen=True)
class TestPanel:
    stats: list[Characteristic]


@register_panel("test")
def build_test_panel(dashboard: DashboardContext) -> TestPanel:
    return TestPanel(
        [stat for stat in dashboard.world.ruleset.characteristics if stat.id in TESTED_STATS]
    )


def _list_passers_by(world: World) -> list[Monster]:
    """List the passers-by that the GM has made up, newest first."""
    return [
        person
        for person in reversed(world.game.inventions.monsters.values())
        if PASSER_BY_TAG in person.tags
    ]


@dataclass(frozen=True)
class OpposedTestPanel(TestPanel):
    opponents: list[IdAndName]


@register_panel("opposed-test")
def build_opposed_test_panel(dashboard: DashboardContext) -> OpposedTestPanel:
    world = dashboard.world
    # Monsters that cannot be told apart are listed once.
    monsters = {
        wording.format_figure(world, monster): monster
        for monster in world.list_monsters(dashboard.place)
    }
    opponents = [
        *(IdAndName(monster, label) for label, monster in monsters.items()),
        *(IdAndName(person.id, person.title) for person in _list_passers_by(world)),
        *wording.list_names(world, world.list_party()),
    ]
    return OpposedTestPanel(build_test_panel(dashboard).stats, opponents)


@dataclass(frozen=True)
class EffectPanel:
    modifiable: list[IdAndName]


@register_panel("effect")
def build_effect_panel(dashboard: DashboardContext) -> EffectPanel:
    return EffectPanel(sheets.list_modifiable_stats(dashboard.world))


@dataclass(frozen=True)
class PassersByPanel:
    people: list[Monster]


@register_panel("passers-by")
def build_passers_by_panel(dashboard: DashboardContext) -> PassersByPanel:
    return PassersByPanel(_list_passers_by(dashboard.world))


@dataclass(frozen=True)
class MonstersPanel:
    bestiary: list[IdAndName]
    monsters_here: list[str]
    forecast_command: str


@register_panel("monsters")
def build_monsters_panel(dashboard: DashboardContext) -> MonstersPanel:
    world, place = dashboard.world, dashboard.place
    entries = sorted(world.list_monster_entries(), key=lambda entry: entry.title)
    return MonstersPanel(
        [IdAndName(entry.id, world.library.get_label(entry)) for entry in entries],
        world.list_monsters(place) + world.list_waiting_monsters(place),
        json.dumps({"do": "add-monsters", "place": place}),
    )


@dataclass(frozen=True)
class GivePanel:
    feature_titles: list[str]


@register_panel("give")
def build_give_panel(dashboard: DashboardContext) -> GivePanel:
    return GivePanel(list_feature_titles(dashboard.world))


class DeepLocations(NamedTuple):
    deep: Deep
    locations: list[Location]


@dataclass(frozen=True)
class MovePanel:
    deeps: list[DeepLocations]


@register_panel("move")
def build_move_panel(dashboard: DashboardContext) -> MovePanel:
    world, locations = dashboard.world, dashboard.world.list_locations()
    return MovePanel(
        [
            DeepLocations(deep, [location for location in locations if location.deep == deep.id])
            for deep in world.library.list_deeps(world.adventure)
        ]
    )


@dataclass(frozen=True)
class FlagsPanel:
    flags: list[gm.FlagView]
    timers: list[Timer]


@register_panel("flags")
def build_flags_panel(dashboard: DashboardContext) -> FlagsPanel:
    world = dashboard.world
    packs = (get_pack_id(world.ruleset.id), get_pack_id(world.adventure.id))
    flags = {
        name: flag for pack in packs for name, flag in world.library.get_pack_flags(pack).items()
    }
    editable = (
        name
        for name, flag in flags.items()
        if not (flag.per_figure or flag.per_place or flag.setting or isinstance(flag.default, str))
    )
    return FlagsPanel(
        [gm.build_flag_view(world, name) for name in editable], world.game.expedition.timers
    )


@dataclass(frozen=True)
class SpeakPanel:
    speakers: list[IdAndName]


@register_panel("speak")
def build_speak_panel(dashboard: DashboardContext) -> SpeakPanel:
    world = dashboard.world
    return SpeakPanel(wording.list_names(world, world.list_warriors_at(dashboard.place)))
