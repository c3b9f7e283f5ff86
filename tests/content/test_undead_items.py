import pytest

from rules.content.schema.entries import Item
from tests.content.monster_arena import Arena

WEAPONS = (
    "dread-blade",
    "chaos-tomb-blade",
    "blade-of-resurrection",
    "grave-ripper",
    "axes-of-nagashizzar",
    "flail-of-skulls",
)
ITEMS = (
    "staff-of-flaming-death",
    "skull-staff",
    "cursed-books",
    "bracelet-of-khemri",
    "amulet-of-helsnicht",
    "staff-of-osiris",
)
ARMOUR = (
    "blighted-shield",
    "helm-of-krell",
    "armour-of-warding",
    "armour-of-blight",
    "breastplate-of-numas",
    "cursed-armour-of-quatar",
)


def list_kit(table, who):
    return [feature for feature in table.list_features(who) if feature in WEAPONS + ITEMS + ARMOUR]


@pytest.mark.parametrize("die", range(1, 7))
def test_a_group_shares_one_secret_roll_on_each_table(die):
    table = Arena(level=8).spawn_monsters("wight-lord", 2, dice=[die, die])
    expected_kit = [WEAPONS[die - 1], ARMOUR[die - 1]]
    assert [list_kit(table, monster) for monster in table.world.list_monsters()] == [
        expected_kit,
        expected_kit,
    ]
    assert table.get_player_text() == "2 Wight Lords appear."
    assert all(table.library.find(Item, item).hidden for item in expected_kit)


@pytest.mark.parametrize("die", range(1, 7))
def test_a_caster_can_have_any_item(die):
    table = Arena().spawn_monsters("necromancer-champion", dice=[1, die])
    assert list_kit(table, "necromancer-champion")[1] == ITEMS[die - 1]


def test_a_repeat_is_rolled_again_and_so_is_a_skull_staff_for_one_who_cannot_cast():
    table = Arena().spawn_monsters("cultist", dice=[4, 4, 2, 6])
    assert table.list_features("cultist") == ["bracelet-of-khemri", "staff-of-osiris"]


def test_a_later_group_rolls_its_own_kit():
    table = Arena().spawn_monsters("cultist", dice=[4, 6]).spawn_monsters("cultist", dice=[1, 5])
    assert [list_kit(table, monster)[0] for monster in table.world.list_monsters()] == [
        "bracelet-of-khemri",
        "staff-of-flaming-death",
    ]


def test_the_dread_blade_freezes_whoever_is_adjacent_and_is_then_known():
    table = Arena().spawn_dummy("dread-blade").end_turn()
    assert table.list_losses() == [3, 0, 0, 0]
    assert "plain what a Dummy has: Dread Blade" in table.get_player_text()


@pytest.mark.parametrize(("dice", "wounds_lost"), [([6, 5], 6), ([5, 5, 5, 5], 16)])
def test_on_a_6_the_skull_staff_makes_a_magic_weapon_ordinary(dice, wounds_lost):
    table = Arena().spawn_dummy("skull-staff").give_features("barbarian", "rending-sword")
    assert (
        table.attack_with("barbarian", "dummy", dice=[4, *dice]).get_wounds_lost("dummy")
        == wounds_lost
    )
    assert table.get_stat("barbarian", "damage_dice") == 3
    assert table.list_features("dummy") == ["skull-staff"]


def test_the_skull_staff_wastes_a_frostblade():
    table = (
        Arena()
        .spawn_dummy("skull-staff")
        .give_features("barbarian", "frostblade")
        .use_option("wake")
    )
    assert table.attack_with("barbarian", "dummy", dice=[4, 6, 5]).get_wounds_lost("dummy") == 6
    assert "wake" not in table.end_turn().list_options()


def test_an_ordinary_blow_can_still_kill_the_bearer_of_the_skull_staff():
    table = (
        Arena()
        .spawn_dummy("skull-staff")
        .give_features("barbarian", "rending-sword")
        .set_wounds("dummy", 2)
    )
    assert table.attack_with("barbarian", "dummy", dice=[4, 6, 5]).get_gold("barbarian") == 100
    assert table.list_features("barbarian") == ["rending-sword"]


def knock_down_barbarian(weapon, *dice):
    table = Arena().spawn_dummy(weapon, attacks=1).set_wounds("barbarian", 1)
    return table.run_monsters_phase(dice=[4, 6, *dice])


