"""Upgrade the bundled packs in the database from their files."""

from pathlib import Path

from django.db import transaction

from campaigns import models
from campaigns.library import cache as library_cache
from campaigns.library import persistence, pictures, usage
from rules.content import loader
from rules.content.lenient_compiler import IncompatibleEntries, compile_leniently
from rules.content.library import Library, RawPack


def refresh_bundled_packs() -> None:
    """Load the bundled packs whose files have changed."""
    loaded_fingerprints = set(models.Pack.objects.values_list("fingerprint", flat=True))
    if paths := [
        directory
        for directory in loader.list_bundled_directories()
        if loader.compute_fingerprint(directory) not in loaded_fingerprints
    ]:
        upgrade_packs(paths)


def upgrade_packs(paths: list[Path]) -> None:
    """Upgrade bundled packs, keeping edited entries and those that are still referred to."""
    revision = library_cache.get_revision()
    packs = [
        pictures.store_pictures(loader.read_bundled_pack(path), trusted=True) for path in paths
    ]
    bundled_entries = {
        f"{pack.manifest.id}:{raw.slug}": raw for pack in packs for raw in pack.entries
    }

    def compile_with_rows(
        rows: list[models.Entry],
    ) -> tuple[list[RawPack], Library, IncompatibleEntries]:
        merged = [_add_rows(pack, rows) for pack in packs]
        edits = {
            (row.KIND, row.full_id): raw.data
            if (raw := bundled_entries.get(row.full_id))
            else row.bundled
            for row in rows
        }
        return merged, *compile_leniently(
            library_cache.merge_with_stored_packs(merged), edits, library_cache.get_latest_library()
        )

    edited = library_cache.load_rows(edited=True)
    merged, compiled, incompatible_entries = compile_with_rows(edited)
    if (dropped := persistence.list_dropped_entries(merged)) and (
        incompatible_entries or usage.find_holders(dropped)
    ):
        (merged, compiled, _), dropped = compile_with_rows([*edited, *dropped]), []
    plan = persistence.build_plan(merged, compiled, revision, dropped, bundled_entries)
    with transaction.atomic():
        plan.commit("An upgrade")
        for pack, path in zip(packs, paths, strict=True):
            fingerprint = loader.compute_fingerprint(path)
            models.Pack.objects.filter(slug=pack.manifest.id).update(fingerprint=fingerprint)
        # The next read compiles the library, and detects incompatible entries.
        library_cache.mark_changed()


def _add_rows(pack: RawPack, rows: list[models.Entry]) -> RawPack:
    pack_rows = (row for row in rows if row.pack_id == pack.manifest.id)
    return persistence.merge_entries(
        pack, {(row.KIND, row.slug): library_cache.to_raw_entry(row) for row in pack_rows}
    )
