"""Luthor, the alcove, the prisoners and the baron's rings."""

import re

import pytest

from rules.engine.queries import options
from tests.support.table import GameTable


def start_at(place, **flags):
    return GameTable().strip_kit().disable_events().start_at(place).set_flags(**flags)


def reach_into_alcove(table, *dice, who="elf"):
    table.game.party.used.clear()
    return table.use_option("reach-in", who, dice=dice)


def trigger_ambush(answer=None, dice=(1, 1), **flags):
    table = start_at("candlelit-corridor", **flags).move_to("cell-corner")
    return table.answer_prompt("now").answer_prompt(answer, dice=dice)


def test_the_candle_is_a_spare_light():
    assert start_at("candlelit-corridor").use_option("take-candle", "elf").list_features("elf") == [
        "candle"
    ]


def test_luthor_ambushes_with_zombies():
    table = trigger_ambush(dice=[2, 3])
    assert table.count_monsters() == {"zombie": 5, "luthor-the-gaoler": 1}
    assert re.search("Luthor (hits|misses)", table.get_gm_text())


def test_the_vigilant_are_not_ambushed():
    table = trigger_ambush("Watching their backs, so there is no ambush")
    assert table.count_monsters()
    assert not re.search(" (hits|misses) ", table.get_gm_text())


def test_luthor_has_more_zombies_for_latecomers():
    assert trigger_ambush(dice=[2, 3, 4], late=True).count_monsters()["zombie"] == 9


def test_luthor_may_be_tooled_up():
    table = start_at("candlelit-corridor").move_to("cell-corner").answer_prompt("now")
    table.answer_prompt(table.prompt.choices[1].value)
    assert {"grave-ripper", "bracelet-of-khemri"} <= set(table.list_features("luthor-the-gaoler"))
    assert table.get_stat("zombie", "armour") == 1


def test_luthor_always_escapes_and_drops_his_keys():
    table = trigger_ambush()
    gold = table.get_gold("dwarf")
    assert table.get_exits()["prisoners-cell"]
    table.wound_figure("luthor-the-gaoler", "50", by="dwarf")
    assert "luthor-the-gaoler" not in table.count_monsters()
    assert (table.get_flag("luthor_fled"), table.get_flag("luthor_dead")) == (True, False)
    assert (table.get_gold("dwarf"), table.list_features("dwarf")) == (gold, ["luthors-keys"])
    assert table.get_exits()["prisoners-cell"] == ""


def test_the_fight_ends_if_luthor_is_the_last_to_go():
    table = trigger_ambush().give_features("elf", "brewed-strength 2")
    table.wound_figure("zombie", "50").wound_figure("zombie", "50").slay_all()
    assert "slays" not in table.get_player_text()
    assert "brewed-strength" not in table.list_features("elf")


def test_elsewhere_luthor_can_be_killed():
    table = start_at("glyph-corridor").spawn_monsters("luthor-the-gaoler")
    assert "slays the hunchback" in table.slay_all().get_player_text()


def test_the_keys_can_still_be_had_if_the_ambush_never_came():
    assert (
        "luthor-the-gaoler"
        in start_at("cell-corner").use_option("wait-for-gaoler").answer_prompt().count_monsters()
    )
    table = start_at("cell-corner", luthor_dead=True).use_option("find-keys", "elf")
    assert table.list_features("elf") == ["luthors-keys"]


def test_the_secret_door_needs_a_search_and_the_other_key():
    table = start_at("cell-corner")
    assert table.get_exits()["alcove"] == "not found"
    assert "locked" in table.use_option("search-corner").get_exits()["alcove"]
    assert table.world.get_scene(table.place).section == "T-Junction"
    assert table.give_features("elf", "luthors-keys").get_exits()["alcove"] == ""


def test_the_corner_has_hieroglyphs_too():
    assert "read-hieroglyphs" in start_at("cell-corner").list_options()


# The alcove


def test_the_vice_crushes_each_turn_until_a_strength_test_is_passed():
    table = reach_into_alcove(start_at("alcove"), 1, 3)
    assert (table.get_wounds_lost("elf"), table.get_stat("elf", "helpless")) == (3, 1)
    assert table.advance_phase(dice=[1, 2]).get_wounds_lost("elf") == 5
    table.advance_phase(dice=[6])
    assert (table.get_wounds_lost("elf"), table.list_features("elf")) == (5, [])


def test_the_scorpions_poison_tells_on_a_warrior_whom_it_fells():
    table = reach_into_alcove(start_at("alcove"), 2, 4)
    assert (table.get_wounds_lost("elf"), table.list_features("elf")) == (4, [])
    table.world.get_figure_state(table.get_id("elf")).wounds = 2
    assert reach_into_alcove(table, 2, 4).list_features("elf") == ["poisoned"]


