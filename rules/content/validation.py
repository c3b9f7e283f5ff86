"""Detect faults that let a library compile but break an adventure."""

from collections.abc import Iterator
from itertools import combinations

from rules.content.library import Library, Problem, RawPack
from rules.content.schema.adventure import Adventure, Handout, Location
from rules.content.schema.entries import Entry, Flag
from rules.content.schema.fields import Schema, compute_closure, strip_pack_prefix
from rules.content.schema.maps import DOORWAY, Map, Section, find_shared_wall
from rules.content.schema.script import Step

DOOR_WIDTH = 2


def find_faults(library: Library, packs: list[RawPack]) -> list[Problem]:
    """List the faults of `library` that are in entries of `packs`."""
    raw = {f"{pack.manifest.id}:{raw.slug}": raw for pack in packs for raw in pack.entries}
    errors = list_library_faults(library)
    return [Problem(message, raw[entry.id]) for entry, message in errors if entry.id in raw]


def list_library_faults(library: Library) -> list[tuple[Entry, str]]:
    if not (cache := library.memo.setdefault("faults", {})):
        errors = [
            *_find_unreachable_locations(library),
            *_find_unset_flags(library),
            *_find_unrevealed_handouts(library),
        ]
        cache["all"] = errors + [
            (deep_map, error)
            for deep_map in library.list_entries(Map)
            for error in find_map_faults(library, deep_map)
        ]
    return list(cache["all"])


def find_steps(part: object, keyword: str) -> Iterator[Step]:
    if isinstance(part, Step) and part.keyword == keyword:
        yield part
    if isinstance(part, Schema):
        part = tuple(getattr(part, name) for name in type(part).model_fields)
    if isinstance(part, tuple):
        for child in part:
            yield from find_steps(child, keyword)


def _get_move_targets(entry: Entry) -> set[str]:
    return {str(dict(step)["to"]) for step in find_steps(entry, "move")}


def _find_unreachable_locations(library: Library) -> Iterator[tuple[Entry, str]]:
    """List the locations that no exit or `move` step leads to, ignoring conditions."""
    places = {location.id: location for location in library.list_entries(Location)}
    referrer_ids = {
        entry_id for place in places for entry_id in library.index.find_mentioning("entry", place)
    }
    moves = {entry_id: _get_move_targets(library.by_id[entry_id]) for entry_id in referrer_ids}
    global_move_targets = {
        place for entry_id in referrer_ids - places.keys() for place in moves[entry_id]
    }

    def list_successors(place: str) -> list[str]:
        return [*(exit_.to for exit_ in places[place].exits), *moves.get(place, ())]

    for adventure in library.list_entries(Adventure):
        reachable = compute_closure([adventure.start, *global_move_targets], list_successors)
        for location in library.list_locations(adventure):
            if location.id not in reachable:
                yield location, f"Nothing leads here from “{library.by_id[adventure.start].title}”."


def _find_unset_flags(library: Library) -> Iterator[tuple[Entry, str]]:
    find_mentioning = library.index.find_mentioning
    for flag in library.list_entries(Flag):
        name = strip_pack_prefix(flag.id)
        readers = find_mentioning("name", name) - {flag.id}
        if readers and not (find_mentioning("flag", name) or flag.by_hand or flag.setting):
            yield (
                flag,
                f"“{library.by_id[min(readers)].title}” reads this flag, but nothing sets it.",
            )


def _find_unrevealed_handouts(library: Library) -> Iterator[tuple[Entry, str]]:
    for handout in library.list_entries(Handout):
        if not library.index.find_mentioning("entry", handout.id):
            yield handout, "Nothing reveals this handout."


def find_map_faults(library: Library, deep_map: Map) -> Iterator[str]:
    placed_sections = [
        (
            placement,
            library.get(Location, placement.location),
            placement.get_squares(library.get(Section, placement.section)),
        )
        for placement in deep_map.places
        if placement.section
    ]
    for (first_placement, first, first_squares), (
        second_placement,
        second,
        second_squares,
    ) in combinations(placed_sections, 2):
        names = f"“{first.title}” and “{second.title}”"
        exits = [
            exit_
            for source, destination in ((first, second), (second, first))
            for exit_ in source.exits
            if exit_.to == destination.id
        ]
        if first_squares.keys() & second_squares.keys():
            if not (first_placement.condition and second_placement.condition):
                yield f"The sections of {names} overlap."
        elif exits:
            wall = find_shared_wall(first_squares, second_squares)
            # A secret door can be anywhere in a wall.
            if not any(exit_.found_if or exit_.secret for exit_ in exits):
                wall = [
                    (near_square, far_square)
                    for near_square, far_square in wall
                    if first_squares[near_square] == second_squares[far_square] == DOORWAY
                ]
            if len(wall) < DOOR_WIDTH:
                yield f"There is a way between {names}, but their doorways do not meet."
