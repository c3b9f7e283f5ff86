"""The 36 Settlement Events. Unless board is free, each day also costs 1 gold."""

import pytest

from tests.content.settlement_table import END_OF_DAY, START_GOLD, UNEVENTFUL, SettlementTable


def roll_event(roll, *dice, table=None, **kwargs):
    table = table or SettlementTable(**kwargs)
    return table.start_stay().choose("Just rest", *divmod(roll, 10), *dice)


def is_staying(table):
    return table.get_flag("in_settlement", table.kind)


@pytest.mark.parametrize(
    ("roll", "dice", "gold_change", "features"),
    [
        *[(roll, [], 0, []) for roll in (13, 22, 23, 32, 36, 42, 52, 56, 62, 63, 65)],
        (12, [3], -60, []),
        (14, [4], -80, []),
        (15, [2], -100, ["sleeping-partner"]),
        *[(21, [face], gold, []) for face, gold in enumerate((-200, -100, -50, 100, 200, 300), 1)],
        (24, [3, 4], -70, []),
        (25, [1, 3], -150, []),
        (25, [2], 20, []),
        (25, [6], 100, []),
        (31, [3], 0, ["still-queasy"]),
        (31, [4], 0, []),
        (33, [], 20, []),
        (34, [], -50, []),
        (41, [2, 3], -60, []),
        (41, [3], 0, []),
        (41, [5, 3], 30, []),
        (41, [6, 1, 2, 3], 60, []),
        (45, [], -1, ["stray-dog"]),
        (53, [4], -40, []),
        (54, [3, 3], -40, []),
        (55, [5], -100, []),
        (61, [2], -100, ["owed-a-favour"]),
        (64, [4], 0, []),
        (64, [6], 100, []),
    ],
)
def test_event_changes_gold_and_features(roll, dice, gold_change, features):
    table = roll_event(roll, *dice)
    assert (table.gold, table.features) == (START_GOLD + gold_change - 1, features)
    assert (table.list_labels(), is_staying(table)) == ([END_OF_DAY], True)


@pytest.mark.parametrize(
    ("roll", "label", "dice", "gold_change", "features"),
    [
        (26, "Go through with it", [], 0, ["newly-wed"]),
        (35, "Meet him", [3], 0, []),
        (46, "Stand in its way", [2], 0, []),
        (46, "Stand in its way", [3], -50, []),
        (46, "Stand in its way", [5], 150, []),
        (46, "Hide", [3], -100, []),
        (46, "Hide", [4], 0, []),
    ],
)
def test_event_choice_changes_gold_and_features(roll, label, dice, gold_change, features):
    table = roll_event(roll).choose(label, *dice)
    assert (table.gold, table.features) == (START_GOLD + gold_change - 1, features)


@pytest.mark.parametrize(
    ("roll", "label"), [(26, "Leave town by the window"), (35, "Leave town before dawn")]
)
def test_fleeing_ends_the_stay(roll, label):
    table = roll_event(roll).choose(label).choose(END_OF_DAY)
    assert (table.prompt, table.gold) == (None, START_GOLD)


@pytest.mark.parametrize(("roll", "dice"), [(11, [2]), (64, [3])])
def test_expelled_warrior_pays_expenses_until_the_others_leave(roll, dice):
    table = roll_event(roll, *dice, table=SettlementTable("barbarian", "elf"))
    table.choose(END_OF_DAY).rest_for_a_day("elf")
    assert [prompt.warrior for prompt in table.game.agenda.prompts] == [table.get_id("elf")]
    table.choose("Leave town", who="elf")
    assert (table.prompt, table.gold) == (None, START_GOLD - 2)


def test_thrown_out_loses_all_gold_on_a_1():
    assert roll_event(11, 1).gold == 0


@pytest.mark.parametrize(
    ("dice", "gold_change", "features"),
    [([1, 2], -100, []), ([2, 3], 30, ["sleeping-partner"]), ([6, 3], 150, ["sleeping-partner"])],
)
def test_investment_is_rolled_at_the_next_settlement(dice, gold_change, features):
    table = SettlementTable().give_features("barbarian", "sleeping-partner").start_stay()
    table.choose("Ask", *dice)
    assert (table.gold, table.features) == (START_GOLD + gold_change, features)


