import pytest

from tests.content.monster_arena import WARRIORS, Arena


def spawn_necromancer(spells=1, boost=0):
    table = Arena().spawn_dummy(f"necromantic-magic {spells}")
    table.world.get_figure_state(table.get_id("dummy")).flags["spell_boost"] = boost
    return table


def list_attacks(table):
    return [table.get_stat(warrior, "attacks") for warrior in WARRIORS]


def test_winds_of_death_last_for_one_warriors_phase():
    table = spawn_necromancer().run_monsters_phase(dice=[1]).end_turn()
    assert list_attacks(table) == [0, 0, 0, 0]
    assert list_attacks(table.run_monsters_phase(dice=[2])) == [1, 1, 1, 1]


def test_soul_drain():
    assert spawn_necromancer().run_monsters_phase(dice=[2, 3, 4], picks=[2]).list_losses() == [
        0,
        0,
        7,
        0,
    ]


def test_deathchill_lasts_until_the_fight_is_over():
    table = spawn_necromancer().run_monsters_phase(dice=[3], picks=[2])
    assert table.end_turn().get_stat("elf", "toughness") == 2
    assert table.slay_all().get_stat("elf", "toughness") == 4


def test_deathchill_kills_at_toughness_0():
    assert not spawn_necromancer(2).run_monsters_phase(dice=[3, 3], picks=[2, 2]).is_alive("elf")


@pytest.mark.parametrize("boost", [0, 1])
@pytest.mark.parametrize(
    ("dice", "kind", "count"), [([4], "skeleton", 6), ([5], "ghoul", 6), ([6, 2], "mummy", 2)]
)
def test_the_summoned_attack_in_the_same_phase(dice, kind, count, boost):
    table = spawn_necromancer(boost=boost).run_monsters_phase(dice=dice)
    assert table.count_monsters() == {"dummy": 1, kind: count + boost}
    assert table.world.count_attacks_left(table.get_id(kind)) == 0


def test_a_boost_adds_one_to_each_harmful_spell():
    table = spawn_necromancer(3, boost=1).run_monsters_phase(dice=[1, 2, 1, 1, 3], picks=[0, 1])
    assert list_attacks(table) == [-1, -1, -1, -1]
    assert (table.get_wounds_lost("barbarian"), table.get_stat("dwarf", "toughness")) == (3, 1)


def test_summoning_stops_when_the_room_is_full():
    table = spawn_necromancer(2).set_flags(most_summoned=5).run_monsters_phase(dice=[4, 5])
    assert table.count_monsters() == {"dummy": 1, "skeleton": 4}


def test_a_necromantic_spell_can_be_dispelled():
    table = spawn_necromancer(3).give_features("wizard", "test-gem").run_monsters_phase()
    assert "Necromantic Spells" not in table.get_gm_text()


def test_a_monster_does_not_dispel_its_own_side():
    table = (
        spawn_necromancer()
        .give_features("dummy", "magic-dispel 1")
        .run_monsters_phase(dice=[2, 1, 1], picks=[0])
    )
    assert table.get_wounds_lost("barbarian") == 2


def test_a_script_can_aim_soul_drain_and_deathchill():
    table = Arena().spawn_dummy().use_option("salvo", on="elf", dice=[2, 3])
    assert (table.get_wounds_lost("elf"), table.get_stat("elf", "toughness")) == (5, 2)


@pytest.mark.parametrize(("dice", "wounds_lost"), [([4], 0), ([5, 2], 3)])
def test_a_caster_is_harder_to_shoot(dice, wounds_lost):
    table = (
        spawn_necromancer()
        .give_features("elf", "test-bow")
        .attack_with("elf", "dummy", missile=True, dice=dice)
    )
    assert table.get_wounds_lost("dummy") == wounds_lost


def test_a_magic_ambush_casts_and_then_attacks():
    table = Arena().spawn_monsters(
        "vampire-count", dice=[2, 1, 1, 2, 2, 2, 3, 1, 1, 1, 1], picks=[0, 1, 2]
    )
    assert table.list_losses() == [2 + 7 - 4, 2, 4, 0]


def test_the_dead_raised_in_an_ambush_attack_at_once():
    table = Arena().spawn_monsters(
        "vampire-count", dice=[1, 6, 1, 6, 6, 6, 1, 1, 1, 1], picks=[0, 0]
    )
    assert table.list_losses() == [0, 12, 0, 0]


def test_the_basic_hand_of_death_and_soul_drain():
    table = Arena().spawn_dummy("basic-necromancy").run_monsters_phase(dice=[2], picks=[1])
    assert list_attacks(table.end_turn()) == [1, 0, 1, 1]
    assert table.run_monsters_phase(dice=[3, 5], picks=[3]).list_losses() == [0, 0, 0, 5]


@pytest.mark.parametrize(("die", "kind"), [(4, "skeleton"), (5, "ghoul"), (6, "zombie")])
def test_the_basic_summonings(die, kind):
    table = Arena().spawn_dummy("basic-necromancy").run_monsters_phase(dice=[die, 3])
    assert table.count_monsters() == {"dummy": 1, kind: 3}


@pytest.mark.parametrize(("die", "on", "spells"), [(3, None, 0), (4, None, 1), (None, "elf", 0)])
def test_laranscheld_reads_from_the_grimoire_on_a_4_unless_pinned(die, on, spells):
    table = Arena().spawn_monsters("laranscheld-basic", on=on, dice=[1]).set_monster_attacks(0)
    table.run_monsters_phase(dice=[die, 1] if die == 4 else [die] if die else [])
    assert table.get_gm_text().count("Necromantic Spells (basic game): The") == spells


