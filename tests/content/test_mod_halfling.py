"""The Halfling, and Pim Ziarnko."""

import pytest

from rules.content.schema.entries import WarriorKind
from rules.content.schema.fields import strip_pack_prefix
from tests.content.combat_table import CombatTable

PIM = "halfling-warrior"


def start_with_pim(level=1):
    return (
        CombatTable()
        .strip_kit()
        .run_command("switch-mod", mod="halfling", on=True)
        .run_command("add-ready-made", level=level)
    )


def start_with_novice():
    table = CombatTable().run_command("switch-mod", mod="halfling", on=True)
    return table.run_command("add-warrior", name="Odo", kind=PIM, level=1)


def list_kinds(table):
    return [
        strip_pack_prefix(warrior_kind.id)
        for warrior_kind in table.world.list_available(WarriorKind)
    ]


@pytest.mark.parametrize("start_party", [start_with_pim, start_with_novice])
def test_a_new_halfling_has_four_wounds_a_dagger_a_bow_and_no_magic(start_party):
    table = start_party()
    assert (table.get_stat(PIM, "wounds"), table.get_stat(PIM, "weapon_skill")) == (4, 2)
    assert table.world.get_base_stat(table.get_id(PIM), "weapon_skill") == 1
    assert {"dagger", "bow"} <= set(table.list_features(PIM))
    table.run_command("switch-mod", mod="extra-spells", on=True)
    assert table.world.evaluate_formula("here where it is 'magic-user'") == [table.get_id("wizard")]


def test_he_resists_a_spell_on_a_one_alone():
    tables = [
        start_with_pim(2).spawn_monsters("hexer").use_option("hex", on=PIM, dice=[die])
        for die in range(1, 7)
    ]
    assert [table.get_wounds_lost(PIM) for table in tables] == [0, 5, 5, 5, 5, 5]


@pytest.mark.parametrize(("start_party", "skill"), [(start_with_pim, 2), (start_with_novice, 1)])
def test_his_skill_is_added_to_a_test_for_traps(start_party, skill):
    required_roll = 10 - 5 - skill
    assert (
        "made it safe"
        in start_party().use_option("disarm", PIM, dice=[required_roll]).get_gm_text()
    )
    assert (
        "set it off"
        in start_party()
        .use_option("disarm", PIM, dice=[required_roll - 1])
        .answer_prompt()
        .get_gm_text()
    )


def test_his_dagger_strikes_with_his_own_strength():
    table = start_with_pim().spawn_monsters("dummy", on=PIM).strike_once(PIM, dice=[6, 6])
    assert table.list_losses() == [6 + 2 - 5]
    assert table.world.get_stat(table.get_id(PIM), "damage_bonus", missile=True) == 0


def test_he_trains_through_all_ten_battle_levels():
    table = start_with_pim()
    table.game.warriors[table.get_id(PIM)].gold = 10**6
    for _ in range(9):
        table.run_command("train", warrior=table.get_id(PIM)).answer_all_prompts()
    assert len(table.world.get_figure_kind(table.get_id(PIM)).levels) == 10
    assert [table.get_stat(PIM, stat) for stat in ("weapon_skill", "attacks", "luck")] == [6, 4, 6]
    assert 4 + 6 <= table.get_stat(PIM, "wounds") <= 4 + 36


def test_pim_can_use_all_that_he_is_given():
    for level in range(1, 11):
        table = start_with_pim(level)
        assert all(
            instance.equipped for instance in table.world.get_sheet(table.get_id(PIM)).things
        )


def test_with_the_mod_off_no_halfling_is_offered():
    table = CombatTable().run_command("add-ready-made", level=1)
    assert (len(table.game.warriors), PIM in list_kinds(table)) == (4, False)
    assert PIM in list_kinds(start_with_pim())


def test_switching_it_off_leaves_pim_as_he_was():
    table = start_with_pim()
    features = table.list_features(PIM)
    table.run_command("switch-mod", mod="halfling", on=False)
    assert (table.list_features(PIM), table.get_stat(PIM, "weapon_skill")) == (features, 2)
