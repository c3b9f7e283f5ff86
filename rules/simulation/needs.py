"""List the locations, board sections and substitute monsters needed for a Deep."""

from collections import Counter, deque

from rules.content.schema.adventure import Deep, Location
from rules.content.schema.dungeons import Room
from rules.content.schema.maps import Section
from rules.dice import nodes, parse_expression
from rules.engine.queries import scaling
from rules.engine.queries.world import World
from rules.engine.steps.dungeon_decks import Deal, get_dealt_cards
from rules.simulation.encounters import SpawnGroup, list_reachable_entries, list_scripted_encounters

MAX_NEXT_PLACES = 10


def is_plain_count(count: str) -> bool:
    """Whether the expression `count` has only numbers, dice and operators."""
    plain_nodes = nodes.Constant | nodes.Roll | nodes.Operation
    return all(isinstance(node, plain_nodes) for node in parse_expression(count).walk())


def list_places(world: World, deep: Deep) -> list[Location | Room]:
    """List the locations of `deep`, and every card that its Dungeon deck could hold."""
    deep_locations = [
        location
        for location in world.library.list_locations(world.adventure)
        if location.deep == deep.id
    ]
    scripts = (world.adventure, *world.library.list_locations(world.adventure))
    deals = (
        entry for entry in list_reachable_entries(world.library, scripts) if isinstance(entry, Deal)
    )
    cards = {
        card: None
        for deal in deals
        if deal.deal == deep.id
        for card in deal.list_possible_cards(world)
    }
    rooms = [world.library.get(Room, card) for card in cards]
    if dealt := get_dealt_cards(world, deep.id):
        # A mod's cards may have come into play too late for this deck.
        rooms = [room for room in rooms if room.id in dealt or not room.mod]
    return [*deep_locations, *rooms]


def list_next_places(world: World) -> list[Location | Room]:
    """List the places that the party could reach tonight: as far as the next stopping point."""
    locations = {
        location.id: location for location in world.library.list_locations(world.adventure)
    }
    starts = [place for place in world.list_occupied_places() if place in locations]
    reached, queue = set(starts), deque(starts)
    upcoming = list(starts)
    while queue and len(upcoming) < MAX_NEXT_PLACES:
        location = locations[queue.popleft()]
        if location.stopping_point and not world.is_visited(location.id):
            continue
        for exit_ in location.exits:
            if exit_.to in locations and exit_.to not in reached and not exit_.folly:
                reached.add(exit_.to)
                queue.append(exit_.to)
                upcoming += [] if world.is_visited(exit_.to) else [exit_.to]
    places: list[Location | Room] = [
        location for location in locations.values() if location.id in upcoming
    ]
    # Any card of a random dungeon may come next.
    deeps = world.library.list_deeps(world.adventure)
    return places + [
        place for deep in deeps for place in list_places(world, deep) if isinstance(place, Room)
    ]


def count_sections(world: World, deep_places: list[Location | Room]) -> list[tuple[str, int]]:
    """Count the sections needed to lay out all the places at once."""
    counts = Counter(
        place.section for place in deep_places if isinstance(place, Location) and place.section
    )
    for room in (place for place in deep_places if isinstance(place, Room)):
        counts[world.library.get(Section, room.board).title] += room.copies
    return sorted(counts.items())


def list_book_substitutes(world: World, place: str) -> list[str]:
    """Describe the monsters that tailoring changes at `place`."""
    if scaling.is_as_written(world.game):
        return []
    fights = (
        fight
        for fight in list_scripted_encounters(world.library, world.adventure)
        if fight.place == place
    )
    groups = {group.key: group for fight in fights for group in fight.spawn_groups}
    return list(filter(None, (_describe_change(world, group) for group in groups.values())))


def _describe_change(world: World, group: SpawnGroup) -> str:
    """Describe a change as “6 × Imp at 80% might”, or return "" if there is none."""
    change, crowd, might = scaling.get_change(world.game, group.origin, group.monster)
    monster = world.get_monster_entry(change.monster if change else group.monster)
    count = (change and change.count) or group.count
    if count.isdecimal():
        count = str(scaling.apply_crowd(monster, int(count), crowd))
    elif monster.unique:
        count = "1"
    else:
        count = count if is_plain_count(count) else "the usual"
        count = count if crowd == scaling.AS_WRITTEN else f"{crowd}% of {count}"
    if not change and might == scaling.AS_WRITTEN and count in (group.count, "the usual"):
        return ""
    return f"{count} × {monster.title}" + f" at {might}% might" * (might != scaling.AS_WRITTEN)
