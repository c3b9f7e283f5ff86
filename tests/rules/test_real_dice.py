import pytest

from rules.engine.errors import CommandRejectedError, RuleViolationError
from tests.support.arena import build_arena

# At Battle-level 7 the Barbarian has WS 6, S 4, T 4, 3 Attacks and 2 damage dice.


def start_melee(count=1, mode="real", monster="dummy", **arena_options):
    table = build_arena(**arena_options).spawn_monsters(monster, count, on="barbarian")
    return table.run_command("choose-dice", mode=mode)


def test_a_handful_is_hits_and_then_the_damage_totals():
    table = start_melee().attack_with("barbarian", "dummy")
    assert table.prompt.detail == "3 dice, needing 3+."
    assert "WS 6 against 3" in table.prompt.gm_detail
    assert table.answer_prompt("2").answer_prompt("3 4").get_wounds_lost("dummy") == (3 + 4 - 4) + (
        4 + 4 - 4
    )
    assert table.world.count_attacks_left(table.get_id("barbarian")) == 0


@pytest.mark.parametrize(
    ("hits", "totals", "cause"),
    [("4", None, "from 0 to 3"), ("2", "7", "Type 2 totals"), ("2", "7 13", "between 2 and 12")],
)
def test_an_impossible_handful_is_refused(hits, totals, cause):
    table = start_melee().attack_with("barbarian", "dummy")
    with pytest.raises(CommandRejectedError, match=cause):
        table.answer_prompt(hits).answer_prompt(totals)
    assert table.get_wounds_lost("dummy") == 0


def test_hits_left_over_go_to_the_next_monster_of_the_kind():
    table = (
        start_melee(2)
        .wound_figure("dummy", 5)
        .attack_with("barbarian", "dummy", hits=2)
        .answer_prompt("6 3")
    )
    assert (table.count_monsters(), table.get_wounds_lost("dummy")) == ({"dummy": 1}, 3)


KILL_METHODS = {
    "wounds": lambda table: table.wound_figure("dummy", 10, by="barbarian"),
    "slain": lambda table: table.slay_all(),
    "handful": lambda table: table.attack_with("barbarian", "dummy", hits=1).answer_prompt("10"),
    "prompt": lambda table: (
        table.attack_with("barbarian", "dummy").answer_prompt("wounds").answer_prompt("10")
    ),
}


@pytest.mark.parametrize("method", KILL_METHODS)
def test_every_way_of_killing_pays_and_sets_off_the_same_rules(method):
    table = start_melee(rules="[{id: last-gasp, when: at_zero, do: [{set: tally, add: 1}]}]")
    KILL_METHODS[method](table)
    assert (table.get_gold("barbarian"), table.get_flag("tally")) == (50, 1)


def test_the_app_rolls_for_a_real_dice_party_when_asked():
    table = start_melee().attack_with("barbarian", "dummy", roll_for_me=True, dice=[3, 1, 2, 1, 2])
    assert (table.get_wounds_lost("dummy"), table.prompt) == (3, None)


def test_a_death_blow_is_one_entry():
    table = (
        start_melee(3)
        .attack_with("barbarian", "dummy", hits=1)
        .answer_prompt("10")
        .answer_prompt("12")
        .answer_prompt("miss")
    )
    assert (table.count_monsters(), table.get_wounds_lost("dummy"), table.prompt) == (
        {"dummy": 1},
        0,
        None,
    )


def test_a_rule_that_needs_the_natural_die_waits_as_a_reminder():
    table = (
        start_melee()
        .give_features("barbarian", "killing-blow")
        .attack_with("barbarian", "dummy", hits=1)
    )
    table.answer_prompt("3")
    assert (table.prompt.parked, table.get_wounds_lost("dummy")) == (True, 3)
    assert "Killing Blow" in table.prompt.title
    assert table.answer_prompt("6").get_wounds_lost("dummy") == 5


