"""The spells and magic kit of the living bestiary. The party's Battle-level is 7."""

import pytest

from rules.engine.combat import odds
from tests.content.monster_arena import WARRIORS, Arena

SCHOOLS = ["orc", "goblin", "skaven", "chaos-dwarf", "dark-elf", "daemon", "beastman"]


def spawn_caster(school, *, engaged=True):
    """Spawn a dummy that casts one spell a turn. The Elf has 3 points of armour."""
    table = Arena().spawn_dummy(f"{school}-magic 1").give_features("elf", "test-mail")
    if not engaged:
        caster = table.game.monsters[table.get_id("dummy")]
        caster.opponent, caster.profile["stands_off"] = None, 1
    return table


def list_stats(table, name):
    return [table.get_stat(warrior, name) for warrior in WARRIORS]


@pytest.mark.parametrize(
    ("school", "dice", "expected_losses"),
    [
        pytest.param("orc", [1, 1], [0, 0, 0, 0], id="orc-failure"),
        pytest.param("orc", [2, 3, 3, 4], [0, 0, 0, 0], id="brain-bursta-misses"),
        pytest.param("orc", [2, 3, 4, 4, 2], [0, 0, 14, 0], id="brain-bursta"),
        pytest.param("orc", [2, 3, 4, 4, 6, 3], [0, 0, 3, 0], id="brain-bursta-grazes"),
        pytest.param("orc", [3, 4, 2, 3, 5], [0, 0, 8, 0], id="fist-of-gork"),
        pytest.param("orc", [4, 4, 2], [0, 0, 5, 0], id="da-krunch"),
        pytest.param("orc", [5, 5, 3, 3], [0, 0, 0, 6], id="eadbutt"),
        pytest.param("orc", [5, 5, 3, 4], [0, 0, 0, 0], id="eadbutt-resisted"),
        pytest.param("goblin", [5, 5, 2], [0, 0, 5, 0], id="goblin-da-krunch"),
        pytest.param("skaven", [2, 4, 3, 2, 4, 4], [0, 14, 0, 0], id="pestilent-breath"),
        pytest.param("skaven", [3, 2, 2], [0, 0, 7, 0], id="warp-lightning"),
        pytest.param("skaven", [4, 2], [9, 0, 0, 0], id="wither"),
        pytest.param("skaven", [6, 1, 2, 3, 4], [0, 0, 10, 0], id="scorch"),
        pytest.param("skaven", [1, 6, 1, 2, 3, 4], [0, 0, 10, 0], id="warp-power-rerolled"),
        pytest.param("chaos-dwarf", [2, 2, 2, 2, 2, 2], [0, 0, 3, 0], id="eruption"),
        pytest.param("chaos-dwarf", [5, 2, 3, *[3] * 10], [2, 2, 4, 2], id="lava-storm"),
        pytest.param("dark-elf", [3, 3], [0, 0, 14, 0], id="dark-elf-doombolt"),
        pytest.param("daemon", [2, 3], [0, 0, 14, 0], id="daemon-doombolt"),
        pytest.param("beastman", [3, 4], [0, 0, 14, 0], id="beastman-doombolt"),
    ],
)
def test_spell_wounds(school, dice, expected_losses):
    table = spawn_caster(school).run_monsters_phase(dice=dice, picks=[2])
    assert table.list_losses() == expected_losses


@pytest.mark.parametrize(
    ("school", "dice", "expected_loss"),
    [
        ("orc", [3, 3, 4, 4, 2], 5),
        ("goblin", [4, 4, 5, 5, 2], 5),
        ("skaven", [4, 6, 1, 2, 3, 4], 10),
        ("beastman", [4, 4, 3, 4], 14),
    ],
)
def test_a_spell_that_needs_contact_is_rolled_again(school, dice, expected_loss):
    table = spawn_caster(school, engaged=False).run_monsters_phase(dice=dice, picks=[2])
    assert table.list_losses() == [0, 0, expected_loss, 0]


