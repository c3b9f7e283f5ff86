"""Save packs atomically. They are prepared before the database is locked."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import batched

from django.db import transaction
from reversion.models import Version

from campaigns import models
from campaigns.exceptions import StaleRequestError
from campaigns.library import cache as library_cache
from campaigns.library import history, usage
from rules.content.library import (
    OWN_PACK_ID,
    Library,
    Manifest,
    PackError,
    Problem,
    RawEntry,
    RawPack,
)
from rules.content.schema.fields import get_pack_id

OWN_PACK = Manifest(format=1, id=OWN_PACK_ID, title="My own", requires=("catacombs", "base"))
BATCH_SIZE = 500


@dataclass
class Plan:
    """The rows to write and delete in order to save a list of packs."""

    compiled: Library
    # The library revision that the plan was prepared from.
    revision: str
    manifests: list[Manifest]
    dropped: list[models.Entry]
    # Parents come before their children.
    changed: dict[type[models.Entry], list[models.Entry]] = field(default_factory=dict)
    versions: list[Version] = field(default_factory=list)

    @transaction.atomic
    def commit(self, comment: str) -> None:
        """Write the planned rows. `comment` is the comment in their history."""
        if library_cache.lock_revision() != self.revision:
            raise StaleRequestError(
                "The library was changed meanwhile, so nothing was saved. Try again."
            )
        for manifest in self.manifests:
            defaults = {
                "manifest": manifest.model_dump(exclude=None if manifest.source else {"source"})
            }
            models.Pack.objects.update_or_create(slug=manifest.id, defaults=defaults)
        history.save_versions(self.versions, comment)
        for model, rows in self.changed.items():
            names = ["title", "position", "data", "bundled", "edited", model.PARENT]
            model._default_manager.bulk_create(
                rows,
                BATCH_SIZE,
                update_conflicts=True,
                unique_fields=["pack", "slug"],
                update_fields=[name for name in names if name],
            )
        for model in reversed(models.ENTRY_MODELS.values()):
            keys = [row.pk for row in self.dropped if type(row) is model]
            for batch in batched(keys, BATCH_SIZE, strict=False):
                model._default_manager.filter(pk__in=batch).delete()
        library_cache.mark_changed(self.compiled)


def save_packs(packs: list[RawPack], comment: str) -> None:
    """Save each pack, replacing any stored pack of the same id."""
    prepare_packs(packs).commit(comment)


def prepare_packs(packs: list[RawPack]) -> Plan:
    """Plan saving `packs`.

    Raises PackError if the library would not compile, or a game would lose an entry.
    """
    revision, compiled, dropped = (
        library_cache.get_revision(),
        library_cache.compile_with_packs(packs),
        list_dropped_entries(packs),
    )
    if problems := [
        Problem(f"The party “{party}” uses “{full_id}”, which the pack no longer has.")
        for party, full_id in usage.find_holders(dropped)
    ] + [
        Problem(f"“{entry.id}” uses “{full_id}”, which the pack no longer has.")
        for entry, full_id in usage.find_mentions(dropped)
        if get_pack_id(entry.id) not in [pack.manifest.id for pack in packs]
    ]:
        raise PackError(problems)
    plan = build_plan(packs, compiled, revision, dropped, {})
    plan.versions += map(history.build_version, dropped)
    return plan


def build_packs_with_entries(
    entries: Iterable[tuple[str, RawEntry]], new_packs: Iterable[Manifest] = ()
) -> list[RawPack]:
    """Return the packs of these entries, with the entries added or replaced."""
    packs = {manifest.id: RawPack(manifest, []) for manifest in (OWN_PACK, *new_packs)}
    packs |= {pack.manifest.id: pack for pack in library_cache.load_packs()}
    changed: dict[str, dict[tuple[str, str], RawEntry]] = defaultdict(dict)
    for pack, entry in entries:
        changed[pack][entry.kind, entry.slug] = entry
    return [merge_entries(packs[name], new) for name, new in changed.items()]


def get_own_pack() -> models.Pack:
    defaults = {"manifest": OWN_PACK.model_dump(exclude={"source"})}
    return models.Pack.objects.get_or_create(slug=OWN_PACK.id, defaults=defaults)[0]


def merge_entries(pack: RawPack, entries: dict[tuple[str, str], RawEntry]) -> RawPack:
    entries_by_key = {(entry.kind, entry.slug): entry for entry in pack.entries} | entries
    return replace(pack, entries=list(entries_by_key.values()))


def list_dropped_entries(packs: list[RawPack]) -> list[models.Entry]:
    """Return the stored entries that are missing from the packs being saved."""
    remaining = {
        pack.manifest.id: {(entry.kind, entry.slug) for entry in pack.entries} for pack in packs
    }
    replaced = library_cache.load_rows(pack__in=remaining)
    return [row for row in replaced if (row.KIND, row.slug) not in remaining[row.pack_id]]


def build_plan(
    packs: list[RawPack],
    compiled: Library,
    revision: str,
    dropped: list[models.Entry],
    bundled_entries: dict[str, RawEntry],
) -> Plan:
    """Plan the rows to write.

    In an upgrade, `bundled_entries` holds each entry's bundled version by full id.
    """
    plan = Plan(compiled, revision, [pack.manifest for pack in packs], dropped)
    rows = {(row.KIND, row.full_id): row for row in library_cache.load_rows()}
    incoming = defaultdict(list)
    for pack in packs:
        for item_index, raw in enumerate(pack.entries):
            incoming[raw.kind].append((pack.manifest, item_index, raw))
    for kind, model in models.ENTRY_MODELS.items():
        for manifest, item_index, raw in incoming[kind]:
            key = kind, f"{manifest.id}:{raw.slug}"
            stored = rows.get(key)
            row = rows[key] = model(pack_id=manifest.id, slug=raw.slug, position=item_index)
            # Round-trip through JSON as the database does, so mapping keys become strings.
            row.data = json.loads(json.dumps(raw.data))
            row.title, row.bundled = row.data.pop("title"), stored.bundled if stored else None
            if reference := row.data.pop(row.PARENT, None):
                is_compiled = row.full_id in compiled.entries[kind]
                index = compiled.index.with_scope((manifest.id, *manifest.requires))
                parent_id = (
                    index.resolve((row.PARENT,), reference)
                    if is_compiled or not stored
                    else getattr(stored, row.PARENT).full_id
                )
                setattr(row, row.PARENT, rows[row.PARENT, parent_id])
            if (original := bundled_entries.get(row.full_id)) and original.kind == kind:
                is_edit = original is not raw
                row.bundled = (
                    json.loads(json.dumps(original.data)) if is_edit else row.to_pack_data()
                )
            row.edited = row.to_pack_data() != row.bundled
            if stored and stored.to_pack_data() != row.to_pack_data():
                plan.versions.append(history.build_version(stored))
            elif stored and (stored.position, stored.bundled) == (row.position, row.bundled):
                rows[key] = stored
                continue
            plan.changed.setdefault(model, []).append(row)
    return plan
