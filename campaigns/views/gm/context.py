from dataclasses import dataclass
from functools import cache, cached_property, partial

from django.http import HttpRequest

from campaigns.models import Party
from campaigns.services import party_metadata
from campaigns.services.action_log import (
    LoggedAction,
    extend_with_gm_actions,
    get_latest_lines,
    list_held_story,
)
from campaigns.services.seats import SeatStatus, list_seat_statuses
from campaigns.services.snapshots import Snapshot
from campaigns.views import images
from rules.engine.queries import wording
from rules.engine.queries.world import World
from rules.engine.state import Line
from rules.projections.fight import Fight, build_fight
from rules.projections.portraits import PictureResolver, Portrait, build_warrior_portraits

ACTIONS_SHOWN = 14


@dataclass
class DashboardContext:
    """The request and game state shared by the region builders of one dashboard response."""

    request: HttpRequest
    party: Party
    snapshot: Snapshot
    world: World
    query: dict[str, str]

    @cached_property
    def place(self) -> str:
        """Return the place that the query names, or else the party's."""
        game, requested = self.world.game, self.query.get("at", "")
        place_collections = (
            self.world.library.entries["location"],
            game.inventions.locations,
            game.places,
        )
        return (
            requested
            if any(requested in places for places in place_collections)
            else game.expedition.focus
        )

    @cached_property
    def resolve_picture(self) -> PictureResolver:
        return cache(partial(images.get_gm_image_url, self.party, self.world))

    @cached_property
    def portraits(self) -> dict[str, Portrait]:
        return build_warrior_portraits(self.world, self.resolve_picture)

    @cached_property
    def fight(self) -> Fight | None:
        return build_fight(self.world, self.place)

    @cached_property
    def metadata(self) -> party_metadata.PartyMetadata:
        return party_metadata.read_metadata(self.party)

    @cached_property
    def seats(self) -> list[SeatStatus]:
        return list_seat_statuses(self.party, self.world.game)

    @cached_property
    def seats_by_warrior(self) -> dict[str, SeatStatus]:
        return {warrior: seat for seat in self.seats for warrior in seat.held_warriors}

    @property
    def requested_names(self) -> str:
        """Return the names of the Warriors that players are waiting to be given."""
        requested = [warrior for seat in self.seats for warrior in seat.requested_warriors]
        return wording.format_value(self.world, requested) if requested else ""

    @property
    def log(self) -> tuple[LoggedAction, ...]:
        return self.snapshot.recent.done[:ACTIONS_SHOWN]

    @property
    def _is_at_party(self) -> bool:
        return self.place == self.world.game.expedition.focus or bool(
            self.world.list_occupants(self.place)
        )

    @cached_property
    def latest_lines(self) -> list[Line]:
        """Return the latest command's lines, or none while the GM reads ahead."""
        return get_latest_lines(self.log) if self._is_at_party else []

    @property
    def held_story(self) -> list[Line]:
        actions = extend_with_gm_actions(
            self.snapshot.recent.done, lambda: self.party.actions.filter_done()
        )
        return list_held_story(actions) if self._is_at_party else []

    def get_query_number(self, name: str) -> int | None:
        value = self.query.get(name, "")
        return int(value) if value.isdecimal() and len(value) < 15 else None
