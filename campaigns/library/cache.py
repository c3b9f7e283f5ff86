"""Load the library from the database, compile it, and cache it by revision."""

import threading
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.models import QuerySet

from campaigns import models, realtime
from campaigns.library import disk_cache
from rules.content.compiler import compile_library
from rules.content.lenient_compiler import (
    IncompatibleEntries,
    compile_leniently,
    substitute_incompatible_entries,
)
from rules.content.library import Library, Manifest, PackError, RawEntry, RawPack
from rules.content.schema.fields import split_id


class CompiledLibrary(NamedTuple):
    library: Library
    incompatible_entries: IncompatibleEntries


# By revision. The previous one stays for requests that began before a save was committed.
_cache: dict[str, CompiledLibrary] = {}
_compile_lock = threading.Lock()


def get_library() -> Library:
    return _get_compiled().library


def get_incompatible_entries() -> IncompatibleEntries:
    """Return the GM's entries that do not fit the bundled packs as they are now."""
    return _get_compiled().incompatible_entries


def get_revision() -> str:
    # Raw SQL, since this runs on every request and the ORM would take ten times as long.
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT token FROM {models.LibraryRevision._meta.db_table}")
        return str(cursor.fetchone())


def _get_compiled() -> CompiledLibrary:
    if cached := _cache.get(revision := get_revision()):
        return cached
    with _compile_lock:
        if cached := _cache.get(revision):
            return cached
        # Only a process's first read uses the file, so that no edit waits for it.
        if _cache:
            return _store_compiled(revision, _compile_stored_packs())
        if saved := disk_cache.load_compiled(revision):
            return _store_compiled(revision, saved)
        compiled = _store_compiled(revision, _compile_stored_packs())
        disk_cache.save_compiled(revision, compiled)
        return compiled


def get_latest_library() -> Library | None:
    """Return the last library compiled, whatever its revision, for `compile_library` to reuse."""
    return next((compiled.library for compiled in reversed(_cache.values())), None)


def _compile_stored_packs() -> CompiledLibrary:
    try:
        return CompiledLibrary(compile_library(load_packs(), get_latest_library()), {})
    except PackError:
        edits = {(row.KIND, row.full_id): row.bundled for row in load_rows(edited=True)}
        return CompiledLibrary(*compile_leniently(load_packs(), edits, get_latest_library()))


def _store_compiled(revision: str, compiled: CompiledLibrary) -> CompiledLibrary:
    global _cache
    if compiled.library.version != revision:
        compiled = compiled._replace(library=replace(compiled.library, version=revision))
    _cache = dict(list(_cache.items())[-1:]) | {revision: compiled}
    return compiled


def lock_revision() -> str:
    """Lock and return the library's revision. Call inside a transaction."""
    list(models.LibraryRevision.objects.select_for_update())
    return get_revision()


def mark_changed(compiled: Library | None = None) -> None:
    """Change the revision, and cache `compiled` if given. Call in every write's transaction."""
    has_incompatible_entries = (
        not (cached := _cache.get(get_revision())) or cached.incompatible_entries
    )
    models.LibraryRevision.objects.update_or_create(pk=1, defaults={"token": uuid.uuid4()})
    # Any write may have made an incompatible entry valid again.
    if compiled and not has_incompatible_entries:
        _store_compiled(get_revision(), CompiledLibrary(compiled, {}))
    transaction.on_commit(realtime.notify_everyone)


def load_rows(**filters: Any) -> list[models.Entry]:
    querysets = (model._default_manager.filter(**filters) for model in models.ENTRY_MODELS.values())
    return [row for queryset in querysets for row in select_parents(queryset)]


def _iterate_rows(using: str | None) -> Iterator[models.Entry]:
    """Yield rows with only the columns that compiling needs, to limit peak memory."""
    for model in models.ENTRY_MODELS.values():
        parent = (f"{model.PARENT}__pack", f"{model.PARENT}__slug") if model.PARENT else ()
        queryset = model._default_manager.using(using).only(
            "pack", "slug", "title", "data", *parent
        )
        yield from select_parents(queryset).iterator(50)


def select_parents(entries: QuerySet[models.Entry]) -> QuerySet[models.Entry]:
    return entries.select_related(entries.model.PARENT) if entries.model.PARENT else entries


def get_row(full_id: str) -> models.Entry | None:
    entry, (pack, slug) = get_library().by_id.get(full_id), split_id(full_id)
    return (
        models.ENTRY_MODELS[entry.kind]._default_manager.get(pack=pack, slug=slug)
        if entry
        else None
    )


def to_raw_entry(row: models.Entry) -> RawEntry:
    return RawEntry(row.KIND, row.slug, row.to_pack_data())


def load_packs(
    entries: Iterable[models.Entry] | None = None, using: str | None = None
) -> list[RawPack]:
    """Return every pack with its stored entries, or with `entries` instead if given."""
    packs = {
        pack.slug: RawPack(Manifest.model_validate(pack.manifest), [])
        for pack in sorted(models.Pack.objects.using(using), key=lambda item: item.slug)
    }
    for row in _iterate_rows(using) if entries is None else entries:
        packs[row.pack_id].entries.append(to_raw_entry(row))
    return list(packs.values())


def merge_with_stored_packs(packs: list[RawPack]) -> list[RawPack]:
    """Return the stored packs, with `packs` replacing any that have the same ids."""
    packs_by_id = {pack.manifest.id: pack for pack in (*load_packs(), *packs)}
    return [packs_by_id[name] for name in sorted(packs_by_id)]


def compile_with_packs(packs: list[RawPack]) -> Library:
    """Compile the stored packs merged with `packs`. Raises PackError."""
    return compile_library(
        substitute_incompatible_entries(merge_with_stored_packs(packs), get_incompatible_entries()),
        get_latest_library(),
    )
