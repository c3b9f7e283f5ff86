"""Merge the custom content of a party archive into the library."""

import json
from dataclasses import dataclass, replace
from typing import Any, Literal

from django.contrib.auth.models import User

from campaigns import models
from campaigns.backups.party_archive import Contents
from campaigns.exceptions import InvalidArchiveError
from campaigns.library import cache as library_cache
from campaigns.library import persistence, sharing
from rules.content.library import RawEntry, RawPack
from rules.content.rewriting import Renaming, map_fields
from rules.content.schema.script import Script
from rules.engine.queries import wording

ConflictChoice = Literal["", "theirs", "mine"]
# By pack, kind and id.
type Rows = dict[tuple[str, str, str], models.Entry]

# The fields of a saved game whose keys are flags.
FLAG_FIELDS = ("flags", "settings", "learnt_at")
REPLACEMENT_TABLES_MOD = "imported-tables"


class ImportConflictError(InvalidArchiveError):
    """The file and this server have different edits to a bundled entry that is in use."""


@dataclass(frozen=True)
class Placement:
    # None if the library already contains all the content.
    plan: persistence.Plan | None
    renaming: Renaming
    # The mods that enable the imported replacement tables for this party only.
    mods: list[str]

    @property
    def changes_game(self) -> bool:
        return bool(self.renaming.ids or self.mods)

    def rewrite_parts[T: (str, str | None)](self, parts: dict[str, T]) -> dict[str, T]:
        """Rewrite a game's parts to use the ids that its content was assigned."""
        rewritten: dict[str, Any] = {}
        for key, part in parts.items():
            text = part and self.renaming.rename_ids(part)
            if text and (self.renaming.flags or key == "party"):
                state: dict[str, Any] = json.loads(text, object_hook=self._rename_flags)
                if key == "party" and self.mods:
                    state["mods"] = list(dict.fromkeys([*state.get("mods", ()), *self.mods]))
                text = json.dumps(state)
            rewritten[self.renaming.rename_ids(key)] = text
        return rewritten

    def _rename_flags(self, state: dict[str, Any]) -> dict[str, Any]:
        for name in FLAG_FIELDS:
            if isinstance(values := state.get(name), dict):
                state[name] = {
                    self.renaming.flags.get(key, key): value for key, value in values.items()
                }
        if "steps" in state:
            state["steps"] = map_fields(Script, state["steps"], self.renaming.rename_flags)
        return state


def plan_content_import(
    owner: User, contents: Contents, conflict_choice: ConflictChoice
) -> Placement:
    """Plan where the file's content goes, without saving.

    Stored bundled entries change only on request.
    """
    rows = library_cache.load_rows() if contents.entries else []
    stored_rows = {(row.pack_id, row.KIND, row.slug): row for row in rows}
    custom_packs = {manifest.id: RawPack(manifest, []) for manifest in contents.packs}
    edits = []
    for entry in contents.entries:
        raw = RawEntry(models.ENTRY_MODELS[entry.kind].KIND, entry.slug, entry.data)
        if entry.pack in custom_packs:
            custom_packs[entry.pack].entries.append(raw)
        else:
            edits.append((entry.pack, raw))
    packs, renaming, mods = _assign_pack_ids(list(custom_packs.values()), stored_rows)
    if renaming.ids:
        edits = sharing.rewrite_edits(edits, list(custom_packs.values()), renaming)
    incoming = [
        (pack.manifest.id, raw)
        for pack in packs
        for raw in pack.entries
        if (pack.manifest.id, raw.kind, raw.slug) not in stored_rows
    ]
    if not (incoming := incoming + _choose_edits(edits, stored_rows, conflict_choice)):
        return Placement(None, renaming, mods)
    if not owner.is_staff:
        raise InvalidArchiveError(
            "It would change the library, so a GM who edits that must import it."
        )
    merged = persistence.build_packs_with_entries(incoming, [pack.manifest for pack in packs])
    empty = [
        pack
        for pack in packs
        if not (pack.entries or models.Pack.objects.filter(slug=pack.manifest.id))
    ]
    return Placement(persistence.prepare_packs(merged + empty), renaming, mods)


def _assign_pack_ids(
    packs: list[RawPack], stored_rows: Rows
) -> tuple[list[RawPack], Renaming, list[str]]:
    """Assign ids to the file's packs. A pack keeps its id if its entries equal the stored ones."""
    suffix_numbers = dict.fromkeys((pack.manifest.id for pack in packs), 1)
    while True:
        names = {name: sharing.add_suffix(name, number) for name, number in suffix_numbers.items()}
        relocated, renaming = sharing.relocate_packs(packs, names) if packs else ([], Renaming())
        scoped = [_scope_replacement_tables(pack, stored_rows) for pack in relocated]
        slugs = {(pack, slug): row for (pack, _, slug), row in stored_rows.items()}
        conflicting_ids = [
            name
            for name, pack in zip(suffix_numbers, scoped, strict=True)
            if any(
                (row := slugs.get((pack.manifest.id, raw.slug))) and row.to_pack_data() != raw.data
                for raw in pack.entries
            )
        ]
        if not conflicting_ids:
            mods = [
                f"{new.manifest.id}:{REPLACEMENT_TABLES_MOD}"
                for old, new in zip(relocated, scoped, strict=True)
                if new is not old
            ]
            return scoped, renaming, mods
        suffix_numbers |= {name: suffix_numbers[name] + 1 for name in conflicting_ids}


def _scope_replacement_tables(pack: RawPack, stored_rows: Rows) -> RawPack:
    """Put the tables that would replace others for every party into an optional mod."""

    def is_new_replacement(raw: RawEntry) -> bool:
        row = stored_rows.get((pack.manifest.id, raw.kind, raw.slug))
        is_stored = row and row.to_pack_data() == raw.data
        return bool(raw.data.get("replaces") and not raw.data.get("mod") and not is_stored)

    if not any(map(is_new_replacement, pack.entries)):
        return pack
    mod = {"title": f"Tables imported with a party ({pack.manifest.title[:80]})", "optional": True}
    entries = [
        replace(raw, data=raw.data | {"mod": REPLACEMENT_TABLES_MOD})
        if is_new_replacement(raw)
        else raw
        for raw in pack.entries
        if raw.slug != REPLACEMENT_TABLES_MOD
    ]
    return replace(pack, entries=[*entries, RawEntry("mod", REPLACEMENT_TABLES_MOD, mod)])


def _choose_edits(
    edits: list[tuple[str, RawEntry]], stored_rows: Rows, conflict_choice: ConflictChoice
) -> list[tuple[str, RawEntry]]:
    new: list[tuple[str, RawEntry]] = []
    differing: list[tuple[str, RawEntry]] = []
    in_use = models.Party.objects.exists()
    for pack, raw in edits:
        row = stored_rows.get((pack, raw.kind, raw.slug))
        if row is None or row.to_pack_data() != raw.data:
            (differing if row and (row.edited or in_use) else new).append((pack, raw))
    if differing and not conflict_choice:
        titles = wording.format_list([f"“{raw.data['title']}”" for _, raw in differing[:10]])
        suffix = f", and {len(differing) - 10} more" if differing[10:] else ""
        raise ImportConflictError(f"The file has other versions of {titles}{suffix}.")
    return new + (differing if conflict_choice == "theirs" else [])
