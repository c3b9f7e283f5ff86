"""The two ways to Deep Two: B'Nakkar's tomb and the Fighting Pit."""

import pytest

from rules.engine.errors import RuleViolationError
from rules.projections.player import build_projection
from tests.support.table import GameTable


def start_at(place, **flags):
    return GameTable().strip_kit().disable_events().start_at(place).set_flags(**flags)


def test_the_hieroglyphs_mean_a_little_to_a_wizard_or_a_dwarf():
    table = start_at("glyph-corridor").use_option("read-hieroglyphs")
    assert "dragon" in table.get_player_text()
    assert "Sacrifice" in table.get_player_text("dwarf")
    assert "Sacrifice" not in table.get_player_text("barbarian")


def test_every_corridor_has_hieroglyphs_even_after_others_have_been_read():
    table = start_at("glyph-corridor")
    sections = (
        "Passageway",
        "Corner",
        "T-Junction",
        "Flames of Khazla",
        "Stairway",
        "Steps overlay",
    )
    corridors = [place.id for place in table.world.list_locations() if place.section in sections]
    assert len(corridors) == 18
    for corridor in corridors:
        assert "read-hieroglyphs" in table.start_at(corridor).list_options(), corridor
        assert "dragon" in table.use_option("read-hieroglyphs").get_player_text()
        assert "read-hieroglyphs" not in table.list_options()


def test_nothing_stirs_for_the_lid_or_the_sword():
    table = start_at("tomb-of-bnakkar")
    assert table.list_options()[0] == "lift-lid"
    assert "take-key" not in table.list_options()
    assert not table.use_option("lift-lid").use_option("take-sword", "elf").count_monsters()


def test_the_key_wakes_eight_skeletons_with_magic_kit_and_then_the_king():
    table = start_at("tomb-of-bnakkar", lid_open=True).use_option("take-key", "elf")
    assert table.count_monsters() == {"bnakkars-swordsman": 4, "bnakkars-archer": 4, "bnakkar": 1}
    assert "tomb-key" in table.list_features("elf")
    before, _, after = table.get_gm_text().partition("the king sits up")
    assert " misses " in before
    assert " misses " not in after
    assert " hits " not in after
    for guard in ("bnakkars-swordsman", "bnakkars-archer"):
        kit = table.world.get_sheet(table.get_id(guard)).things
        assert sum("magic" in table.world.get_feature(item.entry).tags for item in kit) >= 3


def test_a_quick_thief_forestalls_the_ambush():
    table = start_at("tomb-of-bnakkar", lid_open=True).use_option("watch-the-guards")
    table.use_option("take-key", "elf", dice=[6])
    assert " misses " not in table.get_gm_text()
    assert " hits " not in table.get_gm_text()


def test_the_sword_is_a_secret_curse_until_a_willpower_test_is_passed():
    table = start_at("tomb-of-bnakkar", lid_open=True).use_option("take-sword", "elf")
    assert "ursed" not in table.get_player_text("elf")
    assert table.use_option("drop-sword", dice=[1]).get_stat("elf", "to_hit") == -1
    assert table.advance_phase().use_option("drop-sword", dice=[6]).get_stat("elf", "to_hit") == 0
    assert "Nakkar" not in table.get_player_text("elf")


def test_the_players_may_take_him_for_the_dread_king():
    text = (
        start_at("tomb-of-bnakkar", lid_open=True)
        .use_option("take-key", "elf")
        .get_player_text("elf")
    )
    assert "risen king" in text
    assert "Tomb King" not in text
    assert "Nakkar" not in text


@pytest.mark.parametrize(
    ("place", "flags", "option", "expected_text"),
    [
        ("cell-corner", {}, "search-corner", "keyhole"),
        ("tomb-of-bnakkar", {}, "lift-lid", "golden key"),
        ("tomb-of-bnakkar", {"bnakkar_dead": True}, "search-coffin", "steps going up"),
        ("fighting-pit", {"pit_trapdoor_found": True}, "throw-grapple", "drops open"),
        ("zombie-cave", {}, "search-cave", "a sword"),
    ],
)
def test_what_one_warrior_finds_is_not_told_to_the_rest(place, flags, option, expected_text):
    dice = [6] if option == "throw-grapple" else []
    table = start_at("glyph-corridor", **flags).start_at(place, "elf").use_option(option, dice=dice)
    assert expected_text in table.get_player_text("elf")
    assert expected_text not in table.get_player_text("dwarf")


