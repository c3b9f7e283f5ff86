"""The Frostgrave turn, the closing sheet, and every scenario but the flood."""

import copy
import re
from collections import Counter

import pytest

from rules.content.compiler import compile_library
from rules.content.loader import list_bundled_directories, load_bundled_library, read_pack
from rules.content.schema.adventure import Adventure, Location
from rules.content.schema.entries import Flag, Hero, WarriorKind
from rules.content.schema.tables import Table
from rules.simulation.autoplay import play_adventure
from tests.content.referee_table import SCENARIOS, Referee
from tests.support.table import GameTable

PACK_DIRECTORY = next(
    directory for directory in list_bundled_directories() if directory.name == "breeding-pits"
)
WARHAMMER_QUEST_TERMS = re.compile(
    r"\b(warriors?|wounds|battle-level|luck|monsters?|party|dungeons?|adventures?)\b", re.IGNORECASE
)


# The pack


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_autoplay_finishes_with_no_other_pack_loaded(scenario):
    library = compile_library([read_pack(PACK_DIRECTORY)])
    for seed in range(3):
        playthrough = play_adventure(library, library.find(Adventure, scenario), seed)
        assert (playthrough.ending, playthrough.game.expedition.turn) == ("won", 9), (
            playthrough.detail
        )
        assert not WARHAMMER_QUEST_TERMS.findall(" ".join(playthrough.last_lines))


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_checklist_limits_sight_and_speaks_only_of_frostgrave(scenario):
    table = Referee(scenario)
    scene = table.library.get(Location, table.place)
    assert '\n- Line of sight ends at 20".' in scene.read_aloud
    assert not WARHAMMER_QUEST_TERMS.findall(
        f"{scene.read_aloud} {scene.gm_notes} {table.get_gm_text()}"
    )


def test_nothing_of_it_is_offered_in_warhammer_quest():
    world = GameTable().world
    for kind in (Table, WarriorKind, Hero, Flag):
        assert any(
            entry.id.startswith("breeding-pits:") for entry in world.library.list_entries(kind)
        )
        assert not any(
            entry.id.startswith("breeding-pits:") for entry in world.list_available(kind)
        )


def test_the_scenario_table_gives_four_faces_to_each():
    library, table = load_bundled_library(), Referee("moving-maze")
    for face in range(1, 21):
        scenario = library.find(Adventure, f"breeding-pits:{SCENARIOS[(face - 1) // 4]}")
        assert "by-the-die" in scenario.tags
        assert (
            scenario.title in table.roll_table("breeding-pits-scenarios", dice=[face]).get_gm_text()
        )


# The turn


def test_play_waits_in_set_up_and_then_stops_at_each_phase():
    table = Referee("breeding-pit")
    assert [warrior.name for warrior in table.game.warriors.values()] == [
        "Red warband",
        "Blue warband",
    ]
    assert (table.turn, table.phase, table.list_options()) == (1, "setup", ["start"])
    phases = [table.use_option("start").phase] + [table.advance_phase().phase for _ in range(4)]
    assert phases == ["initiative", "wizard", "apprentice", "soldier", "creature"]
    table.advance_phase().skip_prompts()
    assert (table.turn, table.phase, table.list_options()) == (2, "initiative", ["end-the-game"])


def test_leaving_set_up_by_the_next_button_loses_no_turn_and_no_question():
    table = Referee("mating-season").advance_phase()
    assert (table.turn, table.get_flag("fg_started")) == (1, True)
    assert "shorter side" in table.prompt.title


def test_initiative_orders_the_warbands_and_ties_roll_off():
    table = Referee("breeding-pit", "Green").use_option("start", dice=[7, 7, 15, 4, 4, 2, 19])
    assert [table.get_flag("fg_order", name) for name in ("Green", "Blue", "Red")] == [1, 2, 3]
    assert "Green warband leads" in table.advance_phase().get_player_text()


def test_with_real_dice_each_phone_is_asked_for_its_initiative():
    table = Referee("breeding-pit").run_command("choose-dice", mode="players").use_option("start")
    assert table.list_prompted_colours() == ["Red", "Blue"]
    table.answer_as("Blue", 18).answer_as("Red", 3)
    assert "Blue warband rolled 18, and plays first" in table.get_player_text()


