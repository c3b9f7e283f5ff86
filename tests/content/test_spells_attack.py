import pytest

from rules.engine.errors import RuleViolationError
from tests.content.combat_table import start_fight


@pytest.mark.parametrize(
    ("spell", "cost", "dice", "wounds_lost"),
    [
        ("sting-spell", 1, [4], 1),
        ("sting-spell", 1, [3], 0),
        ("flesh-worm", 2, [], 1),
        ("fist-of-iron", 3, [1, 6], 2),
        ("acid-blast", 11, [3, 4], 9),
        ("lightning-bolt", 4, [4, 5], 4),
        ("fireball", 5, [4], 6),
        ("firehammer", 5, [4, 5, 6], 10),
        ("freeze", 5, [4], 4),
        ("cataclysm", 6, [4], 4),
        ("burning-storm", 7, [1, 2, 3, 4, 5, 6, 3], 15),
        ("chain-lightning", 7, [4, 3], 6),
        ("chain-lightning", 7, [4, 4, 1, 3], 9),
        ("spear-of-light", 8, [3] * 7, 16),
        ("windblast", 10, [3] * 7, 21),
        ("firestorm", 12, [4] * 6, 24),
    ],
)
def test_spells_at_one_monster(spell, cost, dice, wounds_lost):
    table = start_fight().cast_spell(spell, on="dummy", dice=dice)
    assert (table.get_wounds_lost("dummy"), table.get_flag("power", "wizard")) == (
        wounds_lost,
        20 - cost,
    )
    assert table.prompt is None


@pytest.mark.parametrize(
    ("spell", "dice", "losses"), [("bloodblade", [6, 5], [1, 0, 0]), ("ice-blades", [], [1, 1, 0])]
)
def test_spells_at_the_monsters_on_the_wizard(spell, dice, losses):
    table = start_fight(count=2).spawn_monsters("bones", on="elf")
    assert table.cast_spell(spell, dice=dice).list_losses() == losses


@pytest.mark.parametrize(
    ("spell", "on", "lethal_dice", "nonlethal_dice"),
    [
        ("pit-of-despair", "dummy", [2], [3]),
        ("window-of-the-void", "dummy", [5], [4]),
        ("transmute", "dummy", [3], [2]),
        ("vortex-of-destruction", None, [3, 4], [4, 4]),
    ],
)
def test_spells_that_kill_outright_earn_the_wizard_gold(spell, on, lethal_dice, nonlethal_dice):
    table = start_fight().cast_spell(spell, on=on, dice=nonlethal_dice)
    assert table.list_losses() == [0]
    assert table.cast_spell(spell, on=on, dice=lethal_dice).get_gold("wizard") == 100


def test_a_fireball_catches_those_whom_the_gm_picks():
    table = start_fight(count=5).cast_spell("fireball", on="dummy")
    assert table.prompt.highest == 3
    table.wound_figure(table.world.list_monsters()[3], "1").answer_prompt(
        [table.world.list_monsters()[3]], dice=[1, 6]
    )
    assert table.list_losses() == [3, 0, 0, 9, 0]


def test_a_fireball_is_taken_to_catch_those_who_fight_the_same_warrior():
    table = (
        start_fight(count=2)
        .spawn_monsters("skeleton", 2, on="elf")
        .spawn_monsters("zombie", on="elf")
    )
    table.cast_spell("fireball", on="skeleton")
    selected_groups = [choice.group for choice in table.prompt.choices if choice.ticked]
    assert selected_groups == ["Skeleton, on Saelith", "Zombie, on Saelith"]


def test_more_can_be_ticked_than_a_fireball_covers_only_against_advice():
    table = start_fight(count=5).cast_spell("fireball", on="dummy")
    with pytest.raises(RuleViolationError, match="That is 4, and the most is 3"):
        table.answer_prompt(table.world.list_monsters()[1:])
    assert all(table.answer_prompt(table.world.list_monsters()[1:], force=True).list_losses())


def test_freeze_strikes_as_many_monsters_as_its_die_shows():
    table = start_fight(count=4).cast_spell("freeze", on="dummy", dice=[3]).answer_all_prompts()
    assert table.list_losses() == [3, 3, 3, 0]


