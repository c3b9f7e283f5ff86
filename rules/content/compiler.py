"""Validating packs and compiling them into a `Library`."""

import hashlib
import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.content.library import (
    Library,
    PackError,
    Problem,
    RawEntry,
    RawPack,
)
from rules.content.schema import vocabulary
from rules.content.schema.entries import KINDS, Entry
from rules.content.schema.fields import (
    NO_FIELDS,
    Index,
    Schema,
    describe_unknown_name,
    strip_pack_prefix,
    suggest_name,
)
from rules.content.schema.shapes import list_fields_at_path


def compile_library(packs: Iterable[RawPack], previous: Library | None = None) -> Library:
    """Compile `packs`. Raises PackError with every problem found.

    An entry of `previous` is reused if neither its data nor anything that it names has changed.
    """
    packs = list(packs)
    problems: list[Problem] = []
    index = build_index(packs, problems)
    entries: dict[str, dict[str, Entry]] = {kind: {} for kind in KINDS}
    reusable_digests = _find_reusable_digests(previous.index, index) if previous else {}
    reused_ids = set()
    # Raw entries are released as they are read, so compiled entries can reuse the memory.
    queue = deque((pack.manifest, raw) for pack in packs for raw in pack.entries)
    del packs
    while queue:
        manifest, raw = queue.popleft()
        full_id = f"{manifest.id}:{raw.slug}"
        source = repr((raw.kind, manifest.requires, raw.data)).encode()
        digest = index.digests[full_id] = hashlib.blake2b(source, digest_size=12).digest()
        if previous and reusable_digests.get(full_id) == digest:
            entries[raw.kind][full_id] = previous.by_id[full_id]
            reused_ids.add(full_id)
            continue
        context = index.with_scope(
            (manifest.id, *manifest.requires), full_id, _find_variables(raw.data)
        )
        try:
            entry = KINDS[raw.kind].model_validate(raw.data | {"id": full_id}, context=context)
        except ValidationError as error:
            for details in list_root_errors(error):
                fields = list_fields_at_path(KINDS[raw.kind], raw.data, details["loc"][:-1])
                problems.append(
                    Problem(describe_validation_error(details, fields), raw, details["loc"])
                )
        else:
            entries[raw.kind][full_id] = entry
            _drop_fields_set(entry)
    if problems:
        raise PackError(problems)
    for key, entry_ids in previous.index.mentions.items() if previous else ():
        if mentioning_ids := [entry_id for entry_id in entry_ids if entry_id in reused_ids]:
            index.mentions.setdefault(key, []).extend(mentioning_ids)
    return Library.from_entries(entries, index)


def _find_reusable_digests(old: Index, new: Index) -> dict[str, bytes]:
    """Return the digests of the entries of `old` whose names all mean the same in `new`."""
    changed_slugs = {
        slug
        for kind in KINDS
        for slug in old.ids[kind].keys() | new.ids[kind].keys()
        if old.ids[kind].get(slug) != new.ids[kind].get(slug)
    }
    stale_ids = {
        entry_id
        for (category, name), entry_ids in old.mentions.items()
        if (
            strip_pack_prefix(name) in changed_slugs
            if category == "entry"
            else name not in new.names[category]
        )
        for entry_id in entry_ids
    }
    return {
        entry_id: digest for entry_id, digest in old.digests.items() if entry_id not in stale_ids
    }


def _drop_fields_set(part: object) -> None:
    if isinstance(part, Schema):
        object.__setattr__(part, "__pydantic_fields_set__", NO_FIELDS)
        part = tuple(vars(part).values())
    for child in part if isinstance(part, tuple) else ():
        if isinstance(child, Schema | tuple):
            _drop_fields_set(child)


def list_root_errors(error: ValidationError) -> list[ErrorDetails]:
    """List the errors, omitting `too_short` where it results from invalid members."""
    all_details = error.errors()
    return [
        details for details in all_details if details["type"] != "too_short" or not details["input"]
    ] or all_details


