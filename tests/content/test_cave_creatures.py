from collections import Counter
from copy import deepcopy
from itertools import product

import pytest

from rules.content.schema.entries import Monster
from rules.content.schema.fields import strip_pack_prefix
from rules.content.schema.tables import Table
from rules.dice import Dice
from rules.engine.commands import read_command
from rules.engine.dispatch import apply_command
from rules.engine.queries.world import World
from tests.support.arena import build_arena

CREATURES, GOLEM = "cave-creatures", "stone-golem"
FACES = range(1, 7)
ROWS = {
    1: {"cave-mimic", "cave-dragon"},
    2: {"cave-treant"},
    3: {"cave-basilisk"},
    4: {"cave-bear"},
    5: {"cave-scorpion", "cave-ghoul"},
    6: {"cave-rat"},
}
MOD_MONSTERS = {"stone-golem-monster"}.union(*ROWS.values())
EXTRA_YAML = """
decks:
  - {id: pile, title: Pile, cards: [{id: m, title: M, monsters: [{monster: dummy, count: 9}]}]}
tables:
  - {id: few, title: Few, dice: D66, rows: [{roll: 11-66, monsters: [{monster: dummy}]}]}
  - id: many
    title: Many
    dice: D66
    rows: [{roll: 11-66, monsters: [{monster: dummy, count: 36}]}]
"""


def start_with_mod(*mods):
    table = build_arena(extra_yaml=EXTRA_YAML)
    for mod in mods:
        table.run_command("switch-mod", mod=mod, on=True)
    return table


def count_spawned(table, faces, /, **command):
    """Count the monsters that `command` spawns in a copy of the game, rolling `faces` first."""
    game, dice = deepcopy(table.game), Dice(seed=1)
    dice.fixed_faces += faces
    apply_command(World(table.library, game), read_command({"place": table.place, **command}), dice)
    return Counter(strip_pack_prefix(monster.entry) for monster in game.monsters.values())


def count_spawned_on_row(table, name, score, faces):
    return count_spawned(
        table, faces, do="roll-table", table=table.library.find(Table, name).id, score=score
    )


def count_outcomes_on_row(table, row):
    face_pairs = product(FACES, repeat=2)
    return Counter(
        kind
        for faces in face_pairs
        for kind in count_spawned_on_row(table, "few", row * 10 + 3, faces)
    )


