"""Load, save and cache game snapshots."""

import json
import threading
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self
from uuid import UUID

from cachetools import LRUCache
from django.db import transaction
from django.utils import timezone

from campaigns import models
from campaigns.library.cache import get_library
from campaigns.models.games import PART_MODELS
from campaigns.models.lookups import find_by_pk
from campaigns.services.action_log import RecentActions
from rules.content.library import Library
from rules.engine.operations import edited_monsters
from rules.engine.parts import FORMAT, Parts, from_parts, to_parts, upgrade_parts
from rules.engine.queries.world import World
from rules.engine.state import Game
from rules.projections import player
from rules.projections.player import PlayerProjection

MODELS_BY_PART_KIND: dict[str, type[models.StoredPart]] = {
    "warriors": models.Warrior,
    "expeditions": models.Expedition,
    "records": models.AdventureRecord,
}
MAX_CACHED_GAMES = 256

# None stands for a part that is absent.
type Changes = Mapping[str, str | None]


@dataclass(frozen=True)
class Snapshot:
    """A game at one revision. It is shared, so `game` must not be mutated."""

    revision: int
    parts: Parts
    game: Game
    recent: RecentActions = field(default_factory=RecentActions)
    _views: dict[str, tuple[World, dict[tuple[str, ...], PlayerProjection]]] = field(
        default_factory=dict, init=False
    )

    def get_world(self, library: Library) -> World:
        return self._get_cached_views(library)[0]

    def adopt_world(self, world: World) -> None:
        """Reuse the `world` that produced this game, since it has cached each figure's kit."""
        self._views[world.library.version] = world, {}

    def get_projection(self, library: Library, warriors: Iterable[str]) -> PlayerProjection:
        """Return the cached projection for `warriors`."""
        (world, cached_projections), key = self._get_cached_views(library), tuple(sorted(warriors))
        if key not in cached_projections:
            cached_projections[key] = player.build_projection(world, key)
        return cached_projections[key]

    def _get_cached_views(
        self, library: Library
    ) -> tuple[World, dict[tuple[str, ...], PlayerProjection]]:
        if (views := self._views.get(library.version)) is None:
            self._views.clear()
            if edited_monsters.list_outdated_monsters(world := World(library, self.game)):
                edited_monsters.update_wounds(world := World(library, self.copy_game()))
            views = self._views[library.version] = world, {}
        return views

    @classmethod
    def from_game(cls, revision: int, game: Game) -> Self:
        return cls(revision, to_parts(game), game)

    def copy_game(self, changes: Changes | None = None) -> Game:
        """Return a mutable copy with `changes` applied.

        Parts of earlier expeditions stay shared.
        """
        changes = changes or {}
        # Undo can make an earlier expedition the current one again.
        current_expeditions = (
            self.game.party.expedition,
            json.loads(changes.get("party") or "{}").get("expedition"),
        )
        shared = {
            part: value
            for part, value in _get_archivable_parts(self.game).items()
            if part.partition("/")[2].partition(".")[0] not in current_expeditions
            and part not in changes
        }
        parts = {key: part for key, part in {**self.parts, **changes}.items() if part is not None}
        return from_parts(parts, shared)

    def build_successor(self, game: Game) -> Snapshot:
        previous_parts = _get_archivable_parts(self.game)
        unchanged_parts = {
            key: self.parts[key]
            for key, value in _get_archivable_parts(game).items()
            if value is previous_parts.get(key)
        }
        return Snapshot(self.revision + 1, to_parts(game, unchanged_parts), game)

    def apply_changes(self, changes: Changes) -> Snapshot:
        return self.build_successor(self.copy_game(changes))

    def get_differences(self, other: Snapshot) -> dict[str, str | None]:
        """Return this snapshot's value of each part that differs from `other`."""
        keys = self.parts.keys() | other.parts.keys()
        return {
            key: self.parts.get(key) for key in keys if self.parts.get(key) != other.parts.get(key)
        }


