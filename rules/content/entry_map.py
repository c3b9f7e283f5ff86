"""A library's entries by id. A pickled library unpickles each entry only when it is first used."""

import pickle
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from rules.content.schema.entries import Entry


class MissingEntryError(LookupError):
    pass


@dataclass(frozen=True)
class EntryStore:
    loaded: dict[str, Any] = field(default_factory=dict)
    pickled: dict[str, bytes] = field(default_factory=dict)

    def __reduce__(self) -> tuple[Any, ...]:
        pickled = {
            key: self.pickled.get(key) or pickle.dumps(entry)
            for key, entry in list(self.loaded.items())
        }
        return EntryStore, ({}, self.pickled | pickled)


class EntryMap[E: Entry](Mapping[str, E]):
    """The entries of `store` that `ids` names, in that order."""

    def __init__(self, store: EntryStore, ids: Collection[str]) -> None:
        self._store, self._ids = store, dict.fromkeys(ids)

    def get(self, full_id: str, default: Any = None) -> E | Any:
        if full_id not in self._ids:
            return default
        loaded = self._store.loaded
        # With `setdefault`, threads that unpickle at once still share one entry.
        return loaded.get(full_id) or loaded.setdefault(
            full_id, pickle.loads(self._store.pickled[full_id])
        )

    def __getitem__(self, full_id: str) -> E:
        entry = self.get(full_id)
        if entry is None:
            raise MissingEntryError(f"The entry “{full_id}” no longer exists.")
        return entry

    def __contains__(self, full_id: object) -> bool:
        return full_id in self._ids

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)

    def select(self, ids: Collection[str]) -> EntryMap[Any]:
        return EntryMap(self._store, ids)