def test_under_the_destroyed_king_are_the_orb_and_the_way_up():
    table = start_at("tomb-of-bnakkar").spawn_monsters("bnakkar")
    gold = table.get_gold("barbarian")
    assert "search-coffin" not in table.list_options()
    assert table.slay_all().answer_all_prompts().get_gold("barbarian") == gold + 2100
    assert table.get_exits()["sooty-corridor"] == "not found"
    assert "orb-of-sigmar" in table.use_option("search-coffin").answer_prompt(
        "wizard"
    ).list_features("wizard")
    assert table.move_to("sooty-corridor").get_location("elf") == "sooty-corridor"


def test_the_potions_heal_the_living_and_raise_the_dead_at_a_price():
    table = start_at("tomb-of-bnakkar", tomb_cache_found=True).wound_figure("dwarf", "9")
    table.run_command("kill", who=[table.get_id("elf")])
    stats = ("initiative", "willpower", "luck")
    before = [table.get_stat("elf", stat) for stat in stats]
    table.use_option("drink-potions", dice=[4])
    assert (table.get_wounds_lost("dwarf"), table.get_wounds("elf")) == (0, 4)
    assert [table.get_stat("elf", stat) + 1 for stat in stats] == before
    assert "drink-potions" not in table.list_options()


# The Fighting Pit


def test_the_gm_is_warned_that_the_door_will_split_the_party():
    table = start_at("torchlit-stairs")
    with pytest.raises(RuleViolationError, match="split the party"):
        table.move_to("fighting-pit", "elf", "dwarf")
    table.move_to("fighting-pit", "elf", "dwarf", force=True).answer_prompt(
        "now"
    ).answer_all_prompts()
    assert table.get_exits()["torchlit-stairs"] == "shut for good"
    assert (
        table.start_at("torchlit-stairs", "wizard").get_exits()["fighting-pit"] == "shut for good"
    )


def test_the_stair_is_a_mystery_until_everyone_has_followed():
    def get_projected_place(table):
        return build_projection(table.world, [table.get_id("elf")]).view.place

    table = start_at("alcove").move_to("torchlit-stairs", "elf")
    assert "stair" not in get_projected_place(table) + table.get_player_text("elf")
    assert "stair" in get_projected_place(
        table.move_to("torchlit-stairs", "dwarf", "barbarian", "wizard")
    )


def test_those_shut_out_hear_the_door_and_do_not_see_the_hatch():
    table = (
        start_at("torchlit-stairs").move_to("fighting-pit", "elf", force=True).answer_prompt("now")
    )
    assert "booms shut" in table.get_player_text("dwarf")
    assert "hatch" in table.get_player_text("elf")
    assert "hatch" not in table.get_player_text("dwarf")


def trigger_trap(table, zombies):
    """Trigger the trap, after resolving the Carrion's attack with seeded dice."""
    table.run_command("choose-dice", mode="real").answer_prompt("now")
    while table.prompt.title != "How many Zombies?":
        table.answer_prompt()
    assert str(table.prompt.handful) == "3D6"
    return (
        table.answer_prompt(str(zombies))
        .answer_all_prompts()
        .run_command("choose-dice", mode="app")
    )


def test_from_above_the_gargoyles_are_still_on_their_ledge():
    table = start_at("sooty-corridor", pit_trapdoor_found=True).move_to("fighting-pit")
    assert "gargoyles" in table.world.get_scene(table.place).read_aloud
    trigger_trap(table, zombies=3).slay_all(force=True)
    assert "ledge is bare" in table.world.get_scene(table.place).read_aloud


def test_a_propped_door_stays_open():
    table = (
        start_at("torchlit-stairs")
        .use_option("prop-door")
        .move_to("fighting-pit", "elf")
        .answer_prompt("now")
    )
    assert table.get_exits()["torchlit-stairs"] == ""
    assert table.count_monsters()["carrion"] == 6


def test_the_observant_see_a_gargoyle_move():
    table = start_at("torchlit-stairs").use_option("watch-gargoyles", dice=[1, 1, 6, 1])
    assert "shifted" in table.get_player_text("elf")
    assert "shifted" not in table.get_player_text("dwarf")


def test_zombies_are_fed_in_as_others_fall_and_bar_the_ways_out():
    table = trigger_trap(start_at("torchlit-stairs").move_to("fighting-pit"), zombies=10)
    assert table.count_monsters() == {"carrion": 6, "zombie": 8}
    assert table.get_exits()["zombie-cave"]
    assert [table.wound_figure("zombie", "50").count_monsters()["zombie"] for _ in range(3)] == [
        8,
        8,
        7,
    ]
    assert table.slay_all(force=True).get_exits()["zombie-cave"] == ""


