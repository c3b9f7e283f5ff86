"""A stay in a Settlement: the day loop, traders, special locations and catastrophes."""

import pytest

from rules.content.schema.entries import Procedure
from rules.content.schema.fields import strip_pack_prefix
from rules.dice import Dice
from rules.engine.dispatch import apply_command
from rules.engine.steps.shops import Shop
from rules.simulation.bot import Bot
from tests.content.combat_table import start_fight
from tests.content.settlement_table import (
    DAY_MENU,
    END_OF_DAY,
    START_GOLD,
    UNEVENTFUL,
    SettlementTable,
)

FOUND = [3, 4]
KINDS = ("barbarian", "dwarf", "elf", "wizard")
TRADERS = ("general-store", "weaponsmith", "armourer", "fletcher", "gunsmith", "stables")
GUILDS = ("dwarf-guild", "elf-quarter", "wizards-guild")
MAX_COMMANDS = 2000


class MaximumDice(Dice):
    def throw(self, handful, *args, **kwargs):
        return handful.build_throw([handful.sides] * handful.count)


def test_arrival_heals_and_shows_the_name_until_the_party_leaves():
    table = SettlementTable().wound_figure("barbarian", "4").set_flags(settlement_name="Barak Varr")
    activity = table.start_stay("city").get_task().activity
    assert (activity.title, activity.caption) == ("Barak Varr", "A city · day 1")
    assert (activity.icon, table.get_wounds_lost("barbarian")) == ("castle", 0)
    assert (table.choose("Leave town").prompt, table.get_flag("settlement_name")) == (None, "")
    assert table.start_stay().get_task().activity.title == "A town"


def test_stay_passes_no_turn_and_expires_nothing():
    table = SettlementTable().give_features("barbarian", "swift 1")
    table.game.warriors[table.get_id("barbarian")].things[0].until = "turn"
    turn = table.game.expedition.turn
    table.start_stay().rest_for_a_day().choose("Leave town")
    assert (table.game.expedition.turn, table.features) == (turn, ["swift"])


def test_blessing_gained_after_an_adventure_lasts_through_the_next():
    table = SettlementTable()
    table.game.expedition.outcome = "won"
    table.start_stay().choose("Temple", *FOUND, 3, *UNEVENTFUL).skip_stay()
    assert table.run_command("begin", adventure="dark-necropolis").features == ["blessing-of-speed"]
    table.answer_all_prompts().run_command("begin", adventure="dark-necropolis", force=True)
    assert table.features == []


def test_two_warriors_spend_their_days_at_once_and_in_private():
    table = SettlementTable("barbarian", "elf").start_stay()
    table.choose("Just rest", 3, 3, who="elf")
    assert "barge" in table.get_player_text("elf")
    assert "barge" not in table.get_player_text("barbarian")
    table.choose(END_OF_DAY, who="elf")
    assert (table.day, table.get_task().prompt.title) == (1, DAY_MENU)
    assert (table.rest_for_a_day().day, len(table.game.agenda.prompts)) == (2, 2)


def test_one_click_ends_the_stay_for_everyone():
    table = SettlementTable(*KINDS).start_stay().choose("Armourer").skip_stay()
    assert table.game.agenda.tasks == []
    assert [table.get_gold(kind) for kind in KINDS] == [START_GOLD] * 4


def test_training_takes_a_week_without_events_or_expenses():
    table = SettlementTable(gold=2500).start_stay()
    train = table.prompt.choices[0]
    assert train.label == "Train"
    assert train.detail.replace(",", "").startswith("2000 gold")
    table.choose("Train").choose("Done")
    assert (table.game.warriors[table.get_id("barbarian")].level, table.gold) == (2, 500)
    assert (table.day, table.prompt.title) == (8, DAY_MENU)
    assert "Train" not in table.list_labels()
    assert table.rest_for_a_day().gold == 499


