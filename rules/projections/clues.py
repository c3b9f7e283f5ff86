"""For the GM: what the party knows, holds and has missed."""

from dataclasses import dataclass

from rules.content.schema.adventure import Adventure, Deep, Location
from rules.content.schema.fields import compute_closure, get_pack_id, strip_pack_prefix
from rules.engine.queries import wording
from rules.engine.queries.world import World


@dataclass(frozen=True, slots=True)
class Clues:
    # Pairs of a clue's title and the location where it was, or could have been, learnt.
    known: list[tuple[str, str]]
    missed: list[tuple[str, str]]
    here: list[str]
    # Pairs of a plot item's title and its holder's name.
    held: list[tuple[str, str]]
    remaining_count: int


def build_clues(world: World) -> Clues:
    """Classify the clues. One is missed once the party has left a place that offers it."""
    occupied, locations = (
        world.list_occupied_places(),
        {location.id for location in world.library.list_locations(world.adventure)},
    )
    pack = get_pack_id(world.adventure.id)
    known, missed, here, remaining_count = [], [], [], 0
    for name, flag in world.library.get_pack_flags(pack).items():
        if not flag.clue:
            continue
        sources = sorted(find_source_owners(world, "flag", strip_pack_prefix(name)) & locations)
        visited_sources = [place for place in sources if world.is_visited(place)]
        if world.get_flag(name) != flag.default:
            learnt_at = world.game.expedition.learnt_at.get(name)
            known.append((flag.title, world.get_location(learnt_at).title if learnt_at else ""))
        elif any(place in occupied for place in sources):
            here.append(flag.title)
        elif visited_sources:
            missed.append((flag.title, world.get_location(visited_sources[0]).title))
        else:
            remaining_count += 1
    held = [
        (
            wording.format_feature_title(world, instance),
            sheet.name + ("" if world.is_alive(sheet.id) else ", dead"),
        )
        for sheet in world.game.warriors.values()
        for instance in sheet.things
        if "plot" in world.get_feature(instance.entry).words
    ]
    return Clues(known, missed, here, held, remaining_count)


def find_source_owners(world: World, kind: str, name: str) -> set[str]:
    """Return the entries that set a flag or refer to an entry, directly or indirectly."""
    library = world.library

    def list_users(entry: str) -> set[str]:
        is_top_level = isinstance(library.by_id[entry], Location | Deep | Adventure)
        return set() if is_top_level else library.index.find_mentioning("entry", entry)

    return compute_closure(library.index.find_mentioning(kind, name), list_users)
