"""The mods that change what is found: healing potions and magic shields."""

from collections import Counter
from itertools import product

import pytest

from rules.content.schema.entries import Item
from rules.content.schema.fields import strip_pack_prefix
from rules.content.schema.tables import Deck, Table
from rules.engine.steps.features import Give
from tests.content.combat_table import CombatTable, start_fight

D6 = range(1, 7)
UNDEAD_BANE, STRENGTH_POTION, PROTECTION_RING = 8, 15, 17
POTIONS = ["potion-of-light-healing", "potion-of-greater-healing", "potion-of-life"]


def start_with_mods(*mods):
    table = CombatTable().strip_kit()
    for mod in mods:
        table.run_command("switch-mod", mod=mod, on=True)
    return table


def roll_treasure(table, *dice):
    """Roll dungeon room treasure with `dice`, and return the Barbarian's features."""
    return table.use_option("own-find", dice=dice).list_features("barbarian")


def test_one_potion_in_six_is_swapped_and_life_is_one_in_thirty_six():
    counts = Counter()
    for swap_roll, potion_roll in product(D6, D6):
        dice = (swap_roll, potion_roll) if swap_roll == 1 else (swap_roll,)
        counts.update(roll_treasure(start_with_mods("healing-potions"), STRENGTH_POTION, *dice))
    assert counts == dict(zip(["potion-of-strength", *POTIONS], [30, 3, 2, 1], strict=True))


@pytest.mark.parametrize(("die", "potion_index"), list(zip(D6, [0, 0, 0, 1, 1, 2], strict=True)))
def test_the_second_die_picks_the_potion(die, potion_index):
    assert roll_treasure(start_with_mods("healing-potions"), STRENGTH_POTION, 1, die) == [
        POTIONS[potion_index]
    ]


def test_a_treasure_card_is_swapped_too_and_the_gm_is_asked_who_takes_it():
    table = start_with_mods("healing-potions")
    table.use_option("card", picks=[10], dice=[1, 6]).answer_prompt("elf")
    assert table.list_features("elf") == ["potion-of-life"]


@pytest.mark.parametrize(
    ("potion", "dice", "healed"), list(zip(POTIONS, [[3], [6], []], [4, 7, 20], strict=True))
)
def test_a_potion_heals_once(potion, dice, healed):
    table = start_with_mods().give_features("barbarian", potion).wound_figure("barbarian", "20")
    table.use_option("drink", "barbarian", dice=dice)
    assert (table.get_wounds_lost("barbarian"), table.list_features("barbarian")) == (
        20 - healed,
        [],
    )


def test_a_potion_heals_no_more_than_was_lost():
    table = (
        start_with_mods()
        .give_features("elf", POTIONS[1])
        .wound_figure("elf", "2")
        .use_option("drink", "elf", dice=[6])
    )
    assert table.get_wounds_lost("elf") == 0


@pytest.mark.parametrize("potion", POTIONS)
def test_a_potion_waits_until_the_fight_is_over(potion):
    assert "monsters" in start_fight("elf", potion).set_wounds("elf", 3).get_obstacle("drink")


def test_one_magic_weapon_in_six_is_a_shield():
    results = [roll_treasure(start_with_mods("magic-shields"), UNDEAD_BANE, die) for die in D6]
    assert results == [["magic-shield-1"]] + [["undead-bane"]] * 5


@pytest.mark.parametrize(("row", "bonus"), [(16, 5), (12, 4), (11, 3), (8, 6), (5, 7)])
def test_the_shield_has_the_bonus_of_the_weapon(row, bonus):
    table = (
        start_with_mods("magic-shields").use_option("objective", dice=[row, 1]).answer_prompt("elf")
    )
    assert table.list_features("elf") == [f"magic-shield-{bonus}"]