@pytest.mark.parametrize("school", SCHOOLS)
def test_a_caster_is_harder_to_shoot_and_can_be_silenced(school):
    table = spawn_caster(school).give_features("dummy", "under-silence")
    elf, caster = table.get_id("elf"), table.get_id("dummy")
    assert odds.compute_hit_roll(table.world, elf, caster, missile=True).needed == 5
    assert "Spells" not in table.run_monsters_phase().get_gm_text()


def test_goblins_know_the_orcs_spells_on_other_rolls():
    table = Arena()
    orc_rows, goblin_rows = (
        table.world.get_table(f"bestiary:{race}-spells").rows for race in ("orc", "goblin")
    )
    assert [row.roll for row in goblin_rows] == ["2-4", *map(str, range(5, 13))]
    differing_titles = [
        goblin_row.title
        for orc_row, goblin_row in zip(orc_rows, goblin_rows, strict=True)
        if orc_row.do != goblin_row.do
    ]
    assert differing_titles == ["Hand of Gork"]


def test_brain_bursta_kills_on_a_1():
    table = spawn_caster("orc").run_monsters_phase(dice=[2, 3, 4, 4, 1], picks=[2])
    assert not table.is_alive("elf")


def test_ere_we_go_gives_an_attack_and_then_toughness():
    def get_stats():
        return table.get_stat("black-orc", "attacks"), table.get_stat("black-orc", "toughness")

    table = spawn_caster("orc").spawn_monsters("black-orc").run_monsters_phase(dice=[1, 2])
    assert (get_stats(), table.get_stat("dummy", "attacks")) == ((2, 4), 0)
    table.end_turn()
    assert get_stats() == (1, 5)
    table.run_monsters_phase(dice=[1, 1]).end_turn()
    assert get_stats() == (1, 4)


@pytest.mark.parametrize(
    ("school", "dice", "expected_helpless"),
    [
        pytest.param("orc", [2, 2, 3, 4], [0, 0, 0, 1], id="waaagh"),
        pytest.param("orc", [2, 2, 3, 3], [0, 0, 0, 0], id="waaagh-resisted"),
        pytest.param("skaven", [5, 4, 5, 1, 6], [1, 0, 1, 0], id="putrefy"),
    ],
)
def test_spell_costs_one_warriors_phase(school, dice, expected_helpless):
    table = spawn_caster(school).run_monsters_phase(dice=dice).end_turn()
    assert list_stats(table, "helpless") == expected_helpless
    table.give_features("dummy", "held-fast").run_monsters_phase()
    assert list_stats(table, "helpless") == [0] * 4


@pytest.mark.parametrize(("school", "dice"), [("orc", [3, 3]), ("goblin", [4, 4])])
def test_hand_of_gork_disengages_the_shaman_and_archers(school, dice):
    table = Arena().spawn_dummy(f"{school}-magic 1", on="elf")
    table.game.monsters[table.get_id("dummy")].profile["stands_off"] = 1
    table.spawn_monsters("orc-archer", on="elf").spawn_monsters("orc", on="elf")
    table.run_monsters_phase(dice=dice)
    assert table.world.list_engaged(table.get_id("elf")) == [table.get_id("orc")]


@pytest.mark.parametrize(("face", "keeps_power"), [(3, True), (4, False)])
def test_mork_save_uz_takes_the_wizards_power(face, keeps_power):
    table = spawn_caster("orc").run_monsters_phase(dice=[4, 5, face])
    assert (table.get_flag("power", "wizard") > 0) is keeps_power


def test_eadbutt_stops_spells_in_the_next_turn_only():
    def cast_spell():
        table.give_features("wizard", "fireball")
        table.world.get_figure_state(table.get_id("wizard")).flags["power"] = 9
        return table.use_option("cast", "wizard", on="dummy").answer_all_prompts()

    table = spawn_caster("orc").run_monsters_phase(dice=[5, 5, 3, 3]).end_turn()
    assert cast_spell().get_wounds_lost("dummy") == 0
    table.run_monsters_phase(dice=[1, 1]).end_turn()
    assert cast_spell().get_wounds_lost("dummy") > 0


