"""From the Drunken Halfling to the door of the Twisted Spire."""

import pytest

from rules.engine.errors import RuleViolationError
from tests.support.table import GameTable
from tests.support.visits import record_visits

PARTY = ("barbarian", "dwarf", "elf", "wizard")


def start_at(place, gold=0):
    table = GameTable().strip_kit().disable_events().start_at(place)
    for warrior in table.game.warriors.values():
        warrior.gold = gold
    return table


def say_aloud(table, who, words):
    return table.run_command("speak", warrior=table.get_id(who), words=words)


def list_gold(table):
    return [table.get_gold(warrior) for warrior in PARTY]


def test_the_shortest_road_brings_the_axe_to_the_pyramid_in_good_time():
    table = (
        GameTable()
        .disable_events()
        .use_option("hear-rumours")
        .move_to("sylvania")
        .move_to("barak-varr")
    )
    table.use_option("read-grudges").answer_prompt().move_to("karaz-a-karak").use_option(
        "ask-for-axe"
    ).answer_prompt()
    table.answer_prompt("dwarf").move_to("marshes-of-madness").use_option("name-khemri").move_to(
        "khemri"
    )
    table.use_option("circle-spire").move_to("steps-down")
    assert table.get_location("dwarf") == "steps-down"
    assert "grimdrangs-axe" in table.list_features("dwarf")
    assert not table.get_flag("late")


def test_the_inn_does_not_give_away_the_bearers_name():
    table = start_at("drunken-halfling").use_option("hear-rumours")
    assert "Grimoire Necris" in table.get_player_text()
    assert "Grimdrang" not in table.get_player_text()
    assert set(table.get_exits()) == {"sylvania", "cripple-peak"}


@pytest.mark.parametrize("road", ["sylvania", "cripple-peak"])
def test_nobody_leaves_the_inn_without_hearing_the_rumours_once(road):
    assert "Grimoire Necris" in start_at("drunken-halfling").move_to(road).get_player_text()
    assert (
        "Grimoire"
        not in start_at("drunken-halfling")
        .use_option("hear-rumours")
        .move_to(road)
        .get_player_text()
    )


@pytest.mark.parametrize(
    ("place", "option", "clue", "words"),
    [
        ("sylvania", "ask-priests", "knows_axe", ["Van Damneg", "Barak Varr", "Karaz-a-Karak"]),
        ("sylvania", "ask-townsfolk", "knows_hooded_one", ["hooded one"]),
        ("karaz-a-karak", "ask-about-visitors", "knows_marshes", ["hunchback", "Marshes"]),
    ],
)
def test_a_clue_is_told_and_remembered_by_place(place, option, clue, words):
    table = start_at(place).use_option(option)
    assert [word for word in words if word not in table.get_player_text()] == []
    assert table.game.expedition.learnt_at[clue] == table.place


def test_cripple_peak_yields_the_coin_and_the_map_once():
    table = start_at("cripple-peak").use_option("search-rubbish", "elf")
    assert table.list_features("elf") == ["black-coin", "map-of-sylvania"]
    table.move_to("drunken-halfling").move_to("cripple-peak")
    assert "search-rubbish" not in table.list_options()


def test_laranscheld_leaves_undead_to_cover_his_escape():
    assert start_at("cripple-peak").use_option("give-chase").count_monsters()


def test_alberto_can_be_fought_in_sylvania():
    table = start_at("sylvania").use_option("hunt-alberto", dice=[2, 3])
    assert table.count_monsters() == {"zombie": 5, "alberto": 1}


@pytest.mark.parametrize(
    ("location", "size", "name"),
    [
        ("drunken-halfling", "city", "Altdorf"),
        ("sylvania", "town", "Schvarzerhafn"),
        ("barak-varr", "town", "Barak Varr"),
        ("karaz-a-karak", "town", "Karaz-a-Karak"),
    ],
)
def test_going_to_market_visits_the_settlement_by_name(monkeypatch, location, size, name):
    visits = record_visits(monkeypatch)
    table = start_at(location).use_option("buy-supplies")
    assert (visits, table.get_flag("settlement_name")) == ([(size, name)], "")


def test_the_marshes_have_no_market():
    assert "buy-supplies" not in start_at("marshes-of-madness").list_options()


