"""Sheets, names and numbers as people write them."""

import pytest

from rules.dice import Dice, Scope, parse_expression
from rules.engine.errors import CommandRejectedError, RuleViolationError
from rules.projections import sheets
from tests.support.arena import build_arena
from tests.support.table import GameTable


def copy_sheet(**fields):
    table = build_arena().run_command(
        "copy-sheet", **{"name": "Ulf", "kind": "adventurer", "level": 3} | fields
    )
    return table, list(table.game.warriors)[-1]


def get_displayed_stat(table, warrior, stat):
    numbers = sheets.build_sheet(table.world, warrior, "", public=False).numbers
    return next(number.shown for number in numbers if number.id == stat)


@pytest.mark.parametrize(("kind", "trait"), [("elf", "dodge"), ("barbarian", "berserk")])
@pytest.mark.parametrize("is_listed", [False, True])
def test_a_copied_warrior_has_the_innate_rule_of_his_kind_once(kind, trait, is_listed):
    table, warrior = copy_sheet(kind=kind, kit=trait if is_listed else "")
    assert table.list_features(warrior) == [trait]


@pytest.mark.parametrize("totals", [True, False])
@pytest.mark.parametrize("kit", ["", "Shield", "Heavy Armour"])
def test_toughness_keeps_its_armour_apart(totals, kit):
    table, warrior = copy_sheet(profile={"toughness": "5+3"}, kit=kit, totals=totals)
    assert get_displayed_stat(table, warrior, "toughness") == "5+3"


def test_a_corrected_toughness_does_not_count_armour_twice():
    table = build_arena().give_features("dwarf", "heavy-armour")
    table.run_command("edit-warrior", warrior=table.get_id("dwarf"), profile={"toughness": "5+3"})
    assert get_displayed_stat(table, table.get_id("dwarf"), "toughness") == "5+3"


def test_automatic_pinning_is_accepted():
    table, warrior = copy_sheet(profile={"pinning": "Auto"})
    assert table.get_stat(warrior, "pinning") == 1


@pytest.mark.parametrize(
    ("kind", "kit", "expected"),
    [
        ("adventurer", "Healing Potion", ["healing-potion"]),
        ("adventurer", "potion of healing x2", ["potion-of-healing"] * 2),
        ("wizard", "Shield", ["shield-spell"]),
        ("adventurer", "Shield\nSpells:\nShield", ["shield", "shield-spell"]),
        ("adventurer", "Spells: Shield, Freeze", ["shield-spell", "freeze"]),
        (
            "adventurer",
            "1. Sword\n2) Rope\nbandages - 2",
            ["sword", "rope", "bandages", "bandages"],
        ),
        ("adventurer", "heavy armor", ["heavy-armour"]),
        ("adventurer", "Sword, Shield", ["sword", "shield"]),
        ("adventurer", "Sword and Shield; 2 Bandages", ["sword", "shield", "bandages", "bandages"]),
        ("adventurer", "Healing Potion (all Wounds), Rope", ["healing-potion", "rope"]),
    ],
)
def test_a_kit_list_is_understood(kind, kit, expected):
    table, warrior = copy_sheet(kind=kind, kit=kit)
    assert table.list_features(warrior) == expected


@pytest.mark.parametrize(("kit", "gold"), [("40 gold", 40), ("1,200 gp", 1200), ("Gold: 7", 7)])
def test_gold_in_a_kit_list_goes_into_the_purse(kit, gold):
    table, warrior = copy_sheet(kit=kit)
    assert (table.get_gold(warrior), table.list_features(warrior)) == (gold, [])


@pytest.mark.parametrize("kit", ["20 marbles", "A pebble, from my aunt"])
def test_an_unknown_line_is_one_reminder(kit):
    table, warrior = copy_sheet(kit=kit)
    instances = sheets.build_sheet(table.world, warrior, "", public=False).features
    assert [instance.title for instance in instances] == [kit]


def test_a_wounds_die_of_1_is_rolled_once_more():
    table = build_arena(level=1)
    dwarf, wounds = table.get_id("dwarf"), table.get_wounds("dwarf")
    table.run_command("train", warrior=dwarf, force=True, dice=[1, 5, 1, 2])
    assert table.get_wounds(dwarf) == wounds + 5
    table.run_command("add-warrior", name="Ulf", kind="dwarf", level=2, dice=[1, 1, 1, 4])
    assert table.get_wounds(list(table.game.warriors)[-1]) == 1 + 4 + 8


def test_a_real_wounds_die_of_1_is_asked_for_again():
    table = build_arena(level=1).run_command("choose-dice", mode="real")
    dwarf, wounds = table.get_id("dwarf"), table.get_wounds("dwarf")
    table.run_command("train", warrior=dwarf, force=True).answer_prompt("1").answer_prompt("6")
    assert table.get_wounds(dwarf) == wounds + 6


def test_two_warriors_cannot_share_a_name_but_may_have_similar_ones():
    table = build_arena().run_command("add-warrior", name="Jan", kind="elf", level=1)
    table.run_command("add-warrior", name="Jans", kind="elf", level=1)
    with pytest.raises(CommandRejectedError, match="already one called Hroth"):
        table.run_command("edit-warrior", warrior=table.get_id("elf"), name="hroth")
    table.run_command("edit-warrior", warrior=table.get_id("barbarian"), name="HROTH")


def test_two_warbands_cannot_share_a_name():
    table = GameTable("moving-maze", level=1)
    first, second = list(table.game.warriors.values())[:2]
    with pytest.raises(CommandRejectedError, match="already one called"):
        table.run_command("edit-warrior", warrior=second.id, name=first.name)


@pytest.mark.parametrize(
    ("item", "command", "warning"),
    [
        ("priest-kings-sword", "sell", "is cursed"),
        ("tomb-key", "sell", "The plot needs"),
        ("tomb-key", "hand-over", "The plot needs"),
    ],
)
def test_parting_with_a_cursed_or_plot_item_brings_a_warning(item, command, warning):
    table = build_arena().give_features("elf", item)
    with pytest.raises(RuleViolationError, match=warning):
        table.run_command(
            command, thing=table.world.get_sheet(table.get_id("elf")).things[0].id, price=10
        )


def test_gold_may_have_a_thousands_separator():
    table = build_arena()
    elf, dwarf = table.get_id("elf"), table.get_id("dwarf")
    table.run_command("give-gold", who=[elf], amount="3,000").run_command(
        "pay", warrior=elf, to=dwarf, gold="1,000"
    )
    table.run_command("buy", warrior=elf, name="Yacht", price="1 500")
    assert (table.get_gold(elf), table.get_gold(dwarf)) == (500, 1000)
    with pytest.raises(RuleViolationError, match="has only 500"):
        table.run_command("give-gold", who=[elf], amount="-1,000")


@pytest.mark.parametrize(
    ("expression", "expected"),
    [("1D6 x 1,000", 4000), ("d%", 4), ("D% + 1", 5), ("min(7,100)", 7), ("max(1,100)", 100)],
)
def test_dice_may_have_a_thousands_separator_or_a_percent_sign(expression, expected):
    assert parse_expression(expression).evaluate(Scope(Dice([4]))) == expected


def test_a_unit_after_the_number_1_is_singular():
    table = build_arena("[{say: '{1} weeks, {2} weeks and {1} more Wounds.'}]").use_option("try")
    assert table.get_player_text() == "1 week, 2 weeks and 1 more Wound."
