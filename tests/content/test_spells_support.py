import pytest

from tests.content.combat_table import start_fight


@pytest.mark.parametrize(
    ("spell", "on", "who", "dice", "stat", "change"),
    [
        ("strength-spell", "elf", "elf", [], "strength", 1),
        ("ogre-strength", "elf", "elf", [], "damage_bonus", 2),
        ("swords-of-doom", "elf", "elf", [], "attacks", 3),
        ("weaponmaster", "elf", "elf", [], "weapon_skill", 3),
        ("blur", "elf", "elf", [], "to_be_hit", -1),
        ("iron-skin", "elf", "elf", [], "toughness", 2),
        ("speed-spell", "elf", "elf", [], "movement", 5),
        ("glory", None, "elf", [], "attacks", 1),
        ("time-freeze", None, "elf", [3], "attacks", 3),
        ("time-freeze", None, "elf", [2], "attacks", 0),
        ("hellbeast", None, "wizard", [], "attacks", 1),
        ("hellbeast", None, "wizard", [], "to_hit", 1),
        ("hellbeast", None, "wizard", [], "damage_bonus", 2),
        ("fleet-of-foot", None, "wizard", [], "movement", 1),
        ("coughing", "dummy", "dummy", [5], "to_hit", -1),
        ("coughing", "dummy", "dummy", [4], "to_hit", 0),
        ("nausea", "dummy", "dummy", [], "to_hit", -1),
        ("confuse", "dummy", "dummy", [], "attacks", -1),
        ("slip", "dummy", "dummy", [5], "helpless", 1),
        ("slip", "dummy", "dummy", [4], "helpless", 0),
        ("windblast", "dummy", "dummy", [], "helpless", 1),
        ("fools-gold", None, "dummy", [4], "helpless", 1),
        ("fools-gold", None, "dummy", [3], "helpless", 0),
    ],
)
def test_spells_that_change_a_number_for_a_turn(spell, on, who, dice, stat, change):
    table = start_fight()
    before = table.get_stat(who, stat)
    assert table.cast_spell(spell, on=on, dice=dice).get_stat(who, stat) == before + change
    assert table.end_turn().get_stat(who, stat) == before


@pytest.mark.parametrize(
    ("spell", "on", "dice", "healed"),
    [
        ("create-food", "dwarf", [3], 1),
        ("create-food", "dwarf", [2], 0),
        ("cure-small-wounds", "dwarf", [], 1),
        ("healing-hands", None, [], 1),
        ("finger-of-life", "dwarf", [5], 5),
        ("finger-of-life", "dwarf", [3], 0),
        ("heal-wounds", "dwarf", [4], 4),
        ("lifebringer", "dwarf", [4], 4),
        ("bloodpulse", "dwarf", [], 7),
        ("heartbeat", "dwarf", [2] * 7, 14),
        ("tissue-of-life", None, [4], 26),
        ("tissue-of-life", None, [3], 0),
    ],
)
def test_healing_lifts_a_warrior_who_is_down(spell, on, dice, healed):
    table = start_fight().wound_figure("dwarf", "99")
    assert table.cast_spell(spell, on=on, dice=dice).get_wounds("dwarf") == healed


def test_small_wounds_are_cured_once_a_turn():
    table = start_fight().set_wounds("elf", 5).cast_spell("cure-small-wounds", on="elf")
    assert table.get_obstacle("cast")
    assert not table.end_turn().get_obstacle("cast")


@pytest.mark.parametrize(("dice", "wounds_left"), [([2, 5], [3, 6]), ([4, 4], [1, 1])])
def test_lifebringer_fails_if_dice_match(dice, wounds_left):
    table = start_fight().set_wounds("dwarf", 1).set_wounds("elf", 1)
    table.cast_spell("lifebringer", on="dwarf").answer_prompt(["elf"], dice=dice)
    assert [table.get_wounds("dwarf"), table.get_wounds("elf")] == wounds_left


