"""The dashboard's left-hand column."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple
from uuid import UUID

from django.urls import reverse

from campaigns.regions import Region
from campaigns.views.gm.context import DashboardContext
from rules.engine.queries.careers import find_advancement
from rules.engine.state import Night
from rules.projections import gm, sheets
from rules.projections.player import get_whispers
from rules.projections.portraits import Portrait


class WarriorCard(NamedTuple):
    sheet: sheets.Sheet
    portrait: Portrait
    seat_url: str
    is_connected: bool
    # The Warrior's location, if the party is split and that is not the displayed place.
    other_location: str
    unread_whispers: tuple[str, ...]
    memo: str
    is_unfinished: bool


@dataclass(frozen=True)
class PartyRegion(Region):
    template = "gm/party.html"

    level: int
    warriors: list[WarriorCard]
    caster: str | None
    has_seats: bool
    night: Night
    screen_mode: str


@dataclass(frozen=True)
class SidesRegion(PartyRegion):
    template = "gm/sides.html"


def build_party(dashboard: DashboardContext) -> PartyRegion:
    world = dashboard.world
    active = (warrior for warrior in world.game.warriors.values() if warrior.status != "retired")
    return (SidesRegion if world.ruleset.sides else PartyRegion)(
        level=world.get_party_level(),
        warriors=[_build_card(dashboard, warrior.id) for warrior in active],
        caster=gm.get_caster(world),
        has_seats=bool(dashboard.seats),
        night=world.game.night,
        screen_mode=world.game.expedition.screen_mode,
    )


@lru_cache(maxsize=1024)
def _get_preview_url(party_id: UUID, seat_id: UUID) -> str:
    return reverse("preview-seat", args=[party_id, seat_id])


def _build_card(dashboard: DashboardContext, warrior: str) -> WarriorCard:
    world, seat = dashboard.world, dashboard.seats_by_warrior.get(warrior)
    place = world.get_figure_state(warrior).place
    is_elsewhere = place != dashboard.place and len(world.list_occupied_places()) > 1
    whispers = get_whispers(world.game, warrior) if seat else {}
    return WarriorCard(
        sheets.build_card(world, warrior),
        dashboard.portraits[warrior],
        _get_preview_url(dashboard.party.pk, seat.seat) if seat else "",
        bool(seat and seat.connected),
        world.get_scene(place).heading if is_elsewhere else "",
        tuple(
            text
            for key, text in whispers.items()
            if (warrior, key) not in dashboard.metadata.opened
        ),
        dashboard.metadata.memos.get(warrior, ""),
        bool(find_advancement(world.game, warrior)),
    )
