"""The search palette, library entries, and the list of keyboard shortcuts."""

from dataclasses import dataclass

from campaigns.services import search
from campaigns.views.gm.context import DashboardContext
from campaigns.views.gm.panels.registry import register_panel
from rules.content.schema.entries import Feature, Monster
from rules.engine.state import FeatureInstance
from rules.projections import sheets


@dataclass(frozen=True)
class FindPanel:
    words: str
    results: list[search.Result]


@register_panel("find")
def build_find_panel(dashboard: DashboardContext) -> FindPanel:
    words, memos = dashboard.query.get("words", "")[:200], dashboard.metadata.memos
    return FindPanel(words, search.search_game(dashboard.world, dashboard.place, words, memos))


@dataclass(frozen=True)
class MonsterPanel:
    entry: Monster
    # Keyed by each characteristic's short title.
    numbers: dict[str, int]
    rules: list[sheets.FeatureView]


@dataclass(frozen=True)
class FeaturePanel:
    entry: Feature
    feature: sheets.FeatureView


@register_panel("entry")
def build_entry_panel(dashboard: DashboardContext) -> MonsterPanel | FeaturePanel | None:
    world = dashboard.world
    entry = world.find_entry(dashboard.query.get("id", ""))
    if isinstance(entry, Feature):
        return FeaturePanel(
            entry, sheets.build_feature_view(world, FeatureInstance("", entry.id, "X"))
        )
    if not isinstance(entry, Monster):
        return None
    numbers = {
        stat.short: entry.profile[stat.id]
        for stat in world.ruleset.characteristics
        if stat.id in entry.profile
    }
    instances = (FeatureInstance("", holding.thing, holding.value) for holding in entry.has)
    return MonsterPanel(
        entry,
        numbers | {"Armour": entry.profile.get("armour", 0), "Gold": entry.gold},
        [sheets.build_feature_view(world, instance) for instance in instances],
    )


@dataclass(frozen=True)
class KeysPanel:
    shortcuts: list[search.Shortcut]


@register_panel("keys")
def build_keys_panel(dashboard: DashboardContext) -> KeysPanel:
    return KeysPanel(
        [shortcut for shortcut in search.list_shortcuts(dashboard.world) if shortcut.key]
    )
