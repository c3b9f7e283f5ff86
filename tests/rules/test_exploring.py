import pytest

from rules.engine.errors import CommandRejectedError, RuleViolationError
from tests.support.arena import build_arena

COUNT_ENTRIES = "[{id: count, when: enter, do: [{set: tally, add: 1}]}]"


def get_turn(table):
    return table.game.expedition.turn


def test_moving_ends_the_turn_in_one_command():
    table = build_arena().move_to("cellar", end_turn=True, dice=[4])
    assert (table.get_location("elf"), get_turn(table), table.get_flag("power_roll")) == (
        "cellar",
        2,
        4,
    )
    assert table.get_flag("power", "wizard") == 4 + 7


def test_moving_in_on_monsters_leaves_the_turn_to_fight_in():
    table = build_arena(cellar="[{id: lurk, when: enter, do: [{spawn: dummy}]}]")
    assert get_turn(table.move_to("cellar", end_turn=True)) == 1


def test_looking_in_is_not_entering():
    table = build_arena(cellar=COUNT_ENTRIES)
    table.run_command("look-in", place=table.place, to="test:cellar")
    assert (table.get_location("elf"), table.get_flag("tally"), table.get_player_text()) == (
        "hall",
        0,
        "",
    )
    assert table.move_to("cellar").get_flag("tally") == 1


def test_a_shut_way_is_refused_until_the_gm_insists():
    table = build_arena().set_flags(bolted=True)
    with pytest.raises(RuleViolationError, match="Hatch: bolted"):
        table.move_to("cellar")
    assert table.move_to("cellar", force=True).get_location("elf") == "cellar"


def test_a_second_click_on_an_exit_moves_nobody():
    table = build_arena().move_to("cellar")
    with pytest.raises(CommandRejectedError, match="Nobody who could go"):
        table.run_command("go", place="test:hall", to="test:cellar")


def test_the_party_can_split_and_those_left_behind_are_not_told_where():
    table = build_arena(rules="[{id: drip, when: turn_end, do: [{wound: 1, to: here}]}]")
    table.move_to("cellar", "elf")
    assert (table.get_player_text("elf"), table.get_player_text("dwarf")) == (
        "Saelith reaches a cellar.",
        "",
    )
    table.advance_phase()
    assert (table.get_wounds_lost("elf"), table.get_wounds_lost("dwarf")) == (0, 1)


def test_monsters_in_contact_follow_a_warrior_who_runs():
    table = build_arena().spawn_monsters("dummy", on="elf")
    with pytest.raises(RuleViolationError):
        table.move_to("cellar", "elf")
    assert table.move_to("cellar", "elf", force=True).get_location("dummy") == "cellar"


def test_a_rule_for_each_warrior_runs_once_for_each():
    table = build_arena(
        cellar="""[{id: sip, when: enter, once_per: adventure, for_each_warrior: true,
        do: [{set: sips, add: 1}]}]"""
    )
    table.move_to("cellar", "elf").move_to("hall", "elf").move_to("cellar")
    assert [table.get_flag("sips", warrior) for warrior in table.game.warriors] == [1, 1, 1, 1]


def test_passing_turns_stops_at_the_first_thing_that_happens():
    table = build_arena(
        rules="[{id: knock, when: turn_start, if: turn == 4, do: [{say: A knock.}]}]"
    )
    assert get_turn(table.run_command("pass-turns", turns=10)) == 4
    assert get_turn(table.run_command("pass-turns", turns=10)) == 14


def test_a_timer_runs_at_the_end_of_its_last_turn_unless_cancelled():
    table = build_arena(
        "[{after: 1, id: fuse, label: The fuse, do: [{set: tally, add: 1}]}]"
    ).use_option("try")
    assert [table.advance_phase().get_flag("tally") for _ in range(3)] == [0, 1, 1]
    assert (
        table.use_option("try")
        .run_command("cancel-timer", timer="fuse")
        .advance_phase()
        .advance_phase()
        .get_flag("tally")
        == 1
    )


STRONG_TRAIT = (
    "traits: [{id: strong, title: Strong, group: state, modifiers: {strength: 2, wounds: 3}}]"
)


@pytest.mark.parametrize(
    ("lifetime", "strengths"),
    [("until: turn", [6, 4, 4]), ("turns: 1", [6, 6, 4]), ("until: adventure", [6, 6, 6])],
)
def test_a_modifier_lasts_as_long_as_it_says(lifetime, strengths):
    table = build_arena(
        f"[{{give: strong, to: actor, {lifetime}}}]", extra_yaml=STRONG_TRAIT
    ).use_option("try")
    actual_strengths = [table.get_stat("barbarian", "strength")]
    actual_strengths += [table.advance_phase().get_stat("barbarian", "strength") for _ in range(2)]
    assert (actual_strengths, table.get_wounds_lost("barbarian")) == (strengths, 0)


def test_a_new_adventure_keeps_the_warriors_and_their_old_records():
    table = build_arena(
        "[{give: strong, to: actor, until: adventure}, {gold: 70}]", extra_yaml=STRONG_TRAIT
    )
    table.use_option("try").wound_figure("barbarian", 5).run_command("finish", outcome="won")
    first_record, gold = (
        table.game.get_record(table.get_id("barbarian")),
        table.get_gold("barbarian"),
    )
    table.run_command("begin", adventure="arena")
    assert (table.get_wounds_lost("barbarian"), table.get_stat("barbarian", "strength")) == (0, 4)
    assert table.get_gold("barbarian") == gold
    assert table.game.records[f"{first_record.expedition}.{first_record.warrior}"].gold_won == 70


def test_the_gm_makes_up_a_place_a_monster_and_an_item():
    table = build_arena()
    table.run_command("invent-place", place=table.place, name="The {Crawlway}", read_aloud="Damp.")
    crawlway = table.world.list_exits(table.place)[-1].to
    table.run_command("go", place=table.place, to=crawlway)
    table.run_command("invent-monster", place=crawlway, name="Grue", wounds=3, gold=25, count="2")
    table.run_command("give", who=[table.get_id("elf")], name="Odd pebble")
    assert table.get_player_text() == "Saelith takes: Odd pebble."
    before = table.get_gold("barbarian")
    assert table.slay_all().get_gold("barbarian") == before + 50
    assert table.get_exits() == {"hall": ""}


def test_an_item_is_given_by_its_name_however_that_is_typed():
    table = build_arena()
    table.run_command("give", who=[table.get_id("elf")], name="eltharions BOW")
    assert table.list_features("elf") == ["eltharions-bow"]


def test_one_half_of_a_split_party_is_not_told_of_the_others_fight():
    table = build_arena().move_to("cellar", "elf").spawn_monsters("dummy")
    assert (table.get_player_text("elf"), table.get_player_text("dwarf")) == (
        "A Dummy appears.",
        "",
    )
    assert table.slay_all().get_player_text("dwarf") == ""
    assert table.advance_phase().get_player_text("dwarf") == "Turn 2. Power"