def test_village_has_only_traders_and_an_alehouse():
    labels = SettlementTable("dwarf", gold=9000).start_stay("village").list_labels()
    assert (labels[0], labels[6:]) == (
        "General store",
        ["Sell", "Alehouse", "Just rest", "Leave town"],
    )


def test_each_guild_admits_only_its_own_kind():
    table = SettlementTable(*KINDS).start_stay()
    guilds = {"Dwarf guild", "Elf quarter", "Wizards’ guild"}
    assert [guilds.intersection(table.list_labels(kind)) for kind in KINDS] == [
        set(),
        {"Dwarf guild"},
        {"Elf quarter"},
        {"Wizards’ guild"},
    ]


@pytest.mark.parametrize(("size", "dice_count"), [("village", 1), ("town", 2), ("city", 3)])
def test_trader_rolls_the_stock_dice_and_is_visited_once_per_stay(size, dice_count):
    table = SettlementTable().start_stay(size).choose("Gunsmith", *[3] * 4 * dice_count)
    musket = next(choice for choice in table.prompt.choices if choice.label == "Musket")
    assert musket.obstacle == f"Stock roll {3 * dice_count}, needed 11"
    assert (
        "Gunsmith" not in table.choose("That is all", *UNEVENTFUL).choose(END_OF_DAY).list_labels()
    )
    assert "Gunsmith" in table.choose("Leave town").start_stay(size).list_labels()


@pytest.mark.parametrize("shop_id", TRADERS + GUILDS)
def test_gold_is_conserved_when_each_ware_is_bought_and_sold(shop_id):
    table = SettlementTable(gold=100_000)
    table.dice = MaximumDice(seed=1)
    table.game.warriors[table.get_id("barbarian")].entry = "base:adventurer"
    table.kind = "adventurer"
    steps = table.library.find(Procedure, shop_id).do
    wares = next(step for step in steps if isinstance(step, Shop)).wares
    items = [table.world.get_feature(ware.item) for ware in wares]
    table.run_command("start-interlude", procedure=shop_id)
    if shop_id == "wizards-guild":
        table.choose("Not today")
    for item in items:
        expected = table.gold - item.worth
        table.choose(item.plain_title)
        assert (table.gold, table.features[-1]) == (expected, strip_pack_prefix(item.id))
    table.game.agenda.tasks.clear()
    table.start_stay().choose("Sell")
    for item in items:
        # No ware sells for more than half price, which is the lowest that it is offered at.
        assert (item.resale or 0) <= item.worth / 2
        if item.resale:
            expected = table.gold + item.resale
            assert table.choose(item.plain_title).gold == expected
    assert table.features == [strip_pack_prefix(item.id) for item in items if not item.resale]
    assert table.list_labels() == ["That is all"]
    assert (table.choose("That is all").prompt.title, table.day) == (DAY_MENU, 1)


def test_animals_cost_keep_and_are_stolen_on_a_1():
    table = SettlementTable().give_features("barbarian", "mule", "horse", "warhorse", "cart")
    assert table.start_stay().rest_for_a_day().gold == START_GOLD - 1 - 1 - 2 - 3
    assert table.choose("Leave town", 2, 1, 6).features == ["mule", "warhorse", "cart"]


def test_warrior_who_cannot_pay_must_leave():
    assert SettlementTable(gold=0).start_stay().rest_for_a_day().prompt is None


def test_failed_search_uses_the_day():
    table = SettlementTable().start_stay().choose("Temple", 3, 3, *UNEVENTFUL)
    assert (table.gold, table.list_labels()) == (START_GOLD - 1, [END_OF_DAY])


