"""A Warrior's appearance, and the table screen."""

from dataclasses import dataclass
from typing import NamedTuple

from campaigns.views.gm.context import DashboardContext
from campaigns.views.gm.panels.registry import register_panel
from rules.content.schema.adventure import Handout
from rules.projections.portraits import Appearance, build_appearance


@dataclass(frozen=True)
class AppearancePanel:
    appearance: Appearance


@register_panel("appearance")
def build_appearance_panel(dashboard: DashboardContext) -> AppearancePanel | None:
    warrior = dashboard.world.game.warriors.get(dashboard.query.get("who", ""))
    if warrior is None:
        return None
    return AppearancePanel(build_appearance(warrior, warrior.id, dashboard.portraits[warrior.id]))


class SoundSlot(NamedTuple):
    entry: str
    title: str
    is_set: bool


@dataclass(frozen=True)
class ScreenPanel:
    mode: str
    showing: str | None
    # The handouts that every Warrior holds.
    handouts: list[Handout]
    sound_slots: list[SoundSlot]


@register_panel("screen")
def build_screen_panel(dashboard: DashboardContext) -> ScreenPanel:
    world, expedition = dashboard.world, dashboard.world.game.expedition
    held_handout_ids = [world.list_held_handouts(warrior) for warrior in world.game.warriors]
    entries = (world.get_deep(dashboard.place), world.find_entry(dashboard.place))
    return ScreenPanel(
        mode=expedition.screen_mode,
        showing=expedition.showing,
        handouts=[
            handout
            for handout in world.list_handouts()
            if all(handout.id in ids for ids in held_handout_ids)
        ],
        sound_slots=[
            SoundSlot(entry.id, entry.title, bool(world.game.inventions.sounds.get(entry.id)))
            for entry in entries
            if entry
        ],
    )
