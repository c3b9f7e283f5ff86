"""Where each monster's token is drawn.

A station is a group and a rank in it. The group is the id of the Warrior that the monster fights,
or else its entry if the place has a zone for that, or else "". `rules.board` gives each station a
fixed square. A monster keeps its rank while it stays in its group, so that no token moves when
another dies or turns away.
"""

from itertools import count

from rules.engine.queries import sections
from rules.engine.queries.world import World

type Station = tuple[str, int]


def compute_stations(
    world: World, place: str, *, include_hidden: bool = False
) -> dict[str, Station]:
    """Return each monster's station. Hidden ones come last, so that they leave no gap to notice."""
    monsters = world.list_monsters(place)
    if not monsters:
        return {}
    visible = [monster for monster in monsters if world.is_visible(monster)]
    hidden = sorted(set(monsters).difference(visible)) if include_hidden else []
    zoned_entries = {zone.monster for zone in sections.list_zones(world, place)}
    occupants = world.list_occupants(place)
    stations: dict[str, Station] = {}
    taken: set[Station] = set()
    unplaced: dict[str, str] = {}
    for monster in (world.game.monsters[monster_id] for monster_id in (*visible, *hidden)):
        previous = monster.station
        if monster.opponent:
            group = monster.opponent
        elif previous and previous[0] in occupants and not world.is_standing(previous[0]):
            # It stays beside the Warrior that it has felled.
            group = previous[0]
        else:
            group = monster.entry if monster.entry in zoned_entries else ""
        if previous and previous[0] == group and previous not in taken and monster.id not in hidden:
            taken.add(previous)
            stations[monster.id] = previous
        else:
            unplaced[monster.id] = group
    # A villain takes the best rank that is free.
    for monster_id in sorted(
        unplaced, key=lambda key: (key in hidden, not _is_villain(world, key))
    ):
        group = unplaced[monster_id]
        station = next((group, rank) for rank in count() if (group, rank) not in taken)
        taken.add(station)
        stations[monster_id] = station
    return stations


def _is_villain(world: World, monster: str) -> bool:
    return world.get_monster_entry(world.game.monsters[monster].entry).unique