@pytest.mark.parametrize(
    ("label", "dice", "gold_change", "features"),
    [
        ("Alehouse", [1, 1], -500, []),
        ("Alehouse", [1, 2, 3], -300, []),
        ("Alehouse", [3, 3], 0, []),
        ("Alehouse", [4, 4], 0, ["brawlers-duck"]),
        ("Alehouse", [4, 5], 0, ["low-blow"]),
        ("Alehouse", [5, 5, 2], 400, []),
        ("Alehouse", [5, 6], 0, ["possums-trick"]),
        ("Alehouse", [6, 6], 0, ["taproom-flurry"]),
        ("Temple", [*FOUND, 2], -50, []),
        ("Temple", [*FOUND, 4], -50, ["blessing-of-aim"]),
        ("Temple", [*FOUND, 5], -50, ["blessing-of-shelter"]),
        ("Temple", [*FOUND, 6], -50, ["blessing-of-wrath"]),
    ],
)
def test_location_changes_gold_and_features(label, dice, gold_change, features):
    table = SettlementTable().start_stay().choose(label, *dice, *UNEVENTFUL)
    assert (table.gold, table.features) == (START_GOLD + gold_change - 1, features)


@pytest.mark.parametrize(
    ("label", "first_dice", "answer", "dice", "gold_change", "features"),
    [
        ("Alehouse", [2, 2], "Back a beetle", [3], -200, []),
        ("Alehouse", [2, 2], "Back a beetle", [4, 2], 400, []),
        ("Alehouse", [2, 3], "Buy it", [], -100, ["landlords-special"]),
        ("Gambling house", FOUND, 100, [1, 3], -300, []),
        ("Gambling house", FOUND, 100, [5], 0, []),
        ("Gambling house", FOUND, 200, [6, 4], 800, []),
    ],
)
def test_location_answer_changes_gold(label, first_dice, answer, dice, gold_change, features):
    table = SettlementTable().start_stay().choose(label, *first_dice)
    table.choose(answer, *dice, *UNEVENTFUL)
    assert (table.gold, table.features) == (START_GOLD + gold_change - 1, features)


def test_alehouse_penalty_can_take_an_elf_below_the_lowest_row():
    table = SettlementTable("elf").start_stay().choose("Alehouse", 2, 2, *UNEVENTFUL)
    assert table.gold == START_GOLD - 500 - 1


def test_reputation_bars_a_trader_or_halves_his_prices():
    table = SettlementTable().start_stay().choose("Alehouse", 3, 4, *UNEVENTFUL).choose(END_OF_DAY)
    table.choose("Armourer", 2, *UNEVENTFUL).choose(END_OF_DAY)
    assert table.choose("Gunsmith", 3, *[6] * 8).choose("Gunpowder").gold == START_GOLD - 2 - 50


def test_gambling_debt_takes_the_best_item():
    table = SettlementTable(gold=100).give_features("barbarian", "rope", "dawnstone", "sword")
    table.start_stay().choose("Gambling house", *FOUND).choose(100, 1, 2, *UNEVENTFUL)
    assert (table.gold, table.features) == (0, ["rope", "sword"])


@pytest.mark.parametrize(("dice", "gold_change"), [([2, 6], 200), ([1, 6], 0)])
def test_alchemist_consumes_a_spare_item(dice, gold_change):
    table = SettlementTable().give_features("barbarian", "sword", "rope", "black-coin").start_stay()
    table.choose("Alchemist", *FOUND).choose("Light the furnace").choose(2, *dice, *UNEVENTFUL)
    assert (table.gold, table.features) == (START_GOLD + gold_change - 1, ["sword", "black-coin"])


@pytest.mark.parametrize(("held_runes", "price"), [([], 400), (["axe-rune-of-ruin"], 0)])
def test_runesmith_charges_only_for_a_new_rune(held_runes, price):
    table = SettlementTable("dwarf").give_features("dwarf", *held_runes).start_stay()
    table.choose("Dwarf guild", *FOUND).choose("That is all", 2)
    table.choose("Hand over the axe", 6, *UNEVENTFUL)
    assert (table.gold, table.features) == (START_GOLD - price - 1, ["axe-rune-of-ruin"])


def test_elf_quarter_sells_to_an_elf():
    table = SettlementTable("elf").start_stay().choose("Elf quarter", *FOUND).choose("Elf Rope")
    assert (table.gold, table.features) == (START_GOLD - 75, ["elf-rope"])


