import pytest

from rules.content.schema.tables import Table
from tests.content.road import (
    PARTY,
    SAND_STORM,
    build_errand_library,
    list_living,
    measure_party,
    start_next_adventure,
    start_on_road,
    start_return_journey,
    travel_week,
)

RESTLESS, MARCH, CAIRN, PYRAMID, LANDSLIDE = [1, 1], [1, 3], [1, 6], [2, 2], [2, 5]
SHRINE, CITY, VALE, BATS, HOUNDS = [3, 6], [4, 3], [5, 1], [5, 6], [6, 3]
ONE_SPIDER = [3, 6]
BARBARIAN, DWARF, ELF, WIZARD = range(4)


def test_each_roll_of_the_d66_has_the_books_hazard():
    last_rolls = {
        12: "The Restless Dead",
        15: "The March of the Dead",
        21: "Tomb Chamber",
        24: "Tomb",
        31: "Landslide",
        35: "Sand Storms",
        42: "The Desert Shrine",
        46: "Lost City",
        55: "Vale of Gloom",
        62: "Bat Swarm",
        66: "Hounds of Nagash",
    }
    table = build_errand_library().find(Table, "undead-hazards")
    for roll in (tens * 10 + units for tens in range(1, 7) for units in range(1, 7)):
        assert (
            table.get_row(roll).title
            == last_rolls[min(face for face in last_rolls if face >= roll)]
        )


# The Restless Dead


@pytest.mark.parametrize(("dice", "nerve"), [([4], 0), ([3, 2], -2)])
def test_the_watch_must_beat_terror_ten(dice, nerve):
    table = travel_week(start_on_road(7), *RESTLESS, *dice, picks=[ELF])
    assert measure_party(table.get_stat, "nerve") == [0, 0, nerve, 0]


def test_a_haunting_lasts_for_d6_more_adventures():
    table = travel_week(start_on_road(), *RESTLESS, 6, 2, picks=[ELF])
    assert [start_next_adventure(table).get_stat("elf", "nerve") for _ in range(3)] == [-2, -2, 0]


def test_a_second_haunting_is_no_worse_and_no_shorter():
    table = travel_week(start_on_road(), *RESTLESS, 6, 2, picks=[ELF])
    travel_week(table, *RESTLESS, 6, 1, picks=[ELF])
    assert [instance.value for instance in table.world.get_sheet(table.get_id("elf")).things] == [2]


@pytest.mark.parametrize(("monster", "nerve"), [("skeleton", -2), ("gigantic-spider", 0)])
def test_a_haunted_warrior_fears_only_the_undead_the_more(monster, nerve):
    table = start_on_road().give_features("elf", "hazard-haunted 1").spawn_monsters(monster)
    assert table.give_features(monster, "fear 5").get_stat("elf", "nerve") == nerve


# The March of the Dead


def test_nobody_marches_on_seven_or_more():
    table = travel_week(start_on_road(), *MARCH, 4, 3, 4, 4)
    assert (measure_party(table.list_features), table.get_flag("road_weeks_left")) == ([[]] * 4, 3)


def test_if_everyone_marches_the_adventure_is_lost():
    table = travel_week(start_on_road(), *MARCH, 3, 2, 3, 3)
    assert (list_living(table), table.game.expedition.outcome) == ([], "lost")
    assert table.get_gm_text().count("The adventure is lost") == 1


def test_a_rescue_takes_two_weeks_and_a_hazard_that_the_marchers_miss():
    table = travel_week(start_on_road(), *MARCH, 6, 6, 1, 1, *HOUNDS).answer_prompt("Hide")
    assert measure_party(table.get_stat, "toughness") == [2, 3, 3, 3]
    assert (measure_party(table.list_features), table.get_flag("road_weeks_left")) == ([[]] * 4, 5)


def test_marchers_are_not_freed_until_the_rescuers_fight_is_won():
    table = travel_week(start_on_road(), *MARCH, 6, 6, 6, 1, *PYRAMID).answer_prompt(
        "Go in", dice=ONE_SPIDER
    )
    assert table.list_features("wizard") == ["hazard-marching"]
    table.slay_all().answer_all_prompts()
    assert [len(features) for features in measure_party(table.list_features)] == [1, 1, 1, 0]
    assert "travel-a-week" in table.list_options()


def test_marchers_wait_while_the_rescuers_cross_the_vale():
    table = travel_week(start_on_road(), *MARCH, 6, 6, 6, 1, *VALE).answer_prompt("Climb down")
    table.answer_prompt("now", dice=[1, *ONE_SPIDER]).slay_all().answer_prompt()
    assert table.list_features("wizard") == ["hazard-marching"]
    assert table.answer_prompt("now", dice=[6]).list_features("wizard") == []


