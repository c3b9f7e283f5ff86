import pytest

from tests.content.combat_table import CombatTable, start_fight


@pytest.mark.parametrize(
    ("who", "skill", "stat", "total"),
    [
        ("barbarian", "duckback", "pinning", 4),
        ("barbarian", "hunters-eye", "extra_shots", 2),
        ("elf", "rapid-fire", "extra_shots", 1),
    ],
)
def test_skills_that_always_apply(who, skill, stat, total):
    assert start_fight(who, skill).get_stat(who, stat) == total


@pytest.mark.parametrize(
    ("who", "skill", "option", "dice", "stat", "total"),
    [
        ("barbarian", "berserk", "berserk", [5], "attacks", 4),
        ("barbarian", "berserk", "berserk", [4], "attacks", 3),
        ("barbarian", "battle-blades", "battle-blades", [4], "attacks", 6),
        ("barbarian", "battle-blades", "battle-blades", [3], "attacks", 3),
        ("barbarian", "run", "run", [5], "movement", 8),
        ("barbarian", "run", "run", [5], "pinned", 0),
        ("barbarian", "run", "run", [4], "pinned", 1),
        ("dwarf", "enraged", "enraged", [1], "attacks", 0),
        ("dwarf", "enraged", "enraged", [4], "attacks", 3),
        ("dwarf", "enraged", "enraged", [5, 4], "attacks", 7),
        ("dwarf", "enraged", "enraged", [5, 4], "to_hit", -1),
        ("dwarf", "tunnel-fighter", "tunnel-fighter", [], "to_hit", 1),
        ("elf", "doomstrike", "doomstrike", [], "to_hit", 3),
    ],
)
def test_skills_that_are_called_on(who, skill, option, dice, stat, total):
    assert start_fight(who, skill).use_option(option, dice=dice).get_stat(who, stat) == total


def test_kills_make_berserk_likelier_until_the_fight_ends():
    table = start_fight("barbarian", "berserk", monster="straw", count=3)
    table.wound_figure("straw", "1", by="barbarian").wound_figure("straw", "1", by="barbarian")
    assert table.end_turn().use_option("berserk", dice=[3]).get_stat("barbarian", "attacks") == 4
    table.slay_all().end_turn()
    assert table.get_stat("barbarian", "attacks") == 3
    assert table.get_flag("kills_this_fight", "barbarian") == 0


@pytest.mark.parametrize(
    ("choice", "stat", "total"),
    [("Attacks", "attacks", 10), ("Accuracy", "to_hit", 7), ("Strength", "strength", 18)],
)
def test_battle_rage_comes_once_a_dungeon(choice, stat, total):
    table = start_fight("barbarian", "battle-rage").use_option("battle-rage").answer_prompt(choice)
    assert table.get_stat("barbarian", stat) == total
    assert "battle-rage" not in table.end_turn().list_options()


@pytest.mark.parametrize(("die", "wounds_left"), [(5, 1), (4, 0)])
def test_ignore_wounds(die, wounds_left):
    table = start_fight("barbarian", "ignore-wounds").wound_figure("barbarian", "99", dice=[die])
    assert table.get_wounds("barbarian") == wounds_left


@pytest.mark.parametrize(
    ("who", "features"),
    [
        ("dwarf", ["endure"]),
        ("barbarian", ["shield-wall", "shield"]),
        ("elf", ["kingshield-of-tilea"]),
    ],
)
def test_a_saving_defence_is_offered_only_for_a_felling_blow_and_works_once(who, features):
    table = start_fight(who, *features).receive_blow(who, dice=[6, 1])
    assert table.prompt is None
    table.set_wounds(who, 6).receive_blow(who, dice=[6, 1]).answer_prompt()
    assert table.get_wounds(who) == 6
    assert table.receive_blow(who, dice=[6, 1]).get_wounds(who) == 0


def test_endure_is_not_spent_by_turning_it_down():
    table = start_fight("dwarf", "endure").set_wounds("dwarf", 1).receive_blow("dwarf", dice=[6, 1])
    assert table.answer_prompt("Save it for later").get_wounds("dwarf") == 0
    assert (
        table.set_wounds("dwarf", 1)
        .receive_blow("dwarf", dice=[6, 1])
        .answer_prompt()
        .get_wounds("dwarf")
        == 1
    )


def test_shield_wall_needs_a_shield():
    table = start_fight("barbarian", "shield-wall").set_wounds("barbarian", 1)
    assert table.receive_blow("barbarian", dice=[6, 1]).get_wounds("barbarian") == 0


def test_reaction_strike_is_free():
    table = CombatTable().strip_kit().give_features("barbarian", "reaction-strike")
    table.spawn_monsters("dummy", 4, dice=[3, 4, 4])
    assert sorted(table.list_losses()) == [0, 0, 0, 7]
    assert table.world.count_attacks_left(table.get_id("barbarian")) == 3


def test_grapple_is_one_attack_that_ignores_armour():
    table = start_fight("barbarian", "grapple").use_option("grapple")
    table.attack_with("barbarian", "dummy", dice=[3, 1, 1, 5])
    assert table.get_wounds_lost("dummy") == 5 * 7 - 3
    assert table.get_stat("barbarian", "attacks") == 1


@pytest.mark.parametrize(
    ("strength", "expected_text"), [(0, "does not budge"), (1, "back a square")]
)
def test_brute_strength_must_beat_the_monster(strength, expected_text):
    table = start_fight("barbarian", "brute-strength", f"surge-of-strength {strength}")
    assert expected_text in table.use_option("shove", on="dummy", dice=[6]).get_player_text()


