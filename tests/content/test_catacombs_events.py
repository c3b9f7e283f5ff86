import pytest

from tests.content.event_crypt import Crypt
from tests.content.monster_arena import WARRIORS, Arena

SKELETONS_PICK = 0


def test_an_ambush_is_two_cards():
    table = Crypt()
    table.roll_row(11, [2], table.build_picks("skeleton-archers", "zombies"))
    assert set(table.count_monsters()) == {"skeleton-archer", "zombie"}
    assert table.get_flag("event_treasure_due") == 2


def test_lightning_ignores_armour_and_leaps_until_a_high_roll():
    table = Crypt().give_features("dwarf", "heavy-armour").roll_row(14, [5, 5, 3], [1])
    table.answer_prompt("wizard", dice=[3, 4, 4])
    assert (table.list_losses(), table.prompt) == ([0, 6, 0, 3], None)


def test_lightning_strikes_nobody_twice():
    table = (
        Crypt()
        .roll_row(16, [3, 3, 1], [0])
        .answer_prompt(dice=[3, 3, 1])
        .answer_prompt(dice=[3, 3, 1, 3, 3])
    )
    assert (table.list_losses(), table.prompt) == ([2, 2, 2, 2], None)


def test_the_mist_takes_one_warriors_plain_weapons_and_armour():
    retained_items = ["heartseeker", "grimdrangs-axe", "rope"]
    table = Crypt().give_features("dwarf", "sword", "bow", "chainmail", "shield", *retained_items)
    table.give_features("elf", "sword").roll_row(21, picks=[1])
    assert table.list_kits() == [[], retained_items, ["sword"], []]


def test_a_treasury_is_shared_out_once_its_guards_are_dead():
    table = Crypt().roll_row(24, [1], [SKELETONS_PICK])
    assert table.list_gold() == [0] * 4
    log = table.slay_all().get_gm_text() + table.answer_prompt(dice=[3, 4]).get_gm_text()
    assert table.get_gold("barbarian") == 80 + 700
    assert (log.count("Treasure cards: "), log.count("Dungeon room treasure: ")) == (5, 4)


def test_an_unguarded_treasury_is_shared_out_at_once():
    table = Crypt()
    table.roll_row(26, [6, 6, 6, 6, 1, 2], table.build_picks("grave-dust"))
    assert table.get_gold("barbarian") == 300
    assert [len(instances) for instances in table.list_kits()] == [2] * 4


def test_a_ghost_who_is_refused_freezes_a_warrior_out_of_the_next_fight():
    table = Crypt().roll_row(31).answer_prompt(dice=[2, 4], picks=[2, SKELETONS_PICK])
    assert (table.list_stats("helpless"), table.count_monsters()) == ([0, 0, 1, 0], {"skeleton": 4})
    assert not table.world.list_engaged(table.get_id("elf"))
    assert table.end_turn().get_stat("elf", "helpless") == 1
    assert (table.end_turn().get_stat("elf", "helpless"), table.get_wounds_lost("elf")) == (0, 0)


def test_a_ghost_who_gets_a_weapon_leaves_amulets():
    table = (
        Crypt()
        .give_features("elf", "sword", "bow")
        .give_features("dwarf", "grimdrangs-axe")
        .roll_row(33)
    )
    table.answer_prompt(table.prompt.choices[1].value).answer_prompt(dice=[1, 2, 3, 4])
    assert table.list_features("elf") == ["bow", "event-ghosts-amulet"]
    assert [
        table.world.get_sheet(table.get_id(warrior)).things[-1].uses for warrior in WARRIORS
    ] == [
        1,
        2,
        3,
        4,
    ]
    assert table.use_option("spend", "barbarian").list_features("barbarian") == []


def test_each_warrior_may_open_the_sarcophagus_once():
    table = Crypt().roll_row(34, [2], [3])
    table.answer_prompt(table.prompt.choices[1].value, dice=[5, 3])
    table.answer_prompt(table.prompt.choices[1].value, dice=[6], picks=[0])
    table.answer_prompt(table.prompt.choices[1].value, dice=[3, 2], picks=[SKELETONS_PICK])
    assert (table.list_stats("strength"), table.list_gold()) == ([4, 4, 4, 3], [600, 0, 0, 0])
    assert (table.list_kits()[1], table.count_monsters()) == (["orb-of-sigmar"], {"skeleton": 2})
    assert table.prompt is None


