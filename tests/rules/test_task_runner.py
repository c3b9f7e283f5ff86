import pytest

from rules.engine.errors import CommandRejectedError, RuleViolationError, ScriptError
from tests.support.arena import build_arena


def test_variables_branches_and_loops():
    table = build_arena(
        """[{let: {sum: 0}}, {repeat: D3, do: [{let: {sum: sum + D6}}]},
        {if: sum > 6, then: [{set: tally, to: sum}], else: [{set: tally, to: -1}]}]"""
    )
    assert table.use_option("try", dice=[2, 4, 5]).get_flag("tally") == 9
    assert table.use_option("try", dice=[1, 4]).get_flag("tally") == -1


def test_each_figure_has_its_own_flag_and_its_own_dice():
    table = build_arena("[{set: sips, of: here, add: D6}]").use_option("try", dice=[1, 2, 3, 4])
    assert [table.get_flag("sips", warrior) for warrior in table.game.warriors] == [1, 2, 3, 4]


def test_a_script_waits_at_a_question_while_other_commands_work():
    table = build_arena(
        "[{ask: How many?, most: 5, as: n, do: [{set: tally, to: n}]}, {say: Done}]"
    )
    table.use_option("try").wound_figure("elf", 2)
    assert (table.prompt.title, table.get_wounds_lost("elf")) == ("How many?", 2)
    assert table.answer_prompt("4").get_flag("tally") == 4
    assert table.get_player_text() == "Done"


def test_an_answer_to_a_settled_question_is_refused():
    table = build_arena("[{ask: Word?, as: word}, {ask: Another?, as: word}]").use_option("try")
    first = table.prompt.id
    table.answer_prompt("one")
    with pytest.raises(CommandRejectedError, match="already been settled"):
        table.run_command("answer", prompt=first, value="two")


def test_dice_rolled_before_a_question_are_not_rolled_again():
    table = build_arena("[{give: rope, uses: D6, if: D6 > 3}]").use_option("try", dice=[4])
    table.answer_prompt("elf", dice=[1])
    assert table.list_features("elf") == ["rope"]


def test_warriors_answer_their_own_tests_in_any_order():
    table = build_arena("[{test: strength, who: here, needs: 8}, {set: tally, to: count(passed)}]")
    table.run_command("choose-dice", mode="players").use_option("try")
    prompts = table.game.agenda.prompts
    assert [prompt.warrior for prompt in prompts] == list(table.game.warriors)
    for prompt, face in zip(reversed(prompts), "6143", strict=True):
        assert table.get_flag("tally") == 0
        table.run_command("answer", prompt=prompt.id, value=face, player_of=[prompt.warrior])
    assert table.get_flag("tally") == 2


def test_a_player_can_answer_only_for_their_own_warrior_and_never_overrule():
    table = (
        build_arena("[{test: strength}]")
        .run_command("choose-dice", mode="players")
        .use_option("try")
    )
    prompt, elf = table.prompt, table.get_id("elf")
    for command, fields in [
        ("answer", {"prompt": prompt.id, "value": "6", "player_of": [elf]}),
        ("answer", {"prompt": prompt.id, "value": "6", "player_of": [prompt.warrior], "force": 1}),
        ("skip", {"prompt": prompt.id, "player_of": [prompt.warrior]}),
        ("next", {"player_of": [elf]}),
    ]:
        with pytest.raises(CommandRejectedError, match="Only the GM"):
            table.run_command(command, **fields)


def test_real_dice_are_asked_for_but_secret_ones_never_are():
    table = build_arena("[{let: {a: D6}, secret: true}, {set: tally, to: a x 100 + 2D6}]")
    table.run_command("choose-dice", mode="real").use_option("try", dice=[5])
    assert str(table.prompt.handful) == "2D6"
    with pytest.raises(CommandRejectedError, match="between 2 and 12"):
        table.answer_prompt("13")
    assert table.answer_prompt("9").get_flag("tally") == 509
    assert table.use_option("try", dice=[1]).answer_prompt(dice=[2, 2]).get_flag("tally") == 104


