"""Compile a library in which some of the GM's entries are incompatible."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rules.content.compiler import compile_library
from rules.content.library import Library, PackError, Problem, RawPack
from rules.content.loader import describe_field
from rules.content.schema.fields import strip_pack_prefix


@dataclass(frozen=True)
class IncompatibleEntry:
    """An entry that is kept as it was written, but is not in play."""

    raw_data: dict[str, Any]
    # The bundled version that is used instead. None omits the entry.
    substitute: dict[str, Any] | None
    cause: str


# By kind and full id.
type IncompatibleEntries = dict[tuple[str, str], IncompatibleEntry]
# Each entry that the GM has written or edited, by kind and full id, with any bundled version.
type Edits = Mapping[tuple[str, str], dict[str, Any] | None]


def substitute_incompatible_entries(
    packs: list[RawPack], incompatible_entries: IncompatibleEntries
) -> list[RawPack]:
    """Substitute each incompatible entry, unless it has been edited since it was detected."""
    substituted = []
    for pack in packs:
        entries = []
        for raw in pack.entries:
            incompatible_entry = incompatible_entries.get(
                (raw.kind, f"{pack.manifest.id}:{raw.slug}")
            )
            if incompatible_entry is None or incompatible_entry.raw_data != raw.data:
                entries.append(raw)
            elif incompatible_entry.substitute is not None:
                entries.append(replace(raw, data=incompatible_entry.substitute))
        substituted.append(replace(pack, entries=entries))
    return substituted


def compile_leniently(
    packs: list[RawPack], edits: Edits, cached: Library | None = None
) -> tuple[Library, IncompatibleEntries]:
    """Exclude entries until the rest compile. Raises PackError if no entry causes the failure."""
    data_by_key = {
        (entry.kind, f"{pack.manifest.id}:{entry.slug}"): entry.data
        for pack in packs
        for entry in pack.entries
    }
    incompatible_entries: IncompatibleEntries = {}

    def mark_incompatible(key: tuple[str, str], cause: str) -> IncompatibleEntries:
        """Replace a failing edit with its bundled version, or omit the entry if that fails too."""
        previous = incompatible_entries.get(key)
        substitute = None if previous else edits.get(key)
        return {
            key: IncompatibleEntry(
                data_by_key[key], substitute, previous.cause if previous else cause
            )
        }

    while not isinstance(result := _try_compiling(packs, incompatible_entries, cached), Library):
        failing_keys = [key for key in result if key in edits]
        if not failing_keys:
            # A bundled entry fails. An edit has removed something that it needs, or taken its name.
            (_, failing_id), problem = next(iter(result.items()))
            slug = strip_pack_prefix(failing_id)
            candidates = (key for key in edits if edits[key] or key[1].endswith(f":{slug}"))
            for key in (
                candidate
                for candidate in candidates
                if candidate in data_by_key and candidate not in incompatible_entries
            ):
                cause = f"With it, “{failing_id}” fails. {describe_field(problem)}"
                trial = _try_compiling(
                    packs, incompatible_entries | mark_incompatible(key, cause), cached
                )
                if isinstance(trial, Library) or problem.message not in (
                    trial_problem.message for trial_problem in trial.values()
                ):
                    incompatible_entries |= mark_incompatible(key, cause)
                    break
            else:
                failing_keys = list(result)
        for key in failing_keys:
            incompatible_entries |= mark_incompatible(key, describe_field(result[key]))
    return result, incompatible_entries


def _try_compiling(
    packs: list[RawPack], incompatible_entries: IncompatibleEntries, cached: Library | None
) -> Library | dict[tuple[str, str], Problem]:
    """Return the library, or the first problem of each entry that has any."""
    substituted = substitute_incompatible_entries(packs, incompatible_entries)
    try:
        return compile_library(substituted, cached)
    except PackError as error:
        keys = {
            id(raw): (raw.kind, f"{pack.manifest.id}:{raw.slug}")
            for pack in substituted
            for raw in pack.entries
        }
        if problems := {
            keys[id(problem.entry)]: problem
            for problem in reversed(error.problems)
            if problem.entry
        }:
            return problems
        raise
