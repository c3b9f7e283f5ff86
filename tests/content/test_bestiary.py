"""The profiles, tables and mods of the living bestiary."""

import csv
import pickle
import re
from collections import Counter
from functools import cache
from pathlib import Path
from statistics import fmean

import pytest

from rules.content.schema.adventure import Adventure
from rules.content.schema.entries import Monster
from rules.content.schema.fields import strip_pack_prefix
from rules.content.schema.tables import Table
from rules.dice import Dice
from rules.engine.commands.improvisation import AddMonsters, RollTable
from rules.engine.dispatch import apply_command
from rules.engine.queries.world import World
from rules.simulation.autoplay import create_ready_made_world
from rules.simulation.forecast import simulate_fights
from rules.simulation.tailoring import list_substitute_monsters
from tests.content.monster_arena import Arena, build_arena_library
from tests.support.table import GameTable

# The source's cells, as printed: "-" is none, "S" is special and "A" is automatic.
PROFILES_FILE = Path(__file__).with_name("bestiary_profiles.csv")
# The cells whose bundled value differs on purpose. docs/sources.md gives the reasons.
CORRECTED_CELLS = {("fiend", "armour"): 0, ("goblin-fanatic", "attacks"): 0}
FACTIONS = ["greenskin", "skaven", "chaos", "chaos-dwarf", "dark-elf", "beast"]
LEVEL_BANDS = ["1", "2", "3", "4", "5", "6", "7-8", "9-10"]
# The base pack's tags do not name these monsters' factions.
BASE_FACTIONS = {
    "base:minotaur": {"chaos", "beast"},
    "base:manticore": {"chaos", "dark-elf"},
}
D66_ROLLS = [tens * 10 + units for tens in range(1, 7) for units in range(1, 7)]


def list_pack_entries(kind):
    entries = build_arena_library().list_entries(kind)
    return [entry for entry in entries if entry.id.startswith("bestiary:")]


def read_source_rows():
    with PROFILES_FILE.open(newline="") as file:
        return {row.pop("id"): row for row in csv.DictReader(file)}


def is_in_faction(monster_id, faction):
    monster = build_arena_library().get(Monster, monster_id)
    return faction in monster.words | BASE_FACTIONS.get(monster_id, set())