def test_a_failed_test_waits_for_luck_before_its_consequences():
    table = build_arena("[{test: strength, needs: 9, fail: [{wound: 5}]}]")
    table.run_command("edit-warrior", warrior=table.get_id("barbarian"), luck_left=1).use_option(
        "try", dice=[2]
    )
    assert table.get_wounds_lost("barbarian") == 0
    table.answer_prompt("luck", dice=[3])
    assert (table.get_wounds_lost("barbarian"), table.prompt) == (5, None)
    assert table.game.get_record(table.get_id("barbarian")).luck == 0


def test_a_natural_one_fails_any_test():
    table = build_arena("[{test: strength, needs: 2, fail: [{set: bolted}]}]")
    assert table.use_option("try", dice=[1]).get_flag("bolted")


def test_a_skipped_question_drops_its_own_steps_and_no_others():
    table = build_arena(
        "[{ask: Sure?, choices: [{label: Aye, do: [{set: bolted}]}]}, {say: Onward}]"
    )
    table.use_option("try").run_command("skip", prompt=table.prompt.id)
    assert (table.get_flag("bolted"), table.get_player_text()) == (False, "Onward")


SURPRISE = "[{surprise: An ambush, do: [{spawn: dummy, count: 2}]}]"


def test_a_surprise_reaches_the_gm_first():
    table = build_arena(SURPRISE).use_option("try")
    assert (table.get_player_text(), table.count_monsters()) == ("", {})
    with pytest.raises(RuleViolationError, match="still open"):
        table.advance_phase()
    assert table.answer_prompt("now").get_player_text() == "2 Dummies appear."


def test_a_surprise_put_off_holds_nothing_up_and_follows_the_party():
    table = (
        build_arena(SURPRISE)
        .use_option("try")
        .answer_prompt("later")
        .advance_phase()
        .move_to("cellar")
        .answer_prompt("now")
    )
    assert table.get_location("dummy") == "cellar"


def test_a_failing_step_is_named_changes_nothing_and_can_be_skipped():
    table = build_arena("[{set: bolted}, {gold: 1 / tally}, {say: Onward}]")
    with pytest.raises(ScriptError, match=r"\(test:hall, try\): the step “gold” failed.*zero"):
        table.use_option("try")
    assert not table.get_flag("bolted")
    assert table.use_option("try", skip_failures=True).get_player_text() == "Onward"


def test_a_script_without_limit_is_stopped():
    table = build_arena(
        "[{call: loop}]", extra_yaml="procedures: [{id: loop, title: L, do: [{call: loop}]}]"
    )
    with pytest.raises(ScriptError, match="without end"):
        table.use_option("try")
    assert table.use_option("try", skip_failures=True).game.agenda.tasks == []


def test_a_deck_gives_every_card_before_any_comes_again():
    deck = """decks: [{id: pile, title: Pile, cards: [
      {id: one, title: One, copies: 2, do: [{set: tally, add: 1}]},
      {id: ten, title: Ten, do: [{set: tally, add: 10}]}]}]"""
    table = build_arena("[{draw: pile}, {draw: pile}, {draw: pile}]", extra_yaml=deck)
    assert [table.use_option("try").get_flag("tally") for _ in range(3)] == [12, 24, 36]
    table.run_command("choose-dice", mode="real").use_option("try").answer_prompt("ten")
    assert table.get_flag("tally") == 46


def test_a_tables_row_brings_its_monsters():
    rows = "[{roll: 1-3}, {roll: 4-6, monsters: [{monster: dummy, count: D3}]}]"
    table = build_arena(
        "[{table: t, modifier: 1}]", extra_yaml=f"tables: [{{id: t, title: T, rows: {rows}}}]"
    )
    assert table.use_option("try", dice=[2]).count_monsters() == {}
    assert table.use_option("try", dice=[6, 2]).count_monsters() == {"dummy": 2}