def test_a_reminder_holds_nothing_up_and_lapses_with_its_monster_or_its_turn():
    def start_with_reminder():
        return (
            start_melee(mode="app")
            .give_features("barbarian", "killing-blow")
            .wound_figure("dummy", 2, by="barbarian")
        )

    assert start_with_reminder().prompt.parked
    assert start_with_reminder().slay_all().prompt is None
    assert start_with_reminder().advance_phase().advance_phase().prompt is None


def test_a_natural_one_on_a_missed_die_is_asked_after_too():
    table = (
        start_melee()
        .give_features("dummy", "helm-of-krell")
        .attack_with("barbarian", "dummy", hits=0)
    )
    assert not table.answer_prompt("1").world.can_act(table.get_id("barbarian"))


def test_the_monsters_phase_takes_one_total_for_each_warrior():
    table = (
        build_arena()
        .spawn_monsters("dummy", 5, on="barbarian")
        .spawn_monsters("dummy", 2, on="elf")
    )
    table.run_command("choose-dice", mode="real").advance_phase()
    first, second = table.game.agenda.prompts
    assert first.title.startswith("On Hroth")
    assert first.gm_detail == "Dummies: 5 dice, 4+, then 1D6 + 3, less 4."
    table.run_command("answer", prompt=second.id, value="0").answer_prompt("7")
    assert (table.get_wounds_lost("barbarian"), table.get_wounds_lost("elf"), table.prompt) == (
        7,
        0,
        None,
    )


def test_the_monsters_can_be_taken_blow_by_blow_instead():
    table = (
        start_melee(3)
        .advance_phase()
        .answer_prompt("blows")
        .answer_prompt("2")
        .answer_prompt("6 2")
    )
    assert table.get_player_text() == "Hroth takes 2 hits, for 6 Wounds."


def test_the_monsters_phase_pauses_only_where_a_warrior_could_be_saved():
    table = start_melee(mode="app").give_features("barbarian", "endure")
    assert table.advance_phase(dice=[6, 6]).prompt is None
    table.advance_phase().run_command(
        "edit-warrior", warrior=table.get_id("barbarian"), wounds_left=2
    )
    assert "Endure" in table.advance_phase(dice=[6, 6]).prompt.title
    assert table.answer_prompt().get_wounds("barbarian") == 2


def amend_blow(table, index, wounds):
    return table.run_command("amend", hurt=table.game.expedition.hurts[index].id, wounds=wounds)


def test_an_earlier_blow_is_amended_without_undoing_what_came_after():
    table = (
        start_melee(mode="app")
        .wound_figure("dummy", 2, by="elf")
        .wound_figure("elf", 3)
        .wound_figure("dummy", 1)
    )
    assert (amend_blow(table, 0, 5).get_wounds_lost("dummy"), table.get_wounds_lost("elf")) == (
        6,
        3,
    )
    assert amend_blow(table, 0, 1).get_wounds_lost("dummy") == 2
    assert amend_blow(table, 0, 9).get_gold("elf") == 50


def test_a_kill_that_is_amended_away_gives_back_the_gold():
    table = start_melee(mode="app").wound_figure("dummy", 4).wound_figure("dummy", 8, by="elf")
    assert amend_blow(table, 0, 2).count_monsters() == {}
    assert (amend_blow(table, 0, 1).get_wounds("dummy"), table.get_gold("elf")) == (1, 0)


def test_luck_rolls_a_miss_again_until_the_phase_ends():
    table = start_melee(mode="app")
    hroth = table.get_id("barbarian")
    table.run_command("edit-warrior", warrior=hroth, luck_left=2).attack_with(
        hroth, "dummy", dice=[1, 1, 1]
    )
    assert (
        table.run_command(
            "spend-luck", warrior=hroth, on_a_miss=True, dice=[6, 2, 3]
        ).get_wounds_lost("dummy")
        == 5
    )
    assert table.game.get_record(hroth).luck == 1
    with pytest.raises(CommandRejectedError, match="no miss"):
        table.advance_phase().run_command("spend-luck", warrior=hroth, on_a_miss=True)


