"""Views for joining a party by its code and claiming a Warrior. Players have no accounts."""

import re
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare, salted_hmac
from django.views.decorators.cache import never_cache

from campaigns import throttling
from campaigns.exceptions import LimitExceededError
from campaigns.library.cache import get_library
from campaigns.models import Party, Seat
from campaigns.services import party_metadata, seats, snapshots
from campaigns.services.accounts import needs_first_account
from campaigns.throttling import Throttle
from campaigns.views.decorators import get_seat, get_seat_cookie_name
from rules.projections.player import PlayerProjection
from rules.projections.player_views import WarriorSummary

MAX_FAILED_CODE_ATTEMPTS = 20


def make_join_token(code: str) -> str:
    """Return the QR code's token, which exempts a request from the throttle on codes."""
    return salted_hmac("join", code, algorithm="sha256").hexdigest()[:12]


def _normalise_code(code: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", code.upper())


def enter_code(
    request: HttpRequest, problem: str = "", code: str = "", status: int = 404
) -> HttpResponse:
    if not problem and (entered_code := _normalise_code(request.GET.get("code", ""))):
        return redirect("join", entered_code)
    tokens = [token for name, token in request.COOKIES.items() if name.startswith("seat-")]
    seats = Seat.objects.filter(token__in=tokens).values_list("party", "party__name")
    context = {
        "freed": bool(tokens) and not seats,
        "problem": problem,
        "code": code,
        "first_run": needs_first_account(),
        "seats": seats,
    }
    return render(request, "player/code.html", context, status=status if problem else 200)


class RosterRow(NamedTuple):
    warrior: WarriorSummary
    # "mine", "asked", "taken" or "free".
    owner: str


def build_roster(party: Party, projection: PlayerProjection, seat: Seat | None) -> list[RosterRow]:
    owners = {}
    for claim_seat_id, warrior, granted in party_metadata.read_metadata(party).claims:
        if seat and claim_seat_id == seat.pk:
            owners[warrior] = "mine" if granted else "asked"
        elif granted:
            owners[warrior] = "taken"
    warrior_owners = (
        (warrior, owners.get(projection.ids[warrior.token], "free"))
        for warrior in projection.view.party
    )
    return [
        RosterRow(warrior_summary, owner)
        for warrior_summary, owner in warrior_owners
        if warrior_summary.status != "retired" or owner == "mine"
    ]


@never_cache
def join_party(request: HttpRequest, code: str) -> HttpResponse:
    code_throttle = Throttle.for_request(request, "codes", MAX_FAILED_CODE_ATTEMPTS)
    has_join_token = constant_time_compare(request.GET.get("pass", ""), make_join_token(code))
    if code_throttle.is_limit_reached and not has_join_token:
        minutes = throttling.WINDOW_MINUTES
        problem = f"Too many wrong codes. Scan the QR code, or wait {minutes} minutes."
        return enter_code(request, problem, code, 429)
    party = Party.objects.filter(code=_normalise_code(code), deleted=None).first()
    if party is None:
        code_throttle.record_failure()
        return enter_code(request, "No table has that code. Check it on the GM’s screen.", code)
    snapshot, seat = snapshots.read_snapshot(party), get_seat(request, party.pk)
    projection = snapshot.get_projection(get_library(), [])
    if request.method != "POST":
        if seat:
            return redirect("phone", party.pk)
        context = {
            "party_name": party.name,
            "roster": build_roster(party, projection, None),
            "is_refereed": bool(projection.view.clock),
        }
        return render(request, "player/join.html", context)
    try:
        seat = seat or seats.create_seat(party)
    except LimitExceededError as error:
        return enter_code(request, str(error), code)
    if (warrior := projection.ids.get(request.POST.get("warrior", ""))) in snapshot.game.warriors:
        seats.claim_warrior(seat, str(warrior))
    response = redirect("phone", party.pk)
    if "screen" in request.POST:
        response["Location"] += "?tab=screen"
    elif "build" in request.POST:
        response["Location"] += "?tab=seat&build=1"
    response.set_cookie(
        get_seat_cookie_name(party.pk),
        seat.token,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response
