"""Build self-contained packs for export, and rename imported packs to avoid conflicts."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from django.utils.crypto import salted_hmac

from campaigns import models
from campaigns.library import cache as library_cache
from campaigns.library.adventures import find_free_slug
from rules.content.compiler import build_index
from rules.content.library import Library, Manifest, MissingEntryError, RawEntry, RawPack
from rules.content.rewriting import Renaming
from rules.content.schema.fields import (
    Index,
    compute_closure,
    describe_unknown_name,
    get_pack_id,
    strip_pack_prefix,
)
from rules.content.schema.maps import Map
from rules.content.schema.tables import Table


@dataclass(frozen=True)
class Dependencies:
    """What a pack uses from other packs."""

    # The GM's custom entries, which are exported with the pack.
    own: list[models.Entry]
    # The GM's edits to bundled entries, which are not exported.
    edited: list[models.Entry]
    bundled_packs: list[str]


def get_source(pack: models.Pack) -> str:
    """Return an opaque id of the pack's origin, which is the same in every dump."""
    return (
        pack.manifest.get("source")
        or salted_hmac("pack", pack.slug, algorithm="sha256").hexdigest()[:16]
    )


def find_dependencies(name: str) -> Dependencies:
    compiled = library_cache.get_library()
    bundled = _get_bundled_ids()
    rows = {row.full_id: row for row in library_cache.load_rows()}
    dependency_graph = _build_dependency_graph(compiled)
    own_ids = {key for key, row in rows.items() if row.bundled is None and row.pack_id != name}
    start = [key for key, row in rows.items() if row.pack_id == name]

    def list_custom_dependencies(referrer: str) -> Iterable[str]:
        tables = dependency_graph[referrer] & compiled.entries[Table.kind].keys()
        replacement_ids = {compiled.get_effective_table(table).id for table in tables}
        return (dependency_graph[referrer] | replacement_ids) & own_ids

    required_ids = (
        compute_closure(start, list_custom_dependencies) if name not in bundled else set(start)
    )
    direct_pack_ids = {
        get_pack_id(target) for referrer in required_ids for target in dependency_graph[referrer]
    }
    reachable_ids = (
        compute_closure(required_ids, lambda referrer: dependency_graph[referrer])
        - required_ids
        - own_ids
    )
    return Dependencies(
        [row for key, row in rows.items() if key in required_ids and row.pack_id != name],
        [row for key, row in rows.items() if key in reachable_ids and row.edited],
        sorted(direct_pack_ids & bundled - {name}),
    )


def _build_dependency_graph(compiled: Library) -> dict[str, set[str]]:
    """Map each entry's full id to the ids that it depends on."""
    dependency_graph: dict[str, set[str]] = defaultdict(set)
    declarers: dict[tuple[str, str], list[str]] = defaultdict(list)
    for entry in compiled.by_id.values():
        for word in entry.words:
            declarers["id or tag", word].append(entry.id)
        for event in getattr(entry, "events", ()):
            declarers["event", event].append(entry.id)
        if parent := entry.deep if isinstance(entry, Map) else entry.mod:
            dependency_graph[parent].add(entry.id)
    for name, flag in compiled.flags.items():
        declarers["flag", name] = declarers["name", name] = [flag.id]
    bundled = _get_bundled_ids()
    for (mention_kind, name), referrers in compiled.index.mentions.items():
        targets = [name] if mention_kind == "entry" else declarers[mention_kind, name]
        packs = {get_pack_id(target) for target in targets}
        for referrer in referrers:
            # A tag or an event needs only one entry that declares it.
            if mention_kind == "entry" or len(targets) == 1:
                dependency_graph[referrer].update(targets)
            elif not packs & {*bundled, get_pack_id(referrer)}:
                dependency_graph[referrer].update(targets[:1])
    return dependency_graph


def build_standalone_pack(name: str) -> RawPack:
    """Return the pack, with copies of the GM's other entries that it depends on."""
    packs = {pack.manifest.id: pack for pack in library_cache.load_packs()}
    if name not in packs:
        raise MissingEntryError(describe_unknown_name("pack", name, packs))
    pack, row, compiled = (
        packs[name],
        models.Pack.objects.get(slug=name),
        library_cache.get_library(),
    )
    if row.fingerprint:
        return pack
    dependencies = find_dependencies(name)
    bundled = _get_bundled_ids()
    existing_slugs = {raw.slug for key in (name, *bundled) for raw in packs[key].entries} - {
        entry_row.slug
        for entry_row in dependencies.own
        if entry_row.pack_id in bundled or entry_row.KIND == "flag"
    } | {raw.slug for raw in pack.entries}
    ids, copies = {}, []
    for entry_row in dependencies.own:
        slug = (
            entry_row.slug
            if entry_row.slug not in existing_slugs
            else find_free_slug(entry_row.slug, existing_slugs)
        )
        existing_slugs.add(slug)
        ids[entry_row.full_id] = f"{name}:{slug}"
        copies.append(
            (raw := library_cache.to_raw_entry(entry_row), packs[entry_row.pack_id].manifest)
        )
        # The pack refers to its copy of a replacement table, so other games are unaffected.
        if raw.data.pop("replaces", None):
            replaced = compiled.get(Table, entry_row.full_id).replaces or ""
            if compiled.get_effective_table(
                replaced
            ).id == entry_row.full_id and not replaced.startswith(f"{name}:"):
                ids[replaced] = ids[entry_row.full_id]
    renaming = Renaming(ids)
    entries = [
        renaming.rewrite_entry(raw, manifest, compiled.index)
        for raw, manifest in (*((raw, pack.manifest) for raw in pack.entries), *copies)
    ]
    requires = [pack_id for pack_id in pack.manifest.requires if pack_id in bundled]
    requires += [pack for pack in dependencies.bundled_packs if pack not in requires]
    update = {"requires": tuple(requires), "source": get_source(row)}
    return RawPack(pack.manifest.model_copy(update=update), entries)


