"""The trapped steps, the Hall of Death, the Corridor of Dread and the Treasure Chamber."""

import pytest

from rules.engine.errors import RuleViolationError
from tests.support.table import GameTable

PARTY = ("barbarian", "dwarf", "elf", "wizard")


def start_at(place, **flags):
    return GameTable().strip_kit().disable_events().start_at(place).set_flags(**flags)


def set_profile(table, **stats):
    for warrior in table.game.warriors.values():
        warrior.profile |= stats
    return table


def give_spell(table, spell):
    table.give_features("wizard", spell).world.get_figure_state(table.get_id("wizard")).flags[
        "power"
    ] = 4
    return table


def tread_on_step(table, who, **kwargs):
    return table.use_option("tread-on-clean-step", who).answer_prompt("No", **kwargs)


def start_in_pit_cell(who):
    return tread_on_step(start_at("steps-down", traps_sprung=2), who, dice=[1, 1])


# The steps


def test_those_who_follow_the_footprints_spring_nothing():
    table = start_at("steps-down").use_option("study-dust", "elf").move_to("hall-of-death")
    assert (table.prompt, table.get_flag("traps_sprung")) == (None, 0)
    assert table.get_location("elf") == "hall-of-death"


def test_the_footprints_are_hard_to_read_for_latecomers():
    table = set_profile(start_at("steps-down", late=True), initiative=3)
    assert not table.use_option("study-dust", "elf", dice=[3]).get_flag("knows_footprints")
    assert "track" not in table.get_player_text("elf")
    assert (
        table.advance_phase().use_option("study-dust", "elf", dice=[4]).get_flag("knows_footprints")
    )


def test_the_first_trap_slowly_seals_the_entrance_until_the_king_is_dead():
    table = tread_on_step(start_at("steps-down"), "elf").advance_phase().advance_phase()
    assert table.get_exits()["khemri"] == ""
    assert table.advance_phase().get_exits()["khemri"]
    assert table.set_flags(king_dead=True).get_exits()["khemri"] == ""


def test_only_something_really_clever_stops_the_entrance():
    table = tread_on_step(start_at("steps-down"), "elf").use_option("jam-entrance").answer_prompt()
    assert table.get_flag("entrance_closing")
    table.advance_phase().use_option("jam-entrance").answer_prompt(
        "Yes, the entrance stays open"
    ).advance_phase().advance_phase()
    assert not table.get_flag("entrance_sealed")


def test_the_second_trap_sounds_the_horn_and_the_third_is_a_pit():
    table = tread_on_step(start_at("steps-down"), "elf")
    assert not table.get_flag("alarm")
    assert tread_on_step(table, "elf").get_flag("alarm")
    tread_on_step(table, "dwarf", dice=[3, 4])
    assert (table.get_location("dwarf"), table.get_wounds_lost("dwarf")) == ("pit-cells", 7)


def test_a_careful_warrior_may_pull_back():
    table = start_at("steps-down").use_option("tread-on-clean-step", "elf")
    table.answer_prompt("Yes: an Initiative test to pull back", dice=[6])
    assert table.get_flag("traps_sprung") == 0


def test_a_blind_descent_goes_by_initiative_and_stops_at_a_fall():
    table = set_profile(start_at("steps-down"), initiative=1)
    for initiative, who in enumerate(["dwarf", "wizard", "elf"], start=2):
        table.game.warriors[table.get_id(who)].profile["initiative"] = initiative
    table.move_to("hall-of-death").answer_prompt("Straight down", dice=[1, 2, 3, 6, 6])
    assert (table.get_location("dwarf"), table.get_wounds_lost("dwarf")) == ("pit-cells", 12)
    assert table.get_location("elf") == table.get_location("barbarian") == "steps-down"


def test_a_fall_does_not_make_the_rest_of_the_stair_safe():
    table = start_at("steps-down", traps_sprung=2).move_to("hall-of-death")
    table.answer_prompt("Straight down", dice=[1, 1, 1]).start_at("steps-down", "dwarf").move_to(
        "hall-of-death"
    )
    assert "footprints" in table.prompt.title


def test_the_stair_has_only_five_traps():
    assert (
        start_at("steps-down", traps_sprung=5).move_to("hall-of-death").get_location("elf")
        == "hall-of-death"
    )


