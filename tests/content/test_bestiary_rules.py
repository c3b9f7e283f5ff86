"""The special rules of the living bestiary. See `monster_arena` for the figures' numbers."""

import pytest

from tests.content.monster_arena import WARRIORS, Arena


def spawn_attacker(*feature_specs, attacks=1, on="barbarian"):
    return Arena().spawn_dummy(*feature_specs, attacks=attacks, on=on)


def set_movement(table, movement):
    table.game.warriors[table.get_id("barbarian")].profile["movement"] = movement
    return table


def get_opponent(table, monster):
    return table.game.monsters[table.get_id(monster)].opponent


def list_helpless(table):
    return [warrior for warrior in WARRIORS if table.get_stat(warrior, "helpless")]


@pytest.mark.parametrize(
    ("feature", "dice", "expected_loss"),
    [
        ("heavy-blow 5", [4, 3], 2),
        ("heavy-blow 5", [5, 3, 4], 6),
        ("heavy-blow 6", [5, 3], 2),
        ("heavy-blow 6", [6, 3, 4], 6),
        ("hellblade", [4, 3, 3], 5),
        ("doom-glaive", [4, 1], 2),
        ("axe-of-khorne", [5, 3], 4),
        ("axe-of-khorne", [6, 3], 12),
        ("plague-censer", [4, 3, 2, 3], 5),
        ("plague-censer", [4, 3, 3], 2),
        ("writhing-tentacles", [3, 4, 3, 4, 3, 4, 3], 6),
        ("slime-trail", [1], 1),
        ("death-fog", [1], 2),
        ("troll-vomit", [1, 5, 3], 5),
        ("troll-vomit", [1, 4], 0),
    ],
)
def test_rule_changes_the_wounds_of_one_attack(feature, dice, expected_loss):
    table = spawn_attacker(feature).run_monsters_phase(dice=dice)
    assert table.list_losses() == [expected_loss, 0, 0, 0]


def test_heavy_blow_is_summarised_for_real_dice():
    table = spawn_attacker("heavy-blow 5").run_command("choose-dice", mode="real")
    assert "1D6 if the die to hit shows 5 or 6" in table.run_monsters_phase().prompt.gm_detail


@pytest.mark.parametrize(("face", "expected_loss"), [(4, 2), (5, 6)])
def test_assassinate_ignores_armour_and_then_toughness(face, expected_loss):
    table = spawn_attacker("assassinate 5").give_features("barbarian", "test-mail")
    assert table.run_monsters_phase(dice=[face, 3]).get_wounds_lost("barbarian") == expected_loss


def test_assassinate_is_summarised_for_real_dice():
    table = spawn_attacker("assassinate 5").give_features("barbarian", "test-mail")
    detail = table.run_command("choose-dice", mode="real").run_monsters_phase().prompt.gm_detail
    assert "less 4 (armour does not count). Deduct nothing if the die to hit shows 5+" in detail


@pytest.mark.parametrize(
    ("feature", "missile", "dice", "expected_loss"),
    [
        ("monster-dodge 5", False, [4, 5], 0),
        ("monster-dodge 5", True, [4, 5], 0),
        ("monster-dodge 5", False, [4, 4, 3], 4),
        ("monster-parry 5", False, [4, 5], 0),
        ("monster-parry 5", False, [4, 4, 3], 4),
        ("monster-parry 5", True, [4, 6], 7),
        ("ancient-hide 3", False, [4, 6, 1, 1, 2], 3),
    ],
)
def test_defence_reduces_a_warriors_damage(feature, missile, dice, expected_loss):
    table = Arena().spawn_dummy(feature).give_features("elf", "test-bow")
    table.attack_with("elf", "dummy", missile=missile, dice=dice)
    assert table.get_wounds_lost("dummy") == expected_loss


@pytest.mark.parametrize(
    ("feature", "expected_rolls"),
    [
        ("daemonic 1", [5, 4]),
        ("greater-daemon", [6, 5]),
        ("sorcerous-exhalation", [4, 6]),
        ("petrify", [6, 6]),
    ],
)
def test_roll_to_hit_with_plain_and_magic_weapons(feature, expected_rolls):
    table = Arena().spawn_dummy(feature).give_features("elf", "test-blade")
    assert [table.get_needed_roll(who, "dummy") for who in ("dwarf", "elf")] == expected_rolls