def test_wizards_guild_reads_omens():
    table = SettlementTable("wizard").start_stay().choose("Wizards’ guild", *FOUND, 2)
    expected_wounds = table.get_stat("wizard", "wounds") + 2
    table.choose("Have the omens read", 6, 2, 2, 5, 6, 2, 6, 6)
    assert (table.gold, table.features) == (START_GOLD - 100, ["omen-of-gold", "omen-of-reprieve"])
    assert table.get_stat("wizard", "wounds") == expected_wounds


def test_wizards_guild_swaps_a_spell_for_one_of_its_kind():
    table = SettlementTable("wizard").give_features("wizard", "bloodblade").start_stay()
    table.choose("Wizards’ guild", *FOUND).choose("Not today").choose("That is all")
    table.choose("Let him try", 4, 6)
    assert "Heal Wounds" not in table.list_labels()
    assert table.choose("Fireball", *UNEVENTFUL).features == ["fireball"]


def roll_catastrophe(*dice, **kwargs):
    """End day 14 of a stay, with `dice` fixed for the catastrophe."""
    table = SettlementTable(**kwargs).start_stay().set_flags(settlement_day=14)
    return table.choose("Just rest", *UNEVENTFUL).choose(END_OF_DAY, *dice)


@pytest.mark.parametrize(("day", "is_rolled"), [(7, False), (14, True), (15, False), (21, True)])
def test_catastrophes_are_rolled_weekly_from_the_end_of_week_2(day, is_rolled):
    table = SettlementTable().start_stay().set_flags(settlement_day=day)
    table.choose("Just rest", *UNEVENTFUL).choose(END_OF_DAY, *[3, 4] * is_rolled)
    assert ("Settlement catastrophes" in table.get_gm_text()) == is_rolled


@pytest.mark.parametrize(
    ("dice", "gold_change", "next_day"),
    [
        ([1, 2], 0, None),
        ([2, 2, 3], -60, 18),
        ([3, 4], 0, 15),
        ([5, 6, 4], -200, None),
        ([6, 6], -1000, None),
    ],
)
def test_catastrophe_costs_gold_or_days(dice, gold_change, next_day):
    table = roll_catastrophe(*dice, gold=1501)
    assert (table.gold, table.prompt and table.day) == (1500 + gold_change, next_day)


def test_retirement_is_bought_off_or_left_to_the_gm():
    assert roll_catastrophe(1, 1, gold=801).choose("Break the lease, for half my gold").gold == 400
    table = roll_catastrophe(1, 1).choose("Settle down for good")
    assert (table.prompt, "Retire" in table.get_gm_text()) == (None, True)


def test_soaring_prices_double_the_shelves():
    table = roll_catastrophe(2, 3).choose("Gunsmith", *[6] * 8).choose("Gunpowder")
    assert table.gold == START_GOLD - 1 - 200


@pytest.mark.parametrize(("dice", "is_alive"), [([1, 1], False), ([1, 2], True)])
def test_fever_can_kill_a_warrior_who_stays(dice, is_alive):
    table = roll_catastrophe(5, 5).choose("Stay, and drink only beer", *dice)
    assert table.world.is_alive(table.get_id("barbarian")) == is_alive


def test_unaffordable_plague_cure_costs_a_starting_wound():
    expected = SettlementTable().get_stat("barbarian", "wounds") - 1
    table = roll_catastrophe(6, 6, gold=300)
    assert (table.gold, table.get_stat("barbarian", "wounds")) == (0, expected)


@pytest.mark.parametrize("seed", range(30))
def test_bot_completes_a_stay(seed):
    """A failing step raises `ScriptError`, and a stuck stay leaves tasks on the agenda."""
    table = SettlementTable(*KINDS, gold=(30, 800, 5000, 20_000)[seed % 4])
    table.dice = Dice(seed=seed)
    table.game.party.dice = "real" if seed % 5 == 0 else table.game.party.dice
    world = table.start_stay(("village", "town", "city")[seed % 3]).world
    bot = Bot(world, seed)
    for _ in range(MAX_COMMANDS):
        if not world.game.agenda.prompts:
            break
        apply_command(world, bot.choose_command(), table.dice, None)
    assert world.game.agenda.tasks == []