def test_a_fight_stops_for_declarations_unless_switched_off_and_a_blow_ends_them():
    table = (
        start_melee(mode="app")
        .run_command("set-flag", flag="declarations", value="true")
        .advance_phase()
        .advance_phase()
    )
    assert table.game.expedition.phase == "declaration"
    assert (
        table.attack_with("barbarian", "dummy", dice=[1, 1, 1]).game.expedition.phase == "warriors"
    )
    table.run_command(
        "set-flag", flag="declarations", value="false"
    ).advance_phase().advance_phase()
    assert table.game.expedition.phase == "warriors"


def test_a_pinned_warrior_cannot_shoot_until_he_breaks_free():
    table = start_melee(mode="app").give_features("barbarian", "bow")
    with pytest.raises(RuleViolationError, match="pinned"):
        table.attack_with("barbarian", "dummy", missile=True)
    table.use_option("break-free", dice=[5]).attack_with(
        "barbarian", "dummy", missile=True, dice=[3, 2, 2]
    )
    assert table.get_wounds_lost("dummy") == 2 + 2 + 3 - 4


def test_height_changes_the_score_needed_and_ends_pinning():
    table = start_melee()
    table.run_command("set-flag", flag="height", of=table.get_id("dummy"), value="1")
    assert table.get_stat("barbarian", "pinned") == 0
    assert table.attack_with("barbarian", "dummy").prompt.detail == "3 dice, needing 4+."


def test_the_turn_ends_with_regeneration_then_fatal_damage_then_death():
    table = (
        start_melee(mode="app")
        .give_features("dummy", "regenerate 1", "tomb-rot 3")
        .wound_figure("dummy", 5)
    )
    table.run_command(
        "edit-warrior", warrior=table.get_id("barbarian"), wounds_left=2
    ).advance_phase(dice=[1])
    table.advance_phase(dice=[4, 2])
    assert (table.get_wounds_lost("dummy"), table.world.is_alive(table.get_id("barbarian"))) == (
        1,
        False,
    )


def test_a_hit_with_nobody_of_that_kind_left_to_take_it_comes_back_as_an_attack():
    table = (
        build_arena()
        .spawn_monsters("dummy", on="barbarian")
        .spawn_monsters("mummy", on="barbarian")
    )
    table.wound_figure("dummy", "1").run_command("choose-dice", mode="real")
    attacks_before = table.world.count_attacks_left(table.get_id("barbarian"))
    table.attack_with("barbarian", "dummy", hits=2).answer_prompt("12 12")
    assert table.world.count_attacks_left(table.get_id("barbarian")) == 1 < attacks_before
    assert table.get_wounds_lost("mummy") == 0


def test_nobody_is_asked_for_a_total_that_can_only_be_nought():
    table = (
        build_arena().spawn_monsters("dummy", on="dwarf").run_command("choose-dice", mode="real")
    )
    table.run_command("edit-warrior", warrior=table.get_id("dwarf"), profile={"toughness": 9})
    assert not table.advance_phase().game.agenda.prompts
    assert table.game.expedition.phase == "monsters"


def test_a_blow_from_a_warrior_who_sits_out_does_not_draw_a_monster_after_him():
    table = start_melee(mode="app")
    table.run_command("set-status", warrior=table.get_id("barbarian"), status="away")
    table.attack_with("barbarian", "dummy", hits=0)
    assert table.game.monsters[table.get_id("dummy")].opponent is None


def test_a_total_for_the_phase_is_all_that_monsters_which_strike_twice_do():
    for total in (0, 3):
        table = (
            build_arena()
            .spawn_monsters("carrion", on="dwarf")
            .answer_all_prompts()
            .run_command("choose-dice", mode="real")
            .advance_phase()
        )
        assert "Roll that damage twice for each hit" in table.prompt.gm_detail
        before = sum(map(table.get_wounds_lost, table.world.list_party()))
        assert table.answer_prompt(str(total)).prompt is None
        assert sum(map(table.get_wounds_lost, table.world.list_party())) == before + total


def test_nobody_is_asked_to_roll_a_blow_that_cannot_wound():
    table = build_arena("[{attack: first(here), by: first(monsters)}]").spawn_monsters("dummy")
    table.game.warriors[table.get_id("barbarian")].profile["toughness"] = 9
    assert table.run_command("choose-dice", mode="real").use_option("try").prompt is None


