"""The per-request context of a player's views."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from django.http import HttpRequest
from django.utils.functional import cached_property

from campaigns import posted
from campaigns.library.cache import get_library
from campaigns.models import Party, Seat
from campaigns.services import (
    action_log,
    actions,
    party_metadata,
    snapshots,
)
from rules.engine.queries import wording
from rules.engine.queries.world import World
from rules.projections.player import PlayerProjection, make_public_token
from rules.projections.player_views import WhisperView


class RerollableRoll(NamedTuple):
    token: str
    action_id: int
    roll_index: int
    faces: tuple[int, ...]


@dataclass
class SeatContext:
    """A seat and its party's current game state."""

    seat: Seat
    party: Party

    @cached_property
    def snapshot(self) -> snapshots.Snapshot:
        return snapshots.read_snapshot(self.party)

    @cached_property
    def world(self) -> World:
        return self.snapshot.get_world(get_library())

    @cached_property
    def warriors(self) -> list[str]:
        claimed = party_metadata.read_metadata(self.party).get_seat_warriors(self.seat.pk)
        game = self.snapshot.game
        return [
            warrior
            for warrior in game.warriors
            if warrior in game.night.list_controlled_warriors(claimed)
        ]

    @property
    def readers(self) -> list[str]:
        return self.warriors or [str(self.seat.pk)]

    @property
    def projection(self) -> PlayerProjection:
        return self.snapshot.get_projection(self.world.library, self.warriors)

    @property
    def public_projection(self) -> PlayerProjection:
        return self.snapshot.get_projection(self.world.library, [])

    def get_note_owners(self, handout: str) -> dict[str, str]:
        """Return the names, by id, of the owners of this seat's notes on `handout`.

        They are its claimed Warriors that hold `handout` or have a note on it, or else the seat.
        """
        world, claimed = (
            self.world,
            party_metadata.read_metadata(self.party).get_seat_warriors(self.seat.pk),
        )
        authors = set(self.party.notes.filter(handout=handout).values_list("reader", flat=True))
        owners = (
            warrior
            for warrior in self.warriors
            if warrior in claimed
            and (warrior in authors or handout in world.list_held_handouts(warrior))
        )
        return {owner: wording.format_value(world, owner) for owner in owners} or {
            str(self.seat.pk): ""
        }

    def list_visible_actions(
        self, warriors: list[str], limit: int
    ) -> list[action_log.LoggedAction]:
        """Return the latest `limit` actions that `warriors` know of, newest first."""
        return list(
            islice(self.snapshot.recent.filter_visible_to(self.party, warriors, limit), limit)
        )

    def iterate_visible_actions(self, warriors: list[str]) -> Iterator[action_log.LoggedAction]:
        """Yield the recent actions that `warriors` know of, newest first."""
        recent = self.snapshot.recent.filter_visible_to(
            self.party, warriors, action_log.CACHED_ACTION_COUNT
        )
        return action_log.extend_with_gm_actions(
            recent, lambda: self.party.actions.filter_visible_to(warriors)
        )

    def get_last_visible_action(self, warriors: list[str]) -> action_log.LoggedAction | None:
        return next(iter(self.list_visible_actions(warriors, 1)), None)

    def get_reading_key(self, whisper: WhisperView) -> tuple[str, str]:
        """Return the `reader` and `handout` of the `Reading` that marks `whisper` as read."""
        reader, _, key = self.projection.ids[whisper.token].partition("/")
        return reader, key

    def list_rerollable_rolls(self) -> list[RerollableRoll]:
        """List the rolls of this seat's last visible action, so no secret action is revealed."""
        action, game = self.get_last_visible_action(self.warriors), self.world.game
        return [
            RerollableRoll(
                make_public_token(game, f"{action.id}/{index}"), action.id, index, roll.faces
            )
            for index, roll in (action.rerollable_rolls.items() if action else ())
            if action and roll.by in self.warriors and game.get_record(str(roll.by)).luck
        ]

    def build_issuer(self, request: HttpRequest) -> actions.CommandIssuer:
        name = wording.format_value(self.world, self.warriors)[:200]
        return actions.CommandIssuer(name, self.warriors, posted.get_tab_id(request))