def test_steam_bath_adds_a_starting_wound():
    table = SettlementTable()
    expected = table.get_stat("barbarian", "wounds") + 1
    assert roll_event(16, table=table).get_stat("barbarian", "wounds") == expected


def test_fooled_takes_only_a_purchase_of_this_stay():
    table = SettlementTable().give_features("barbarian", "sword").start_stay()
    table.choose("Gunsmith", *[6] * 8).choose("Gunpowder")
    assert table.features == ["sword", "gunpowder"]
    assert table.choose("That is all", 2, 3).features == ["sword"]


def test_duel_kills_on_a_1():
    table = roll_event(35).choose("Meet him", 1)
    assert not table.world.is_alive(table.get_id("barbarian"))
    assert table.choose(END_OF_DAY).prompt is None


def test_duel_wins_gold_and_a_treasure_card():
    table = roll_event(35).choose("Meet him", 5, 2, 3)
    assert (table.gold, len(table.features)) == (START_GOLD + 250 - 1, 1)


def test_gambling_takes_a_treasure_but_no_equipment_or_plot_item():
    table = SettlementTable().give_features("barbarian", "sword", "black-coin", "dawnstone")
    assert roll_event(41, 1, table=table).features == ["sword", "black-coin"]


def test_watch_can_be_bribed():
    assert roll_event(43, 2, 3).choose("Pay him").gold == START_GOLD - 50 - 1


def test_watch_service_takes_a_week_with_free_board():
    table = roll_event(43, 2, 3).choose("Serve for a week").choose(END_OF_DAY)
    assert (table.day, table.gold) == (9, START_GOLD + 20)


def test_illness_costs_two_days_and_fees():
    table = roll_event(44).choose(END_OF_DAY)
    assert (table.day, table.gold) == (4, START_GOLD - 20 - 3)


def test_second_dog_is_rolled_again_and_the_first_can_be_rehomed():
    table = roll_event(45, 3, 3, table=SettlementTable().give_features("barbarian", "stray-dog"))
    assert table.gold == START_GOLD + 20 - 2
    table.choose(END_OF_DAY).choose("Find the dog a home")
    assert (table.gold, table.features) == (18, [])


def test_crime_takes_bail_from_each_other_warrior():
    table = roll_event(51, 4, table=SettlementTable("barbarian", "elf", "dwarf"))
    assert [table.get_gold(kind) - START_GOLD for kind in ("elf", "dwarf")] == [-20, -20]


def test_crime_without_bail_means_jail():
    table = roll_event(51, 4, 3).choose(END_OF_DAY)
    assert (table.day, table.gold) == (5, START_GOLD)


def test_counterfeit_expels_a_warrior_who_has_spent_here():
    table = SettlementTable(gold=110).start_stay().choose("Gunsmith", *[6] * 8).choose("Gunpowder")
    assert "trader’s till" in table.choose("That is all", 5, 3, 2).get_player_text("barbarian")
    assert (table.gold, is_staying(table)) == (0, False)


def test_beggars_give_to_a_poorer_warrior_or_get_him_thrown_out():
    assert roll_event(54, 3, 3, 2, 4, gold=5).gold == 5 + 40 - 1
    assert roll_event(54, 3, 3, 1, 2, gold=5).get_flag("waits_outside", "barbarian")


def test_unpaid_debt_takes_all_gold_and_a_chosen_item():
    table = SettlementTable(gold=5).give_features("barbarian", "sword", "black-coin", "rope")
    assert roll_event(55, 1, table=table).list_labels() == ["Sword", "Rope"]
    assert (table.choose("Rope").features, table.gold) == (["sword", "black-coin"], 0)


def test_donation_can_be_raised_by_selling():
    table = roll_event(61, 2, table=SettlementTable(gold=5).give_features("barbarian", "dawnstone"))
    table.choose("Dawnstone").choose("That is all")
    assert (table.gold, table.features) == (5 + 500 - 100 - 1, ["owed-a-favour"])


def test_accident_costs_days_with_expenses():
    table = roll_event(66, 3).choose(END_OF_DAY)
    assert (table.day, table.gold) == (5, START_GOLD - 4)
    assert table.choose("Just rest", *UNEVENTFUL).list_labels() == [END_OF_DAY]