def test_the_tomb_chamber_holds_three_cards_and_a_prize_for_everyone():
    table = Crypt().roll_row(41)
    assert table.list_options().count("enter-side-tomb") == 1
    assert "enter-side-tomb" not in table.move_to("passage").list_options()
    picks = table.build_picks("skeleton-archers", "grave-dust", "zombies")
    table.move_to("porch").use_option("enter-side-tomb", dice=[1, *[6] * 8], picks=picks)
    assert (len(table.list_pile()), table.get_flag("event_treasure_due")) == (14, 2)
    table.set_flags(event_on=1).set_monster_attacks(0).end_turn(dice=[2])
    assert "Unexpected Event" in table.prompt.title
    table.answer_prompt(picks=[SKELETONS_PICK])
    assert table.slay_all().collect_log().count("Objective room treasure: ") == 4
    assert table.end_turn(dice=[2]).prompt is None
    assert "enter-side-tomb" not in table.list_options()


def test_the_sand_runs_for_everyones_two_dice_and_then_seals_them_in():
    table = Crypt().roll_row(44, [1] * 7 + [2])
    for _ in range(9):
        assert table.end_turn().prompt is None
    table.end_turn().answer_all_prompts()
    assert not any(map(table.is_alive, WARRIORS))
    assert table.game.expedition.outcome == "lost"


def test_each_new_section_gives_one_search_for_the_lever():
    table = Crypt().roll_row(46, [6] * 8).move_to("passage").answer_prompt("elf", picks=[0])
    assert (table.prompt, len(table.game.expedition.timers)) == (None, 1)
    assert table.move_to("porch").move_to("passage").move_to("porch").prompt is None
    table.move_to("vault").answer_prompt("elf", dice=[1], picks=[2, SKELETONS_PICK])
    assert (table.game.expedition.timers, table.list_kits()) == ([], [[]] * 4)


def test_in_a_scripted_campaign_the_sand_kills_nobody():
    table = Arena().roll_table("catacombs-events", dice=[4, 4] + [1] * 8)
    log = "".join(table.end_turn().get_gm_text() for _ in range(9))
    assert "last slab settles" in log
    assert all(map(table.is_alive, WARRIORS))
    assert table.prompt is None


@pytest.mark.parametrize(("die", "alive"), [(5, True), (6, False)])
def test_the_pit_swallows_whoever_it_covers_on_a_six(die, alive):
    table = Crypt().roll_row(51)
    table.answer_prompt(["elf"], dice=[die])
    assert table.is_alive("elf") == alive


def look_into_pit(*dice):
    return Crypt().roll_row(53).answer_prompt().use_option("look-into-pit", "elf", dice=dice)


@pytest.mark.parametrize(
    ("dice", "stat", "value"), [([1, 3, 2], "wounds", 48), ([1, 4], "wounds", 50), ([6], "luck", 1)]
)
def test_looking_into_the_pit(dice, stat, value):
    table = look_into_pit(*dice)
    assert (table.get_stat("elf", stat), table.list_features("elf")) == (value, [])


def test_the_pit_can_hold_treasure():
    assert look_into_pit(5, 2).list_features("elf") == ["dawnstone"]


def test_the_pit_transfixes_until_a_power_roll_of_six():
    table = look_into_pit(2).end_turn(dice=[5]).spawn_monsters("orc", on="elf")
    assert table.get_stat("elf", "helpless") == 1
    assert table.get_needed_roll("orc", "elf") == 2
    assert table.set_monster_attacks(0).end_turn(dice=[6]).get_stat("elf", "helpless") == 0


def test_the_curse_of_years():
    table = Crypt().roll_row(54, [1]).answer_prompt(dice=[3, 2, 5, 6])
    table.answer_prompt(table.prompt.choices[1].value, dice=[4])
    assert (table.list_stats("strength"), table.list_stats("toughness")) == (
        [3, 4, 4, 4],
        [4, 4, 4, 5],
    )
    assert table.list_stats("wounds") == [47, 50, 50, 54]


def test_laughter_brings_fits_until_a_natural_six():
    table = Crypt().roll_row(61).end_turn(dice=[3, 2, 3, 6, 1])
    assert table.list_stats("to_hit") == table.list_stats("damage_bonus") == [-1, 0, 0, -1]
    assert table.list_features("elf") == []
    assert table.end_turn(dice=[3, 5, 1, 5]).list_stats("to_hit") == [0, -1, 0, 0]


def test_death_rot_weakens_a_warrior_and_his_neighbours_until_cured():
    table = Crypt().roll_row(64, picks=[1]).answer_prompt(["wizard"])
    assert table.list_stats("strength") == table.list_stats("movement") == [4, 3, 4, 3]
    assert table.use_option("cure-death-rot", "dwarf").list_stats("to_hit") == [0, 0, 0, -1]