def test_mighty_blow_adds_a_die_for_each_attack_given_up():
    table = start_fight("dwarf", "mighty-blow").use_option("mighty-blow").answer_prompt("2")
    assert table.get_stat("dwarf", "attacks") == 1
    assert table.attack_with("dwarf", "dummy", dice=[2, 1, 1, 5, 6]).get_wounds_lost("dummy") == 12


def test_a_mighty_blow_that_misses_is_lost():
    table = start_fight("dwarf", "mighty-blow").use_option("mighty-blow").answer_prompt("1")
    assert table.attack_with("dwarf", "dummy", dice=[1, 2, 3, 3]).get_wounds_lost("dummy") == 5


@pytest.mark.parametrize(("face", "wounds_lost"), [(6, 7), (5, 5)])
def test_killing_blow(face, wounds_lost):
    assert (
        start_fight("dwarf", "killing-blow")
        .strike_once("dwarf", dice=[face, 3, 3])
        .get_wounds_lost("dummy")
        == wounds_lost
    )


def test_deathsong_lasts_until_a_hit_gets_through():
    table = start_fight("dwarf", "deathsong").wound_figure("dwarf", "99")
    assert table.get_wounds("dwarf") == 1
    assert table.receive_blow("dwarf", dice=[6, 5]).get_wounds("dwarf") == 1
    assert table.receive_blow("dwarf", dice=[6, 4, 1]).get_wounds("dwarf") == 0


def test_a_dwarf_who_is_healed_can_sing_again():
    table = start_fight("dwarf", "deathsong").wound_figure("dwarf", "99").set_wounds("dwarf", 5)
    assert table.wound_figure("dwarf", "99").get_wounds("dwarf") == 1


@pytest.mark.parametrize(("dice", "gold"), [([3, 4], 70), ([6, 1], 0)])
def test_goldmaster(dice, gold):
    assert start_fight("dwarf", "goldmaster").slay_all(dice=dice).get_gold("dwarf") == gold


def test_grudgelord_doubles_the_gold_of_the_named_monster_alone():
    table = start_fight("dwarf", "grudgelord", count=2).use_option("grudge", on="dummy")
    monsters = table.world.list_monsters()
    assert [
        table.world.get_stat(table.get_id("dwarf"), "to_hit", monster) for monster in monsters
    ] == [
        1,
        0,
    ]
    assert table.wound_figure("dummy", "100", by="dwarf").get_gold("dwarf") == 200
    assert table.wound_figure("dummy", "100", by="dwarf").get_gold("dwarf") == 300


def test_stonemaster_can_bring_the_roof_down_and_searches_a_place_once():
    table = CombatTable().strip_kit().give_features("dwarf", "stonemaster")
    table.use_option("stonemaster", dice=[1, 6, 6, 6, 2, 3, 4])
    assert [table.get_wounds_lost(warrior) for warrior in table.game.warriors] == [0, 0, 0, 7]
    assert "stonemaster" not in table.end_turn().list_options()


@pytest.mark.parametrize(("skill", "required_roll"), [("dodge", 6), ("parry", 6), ("evade", 5)])
def test_the_elf_avoids_hits(skill, required_roll):
    table = start_fight("elf", skill)
    assert table.receive_blow("elf", dice=[6, required_roll]).get_wounds_lost("elf") == 0
    assert table.receive_blow("elf", dice=[6, required_roll - 1, 2]).get_wounds_lost("elf") == 8


def test_a_surrounded_elf_cannot_evade():
    assert (
        start_fight("elf", "evade", count=4).receive_blow("elf", dice=[6, 6]).get_wounds_lost("elf")
        == 12
    )


@pytest.mark.parametrize(
    ("skill", "dice", "wounds_lost"), [("power-shot", [2, 3, 3], 6), ("sureshot", [1, 2, 3, 3], 4)]
)
def test_archery(skill, dice, wounds_lost):
    table = start_fight("dwarf").give_features("elf", "bow", skill)
    assert (
        table.attack_with("elf", "dummy", missile=True, dice=dice).get_wounds_lost("dummy")
        == wounds_lost
    )


def test_power_shot_does_nothing_for_a_sword():
    assert (
        start_fight("elf", "power-shot").strike_once("elf", dice=[3, 3, 3]).get_wounds_lost("dummy")
        == 5
    )


@pytest.mark.parametrize(("die", "helpless"), [(5, 1), (4, 0)])
def test_pinion(die, helpless):
    table = start_fight("dwarf").give_features("elf", "bow", "pinion")
    table.use_option("pinion", on="dummy", dice=[2, 3, 3, die])
    assert (table.get_wounds_lost("dummy"), table.get_stat("dummy", "helpless")) == (4, helpless)
    assert table.get_stat("elf", "attacks") == 0


@pytest.mark.parametrize(
    ("dice", "wounds_left"), [([1, 4], 6), ([3], 10), ([4, 5], 15), ([6, 5, 4], 19)]
)
def test_herblore(dice, wounds_left):
    table = start_fight("elf", "herblore").set_wounds("dwarf", 10)
    assert table.use_option("herblore", on="dwarf", dice=dice).get_wounds("dwarf") == wounds_left


def test_hypnosis_heals_at_the_end_of_a_quiet_turn():
    table = (
        CombatTable()
        .strip_kit()
        .give_features("elf", "hypnosis")
        .set_wounds("elf", 10)
        .use_option("hypnosis")
    )
    assert table.end_turn(dice=[4]).get_wounds("elf") == 14
    assert table.use_option("hypnosis").spawn_monsters("dummy").end_turn().get_wounds("elf") == 14
