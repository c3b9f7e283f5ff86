"""Making and training Warriors."""

import pytest

from rules.engine.errors import CommandRejectedError
from rules.projections.activities import list_activities
from tests.support.table import GameTable, build_library_with


def start_warrior(kind, level, dice=(), mode="app"):
    table = GameTable().run_command("choose-dice", mode=mode)
    return table.run_command(
        "add-warrior", name="Ulf", kind=kind, level=level, guided=True, dice=dice
    )


def get_sheet(table):
    return next(warrior for warrior in table.game.warriors.values() if warrior.name == "Ulf")


def choose(table, value, **fields):
    return table.run_command("answer", prompt=table.prompt.id, value=value, **fields)


def list_held(table, group):
    features = (table.world.get_feature(instance.entry) for instance in get_sheet(table).things)
    return [feature.title for feature in features if getattr(feature, "group", "item") == group]


def list_reports(table):
    return [report.text for report in list_activities(table.world)[0].participants[0].reports]


@pytest.mark.parametrize(
    ("kind", "group", "minimum"),
    [("wizard", "spell", 9), ("barbarian", "skill", 5), ("dwarf", "skill", 4), ("elf", "skill", 3)],
)
def test_a_warrior_added_at_level_seven_has_all_that_the_level_brings(kind, group, minimum):
    table = GameTable().run_command("add-warrior", name="Ulf", kind=kind, level=7)
    sheet = get_sheet(table)
    assert (table.prompt, sheet.status, sheet.level, sheet.gold) == (None, "playing", 7, 2100)
    assert len(list_held(table, group)) >= minimum
    assert len(list_held(table, "item")) >= 6
    assert table.game.get_record(sheet.id).wounds == table.world.get_stat(sheet.id, "wounds")


def test_a_kind_with_no_table_still_improves_when_the_app_chooses():
    table = GameTable().run_command("add-warrior", name="Ulf", kind="adventurer", level=7)
    assert (get_sheet(table).profile["attacks"], get_sheet(table).profile["weapon_skill"]) == (3, 6)


def test_each_level_shows_what_improved_and_the_gm_accepts_at_the_end():
    table = start_warrior("dwarf", 2, dice=[1, 4])
    assert list_reports(table)[0] == "Ulf has 12 Starting Wounds."
    choose(table, "next", dice=[5, 3, 4])
    assert {"Weapon Skill: 4 → 5", "Attacks: 1 → 2"} <= set(list_reports(table))
    assert get_sheet(table).profile["wounds"] == 17
    choose(table, "", choose_the_rest=True)
    assert (table.prompt.warrior, get_sheet(table).status) == (None, "away")
    with pytest.raises(CommandRejectedError, match="Only the GM"):
        choose(table, "accept", player_of=[get_sheet(table).id])
    choose(table, "accept")
    assert (table.prompt, get_sheet(table).status) == (None, "playing")


def test_a_warrior_who_is_turned_away_leaves_no_trace():
    table = choose(start_warrior("elf", 3), "", choose_the_rest=True)
    choose(table, "decline")
    assert (len(table.game.warriors), len(table.game.records), table.prompt) == (4, 4, None)


def test_real_dice_are_asked_of_the_player_until_the_rest_is_left_to_the_app():
    table = start_warrior("barbarian", 5, mode="players")
    assert (table.prompt.kind, table.prompt.warrior) == ("dice", get_sheet(table).id)
    choose(table, "6")
    assert get_sheet(table).profile["wounds"] == 15
    choose(table, "", choose_the_rest=True)
    assert (table.prompt.title, get_sheet(table).level) == ("Ulf is ready", 5)


def test_spells_are_picked_within_the_budget():
    table = start_warrior("wizard", 2)
    for spell in ("Sting", "Levitate", "Heal Wounds"):
        choose(table, spell)
    choose(table, "next", dice=[3, 2, 3])
    choose(table, "Lightning Bolt")
    assert table.prompt.detail.startswith("1 of 5 points left")
    with pytest.raises(CommandRejectedError, match="not one of the choices"):
        choose(table, "Fireball")
    for value in ("Lightning Bolt", "Fireball", "confirm"):
        choose(table, value)
    assert list_held(table, "spell") == ["Sting", "Levitate", "Heal Wounds", "Fireball"]


def test_a_sheet_cannot_be_left_unfinished():
    table = start_warrior("elf", 4)
    for command, fields in (
        ("skip", {"prompt": table.prompt.id}),
        ("set-status", {"warrior": get_sheet(table).id, "status": "playing"}),
        ("train", {"warrior": get_sheet(table).id, "force": True}),
    ):
        with pytest.raises(CommandRejectedError):
            table.run_command(command, **fields)
    table.run_command("begin", adventure="catacombs-1", force=True)
    choose(choose(table, "", choose_the_rest=True), "accept")
    assert (get_sheet(table).level, table.game.get_record(get_sheet(table).id).place) == (
        4,
        table.place,
    )


def test_training_with_no_table_asks_what_improved():
    table = GameTable().run_command("add-warrior", name="Ulf", kind="adventurer", level=1, dice=[3])
    table.run_command("train", warrior=get_sheet(table).id, force=True)
    choose(choose(table, "Attacks"), "Ballistic Skill")
    choose(choose(table, "wounds", dice=[4]), "finished")
    profile = get_sheet(table).profile
    assert (profile["attacks"], profile["ballistic_skill"], profile["wounds"]) == (2, 4, 14)


def test_a_copied_sheet_says_what_it_lacks():
    table = GameTable().run_command("copy-sheet", name="Ulf", kind="wizard", level=7, kit="Sword")
    assert "lists no spells" in table.get_gm_text()


def test_treasure_displaces_starting_kit_without_removing_it():
    table = GameTable().run_command("add-warrior", name="Ulf", kind="dwarf", level=3)
    equipped = {instance.entry: instance.equipped for instance in get_sheet(table).things}
    assert (equipped["base:dwarf-chainmail"], equipped["base:light-armour"]) == (False, True)


@pytest.mark.parametrize(
    ("owned", "is_worn"), [("light-armour", True), ("armour-of-dargan", False)]
)
def test_bought_armour_is_worn_unless_it_would_displace_treasure(owned, is_worn):
    library = build_library_with(
        "procedures: [{id: stall, title: Stall, do: "
        "[{shop: Stall, wares: [{item: heavy-armour}]}]}]"
    )
    table = GameTable(library=library).strip_kit()
    warrior = table.game.warriors[table.get_id("barbarian")]
    warrior.entry, warrior.gold = "base:dwarf", 9000
    table.give_features(warrior.id, owned).run_command("start-interlude", procedure="stall")
    choose(table, "0")
    assert [instance.equipped for instance in table.game.warriors[warrior.id].things] == [
        not is_worn,
        is_worn,
    ]
