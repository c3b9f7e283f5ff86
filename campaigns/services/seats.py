"""Claim seats, readmit players, and select which seats to notify."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from campaigns import realtime
from campaigns.exceptions import LimitExceededError
from campaigns.library.cache import get_library
from campaigns.models import Claim, Party, Proposal, Reading, Seat
from campaigns.models.games import new_code
from campaigns.services import party_metadata, snapshots
from campaigns.services.snapshots import Snapshot
from rules.engine.commands import Command
from rules.engine.commands.paper_sheets import CopySheet
from rules.engine.queries import wording
from rules.engine.state import Game

MAX_SEATS = 100


@dataclass
class SeatStatus:
    seat: UUID
    connected: bool
    held_warriors: list[str]
    requested_warriors: list[str]


def list_seat_statuses(party: Party, game: Game) -> list[SeatStatus]:
    metadata = party_metadata.read_metadata(party)
    return [
        SeatStatus(
            seat,
            realtime.is_listening(realtime.get_seat_channel(party.pk, seat)),
            [
                warrior
                for warrior in game.night.list_controlled_warriors(metadata.get_seat_warriors(seat))
                if warrior in game.warriors
            ],
            [
                warrior
                for warrior in metadata.get_seat_warriors(seat, granted=False)
                if warrior in game.warriors
            ],
        )
        for seat in metadata.seats.values()
    ]


def create_seat(party: Party) -> Seat:
    if party.seats.count() >= MAX_SEATS:
        raise LimitExceededError("This table is full. Ask the GM to free some seats.")
    seat = party.seats.create()
    notify_seats(party, [])
    return seat


@transaction.atomic
def claim_warrior(seat: Seat, warrior: str) -> None:
    """Give `warrior` to `seat` if he is unclaimed, and otherwise ask the GM."""
    snapshots.lock_party(party := seat.party)
    claims = party.claims.filter(warrior=warrior)
    if not claims.filter(seat=seat).exists():
        _drop_claims(party, claims.filter(granted=False), "Another phone has now asked for {}.")
        party.seats.filter(pk=seat.pk).update(notice="")
        Claim.objects.create(party=party, seat=seat, warrior=warrior, granted=not claims.exists())
    notify_seats(party)


def release_warrior(seat: Seat, warrior: str) -> None:
    seat.claims.filter(warrior=warrior).delete()
    notify_seats(seat.party)


@transaction.atomic
def admit_seat(party: Party) -> None:
    """Grant every pending claim, and free any seat that is left with no Warrior."""
    snapshots.lock_party(party)
    pending_claims = party.claims.filter(granted=False)
    displaced = party.claims.filter(granted=True, warrior__in=pending_claims.values("warrior"))
    old_seats = list(displaced.values_list("seat", flat=True))
    _drop_claims(party, displaced, "The GM has given {} to another phone.")
    pending_claims.update(granted=True)
    free_seats(
        party, party.seats.filter(pk__in=old_seats, claims=None).values_list("id", flat=True)
    )


def propose_sheet(seat: Seat, sheet: CopySheet) -> None:
    sheet_data = sheet.model_dump(exclude=set(Command.model_fields))
    Proposal.objects.update_or_create(
        seat=seat, defaults={"party": seat.party, "sheet": sheet_data}
    )
    notify_seats(seat.party, [])


@transaction.atomic
def settle_proposal(party: Party, proposal_id: int, warrior: str | None) -> None:
    """Give `warrior` to the proposing seat, or decline the proposal if that is None."""
    for proposal in party.proposals.filter(pk=proposal_id):
        if warrior:
            others = party.claims.filter(warrior=warrior).exclude(seat=proposal.seat)
            _drop_claims(party, others, "The GM has given {} to another phone.")
            party.claims.filter(warrior=warrior).delete()
            party.claims.create(seat=proposal.seat, warrior=warrior, granted=True)
            proposal.delete()
        else:
            notice = f"The GM has declined the sheet of {proposal}."
            party.seats.filter(pk=proposal.seat_id).update(notice=notice)
            # The proposal is retained to prefill the player's form.
            proposal.sheet |= {"declined": True}
            proposal.save(update_fields=["sheet"])
    notify_seats(party)


@transaction.atomic
def reject_claims(party: Party) -> None:
    _drop_claims(party, party.claims.filter(granted=False), "The GM has not let you take {}.")
    notify_seats(party)


def _drop_claims(party: Party, claims: QuerySet[Claim], notice: str) -> None:
    """Delete `claims`, and leave each seat `notice` with its Warriors' names filled in."""
    warriors, names = snapshots.read_snapshot(party).game.warriors, defaultdict(list)
    for seat, warrior in claims.filter(warrior__in=warriors).values_list("seat", "warrior"):
        names[seat].append(warriors[warrior].name)
    for seat, dropped in names.items():
        party.seats.filter(pk=seat).update(notice=notice.format(wording.format_list(dropped)))
    claims.delete()


