import pytest

from tests.content.road import (
    SAND_STORM,
    list_living,
    measure_party,
    start_in_town,
    start_on_road,
    start_return_journey,
    travel_week,
)
from tests.support.bot_play import ConstantFaceDice, play_to_end
from tests.support.table import GameTable

LOST_CITY, VALE = [4, 3], [5, 1]


def list_travel_options(table):
    travel_options = ("set-out", "travel-a-week", "go-in", "skip-the-road-home")
    return [option for option in table.list_options() if option in travel_options]


@pytest.mark.parametrize(("die", "weeks"), [(1, 4), (2, 4), (3, 3), (4, 3), (5, 2), (6, 1)])
def test_the_dungeon_is_one_to_four_weeks_away(die, weeks):
    table = start_in_town().use_option("set-out", dice=[die])
    assert table.get_flag("road_weeks_left") == weeks
    assert f"in {weeks} week" in table.get_player_text()


def test_the_weeks_are_counted_off_to_the_dungeon():
    table = start_in_town()
    assert list_travel_options(table) == ["set-out", "go-in"]
    travel_week(table.use_option("set-out", dice=[5]), *SAND_STORM)
    assert "Week 1 of 2" in table.get_player_text()
    assert list_travel_options(table) == ["travel-a-week", "go-in"]
    travel_week(table, *SAND_STORM)
    assert "Week 2 of 2" in table.get_player_text()
    assert list_travel_options(table) == ["go-in"]
    assert table.use_option("go-in").get_location("elf") == "errand-crypt"
    assert list_travel_options(table) == []


def test_the_way_home_is_as_long_as_the_way_out_was_meant_to_be():
    table = travel_week(start_in_town().use_option("set-out", dice=[6]), *LOST_CITY)
    travel_week(travel_week(table, *SAND_STORM), *SAND_STORM).use_option("go-in").use_option("done")
    assert (table.get_location("elf"), table.get_flag("road_weeks_left")) == ("errand-road", 1)
    assert (table.game.expedition.outcome, table.get_gold("elf")) == (None, 0)
    travel_week(table, *SAND_STORM)
    assert not table.prompt
    assert (table.game.expedition.outcome, measure_party(table.get_gold)) == ("won", [1000] * 4)
    assert list_travel_options(table) == []


def test_the_basic_game_skips_both_journeys():
    table = start_in_town().use_option("go-in").use_option("done")
    assert list_travel_options(table) == ["travel-a-week", "skip-the-road-home"]
    table.use_option("skip-the-road-home")
    assert (table.game.expedition.outcome, table.get_gold("elf")) == ("won", 1000)


def test_a_party_that_skipped_the_way_out_rolls_the_distance_home():
    table = travel_week(start_in_town().use_option("go-in").use_option("done"), 3, *SAND_STORM)
    assert "Week 1 of 3" in table.get_player_text()


@pytest.mark.parametrize("option", ["travel-a-week", "skip-the-road-home"])
def test_an_older_save_on_the_leg_to_a_settlement_can_finish(option):
    table = start_return_journey().set_flags(road_leg="to a settlement", road_weeks_left=4)
    table.use_option(option)
    assert (table.game.expedition.outcome, table.get_gold("elf")) == ("won", 1000)


def test_a_fight_in_the_last_week_comes_before_home():
    table = travel_week(start_return_journey().set_flags(road_weeks_left=1), 2, 2).answer_prompt(
        "Go in", dice=[3, 6]
    )
    assert not table.prompt
    travel_week(table.slay_all().answer_all_prompts())
    assert table.game.expedition.outcome == "won"


def test_whoever_is_left_at_no_wounds_dies_before_the_next_week():
    table = travel_week(start_on_road().wound_figure("elf", 50), 4, *SAND_STORM)
    assert (list_living(table), table.get_flag("road_week")) == (
        ["barbarian", "dwarf", "wizard"],
        1,
    )


def test_going_in_drops_a_hazard_that_was_put_off():
    table = (
        travel_week(start_on_road(), *VALE)
        .answer_prompt("Climb down")
        .answer_prompt("now", dice=[2], picks=[0])
    )
    table.answer_prompt("later").use_option("go-in").answer_prompt("now")
    assert (measure_party(table.list_features), table.prompt) == ([[]] * 4, None)
    assert table.get_flag("road_weeks_left") == 0


@pytest.mark.parametrize("seed", range(3))
def test_the_bot_travels_there_and_back(seed):
    table = start_in_town(7)
    log = play_to_end(table, ConstantFaceDice(3), seed)
    assert table.game.expedition.outcome == "won"
    assert table.get_flag("road_length") > 0
    assert "Worlds Edge" in log


def test_the_desert_before_khemri_has_real_hazards():
    table = GameTable().strip_kit().disable_events().start_at("khemri")
    assert "desert-week" not in table.list_options()
    table.use_option("cross-the-desert", dice=[6]).use_option("desert-week", dice=LOST_CITY)
    table.use_option("desert-week", dice=SAND_STORM).use_option("desert-week", dice=[2, 2])
    assert table.get_flag("weeks_travelled") == 3
    table.answer_prompt("Go in", dice=[3, 6]).answer_all_prompts().slay_all().answer_all_prompts()
    assert "desert-week" not in table.list_options()
    assert [len(features) for features in measure_party(table.list_features)] == [1] * 4