def test_a_second_march_can_take_some_of_the_rescuers():
    table = travel_week(start_on_road(), *MARCH, 6, 6, 1, 1, *MARCH, 6, 1, *SAND_STORM)
    assert (measure_party(table.list_features), table.get_flag("road_weeks_left")) == ([[]] * 4, 7)


def test_marchers_are_lost_with_their_rescuers():
    table = travel_week(start_on_road(), *MARCH, 6, 1, 1, 1, *PYRAMID).answer_prompt(
        "Go in", dice=ONE_SPIDER
    )
    table.wound_figure("barbarian", 50)
    while table.game.expedition.turn == 1 and not table.game.expedition.outcome:
        table.advance_phase(force=True)
    assert (list_living(table), table.game.expedition.outcome) == ([], "lost")
    assert table.get_gm_text().count("The adventure is lost") == 1


# The two tombs


@pytest.mark.parametrize("hazard", [CAIRN, PYRAMID])
def test_a_tomb_can_be_left_alone(hazard):
    table = travel_week(start_on_road(), *hazard).answer_prompt("Walk on")
    assert (measure_party(table.list_features), table.count_monsters(), table.prompt) == (
        [[]] * 4,
        {},
        None,
    )


def reach_cairn(*dice, picks=()):
    return travel_week(start_on_road(), *CAIRN).answer_prompt(
        "Break the seal", dice=dice, picks=picks
    )


def test_the_cairn_buries_the_slow():
    assert list_living(reach_cairn(1, 4, 4, 1, 3)) == ["barbarian", "elf"]


@pytest.mark.parametrize("die", [2, 3, 4])
def test_panic_in_the_cairn_does_no_harm(die):
    table = reach_cairn(die)
    assert "weeping" in table.get_player_text()
    assert (
        measure_party(table.get_wounds_lost),
        measure_party(table.list_features),
        table.prompt,
    ) == ([0] * 4, [[]] * 4, None)


def test_the_giant_king_yields_the_treasure_of_one_event():
    table = reach_cairn(5, 5, 1).answer_prompt("elf")
    assert measure_party(table.list_features) == [[], [], ["heartseeker"], []]


def test_king_eppechotumis_has_a_gift_for_each():
    table = reach_cairn(6, 1, 12, 13, 15)
    gifts = ["brooch-of-power", "surefire-bow", "enchanted-shield", "armour-of-dargan"]
    assert measure_party(table.list_features) == [[gift] for gift in gifts]


def test_the_pyramid_is_one_fight_for_a_treasure_each():
    table = travel_week(start_on_road(), *PYRAMID).answer_prompt("Go in", dice=ONE_SPIDER)
    assert table.count_monsters() == {"gigantic-spider": 1}
    assert "travel-a-week" not in table.list_options()
    table.slay_all(dice=[13] * 4)
    assert measure_party(table.list_features) == [["enchanted-shield"]] * 4
    assert "travel-a-week" in table.list_options()


@pytest.mark.parametrize(("event_on", "event_count"), [(0, 0), (6, 1)])
def test_the_pyramid_has_unexpected_events_like_a_dungeon(event_on, event_count):
    table = travel_week(start_on_road(), *PYRAMID).answer_prompt("Go in", dice=ONE_SPIDER)
    table.set_flags(event_on=event_on)
    table.game.monsters[table.get_id("gigantic-spider")].attacks_made = 9
    while table.game.expedition.turn == 1:
        table.advance_phase()
    assert table.get_flag("errand_events") == event_count


# Landslide, sand and the lost city


def test_a_landslide_costs_the_slow_one_treasure_and_no_plain_kit():
    table = start_on_road().give_features("barbarian", "dawnstone").give_features("wizard", "rope")
    table.give_features("dwarf", "rope", "dawnstone", "heartseeker")
    travel_week(table, *LANDSLIDE, 4, 4, 1, 1, picks=[1])
    assert measure_party(table.list_features) == [
        ["dawnstone"],
        ["rope", "dawnstone"],
        [],
        ["rope"],
    ]


@pytest.mark.parametrize(("hazard", "weeks_left"), [(SAND_STORM, 3), (CITY, 5)])
def test_sand_costs_nothing_and_the_city_two_weeks(hazard, weeks_left):
    table = travel_week(start_on_road(), *hazard)
    assert (table.get_flag("road_weeks_left"), measure_party(table.get_wounds_lost)) == (
        weeks_left,
        [0] * 4,
    )


# The Desert Shrine


def give_and_drink(*dice, table=None):
    table = travel_week((table or start_on_road()).give_features("elf", "dawnstone"), *SHRINE)
    return table.answer_prompt("Give and drink", dice=dice)


