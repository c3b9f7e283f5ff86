"""The GM's requests about seats and joining."""

from typing import Annotated
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST
from pydantic import StringConstraints

from campaigns import posted
from campaigns.exceptions import StaleRequestError
from campaigns.models import Party
from campaigns.posted import RequestModel
from campaigns.services import seats
from campaigns.views.decorators import party_owner_required
from campaigns.views.gm.dashboard import render_dashboard


class SeatingRequest(RequestModel):
    def execute(self, party: Party) -> None:
        raise NotImplementedError


class AdmitPlayers(SeatingRequest):
    do = "admit"

    def execute(self, party: Party) -> None:
        seats.admit_seat(party)


class RejectPlayers(SeatingRequest):
    do = "turn-away"

    def execute(self, party: Party) -> None:
        seats.reject_claims(party)


class FreeSeat(SeatingRequest):
    do = "free"

    seat: UUID

    def execute(self, party: Party) -> None:
        if not party.seats.filter(pk=self.seat).exists():
            raise StaleRequestError("That seat is no longer there.")
        seats.free_seats(party, [self.seat])


class DeclineProposal(SeatingRequest):
    do = "decline"

    proposal: int

    def execute(self, party: Party) -> None:
        seats.settle_proposal(party, self.proposal, None)


class ChangeJoinCode(SeatingRequest):
    do = "new-code"

    def execute(self, party: Party) -> None:
        seats.change_join_code(party)


class SetJoinAddress(SeatingRequest):
    do = "address"

    address: Annotated[str, StringConstraints(max_length=255)]

    def execute(self, party: Party) -> None:
        seats.set_join_address(party, self.address)


@require_POST
@party_owner_required
def manage_seats(request: HttpRequest, party: Party) -> HttpResponse:
    posted.parse_request(request, SeatingRequest).execute(party)
    return render_dashboard(request, party, request.GET.dict())
