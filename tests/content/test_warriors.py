import pytest

from rules.content.loader import load_bundled_library
from rules.content.schema.entries import Item, Trait
from tests.content.combat_table import CombatTable

KINDS = ("barbarian", "dwarf", "elf", "wizard")
COLUMNS = ("wounds", "weapon_skill", "strength", "damage_dice", "toughness", "attacks", "pinning")


@pytest.mark.parametrize(
    ("kind", "level", "row"),
    [
        ("barbarian", 1, (13, 3, 4, 1, 3, 1, 6)),
        ("barbarian", 7, (27, 6, 4, 2, 4, 3, 5)),
        ("dwarf", 4, (22, 5, 4, 1, 5, 2, 5)),
        ("dwarf", 10, (33, 7, 4, 3, 5, 4, 4)),
        ("elf", 1, (11, 4, 3, 1, 3, 1, 1)),
        ("elf", 10, (28, 7, 4, 4, 4, 4, 1)),
        ("wizard", 1, (10, 2, 3, 1, 3, 1, 4)),
        ("wizard", 7, (20, 4, 4, 2, 4, 3, 3)),
    ],
)
def test_the_level_tables(kind, level, row):
    table = CombatTable(level).strip_kit()
    assert tuple(table.get_stat(kind, name) for name in COLUMNS) == row


def test_starting_armour_is_not_toughness():
    table = CombatTable(1)
    assert [table.get_stat(kind, "armour") for kind in KINDS] == [1, 1, 0, 0]
    assert [table.get_stat(kind, "toughness") for kind in KINDS] == [3, 4, 3, 3]


@pytest.mark.parametrize(
    ("kind", "counts"),
    [
        ("barbarian", [0, 1, 2, 2, 3, 3, 4, 4, 5, 6]),
        ("dwarf", [0, 1, 2, 2, 3, 3, 4, 4, 5, 6]),
        ("elf", [0, 1, 1, 2, 2, 3, 3, 4, 5, 6]),
    ],
)
def test_the_ready_made_have_the_skills_of_their_level(kind, counts):
    skill_count_formula = f"count(things where it is '{kind}-skill')"
    tables = [CombatTable(level) for level in range(1, 11)]
    assert [
        table.world.evaluate_formula(skill_count_formula, self=table.get_id(kind))
        for table in tables
    ] == counts


@pytest.mark.parametrize("level", range(1, 11))
def test_the_ready_made_can_use_all_that_they_carry(level):
    warriors = CombatTable(level).game.warriors.values()
    assert [
        instance.entry
        for warrior in warriors
        for instance in warrior.things
        if not instance.equipped
    ] == []


@pytest.mark.parametrize("kind", KINDS)
def test_by_level_seven_they_are_fit_for_the_necropolis(kind):
    table = CombatTable(7)
    assert 9 <= table.get_stat(kind, "toughness") + table.get_stat(kind, "armour") <= 12
    assert table.world.evaluate_formula("weapon is 'magic'", self=table.get_id(kind))


@pytest.mark.parametrize(("dice", "tokens"), [([4], 4), ([1, 5], 5), ([1, 1], 1)])
def test_the_wizard_sets_out_with_power_tokens(dice, tokens):
    table = CombatTable().run_command("begin", adventure="sparring", force=True, dice=dice)
    assert table.get_flag("power_tokens", "wizard") == tokens


def test_a_wizard_who_joins_later_has_tokens_from_the_next_turn():
    table = (
        CombatTable()
        .run_command("add-warrior", name="Orrin", kind="wizard", level=1)
        .end_turn(dice=[5])
    )
    assert table.get_flag("power_tokens", list(table.game.warriors)[-1]) == 5


def test_a_skill_already_known_is_rolled_again():
    table = CombatTable().strip_kit().roll_table("barbarian-skills", dice=[4, 4])
    table.roll_table("barbarian-skills", dice=[4, 4, 6, 6])
    assert table.list_features("barbarian") == ["duckback", "brute-strength"]


def test_autoplay_cannot_use_a_skill_spell_or_item_without_limit():
    library = load_bundled_library()
    spells = [trait for trait in library.list_entries(Trait) if trait.group in ("skill", "spell")]
    treasure = [item for item in library.list_entries(Item) if item.id.startswith("base:")]
    unlimited_options = [
        f"{entry.id}/{option.id}"
        for entry in spells + treasure
        for option in entry.options
        if option.purpose != "folly"
        and not (option.purpose and (option.cost or option.costs_use or option.once_per))
    ]
    assert unlimited_options == []