@pytest.mark.parametrize(("on", "dice", "wounds_lost"), [(None, [1, 3, 6], 6), ("elf", [1], 0)])
def test_the_grimoire_gives_an_unpinned_dread_king_a_second_try(on, dice, wounds_lost):
    table = (
        Arena()
        .spawn_monsters("dread-king-basic", on=on)
        .give_features("dread-king-basic", "grimoire")
        .set_monster_attacks(0)
    )
    assert sum(table.run_monsters_phase(dice=dice).list_losses()) == wounds_lost
    assert table.get_price("dread-king-basic") == 4


def cast_chaos_spell(*dice, picks=(), table=None):
    return (
        (table or Arena()).spawn_dummy("chaos-magic 1").run_monsters_phase(dice=dice, picks=picks)
    )


def test_a_chaos_spell_can_fail():
    assert "Chaos Spells: The spell fails" in cast_chaos_spell(2, 2).get_gm_text()


def test_battle_lust_adds_an_attack_for_each_level_for_one_turn():
    table = cast_chaos_spell(2, 3)
    assert table.get_stat("dummy", "attacks") == 7
    assert table.end_turn().get_stat("dummy", "attacks") == 0


@pytest.mark.parametrize(
    ("dice", "picks", "losses"),
    [
        pytest.param([3, 3], [1], [0, 14, 0, 0], id="doombolt"),
        pytest.param([3, 4, 3, 3, 4], [], [14, 0, 0, 0], id="hand of dust"),
        pytest.param([3, 4, 3, 3, 5], [], [0, 0, 0, 0], id="hand of dust, tied"),
        pytest.param([4, 4] + [2] * 7, [2], [0, 0, 10, 0], id="blade wind"),
        pytest.param([4, 5, 3, 2, 4, 3, 3], [], [0, 11, 0, 0], id="soul drain"),
        pytest.param([5, 5, 3, 3, 3, 2] + [3] * 7, [], [0, 0, 0, 17], id="black horror"),
    ],
)
def test_chaos_spells_that_wound(dice, picks, losses):
    assert cast_chaos_spell(*dice, picks=picks).list_losses() == losses


def test_a_chaos_spell_can_be_resisted():
    assert (
        cast_chaos_spell(
            3, 3, picks=[2], table=Arena().give_features("elf", "test-charm")
        ).get_wounds_lost("elf")
        == 0
    )


def test_the_chaos_soul_drain_feeds_the_caster_and_kills():
    table = Arena().spawn_dummy("chaos-magic 1").set_wounds("dummy", 10).set_wounds("barbarian", 8)
    table.run_monsters_phase(dice=[4, 5, 1, 1, 6, 6, 6])
    assert (table.get_wounds("dummy"), table.is_alive("barbarian")) == (18, False)


def test_a_malediction_gnaws_until_its_caster_dies():
    table = cast_chaos_spell(5, 6, picks=[2]).end_turn()
    assert (
        table.get_wounds_lost("elf"),
        table.get_needed_roll("elf", "dummy"),
        table.get_stat("elf", "pinned"),
    ) == (
        7,
        6,
        1,
    )
    table.slay_all().end_turn()
    assert (table.get_wounds_lost("elf"), table.list_features("elf")) == (7, [])


def test_a_lesser_caster_transforms():
    assert cast_chaos_spell(6, 6).count_monsters() == {"manticore": 1}


def run_vampire_phase(*dice, picks=(), attacks=0):
    table = Arena().spawn_dummy("vampire", attacks=attacks).set_wounds("dummy", 28)
    return table.run_monsters_phase(dice=dice, picks=picks)


def test_the_transfixed_are_helpless_and_cannot_be_missed():
    table = run_vampire_phase(1, 6, 1, 6, picks=[0], attacks=1).end_turn()
    assert table.get_wounds_lost("barbarian") == 5
    assert not table.world.can_act(table.get_id("barbarian"))
    assert table.run_monsters_phase(dice=[2, 1]).list_features("barbarian") == []


def test_a_vampire_gathers_strength_beyond_its_starting_wounds():
    assert run_vampire_phase(2).end_turn(dice=[2, 3, 4]).get_wounds("dummy") == 37


def test_a_vampire_drinks():
    table = run_vampire_phase(3)
    assert (table.get_wounds_lost("barbarian"), table.get_wounds("dummy")) == (7, 35)


def test_a_vampire_as_mist_is_ethereal_and_has_one_chilling_attack():
    table = run_vampire_phase(4, 4, 1, 2, 2, 2, attacks=3).end_turn()
    assert (table.get_wounds_lost("barbarian"), table.get_needed_roll("elf", "dummy")) == (6, 6)
    assert table.run_monsters_phase(dice=[3]).list_features("dummy") == ["vampire"]


def test_a_vampire_spreads_its_cloak():
    table = run_vampire_phase(5).end_turn()
    assert (table.get_needed_roll("elf", "dummy"), list_attacks(table)) == (5, [0, 0, 0, 0])


def test_a_vampire_as_smoke_cannot_be_hurt_and_returns_whole():
    table = run_vampire_phase(6).end_turn()
    assert table.world.list_engaged(table.get_id("dummy")) == []
    assert (
        table.attack_with("dwarf", "dummy").use_option("zap", on="dummy").get_wounds("dummy") == 28
    )
    table.run_monsters_phase(dice=[5], picks=[3])
    assert table.get_wounds("dummy") == 30
    assert table.world.list_engaged(table.get_id("dummy")) == [table.get_id("wizard")]