def test_each_phone_fills_in_its_closing_sheet():
    table = Referee("moving-maze").start_game().use_option("end-the-game")
    table.answer_as("Blue", 0).answer_as("Blue", 30).answer_as("Red", 3).answer_as("Red", 140)
    assert not table.game.expedition.outcome
    table.answer_as("Red", 210)
    assert table.get_tallies("Red") == {"fg_treasure": 3, "fg_gold": 140, "fg_experience": 210}
    assert table.get_tallies("Blue") == {"fg_experience": 30}
    assert (table.game.expedition.outcome, table.list_options()) == ("won", [])


# The Moving Maze


@pytest.mark.parametrize(
    ("dice", "mover"), [([3, 12], "Red"), ([12, 3], "Blue"), ([9, 9, 14, 2], "Blue")]
)
def test_the_lowest_initiative_moves_terrain_every_turn(dice, mover):
    table = Referee("moving-maze").use_option("start", dice=dice)
    assert table.list_prompted_colours() == [mover]
    assert '4" at most' in table.prompt.title
    assert table.answer_as(mover, "It is moved").end_turn(*dice).list_prompted_colours() == [mover]


def test_the_other_warband_places_the_fungus():
    table = Referee("moving-maze").start_game().use_option("treasure-lifted", "Red")
    assert (table.list_prompted_colours(), table.get_flag("fg_fungi")) == (["Blue"], 1)
    assert table.skip_prompts().use_option("fungus-killed").get_flag("fg_fungi") == 0


@pytest.mark.parametrize(
    ("dice", "placer"), [([15, 11], "Green"), ([17, 11], "Blue"), ([16, 11, 3, 4], "Green")]
)
def test_several_rivals_roll_less_their_wizards_level_to_place_it(dice, placer):
    table = Referee("moving-maze", "Green").use_option("start")
    table.answer_as("Red", 0).answer_as("Blue", 7).answer_as("Green", 2).skip_prompts()
    assert table.use_option("treasure-lifted", "Red", dice=dice).list_prompted_colours() == [placer]


def test_spores_earn_twenty_experience_once_and_only_for_a_spellcaster():
    table = Referee("moving-maze").start_game().use_option("treasure-lifted", "Red").skip_prompts()
    table.use_option("spores", "Red").answer_as("Red", "Another figure", dice=[4])
    assert "Will +6 or better" in table.prompt.title
    assert "counts as wounded" in table.answer_as("Red", "It fails").get_player_text()
    assert table.get_flag("fg_experience", "Red") == 0
    for _ in range(2):
        table.use_option("spores", "Red").answer_as("Red", "Wizard or apprentice").answer_as(
            "Red", "It passes"
        )
        assert "shakes off" in table.get_player_text()
        assert [table.get_flag("fg_experience", name) for name in ("Red", "Blue")] == [20, 0]
    table.use_option("end-the-game").answer_as("Red", 0).answer_as("Red", 100)
    assert table.get_tallies("Red") == {"fg_experience": 120}


# The Breeding Pit


def test_an_encounter_comes_at_the_end_of_every_turn():
    table = Referee("breeding-pit").start_game()
    for face in (1, 20):
        assert f"Look up {face} " in table.end_turn(face).prompt.title
        table.answer_as(None, 2)
    assert table.get_flag("fg_creatures") == 4
    assert table.use_option("creature-killed").get_flag("fg_creatures") == 3


def test_one_treasure_buys_the_book_before_any_is_rolled():
    table = Referee("breeding-pit").start_game().use_option("end-the-game")
    table.answer_as("Red", 3).answer_as("Red", "Take the book")
    assert "Treasure Table for any or all" in table.get_player_text()
    assert "treasure rolls (2)" in table.prompt.title
    table.answer_as("Red", 50).answer_as("Red", 0).answer_as("Blue", 1).answer_as(
        "Blue", "Keep the treasure"
    )
    assert table.get_tallies("Red") == {"fg_treasure": 2, "fg_gold": 50, "fg_book": True}
    assert table.get_tallies("Blue") == {"fg_treasure": 1}


def test_no_treasure_means_no_book():
    table = Referee("breeding-pit").start_game().use_option("end-the-game").answer_as("Red", 0)
    assert table.prompt.topic == "experience"


# The Rats in the Walls