@pytest.mark.parametrize(
    ("feature", "option", "dice", "stat", "change"),
    [
        ("cask-of-beer", "drink", [], "strength", 1),
        ("flash-powder", "light", [], "attacks", 1),
        ("landlords-special", "drink", [3], "attacks", 1),
        ("guild-potion", "drink", [2], "toughness", 1),
        ("blessing-of-speed", "invoke", [], "attacks", 3),
        ("omen-of-might", "invoke", [4], "strength", 4),
        ("omen-of-iron", "invoke", [4], "toughness", 4),
        ("omen-of-flight", "invoke", [], "movement", 2),
    ],
)
def test_single_use_boost_changes_a_stat(feature, option, dice, stat, change):
    who = "dwarf" if feature == "flash-powder" else "barbarian"
    table = start_fight(who, feature)
    expected = table.get_stat(who, stat) + change
    assert table.use_option(option, who, dice=dice).get_stat(who, stat) == expected
    assert feature not in table.list_features(who)


@pytest.mark.parametrize(
    ("feature", "is_invoked", "dice", "expected_loss"),
    [
        ("blessing-of-aim", False, [2, 3, 3], 5),
        ("omen-of-the-true-blow", False, [1, 3, 3], 5),
        ("owed-a-favour", False, [1, 6, 3, 3], 5),
        ("axe-rune-of-biting", False, [6, 3, 3], 6),
        ("axe-rune-of-weight", False, [6, 1, 3, 3], 5),
        ("blessing-of-wrath", True, [6, 3, 3, 4], 9),
        ("axe-rune-of-ruin", True, [6, 3, 3, 4, 4], 13),
    ],
)
def test_effect_changes_a_warriors_blow(feature, is_invoked, dice, expected_loss):
    table = start_fight("elf", feature)
    if is_invoked:
        table.use_option("invoke", "elf")
    assert table.strike_once("elf", dice=dice).list_losses() == [expected_loss]


@pytest.mark.parametrize(
    ("feature", "dice", "expected_loss"),
    [
        ("ready-to-duck", [6], 0),
        ("elf-shield", [5], 0),
        ("elf-shield", [6, 2], 8),
        ("elf-armour", [6, 2], 5),
        ("elf-cloak", [6, 2, 3], 7),
    ],
)
def test_effect_reduces_a_monsters_blow(feature, dice, expected_loss):
    table = start_fight("elf", feature).receive_blow("elf", dice=dice)
    assert table.get_wounds_lost("elf") == expected_loss


def test_omen_of_reprieve_cancels_only_a_felling_blow():
    table = start_fight("elf", "omen-of-reprieve").set_wounds("elf", 10)
    assert table.receive_blow("elf", dice=[6, 1]).get_wounds("elf") == 3
    assert table.receive_blow("elf", dice=[6, 1]).get_wounds("elf") == 3
    assert table.list_features("elf") == []


def test_omen_of_gold_doubles_a_bounty():
    table = start_fight("elf", "omen-of-gold").use_option("invoke", "elf")
    assert table.wound_figure("dummy", "200", by="elf").get_gold("elf") == 200


def test_low_blow_kills_a_cheap_monster():
    table = start_fight("elf", "low-blow").use_option("invoke", "elf", on="dummy", dice=[5])
    assert table.count_monsters() == {}


def test_gun_needs_shot_and_gunpowder():
    table = start_fight("dwarf", "musket", "lead-shot")
    assert table.get_stat("dwarf", "missile_strength") == 0
    assert table.give_features("dwarf", "gunpowder").get_stat("dwarf", "missile_strength") == 8