def test_every_magic_weapon_among_the_treasure_has_one_bonus():
    library = CombatTable().library
    results = [
        row
        for table in library.list_entries(Table)
        if "treasure" in table.tags
        for row in table.rows
    ]
    results += [
        card
        for deck in library.list_entries(Deck)
        if "treasure" in deck.tags
        for card in deck.cards
    ]
    given_items = [
        library.by_id[step.give]
        for result in results
        for step in result.do
        if isinstance(step, Give)
    ]
    weapons = {item.id: item for item in given_items if item.slot in ("weapon", "missile")}
    assert len(weapons) >= 17
    for weapon in weapons.values():
        assert sum(tag.startswith("plus-") for tag in weapon.tags) == 1, weapon.id


def test_a_shield_of_seven_turns_five_wounds_into_two_on_half_the_dice():
    # A damage die of 1 and Strength 10, less Toughness 5 and the helmet.
    tables = [
        start_fight("dwarf", "magic-shield-7", "open-helmet").receive_blow(
            "dwarf", dice=[6, 1, die]
        )
        for die in D6
    ]
    assert [table.get_wounds_lost("dwarf") for table in tables] == [5, 5, 5, 2, 2, 2]


@pytest.mark.parametrize(("bonus", "blocked"), [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2), (6, 3)])
def test_a_shield_blocks_half_its_bonus_rounded_down(bonus, blocked):
    dice = [6, 1, 6] if blocked else [6, 1]
    table = start_fight("elf", f"magic-shield-{bonus}").receive_blow("elf", dice=dice)
    assert table.get_wounds_lost("elf") == 7 - blocked


def test_a_shield_stops_neither_spells_nor_other_harm():
    table = start_fight("barbarian", "magic-shield-7", monster="hexer")
    for _ in range(4):
        table.use_option("hex", on="barbarian").wound_figure("barbarian", "1")
    assert table.get_wounds_lost("barbarian") == 24


def test_a_shield_takes_a_hand():
    table = start_fight("dwarf", "magic-shield-7", "great-axe")
    assert "shield" not in table.world.get_kit(table.get_id("dwarf")).slots
    for _ in range(3):
        table.receive_blow("dwarf", dice=[6, 1])
    assert table.get_wounds_lost("dwarf") == 18


def test_each_mod_swaps_only_its_own_finds_and_keeps_the_callers_mark():
    table = start_with_mods("healing-potions", "magic-shields")
    roll_treasure(table, PROTECTION_RING)
    roll_treasure(table, UNDEAD_BANE, 1)
    assert roll_treasure(table, STRENGTH_POTION, 1, 1) == [
        "protection-ring",
        "magic-shield-1",
        POTIONS[0],
    ]
    assert {
        instance.value for instance in table.world.get_sheet(table.get_id("barbarian")).things
    } == {9}


@pytest.mark.parametrize(
    ("mod", "row", "original_item"),
    [
        ("healing-potions", STRENGTH_POTION, "potion-of-strength"),
        ("magic-shields", UNDEAD_BANE, "undead-bane"),
    ],
)
def test_with_the_mod_off_nothing_is_swapped_and_nothing_held_is_lost(mod, row, original_item):
    table = start_with_mods(mod)
    [held_item] = roll_treasure(table, row, 1)
    assert held_item in [strip_pack_prefix(item.id) for item in table.world.list_available(Item)]
    table.run_command("switch-mod", mod=mod, on=False)
    assert not [
        feature for feature in table.world.list_features() if feature.mod == f"cave-mods:{mod}"
    ]
    with pytest.raises(AssertionError, match="Unused dice"):
        roll_treasure(table, row, 1)
    assert table.list_features("barbarian") == [held_item, original_item]


def test_every_table_and_deck_that_gives_a_potion_is_treasure():
    library = CombatTable().library
    results = [(table, row) for table in library.list_entries(Table) for row in table.rows]
    results += [(deck, card) for deck in library.list_entries(Deck) for card in deck.cards]
    source_ids = {
        entry.id
        for entry, result in results
        for step in result.do
        if isinstance(step, Give) and "potion" in library.by_id[step.give].tags
    }
    untagged_ids = [
        source_id for source_id in source_ids if "treasure" not in library.by_id[source_id].tags
    ]
    assert untagged_ids == ["cave-mods:healing-potion-finds"]
