import pytest

from tests.content.monster_arena import Arena
from tests.support.table import GameTable


def test_bats_attack_when_placed_and_keep_their_attack_for_the_turn():
    table = Arena().spawn_monsters("giant-bat", 2, dice=[6, 6, 6, 5], picks=[0, 0])
    assert table.list_losses() == [4, 3, 0, 0]
    assert table.world.count_attacks_left(table.get_id("giant-bat")) == 1


@pytest.mark.parametrize(("dice", "wounds_lost"), [([4], 0), ([5, 6, 6], 2)])
def test_an_ambush_can_need_a_roll(dice, wounds_lost):
    table = Arena().spawn_monsters("lurker", dice=dice, picks=[0])
    assert (table.get_wounds_lost("barbarian"), "Ambush" in table.get_player_text()) == (
        wounds_lost,
        bool(wounds_lost),
    )


def test_a_flier_picks_a_new_warrior_each_phase():
    table = Arena().spawn_dummy("fly", attacks=1).run_monsters_phase(dice=[4, 6], picks=[2])
    assert table.list_losses() == [0, 0, 5, 0]


def test_a_wraith_chills_for_two_dice_with_no_deductions():
    table = (
        Arena(level=8)
        .spawn_monsters("wraith", on="barbarian")
        .give_features("barbarian", "test-mail")
    )
    assert (
        table.set_monster_attacks(1).run_monsters_phase(dice=[4, 2, 3]).get_wounds_lost("barbarian")
        == 5
    )


def test_chill_kills_at_once():
    table = (
        Arena()
        .spawn_monsters("ghost", on="elf")
        .set_wounds("elf", 3)
        .run_monsters_phase(dice=[6, 3])
    )
    assert not table.is_alive("elf")


def test_a_spider_webs_with_one_attack_and_bites_with_the_next():
    table = Arena().spawn_monsters("gigantic-spider", on="elf").run_monsters_phase(dice=[4, 6])
    assert table.get_wounds_lost("elf") == 6
    assert not table.world.can_act(table.get_id("elf"))


def test_other_monsters_hit_the_webbed_more_easily():
    assert Arena().spawn_dummy().give_features("elf", "webbed").get_needed_roll("dummy", "elf") == 2


@pytest.mark.parametrize(("die", "expected_features"), [(2, ["webbed"]), (3, [])])
def test_the_webbed_tear_free_on_a_strength_test(die, expected_features):
    assert (
        Arena().give_features("elf", "webbed").end_turn(dice=[4, die]).list_features("elf")
        == expected_features
    )


@pytest.mark.parametrize(("die", "rats", "gold"), [(2, 1, 0), (3, 0, 25)])
def test_a_rat_may_die_of_its_own_leap(die, rats, gold):
    table = Arena().spawn_monsters("giant-rat", on="elf")
    before = table.get_gold("elf")
    table.run_monsters_phase(dice=[4, 3, 3, die]).answer_all_prompts()
    assert table.get_wounds_lost("elf") == 3 + 3 + 3 - 4
    assert (table.count_monsters()["giant-rat"], table.get_gold("elf") - before) == (rats, gold)


def test_breathe_fire():
    table = Arena().spawn_dummy("breathe-fire 2").run_monsters_phase(dice=[5, 6], picks=[1])
    assert table.list_losses() == [0, 7, 0, 0]


@pytest.mark.parametrize(("rule", "stat"), [("poison", "strength"), ("plague", "toughness")])
def test_the_felled_and_healed_lose_a_point_for_good(rule, stat):
    table = (
        Arena()
        .spawn_dummy(rule, attacks=1)
        .set_wounds("barbarian", 2)
        .run_monsters_phase(dice=[4, 6])
    )
    table.run_command("heal", who=[table.get_id("barbarian")], amount="5").end_turn()
    assert (table.get_stat("barbarian", stat), table.list_features("barbarian")) == (3, [])


def test_poison_does_nothing_to_a_warrior_who_stays_up():
    table = Arena().spawn_dummy("poison", attacks=1).run_monsters_phase(dice=[4, 6]).end_turn()
    assert table.get_stat("barbarian", "strength") == 4


def test_poison_kills_at_strength_0():
    table = Arena().give_features("elf", "poisoned")
    table.game.warriors[table.get_id("elf")].profile["strength"] = 1
    assert not table.end_turn().is_alive("elf")


def test_a_manticore_stings_without_a_roll_and_poisons():
    table = (
        Arena().spawn_dummy("sting").set_wounds("barbarian", 8).run_monsters_phase(dice=[4, 4, 4])
    )
    assert (table.get_wounds("barbarian"), table.list_features("barbarian")) == (0, ["poisoned"])