@pytest.mark.parametrize(("dice", "expected_loss"), [([4], 0), ([5, 5, 3, 1], 3)])
def test_sudden_ambush_attacks_on_its_roll(dice, expected_loss):
    table = Arena(10).spawn_monsters("dark-elf-assassin", dice=dice, picks=[0])
    assert table.list_losses() == [expected_loss, 0, 0, 0]


def test_sudden_ambush_lets_a_caster_cast_when_placed():
    table = Arena(10).spawn_monsters("keeper-of-secrets", dice=[*[6] * 8, 2])
    assert "Chaos Spells" in table.get_gm_text()


def test_never_pinned_picks_a_new_opponent():
    table = Arena().spawn_dummy("never-pinned").run_monsters_phase(picks=[2])
    assert get_opponent(table, "dummy") == table.get_id("elf")


def test_frenzy_doubles_attacks_once():
    table = spawn_attacker("monster-frenzy 5", attacks=2).run_monsters_phase(dice=[4])
    assert table.get_stat("dummy", "attacks") == 2
    assert table.end_turn().run_monsters_phase(dice=[5]).get_stat("dummy", "attacks") == 4
    assert table.end_turn().run_monsters_phase(dice=[6]).get_stat("dummy", "attacks") == 4


@pytest.mark.parametrize(("warrior", "expected"), [("elf", (2, 5)), ("dwarf", (1, 4))])
def test_hatred_of_elves_trades_accuracy_for_an_attack(warrior, expected):
    table = spawn_attacker("hates-elves", on=warrior)
    assert (table.get_stat("dummy", "attacks"), table.get_needed_roll("dummy", warrior)) == expected


def test_spear_is_thrown_once_when_placed():
    table = Arena().spawn_monsters("beastman", dice=[4, 5], picks=[1])
    assert table.list_losses() == [0, 4, 0, 0]
    assert table.get_stat("beastman", "missile_strength") == 0


def test_bodyguards_wait_until_their_leader_dies():
    table = Arena().roll_table("dark-elf-monsters-3", dice=[2, 1, 2, 1])
    guard, leader = "dark-elf-black-guard", "dark-elf-sorcerer"
    table.give_features(leader, "held-fast").run_monsters_phase()
    assert get_opponent(table, guard) is None
    table.end_turn().run_command("kill", who=[table.get_id(leader)]).run_monsters_phase(picks=[1])
    assert get_opponent(table, guard) == table.get_id("dwarf")
    assert table.get_stat(guard, "attacks") == 2


def test_guards_crossbow_shoots_at_its_strength():
    table = spawn_attacker("guards-crossbow 7")
    table.game.monsters[table.get_id("dummy")].profile["stands_off"] = 1
    table.game.monsters[table.get_id("dummy")].opponent = None
    assert table.run_monsters_phase(dice=[6, 2], picks=[2]).list_losses() == [0, 0, 5, 0]


@pytest.mark.parametrize(
    ("feature", "dice", "expected_power"),
    [
        ("magic-drain 5", [3, 5], 0),
        ("magic-drain 5", [3, 4], 10),
        ("magic-source", [3], 13),
        ("magic-source", [1], 8),
    ],
)
def test_rule_changes_the_wizards_power(feature, dice, expected_power):
    table = Arena().spawn_dummy(feature).end_turn(dice=dice)
    assert table.get_flag("power", "wizard") == expected_power


def test_drain_power_takes_power_then_tokens_then_wounds():
    table = Arena().spawn_dummy("drain-power")
    table.world.get_figure_state(table.get_id("wizard")).flags |= {"power": 5, "power_tokens": 3}
    table.run_monsters_phase(dice=[4, 4, 4]).answer_prompt("2")
    assert [table.get_flag(name, "wizard") for name in ("power", "power_tokens")] == [0, 1]
    assert table.list_losses() == [0, 0, 0, 5]