@pytest.mark.parametrize(("dice", "wounds"), [([1, 3], 47), ([2], 50)])
def test_the_chaos_tomb_blade(dice, wounds):
    assert knock_down_barbarian("chaos-tomb-blade", *dice).get_stat("barbarian", "wounds") == wounds


def test_the_blade_of_resurrection_keeps_count_and_its_skeletons_wait_a_turn():
    table = Arena().spawn_dummy("blade-of-resurrection", attacks=3)
    table.run_monsters_phase(dice=[4, 6, 4, 5, 4, 6])
    assert table.count_monsters() == {"dummy": 1, "skeleton": 1}
    assert table.world.count_attacks_left(table.get_id("skeleton")) == 1
    assert table.game.monsters[table.get_id("dummy")].things[0].value == 4


@pytest.mark.parametrize(
    ("die", "wounds_lost", "expected_features"),
    [(2, 4, ["test-mail"]), (5, 5, ["test-mail"]), (6, 5, [])],
)
def test_the_grave_ripper(die, wounds_lost, expected_features):
    table = Arena().spawn_dummy("grave-ripper", attacks=1).give_features("barbarian", "test-mail")
    table.run_monsters_phase(dice=[4, 6, die])
    assert (table.get_wounds_lost("barbarian"), table.list_features("barbarian")) == (
        wounds_lost,
        expected_features,
    )


@pytest.mark.parametrize(
    ("dice", "expected_stats"),
    [
        ([2, 5], [45, 4, 4]),
        ([3, 1], [49, 4, 4]),
        ([4], [50, 3, 4]),
        ([5], [50, 4, 3]),
        ([6], [50, 4, 4]),
    ],
)
def test_the_axes_of_nagashizzar_maim(dice, expected_stats):
    table = knock_down_barbarian("axes-of-nagashizzar", *dice)
    assert [
        table.get_stat("barbarian", stat) for stat in ("wounds", "toughness", "strength")
    ] == expected_stats
    assert (table.is_alive("barbarian"), table.get_stat("dummy", "attacks")) == (True, 2)


@pytest.mark.parametrize("piece", ["furs", "plate-armour", "shield", "open-helmet"])
def test_the_grave_ripper_destroys_armour_and_nothing_else(piece):
    table = (
        Arena().spawn_dummy("grave-ripper", attacks=1).give_features("barbarian", "sword", piece)
    )
    assert table.run_monsters_phase(dice=[6, 6, 6]).list_features("barbarian") == ["sword"]


def test_the_axes_of_nagashizzar_kill_on_a_1():
    assert not knock_down_barbarian("axes-of-nagashizzar", 1).is_alive("barbarian")


@pytest.mark.parametrize(("dice", "wounds_lost"), [([5, 3], 2), ([6, 3, 4, 5], 11)])
def test_the_flail_of_skulls_bites_on_a_6(dice, wounds_lost):
    table = Arena().spawn_dummy("flail-of-skulls", attacks=1).run_monsters_phase(dice=dice)
    assert (table.get_wounds_lost("barbarian"), "Flail" in table.get_player_text()) == (
        wounds_lost,
        dice[0] == 6,
    )


def test_the_staff_of_flaming_death():
    table = (
        Arena().spawn_dummy("staff-of-flaming-death").run_monsters_phase(dice=[4, 5, 6], picks=[3])
    )
    assert table.list_losses() == [0, 0, 0, 11]


@pytest.mark.parametrize("rule", ["magic-resistance 4", "magic-dispel 4", "armour-of-warding"])
@pytest.mark.parametrize(("die", "wounds_lost"), [(3, 5), (4, 0)])
def test_the_skull_staff_gives_a_second_try(rule, die, wounds_lost):
    table = Arena().spawn_dummy("skull-staff", rule).use_option("zap", on="dummy", dice=[1, die])
    assert table.get_wounds_lost("dummy") == wounds_lost


def test_the_cursed_books_hamper_the_adjacent_and_every_spell():
    table = Arena().spawn_monsters("cultist", on="elf", dice=[3, 4]).spawn_dummy()
    assert (table.get_needed_roll("elf", "dummy"), table.get_needed_roll("dwarf", "dummy")) == (
        5,
        4,
    )
    assert table.get_price("dummy") == 4
    table.wound_figure("cultist", "30")
    assert (table.get_needed_roll("elf", "dummy"), table.get_price("dummy")) == (4, 3)