def test_resurrection():
    table = start_fight().wound_figure("elf", "99").end_turn()
    assert not table.get_state("elf").alive
    table.cast_spell("resurrection", on="elf")
    assert (table.get_state("elf").alive, table.get_wounds_lost("elf")) == (True, 0)


def test_life_force_turns_blows_into_healing():
    table = (
        start_fight("elf")
        .set_wounds("dwarf", 1)
        .cast_spell("life-force", on="elf")
        .answer_prompt("dwarf")
    )
    assert table.strike_once("elf", dice=[3, 4, 4]).get_wounds("dwarf") == 8


def test_the_voidmaster_comes_back_whole():
    table = start_fight().set_wounds("wizard", 1).cast_spell("voidmaster")
    assert table.get_id("wizard") not in table.world.list_warriors_at(table.place)
    table.end_turn()
    assert (table.get_wounds_lost("wizard"), table.get_stat("wizard", "absent")) == (0, 0)


@pytest.mark.parametrize(
    ("spell", "on"),
    [
        ("levitate", "wizard"),
        ("invisibility", "wizard"),
        ("wings-of-power", "wizard"),
        ("feign-death", None),
    ],
)
def test_monsters_turn_from_a_warrior_whom_they_cannot_reach(spell, on):
    table = start_fight().cast_spell(spell, on=on)
    assert table.receive_blow("wizard").get_wounds_lost("wizard") == 0
    table.get_state("dummy").attacks_made = 0
    table.advance_phase(dice=[6, 1], picks=[0])
    assert (table.get_wounds_lost("wizard"), table.get_wounds_lost("barbarian")) == (0, 7)


def test_a_levitating_warrior_can_shoot_but_not_strike():
    table = start_fight("elf", "bow").cast_spell("levitate", on="elf")
    assert (
        table.attack_with("elf", "dummy", missile=True, dice=[2, 3, 3]).get_wounds_lost("dummy")
        == 4
    )
    assert not table.strike_once("elf").lines


def test_the_glittering_robe_soaks_up_its_roll():
    table = start_fight().cast_spell("glittering-robe", dice=[5]).wound_figure("wizard", "3")
    assert table.get_wounds_lost("wizard") == 0
    assert table.wound_figure("wizard", "3").get_wounds_lost("wizard") == 1


@pytest.mark.parametrize(
    ("spell", "on", "die", "wizard_loss", "dummy_loss"),
    [
        ("rebound", "wizard", 6, 0, 8),
        ("rebound", "wizard", 5, 8, 0),
        ("radiance-of-ptolos", None, 4, 0, 7),
        ("radiance-of-ptolos", None, 3, 8, 0),
    ],
)
def test_blows_are_turned_back(spell, on, die, wizard_loss, dummy_loss):
    table = start_fight().cast_spell(spell, on=on).receive_blow("wizard", dice=[6, 2, die])
    assert (table.get_wounds_lost("wizard"), table.get_wounds_lost("dummy")) == (
        wizard_loss,
        dummy_loss,
    )


def test_invulnerability_waits_for_one_hit():
    table = start_fight().cast_spell("invulnerability", on="elf").end_turn()
    assert table.wound_figure("elf", "9").get_wounds_lost("elf") == 0
    assert table.wound_figure("elf", "9").get_wounds_lost("elf") == 9


def test_only_a_six_or_a_magic_weapon_gets_through_the_shield():
    table = start_fight().cast_spell("shield-spell", on="wizard")
    assert table.receive_blow("wizard", dice=[5]).get_wounds_lost("wizard") == 0
    assert table.receive_blow("wizard", dice=[6, 1]).get_wounds_lost("wizard") == 7
    assert (
        table.give_features("dummy", "heartseeker")
        .receive_blow("wizard", dice=[4, 1])
        .get_wounds_lost("wizard")
        == 14
    )