def test_only_those_with_treasure_are_asked_and_they_may_refuse():
    table = travel_week(
        start_on_road().give_features("elf", "dawnstone").give_features("dwarf", "rope"), *SHRINE
    )
    table.answer_prompt("Stay thirsty")
    assert (table.list_features("elf"), table.prompt) == (["dawnstone"], None)


@pytest.mark.parametrize(
    ("dice", "choice", "stat", "initial_change", "lasting_change"),
    [
        ([2], None, "wounds", 1, 1),
        ([3, 5], None, "strength", 1, 0),
        ([3, 6], None, "strength", 1, 1),
        ([4, 5], None, "toughness", 1, 0),
        ([4, 6], None, "toughness", 1, 1),
        ([5], "Weapon Skill", "weapon_skill", 1, 1),
        ([5], "Ballistic Skill", "ballistic_skill", -1, -1),
        ([5], "Initiative", "initiative", 1, 1),
        ([6], None, "luck", 1, 1),
    ],
)
def test_what_the_water_gives_and_for_how_long(dice, choice, stat, initial_change, lasting_change):
    before, table = start_on_road().get_stat("elf", stat), give_and_drink(*dice)
    if choice:
        table.answer_prompt(choice)
    assert "dawnstone" not in table.list_features("elf")
    assert table.get_stat("elf", stat) == before + initial_change
    assert start_next_adventure(table).get_stat("elf", stat) == before + lasting_change


def test_the_shrines_calm_passes_one_test_of_his_choosing():
    table = give_and_drink(1).spawn_monsters("skeleton").answer_prompt("Keep it", dice=[1, 1, 1, 1])
    assert table.list_features("elf") == ["shrine-calm", "afraid"]
    table.slay_all().answer_all_prompts().spawn_monsters("skeleton").answer_prompt(
        "Spend it", dice=[1, 1, 1]
    )
    assert measure_party(table.list_features) == [["afraid"], ["afraid"], [], ["afraid"]]


def test_the_shrines_calm_is_not_offered_for_a_test_that_cannot_be_failed():
    assert give_and_drink(1, table=start_on_road(7)).spawn_monsters("skeleton").prompt is None


def test_the_shrines_calm_serves_on_the_night_watch():
    assert (
        travel_week(give_and_drink(1), *RESTLESS, picks=[ELF])
        .answer_prompt("Spend it")
        .list_features("elf")
        == []
    )


def test_calm_won_on_the_way_out_ends_with_the_adventure():
    assert start_next_adventure(give_and_drink(1)).list_features("elf") == []


def test_calm_won_on_the_way_home_is_for_the_next_adventure_only():
    table = start_next_adventure(give_and_drink(1, table=start_return_journey()))
    assert table.list_features("elf") == ["shrine-calm"]
    assert start_next_adventure(table).list_features("elf") == []


# The Vale of Gloom


def reach_vale(level=1):
    return travel_week(
        start_on_road(level).give_features("barbarian", "lantern"), *VALE
    ).answer_prompt("Climb down")


def test_going_round_the_vale_adds_d6_weeks():
    assert (
        travel_week(start_on_road(), *VALE)
        .answer_prompt("Go round", dice=[5])
        .get_flag("road_weeks_left")
        == 8
    )


@pytest.mark.parametrize("die", [5, 6])
def test_five_or_six_leads_out_of_the_vale_in_the_same_week(die):
    table = reach_vale()
    assert "travel-a-week" not in table.list_options()
    table.answer_prompt("now", dice=[die])
    assert (table.prompt, table.get_flag("road_weeks_left")) == (None, 3)
    assert "travel-a-week" in table.list_options()


def test_lost_days_are_rolled_by_the_leader_and_then_by_initiative():
    table = reach_vale()
    for day, warrior in enumerate(["barbarian", "elf", "wizard", "dwarf", "barbarian"], 1):
        name = table.game.warriors[table.get_id(warrior)].name
        assert (
            f"Day {day} in the Vale of Gloom. {name}"
            in table.answer_prompt("now", dice=[4]).get_player_text()
        )


def test_the_guardians_pay_a_treasure_card_and_the_days_go_on():
    table = reach_vale().answer_prompt("now", dice=[1, *ONE_SPIDER])
    assert (table.count_monsters(), table.prompt) == ({"gigantic-spider": 1}, None)
    table.slay_all(picks=[0]).answer_prompt("elf")
    assert [prompt.title for prompt in table.game.agenda.prompts] == ["Day 2 in the Vale of Gloom"]
    assert table.answer_prompt("now", dice=[5]).list_features("elf") == ["orb-of-sigmar"]


