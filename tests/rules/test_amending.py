import pytest

from tests.support.arena import build_arena


def amend_blow(table, index, wounds):
    return table.run_command("amend", hurt=table.game.expedition.hurts[index].id, wounds=wounds)


def make_elf_with_20_wounds():
    table = build_arena()
    return table.run_command("edit-warrior", warrior=table.get_id("elf"), profile={"wounds": 20})


@pytest.mark.parametrize(
    ("healing", "amended_to", "expected"),
    [(9999, 4, 14), (9999, 15, 14), (3, 4, 13), (8, 4, 14), (8, 13, 9)],
)
def test_an_amendment_allows_for_the_healing_that_followed(healing, amended_to, expected):
    table = make_elf_with_20_wounds().wound_figure("elf", 10)
    table.run_command("heal", who=[table.get_id("elf")], amount=healing).wound_figure("elf", 6)
    assert amend_blow(table, 0, amended_to).get_wounds("elf") == expected


def test_two_amendments_agree_with_both_blows_having_been_right():
    table = make_elf_with_20_wounds().wound_figure("elf", 2).wound_figure("elf", 6)
    table.run_command("heal", who=[table.get_id("elf")], amount=7)
    assert amend_blow(amend_blow(table, 0, 8), 1, 1).get_wounds("elf") == 20 - 8 - 1 + 7


def test_the_last_40_blows_can_be_amended_however_many_turns_have_passed():
    table = build_arena().spawn_monsters("dummy").wound_figure("dummy", 10, by="elf")
    for _ in range(39):
        table.wound_figure("dwarf", 0)
    for _ in range(5):
        table.advance_phase()
    assert (amend_blow(table, 0, 7).get_wounds("dummy"), table.get_gold("elf")) == (3, 0)


def test_a_slain_monster_is_forgotten_once_no_blow_on_it_can_be_amended():
    table = build_arena().spawn_monsters("dummy").wound_figure("dummy", 10).advance_phase()
    assert len(table.game.monsters) == 1
    for _ in range(40):
        table.wound_figure("dwarf", 0)
    assert table.advance_phase().game.monsters == {}


def test_amending_the_last_kill_brings_back_fear_and_no_second_test():
    table = build_arena(level=1).spawn_monsters("mummy").wound_figure("mummy", 99)
    assert table.list_features("elf") == []
    assert amend_blow(table, 0, 1).list_features("elf") == ["afraid"]
    table.game.monsters[table.get_id("mummy")].profile["attacks"] = -9
    assert "Fear" not in table.advance_phase().advance_phase().get_gm_text()
