"""Upload and serve images. Pillow is imported only on upload."""

from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_GET

from campaigns.exceptions import InvalidImageError
from campaigns.images.cache import get_floor_image, get_handout_image
from campaigns.images.floor_urls import parse_floor_name
from campaigns.models import Party, Picture
from campaigns.services import snapshots
from campaigns.services.sounds import store_sound
from campaigns.views.decorators import party_owner_required
from rules.engine.commands.presentation import SetAppearance, SetSound
from rules.engine.queries.world import World
from rules.projections.pictures import Artwork, UploadedArtwork, get_artwork
from rules.projections.player import make_public_token
lazy from campaigns.images.uploads import store_upload

IMMUTABLE_HEADERS = {"Cache-Control": "private, max-age=31536000, immutable"}


def get_image_bytes(artwork: Artwork) -> bytes:
    if isinstance(artwork, UploadedArtwork):
        return bytes(get_object_or_404(Picture, name=artwork.name).data)
    return get_handout_image(artwork)


def build_image_response(artwork: Artwork | None) -> HttpResponse:
    """Serve `artwork` as immutable, since its URL changes with its content."""
    if artwork is None:
        raise Http404
    return HttpResponse(
        get_image_bytes(artwork), content_type="image/webp", headers=IMMUTABLE_HEADERS
    )


@require_GET
def serve_floor(request: HttpRequest, signed: str) -> HttpResponse:
    try:
        floor = parse_floor_name(signed)
    except BadSignature:
        raise Http404 from None
    return HttpResponse(
        get_floor_image(floor), content_type="image/webp", headers=IMMUTABLE_HEADERS
    )


def get_gm_image_url(party: Party, world: World, entry: str) -> str:
    if artwork := get_artwork(world, entry):
        version = make_public_token(world.game, repr(artwork))
        return f"{reverse('gm-picture', args=[party.pk, entry])}?{version}"
    return ""


@party_owner_required
def serve_gm_image(request: HttpRequest, party: Party, entry: str) -> HttpResponse:
    return build_image_response(get_artwork(snapshots.get_world(party), entry))


def store_posted_file(request: HttpRequest, command_name: object) -> dict[str, str]:
    """Store the file that came with a command, and return the field that names it."""
    if not (file := request.FILES.get("file")):
        if "needs_file" in request.POST:
            noun = "an audio file" if command_name == SetSound.do else "a picture"
            raise InvalidImageError(f"Choose {noun} first.", "file")
        return {}
    if command_name == SetSound.do:
        return {"sound": store_sound(file)}
    return {"picture": store_upload(file, is_portrait=command_name == SetAppearance.do)}
