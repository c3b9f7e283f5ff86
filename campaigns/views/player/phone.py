"""A player's page, pictures and commands."""

from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_GET

from campaigns import posted
from campaigns.exceptions import StaleRequestError
from campaigns.models import Party, Seat, Sound
from campaigns.services import (
    actions,
)
from campaigns.views import images
from campaigns.views.decorators import party_owner_required, seat_required
from campaigns.views.player import screen, story
from campaigns.views.player.context import SeatContext
from campaigns.views.player.regions import render_phone
from rules.engine.commands import read_command
from rules.engine.commands.presentation import SetAppearance
from rules.engine.errors import CommandRejectedError, RuleViolationError, ScriptError
from rules.projections.pictures import Artwork

# Set on a device that was last used as the table screen of a party.
SCREEN_COOKIE = "screen"
# The command fields in which a phone posts public tokens instead of ids.
TOKEN_FIELDS = (
    "prompt",
    "warrior",
    "attacker",
    "actor",
    "target",
    "thing",
    "option",
    "handout",
    "to",
)


@seat_required
def handle_phone(request: HttpRequest, seat: Seat) -> HttpResponse:
    seat_context = SeatContext(seat, seat.party)
    if request.method == "POST":
        return render_phone(request, SeatContext(seat, _perform_command(request, seat_context)))
    if posted.is_partial(request):
        return render_phone(request, seat_context)
    tab = request.GET.get("tab")
    if tab is None and SCREEN_COOKIE in request.COOKIES:
        return redirect(f"{request.path}?tab=screen")
    response = render_phone(request, seat_context)
    if tab == "screen":
        max_age = settings.SESSION_COOKIE_AGE
        response.set_cookie(SCREEN_COOKIE, "yes", max_age, path=request.path, httponly=True)
    elif SCREEN_COOKIE in request.COOKIES:
        response.delete_cookie(SCREEN_COOKIE, request.path)
    return response


@seat_required
def serve_picture(request: HttpRequest, seat: Seat, token: str) -> HttpResponse:
    return images.build_image_response(_find_artwork(SeatContext(seat, seat.party), token))


@require_GET
@seat_required
def serve_sound(request: HttpRequest, seat: Seat, token: str) -> HttpResponse:
    ids = SeatContext(seat, seat.party).public_projection.ids
    sound = get_object_or_404(Sound, name=ids.get(token, ""))
    return HttpResponse(bytes(sound.data), sound.content_type, headers=images.IMMUTABLE_HEADERS)


@require_GET
@party_owner_required
def preview_seat(request: HttpRequest, party: Party, seat_id: UUID) -> HttpResponse:
    """Render a seat's page, read-only, for the GM."""
    seat_context = SeatContext(get_object_or_404(party.seats, pk=seat_id), party)
    return render_phone(request, seat_context, is_preview=True)


@party_owner_required
def preview_seat_picture(
    request: HttpRequest, party: Party, seat_id: UUID, token: str
) -> HttpResponse:
    seat_context = SeatContext(get_object_or_404(party.seats, pk=seat_id), party)
    return images.build_image_response(_find_artwork(seat_context, token))


def _find_artwork(seat_context: SeatContext, token: str) -> Artwork | None:
    """Return the picture for `token`, if the seat's page or the table screen can show it now."""
    seat_projection, public = seat_context.projection, seat_context.public_projection
    if token not in seat_projection.artworks:
        for projection in (seat_projection, public):
            projection.get_map()
            projection.get_board()
        screen.list_cues(seat_context)
    if token not in seat_projection.artworks and token not in public.artworks:
        story.build_journal_view(seat_context)
    return seat_projection.artworks.get(token) or public.artworks.get(token)


def _perform_command(request: HttpRequest, seat_context: SeatContext) -> Party:
    party, key, fields = (
        seat_context.party,
        posted.get_request_key(request),
        posted.parse_posted_fields(request),
    )
    if actions.is_duplicate_request(party, key):
        return party
    for field in set(TOKEN_FIELDS) & set(fields):
        if (real_id := seat_context.projection.ids.get(str(fields[field]))) is None:
            raise StaleRequestError("That is no longer there: the game has moved on.")
        fields[field] = real_id
    fields.pop("place", None)
    fields.pop("picture", None)
    if fields.get("do") == SetAppearance.do and fields.get("warrior") in seat_context.warriors:
        fields |= images.store_posted_file(request, SetAppearance.do)
    try:
        return actions.perform_command(
            party, seat_context.build_issuer(request), read_command(fields), key
        )
    except (RuleViolationError, ScriptError) as error:
        # A field error describes only the player's input. Other messages may leak a secret.
        message = str(error) if error.field else "That cannot be done just now. Ask the GM."
        raise CommandRejectedError(message, error.field) from None
