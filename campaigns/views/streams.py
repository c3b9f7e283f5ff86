"""Authorise stream requests. `campaigns.realtime.sse` turns these responses into streams."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from campaigns import realtime
from campaigns.models import Party, Seat
from campaigns.realtime.sse import CHANNEL_HEADER
from campaigns.views.decorators import party_owner_required, seat_required


@require_GET
@party_owner_required
def open_gm_stream(request: HttpRequest, party: Party) -> HttpResponse:
    return HttpResponse(headers={CHANNEL_HEADER: realtime.get_gm_channel(party.pk)})


@require_GET
@seat_required
def open_seat_stream(request: HttpRequest, seat: Seat) -> HttpResponse:
    return HttpResponse(headers={CHANNEL_HEADER: realtime.get_seat_channel(seat.party.pk, seat.pk)})
