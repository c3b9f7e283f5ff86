"""Raw packs, and the frozen `Library` that they compile to."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from rules.content.entry_map import EntryMap, EntryStore
from rules.content.entry_map import MissingEntryError as MissingEntryError
from rules.content.schema import vocabulary
from rules.content.schema.adventure import Adventure, Deep, Handout, Location
from rules.content.schema.entries import (
    Entry,
    Feature,
    Flag,
    Item,
    Monster,
    RuleOwner,
    Trait,
    WarriorKind,
)
from rules.content.schema.fields import (
    Index,
    Prose,
    Schema,
    Slug,
    Title,
    UnknownReferenceError,
    slugify_title,
    split_id,
    strip_pack_prefix,
)
from rules.content.schema.maps import Map
from rules.content.schema.rulesets import Ruleset
from rules.content.schema.tables import Table

type Path = tuple[str | int, ...]
# The pack of whatever the GM has made outside an adventure.
OWN_PACK_ID = "my-own"
# These read every entry, so they are pickled with a library.
SUMMARY_PROPERTIES = ("ambient_stats", "ambient_triggers", "ids_by_word", "_shared_titles")


def _reject_newer_format(version: Any) -> Any:
    if isinstance(version, int) and version > 1:
        raise ValueError(f"A pack of format {version} needs a newer Necropolis.")
    return version


class Manifest(Schema):
    """A pack's `pack.yaml`."""

    format: Annotated[Literal[1], BeforeValidator(_reject_newer_format)]
    id: Slug
    title: Title
    summary: Prose = ""
    requires: tuple[Slug, ...] = ()
    source: Annotated[str, Field(max_length=64)] = ""
    """A dump fills it in. It tells two GMs' packs of one id apart."""


@dataclass(frozen=True)
class Source:
    """A source file, kept to find a problem's line number."""

    name: str
    data: bytes = field(default=b"", repr=False)


@dataclass(frozen=True)
class RawEntry:
    """An entry as written. `data` leaves out the id."""

    kind: str
    slug: str
    data: dict[str, Any]
    source: Source | None = None
    path: Path = ()