@pytest.mark.parametrize("row", FACES)
def test_a_rows_creatures_share_six_chances_in_thirty_six(row):
    shares = dict.fromkeys(ROWS[row], 6 // len(ROWS[row]))
    assert count_outcomes_on_row(start_with_mod(CREATURES), row) == {"dummy": 30, **shares}


@pytest.mark.parametrize("row", FACES)
def test_the_golem_alone_takes_one_in_six_of_row_two_and_no_other(row):
    expected = {"dummy": 30, "stone-golem-monster": 6} if row == 2 else {"dummy": 36}
    assert count_outcomes_on_row(start_with_mod(GOLEM), row) == expected


@pytest.mark.parametrize("mods", [(CREATURES, GOLEM), (GOLEM, CREATURES)])
def test_with_both_mods_the_swap_is_still_one_in_six(mods):
    table = start_with_mod(*mods)
    assert count_outcomes_on_row(table, 2) == {
        "dummy": 30,
        "cave-treant": 3,
        "stone-golem-monster": 3,
    }
    assert count_outcomes_on_row(table, 4) == {"dummy": 30, "cave-bear": 6}


@pytest.mark.parametrize(
    ("mods", "swap_count", "golem_count"),
    [((CREATURES,), 36, 0), ((GOLEM,), 6, 6), ((CREATURES, GOLEM), 36, 3)],
)
def test_an_event_card_rolls_a_die_for_its_row(mods, swap_count, golem_count):
    table, spawn_counts = start_with_mod(*mods), Counter()
    for faces in product(FACES, repeat=3):
        (kind,) = count_spawned(table, faces, do="draw-card", deck="test:pile")
        assert kind in {"dummy", "stone-golem-monster", *ROWS[faces[1]]}
        spawn_counts[kind] += 1
    assert (216 - spawn_counts["dummy"], spawn_counts["stone-golem-monster"]) == (
        swap_count,
        golem_count,
    )


def test_the_row_of_a_d6_table_is_its_die():
    assert set(count_spawned_on_row(start_with_mod(CREATURES), "undead-minions", 4, [6])) == {
        "cave-bear"
    }


@pytest.mark.parametrize("level", ["1-2", "3-5", "6-7", "8", "9-10"])
def test_every_undead_row_is_swapped_unless_it_rolls_again_or_has_a_named_character(level):
    table, name = start_with_mod(CREATURES), f"undead-monsters-{level}"
    for tens, units in product(FACES, repeat=2):
        row = table.library.find(Table, name).get_row(tens * 10 + units)
        if row.title.startswith("Roll"):
            continue
        has_unique = any(table.library.get(Monster, band.monster).unique for band in row.monsters)
        kinds = set(count_spawned_on_row(table, name, tens * 10 + units, [] if has_unique else [6]))
        assert kinds - MOD_MONSTERS if has_unique else kinds and kinds <= ROWS[tens], row.title


@pytest.mark.parametrize(
    ("name", "score"),
    [("undead-monsters-1-2", 24), ("kings-summons", 2), ("fountain-guardians", 5)],
)
def test_named_characters_and_the_storys_own_monsters_are_never_swapped(name, score):
    kinds = set(count_spawned_on_row(start_with_mod(CREATURES, GOLEM), name, score, [6, 6]))
    assert kinds
    assert not kinds & MOD_MONSTERS


@pytest.mark.parametrize(("row", "pick"), list(product(FACES, [1, 6])))
def test_they_are_worth_about_the_same_gold_and_number_from_one_to_twelve(row, pick):
    table = start_with_mod(CREATURES, GOLEM)
    for name, worth in (("few", 50), ("many", 1800)):
        ((kind, count),) = count_spawned_on_row(table, name, row * 10 + 1, [6, pick]).items()
        assert count == min(12, max(1, round(worth / table.library.find(Monster, kind).gold)))


def test_with_the_mods_off_nothing_is_listed_or_swapped():
    table = start_with_mod(CREATURES, GOLEM)
    assert {
        strip_pack_prefix(monster.id) for monster in table.world.list_available(Monster)
    } >= MOD_MONSTERS
    table.run_command("switch-mod", mod=CREATURES, on=False).run_command(
        "switch-mod", mod=GOLEM, on=False
    )
    assert not MOD_MONSTERS & {
        strip_pack_prefix(monster.id) for monster in table.world.list_available(Monster)
    }
    assert all(count_outcomes_on_row(table, row) == {"dummy": 36} for row in FACES)


@pytest.mark.parametrize(
    ("monster", "dice", "wounds"),
    [
        ("cave-dragon", [1, 1, 1, 1], 8),
        ("cave-dragon", [6, 6, 5, 6], 27),
        ("stone-golem-monster", [1, 1], 6),
        ("stone-golem-monster", [6, 5], 15),
    ],
)
def test_the_dragon_has_4d6_plus_4_wounds_and_the_golem_2d6_plus_4(monster, dice, wounds):
    table = start_with_mod(CREATURES, GOLEM).spawn_monsters(monster, dice=dice)
    assert (table.get_wounds(monster), table.get_stat(monster, "wounds")) == (wounds, wounds)


def collect_after_each_phase(table, turns, get_value):
    """Collect a value after each phase, healing the Warriors so that the fight continues."""
    values = []
    while len(values) < turns:
        for warrior in table.game.warriors:
            table.game.get_record(warrior).wounds = table.get_stat(warrior, "wounds")
        if table.advance_phase().answer_all_prompts().game.expedition.phase == "monsters":
            values.append(get_value())
    return values


def test_the_treant_closes_one_wound_every_third_phase_after_it_is_first_hurt():
    table = start_with_mod(CREATURES).spawn_monsters("cave-treant")
    collect_after_each_phase(table, 2, list)
    table.wound_figure("cave-treant", 5)
    assert collect_after_each_phase(table, 7, lambda: table.get_wounds_lost("cave-treant")) == [
        5,
        5,
        4,
        4,
        4,
        3,
        3,
    ]


def test_the_golems_skill_rises_from_6_every_third_phase_after_it_is_first_hurt_with_no_limit():
    table = start_with_mod(GOLEM).spawn_monsters("stone-golem-monster", dice=[6, 6])

    def get_weapon_skill():
        return table.get_stat("stone-golem-monster", "weapon_skill")

    assert collect_after_each_phase(table, 4, get_weapon_skill) == [6] * 4
    table.wound_figure("stone-golem-monster", 1)
    assert collect_after_each_phase(table, 18, get_weapon_skill) == [
        6 + phase // 3 for phase in range(1, 19)
    ]
