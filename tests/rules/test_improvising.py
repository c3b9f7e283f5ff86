"""Opposed tests, passers-by and effects that last some turns."""

import pytest

from rules.engine.errors import CommandRejectedError
from tests.support.table import GameTable


@pytest.fixture
def table():
    return GameTable().strip_kit().start_at("glyph-corridor").disable_events()


@pytest.mark.parametrize(
    ("dice", "expected"),
    [
        ([4, 3], "Hroth gets the better of the opposition"),
        ([3, 4], "The opposition gets the better of Hroth"),
        ([2, 2], "Hroth and the opposition are evenly matched"),
    ],
)
def test_an_opposed_test_goes_to_the_higher_total(table, dice, expected):
    fields = {
        "warrior": table.get_id("barbarian"),
        "score": table.get_stat("barbarian", "strength"),
    }
    table.run_command("call-opposed-test", dice, characteristic="strength", **fields)
    assert expected in table.get_player_text()


def test_an_opposed_test_takes_a_monsters_figure_and_real_dice(table):
    table.spawn_monsters("zombie").run_command("choose-dice", mode="real")
    fields = {"warrior": table.get_id("barbarian"), "opponent": table.world.list_monsters()[0]}
    table.run_command("call-opposed-test", characteristic="strength", **fields)
    table.answer_prompt("6").answer_prompt("1")
    assert f"({6 + table.get_stat('barbarian', 'strength')} against 4)" in table.get_gm_text()


def test_a_passer_by_is_the_gms_secret_and_keeps_a_name_of_their_own_in_a_fight(table):
    for _ in range(2):
        table.run_command("invent-passer-by", picks=[0, 0, 0, 0])
        assert table.get_player_text() == ""
    first, second = table.game.inventions.monsters.values()
    assert first.title != second.title
    assert f"{second.title}. {second.gm_notes} (W {second.profile['wounds']}" in table.get_gm_text()
    table.run_command("add-monsters", place=table.place, monster=first.id)
    assert f"{first.title} appears" in table.get_player_text()


def test_an_effect_changes_a_number_for_its_turns(table):
    before, fields = table.get_stat("barbarian", "strength"), {"stat": "strength", "amount": -2}
    table.run_command(
        "add-effect", name="Drunk", turns=2, who=[table.get_id("barbarian")], **fields
    )
    changes = []
    for _ in range(3):
        changes.append(table.get_stat("barbarian", "strength") - before)
        table.advance_phase()
    assert changes == [-2, -2, 0]


def test_an_effect_on_nobody_is_a_countdown_whose_name_stays_text(table):
    table.run_command("add-effect", name="The {fuse}", turns=2).advance_phase()
    assert [timer.label for timer in table.game.expedition.timers] == ["The {fuse}"]
    assert "run its course: The {fuse}." in table.advance_phase().get_gm_text()


def test_an_effect_with_an_amount_must_say_what_it_changes(table):
    with pytest.raises(CommandRejectedError, match="what it changes"):
        table.run_command("add-effect", name="Drunk", turns=2, amount=-1)
