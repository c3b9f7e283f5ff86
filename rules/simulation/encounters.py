"""Where monsters come from, found by reading scripts without running them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rules.content.library import Library
from rules.content.schema.adventure import Adventure, Location
from rules.content.schema.entries import Entry
from rules.content.schema.fields import Schema, get_pack_id
from rules.content.schema.script import Limited, Script, Step
from rules.content.schema.tables import Band, Deck, Table
from rules.engine.queries import scaling
from rules.engine.steps.chance import Draw, RollOnTable
from rules.engine.steps.flow import Call, Let
from rules.engine.steps.monsters import Spawn
from rules.engine.steps.questions import Surprise

MAX_CACHED_SCRIPTS = 20_000


@dataclass(frozen=True, slots=True)
class SpawnGroup:
    """Monsters of one kind that one script spawns."""

    origin: str
    monster: str
    count: str

    @property
    def key(self) -> str:
        return scaling.build_change_key(self.origin, self.monster)


@dataclass(frozen=True, slots=True)
class Encounter:
    """A scripted fight, with the steps that start it from any state."""

    title: str
    place: str
    origin: str
    steps: Script
    spawn_groups: tuple[SpawnGroup, ...]


def walk_steps(
    library: Library, part: object, origin: str, pack: str = "", seen: set[str] | None = None
) -> Iterator[tuple[Schema, str]]:
    """Yield each step and band reachable from `part`, with its origin.

    Follow a reference only if the entry's id starts with `pack`.
    """
    seen = set() if seen is None else seen
    if isinstance(part, tuple):
        for child in part:
            yield from walk_steps(library, child, origin, pack, seen)
    elif isinstance(part, Schema):
        if isinstance(part, Step | Band):
            yield part, origin
        entry = get_referenced_entry(library, part)
        if entry and entry.id.startswith(pack) and entry.id not in seen:
            seen.add(entry.id)
            yield from walk_steps(library, entry, entry.id, pack, seen)
        yield from walk_steps(library, tuple(value for _, value in part), origin, pack, seen)


def get_referenced_entry(library: Library, part: Schema) -> Entry | None:
    match part:
        case Call():
            return library.by_id.get(part.call)
        case RollOnTable() if part.table in library.by_id:
            return library.get_effective_table(part.table)
        case Draw():
            return library.by_id.get(part.draw)
    return None


def list_reachable_entries(library: Library, entries: Iterable[Entry]) -> Iterator[Schema]:
    """Return the steps and bands that are reachable from `entries`."""
    cache: dict[tuple[str, ...], list[Schema]] = library.memo.setdefault("steps in entries", {})
    entries = tuple(entries)
    if (key := tuple(entry.id for entry in entries)) not in cache:
        cache[key] = [part for part, _ in walk_steps(library, entries, "")]
    return iter(cache[key])


def _list_spawn_groups(
    library: Library, script: Script, origin: str, pack: str
) -> list[SpawnGroup]:
    groups, variables = [], dict[str, str]()
    for part, source in walk_steps(library, script, origin, pack):
        if isinstance(part, Let):
            variables |= part.let
        elif isinstance(part, Spawn | Band):
            monster = part.spawn if isinstance(part, Spawn) else part.monster
            groups.append(SpawnGroup(source, monster, variables.get(part.count, part.count)))
    return groups


def can_spawn_monsters(library: Library, script: Script) -> bool:
    cache = library.memo.setdefault("can_spawn_monsters", {})
    # Hashing a script is slow, so key by `id`. The cache retains it so the id is not reused.
    if id(script) not in cache:
        if len(cache) > MAX_CACHED_SCRIPTS:
            cache.clear()
        parts = walk_steps(library, script, "")
        cache[id(script)] = script, any(isinstance(part, Spawn | Band) for part, _ in parts)
    return bool(cache[id(script)][1])


def list_scripted_encounters(library: Library, adventure: Adventure) -> list[Encounter]:
    """List the fights that locations declare, and one per other script that spawns monsters."""
    cache = library.memo.setdefault("scripted fights", {})
    if adventure.id not in cache:
        cache[adventure.id] = _find_scripted_encounters(library, adventure)
    return list(cache[adventure.id])


def _find_scripted_encounters(library: Library, adventure: Adventure) -> list[Encounter]:
    locations = library.list_locations(adventure)
    results = [
        _build_encounter(library, location, fight.title, location.id, fight.do)
        for location in locations
        for fight in location.fights
    ]
    for location in (location for location in locations if not location.fights):
        for script in (*location.rules, *location.options):
            known_origins = {
                group.origin for encounter in results for group in encounter.spawn_groups
            }
            results += [
                encounter
                for encounter in _derive_encounters(library, location, script)
                if encounter.origin not in known_origins
            ]
    order = [location.id for location in locations]
    return sorted(results, key=lambda result: order.index(result.place))


def get_wandering_encounter(library: Library, adventure: Adventure) -> Encounter | None:
    dungeons = {deep.id for deep in library.list_deeps(adventure) if deep.dungeon}
    # A random dungeon has no location until it is dealt.
    place = next(
        (
            location.id
            for location in library.list_locations(adventure)
            if location.deep in dungeons
        ),
        adventure.start,
    )
    if not adventure.wandering:
        return None
    return Encounter("Wandering monsters", place, adventure.id, adventure.wandering, ())


def _derive_encounters(
    library: Library, location: Location, script: Limited
) -> Iterator[Encounter]:
    script_origin = f"{location.id}, {script.id}"
    groups = _list_spawn_groups(library, script.do, script_origin, _get_pack_prefix(location))
    for origin in dict.fromkeys(group.origin for group in groups):
        match library.by_id.get(origin):
            case None:
                steps = (
                    part for part, _ in walk_steps(library, script.do, script_origin, script_origin)
                )
                surprises = [
                    step
                    for step in steps
                    if isinstance(step, Surprise) and can_spawn_monsters(library, step.do)
                ]
                title = (
                    surprises[0].surprise if surprises else getattr(script, "label", location.title)
                )
                yield _build_encounter(library, location, title, script_origin, script.do)
            case Table() as table:
                roll = RollOnTable(table=table.id)
                yield _build_encounter(library, location, table.title, origin, (roll,))
            case Deck() as deck:
                yield _build_encounter(library, location, deck.title, origin, (Draw(draw=deck.id),))
            case entry:
                yield _build_encounter(
                    library, location, entry.title, origin, (Call(call=entry.id),)
                )


def _build_encounter(
    library: Library, location: Location, title: str, origin: str, steps: Script
) -> Encounter:
    results = {
        group.key: group
        for group in reversed(
            _list_spawn_groups(library, steps, origin, _get_pack_prefix(location))
        )
    }
    return Encounter(title, location.id, origin, steps, tuple(reversed(results.values())))


def _get_pack_prefix(entry: Entry) -> str:
    return f"{get_pack_id(entry.id)}:"