@pytest.mark.parametrize(("movement", "survives"), [(4, True), (1, False)])
def test_petrify_punishes_a_natural_1(movement, survives):
    table = set_movement(Arena().spawn_dummy("petrify"), movement)
    table.attack_with("barbarian", "dummy", dice=[1, 2, 2, 2])
    assert table.get_stat("barbarian", "movement") == movement - 1
    assert table.get_wounds("barbarian") == (44 if survives else 0)
    assert table.is_alive("barbarian") is survives


@pytest.mark.parametrize(
    ("feature", "dice", "expected_losses"),
    [
        ("petrify", [3], (5, 0)),
        ("petrify", [4], (0, 0)),
        ("petrify", [6, 1, 1, 1], (0, 3)),
        ("power-of-tzeentch", [3], (5, 0)),
        ("power-of-tzeentch", [4], (0, 0)),
        ("power-of-tzeentch", [5], (0, 5)),
    ],
)
def test_spell_is_resisted_or_harms_its_caster(feature, dice, expected_losses):
    table = set_movement(Arena().spawn_dummy(feature), 4).use_option("zap", on="dummy", dice=dice)
    assert (table.get_wounds_lost("dummy"), table.get_wounds_lost("barbarian")) == expected_losses


@pytest.mark.parametrize(
    ("dice", "expected_nets", "expected_loss"),
    [([1, 1], 0, 0), ([5, 3], 2, 0), ([5, 4, 2, 6], 1, 5)],
)
def test_netters_net_and_then_club(dice, expected_nets, expected_loss):
    table = Arena().spawn_monsters("goblin-netter", 2, on="elf").run_monsters_phase(dice=dice)
    assert table.list_features("elf").count("netted") == expected_nets
    assert table.list_losses() == [0, 0, expected_loss, 0]


@pytest.mark.parametrize(("face", "expected_helpless"), [(4, ["elf"]), (5, [])])
def test_each_net_makes_escape_harder(face, expected_helpless):
    table = Arena().spawn_dummy().give_features("elf", "netted", "netted").end_turn(dice=[face])
    assert list_helpless(table) == expected_helpless


@pytest.mark.parametrize(("face", "expected_loss", "expected_count"), [(6, 5, 1), (1, 0, 0)])
def test_ball_and_chain_ignores_armour_and_can_kill_its_owner(face, expected_loss, expected_count):
    table = Arena().spawn_monsters("goblin-fanatic").give_features("elf", "test-mail")
    assert table.run_monsters_phase(dice=[face], picks=[2]).list_losses() == [
        0,
        0,
        expected_loss,
        0,
    ]
    assert table.count_monsters().total() == expected_count


@pytest.mark.parametrize("hunter_count", [1, 2])
def test_a_pair_of_squig_hunters_rolls_two_damage_dice(hunter_count):
    table = Arena().spawn_monsters("goblin-squig-hunter", hunter_count)
    assert table.get_stat("goblin-squig-hunter", "damage_dice") == hunter_count


@pytest.mark.parametrize(
    ("hunter_count", "dice", "expected_losses"),
    [
        (0, [1], (0, 0)),
        (0, [2, 4, 1, 1], (2, 0)),
        (0, [5, 4, 1, 1], (0, 3)),
        (2, [1, 4, 1, 1], (2, 0)),
        (2, [5, 4, 1, 1], (2, 0)),
    ],
)
def test_wild_squig_rolls_for_its_target_when_placed(hunter_count, dice, expected_losses):
    table = Arena().spawn_dummy()
    if hunter_count:
        table.spawn_monsters("goblin-squig-hunter", hunter_count)
    table.spawn_monsters("wild-cave-squig", dice=dice)
    assert (sum(table.list_losses()), table.get_wounds_lost("dummy")) == expected_losses


@pytest.mark.parametrize(("dice", "expected_loss"), [([1], 0), ([2, 4, 3], 2)])
def test_wild_squig_can_sleep_through_a_monsters_phase(dice, expected_loss):
    table = spawn_attacker("wild-squig-attack").run_monsters_phase(dice=dice)
    assert table.get_wounds_lost("barbarian") == expected_loss
    assert table.get_stat("dummy", "helpless") == (expected_loss == 0)