def test_the_dome_shelters_those_inside():
    table = start_fight().cast_spell("dome-of-power", on="elf").answer_prompt("0")
    assert table.wound_figure("elf", "9").wound_figure("dwarf", "9").get_wounds_lost("elf") == 0
    assert table.get_wounds_lost("dwarf") == 9


def test_the_halo_stops_a_new_number_of_hits_each_turn():
    table = start_fight().cast_spell("halo-of-vengeance", on="elf", dice=[2])
    assert (
        table.receive_blow("elf", dice=[6]).receive_blow("elf", dice=[6]).get_wounds_lost("elf")
        == 0
    )
    assert table.receive_blow("elf", dice=[6, 1]).get_wounds_lost("elf") == 7
    assert table.end_turn(dice=[3]).receive_blow("elf", dice=[6]).get_wounds_lost("elf") == 7
    assert table.end_turn(dice=[1]).list_features("elf") == []


def test_a_caged_monster_must_break_out_to_fight():
    table = start_fight().cast_spell("cage-of-stone", on="dummy").advance_phase(dice=[5, 5])
    assert table.list_features("dummy") == ["under-cage-of-stone"]
    assert table.end_turn().advance_phase(dice=[4, 5, 6, 1]).get_wounds_lost("wizard") == 7


def test_a_dazzled_monster_is_hit_on_a_two():
    table = start_fight().cast_spell("dazzle", on="dummy")
    assert table.strike_once("wizard", dice=[2, 3, 3]).get_wounds_lost("dummy") == 5


def test_a_sleeper_is_hit_even_on_a_one():
    table = (
        start_fight(monster="straw")
        .cast_spell("sleep-spell", on="straw")
        .strike_once("elf", "straw", dice=[1])
    )
    assert table.get_gold("elf") == 10
    assert start_fight().cast_spell("sleep-spell", on="dummy").list_features("dummy") == []


def test_marsh_lights_lead_monsters_off_for_no_gold():
    table = start_fight(count=2).cast_spell("marsh-lights", dice=[6, 5])
    assert (table.count_monsters(), table.get_gold("wizard")) == ({"dummy": 1}, 0)


def test_the_chorus_lifts_terror_for_a_turn():
    table = start_fight().give_features("elf", "terrified")
    elf, dummy_loss = table.get_id("elf"), table.get_id("dummy")
    table.game.warriors[elf].things[0].value = "test:dummy"
    assert table.cast_spell("chorus-of-valour").world.get_stat(elf, "to_hit", dummy_loss) == 0
    assert table.end_turn().world.get_stat(elf, "to_hit", dummy_loss) == -2


@pytest.mark.parametrize(("die", "wounds_lost"), [(4, 0), (3, 5)])
def test_dispel_magic_spends_power_and_then_tokens(die, wounds_lost):
    table = start_fight("wizard", "dispel-magic", monster="hexer").set_power(3, tokens=2)
    assert (
        table.use_option("hex", on="elf").answer_prompt(dice=[die]).get_wounds_lost("elf")
        == wounds_lost
    )
    assert (table.get_flag("power", "wizard"), table.get_flag("power_tokens", "wizard")) == (0, 1)


def test_a_wizard_without_the_power_is_not_asked_to_dispel():
    table = start_fight("wizard", "dispel-magic", monster="hexer").set_power(2, tokens=1)
    assert table.use_option("hex", on="elf").get_wounds_lost("elf") == 5


@pytest.mark.parametrize(
    ("spell", "cost"),
    [
        ("open-spell", 1),
        ("tongues", 2),
        ("zone-of-silence", 2),
        ("dispel-magic", 4),
        ("second-sight", 4),
        ("create-bridge", 6),
        ("warp-jump", 7),
        ("winds-of-fate", 10),
        ("tower-of-isolation", 11),
        ("transport-of-the-damned", 12),
    ],
)
def test_spells_left_to_the_gm_are_still_paid_for(spell, cost):
    assert start_fight().cast_spell(spell).get_flag("power", "wizard") == 20 - cost