def test_a_rat_comes_from_each_treasure_and_each_turn():
    table = Referee("rats-in-the-walls").start_game().use_option("treasure-lifted", "Blue")
    assert (table.list_prompted_colours(), table.get_flag("fg_rats")) == (["Blue"], 1)
    assert "in combat" in table.prompt.title
    assert table.skip_prompts().use_option("treasure-shifted").get_flag("fg_rats") == 2
    assert [table.end_turn().skip_prompts().get_flag("fg_rats") for _ in range(2)] == [3, 4]
    assert table.use_option("rat-killed").get_flag("fg_rats") == 3


@pytest.mark.parametrize("figure_count", [1, 3, 7, 10, 20])
def test_a_trap_is_as_likely_to_fall_on_any_figure(figure_count):
    table = Referee("rats-in-the-walls").start_game().use_option("trap", "Blue")
    initial_game, targets, faces_per_figure = table.game, Counter(), 20 // figure_count
    for face in range(1, faces_per_figure * figure_count + 1):
        table.game = copy.deepcopy(initial_game)
        text = table.answer_as("Blue", figure_count, dice=[face]).get_player_text()
        targets[int(re.search(r"drops on figure (\d+) of Blue", text)[1])] += 1
    assert targets == dict.fromkeys(range(1, figure_count + 1), faces_per_figure)
    assert table.get_flag("fg_rats") == 1


def test_a_trap_rolls_again_on_a_spare_face():
    table = Referee("rats-in-the-walls").start_game().use_option("trap", "Red")
    assert "figure 2 of Red" in table.answer_as("Red", 7, dice=[15, 20, 3]).get_player_text()


def test_each_soldier_left_standing_finds_five_crowns():
    table = Referee("rats-in-the-walls").start_game().use_option("end-the-game")
    table.answer_as("Red", 2).answer_as("Red", 6).answer_as("Red", 100).answer_as(
        "Blue", 0
    ).answer_as("Blue", 3)
    assert [table.get_flag("fg_gold", name) for name in ("Red", "Blue")] == [130, 15]


# Mating Season


def test_a_devourer_arrives_for_each_warband_in_the_first_creature_phase():
    table = (
        Referee("mating-season", "Green")
        .start_game()
        .advance_phase()
        .advance_phase()
        .advance_phase()
    )
    assert table.get_flag("fg_devourers") == 0
    assert table.advance_phase().list_prompted_colours() == ["Red", "Blue", "Green"]
    assert "takes one action" in table.skip_prompts().get_player_text()
    table.advance_phase().skip_prompts().use_option(
        "devourer-killed"
    ).skip_prompts().advance_to_last_phase()
    assert (table.turn, table.get_flag("fg_devourers")) == (2, 2)


@pytest.mark.parametrize(
    ("size", "inches"), [("2 feet", 6), ("3 feet", 10), ("4 feet or more", 14)]
)
def test_the_distance_at_which_they_meet_goes_by_the_table(size, inches):
    table = (
        Referee("mating-season").use_option("start").answer_as(None, size).skip_prompts().end_turn()
    )
    assert f'within {inches}"' in table.prompt.title
    assert table.answer_as(None, "They have met").get_flag("fg_angry")


@pytest.mark.parametrize("cause", ["devourer-hurt", "devourers-meet", "devourer-killed"])
def test_anger_is_shared_lasts_and_earns_fifty_experience_once(cause):
    table = Referee("mating-season").start_game().advance_to_last_phase().use_option(cause)
    table.answer_as("Red", "One or both").answer_as("Blue", "Neither")
    assert table.end_turn().list_prompted_colours() == []
    assert "acts as if it were hurt" in table.advance_to_last_phase().get_player_text()
    assert table.use_option("devourer-killed").list_prompted_colours() == []
    assert [table.get_flag("fg_experience", name) for name in ("Red", "Blue")] == [50, 0]


@pytest.mark.parametrize(
    ("level", "dice", "mover"), [(2, [], "Blue"), (9, [], "Red"), (5, [3, 11], "Blue")]
)
def test_the_lowest_level_wizard_moves_a_creature_aside(level, dice, mover):
    table = Referee("mating-season").use_option("start").answer_as(None, "3 feet")
    table.answer_as("Red", 5).answer_as("Blue", level).advance_to_last_phase()
    assert table.use_option("creature-in-the-way", dice=dice).list_prompted_colours() == [mover]
    assert '1" clear' in table.prompt.title