def test_each_adjacent_mummy_rots_a_warrior_and_it_kills():
    table = Arena().spawn_monsters("mummy", 2, on="elf").spawn_dummy("tomb-rot 6", on="elf")
    assert table.end_turn(dice=[2, 3, 6]).list_losses() == [0, 0, 11, 0]
    assert not table.set_wounds("elf", 3).end_turn().is_alive("elf")


def test_carrion_strike_on_arrival_and_wound_twice_for_each_hit():
    table = Arena().spawn_monsters("carrion", dice=[4, 6, 3, 1, 1], picks=[0])
    assert table.list_losses() == [(6 + 3 - 4) + (3 + 3 - 4), 0, 0, 0]


def test_a_carrions_second_damage_roll_is_not_told_as_a_second_hit():
    table = Arena().spawn_monsters("carrion", dice=[4, 6, 3, 1, 1], picks=[0])
    assert table.get_player_text().endswith("takes 1 hit, for 7 Wounds.")


def test_the_zombie_dragon_breathes_on_arrival_through_armour():
    table = Arena().give_features("dwarf", "test-mail").set_wounds("wizard", 1)
    table.spawn_monsters("zombie-dragon", dice=[2, 4, 4, 4, 5, 5, 5], picks=[0, 0, 1, 2])
    assert table.list_losses() == [0, 8, 0, 50]
    assert "plague-ridden" in table.list_features("wizard")


def test_the_breath_catches_nobody_twice():
    table = Arena().spawn_dummy("pestilential-breath").run_monsters_phase(dice=[6] + [2] * 12)
    assert table.list_losses() == [2, 2, 2, 2]


@pytest.mark.parametrize(("dice", "wounds_lost"), [([4, 1, 1], 5), ([5, 1, 1, 6], 11)])
def test_a_vampire_count_does_a_third_die_on_a_5_or_6(dice, wounds_lost):
    table = Arena().spawn_monsters("vampire-count", dice=[1, 1, 1, 1, 1]).set_monster_attacks(1)
    assert (
        table.attack_with("vampire-count", "elf", dice=dice).get_wounds_lost("elf") == wounds_lost
    )


def test_luthor_strikes_and_runs_and_comes_back_with_the_next_event():
    table = Arena().spawn_monsters("luthor", dice=[4, 3, 2], picks=[0])
    assert (table.get_wounds_lost("barbarian"), table.count_monsters()) == (4, {})
    table.use_option("event", dice=[1, 6, 6, 6, 6, 1, 1], picks=[11])
    assert table.count_monsters() == {"luthor": 1}
    assert not table.slay_all().get_flag("luthor_lurking")


def test_luthor_keeps_his_wounds_between_raids():
    table = Arena().set_flags(luthor_hurt=3).spawn_monsters("luthor", dice=[1, 1])
    assert table.get_wounds("luthor") == 5


def test_laranscheld_brings_minions_and_a_lurking_luthor_who_stays():
    table = Arena().set_flags(luthor_lurking=True).spawn_monsters("laranscheld-basic", dice=[4, 2])
    assert table.count_monsters() == {"laranscheld-basic": 1, "zombie": 2, "luthor": 1}
    assert table.list_losses() == [0, 0, 0, 0]


def test_a_rider_cannot_be_struck_until_his_mount_is_dead():
    table = Arena().roll_table("undead-monsters-9-10", dice=[4, 6])
    assert table.count_monsters()["manticore"] == table.count_monsters()["necromancer-lord"] == 1
    table = Arena().spawn_monsters("zombie").spawn_dummy()
    table.give_features("dummy", "rider").game.monsters[table.get_id("dummy")].things[
        0
    ].value = table.get_id("zombie")
    assert "out of reach" in table.attack_with("elf", "dummy").get_player_text()
    assert (
        table.wound_figure("zombie", "5")
        .attack_with("dwarf", "dummy", dice=[4, 2])
        .get_wounds_lost("dummy")
        == 3
    )


def test_the_gm_is_warned_before_tomb_rot_can_kill_one_who_could_be_healed():
    table = (
        GameTable().start_at("glyph-corridor").disable_events().spawn_monsters("mummy", 2, on="elf")
    )
    table.game.expedition.phase = "monsters"
    table.game.get_record(table.get_id("elf")).wounds = 6
    assert "Saelith could die of Tomb Rot" in table.advance_phase().prompt.title
    table.run_command("heal", who=[table.get_id("elf")], amount=1)
    assert (table.prompt, table.game.expedition.turn) == (None, 2)
    assert table.world.is_alive(table.get_id("elf"))
