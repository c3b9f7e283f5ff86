"""The warning that a Warrior will die, for each action that ends the turn."""

import pytest

from rules.engine.errors import CommandRejectedError
from tests.support.arena import build_arena
from tests.support.table import GameTable

TURN_ENDING_ACTIONS = {
    "next": lambda table: table.advance_phase(),
    "exit": lambda table: table.move_to("cellar", end_turn=True),
    "exit, with another objection overruled": lambda table: table.set_flags(bolted=True).move_to(
        "cellar", end_turn=True, force=True
    ),
    "passing turns": lambda table: table.run_command("pass-turns", turns=3),
    "a script": lambda table: table.use_option("try"),
}


def make_table_with_downed_elf():
    return (
        build_arena("[{pass_turns: 1}]")
        .give_features("dwarf", "provisions")
        .wound_figure("elf", 99)
    )


@pytest.mark.parametrize("cause", TURN_ENDING_ACTIONS)
def test_the_turn_waits_while_a_downed_warrior_could_be_healed(cause):
    table = TURN_ENDING_ACTIONS[cause](make_table_with_downed_elf())
    assert table.prompt.title == "Saelith will die as the turn ends, unless healed."
    assert (table.world.is_alive(table.get_id("elf")), table.game.expedition.turn) == (True, 1)
    table.answer_prompt()
    assert (table.get_wounds("elf"), table.game.expedition.turn > 1) == (2, True)


def test_a_warrior_felled_by_the_move_itself_gets_the_warning():
    table = build_arena(cellar="[{id: trap, when: enter, do: [{wound: 99, to: actor}]}]")
    table.give_features("dwarf", "provisions").move_to("cellar", end_turn=True)
    assert table.prompt.title.startswith("Hroth will die")


def test_the_gm_can_decline_every_cure():
    table = make_table_with_downed_elf().advance_phase().answer_prompt("no-cure")
    assert not table.world.is_alive(table.get_id("elf"))


def test_skipping_the_warning_leaves_the_turn_open():
    table = make_table_with_downed_elf().run_command("pass-turns", turns=3)
    table.run_command("skip", prompt=table.prompt.id)
    assert (table.prompt, table.game.expedition.turn) == (None, 1)
    assert table.advance_phase().prompt.title.startswith("Saelith will die")


def test_a_cure_from_a_phone_answers_the_warning():
    table = make_table_with_downed_elf().advance_phase()
    table.use_option("use", "dwarf", on="elf", player_of=[table.get_id("dwarf")])
    assert (table.prompt, table.get_wounds("elf"), table.game.expedition.turn) == (None, 2, 2)


def test_the_warning_cannot_be_overruled_by_ending_the_turn_again():
    table = make_table_with_downed_elf().advance_phase()
    with pytest.raises(CommandRejectedError, match="warning about a death"):
        table.advance_phase(force=True)


def test_the_focus_moves_to_the_living_when_a_lone_scout_dies():
    table = build_arena().move_to("cellar", "elf").wound_figure("elf", 99).advance_phase()
    assert (table.world.is_alive(table.get_id("elf")), table.place) == (False, "test:hall")


def test_a_declaration_is_cleared_when_its_warrior_moves():
    table = build_arena()
    for warrior in ("elf", "dwarf"):
        table.run_command("declare", warrior=table.get_id(warrior), words="Guard the hatch")
    table.move_to("cellar", "elf")
    declared = [
        table.game.get_record(table.get_id(warrior)).declared for warrior in ("elf", "dwarf")
    ]
    assert declared == ["", "Guard the hatch"]


def test_taking_the_road_with_a_warrior_at_no_wounds_brings_a_warning():
    table, place = GameTable(), "dark-necropolis:sylvania"
    table.run_command("move-anywhere", who=list(table.game.warriors), to=place).wound_figure(
        "wizard", 99
    )
    with pytest.raises(CommandRejectedError, match="Maelor will die"):
        table.run_command("go", place=place, to="dark-necropolis:barak-varr")
