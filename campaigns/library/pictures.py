"""Store a pack's pictures in the database. Entries reference them by hash."""

import hashlib
from dataclasses import replace

from django.core.files.base import ContentFile

from campaigns.exceptions import InvalidImageError
from campaigns.models import Picture
from rules.content.library import PackError, Problem, RawEntry, RawPack
lazy from campaigns.images.uploads import store_upload


def store_pictures(pack: RawPack, trusted: bool = False) -> RawPack:
    """Store a pack's pictures. Those of bundled packs are not re-encoded."""
    return replace(pack, entries=[_store_picture(pack, raw, trusted) for raw in pack.entries])


def _store_picture(pack: RawPack, raw: RawEntry, trusted: bool) -> RawEntry:
    if not (path := raw.data.get("picture")):
        return raw
    data = pack.pictures[str(path)]
    name = hashlib.sha256(data).hexdigest()
    if trusted:
        Picture.objects.get_or_create(name=name, defaults={"data": data})
    else:
        try:
            # A picture exported by this app is imported without further loss.
            name = store_upload(ContentFile(data), path == f"pictures/{name}.webp")
        except InvalidImageError as error:
            raise PackError([Problem(f"{path}: {error}", raw, ("picture",))]) from None
    return replace(raw, data=raw.data | {"picture": name})