def test_firestorm_is_one_roll_for_all():
    table = start_fight(count=2).cast_spell("firestorm", on="dummy").answer_prompt(dice=[2] * 6)
    assert table.list_losses() == [12, 12]


def test_chain_lightning_strikes_everyone_before_anyone_twice():
    table = start_fight(count=2).cast_spell("chain-lightning", on="dummy", dice=[1, 4, 2, 4])
    assert table.answer_prompt(dice=[6, 1]).list_losses() == [3 + 8, 4]


def test_acid_goes_on_through_a_kill():
    table = (
        start_fight(monster="straw").spawn_monsters("dummy").cast_spell("acid-blast", on="straw")
    )
    assert table.answer_prompt("Someone is").answer_prompt("dummy", dice=[3, 4]).list_losses() == [
        9
    ]


@pytest.mark.parametrize(("dice", "wounds_lost"), [([4, 6], 2), ([3], 0)])
def test_the_fist_of_iron_must_reach(dice, wounds_lost):
    table = start_fight("elf").cast_spell("fist-of-iron", on="dummy")
    assert table.answer_prompt("4", dice=dice).get_wounds_lost("dummy") == wounds_lost


def test_the_flesh_worm_gnaws_until_it_dies():
    table = start_fight().cast_spell("flesh-worm", on="dummy").end_turn(dice=[5])
    assert table.get_wounds_lost("dummy") == 2
    assert table.end_turn(dice=[4]).list_features("dummy") == []


def test_an_ice_tomb_takes_extra_power_and_upkeep():
    table = start_fight().cast_spell("ice-tomb", on="dummy").answer_prompt("2", dice=[2])
    assert table.get_flag("power", "wizard") == 20 - 4 - 4
    assert table.strike_once("elf").get_wounds_lost("dummy") == 0
    table.end_turn(dice=[3]).answer_prompt("Keep it frozen")
    assert (table.get_flag("power", "wizard"), table.get_stat("dummy", "helpless")) == (7, 1)
    assert table.end_turn().answer_prompt("Let it thaw").get_stat("dummy", "helpless") == 0


def test_lifestealer_shares_out_what_it_takes():
    table = start_fight(count=2).set_wounds("dwarf", 1).set_wounds("elf", 1)
    table.cast_spell("lifestealer", dice=[3, 4]).answer_prompt("5")
    assert table.prompt.highest == 2
    table.answer_prompt("2")
    assert (table.list_losses(), table.get_wounds("dwarf"), table.get_wounds("elf")) == (
        [3, 4],
        6,
        3,
    )


def test_the_hounds_bite_each_turn_and_dwindle():
    table = start_fight().cast_spell("hounds-of-grimnair", dice=[1, 1, 2, 2, 2, 3, 5, 4])
    assert table.get_wounds_lost("dummy") == 4
    assert table.end_turn(dice=[3, 6, 1, 5]).get_wounds_lost("dummy") == 9
    assert table.end_turn(dice=[3, 2]).list_features("wizard") == ["hounds-of-grimnair"]


def test_the_carnival_of_death_sets_monsters_on_each_other():
    table = start_fight(count=2).cast_spell("carnival-of-death", dice=[2, 6, 1, 1])
    assert table.list_losses() == [0, 6]
    assert [table.get_stat(monster, "helpless") for monster in table.world.list_monsters()] == [
        1,
        0,
    ]


def test_animosity_sets_one_kind_on_another():
    table = start_fight().spawn_monsters("bones").cast_spell("cause-animosity", dice=[3, 4, 6, 1])
    assert (table.get_wounds_lost("dummy"), table.get_wounds_lost("bones")) == (6, 0)


@pytest.mark.parametrize("defence", ["magic-resistance 4", "magic-dispel 4"])
def test_monsters_can_foil_a_spell_and_the_power_is_lost(defence):
    table = (
        start_fight()
        .give_features("dummy", defence)
        .cast_spell("lightning-bolt", on="dummy", dice=[4])
    )
    assert (table.get_wounds_lost("dummy"), table.get_flag("power", "wizard")) == (0, 16)
    assert (
        table.cast_spell("lightning-bolt", on="dummy", dice=[3, 6, 6]).get_wounds_lost("dummy") == 7
    )