def test_the_curse_slows_until_the_way_out_and_kills_at_no_move():
    table = reach_vale()
    for target in (ELF, DWARF, DWARF, DWARF):
        table.answer_prompt("now", dice=[2], picks=[target])
    assert measure_party(table.get_stat, "movement") == [4, 1, 3, 4]
    table.answer_prompt("now", dice=[2], picks=[DWARF]).answer_prompt("now", dice=[6])
    assert (list_living(table), table.get_stat("elf", "movement")) == (
        ["barbarian", "elf", "wizard"],
        4,
    )


def test_the_lord_of_the_vale_takes_gold_or_life():
    table = reach_vale(3)
    for warrior in PARTY:
        table.game.warriors[table.get_id(warrior)].gold = 100
    before = measure_party(table.get_stat, "wounds")
    table.answer_prompt("now", dice=[3, 2]).answer_prompt("Pay in gold", dice=[1])
    table.answer_prompt("Pay in life", dice=[3, 4])
    assert [choice.value for choice in table.prompt.choices] == ["Pay in life"]
    table.answer_prompt(dice=[1, 3]).answer_prompt("Pay in gold").answer_prompt("now", dice=[5])
    assert measure_party(table.get_gold) == [40, 100, 100, 10]
    after = measure_party(start_next_adventure(table).get_stat, "wounds")
    assert [
        old_wounds - new_wounds for old_wounds, new_wounds in zip(before, after, strict=True)
    ] == [
        0,
        3,
        1,
        0,
    ]


# Bats and hounds


def test_the_bats_that_are_left_leave_wounds_that_last_until_town():
    table = start_on_road()
    starting_wounds = measure_party(table.get_stat, "wounds")
    travel_week(table, *BATS, 1, 2, 3, 4)
    assert measure_party(table.get_gold) == [30, 35, 20, 30]
    assert (
        measure_party(table.get_wounds)
        == measure_party(table.get_stat, "wounds")
        == [value - 7 for value in starting_wounds]
    )
    assert measure_party(table.use_option("go-in").use_option("done").get_stat, "wounds") == [
        value - 7 for value in starting_wounds
    ]
    assert measure_party(start_next_adventure(table).get_wounds) == starting_wounds


def test_there_are_only_thirty_bats_to_kill():
    table = travel_week(start_on_road(), *BATS, 6, 6, 6, 6)
    assert (measure_party(table.get_gold), measure_party(table.list_features)) == (
        [50, 10, 45, 45],
        [[]] * 4,
    )


def test_bites_leave_at_least_one_starting_wound():
    table = travel_week(start_on_road(), *BATS, 1, 1, 1, 1)
    assert (measure_party(table.get_wounds), measure_party(table.get_stat, "wounds")) == (
        [0] * 4,
        [1] * 4,
    )


@pytest.mark.parametrize(("level", "stat"), [(7, "luck"), (1, "toughness")])
def test_hiding_from_the_hunt_costs_luck_or_else_toughness(level, stat):
    table = travel_week(start_on_road(level), *HOUNDS)
    before = measure_party(table.get_stat, stat)
    start_next_adventure(table.answer_prompt("Hide"))
    assert (measure_party(table.get_stat, stat), measure_party(table.list_features)) == (
        [value - 1 for value in before],
        [[]] * 4,
    )


def test_stopping_the_hunt_earns_the_lions_blessing():
    table = travel_week(start_on_road(), *HOUNDS).answer_prompt("Bar the way", dice=[6, 6, 4, 2])
    assert (measure_party(table.get_wounds_lost), measure_party(table.list_features)) == (
        [0] * 4,
        [["hazard-lions-blessing"]] * 4,
    )


@pytest.mark.parametrize(("blow", "wounds", "starting_wounds"), [([1], 12, 12), ([3, 1, 2], 5, 10)])
def test_a_hunter_left_over_strikes_once_with_a_chill_blade(blow, wounds, starting_wounds):
    table = start_on_road().start_at("errand-crypt").start_at("errand-road", "dwarf")
    travel_week(table, *HOUNDS).answer_prompt("Bar the way", dice=[2, 3, 1, *blow])
    assert (table.get_wounds("dwarf"), table.get_stat("dwarf", "wounds")) == (
        wounds,
        starting_wounds,
    )
    assert (table.count_monsters(), table.list_features("dwarf")) == ({}, ["hazard-lions-blessing"])


def test_the_lion_heals_once_in_each_adventure():
    table = start_on_road().give_features("elf", "hazard-lions-blessing")
    assert table.wound_figure("elf", 50).advance_phase(force=True).get_wounds_lost("elf") == 0
    assert (
        start_next_adventure(table)
        .wound_figure("elf", 50)
        .advance_phase(force=True)
        .get_wounds_lost("elf")
        == 0
    )
    assert "elf" not in list_living(table.wound_figure("elf", 50).advance_phase(force=True))