def test_jezzail_ignores_three_points_of_armour():
    table = Arena().spawn_monsters("skaven-jezzail").give_features("elf", "test-mail", "warhelm")
    assert table.run_monsters_phase(dice=[4, 6], picks=[2]).list_losses() == [0, 0, 5, 0]


def test_poison_globe_tests_its_target_and_the_ticked_warriors():
    table = Arena().spawn_monsters("skaven-poison-globadier").set_wounds("elf", 2)
    table.run_monsters_phase(dice=[4, 6], picks=[2]).answer_prompt(["dwarf"], dice=[2, 3, 2, 3])
    assert table.list_losses() == [0, 3, 50, 0]
    assert table.list_features("elf") == ["poisoned"]


def test_death_fog_costs_starting_wounds_after_healing():
    table = Arena().spawn_dummy("death-fog").set_wounds("barbarian", 2).run_monsters_phase()
    assert table.set_wounds("barbarian", 9).end_turn(dice=[3]).get_stat("barbarian", "wounds") == 47


@pytest.mark.parametrize(
    ("dice", "expected_losses", "expected_count"),
    [
        ([1, 4, 5], [0, 0, 6, 0], 1),
        ([1, 1, 5, 5, 3, 3, 3], [0, 0, 0, 0], 0),
        ([1, 1, 5, 4, *[2] * 16], [4, 4, 4, 4], 0),
    ],
)
def test_warpfire_thrower_burns_or_misfires(dice, expected_losses, expected_count):
    table = Arena().spawn_monsters("warpfire-thrower-team").run_monsters_phase(dice=dice, picks=[2])
    assert (table.list_losses(), table.count_monsters().total()) == (
        expected_losses,
        expected_count,
    )


def test_an_exploding_warpfire_thrower_can_set_off_another():
    table = Arena().spawn_monsters("warpfire-thrower-team", 2)
    assert table.run_monsters_phase(dice=[1, 1, 5, 4, 3, *[2] * 32]).list_losses() == [8] * 4


def test_greater_daemon_transfixes_on_a_1():
    table = Arena().spawn_monsters("bloodthirster", dice=[2, 1, 2, 2])
    assert list_helpless(table) == ["dwarf"]


def test_daemon_whip_decides_the_opponent_for_the_turn():
    table = Arena().spawn_dummy("daemon-whip", "fly").end_turn(picks=[2])
    assert get_opponent(table.run_monsters_phase(picks=[0]), "dummy") == table.get_id("elf")


def test_aura_of_slaanesh_affects_only_the_adjacent_warrior():
    table = Arena().spawn_dummy("aura-of-slaanesh").end_turn()
    assert [table.get_needed_roll(who, "dummy") for who in ("barbarian", "elf")] == [5, 4]
    assert [table.get_stat(who, "pinning") for who in ("barbarian", "elf")] == [6, 0]


@pytest.mark.parametrize(("face", "expected_movement"), [(3, 3), (4, 4)])
def test_paralysis_takes_one_move_each_turn_until_a_test_is_passed(face, expected_movement):
    table = set_movement(spawn_attacker("paralysis", attacks=2), 4)
    assert table.run_monsters_phase(dice=[4, 3, 4, 3]).get_stat("barbarian", "movement") == 3
    assert table.end_turn(dice=[face]).get_stat("barbarian", "movement") == expected_movement


def test_paralysis_kills_at_move_0():
    table = set_movement(spawn_attacker("paralysis"), 1).run_monsters_phase(dice=[4, 3])
    assert not table.is_alive("barbarian")


def test_stream_of_corruption_is_dodged_on_initiative():
    table = Arena().spawn_dummy("stream-of-corruption").set_wounds("elf", 6)
    table.run_monsters_phase(picks=[2]).answer_prompt(["dwarf"], dice=[2, 2, 2, 3, 2, 2, 2])
    assert table.list_losses() == [0, 0, 50, 0]
    assert table.list_features("elf") == ["plague-ridden"]


def test_flamers_burn_everyone_else_for_one_die_each():
    table = Arena().spawn_dummy().spawn_monsters("flamer", 2, dice=[4])
    assert table.run_monsters_phase(dice=[3, 4] * 5).list_losses() == [3] * 4
    assert (table.get_wounds_lost("dummy"), table.get_wounds_lost("flamer")) == (4, 0)