def change_join_code(party: Party) -> None:
    party.code = new_code()
    party.save(update_fields=["code"])


def set_join_address(party: Party, address: str) -> None:
    party.address = address
    party.save(update_fields=["address"])


def mark_as_read(party: Party, readings: Iterable[tuple[str, str]], seats: Iterable[UUID]) -> None:
    """Store each `(reader, handout or whisper key)`, and notify the GM and `seats`."""
    rows = [Reading(party=party, reader=reader, handout=key) for reader, key in readings]
    Reading.objects.bulk_create(rows, ignore_conflicts=True)
    notify_seats(party, seats)


def dismiss_notice(seat: Seat) -> None:
    seat.party.seats.filter(pk=seat.pk).update(notice="")
    notify_seats(seat.party, [seat.pk])


@transaction.atomic
def free_seats(party: Party, seats: Iterable[UUID]) -> None:
    seats = list(seats)
    party.seats.filter(pk__in=seats).delete()
    notify_seats(party)
    transaction.on_commit(lambda: realtime.close_seat_streams(party.pk, seats))


def notify_seats(party: Party, seats: Iterable[UUID] | None = None) -> None:
    """Invalidate the party's metadata.

    On commit, notify the GM and `seats`, or all seats if None.
    """
    party_metadata.mark_changed(party)
    seats = party.seats.values_list("id", flat=True) if seats is None else seats
    channels = [
        realtime.get_gm_channel(party.pk),
        *(realtime.get_seat_channel(party.pk, seat) for seat in seats),
    ]
    transaction.on_commit(lambda: realtime.notify_channels(channels))


def notify_changed_seats(
    party: Party, before: Snapshot, after: Snapshot, audience: str, tab: str
) -> None:
    """Notify the GM, and only seats whose view changed: a notification can leak a secret."""
    library, recipients = get_library(), set(audience.split())
    seats = [
        realtime.get_seat_channel(party.pk, seat_status.seat)
        for seat_status in list_seat_statuses(party, after.game)
        if not recipients.isdisjoint(["all", *seat_status.held_warriors])
        or before.get_projection(library, seat_status.held_warriors).differs_from(
            after.get_projection(library, seat_status.held_warriors)
        )
    ]
    realtime.notify_channels([realtime.get_gm_channel(party.pk), *seats], tab)


def delete_stale_readings(party: Party, before: Game, after: Game) -> None:
    """Delete the readings of handouts that were taken back, so that they are new if given again."""
    for key, record in before.records.items():
        remaining = after.records[key].handouts if key in after.records else []
        if remaining != record.handouts and (
            revoked_handouts := set(record.handouts) - set(remaining)
        ):
            others = [warrior for warrior in before.warriors if warrior != record.warrior]
            party.readings.filter(handout__in=revoked_handouts).exclude(reader__in=others).delete()
            party_metadata.mark_changed(party)