def test_an_unexpected_event_finds_those_above_and_not_the_cell():
    table = start_in_pit_cell("dwarf").set_flags(event_on=1).advance_phase(dice=[1])
    table.answer_prompt("now", picks=[0], dice=[3, 2])
    assert {monster.place for monster in table.game.monsters.values()} == {
        "dark-necropolis:steps-down"
    }


def test_a_lucky_descent_reaches_the_hall():
    table = (
        start_at("steps-down")
        .move_to("hall-of-death")
        .answer_prompt("Straight down", dice=[4, 5, 6, 4])
    )
    assert (table.get_location("wizard"), table.get_flag("traps_sprung")) == ("hall-of-death", 0)


@pytest.mark.parametrize(("wear_roll", "expected_features"), [(2, []), (3, ["rope"])])
def test_a_rope_frees_the_fallen(wear_roll, expected_features):
    table = (
        start_in_pit_cell("dwarf")
        .give_features("elf", "rope")
        .use_option("haul-out", "elf", dice=[wear_roll])
    )
    assert (table.get_location("dwarf"), table.list_features("elf")) == (
        "steps-down",
        expected_features,
    )


def test_without_a_rope_it_takes_strength():
    table = set_profile(start_in_pit_cell("dwarf"), strength=4)
    assert table.use_option("haul-out", "elf", dice=[4]).get_location("dwarf") == "pit-cells"
    assert (
        table.advance_phase().use_option("haul-out", "elf", dice=[5]).get_location("dwarf")
        == "steps-down"
    )


def test_a_wizard_can_levitate_himself_out():
    table = give_spell(start_in_pit_cell("wizard"), "levitate").use_option("levitate-out", "wizard")
    assert (table.get_location("wizard"), table.get_flag("power", "wizard")) == ("steps-down", 0)


def test_with_nobody_left_above_the_cells_are_the_end():
    assert "abandon-hope" not in start_in_pit_cell("dwarf").list_options()
    table = start_at("pit-cells").use_option("abandon-hope").advance_phase()
    assert table.game.expedition.outcome == "lost"


# The Hall of Death


def test_the_alarm_brings_an_ambush_that_the_phones_do_not_see_coming():
    table = start_at("steps-down", alarm=True, knows_footprints=True).move_to("hall-of-death")
    assert "Skeleton" not in table.get_player_text()
    table.answer_prompt("now", dice=[3, 4])
    assert table.count_monsters() == {"skeleton": 7}
    assert "ambush" in table.get_player_text()


def test_bones_rise_on_one_to_three_at_the_end_of_a_turn():
    table = start_at("hall-of-death").advance_phase(dice=[4])
    assert table.prompt is None
    assert table.advance_phase(dice=[3]).answer_prompt("now", dice=[5]).count_monsters() == {
        "skeleton": 5
    }
    assert [table.get_wounds_lost(warrior) for warrior in PARTY] == [0] * 4


def test_the_gm_may_arm_the_bones():
    table = start_at("hall-of-death").use_option("arm-the-bones").answer_prompt("Bows")
    assert table.advance_phase(dice=[1]).answer_prompt("now", dice=[2]).count_monsters() == {
        "skeleton-archer": 2
    }


def test_without_the_alarm_the_hall_is_empty():
    table = start_at("steps-down", knows_footprints=True).move_to("hall-of-death")
    assert (table.prompt, table.count_monsters()) == (None, {})


def test_a_champion_rises_with_a_magic_weapon():
    table = start_at("hall-of-death").use_option("arm-the-bones")
    table.answer_prompt(table.prompt.choices[3].value).advance_phase(dice=[1]).answer_prompt(
        "now", dice=[3, 4]
    )
    assert table.count_monsters() == {"skeleton": 2, "skeleton-champion": 1}
    assert "grave-ripper" in table.list_features("skeleton-champion")


def test_no_more_bones_rise_once_everyone_has_left():
    table = start_at("hall-of-death").move_to("glyph-corridor", "elf")
    assert not table.get_flag("hall_left")
    table.move_to("glyph-corridor", "dwarf", "barbarian", "wizard").move_to("hall-of-death")
    assert table.advance_phase(dice=[1]).prompt is None


