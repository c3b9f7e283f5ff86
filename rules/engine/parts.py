"""A game as a map of small JSON parts, so that an action stores only what it changed."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from rules.engine import state
from rules.engine.errors import CommandRejectedError
from rules.engine.tasks import TaskQueue


def _upgrade_format_1(parts: dict[str, Any]) -> dict[str, Any]:
    """Give each paused blow the variable `entered_by_hand`, which was a private `_by_hand`."""
    if not parts.get("agenda"):
        return parts
    agenda = json.loads(parts["agenda"])
    for task in agenda.get("tasks", ()):
        for variables in (frame.get("variables", {}) for frame in task["frames"]):
            if "summed" in variables:
                variables["entered_by_hand"] = variables.pop("_by_hand", False)
    return parts | {"agenda": json.dumps(agenda)}


# Each turns parts of one format into those of the next. It may be given only some of a game's,
# with None for one that is absent. To change the format, add one here, and a file to tests/saved.
UPGRADES: list[Callable[[dict[str, Any]], dict[str, Any]]] = [_upgrade_format_1]
FORMAT = 1 + len(UPGRADES)

SINGLETON_TYPES: dict[str, type] = {
    "party": state.Party,
    "inventions": state.CustomEntries,
    "agenda": TaskQueue,
    "tailoring": state.Tailoring,
    "night": state.Night,
    "approvals": state.Approvals,
}
KEYED_TYPES: dict[str, type] = {
    "warriors": state.Warrior,
    "expeditions": state.Expedition,
    "records": state.Record,
    "places": state.Place,
    "monsters": state.MonsterState,
    "inboxes": state.Inbox,
}
# Most singletons are usually empty, and then their adapters need not be built.
EMPTY_SINGLETONS = {part_type: part_type() for part_type in SINGLETON_TYPES.values()}
EMPTY_JSON = "{}"

type Parts = dict[str, str]
EMPTY_MAPPING: Mapping[str, Any] = {}


def to_parts(game: state.Game, cached: Mapping[str, str] = EMPTY_MAPPING) -> Parts:
    """Serialise `game`, reusing the JSON in `cached`."""
    parts = {name: _dump_part(getattr(game, name)) for name in SINGLETON_TYPES}
    for name in KEYED_TYPES:
        for member, value in getattr(game, name).items():
            key = f"{name}/{member}"
            parts[key] = cached.get(key) or _dump_part(value)
    return parts


def from_parts(
    parts: Mapping[str, str], cached: Mapping[str, object] = EMPTY_MAPPING
) -> state.Game:
    """Deserialise a game, reusing the objects in `cached`."""
    game = state.Game()
    for key in sorted(parts):
        name, _, member = key.partition("/")
        if member:
            getattr(game, name)[member] = cached.get(key) or _get_adapter(
                KEYED_TYPES[name]
            ).validate_json(parts[key])
        elif parts[key] != EMPTY_JSON:
            setattr(game, name, _get_adapter(SINGLETON_TYPES[name]).validate_json(parts[key]))
    return game


def upgrade_parts[T: (str, str | None)](parts: Mapping[str, T], version: int) -> dict[str, T]:
    if version > FORMAT:
        raise CommandRejectedError(
            "This game was saved by a newer Necropolis. Upgrade this one to play it."
        )
    upgraded = dict(parts)
    for upgrade in UPGRADES[version - 1 :]:
        upgraded = upgrade(upgraded)
    return upgraded


@cache
def _get_adapter(part_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(part_type)


def _dump_part(part: Any) -> str:
    part_type: type = type(part)
    if part == EMPTY_SINGLETONS.get(part_type):
        return EMPTY_JSON
    return _get_adapter(part_type).dump_json(part, exclude_defaults=True).decode()
