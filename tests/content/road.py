"""A quest with nothing in it but the road, for testing travel."""

from functools import cache

from tests.support.table import GameTable, build_library_with

PARTY = ("barbarian", "dwarf", "elf", "wizard")
SAND_STORM = [3, 3]

PACK_YAML = """
adventures:
  - id: errand
    title: An Errand
    ruleset: warhammer-quest
    level: 3
    start: errand-road
    includes: [undead-travel, undead-dungeon]
    rules:
      - {id: in, when: arrived, do: [{move: party, to: errand-crypt}]}
      - {id: paid, when: home_again, do: [{gold: 1000, to: party}]}
      - {id: count, when: unexpected_event, order: 1, do: [{set: errand_events, add: 1}]}
    goals: [{until: false, at: errand-crypt, option: done}]
flags: [{id: errand_events, title: Unexpected Events, default: 0}]
deeps:
  - {id: errand-outside, title: Outside, adventure: errand, dungeon: false}
  - {id: errand-inside, title: Inside, adventure: errand}
locations:
  - {id: errand-road, title: The Road, deep: errand-outside}
  - id: errand-crypt
    title: The Crypt
    deep: errand-inside
    options: [{id: done, label: Go home, do: [{emit: homeward}]}]
"""


@cache
def build_errand_library():
    return build_library_with(PACK_YAML)


def start_in_town(level=1):
    """Start in town. At level 1, in PARTY's order: WS 3 4 4 2, S 4 3 3 3, T 3 4 3 3, I 3 2 6 3."""
    return GameTable("errand", level, build_errand_library()).strip_kit().disable_events()


def start_on_road(level=1):
    """Start on the road with four weeks to go."""
    return start_in_town(level).use_option("set-out", dice=[1])


def start_return_journey(level=1):
    return start_on_road(level).use_option("go-in").use_option("done")


def travel_week(table, *dice, picks=()):
    return table.use_option("travel-a-week", dice=dice, picks=picks)


def start_next_adventure(table):
    """Finish the adventure from wherever the party is on the road, and begin another."""
    if "go-in" in table.list_options():
        table.use_option("go-in").use_option("done")
    return (
        table.use_option("skip-the-road-home")
        .run_command("begin", adventure="errand")
        .disable_events()
    )


def measure_party(get_value, *args):
    return [get_value(warrior, *args) for warrior in PARTY]


def list_living(table):
    return [warrior for warrior in PARTY if table.world.is_alive(table.get_id(warrior))]