@pytest.mark.parametrize(("dice", "wounds_lost"), [([4, 5, 2], 3), ([4, 6], 0)])
def test_the_bracelet_of_khemri(dice, wounds_lost):
    table = Arena().spawn_dummy("bracelet-of-khemri").attack_with("elf", "dummy", dice=dice)
    assert table.get_wounds_lost("dummy") == wounds_lost


def test_the_bracelet_does_not_stop_arrows():
    table = Arena().spawn_dummy("bracelet-of-khemri").give_features("elf", "test-bow")
    assert (
        table.attack_with("elf", "dummy", missile=True, dice=[4, 6]).get_wounds_lost("dummy") == 7
    )


@pytest.mark.parametrize(
    ("dice", "skeletons", "wounds"),
    [([2], 0, 10), ([3, 2], 2, 10), ([4, 5], 5, 10), ([5, 3, 4], 0, 17), ([6, 4], 6, 10)],
)
def test_the_amulet_of_helsnicht(dice, skeletons, wounds):
    table = (
        Arena()
        .spawn_dummy("amulet-of-helsnicht")
        .set_wounds("dummy", 10)
        .run_monsters_phase(dice=dice)
    )
    assert (table.count_monsters()["skeleton"], table.get_wounds("dummy")) == (skeletons, wounds)
    assert ("Helsnicht" in table.get_player_text()) == (dice != [2])


@pytest.mark.parametrize(("dice", "wounds_lost"), [([3], 0), ([4, 2], 2 + 7 - 4)])
def test_the_staff_of_osiris(dice, wounds_lost):
    assert (
        Arena()
        .spawn_dummy("staff-of-osiris")
        .run_monsters_phase(dice=dice)
        .get_wounds_lost("barbarian")
        == wounds_lost
    )


@pytest.mark.parametrize(("die", "bearer_loss", "caster_loss"), [(5, 5, 0), (6, 0, 5)])
def test_the_blighted_shield_throws_a_spell_back(die, bearer_loss, caster_loss):
    table = Arena().spawn_dummy("blighted-shield").use_option("zap", on="dummy", dice=[die])
    assert (table.get_wounds_lost("dummy"), table.get_wounds_lost("barbarian")) == (
        bearer_loss,
        caster_loss,
    )
    assert table.get_stat("dummy", "toughness") == 4


def test_the_helm_of_krell_costs_a_warrior_his_next_turn():
    table = Arena().spawn_dummy("helm-of-krell").attack_with("elf", "dummy", dice=[1]).end_turn()
    assert (table.get_needed_roll("dwarf", "dummy"), table.get_needed_roll("dummy", "elf")) == (
        5,
        3,
    )
    assert not table.world.can_act(table.get_id("elf"))
    assert table.end_turn().world.can_act(table.get_id("elf"))


@pytest.mark.parametrize(("die", "wounds_lost"), [(3, 5), (4, 0)])
def test_the_armour_of_warding(die, wounds_lost):
    table = Arena().spawn_dummy("armour-of-warding").use_option("zap", on="dummy", dice=[die])
    assert table.get_wounds_lost("dummy") == wounds_lost


def test_the_armour_of_blight_adds_to_regeneration():
    table = Arena().spawn_dummy("regenerate 1", "armour-of-blight").set_wounds("dummy", 10)
    assert table.end_turn(dice=[2, 3, 4]).get_wounds("dummy") == 19


def test_the_breastplate_of_numas_can_save_its_wearer_again_and_again():
    table = Arena().spawn_dummy("breastplate-of-numas").wound_figure("dummy", "30", dice=[5, 4])
    assert table.get_wounds("dummy") == 4
    assert table.wound_figure("dummy", "30", dice=[6, 2]).get_wounds("dummy") == 2
    assert table.wound_figure("dummy", "30", dice=[4]).count_monsters() == {}


def test_the_cursed_armour_of_quatar_trades_an_attack_for_wounds():
    table = Arena(level=8).spawn_monsters("wight-lord", dice=[1, 6, 2, 3, 4])
    assert (table.get_wounds("wight-lord"), table.get_stat("wight-lord", "attacks")) == (44, 1)


def test_the_cursed_armour_never_takes_the_last_attack():
    table = (
        Arena()
        .spawn_dummy("cursed-armour-of-quatar", attacks=1)
        .spawn_monsters("zombie", dice=[1, 1, 1])
    )
    assert (table.get_wounds("dummy"), table.get_stat("dummy", "attacks")) == (33, 1)