def test_warriors_walk_into_the_next_fight_with_their_attacks():
    table = build_arena(cellar="[{id: lurk, when: enter, do: [{spawn: dummy}]}]")
    table.game.get_record(table.get_id("dwarf")).attacks_made = 9
    table.move_to("cellar", end_turn=True)
    assert table.world.count_attacks_left(table.get_id("dwarf")) == table.get_stat(
        "dwarf", "attacks"
    )


def test_the_gm_is_told_what_a_real_die_is_for():
    table = (
        build_arena("[{spawn: dummy, count: 1D6 + 3}]")
        .run_command("choose-dice", mode="real")
        .use_option("try")
    )
    assert "The result is 1D6 + 3" in table.prompt.gm_detail
    table = build_arena("[{test: 2}]").run_command("choose-dice", mode="real").use_option("try")
    assert "It takes 5 or more" in table.prompt.gm_detail
    assert "5" not in table.prompt.title + table.prompt.detail


def test_nobody_is_asked_for_blows_that_cannot_hurt_a_warrior_with_a_defence():
    table = build_arena().give_features("dwarf", "endure").spawn_monsters("dummy", on="dwarf")
    table.game.warriors[table.get_id("dwarf")].profile["toughness"] = 9
    assert not table.run_command("choose-dice", mode="real").advance_phase().game.agenda.prompts


@pytest.mark.parametrize(
    ("step", "title", "detail"),
    [
        ("{let: {another_card: D6 <= 3}}", "Roll for another card", "The Hall · Yes, if D6 ≤ 3."),
        ("{set: tally, to: D6 x 10}", "Tally", "The Hall · The result is D6 × 10."),
        ("{adjust: strength, by: D3}", "The change in Strength", "The Hall"),
        ("{let: {die: D6}, label: The Hall}", "The Hall", ""),
    ],
)
def test_a_roll_that_a_pack_has_not_labelled_still_has_a_name(step, title, detail):
    prompt = (
        build_arena(f"[{step}]").run_command("choose-dice", mode="real").use_option("try").prompt
    )
    assert (prompt.title, prompt.gm_detail) == (title, detail)


def test_the_app_rolls_a_die_that_nobody_owns():
    table = (
        build_arena("[{set: tally, to: D16}]")
        .run_command("choose-dice", mode="real")
        .use_option("try", dice=[13])
    )
    assert (table.prompt, table.get_flag("tally")) == (None, 13)


def test_nobody_is_asked_for_a_number_when_only_one_will_do():
    table = build_arena("[{ask: How many, least: 2, most: 2, as: n, do: [{set: tally, to: n}]}]")
    assert (table.use_option("try").prompt, table.get_flag("tally")) == (None, 2)


def test_nobody_is_asked_to_choose_among_monsters_that_are_all_alike():
    table = start_melee(3, script="[{choose: monsters, as: it, do: [{kill: it}]}]").use_option(
        "try"
    )
    assert (table.prompt, table.count_monsters()) == (None, {"dummy": 2})


def test_the_sums_for_a_handful_name_what_will_change_them():
    table = (
        start_melee().give_features("barbarian", "gromril-blade").attack_with("barbarian", "dummy")
    )
    assert table.prompt.gm_detail.endswith("That is before Gromril Blade.")


SPARK = """
traits:
  - id: spark
    title: Spark
    group: spell
    hidden: %s
    text: It needs a 4.
    options: [{id: cast, label: Cast, do: [{let: {chance: D6}, by: actor}]}]
"""


@pytest.mark.parametrize(("hidden", "detail"), [("false", "Spark: It needs a 4."), ("true", "")])
def test_a_spells_roll_says_what_the_spell_does_unless_that_is_a_secret(hidden, detail):
    table = (
        build_arena(extra_yaml=SPARK % hidden)
        .give_features("wizard", "spark")
        .run_command("choose-dice", mode="real")
    )
    assert table.use_option("cast", "wizard").prompt.detail == detail