class MeanCountDice(Dice):
    """The dice for a count of monsters alternate between their two middle faces."""

    def __init__(self):
        super().__init__(seed=0)
        self.rounds_up = False

    def throw(self, handful, warrior=None, title=""):
        for _ in range(handful.count if title.startswith("How many") else 0):
            self.rounds_up = not self.rounds_up
            self.fixed_faces.append((handful.sides + 1 + self.rounds_up) // 2)
        return super().throw(handful, warrior, title)


@cache
def spawn_each_row(table_id):
    """Map each roll of the table to the ids of the monsters that it places."""
    arena = Arena(10)
    saved_game, monsters_by_roll = pickle.dumps(arena.game), {}
    for row in arena.library.find(Table, table_id).rows:
        world = World(arena.library, pickle.loads(saved_game), silent=True)
        command = RollTable(place=arena.place, table=f"bestiary:{table_id}", score=row.span[0])
        apply_command(world, command, MeanCountDice())
        entries = [monster.entry for monster in world.game.monsters.values()]
        monsters_by_roll |= {roll: entries for roll in D66_ROLLS if roll in row.span}
    return monsters_by_roll


def compute_mean_gold(table_id, rolls):
    library, monsters_by_roll = build_arena_library(), spawn_each_row(table_id)
    return fmean(
        sum(library.get(Monster, entry).gold for entry in monsters_by_roll[roll]) for roll in rolls
    )


def test_every_profile_matches_the_source():
    library, source_rows, differences = build_arena_library(), read_source_rows(), {}
    assert {strip_pack_prefix(monster.id) for monster in list_pack_entries(Monster)} <= set(
        source_rows
    )
    for slug, cells in source_rows.items():
        monster = library.find(Monster, slug)
        numbers = monster.profile | {"gold": monster.gold}
        for name, cell in cells.items():
            # The base pack gives its spiders' bites to Web, and no damage dice.
            if name == "name" or cell == "S" or (name == "damage_dice" and "spider" in slug):
                continue
            expected = (
                {"-": 0, "A": 1}.get(cell) if cell in "-A" else int(re.match(r"\d+", cell)[0])
            )
            if numbers.get(name, 0) != expected:
                differences[slug, name] = numbers.get(name, 0)
    assert differences == CORRECTED_CELLS


def test_a_second_damage_figure_is_a_heavy_blow():
    expected = {
        slug: int(match[1])
        for slug, cells in read_source_rows().items()
        if (match := re.search(r"\((\d)\+\)", cells["damage_dice"]))
    }
    assert expected == {
        strip_pack_prefix(monster.id): holding.value
        for monster in list_pack_entries(Monster)
        for holding in monster.has
        if holding.thing == "bestiary:heavy-blow"
    }


def test_no_id_or_title_is_shared_with_another_bundled_entry():
    entries = [
        entry for entry in build_arena_library().by_id.values() if not entry.id.startswith("test:")
    ]
    id_counts = Counter(strip_pack_prefix(entry.id) for entry in entries)
    title_counts = Counter((entry.kind, entry.title) for entry in entries)
    assert [
        entry.id
        for entry in entries
        if entry.id.startswith("bestiary:")
        and (id_counts[strip_pack_prefix(entry.id)], title_counts[entry.kind, entry.title])
        != (1, 1)
    ] == []


def test_tailoring_swaps_no_other_packs_monster_for_one_of_these():
    world = Arena().world
    substitute_ids = {
        substitute.id
        for monster in world.library.list_entries(Monster)
        if not monster.id.startswith("bestiary:")
        for substitute in list_substitute_monsters(world, monster)
    }
    assert substitute_ids.isdisjoint(monster.id for monster in list_pack_entries(Monster))


@pytest.mark.parametrize("level", range(1, 11))
def test_every_row_of_a_mixed_table_places_monsters(level):
    monsters_by_roll = spawn_each_row(f"mixed-monsters-{level}")
    assert [roll for roll in D66_ROLLS if not monsters_by_roll[roll]] == []


@pytest.mark.parametrize("faction", FACTIONS)
@pytest.mark.parametrize("band", LEVEL_BANDS)
def test_a_faction_table_is_pure_and_worth_as_much_as_the_mixed_tables(faction, band):
    table_id = f"{faction}-monsters-{band}"
    for roll, entries in spawn_each_row(table_id).items():
        assert entries, roll
        assert [entry for entry in entries if not is_in_faction(entry, faction)] == []
    # Rows 11 and 66 of a mixed table are rolls on another table.
    mixed_gold = fmean(
        compute_mean_gold(f"mixed-monsters-{level}", D66_ROLLS[1:-1]) for level in band.split("-")
    )
    assert compute_mean_gold(table_id, D66_ROLLS) == pytest.approx(mixed_gold, rel=0.2)


@pytest.mark.parametrize(
    ("level", "dice", "expected"),
    [
        (1, [3, 6, 2, 4], {"goblin-squig-hunter": 4, "trained-cave-squig": 2}),
        (2, [4, 3, 1, 2], {"goblin-boss": 1, "goblin-archer": 12}),
        (4, [1, 2, 2], {"chaos-warrior": 3, "juggernaut": 3}),
    ],
)
def test_a_row_with_steps_places_matching_numbers(level, dice, expected):
    assert Arena().roll_table(f"mixed-monsters-{level}", dice=dice).count_monsters() == expected


def test_the_bot_fights_every_monster():
    library = build_arena_library()
    arena = library.find(Adventure, "arena")
    game = create_ready_made_world(library, arena, Dice(seed=0), level=10).game
    for monster in list_pack_entries(Monster):
        opening = AddMonsters(place=arena.start, monster=monster.id)
        (result,) = simulate_fights(library, game, opening, [0])
        assert result is not None, monster.id


def start_dungeon(*mods, adventure="dungeon-bash", level=5):
    table = GameTable(adventure, level, build_arena_library()).answer_all_prompts()
    for mod in mods:
        table.run_command("switch-mod", mod=f"{mod}-monsters", on=True)
    return table.disable_events().use_option("go-in").answer_all_prompts()


def enter_room(table, room, **kwargs):
    """Put `room` behind the first door and enter it. Return the ids of the monsters placed."""
    door = next(exit_.to for exit_ in table.world.list_exits(table.place))
    table.game.places[door].tile.pile = [table.library.index.resolve(("room",), room)]
    table.run_command("go", place=table.place, to=door, end_turn=False, **kwargs)
    return {monster.entry for monster in table.game.monsters.values()}


@pytest.mark.parametrize("faction", FACTIONS)
@pytest.mark.parametrize(
    ("room", "level"),
    [("guard-room-card", 1), ("idol-chamber", 8), ("throne-room-card", 2), ("throne-room-card", 5)],
)
def test_a_dungeon_bash_brings_only_the_mods_faction(faction, room, level):
    table = start_dungeon(faction, level=level)
    # Pick 0 is an M card.
    entries = enter_room(table, room, picks=[0] * 9)
    assert entries
    assert [entry for entry in entries if not is_in_faction(entry, faction)] == []


@pytest.mark.parametrize("mod", ["mixed", *FACTIONS])
def test_a_mod_rolls_on_the_table_for_the_partys_level(mod):
    table = Arena().set_flags(basic_game_events=True)
    table.run_command("switch-mod", mod=f"{mod}-monsters", on=True)
    saved_game = table.run_command("choose-dice", mode="real").game
    bands = [str(level) for level in range(1, 11)] if mod == "mixed" else LEVEL_BANDS
    for band in bands:
        for level in band.split("-"):
            table.game = pickle.loads(pickle.dumps(saved_game))
            for warrior in table.game.warriors.values():
                warrior.level = int(level)
            expected_title = table.library.find(Table, f"{mod}-monsters-{band}").title
            assert table.use_option("monsters").prompt.title == expected_title


def test_the_mods_event_deck_names_no_monster_and_keeps_the_base_hazards():
    library = build_arena_library()
    cards, base_cards = (
        library.by_id[deck].cards for deck in ("bestiary:living-events", "base:base-events")
    )
    assert [card.id for card in cards if card.monsters] == []
    assert cards[1:] == base_cards[-7:]


def test_the_first_mod_to_be_switched_on_is_used():
    entries = enter_room(start_dungeon("dark-elf", "skaven"), "throne-room-card")
    assert {is_in_faction(entry, "dark-elf") for entry in entries} == {True}


@pytest.mark.parametrize(
    ("mods", "adventure"), [((), "dungeon-bash"), (("skaven",), "catacombs-3")]
)
def test_the_dread_king_keeps_his_throne_with_no_mod_or_in_a_quest(mods, adventure):
    table = start_dungeon(*mods, adventure=adventure, level=2)
    assert "catacombs:dread-king-basic" in enter_room(table, "throne-room-card")


def test_a_scripted_dungeon_ignores_the_mods():
    table = Arena().run_command("switch-mod", mod="skaven-monsters", on=True)
    assert table.use_option("monsters", dice=[2, 1]).count_monsters()["wight-lord"] == 1
