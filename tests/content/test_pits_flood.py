"""Here Comes the Flood."""

import copy
from fractions import Fraction

import pytest

from tests.content.referee_table import Referee


def play_to_end_of_turn(turn):
    table = Referee("here-comes-the-flood").start_game()
    while table.turn < turn:
        table.end_turn(1)
    return table.advance_to_last_phase()


def start_flooded():
    """Return a table whose flood came from the north edge at the end of turn 3."""
    return play_to_end_of_turn(3).advance_phase(dice=[12, 1])


def start_figure_count():
    """Return a flooded table whose next prompt asks Red for its figure count."""
    return (
        start_flooded()
        .answer_as(None, 0)
        .answer_as("Red", "Neither")
        .answer_as("Red", "No captain")
    )


def test_the_chance_of_the_flood_on_each_turn():
    no_flood_probability, probabilities, minimum_rolls = Fraction(1), {}, {}
    for turn in range(1, 8):
        table, flood_faces = play_to_end_of_turn(turn), []
        initial_game = table.game
        for face in range(1, 21):
            table.game = copy.deepcopy(initial_game)
            if table.advance_phase(dice=[face]).get_flag("fg_flood_turn") == turn:
                flood_faces.append(face)
        probabilities[turn] = no_flood_probability * Fraction(len(flood_faces), 20)
        minimum_rolls[turn] = min(flood_faces, default=None)
        no_flood_probability -= probabilities[turn]
    assert list(minimum_rolls.values()) == [None, None, 12, 9, 6, 3, 1]
    percentages = ("0", "0", "45", "33", "16.5", "4.95", "0.55")
    assert [100 * probability for probability in probabilities.values()] == [
        *map(Fraction, percentages)
    ]


def test_it_comes_only_once():
    table = start_flooded().skip_prompts()
    while table.turn < 9:
        assert table.end_turn(20).list_prompted_colours() == []
    assert table.get_flag("fg_flood_turn") == 3


def test_each_edge_has_five_faces():
    table, edges = play_to_end_of_turn(3), []
    initial_game = table.game
    for face in range(1, 21):
        table.game = copy.deepcopy(initial_game)
        edges.append(table.advance_phase(dice=[12, face]).get_flag("fg_flood_edge"))
        assert f"from the {edges[-1]} edge" in table.get_player_text()
    assert edges == ["north"] * 5 + ["east"] * 5 + ["south"] * 5 + ["west"] * 5


@pytest.mark.parametrize(("face", "will"), [(1, "+9"), (10, "+0"), (12, "-2")])
def test_a_canal_takes_a_will_roll_of_ten(face, will):
    table = play_to_end_of_turn(1).use_option("canal", "Blue", dice=[face])
    assert f"Will {will} or better" in table.prompt.title
    assert "bears the cold" in table.answer_as("Blue", "It passes").get_player_text()
    assert "one action" not in table.end_turn().get_player_text()


def test_a_will_roll_that_nobody_could_fail_asks_nothing():
    table = play_to_end_of_turn(1).use_option("canal", "Blue", dice=[15])
    assert "bears the cold" in table.get_player_text()
    assert not table.game.agenda.prompts


def test_failing_it_costs_one_damage_and_an_action_in_the_next_turn_alone():
    table = play_to_end_of_turn(1).use_option("canal", "Blue").answer_as("Blue", "It fails")
    assert "1 damage" in table.get_player_text()
    assert "Blue warband: whoever failed a canal roll" in table.end_turn().get_player_text()
    assert "one action" not in table.end_turn().get_player_text()


def test_each_loose_treasure_is_carried_a_d20_of_inches():
    table = start_flooded().answer_as(None, 2, dice=[17])
    assert 'treasure 1 of 2 goes 17" straight away from the north' in table.prompt.title
    table.answer_as(None, "In a canal or off the table", dice=[3])
    assert 'treasure 2 of 2 goes 3"' in table.prompt.title
    table.answer_as(None, "On ground or a bridge")
    assert (table.get_flag("fg_swept_away"), table.list_prompted_colours()) == (1, ["Red", "Blue"])


@pytest.mark.parametrize(
    ("spellcasters", "experience"),
    [("Wizard and apprentice", 40), ("Wizard only", 20), ("Apprentice only", 20), ("Neither", 0)],
)
def test_experience_for_being_there(spellcasters, experience):
    table = (
        start_flooded()
        .answer_as(None, 0)
        .answer_as("Red", spellcasters)
        .answer_as("Red", "A captain")
    )
    table.answer_as("Blue", "Neither").answer_as("Blue", "No captain").skip_prompts()
    table.use_option("end-the-game").answer_as("Red", 0).answer_as("Red", 100).skip_prompts()
    assert table.get_tallies("Red") == {
        "fg_experience": 100 + experience,
        "fg_captain_experience": 10,
    }
    assert table.get_tallies("Blue") == {}


@pytest.mark.parametrize(("inches", "damage"), [(4, 0), (5, 1), (9, 1), (10, 2), (17, 3)])
def test_each_full_five_inches_does_one_damage(inches, damage):
    table = start_figure_count().answer_as("Red", 2, dice=[13, 6])
    assert "figure 1 of 2: the wave scores 23 against 6" in table.prompt.title
    assert "+5 if wholly hidden" in table.prompt.title
    text = table.answer_as("Red", inches).get_player_text()
    assert f'swept {inches}" from the north edge, for {damage} damage' in text
    assert "figure 2: stands firm" in table.answer_as("Red", 0).get_player_text()


def test_a_bearer_who_fails_a_will_roll_loses_hold():
    table = start_figure_count().answer_as("Red", 2).answer_as("Red", 0).answer_as("Red", 0)
    assert "Will +3 or better" in table.answer_as("Red", 2, dice=[7]).prompt.title
    assert "keeps hold" in table.answer_as("Red", "It passes").get_player_text()
    assert 'Move it 5"' in table.answer_as("Red", "It fails").prompt.title
    assert table.answer_as("Red", "In a canal or off the table").get_flag("fg_swept_away") == 1


def test_a_figure_swept_into_a_canal_rolls_against_the_cold():
    table = start_figure_count().answer_as("Red", 1).answer_as("Red", 8).answer_as("Red", 0)
    table.answer_as("Red", 1, dice=[4])
    assert "1 damage" in table.answer_as("Red", "It fails").get_player_text()


def test_the_gm_takes_uncontrolled_creatures_through_the_wave():
    table = start_figure_count().answer_as("Red", 0)
    table.answer_as("Blue", "Neither").answer_as("Blue", "No captain").answer_as("Blue", 0)
    table.answer_as(None, 1, dice=[20, 2])
    assert "Creatures, figure 1 of 1: the wave scores 30 against 2" in table.prompt.title
    assert "for 4 damage" in table.answer_as(None, 24).get_player_text()


def test_its_victims_have_one_action_for_one_turn():
    table = start_flooded().skip_prompts()
    assert (table.turn, "have one action, unless undead" in table.get_player_text()) == (4, True)
    assert "usual actions" in table.end_turn().get_player_text()
    assert "action" not in table.end_turn().get_player_text()