def relocate_packs(
    packs: list[RawPack], names: dict[str, str], shared_flags: Collection[str] = ()
) -> tuple[list[RawPack], Renaming]:
    """Give each pack its id in `names`, and rename whatever conflicts with the other packs.

    `shared_flags` are left out, so that the packs use the library's flags of those names.
    """
    compiled = library_cache.get_library()
    others = {
        key: entry
        for key, entry in compiled.by_id.items()
        if get_pack_id(key) not in names.values()
    }
    reserved = {
        ("flag", strip_pack_prefix(key)) for key, entry in others.items() if entry.kind == "flag"
    }
    reserved |= _find_unqualified_references(others.keys())
    existing_slugs = {
        *map(strip_pack_prefix, others),
        *(raw.slug for pack in packs for raw in pack.entries),
    }
    ids: dict[str, str] = {}
    flags: dict[str, str] = {}
    for old_name, raw in ((pack.manifest.id, raw) for pack in packs for raw in pack.entries):
        slug, is_flag = raw.slug, raw.kind == "flag"
        if (raw.kind, slug) in reserved and not (is_flag and slug in shared_flags):
            existing_slugs.add(
                slug := find_free_slug(slug, existing_slugs, "_" if is_flag else "-")
            )
            flags |= {raw.slug: slug} if is_flag else {}
        if (names[old_name], slug) != (old_name, raw.slug):
            ids[f"{old_name}:{raw.slug}"] = f"{names[old_name]}:{slug}"
    renaming = Renaming(ids, flags)
    index = _build_source_index(packs)
    relocated = []
    for pack in packs:
        manifest, name = pack.manifest, names[pack.manifest.id]
        update: dict[str, object] = {
            "id": name,
            "requires": tuple(names.get(pack_id, pack_id) for pack_id in manifest.requires),
        }
        if name != manifest.id:
            update["title"] = f"{manifest.title[:110]} ({name.rpartition('-')[2]})"
        entries = [
            renaming.rewrite_entry(raw, manifest, index) if ids else raw
            for raw in pack.entries
            if not (raw.kind == "flag" and raw.slug in shared_flags)
        ]
        relocated.append(
            replace(pack, manifest=manifest.model_copy(update=update), entries=entries)
        )
    return relocated, renaming


def rewrite_edits(
    edits: list[tuple[str, RawEntry]], packs: list[RawPack], renaming: Renaming
) -> list[tuple[str, RawEntry]]:
    """Rewrite edits to bundled entries to use the ids that `packs` were assigned."""
    index, stored = _build_source_index(packs), models.Pack.objects.in_bulk()
    return [
        (name, renaming.rewrite_entry(raw, Manifest.model_validate(stored[name].manifest), index))
        for name, raw in edits
    ]


def _build_source_index(packs: list[RawPack]) -> Index:
    bundled = _get_bundled_ids()
    return build_index(
        [*(pack for pack in library_cache.load_packs() if pack.manifest.id in bundled), *packs], []
    )


def _get_bundled_ids() -> set[str]:
    return set(models.Pack.objects.exclude(fingerprint="").values_list("slug", flat=True))


def _find_unqualified_references(full_ids: Collection[str]) -> set[tuple[str, str]]:
    """Return the kinds and ids of references that resolve only because they are unambiguous."""
    compiled = library_cache.get_library()
    visible = {
        pack.slug: {pack.slug, *pack.manifest["requires"]} for pack in models.Pack.objects.all()
    }
    raw = {row.full_id: json.dumps(row.data) for row in library_cache.load_rows()}
    return {
        (compiled.by_id[target].kind, strip_pack_prefix(target))
        for (mention_kind, target), referrers in compiled.index.mentions.items()
        if mention_kind == "entry" and target in full_ids
        for referrer in referrers
        if referrer in full_ids
        and get_pack_id(target) not in visible[get_pack_id(referrer)]
        and f'"{target}' not in raw[referrer]
    }


def add_suffix(name: str, number: int) -> str:
    return name if number == 1 else f"{name[:55]}-{number}"