def test_each_warrior_has_one_try_a_turn():
    table = start_at("alcove").use_option("reach-in", "elf", dice=[3]).use_option("reach-in")
    assert table.get_id("elf") not in [choice.value for choice in table.prompt.choices]


def test_there_are_four_treasure_cards():
    table = start_at("alcove")
    for _ in range(4):
        assert "only dust" not in reach_into_alcove(table, 4).answer_all_prompts().get_player_text()
    assert "only dust" in reach_into_alcove(table, 4).get_player_text()


def test_each_bag_is_found_once():
    table = start_at("alcove")
    gold = table.get_gold("elf")
    assert "You count 4" in reach_into_alcove(table, 5, 1, 4).get_player_text()
    assert reach_into_alcove(table, 5, 3, 3).get_gold("elf") == gold + 150
    assert reach_into_alcove(table, 5, 4).get_gold("elf") == gold + 150
    reach_into_alcove(reach_into_alcove(reach_into_alcove(table, 5, 5, 3), 5, 5, 1), 5, 6, 4)
    assert table.list_features("elf") == ["embalmers-bandage", "embalmers-salve"]
    assert "only dust" in reach_into_alcove(table, 5).get_player_text()


def test_the_bandage_heals_six_once():
    table = start_at("alcove").give_features("elf", "embalmers-bandage").wound_figure("dwarf", "8")
    table.use_option("bind-wounds", on="dwarf")
    assert (table.get_wounds_lost("dwarf"), table.list_features("elf")) == (2, [])


def test_the_salve_is_used_a_wound_at_a_time():
    table = reach_into_alcove(start_at("alcove"), 5, 6, 6).wound_figure("dwarf", "10")
    assert (
        table.use_option("apply-salve", on="dwarf").answer_prompt("2").get_wounds_lost("dwarf") == 8
    )
    assert table.use_option("apply-salve", on="dwarf").prompt.highest == 4
    assert table.answer_prompt("4").list_features("elf") == []


def test_the_first_scroll_must_be_studied_and_the_second_can_be_read():
    table = reach_into_alcove(start_at("alcove"), 6)
    assert (table.list_features("elf"), table.list_handouts("elf")) == (["old-scroll"], [])
    assert reach_into_alcove(table, 6).list_handouts("dwarf") == ["2"]
    assert "in the margins" in table.get_player_text()
    assert "only dust" in reach_into_alcove(table, 6).get_player_text()


def test_a_magic_user_reads_the_diary_in_2d6_turns():
    table = start_at("alcove").give_features("elf", "old-scroll")
    turn = table.game.expedition.turn
    table.use_option("study-scroll", dice=[2, 3])
    assert table.game.expedition.turn == turn + 5
    assert (table.list_handouts("wizard"), table.list_handouts("elf")) == (["1"], [])


def test_nobody_else_can_read_it():
    table = (
        start_at("alcove")
        .give_features("elf", "old-scroll")
        .start_at("cell-corner", "wizard")
        .start_at("alcove", "elf")
    )
    assert "study-scroll" not in table.list_options()


def test_study_is_broken_off_by_leaving_and_can_be_resumed():
    table = (
        start_at("alcove", study_left=2)
        .give_features("wizard", "old-scroll", "studying")
        .advance_phase()
    )
    table.move_to("torchlit-stairs").advance_phase()
    assert (table.get_flag("study_left"), table.list_handouts("wizard")) == (1, [])
    assert table.use_option("study-scroll").list_handouts("wizard") == ["1"]


def test_a_draught_heals_and_gives_strength_for_the_next_fight():
    table = start_at("alcove").use_option("take-jug", "elf").wound_figure("dwarf", "6")
    strength = table.get_stat("dwarf", "strength")
    assert table.use_option("drink-brew", "dwarf", dice=[2, 4]).get_wounds_lost("dwarf") == 2
    assert (
        table.move_to("torchlit-stairs").spawn_monsters("zombie").get_stat("dwarf", "strength")
        == strength + 2
    )
    assert table.slay_all().spawn_monsters("zombie").get_stat("dwarf", "strength") == strength


def test_a_second_draught_brings_agony_and_then_lasting_harm():
    table = start_at("alcove").use_option("take-jug", "elf").use_option("drink-brew", "dwarf")
    wounds = table.get_stat("dwarf", "wounds")
    table.use_option("drink-brew", "dwarf", dice=[1, 5, 2]).advance_phase()
    assert (table.get_stat("dwarf", "helpless"), table.get_stat("dwarf", "to_be_hit")) == (1, 2)
    table.advance_phase(dice=[3])
    assert (table.get_stat("dwarf", "helpless"), table.get_stat("dwarf", "wounds")) == (
        0,
        wounds - 3,
    )


def test_a_six_keeps_the_second_draught_down_and_the_jug_holds_four():
    table = start_at("alcove").use_option("take-jug", "elf").use_option("drink-brew", "dwarf")
    assert "writhing" not in table.use_option("drink-brew", "dwarf", dice=[1, 6]).list_features(
        "dwarf"
    )
    assert "bronze-jug" in table.use_option("drink-brew", "wizard").list_features("elf")
    assert "bronze-jug" not in table.use_option("drink-brew", "barbarian").list_features("elf")


