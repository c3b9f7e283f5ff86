"""The saga, and a player's journal as a file. The query `download` makes a saga one file too."""

from collections.abc import Collection

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.template.loader import render_to_string
from django.views.decorators.http import require_GET

from campaigns.models import Party, Seat
from campaigns.services import snapshots, story
from campaigns.views import images
from campaigns.views.decorators import party_owner_required, seat_required
from campaigns.views.downloads import build_attachment
from campaigns.views.player.context import SeatContext
from campaigns.views.player.story import build_journal_view
from campaigns.views.standalone import inline_assets
from rules.projections.pictures import Artwork, get_artwork
from rules.projections.player import make_public_token
from rules.projections.saga import build_saga

HTML_TYPE = "text/html; charset=utf-8"


@require_GET
@party_owner_required
def show_saga_to_gm(request: HttpRequest, party: Party) -> HttpResponseBase:
    """The GM may pass this on, so it holds only what every Warrior knows."""
    return _render_saga(request, party, [])


@require_GET
@seat_required
def show_saga_to_player(request: HttpRequest, seat: Seat) -> HttpResponseBase:
    return _render_saga(request, seat.party, SeatContext(seat, seat.party).warriors)


def _render_saga(request: HttpRequest, party: Party, viewers: Collection[str]) -> HttpResponseBase:
    world, artworks = snapshots.get_world(party), dict[str, Artwork]()

    def resolve_picture(entry: str) -> str:
        if not (artwork := get_artwork(world, entry)):
            return ""
        artworks[url := f"?picture={make_public_token(world.game, repr(artwork))}"] = artwork
        return url

    # Once the secrets are revealed, so is all that any Warrior saw.
    viewers = world.game.warriors if world.game.expedition.are_secrets_revealed else viewers
    saga = build_saga(
        world, story.summarise_nights(party, world.game, viewers), viewers, resolve_picture
    )
    if token := request.GET.get("picture"):
        return images.build_image_response(artworks.get(f"?picture={token}"))
    html: str = render_to_string(
        "saga.html",
        {"saga": saga, "kept_query": {}, "game_url": request.path.removesuffix("saga/")},
    )
    if "download" not in request.GET:
        return HttpResponse(html)
    html = inline_assets(html, lambda url: images.get_image_bytes(artworks[url]))
    return build_attachment(html.encode(), f"The saga of {saga.party_name}", "html", HTML_TYPE)


@require_GET
@seat_required
def download_journal(request: HttpRequest, seat: Seat) -> HttpResponseBase:
    """Return the seat's journal, sheets and handouts as one file."""
    seat_context = SeatContext(seat, seat.party)
    projection, journal_view = seat_context.projection, build_journal_view(seat_context)
    notes = seat.party.notes.values_list("text", flat=True)
    handouts = [
        (
            handout,
            notes.filter(
                handout=(handout_id := projection.ids[handout.token]),
                reader__in=seat_context.get_note_owners(handout_id),
            ),
        )
        for handout in projection.view.handouts
    ]
    context = {"view": projection.view, "handouts": handouts, **vars(journal_view)}
    html = inline_assets(
        render_to_string("player/journal_file.html", context),
        lambda url: images.get_image_bytes(projection.artworks[url.removesuffix(".webp")]),
    )
    names = " ".join(own.sheet.name for own in projection.view.own_warriors)
    return build_attachment(html.encode(), f"Journal {names}", "html", HTML_TYPE)