def describe_validation_error(error: ErrorDetails, fields: Iterable[str] = ()) -> str:
    """Describe `error`. `fields` are the names to suggest for an unknown field."""
    name = error["loc"][-1] if error["loc"] else ""
    if error["type"] == "missing":
        return f"“{name}” is missing."
    if error["type"] == "extra_forbidden":
        return f"“{name}” does not belong here.{suggest_name(str(name), fields)}"
    if error["type"] == "tuple_type":
        return "Expected a list, with a dash before each of its members."
    if error["type"] == "too_short":
        return "Add at least one."
    if error["input"] is None and name:
        return f"“{name}” is missing."
    message = error["msg"].removeprefix("Value error, ")
    return message if message.endswith((".", "?", "”")) else f"{message}."


def build_index(packs: list[RawPack], problems: list[Problem]) -> Index:
    ids: dict[str, dict[str, list[str]]] = {kind: defaultdict(list) for kind in KINDS}
    stats, events = set(vocabulary.STATS), {*vocabulary.EVENTS, *vocabulary.STAGES}
    ids_and_tags: set[str] = set()
    shared_variables: set[str] = set()
    pack_ids = [pack.manifest.id for pack in packs]
    for pack in packs:
        for required in set(pack.manifest.requires) - set(pack_ids):
            problems.append(
                Problem(f"{pack.manifest.id}: {describe_unknown_name('pack', required, pack_ids)}")
            )
        for raw in pack.entries:
            full_id = f"{pack.manifest.id}:{raw.slug}"
            if conflict := _find_id_conflict(raw, full_id, ids):
                problems.append(Problem(conflict, raw))
            ids[raw.kind][raw.slug].append(full_id)
            ids_and_tags |= {raw.slug, *_list_strings(raw.data.get("tags"))}
            events |= set(_list_strings(raw.data.get("events")))
            shared_variables |= set(_list_strings(raw.data.get("variables")))
            for mapping in _walk_mappings(raw.data):
                events |= {
                    *_list_strings(mapping.get("emit")),
                    *_list_strings(mapping.get("attempt")),
                }
            if raw.kind == "ruleset":
                stats |= {
                    str(mapping.get("id"))
                    for mapping in _walk_mappings(raw.data.get("characteristics"))
                }
                events |= {
                    f"{mapping.get('id')}_phase"
                    for mapping in _walk_mappings(raw.data.get("phases"))
                }
    flags = set(ids["flag"])
    names = {
        "name": stats | flags | shared_variables | vocabulary.BUILT_IN,
        "characteristic": stats,
        "flag": flags,
        "event": events,
        "id or tag": ids_and_tags,
    }
    return Index({kind: dict(ids_by_slug) for kind, ids_by_slug in ids.items()}, names)


def _find_id_conflict(
    raw: RawEntry, full_id: str, ids: dict[str, dict[str, list[str]]]
) -> str | None:
    """Return a message if `full_id` is taken in its pack, or a flag's name in any pack."""
    if raw.kind == "flag":
        if not re.fullmatch(r"[a-z][a-z0-9_]*", raw.slug):
            return "A flag's id is its name in expressions: a letter, then letters, digits or _."
        if raw.slug in ids["flag"] or raw.slug in vocabulary.BUILT_IN:
            return f"The name “{raw.slug}” is taken."
    for kind in KINDS:
        if full_id in ids[kind].get(raw.slug, ()):
            return f"The pack already has the {kind.replace('_', ' ')} “{raw.slug}”."
    return None


def _find_variables(data: Any) -> Iterator[str]:
    """Yield the variable names that an entry's scripts define."""
    for mapping in _walk_mappings(data):
        for key in ("let", "as", "takes"):
            yield from _list_strings(mapping.get(key))


def _list_strings(value: Any) -> list[str]:
    members = value if isinstance(value, list | dict) else [value]
    return [member for member in members if isinstance(member, str)]


def _walk_mappings(data: Any) -> Iterator[dict[str, Any]]:
    stack = [data]
    while stack:
        if isinstance(part := stack.pop(), dict):
            yield part
            stack += part.values()
        elif isinstance(part, list):
            stack += part
