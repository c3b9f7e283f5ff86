import pytest

from tests.content.monster_arena import WARRIORS, Arena


def list_holders(table, feature):
    return [warrior for warrior in WARRIORS if feature in table.list_features(warrior)]


def test_fear_must_be_beaten_and_not_just_equalled():
    table = Arena(level=2).spawn_monsters("skeleton", 3, dice=[3, 4, 1, 6])
    assert list_holders(table, "afraid") == ["barbarian", "elf"]


def test_the_afraid_hit_worse_and_cast_dearer_against_that_kind_alone():
    table = Arena(level=2).spawn_dummy().spawn_monsters("wight", dice=[6, 6, 6, 1])
    assert (table.get_needed_roll("wizard", "wight"), table.get_needed_roll("elf", "wight")) == (
        4,
        3,
    )
    assert (table.get_price("wight"), table.get_price("dummy")) == (4, 3)
    assert table.get_needed_roll("wizard", "dummy") == 4


def test_terror_doubles_the_penalties():
    table = Arena().spawn_monsters("wraith", dice=[2, 2, 2, 1])
    assert list_holders(table, "terrified") == ["wizard"]
    assert table.get_needed_roll("wizard", "wraith") == table.get_needed_roll("elf", "wraith") + 2
    assert table.get_price("wraith") == 5


def test_fear_is_tested_once_a_fight_for_each_kind():
    table = Arena(level=2).spawn_monsters("skeleton", dice=[1, 6, 6, 6]).spawn_monsters("skeleton")
    assert "Fear" not in table.get_player_text()
    assert "Fear" not in table.set_monster_attacks(0).end_turn().get_player_text()
    assert "Fear 7 (Wights)" in table.spawn_monsters("wight").get_player_text()
    assert list_holders(table.slay_all(), "afraid") == []
    assert list_holders(table.spawn_monsters("skeleton", dice=[6, 1, 6, 6]), "afraid") == ["dwarf"]


def test_a_latecomer_tests_when_he_arrives():
    table = (
        Arena(level=2)
        .start_at("gate", "elf")
        .start_at("pit", "dwarf")
        .spawn_monsters("skeleton", dice=[6, 6, 6])
    )
    table.move_to("pit", "elf", dice=[1])
    assert list_holders(table, "afraid") == ["elf"]
    assert table.get_player_text().count("Fear") == 1


def test_a_horde_is_tested_against_like_any_other_group():
    table = Arena(level=2).spawn_monsters("skeleton", 150, dice=[1, 6, 6, 6])
    assert list_holders(table, "afraid") == ["barbarian"]


def test_nerve_is_added_to_the_test():
    table = (
        Arena(level=1)
        .give_features("elf", "test-courage")
        .spawn_monsters("skeleton", dice=[3, 3, 3, 3])
    )
    assert list_holders(table, "afraid") == ["barbarian", "dwarf", "wizard"]


def test_nobody_rolls_when_the_die_cannot_matter():
    assert "Fear" not in Arena(level=5).spawn_monsters("skeleton").get_player_text()
    table = Arena(level=2).spawn_monsters("wraith")
    assert list_holders(table, "terrified") == list(WARRIORS)
    assert "failed" not in table.get_player_text()


def test_regeneration_is_secret_and_stops_at_starting_wounds():
    table = Arena().spawn_dummy("regenerate 2").set_wounds("dummy", 20).end_turn(dice=[3, 4])
    assert table.get_wounds("dummy") == 27
    assert "regains" not in table.get_player_text()
    assert table.end_turn(dice=[6, 6]).get_wounds("dummy") == 30


@pytest.mark.parametrize(("die", "wounds_lost"), [(3, 6), (4, 0)])
def test_ignore_blows(die, wounds_lost):
    table = (
        Arena()
        .spawn_dummy("ignore-blows 4")
        .attack_with("barbarian", "dummy", dice=[4, die, 5][: 2 + bool(wounds_lost)])
    )
    assert table.get_wounds_lost("dummy") == wounds_lost


def test_ignore_pain_comes_off_each_blow():
    table = Arena().spawn_dummy("ignore-pain 2").attack_with("barbarian", "dummy", dice=[4, 5])
    assert table.get_wounds_lost("dummy") == 5 + 4 - 3 - 2


def test_wounds_given_by_hand_pass_every_defence():
    table = (
        Arena().spawn_dummy("ignore-blows 1", "ignore-pain 7").wound_figure("dummy", "9", by="elf")
    )
    assert table.get_wounds_lost("dummy") == 9


@pytest.mark.parametrize("rule", ["magic-resistance 5", "magic-dispel 5"])
@pytest.mark.parametrize(("die", "wounds_lost"), [(4, 5), (5, 0)])
def test_a_spell_can_be_foiled(rule, die, wounds_lost):
    assert (
        Arena().spawn_dummy(rule).use_option("zap", on="dummy", dice=[die]).get_wounds_lost("dummy")
        == wounds_lost
    )


@pytest.mark.parametrize(
    ("rule", "wounds_lost"), [("magic-resistance 1", 5), ("magic-dispel 1", 0)]
)
def test_only_dispelling_protects_other_monsters(rule, wounds_lost):
    assert (
        Arena()
        .spawn_dummy(rule)
        .spawn_monsters("mummy")
        .use_option("zap", on="mummy")
        .get_wounds_lost("mummy")
        == wounds_lost
    )


def test_only_a_magic_weapon_finds_the_ethereal_easily():
    table = Arena().spawn_dummy("ethereal 1").give_features("elf", "test-blade")
    assert (table.get_needed_roll("dwarf", "dummy"), table.get_needed_roll("elf", "dummy")) == (
        5,
        4,
    )


def test_spells_at_a_large_monster_cost_more():
    assert Arena().spawn_dummy("large-monster 8").get_price("dummy") == 11


def test_a_large_monster_carries_its_spare_attacks_on():
    table = Arena().spawn_dummy("large-monster 8", attacks=2).set_wounds("barbarian", 1)
    table.run_monsters_phase(dice=[4, 6, 4, 6], picks=[1])
    assert table.list_losses() == [50, 0, 5, 0]


@pytest.mark.parametrize(("die", "ghoul_count"), [(2, 3), (3, 0)])
def test_ghouls_break_after_losses(die, ghoul_count):
    table = (
        Arena()
        .spawn_monsters("ghoul", 4)
        .set_monster_attacks(0)
        .wound_figure("ghoul", "9", by="elf")
    )
    gold = [table.get_gold(warrior) for warrior in WARRIORS]
    assert table.end_turn(dice=[die]).count_monsters()["ghoul"] == ghoul_count
    assert [table.get_gold(warrior) for warrior in WARRIORS] == gold


def test_ghouls_that_have_lost_nobody_stand_firm():
    assert Arena().spawn_monsters("ghoul").set_monster_attacks(0).end_turn().count_monsters() == {
        "ghoul": 1
    }


def test_a_tomb_guardian_of_the_basic_game_does_not_give_chase():
    table = Arena().spawn_monsters("tomb-guardian-basic")
    assert table.get_stat("tomb-guardian-basic", "guards") == 1
