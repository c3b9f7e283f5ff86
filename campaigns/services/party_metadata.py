"""A party's data outside the game state: seats, opened handouts and the GM's notes.

Every page needs it and it seldom changes, so it is cached by the party's `desk_revision`.
"""

import uuid
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple
from uuid import UUID

from campaigns.models import Claim, Memo, Party, Proposal, Reading, Seat


class SeatClaim(NamedTuple):
    seat: UUID
    warrior: str
    is_granted: bool


class SheetProposal(NamedTuple):
    id: int
    seat: UUID
    sheet: dict[str, Any]


@dataclass(frozen=True, slots=True)
class PartyMetadata:
    # Keyed by seat token, oldest first.
    seats: dict[str, UUID]
    # The granted ones come first.
    claims: list[SeatClaim]
    # Reader and handout.
    opened: frozenset[tuple[str, str]]
    proposals: list[SheetProposal]
    memos: dict[str, str]
    notices: dict[UUID, str]

    def get_seat_warriors(self, seat: UUID, *, granted: bool = True) -> list[str]:
        return [
            warrior
            for holder, warrior, is_granted in self.claims
            if (holder, is_granted) == (seat, granted)
        ]


def read_metadata(party: Party) -> PartyMetadata:
    return _load_metadata(party.pk, party.desk_revision)


def mark_changed(party: Party) -> None:
    """Invalidate the cached metadata of `party`. Call after every write to it."""
    party.desk_revision = uuid.uuid4()
    party.save(update_fields=["desk_revision"])


@lru_cache(maxsize=512)
def _load_metadata(party: UUID, _revision: UUID) -> PartyMetadata:
    claims = Claim.objects.filter(party=party).order_by("-granted")
    seats = list(Seat.objects.filter(party=party).values_list("token", "id", "notice"))
    return PartyMetadata(
        {token: seat for token, seat, _ in seats},
        [SeatClaim(*row) for row in claims.values_list("seat", "warrior", "granted")],
        frozenset(Reading.objects.filter(party=party).values_list("reader", "handout")),
        [
            SheetProposal(*row)
            for row in Proposal.objects.filter(party=party).values_list("id", "seat", "sheet")
        ],
        dict(Memo.objects.filter(party=party).values_list("subject", "text")),
        {seat: notice for _, seat, notice in seats},
    )