def test_flamers_burn_from_ambush():
    assert Arena().spawn_monsters("flamer", dice=[5, 6, 6, 6, 6]).list_losses() == [2] * 4


def test_pink_horror_splits_without_limiting_the_fight():
    table = Arena().spawn_monsters("pink-horror").wound_figure("pink-horror", 20, by="elf")
    assert table.count_monsters() == {"blue-horror": 2}
    assert len(table.world.list_engaged(table.get_id("elf"))) == 2
    assert "The fight is over" not in table.get_gm_text()


@pytest.mark.parametrize(("face", "hound"), [(3, "chaos-hound"), (4, "warhound")])
def test_beastmaster_brings_one_pack(face, hound):
    table = Arena().spawn_monsters("dark-elf-beastmaster", dice=[face, 2])
    assert table.spawn_monsters("dark-elf-beastmaster").count_monsters() == {
        "dark-elf-beastmaster": 2,
        hound: 2,
    }


@pytest.mark.parametrize("monster", ["nurgling", "chaos-hound"])
def test_a_gang_makes_the_attacks_of_one_profile(monster):
    table = Arena().spawn_monsters(monster, 3, on="elf")
    assert [table.get_stat(member, "attacks") for member in table.game.monsters] == [2, 0, 0]


def test_vomit_dissolves_armour_in_place_of_wounds():
    table = Arena().spawn_dummy("troll-vomit").give_features("barbarian", "test-mail", "test-blade")
    assert table.run_monsters_phase(dice=[5]).list_features("barbarian") == ["test-blade"]
    assert table.list_losses() == [0] * 4


@pytest.mark.parametrize(("dice", "expected_loss"), [([4, 2, 4, 2, 5, 5], 8), ([4, 2, 3], 1)])
def test_tail_sting_needs_every_attack_of_one_phase_to_hit(dice, expected_loss):
    table = spawn_attacker("tail-sting 2", attacks=2).run_monsters_phase(dice=[4, 1, 1]).end_turn()
    assert table.run_monsters_phase(dice=dice).get_wounds_lost("barbarian") == expected_loss


def test_fiery_breath_ignores_armour():
    table = Arena().spawn_dummy("fiery-breath 2").give_features("elf", "test-mail")
    assert table.run_monsters_phase(dice=[2, 3, 3, 5, 5], picks=[2, 0]).list_losses() == [
        6,
        0,
        2,
        0,
    ]


def test_fiery_breath_is_an_ambush():
    table = Arena(10).spawn_monsters("hydra", dice=[6, 6, 6, 6, 6, *[2] * 16])
    assert table.list_losses() == [4] * 4


@pytest.mark.parametrize(
    ("dice", "expected_losses"),
    [
        ([1, 1, 3, 3, 3], [5, 0, 0, 0]),
        ([3, 2, 5, 3, 4, 4], [7, 0, 0, 0]),
        ([4, 2, 1, 2, 3, 3, 3, 3], [6, 0, 0, 0]),
        ([5, 3, 3, 3, 4, 4, 2], [2, 4, 0, 0]),
        ([6, 1, 5], [5, 0, 0, 0]),
    ],
    ids=["fire", "smoke", "fumes", "lightning", "frost"],
)
def test_dragon_breath(dice, expected_losses):
    table = Arena().spawn_dummy("dragon-breath").run_monsters_phase(dice=dice, picks=[0, 0])
    assert table.list_losses() == expected_losses


def test_a_dragon_keeps_the_breath_that_it_was_placed_with():
    table = Arena(10).spawn_monsters("dragon", dice=[6, 6, 6, 6, 6]).set_monster_attacks(0)
    assert "White frost" in table.get_gm_text()
    assert "White frost" in table.run_monsters_phase(dice=[1]).get_gm_text()


def test_frost_slows_and_exposes_a_warrior():
    table = set_movement(spawn_attacker("dragon-breath 6"), 4)
    assert table.run_monsters_phase(dice=[1, 1, 1, 3], picks=[0]).get_wounds_lost("barbarian") == 3
    table.end_turn()
    assert table.get_stat("barbarian", "movement") == 1
    assert table.get_needed_roll("barbarian", "dummy") == 6