def test_warp_power_heals_the_caster():
    table = spawn_caster("skaven").set_wounds("dummy", 10).run_monsters_phase(dice=[1, 3, 4])
    assert table.get_wounds("dummy") == 17


def test_a_greater_daemon_adds_one_on_the_skaven_table():
    table = spawn_caster("skaven").give_features("dummy", "greater-daemon")
    assert table.run_monsters_phase(dice=[5, 1, 2, 3, 4], picks=[2]).get_wounds_lost("elf") == 10


def test_doomroar_gives_an_attack_for_one_turn():
    table = spawn_caster("chaos-dwarf").run_monsters_phase(dice=[1, 4, 3])
    assert table.list_losses() == [2, 0, 0, 0]
    assert table.end_turn().get_stat("dummy", "attacks") == 0


def test_ash_cloud_lasts_for_one_warriors_phase():
    table = spawn_caster("chaos-dwarf").run_monsters_phase(dice=[3]).end_turn()
    assert list_stats(table, "to_hit") == [-2] * 4
    assert list_stats(table.run_monsters_phase(dice=[1]), "to_hit") == [0] * 4


@pytest.mark.parametrize(("face", "expected_initiative"), [(4, 3), (5, 4)])
def test_a_treated_sorcerers_curse_lasts_until_the_caster_dies(face, expected_initiative):
    table = spawn_caster("chaos-dwarf").run_monsters_phase(dice=[4], picks=[2])
    assert table.answer_prompt(dice=[face]).get_stat("elf", "initiative") == expected_initiative
    assert table.slay_all().get_stat("elf", "initiative") == 4


def test_an_untreated_sorcerers_curse_kills():
    table = spawn_caster("chaos-dwarf").run_monsters_phase(dice=[4], picks=[2])
    assert not table.answer_prompt(table.prompt.choices[1].value).is_alive("elf")


def test_flames_of_azgorh_burn_adjacent_monsters_but_not_the_caster():
    table = spawn_caster("chaos-dwarf").spawn_monsters("black-orc", on="barbarian")
    table.set_monster_attacks(0).run_monsters_phase(dice=[6], picks=[0])
    assert table.answer_prompt(dice=[4, 4, 2, 3]).list_losses() == [8, 0, 0, 0]
    assert (table.get_wounds_lost("black-orc"), table.get_wounds_lost("dummy")) == (5, 0)


@pytest.mark.parametrize(
    ("face", "expected_kit"),
    [
        (1, ["chaos-armour", "cutting-edge-sword"]),
        (2, ["armour-of-cursed-iron", "sword-of-distortion"]),
        (3, ["armour-of-doom", "sword-of-pain"]),
        (4, ["arcane-armour-of-destruction", "cursed-blackblade"]),
        (5, ["fear", "sword-of-insanity", "venom-armour"]),
        (6, ["armour-of-carnage", "blade-of-the-damned"]),
    ],
)
def test_monsters_placed_together_share_their_kit(face, expected_kit):
    table = Arena().spawn_monsters("chaos-champion", 2, dice=[face, face])
    assert [sorted(table.list_features(monster)) for monster in table.game.monsters] == [
        expected_kit
    ] * 2


def test_a_repeated_item_is_rolled_again():
    table = Arena().spawn_monsters("skaven-grey-seer", dice=[1, 2, 2, 3, 4, 6])
    assert table.list_features("skaven-grey-seer")[-4:] == [
        "cloak-of-shadows",
        "warpstone-talisman",
        "doomfire-ring",
        "collar-of-vengeance",
    ]


@pytest.mark.parametrize(
    ("item", "dice", "expected_loss"),
    [
        ("cutting-edge-sword", [4, 3], 6),
        ("sword-of-pain", [4, 6, 1], 5),
        ("cursed-blackblade", [1, 4, 3, 3, 1], 2),
        ("blade-of-the-damned", [4, 5, 1], 6),
        ("doomfire-ring", [4, 1, 1, 1, 1], 12),
        ("doomfire-ring", [3, 1, 1], 0),
    ],
)
def test_item_wounds_an_armoured_warrior(item, dice, expected_loss):
    attacks = 1 if item == "cutting-edge-sword" else 2
    table = Arena().spawn_dummy(item, attacks=attacks).give_features("barbarian", "test-mail")
    assert table.run_monsters_phase(dice=dice, picks=[0]).list_losses() == [expected_loss, 0, 0, 0]