@dataclass(frozen=True)
class RawPack:
    manifest: Manifest
    entries: list[RawEntry]
    # Keyed by the path in an entry's `picture`.
    pictures: dict[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class Problem:
    """A validation error. `path` is relative to `entry` if it is set, or else to the file."""

    message: str
    entry: RawEntry | None = None
    path: Path = ()
    source: Source | None = None


class PackError(ValueError):
    def __init__(self, problems: list[Problem], partial_pack: RawPack | None = None) -> None:
        super().__init__("\n".join(problem.message for problem in problems))
        self.problems = problems
        # The partially parsed pack, which may have further problems.
        self.partial_pack = partial_pack


@dataclass(frozen=True)
class Library:
    by_id: EntryMap[Entry]
    # The same entries, by kind.
    entries: dict[str, EntryMap[Entry]]
    index: Index = field(default_factory=Index)
    # Identical in every process. It changes with each edit.
    version: str = ""
    # A cache of values derived from this library, keyed by topic.
    memo: dict[str, dict[Any, Any]] = field(default_factory=dict, compare=False)

    @classmethod
    def from_entries(cls, entries: dict[str, dict[str, Entry]], index: Index) -> Library:
        loaded = {key: entry for members in entries.values() for key, entry in members.items()}
        by_id = EntryMap[Entry](EntryStore(loaded), loaded)
        return cls(by_id, {kind: by_id.select(members) for kind, members in entries.items()}, index)

    def __reduce__(self) -> tuple[Any, ...]:
        summaries = {name: getattr(self, name) for name in SUMMARY_PROPERTIES}
        return Library, (self.by_id, self.entries, self.index, self.version), summaries

    def get[E: Entry](self, kind: type[E], full_id: str) -> E:
        entry = self.entries[kind.kind].get(full_id)
        if type(entry) is not kind:
            raise MissingEntryError(
                f"The {kind.kind.replace('_', ' ')} “{full_id}” no longer exists."
            )
        return entry

    def find[E: Entry](self, kind: type[E], reference: str) -> E:
        """Return an entry by full id, or by a bare id that is unique or in the GM's own pack."""
        try:
            index = self.index.with_scope((OWN_PACK_ID,))
            return self.get(kind, index.resolve((kind.kind,), reference))
        except UnknownReferenceError as error:
            raise MissingEntryError(str(error)) from None

    def list_entries[E: Entry](self, kind: type[E]) -> list[E]:
        return [entry for entry in self.entries[kind.kind].values() if isinstance(entry, kind)]

    def get_effective_table(self, table: str, mods: Collection[str] = ()) -> Table:
        """Return `table` or its replacement, preferring one in `mods`, then the GM's own."""
        replacements = [
            candidate
            for candidate in reversed(self.list_children(Table, "replaces", table))
            if candidate.mod in (None, *mods)
        ]
        replacements.sort(
            key=lambda item: (not item.mod, not item.id.startswith(f"{OWN_PACK_ID}:"))
        )
        return replacements[0] if replacements else self.get(Table, table)

    def get_ruleset(self, adventure: str) -> Ruleset:
        return self.get(Ruleset, self.get(Adventure, adventure).ruleset)

    def list_children[E: Entry](self, kind: type[E], field_name: str, parent: str) -> list[E]:
        """List the entries of `kind` whose field `field_name` is the id `parent`."""
        cache, key = self.memo.setdefault("children", {}), (kind, field_name, parent)
        if key not in cache:
            referrers = self.index.find_mentioning("entry", parent)
            candidates = [
                self.get(kind, full_id)
                for full_id in self.entries[kind.kind]
                if full_id in referrers
            ]
            cache[key] = [entry for entry in candidates if getattr(entry, field_name) == parent]
        return list(cache[key])

    def list_deeps(self, adventure: Adventure) -> list[Deep]:
        return self.list_children(Deep, "adventure", adventure.id)

    def list_locations(self, adventure: Adventure) -> list[Location]:
        return [
            location
            for deep in self.list_deeps(adventure)
            for location in self.list_children(Location, "deep", deep.id)
        ]

    def list_handouts(self, adventure: Adventure) -> list[Handout]:
        return self.list_children(Handout, "adventure", adventure.id)

    @cached_property
    def _shared_titles(self) -> set[tuple[str, str]]:
        counts = Counter((entry.kind, entry.title) for entry in self.by_id.values())
        return {key for key, count in counts.items() if count > 1}

    def get_label(self, entry: Entry) -> str:
        """Return the title of `entry`, with its id if another entry of its kind shares it."""
        is_shared = (entry.kind, entry.title) in self._shared_titles and entry.id in self.by_id
        pack, slug = split_id(entry.id)
        origin = pack if slug == slugify_title(entry.title) else f"{pack}, {slug}"
        return f"{entry.title} ({origin})" if is_shared else entry.title

    @cached_property
    def maps_by_deep(self) -> dict[str, Map]:
        return {deep_map.deep: deep_map for deep_map in reversed(self.list_entries(Map))}

    @cached_property
    def features(self) -> EntryMap[Feature]:
        return self.by_id.select([*self.entries[Item.kind], *self.entries[Trait.kind]])

    @cached_property
    def flags(self) -> dict[str, Flag]:
        return {strip_pack_prefix(flag.id): flag for flag in self.list_entries(Flag)}

    @cached_property
    def characteristics(self) -> frozenset[str]:
        """Return the characteristics' names, except any that a flag or built-in name shadows."""
        taken = (self.flags, vocabulary.FIGURE, vocabulary.FEATURE_INSTANCE, vocabulary.PLACE)
        return frozenset(self.index.names["characteristic"]).difference(*taken)

    def get_pack_flags(self, pack: str) -> dict[str, Flag]:
        """Return the flags that `pack` defines or sets."""
        return {
            name: flag
            for name, flag in self.flags.items()
            if any(
                entry_id.startswith(f"{pack}:")
                for entry_id in (flag.id, *self.index.find_mentioning("flag", name))
            )
        }

    @cached_property
    def _ambient_owners(self) -> list[RuleOwner]:
        """Return the owners of rules that are not features, monsters or Warrior kinds."""
        owners = (entry for entry in self.by_id.values() if isinstance(entry, RuleOwner))
        return [owner for owner in owners if not isinstance(owner, Feature | Monster | WarriorKind)]

    @cached_property
    def ambient_stats(self) -> frozenset[str]:
        """Return the stats that `_ambient_owners` can modify."""
        return frozenset(name for source in self._ambient_owners for name in source.modifiers)

    @cached_property
    def ambient_triggers(self) -> frozenset[str]:
        """Return the triggers for which `_ambient_owners` have a rule."""
        return frozenset(
            name for source in self._ambient_owners for name in source.rules_by_trigger
        )

    @cached_property
    def ids_by_word(self) -> dict[str, list[str]]:
        """Map each id or tag to the ids of the entries that match it."""
        ids = defaultdict(list)
        for entry in self.by_id.values():
            for key in entry.words if isinstance(entry, RuleOwner) else ():
                ids[key].append(entry.id)
        return dict(ids)
