"""The well and the cave deck."""

from collections import Counter
from itertools import combinations

import pytest

from rules.content.schema.dungeons import Room
from rules.content.schema.fields import strip_pack_prefix
from rules.dice import Dice
from rules.engine.queries import tiles
from rules.projections import maps
from tests.support.arena import build_arena
from tests.support.dungeons import DEAL_SCRIPT, draw_all_cards, get_tiles, list_undrawn_tiles

CAVE_DECK = {
    "cave-straight-tile": 6,
    "cave-bend-tile": 6,
    "cave-door-tile": 6,
    "cave-fork-tile": 3,
    "cave-door-fork-tile": 2,
    "cave-crossroads-tile": 2,
    "cave-dead-end-tile": 3,
    "cave-cavern-bend-tile": 4,
    "cave-cavern-fork-tile": 4,
    "cave-cavern-crossroads-tile": 4,
    "cave-stairs-tile": 2,
}


def deal_dungeon(*mods, seed=1):
    table = build_arena(DEAL_SCRIPT)
    for mod in mods:
        table.run_command("switch-mod", mod=mod, on=True)
    table.dice = Dice(seed=seed)
    return table.use_option("try")


def list_pile(table):
    return [strip_pack_prefix(card) for tile in get_tiles(table).values() for card in tile.pile]


def start_at_well():
    table = deal_dungeon("well")
    (place,) = list_undrawn_tiles(table)
    get_tiles(table)[place].pile = ["cave-mods:old-well", "base:corner-card", "base:corner-card"]
    return table.run_command("go", place=table.place, to=place)


def examine_well(*dice, table=None):
    return (table or start_at_well()).use_option("examine-the-well", "dwarf", dice=dice)


def test_the_well_is_dealt_once_with_its_mod_on_and_nothing_is_with_the_mods_off():
    for seed in range(10):
        assert list_pile(deal_dungeon("well", seed=seed)).count("old-well") == 1
        assert not {"old-well", *CAVE_DECK} & set(list_pile(deal_dungeon(seed=seed)))
    assert not {"old-well", *CAVE_DECK} & {
        strip_pack_prefix(room.id) for room in deal_dungeon().world.list_available(Room)
    }


def test_the_well_has_three_doors_and_its_icon_on_the_map():
    table = start_at_well()
    assert len(table.get_exits()) == 3
    assert "◎" in [shape.number for shape in maps.draw_player_map(table.world, table.place).shapes]


@pytest.mark.parametrize("die", range(1, 7))
def test_a_one_is_1d6_times_5_gold(die):
    assert examine_well(1, die).get_gold("dwarf") == die * 5


@pytest.mark.parametrize(("die", "word"), [(2, "green sleeve"), (5, "same thing back")])
def test_moss_and_an_echo_change_nothing_and_use_the_well_up(die, word):
    table = start_at_well().wound_figure("dwarf", 5)
    examine_well(die, table=table)
    assert word in table.get_player_text()
    assert (
        table.get_gold("dwarf"),
        table.get_wounds_lost("dwarf"),
        table.list_features("dwarf"),
    ) == (0, 5, [])
    assert "examine-the-well" not in table.list_options()


@pytest.mark.parametrize("die", [1, 2, 3])
def test_a_three_heals_1d3(die):
    assert (
        examine_well(3, die, table=start_at_well().wound_figure("dwarf", 5)).get_wounds_lost(
            "dwarf"
        )
        == 5 - die
    )


def test_rats_cost_a_point_of_weapon_skill_until_the_adventure_ends():
    table = start_at_well()
    skill = table.get_stat("dwarf", "weapon_skill")
    assert examine_well(4, table=table).get_stat("dwarf", "weapon_skill") == skill - 1
    assert table.world.check_condition("actor has 'skill-penalty'", actor=table.get_id("dwarf"))
    assert table.advance_phase().advance_phase().get_stat("dwarf", "weapon_skill") == skill - 1
    assert table.run_command("finish", outcome="won").get_stat("dwarf", "weapon_skill") == skill


def play_fight(table, victim=None):
    table.spawn_monsters("dummy")
    if victim:
        table.run_command("kill", who=[table.get_id(victim)])
    return table.slay_all().answer_all_prompts().advance_phase()


def test_the_rune_teaches_resurrect_which_raises_one_who_fell_in_the_last_fight():
    table = examine_well(6, table=play_fight(start_at_well(), "elf"))
    table.use_option("cast-resurrect", "dwarf", on="elf").answer_prompt(3)
    assert table.world.is_alive(table.get_id("elf"))
    assert (table.get_wounds_lost("elf"), table.get_wounds_lost("dwarf")) == (0, 3)


def test_resurrect_raises_one_who_bled_to_death_as_the_fight_ended():
    table = (
        examine_well(6)
        .spawn_monsters("dummy")
        .wound_figure("elf", 200)
        .slay_all()
        .answer_all_prompts()
        .advance_phase()
    )
    assert not table.world.is_alive(table.get_id("elf"))
    assert "cast-resurrect" in table.list_options()


def test_resurrect_is_no_use_in_a_fight_after_another_or_on_one_who_died_outside_any():
    table = play_fight(examine_well(6), "elf")
    assert "cast-resurrect" in table.list_options()
    assert "cast-resurrect" not in table.spawn_monsters("dummy").list_options()
    assert (
        "cast-resurrect" not in table.slay_all().answer_all_prompts().advance_phase().list_options()
    )
    assert (
        "cast-resurrect"
        not in table.run_command("kill", who=[table.get_id("wizard")]).list_options()
    )


def test_a_warrior_keeps_and_can_cast_resurrect_with_the_mod_off():
    table = examine_well(6).run_command("switch-mod", mod="well", on=False)
    assert table.list_features("dwarf") == ["well-resurrect"]
    play_fight(table, "elf").use_option("cast-resurrect", "dwarf", on="elf").answer_prompt(0)
    assert table.world.is_alive(table.get_id("elf"))


def test_the_cave_deck_is_exactly_the_42_tiles():
    cards = list_pile(deal_dungeon("cave-deck", "well"))
    assert len(cards) == 42
    assert Counter(cards) == CAVE_DECK


@pytest.mark.parametrize("seed", range(20))
def test_the_caves_lead_by_their_stairs_to_the_objective_and_no_sections_overlap(seed):
    table = draw_all_cards(deal_dungeon("cave-deck", *["well"] * (seed % 2), seed=seed))
    tiles_by_id = get_tiles(table)
    (place,) = (
        key
        for key, tile in tiles_by_id.items()
        if strip_pack_prefix(tile.room) == "throne-room-card"
    )
    route = []
    while origin := tiles_by_id[place].origin:
        assert place in [exit_.to for exit_ in table.world.list_exits(origin)]
        route.append(strip_pack_prefix(tiles_by_id[origin].room))
        place = origin
    assert route[-1] == "dungeon-entrance"
    assert "cave-stairs-tile" in route
    shapes = [tiles.get_squares(table.library, tile).keys() for tile in tiles_by_id.values()]
    assert all(first.isdisjoint(other) for first, other in combinations(shapes, 2))