def test_the_stone_door_needs_two_passes_in_one_turn():
    def push_door(dice):
        table = set_profile(start_at("hall-of-death"), strength=4).use_option("push-door")
        return table.answer_prompt(["barbarian", "dwarf"], dice=dice).get_exits()[
            "candlelit-corridor"
        ]

    assert push_door([6, 2])
    assert push_door([3, 3]) == ""


# The Corridor of Dread


def start_alone_in_corridor(who):
    table = set_profile(start_at("glyph-corridor"), willpower=3, movement=4)
    return table.start_at("corridor-of-dread", who)


def test_each_square_gained_makes_the_next_easier():
    table = start_alone_in_corridor("barbarian").use_option("press-on", dice=[4, 3, 2, 2])
    assert table.get_flag("dread_squares", "barbarian") == 4
    assert table.get_exits()["treasure-chamber"]
    assert (
        table.advance_phase().use_option("press-on", dice=[2, 2]).get_exits()["treasure-chamber"]
        == ""
    )


def test_a_one_always_fails_and_the_barbarian_is_flung_down():
    table = start_alone_in_corridor("barbarian").use_option("press-on", dice=[6, 6, 6, 1, 2, 6])
    assert (table.get_flag("dread_squares", "barbarian"), table.get_wounds_lost("barbarian")) == (
        3,
        2,
    )


def test_the_elf_hears_voices_and_may_flee():
    table = start_alone_in_corridor("elf").use_option("press-on", dice=[6, 2, 3])
    assert (table.get_flag("dread_squares", "elf"), table.get_stat("elf", "willpower")) == (0, 2)
    assert table.advance_phase().advance_phase().get_stat("elf", "willpower") == 3


def test_the_dwarf_is_sickened():
    assert start_alone_in_corridor("dwarf").use_option("press-on", dice=[3]).list_features(
        "dwarf"
    ) == ["retching"]


def test_the_gm_may_raise_the_score_and_choose_each_failure():
    table = (
        start_alone_in_corridor("elf")
        .use_option("judge-the-dread")
        .answer_prompt("Ask me each time")
    )
    table.answer_prompt("9, for a hard crossing").use_option("press-on", dice=[4])
    assert "failed by 2" in table.prompt.title
    table.answer_prompt("A hard fall, for 1D3 Wounds a point", dice=[3, 2])
    assert (table.get_wounds_lost("elf"), table.list_features("elf")) == (5, [])


def test_dispel_magic_only_steadies_the_caster_for_a_turn():
    table = give_spell(start_alone_in_corridor("wizard"), "dispel-magic").use_option("dispel-dread")
    assert table.get_stat("wizard", "willpower") == 4
    assert table.advance_phase().get_stat("wizard", "willpower") == 3


def test_the_ward_is_down_only_while_someone_is_in_the_chamber():
    table = start_at("corridor-of-dread")
    table.world.get_figure_state(table.get_id("elf")).flags["dread_squares"] = 6
    assert table.move_to("treasure-chamber", "dwarf").get_location("dwarf") == "corridor-of-dread"
    table.move_to("treasure-chamber", "elf").move_to("treasure-chamber", "dwarf")
    assert table.get_location("dwarf") == "treasure-chamber"
    assert table.move_to("corridor-of-dread").get_exits()["treasure-chamber"]


# The Treasure Chamber


def test_the_hole_shrinks_a_warrior_into_the_temple_of_the_sun():
    table = start_at("treasure-chamber").move_to("temple-of-the-sun", "dwarf")
    assert (table.get_location("dwarf"), table.list_features("dwarf")) == (
        "temple-of-the-sun",
        ["miniature"],
    )
    assert "painted on" in table.get_player_text("dwarf")
    assert "painted on" not in table.get_player_text("elf")
    assert "Shrunk" not in table.get_player_text("elf")


def test_the_gm_is_warned_before_the_only_magic_user_is_shrunk():
    with pytest.raises(RuleViolationError, match="magic user"):
        start_at("treasure-chamber").move_to("temple-of-the-sun", "wizard")


def test_a_party_that_is_all_shrunk_has_lost():
    table = (
        start_at("treasure-chamber")
        .move_to("temple-of-the-sun", force=True)
        .advance_phase()
        .answer_prompt("now")
    )
    assert table.game.expedition.outcome == "lost"