def test_the_trapdoor_is_seen_from_the_ledge_and_is_out_of_reach():
    table = start_at("fighting-pit")
    assert table.get_exits()["sooty-corridor"] == "not found"
    assert (
        table.use_option("climb-to-ledge").answer_prompt().get_exits()["sooty-corridor"]
        == "out of reach"
    )


def test_a_mean_gm_may_test_the_climb():
    table = start_at("fighting-pit").use_option("climb-to-ledge")
    table.answer_prompt(table.prompt.choices[1].value, dice=[6, 6, 6, 1, 5])
    assert (table.get_wounds_lost("wizard"), table.get_wounds_lost("elf")) == (5, 0)


@pytest.mark.parametrize("option", ["throw-grapple", "scale-wall"])
def test_a_grapple_or_a_climb_can_fail_and_be_tried_by_another(option):
    table = start_at("fighting-pit", pit_trapdoor_found=True)
    assert table.use_option(option, "wizard", dice=[1]).get_exits()["sooty-corridor"]
    assert table.use_option(option, "barbarian", dice=[6]).get_exits()["sooty-corridor"] == ""


def test_an_arrow_or_levitate_is_certain():
    table = start_at("fighting-pit", pit_trapdoor_found=True)
    assert not {"shoot-rope", "levitate-up"} & set(table.list_options())
    assert (
        table.give_features("elf", "eltharions-bow")
        .use_option("shoot-rope")
        .get_flag("pit_trapdoor_open")
    )
    table = start_at("fighting-pit", pit_trapdoor_found=True).give_features("wizard", "levitate")
    table.world.get_figure_state(table.get_id("wizard")).flags["power"] = 4
    assert table.use_option("levitate-up").get_flag("pit_trapdoor_open")


def test_a_torch_is_offered_to_those_without_the_lantern():
    table = start_at("fighting-pit").use_option("take-pit-torch", "elf")
    assert table.list_features("elf") == ["torch"]
    assert "take-pit-torch" not in table.list_options()


def test_the_cave_is_safe_and_hides_a_sword_of_vengeance():
    table = start_at("zombie-cave", event_on=1).advance_phase(dice=[1])
    assert table.get_flag("power_roll") > table.get_flag("event_on")
    assert table.use_option("search-cave").answer_prompt("barbarian").list_features(
        "barbarian"
    ) == ["sword-of-vengeance"]
    assert "search-cave" not in table.list_options()


def test_with_the_party_split_an_event_finds_those_outside_the_cave():
    table = (
        start_at("fighting-pit", event_on=1).start_at("zombie-cave", "elf").advance_phase(dice=[1])
    )
    table.answer_prompt("now", picks=[0], dice=[3, 2])
    assert {monster.place for monster in table.game.monsters.values()} == {
        "dark-necropolis:fighting-pit"
    }


def enter_pit_from_above():
    table = start_at("sooty-corridor", pit_trapdoor_found=True).move_to("fighting-pit")
    table.answer_prompt("now").answer_all_prompts()
    assert table.count_monsters().keys() == {"carrion", "zombie"}
    return table


def test_the_pit_door_stays_open_for_a_party_that_enters_from_above():
    table = enter_pit_from_above()
    assert (table.get_flag("pit_sealed"), table.get_exits()["torchlit-stairs"]) == (False, "")


def test_the_pit_door_still_slams_behind_whoever_later_enters_by_it():
    table = enter_pit_from_above()
    while table.count_monsters():
        table.slay_all().answer_all_prompts()
    table.move_to("torchlit-stairs").move_to("fighting-pit").answer_prompt("now")
    assert (table.get_exits()["torchlit-stairs"], table.count_monsters()) == ("shut for good", {})


def test_the_secret_door_stays_open_once_it_has_been_used_from_the_alcove():
    assert start_at("alcove").move_to("cell-corner").get_exits()["alcove"] == ""


def test_the_observant_see_a_gargoyle_move_from_the_trapdoor():
    assert "watch-gargoyles" not in start_at("sooty-corridor").list_options()
    table = start_at("sooty-corridor", pit_trapdoor_found=True)
    table.use_option("watch-gargoyles", dice=[1, 1, 6, 1])
    assert "folded a wing" in table.get_player_text("elf")
    assert "wing" not in table.get_player_text("dwarf")
    assert not table.count_monsters()


def test_the_gargoyles_seem_still_from_the_trapdoor_if_all_fail():
    table = start_at("sooty-corridor", pit_trapdoor_found=True)
    table.use_option("watch-gargoyles", dice=[1, 1, 1, 1])
    assert "Nothing stirs" in table.get_player_text("elf")
    assert "In the journal" not in table.get_gm_text()