def _get_archivable_parts(game: Game) -> dict[str, object]:
    kinds = ("expeditions", "records")
    return {f"{kind}/{key}": value for kind in kinds for key, value in getattr(game, kind).items()}


_cache: LRUCache[UUID, Snapshot] = LRUCache(MAX_CACHED_GAMES)
_cache_lock = threading.Lock()


def lock_party(party: models.Party) -> models.Party:
    """Lock and return the party's current row. Call inside a transaction."""
    if not (locked := find_by_pk(models.Party, party.pk, lock=True)):
        raise models.Party.DoesNotExist
    return locked


def read_snapshot(party: models.Party) -> Snapshot:
    if cached := _get_cached_snapshot(party):
        return cached
    with transaction.atomic():
        # Clients request concurrently. The first to acquire the lock loads the snapshot.
        if cached := _get_cached_snapshot(party := lock_party(party)):
            return cached
        game = from_parts(load_parts(party))
        snapshot = Snapshot(party.revision, to_parts(game), game, RecentActions.load(party))
        _add_to_cache(party.pk, snapshot)
    return snapshot


def _get_cached_snapshot(party: models.Party) -> Snapshot | None:
    with _cache_lock:
        cached = _cache.get(party.pk)
    return cached if cached and cached.revision >= party.revision else None


def get_world(party: models.Party) -> World:
    return read_snapshot(party).get_world(get_library())


def load_parts(party: models.Party) -> Parts:
    parts = {"party": json.dumps(party.state)}
    for model in PART_MODELS:
        present_rows = model._default_manager.using(party._state.db).filter(
            party=party, absent=False
        )
        parts |= {key: json.dumps(state) for key, state in present_rows.values_list("key", "state")}
    return upgrade_parts(parts, party.format)


def write_snapshot(party: models.Party, before: Snapshot, after: Snapshot) -> None:
    rows_by_model: dict[type[models.StoredPart], list[models.StoredPart]] = {}
    # If `party.format` is older than `FORMAT`, rewrite every part.
    outdated = after.parts if party.format < FORMAT else {}
    for key, part in (outdated | after.get_differences(before)).items():
        if key != "party":
            model = MODELS_BY_PART_KIND.get(key.partition("/")[0], models.Part)
            state = json.loads(part or before.parts[key])
            row = model(party=party, key=key, state=state, absent=part is None)
            rows_by_model.setdefault(model, []).append(row)
    for model, changed_rows in rows_by_model.items():
        model._default_manager.bulk_create(
            changed_rows,
            update_conflicts=True,
            unique_fields=["party", "key"],
            update_fields=["state", "absent"],
        )
    party.state, party.revision = json.loads(after.parts["party"]), after.revision
    party.format, party.played = FORMAT, timezone.now()
    party.save(update_fields=["state", "revision", "format", "played"])


def cache_snapshot(party: models.Party, snapshot: Snapshot) -> None:
    transaction.on_commit(lambda: _add_to_cache(party.pk, snapshot))


def pack_changes(before: Snapshot, after: Snapshot) -> bytes:
    return compress_changes(before.get_differences(after), after.get_differences(before))


def compress_changes(before: Changes, after: Changes) -> bytes:
    return zlib.compress(json.dumps({"format": FORMAT, "before": before, "after": after}).encode())


def unpack_changes(changes: bytes, side: str) -> Changes:
    stored = json.loads(zlib.decompress(changes))
    side_changes: Changes = stored[side]
    return upgrade_parts(side_changes, stored["format"])


def _add_to_cache(party_id: UUID, snapshot: Snapshot) -> None:
    with _cache_lock:
        if party_id not in _cache or _cache[party_id].revision < snapshot.revision:
            _cache[party_id] = snapshot


def clear_cache() -> None:
    """Make the next read of each party come from the database."""
    with _cache_lock:
        _cache.clear()