def test_a_warrior_on_a_rope_comes_back_whole():
    assert "rope-trick" not in start_at("treasure-chamber").list_options()
    table = (
        start_at("treasure-chamber").give_features("dwarf", "rope").use_option("rope-trick", "elf")
    )
    assert (table.get_location("elf"), table.list_features("elf")) == ("treasure-chamber", [])
    assert "black jewel" in table.get_player_text("elf")


def test_everyone_must_disbelieve_in_the_same_turn():
    table = set_profile(start_at("treasure-chamber"), willpower=3)
    assert "grow dim" in table.use_option("disbelieve", dice=[4, 4, 4, 3]).get_player_text()
    assert not table.count_monsters()
    table.advance_phase().use_option("disbelieve", dice=[4, 4, 4, 4]).answer_prompt("now")
    assert table.count_monsters() == {"wight-lord": 2, "wight": 6}
    assert "ambush" in table.get_player_text()
    assert "temple-of-the-sun" not in table.get_exits()


@pytest.mark.parametrize(("die", "is_broken"), [(5, False), (6, True)])
def test_dispelling_the_illusion_takes_a_six(die, is_broken):
    table = give_spell(start_at("treasure-chamber"), "dispel-magic")
    assert (
        table.use_option("dispel-illusion", dice=[die])
        .answer_all_prompts()
        .get_flag("illusion_broken")
        == is_broken
    )


def test_the_gm_may_make_the_illusion_easier_to_dispel():
    table = give_spell(start_at("treasure-chamber"), "dispel-magic")
    table.use_option("judge-the-illusion").answer_prompt("A 5 or 6")
    assert (
        table.use_option("dispel-illusion", dice=[5])
        .answer_prompt("now")
        .get_flag("illusion_broken")
    )


def test_the_wights_reach_the_gm_first_and_only_come_once():
    table = start_at("treasure-chamber").use_option("disbelieve", dice=[6] * 4)
    assert (table.count_monsters(), table.get_flag("illusion_broken")) == ({}, False)
    assert "Wight" in table.prompt.title
    assert "gold" not in table.get_player_text("elf")
    table.answer_prompt("later").advance_phase().use_option(
        "disbelieve", dice=[6] * 4
    ).answer_all_prompts()
    assert table.count_monsters() == {"wight-lord": 2, "wight": 6}


def test_only_a_magic_user_feels_the_spell_on_the_room():
    table = start_at("treasure-chamber").use_option("sense-magic")
    assert ("magic" in table.get_player_text("wizard"), table.get_player_text("dwarf")) == (
        True,
        "",
    )


def test_the_hidden_door_is_news_only_to_those_in_the_room():
    table = start_at("hall-of-death", illusion_broken=True).start_at("treasure-chamber", "elf")
    table.use_option("search-vault")
    assert ("locked door" in table.get_player_text("elf"), table.get_player_text("dwarf")) == (
        True,
        "",
    )


def start_looting(count):
    table = start_at("treasure-chamber", illusion_broken=True).give_features("elf", "rope")
    return table.use_option("loot", "elf").answer_prompt(str(count))


def test_two_treasures_are_safe():
    table = start_looting(2).move_to("corridor-of-dread")
    assert (table.prompt, len(table.list_features("elf"))) == (None, 3)


@pytest.mark.parametrize(("dice", "item_count"), [([2, 6, 3], 4), ([6, 1, 6], 1)])
def test_with_more_any_one_loses_them_all(dice, item_count):
    table = start_looting(3).move_to("corridor-of-dread").answer_prompt("now", dice=dice)
    assert len(table.list_features("elf")) == item_count


def test_handing_the_haul_to_a_friend_does_not_save_it():
    table = start_looting(3)
    instance = table.game.warriors[table.get_id("elf")].things.pop()
    table.game.warriors[table.get_id("dwarf")].things.append(instance)
    assert (
        table.move_to("corridor-of-dread")
        .answer_prompt("now", dice=[1, 2, 3])
        .list_features("dwarf")
        == []
    )


def test_a_second_haul_always_vanishes_and_the_first_is_kept():
    table = start_looting(1).move_to("corridor-of-dread", "elf").move_to("treasure-chamber", "elf")
    first_haul = table.list_features("elf")
    table.use_option("loot", "elf").answer_prompt("1").move_to("corridor-of-dread").answer_prompt(
        "now"
    )
    assert table.list_features("elf") == first_haul