# The prisoners and the rings


def start_with_ring():
    table = start_at("cell-corner", keys_dropped=True, cell_open=True).start_at("prisoners-cell")
    table.use_option("free-prisoners").use_option("accept-rings")
    return (
        table.answer_prompt("barbarian")
        .answer_prompt("dwarf")
        .answer_prompt("elf")
        .move_to("cell-corner")
    )


def test_the_freed_scholar_hands_over_his_notes():
    table = (
        start_at("prisoners-cell").give_features("elf", "provisions").use_option("free-prisoners")
    )
    assert table.list_handouts("dwarf") == ["3"]
    assert table.use_option("share-provisions").list_features("elf") == []


def test_a_ring_gives_its_first_wearer_two_wounds_for_good():
    table = start_with_ring()
    wounds = table.get_stat("dwarf", "wounds")
    assert table.use_option("wear-ring", "dwarf").get_stat("dwarf", "wounds") == wounds + 2
    with pytest.raises(StopIteration):
        table.use_option("wear-ring", "dwarf")


def list_ring_labels(table, who):
    offers = options.list_offers(table.world, table.place)
    return [offer.option.label for offer in offers if offer.source.figure == table.get_id(who)]


@pytest.mark.parametrize("is_worn", [False, True])
def test_a_vampires_escape_changes_nothing_that_can_be_done_with_a_ring(is_worn):
    table = start_with_ring().use_option("wear-ring", "dwarf") if is_worn else start_with_ring()
    before = [list_ring_labels(table, kind) for kind in ("dwarf", "elf")]
    table.move_to("candlelit-corridor", dice=[1, 1, 1]).answer_prompt("now", picks=[1])
    assert "spent-ring" in table.list_features("dwarf")
    assert [list_ring_labels(table, kind) for kind in ("dwarf", "elf")] == before


def test_a_ring_that_is_still_charged_shows_only_smoke():
    text = start_with_ring().use_option("study-ring", "dwarf").get_player_text("dwarf")
    assert ("smoke" in text, "Vampire" in text) == (True, False)


def test_rings_that_are_thrown_away_free_nothing():
    table = start_with_ring()
    for warrior in ("barbarian", "dwarf", "elf"):
        table.use_option("discard-ring", warrior)
    assert table.get_flag("vampires_bound") == 0
    assert "rings" not in table.move_to("candlelit-corridor").get_gm_text()


def test_the_prisoners_describe_their_captors():
    table = start_at("prisoners-cell").use_option("free-prisoners").use_option("question-prisoners")
    assert ("black book" in table.get_player_text(), table.get_flag("knows_captors")) == (
        True,
        True,
    )


def test_three_rings_make_one_secret_roll_in_each_new_section():
    table = start_with_ring().move_to("candlelit-corridor", dice=[2, 5, 6])
    assert table.prompt is None
    assert table.get_gm_text().count("no double") == 1
    assert "ring" not in table.get_player_text("dwarf")
    assert (
        "no double" not in table.move_to("cell-corner").move_to("candlelit-corridor").get_gm_text()
    )


def test_doubles_free_a_count_a_lord_and_a_lord_necromancer():
    table = start_with_ring().set_flags(stone_door_open=True, hall_left=True)
    for place, vampire in [
        ("candlelit-corridor", "vampire-count"),
        ("hall-of-death", "vampire-lord"),
        ("glyph-corridor", "vampire-lord-necromancer"),
    ]:
        table.move_to(place, dice=[4, 1, 4], force=True).answer_prompt("now")
        assert vampire in table.count_monsters()
        assert "ring" not in table.get_player_text("dwarf").lower().split()
        table.answer_all_prompts().run_command("dismiss", who=table.world.list_monsters())
        table.run_command("heal", who=table.world.list_party(), amount="50")
    assert table.get_flag("vampires_bound") == 0
    assert "rings" not in table.move_to("tomb-of-bnakkar", force=True).get_gm_text()


def test_a_spent_ring_is_noticed_only_when_studied():
    table = (
        start_with_ring()
        .move_to("candlelit-corridor", dice=[1, 1, 1])
        .answer_prompt("now", picks=[1])
    )
    assert "spent-ring" in table.list_features("dwarf")
    assert "gold band" not in table.get_player_text("dwarf")
    assert (
        "gold band"
        in table.answer_all_prompts()
        .use_option("study-ring", "dwarf", force=True)
        .get_player_text()
    )


def test_refusing_the_rings_avoids_the_vampires():
    table = start_at("prisoners-cell").use_option("free-prisoners").set_flags(luthor_dead=True)
    assert "rings" not in table.move_to("cell-corner").get_gm_text()