@pytest.mark.parametrize(
    ("item", "dice", "expected_losses"),
    [
        ("sword-of-distortion", [4], (0, 0)),
        ("sword-of-distortion", [5, 3], (3, 0)),
        ("cloak-of-shadows", [4], (0, 0)),
        ("cloak-of-shadows", [5, 3], (4, 0)),
        ("armour-of-doom", [4], (0, 0)),
        ("chaos-armour", [4, 4], (0, 0)),
        ("chaos-armour", [4, 3, 3], (4, 0)),
        ("armour-of-cursed-iron", [4, 5], (2, 0)),
        ("arcane-armour-of-destruction", [4, 6, 1], (0, 3)),
        ("arcane-armour-of-destruction", [4, 6, 2], (7, 0)),
        ("armour-of-carnage", [4, 6], (5, 0)),
        ("warpstone-talisman", [1, 5], (0, 5)),
        ("warpstone-talisman", [2], (0, 0)),
    ],
)
def test_item_protects_its_wearer(item, dice, expected_losses):
    table = Arena().spawn_dummy(item).attack_with("barbarian", "dummy", dice=dice)
    assert (table.get_wounds_lost("dummy"), table.get_wounds_lost("barbarian")) == expected_losses


@pytest.mark.parametrize(("face", "expected_loss"), [(4, 5), (5, 0)])
def test_chaos_armour_resists_spells(face, expected_loss):
    table = Arena().spawn_dummy("chaos-armour").use_option("zap", on="dummy", dice=[face])
    assert table.get_wounds_lost("dummy") == expected_loss


def test_armour_of_doom_takes_one_attack_for_the_turn():
    table = Arena().spawn_dummy("armour-of-doom").give_features("elf", "extra-attacks 2")
    assert table.attack_with("elf", "dummy").get_stat("elf", "attacks") == 2
    assert table.end_turn().get_stat("elf", "attacks") == 3


@pytest.mark.parametrize(
    ("item", "dice", "survives"),
    [
        ("venom-armour", [3, 5], False),
        ("venom-armour", [4], True),
        ("collar-of-vengeance", [5], False),
    ],
)
def test_item_deals_fatal_damage(item, dice, survives):
    table = Arena().spawn_dummy(item).set_wounds("barbarian", 5).end_turn(dice=dice)
    assert table.is_alive("barbarian") is survives


def test_armour_of_carnage_fights_on_and_then_pays_the_killer():
    table = Arena().spawn_dummy("armour-of-carnage", attacks=2)
    assert table.get_stat("dummy", "attacks") == 3
    table.wound_figure("dummy", 99, by="elf").attack_with("dwarf", "dummy", dice=[6, 6])
    assert table.end_turn(dice=[3]).get_stat("dummy", "attacks") == 1
    assert (table.end_turn(dice=[2]).count_monsters(), table.get_gold("elf")) == ({}, 100)


@pytest.mark.parametrize(
    ("monster", "dice", "expected_trait"),
    [
        ("dark-elf-sorcerer", [1], ("magic-resistance", 5)),
        ("beastman-shaman-champion", [1, 1], ("magic-resistance", 6)),
        ("dark-elf-sorcerer", [5], ("fear", 10)),
        ("orc-boss", [5], ("fear", 14)),
        ("minotaur-champion", [5], ("terror", 6)),
    ],
)
def test_item_grants_or_improves_a_trait(monster, dice, expected_trait):
    table = Arena().spawn_monsters(monster, dice=dice)
    things = table.game.monsters[table.get_id(monster)].things
    name, value = expected_trait
    assert (f"base:{name}", value) in [(thing.entry, thing.value) for thing in things]
    assert not {"fear", "terror"} <= set(table.list_features(monster))


def test_granted_fear_is_tested_at_once():
    assert Arena().spawn_monsters("orc-boss", dice=[5]).list_features("elf") == ["afraid"]