def test_the_hidden_door_needs_the_illusion_broken_a_search_and_the_tomb_key():
    table = start_at("treasure-chamber")
    assert "search-vault" not in table.list_options()
    table.set_flags(illusion_broken=True).use_option("search-vault")
    assert "spell coiled" in table.get_player_text("wizard")
    assert table.get_exits()["vault-stair"]
    assert "unlock-vault" not in table.list_options()
    assert (
        table.give_features("elf", "tomb-key").use_option("unlock-vault").get_exits()["vault-stair"]
        == ""
    )


def test_forcing_the_door_crushes_whoever_stays_a_turn_and_then_resets():
    table = start_at("treasure-chamber", illusion_broken=True, vault_door_found=True)
    table.use_option("force-vault").advance_phase().move_to(
        "corridor-of-dread", "elf", "wizard", "barbarian"
    )
    assert table.world.is_alive(table.get_id("dwarf"))
    assert table.advance_phase().world.list_party() == [
        table.get_id(warrior) for warrior in PARTY if warrior != "dwarf"
    ]
    assert "force-vault" in table.start_at("treasure-chamber", "elf").list_options()


def test_the_levitate_spell_itself_lifts_a_wizard_out_of_the_cells():
    table = (
        GameTable()
        .strip_kit()
        .give_features("wizard", "levitate")
        .start_at("steps-down")
        .disable_events()
    )
    table.start_at("pit-cells", "wizard").game.get_record(table.get_id("wizard")).flags["power"] = 4
    assert table.use_option("cast", "wizard", on="wizard").get_location("wizard") == "steps-down"


def expire_escape_timer(**flags):
    table = (
        start_at("steps-down")
        .set_flags(**flags)
        .roll_table("catacombs-events", dice=[4, 4] + [1] * 8)
    )
    for _ in range(8):
        assert table.advance_phase().get_exits()["khemri"] == ""
    return table.advance_phase()


def test_escape_or_die_seals_the_entrance_until_the_king_is_destroyed():
    table = expire_escape_timer().answer_all_prompts()
    assert table.get_exits()["khemri"] == "sealed until the Dread King is destroyed"
    assert (len(table.world.list_party()), table.game.expedition.outcome) == (4, None)
    assert table.set_flags(king_dead=True).get_exits()["khemri"] == ""


@pytest.mark.parametrize("king_dead", [False, True])
def test_the_gm_may_let_escape_or_die_entomb_the_party(king_dead):
    table = expire_escape_timer(king_dead=king_dead)
    table.answer_prompt("For ever, as the book has it. The campaign is lost")
    assert (table.world.list_party(), table.game.expedition.outcome) == ([], "lost")


def test_the_sealed_entrance_cannot_be_forced_from_inside():
    assert "force-entrance" not in start_at("steps-down").list_options()
    table = start_at("steps-down", entrance_sealed=True).use_option("force-entrance")
    assert "You heave" in table.get_player_text()
    assert table.get_exits()["khemri"]


@pytest.mark.parametrize(("dice", "item_count"), [([2, 6, 3], 4), ([6, 6, 1], 1)])
def test_more_treasure_joins_the_same_haul(dice, item_count):
    table = start_looting(2).use_option("loot-more", "elf").answer_prompt("1")
    assert len(table.list_features("elf")) == 4
    table.move_to("corridor-of-dread").answer_prompt("now", dice=dice)
    assert len(table.list_features("elf")) == item_count


def test_forcing_the_vault_door_from_below_crushes_only_those_in_the_chamber():
    table = start_at("treasure-chamber", illusion_broken=True).start_at("vault-stair", "elf")
    table.move_to("corridor-of-dread", "wizard", "barbarian").use_option("force-vault", "elf")
    assert "close in" in table.get_player_text("dwarf")
    assert table.advance_phase().world.is_alive(table.get_id("dwarf"))
    assert table.advance_phase().world.list_party() == [
        table.get_id(warrior) for warrior in PARTY if warrior != "dwarf"
    ]
    assert not table.get_flag("vault_door_open")
    assert not table.get_flag("walls_closing")
