"""What follows an adventure: the spoils, the road, a Settlement and the next adventure."""

from dataclasses import dataclass
from typing import NamedTuple

from campaigns.views.gm.context import DashboardContext
from campaigns.views.gm.panels.registry import register_panel
from rules.content.schema.adventure import Adventure
from rules.content.schema.entries import Procedure
from rules.projections import gm

BETWEEN_ADVENTURES_TAG = "between-adventures"


class NextAdventure(NamedTuple):
    adventure: Adventure
    is_sequel: bool
    is_played: bool
    # Its Battle-level less the party's.
    level_gap: int


@dataclass(frozen=True)
class WhatNextPanel:
    records: list[gm.PastRecord]
    interludes: list[Procedure]
    party_level: int
    next_adventures: list[NextAdventure]


@register_panel("what-next")
def build_what_next_panel(dashboard: DashboardContext) -> WhatNextPanel:
    world, library = dashboard.world, dashboard.world.library
    played_ids = {expedition.adventure for expedition in world.game.expeditions.values()}
    party_level = world.get_party_level()
    choices = [
        NextAdventure(
            adventure,
            adventure.id == world.adventure.sequel,
            adventure.id in played_ids,
            adventure.level - party_level,
        )
        for adventure in library.list_entries(Adventure)
        if adventure.ruleset == world.ruleset.id
    ]
    choices.sort(key=lambda choice: (not choice.is_sequel, choice.is_played, abs(choice.level_gap)))
    return WhatNextPanel(
        gm.list_past_records(world),
        [
            entry
            for entry in world.list_available(Procedure)
            if BETWEEN_ADVENTURES_TAG in entry.tags
        ],
        party_level,
        choices,
    )