def test_a_journey_can_be_counted_in_weeks_once():
    waylaid, uneventful = [4, 3], [2, 2]
    table = start_at("drunken-halfling").move_to("sylvania")
    table.use_option("count-the-weeks", dice=[1, *waylaid])
    table.answer_prompt("Travel on", dice=uneventful).answer_prompt("Arrive")
    assert (table.get_flag("weeks_travelled"), table.prompt) == (2, None)
    assert "count-the-weeks" not in table.list_options()
    assert "count-the-weeks" in table.move_to("barak-varr").list_options()


@pytest.mark.parametrize(("die", "weeks"), [(1, 4), (2, 4), (3, 3), (4, 3), (5, 2), (6, 1)])
def test_the_desert_takes_one_to_four_weeks(die, weeks):
    assert (
        start_at("khemri").use_option("cross-the-desert", dice=[die]).get_flag("weeks_travelled")
        == weeks
    )


def test_a_dwarf_sees_the_book_of_grudges_for_nothing():
    table = start_at("barak-varr", gold=500).use_option("read-grudges").answer_prompt()
    assert "Grimdrang Thundrumm" in table.get_player_text()
    assert all(map(table.get_flag, ["knows_bearer", "knows_names", "knows_marshes"]))
    assert list_gold(table) == [500] * 4


def test_without_a_dwarf_the_book_costs_gold_and_the_rich_pay_for_the_poor():
    table = (
        start_at("barak-varr", gold=500).start_at("sylvania", "dwarf").start_at("barak-varr", "elf")
    )
    table.game.warriors[table.get_id("barbarian")].gold = 10
    table.use_option("read-grudges").answer_prompt()
    assert table.get_gold("barbarian") == 0
    assert table.get_gold("elf") + table.get_gold("wizard") == 1010 - 400
    assert table.get_flag("knows_bearer")


def test_beer_loosens_the_custodians_tongue():
    table = start_at("barak-varr", gold=5).use_option("ply-custodian")
    assert "Gerard Laramere" in table.get_player_text()
    assert list_gold(table) == [0] * 4


def test_without_the_name_they_are_sent_to_barak_varr():
    table = start_at("karaz-a-karak").use_option("ask-for-axe")
    assert "Barak Varr" in table.get_player_text()
    assert table.prompt is None
    assert not table.get_flag("axe_won")


def test_saying_the_name_wins_an_audience():
    table = (
        say_aloud(start_at("karaz-a-karak"), "elf", "We seek Grimdrang’s axe!")
        .answer_prompt()
        .answer_prompt("dwarf")
    )
    assert table.list_features("dwarf") == ["grimdrangs-axe"]


def test_rudeness_ends_the_audience_and_doubles_the_price():
    table = start_at("karaz-a-karak", gold=600).set_flags(knows_bearer=True)
    table.use_option("ask-for-axe").answer_prompt("Rude, and they are shown out")
    assert not table.get_flag("axe_won")
    table.use_option("ask-for-axe").answer_prompt().answer_prompt("barbarian")
    assert list_gold(table) == [100] * 4
    assert table.list_features("barbarian") == ["grimdrangs-axe"]


def test_the_names_are_explained_only_to_those_who_have_read_them():
    table = start_at("karaz-a-karak")
    assert "recite-names" not in table.list_options()
    assert (
        "Van Damneg"
        in table.set_flags(knows_names=True).use_option("recite-names").get_player_text()
    )


def test_the_axe_is_better_against_the_undead_and_best_on_a_six():
    table = start_at("sylvania").give_features("dwarf", "grimdrangs-axe").spawn_monsters("bnakkar")
    dwarf, king = table.get_id("dwarf"), table.get_id("bnakkar")
    table.game.warriors[dwarf].profile["attacks"] = 1
    table.game.monsters[king].things.clear()
    assert table.world.get_stat(dwarf, "to_hit", king) == 1
    dice = [1] * (table.get_stat("dwarf", "damage_dice") + 1)
    damage = len(dice) + table.get_stat("dwarf", "strength") + 2 - 6
    before = table.get_wounds(king)
    assert table.attack_with("dwarf", king, dice=[5, *dice]).get_wounds(king) == before - damage
    table.attack_with("dwarf", king, dice=[6, *dice], force=True)
    assert table.get_wounds(king) == before - 2 * damage - 7