@pytest.mark.parametrize(
    ("face", "expected_items", "offers_gold"),
    [(1, 0, True), (2, 1, False), (4, 1, True), (6, 1, False)],
)
def test_treasure_hoard(face, expected_items, offers_gold):
    table = Arena().spawn_dummy("treasure-hoard").slay_all(dice=[face])
    assert [len(table.list_features(warrior)) for warrior in WARRIORS] == [expected_items] * 4
    assert bool(table.prompt) is offers_gold


def test_treasure_hoard_adds_its_value():
    table = Arena().spawn_dummy("treasure-hoard 2").slay_all(dice=[4])
    assert "Objective room treasure each" in table.get_gm_text()


def spawn_giant():
    """Spawn a dummy with Giant Attacks on the Barbarian, who has 3 points of armour."""
    return Arena().spawn_dummy("giant-attacks").give_features("barbarian", "test-mail")


@pytest.mark.parametrize(
    ("dice", "expected_losses", "expected_helpless"),
    [
        ([1, 2, 4, 6, 4, 6], [10, 0, 0, 0], []),
        ([5, 2, 6, 6], [4, 0, 0, 0], []),
        ([6, 4, 4, 3, 4, 1, 1, 6, 6], [0, 0, 0, 0], ["barbarian", "wizard"]),
        ([4, 1, *[2] * 7, 5], [7, 0, 0, 0], ["barbarian"]),
        ([4, 2, 1, 2, 3, 4, 5, 6, 6], [18, 9, 0, 0], ["barbarian"]),
        ([4, 3, 2, 4, 1], [15, 0, 0, 0], []),
        ([4, 6, 5], [0, 0, 0, 0], ["barbarian", "dwarf"]),
    ],
    ids=["thump", "jump", "yell", "squeeze", "hurl", "roof", "snatch"],
)
def test_giant_attacks(dice, expected_losses, expected_helpless):
    table = spawn_giant().run_monsters_phase(dice=dice, picks=[0])
    assert (table.list_losses(), list_helpless(table)) == (expected_losses, expected_helpless)


def test_giant_swing_counts_only_high_dice():
    table = spawn_giant().run_monsters_phase(dice=[2]).answer_prompt(["barbarian"], dice=[3, 4, 6])
    assert table.list_losses() == [6, 0, 0, 0]


@pytest.mark.parametrize(("squares", "dice", "expected_loss"), [("5", [4, 4], 7), ("7", [], 0)])
def test_giant_kick_hurts_only_against_a_wall(squares, dice, expected_loss):
    table = spawn_giant().run_monsters_phase(dice=[3]).answer_prompt(squares, dice=dice)
    assert table.get_wounds_lost("barbarian") == expected_loss


def test_giant_chews_until_it_rolls_a_1():
    table = spawn_giant().run_monsters_phase(dice=[4, 4, 5]).end_turn()
    assert list_helpless(table) == ["barbarian"]
    table.run_monsters_phase(dice=[1, 6, *[1] * 8])
    assert (table.get_wounds_lost("barbarian"), list_helpless(table)) == (6, [])


def test_a_bagged_warrior_is_freed_by_the_giants_death():
    table = spawn_giant().spawn_monsters("orc", on="elf").run_monsters_phase(dice=[4, 5])
    assert table.get_stat("barbarian", "absent") == 1
    table.run_command("kill", who=[table.get_id("dummy")]).end_turn()
    assert table.list_features("barbarian") == ["test-mail", "floored"]


def test_a_bagged_warrior_dies_with_the_rest_of_the_party():
    table = spawn_giant().run_monsters_phase(dice=[4, 5])
    for warrior in WARRIORS[1:]:
        table.set_wounds(warrior, 0)
    assert table.end_turn().game.expedition.outcome == "lost"


@pytest.mark.parametrize(("movement", "survives"), [(2, True), (1, False)])
def test_a_stone_limbed_warrior_dies_if_a_turn_ends_at_move_0(movement, survives):
    table = set_movement(Arena().spawn_dummy(), movement).give_features("barbarian", "stone-limbed")
    assert table.end_turn().is_alive("barbarian") is survives
