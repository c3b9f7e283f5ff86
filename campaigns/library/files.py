"""Import and export packs as files, including their pictures."""

import json
from dataclasses import replace
from itertools import count

from campaigns import models
from campaigns.library import cache as library_cache
from campaigns.library import persistence, pictures, sharing
from rules.content.archives import Files
from rules.content.library import OWN_PACK_ID, PackError, Problem, RawPack
from rules.content.loader import parse_pack
from rules.content.serializer import build_pack_files
from rules.content.validation import find_faults


def read_pack_files(files: Files, path_prefix: str = "") -> RawPack:
    """Parse `files`. Raise PackError with all parse errors and any compile errors."""
    try:
        return parse_pack(files, path_prefix)
    except PackError as error:
        if error.partial_pack:
            try:
                library_cache.compile_with_packs([error.partial_pack])
            except PackError as compile_error:
                error.problems += compile_error.problems
        raise


def resolve_pack_id(pack: RawPack, *, replace_existing: bool | None) -> RawPack:
    """Return the pack with the id that it will be loaded as.

    If `replace_existing` is None, it replaces a pack of that id unless their `source` differs.
    """
    stored = models.Pack.objects.in_bulk()
    name, source = pack.manifest.id, pack.manifest.source
    if name in stored and stored[name].fingerprint:
        return pack
    candidates = [
        row.slug for row in stored.values() if source and sharing.get_source(row) == source
    ]
    candidates.sort(key=lambda candidate: candidate != name)
    if name in stored and (replace_existing or not source):
        candidates.append(name)
    for candidate in candidates:
        dependencies = sharing.find_dependencies(candidate).own
        flags = {row.slug for row in dependencies if row.KIND == "flag"}
        [relocated], _ = sharing.relocate_packs([pack], {name: candidate}, flags)
        if replace_existing is not False or list_affected_titles(relocated) == ([], []):
            return relocated
    names = (sharing.add_suffix(name, number) for number in count(1))
    reserved = {*stored, *[OWN_PACK_ID] * bool(source)}
    return sharing.relocate_packs(
        [pack], {name: next(name for name in names if name not in reserved)}
    )[0][0]


def load_pack(pack: RawPack) -> list[Problem]:
    """Save `pack` and return its non-fatal faults, such as an unreachable room."""
    if pack.pictures:
        # No picture is stored for a pack that is refused.
        library_cache.compile_with_packs([pack])
    persistence.save_packs([pictures.store_pictures(pack)], "Loading a pack")
    return find_faults(library_cache.get_library(), [pack])


def list_affected_titles(pack: RawPack) -> tuple[list[str], list[str]]:
    """Return the titles of the stored entries that loading `pack` would remove, and change."""
    incoming_data = {(raw.kind, raw.slug): json.loads(json.dumps(raw.data)) for raw in pack.entries}
    stored = library_cache.load_rows(pack=pack.manifest.id)
    removed = [row for row in stored if (row.KIND, row.slug) not in incoming_data]
    for row in stored:
        if picture := row.data.get("picture"):
            row.data["picture"] = f"pictures/{picture}.webp"
    retained_rows = (row for row in stored if (row.KIND, row.slug) in incoming_data)
    changed = [
        row for row in retained_rows if incoming_data[row.KIND, row.slug] != row.to_pack_data()
    ]
    return [row.title for row in removed], [row.title for row in changed]


def dump_pack(name: str) -> Files:
    pack, picture_files = sharing.build_standalone_pack(name), {}
    for raw in pack.entries:
        if picture := raw.data.get("picture"):
            raw.data["picture"] = path = f"pictures/{picture}.webp"
            picture_files[path] = bytes(models.Picture.objects.get(name=picture).data)
    return build_pack_files(replace(pack, pictures=picture_files))
