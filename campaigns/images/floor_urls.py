"""A floor's URL describes it, and is signed so that nobody can request another drawing."""

from functools import lru_cache

from django.core import signing
from django.urls import reverse

from rules.projections.floors import FloorArtwork

SIGNER_SALT = "floor"


@lru_cache(maxsize=2048)
def build_floor_url(floor: FloorArtwork) -> str:
    signed = signing.Signer(salt=SIGNER_SALT, sep="~").sign_object(floor, compress=True)
    return reverse("floor", args=[signed])


def parse_floor_name(signed: str) -> FloorArtwork:
    """Raise `signing.BadSignature` unless `signed` is from `build_floor_url`."""
    return FloorArtwork(*signing.Signer(salt=SIGNER_SALT, sep="~").unsign_object(signed))