def test_the_axe_leaves_no_hand_for_a_shield_and_is_not_for_an_elf():
    table = start_at("sylvania").give_features("dwarf", "kingshield-of-tilea", "grimdrangs-axe")
    assert "shield" not in table.world.get_kit(table.get_id("dwarf")).slots
    axe = table.world.get_feature(table.game.warriors[table.get_id("dwarf")].things[-1].entry)
    assert not table.world.can_use(table.get_id("elf"), axe)


def test_the_axe_is_an_ordinary_battle_axe_against_the_living():
    table = (
        start_at("sylvania")
        .give_features("dwarf", "grimdrangs-axe")
        .spawn_monsters("luthor-the-gaoler")
    )
    dwarf, luthor = table.get_id("dwarf"), table.get_id("luthor-the-gaoler")
    assert table.world.get_stat(dwarf, "to_hit", luthor) == 0
    assert table.world.list_modifiers(dwarf, "damage_dice", luthor) == []


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("barak-varr", "marshes-of-madness"),
        ("karaz-a-karak", "marshes-of-madness"),
        ("marshes-of-madness", "khemri"),
    ],
)
def test_the_gm_is_warned_before_they_go_south_without_the_axe(start, end):
    table = start_at(start)
    with pytest.raises(RuleViolationError, match="Grimdrang’s Axe"):
        table.move_to(end)
    assert table.move_to(end, force=True).get_location("elf") == end


def test_the_stones_tell_more_to_a_dwarf_a_wizard_and_whoever_saw_the_coin():
    table = start_at("marshes-of-madness").set_flags(seen_coin=True).use_option("examine-stones")
    assert "black coin" in table.get_player_text()
    assert "Dwarf work" in table.get_player_text("dwarf")
    assert "Dwarf work" not in table.get_player_text("elf")
    assert "Terrible magic" in table.get_player_text("wizard")
    assert (
        "black coin"
        not in start_at("marshes-of-madness").use_option("examine-stones").get_player_text()
    )


def test_the_fallen_stones_are_the_letters_of_khemri():
    text = start_at("marshes-of-madness").use_option("count-stones").get_player_text()
    words = [word.strip(",.") for word in text.split()]
    fallen_numbers = [int(word[:-2]) for word in words if word[:-2].isdigit()]
    assert [chr(ord("a") + number - 1) for number in fallen_numbers] == sorted("khemri")


def test_the_circle_hears_its_answer():
    table = start_at("marshes-of-madness")
    assert not say_aloud(table, "elf", "Numas?").get_flag("knows_khemri")
    assert say_aloud(table, "elf", "KHEMRI!").get_flag("knows_khemri")


def test_those_who_never_solve_the_stones_arrive_late_and_hungry():
    table = (
        start_at("marshes-of-madness")
        .set_flags(axe_won=True)
        .give_features("elf", "provisions", "rope")
    )
    table.move_to("khemri").answer_prompt()
    assert table.get_flag("late")
    assert table.list_features("elf") == ["rope"]


def test_the_entrance_has_to_be_found():
    table = start_at("khemri")
    assert table.get_exits() == {"steps-down": "not found"}
    assert table.use_option("circle-spire").get_exits() == {"steps-down": ""}


def test_a_party_shut_outside_can_dig_its_way_back_in():
    table = start_at("khemri").set_flags(spire_entrance_found=True, entrance_sealed=True)
    assert table.get_exits()["steps-down"]
    assert table.use_option("dig-out-the-door").get_exits() == {"steps-down": ""}
    assert table.get_flag("late")


def climb_spire(dice):
    table = start_at("khemri")
    table.game.warriors[table.get_id("elf")].profile["strength"] = 4
    return table.use_option("climb-spire", "elf", dice=dice)


def test_a_climber_finds_the_doorway_and_no_other_entrance():
    table = climb_spire([5])
    assert "not a window" in table.get_player_text()
    assert table.get_exits() == {"steps-down": ""}
    assert table.get_wounds_lost("elf") == 0


def test_a_failed_climb_costs_wounds_and_finds_nothing():
    table = climb_spire([4, 3])
    assert table.get_wounds_lost("elf") == 3
    assert not table.get_flag("spire_entrance_found")
