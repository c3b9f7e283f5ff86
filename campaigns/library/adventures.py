"""New adventures, each in a pack of its own: blank ones, and copies."""

from collections.abc import Container
from itertools import count

from campaigns import models
from campaigns.library import cache as library_cache
from campaigns.library import persistence
from rules.content.library import Library, Manifest, RawEntry, RawPack
from rules.content.schema.adventure import Adventure
from rules.content.schema.entries import Flag
from rules.content.schema.fields import (
    compute_closure,
    get_pack_id,
    map_strings,
    slugify_title,
    strip_pack_prefix,
)


def find_free_slug(title: str, existing_slugs: Container[str], separator: str = "-") -> str:
    stem = (slugify_title(title) or "entry").replace("-", separator)
    candidates = (f"{stem}{separator}{number}" if number > 1 else stem for number in count(1))
    return next(candidate for candidate in candidates if candidate not in existing_slugs)


def create_adventure(title: str) -> models.Adventure:
    """Create a playable adventure, with a Deep, a first room and a map."""
    name = _choose_pack_id(title)
    room = {"title": "The Entrance", "deep": "first-deep", "number": "1", "section": "Dungeon room"}
    placement = {"location": "first-room", "section": "dungeon-room", "x": 0, "y": 0}
    rules = {"ruleset": "base:warhammer-quest", "start": "first-room"}
    entries = [
        RawEntry("adventure", name, {"title": title, **rules}),
        RawEntry("deep", "first-deep", {"title": "Deep One", "adventure": name}),
        RawEntry("location", "first-room", room),
        RawEntry(
            "map", "first-map", {"title": "Deep One", "deep": "first-deep", "places": [placement]}
        ),
    ]
    manifest = Manifest(format=1, id=name, title=title, requires=persistence.OWN_PACK.requires)
    persistence.save_packs([RawPack(manifest, entries)], "")
    return models.Adventure.objects.get(pack=name)


def duplicate_adventure(original: models.Adventure, title: str) -> models.Adventure:
    """Copy an adventure and its dependent entries. Other entries stay shared."""
    name, original_pack_id = _choose_pack_id(title), original.pack_id
    copied_ids = _find_dependent_entries(library_cache.get_library(), original.full_id)

    def repoint_reference(text: str) -> str:
        return strip_pack_prefix(text) if text in copied_ids else text

    entries = [
        RawEntry(row.KIND, row.slug, map_strings(row.to_pack_data(), repoint_reference))
        for row in library_cache.load_rows()
        if row.full_id in copied_ids
    ]
    next(entry for entry in entries if entry.slug == original.slug).data["title"] = title
    requires = (original_pack_id, *original.pack.manifest["requires"])
    persistence.save_packs(
        [RawPack(Manifest(format=1, id=name, title=title, requires=requires), entries)], ""
    )
    return models.Adventure.objects.get(pack=name, slug=original.slug)


def _choose_pack_id(title: str) -> str:
    existing_slugs = {*models.Pack.objects.values_list("slug", flat=True), persistence.OWN_PACK.id}
    return find_free_slug(title, existing_slugs | {"first-deep", "first-room", "first-map"})


def _find_dependent_entries(compiled: Library, adventure: str) -> set[str]:
    """Return the adventure and the entries of its pack that refer to it, directly or indirectly."""
    pack = get_pack_id(adventure)

    def list_referrers(entry: str) -> list[str]:
        return [
            entry_id
            for entry_id in compiled.index.find_mentioning("entry", entry)
            if entry_id.startswith(f"{pack}:")
            and not isinstance(compiled.by_id[entry_id], Adventure | Flag)
        ]

    return compute_closure([adventure], list_referrers)
