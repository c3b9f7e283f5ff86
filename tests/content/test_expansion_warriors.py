"""The seven expansion Warriors. A dummy has Weapon Skill 3, Strength 10 and 5 to deduct."""

from collections import Counter

import pytest

from rules.content.loader import load_bundled_library
from rules.content.schema.entries import Item, Monster, Trait, WarriorKind
from rules.content.schema.fields import strip_pack_prefix
from tests.content.combat_table import CombatTable

COLUMNS = ("weapon_skill", "ballistic_skill", "initiative", "pinning", "armour")
# The Wounds formula, its total when each die shows 4, and `COLUMNS`.
SOURCE_FIGURES = {
    "witch-hunter": ("2D6", 8, (3, 4, 3, 5, 1)),
    "pit-fighter": ("1D6+8", 12, (3, 6, 3, 5, 1)),
    "elf-ranger": ("1D6+7", 11, (4, 5, 5, 3, 1)),
    "wardancer": ("1D6+7", 11, (5, 6, 6, 3, 0)),
    "imperial-noble": ("1D6+7", 11, (4, 4, 5, 5, 0)),
    "warrior-of-chaos": ("3D6", 12, (4, 5, 3, 5, 1)),
    "bretonnian-knight": ("1D6+7", 11, (4, 6, 4, 6, 2)),
}
# The Wounds dice, then the rolls of the `created` rules.
CREATION_DICE = {
    "witch-hunter": [4, 4, 3, 1, 2],
    "imperial-noble": [4, 6],
    "warrior-of-chaos": [4, 4, 4],
    "bretonnian-knight": [4, 1],
}


def create_warrior(kind, dice=None):
    dice = dice or CREATION_DICE.get(kind, [4])
    return CombatTable(1).run_command("add-warrior", name="Ulf", kind=kind, level=1, dice=dice)


def start_fight(kind, *feature_specs, monster="dummy", count=1):
    return (
        create_warrior(kind)
        .give_features(kind, *feature_specs)
        .spawn_monsters(monster, count, on=kind)
    )


def get_stat_against(table, kind, stat, monster, *, missile=False):
    return table.world.get_stat(table.get_id(kind), stat, table.get_id(monster), missile=missile)


@pytest.mark.parametrize("kind", SOURCE_FIGURES)
def test_starting_figures_match_the_source(kind):
    formula, wounds, row = SOURCE_FIGURES[kind]
    table = create_warrior(kind)
    assert table.library.find(WarriorKind, kind).levels[0].wounds == formula
    assert table.get_wounds(kind) == wounds
    assert tuple(table.get_stat(kind, stat) for stat in COLUMNS) == row
    shared_stats = ("movement", "strength", "toughness", "attacks")
    assert [table.get_stat(kind, stat) for stat in shared_stats] == [4, 3, 3, 1]


@pytest.mark.parametrize("kind", SOURCE_FIGURES)
def test_add_warrior_completes_each_level(kind):
    table = CombatTable(1)
    entry = table.library.find(WarriorKind, kind)
    model_kind = strip_pack_prefix(entry.resembles)
    assert "house-levels" in entry.tags
    skill_tags = {f"{kind}-skill", f"{kind}-mutation", f"{model_kind}-skill"}
    for level, skill_count in ((1, 0), (7, 3 if model_kind == "elf" else 4), (10, 6)):
        table.run_command("add-warrior", name=f"Ulf {level}", kind=kind, level=level)
        sheet = list(table.game.warriors.values())[-1]
        features = [table.world.get_feature(instance.entry) for instance in sheet.things]
        assert (sheet.level, sheet.status, table.prompt) == (level, "playing", None)
        assert sheet.profile.items() >= entry.levels[level - 1].profile.items()
        assert (
            len({feature.id for feature in features if skill_tags & set(feature.tags)})
            == skill_count
        )
        assert table.world.evaluate_formula("self.weapon", self=sheet.id)


def test_ids_and_titles_are_unique_among_bundled_entries():
    library = load_bundled_library()
    entries = [
        entry
        for schema in (Item, Trait, Monster, WarriorKind)
        for entry in library.list_entries(schema)
    ]
    title_counts = Counter(entry.title.casefold() for entry in entries)
    id_counts = Counter(strip_pack_prefix(entry.id) for entry in entries)
    for kind in SOURCE_FIGURES:
        owner_words = {kind, f"{kind}-skill", f"{kind}-mutation"}
        for entry in entries:
            if (
                owner_words & {*entry.tags, *getattr(entry, "users", ())}
                or entry.id == f"base:{kind}"
            ):
                assert title_counts[entry.title.casefold()] == 1, entry.id
                assert id_counts[strip_pack_prefix(entry.id)] == 1, entry.id


def test_witch_hunter_rerolls_a_repeated_amulet():
    table = create_warrior("witch-hunter", [4, 4, 5, 2, 3, 3, 6])
    assert table.list_features("witch-hunter")[3:] == [
        "hunters-faith",
        "amulet-of-smiting",
        "amulet-of-binding",
    ]


@pytest.mark.parametrize(
    ("kind", "missile", "dice", "expected_loss"),
    [
        ("witch-hunter", False, [5, 4], 2),
        ("witch-hunter", False, [6, 4], 3),
        ("witch-hunter", True, [6, 4], 4),
        ("pit-fighter", False, [4, 4], 4),
        ("elf-ranger", True, [5, 4], 2),
        ("imperial-noble", False, [4, 6, 4, 5, 1], 3),
        ("bretonnian-knight", False, [4, 4], 5),
    ],
)
def test_weapon_damage(kind, missile, dice, expected_loss):
    table = create_warrior(kind).spawn_monsters("dummy", on="dwarf" if missile else kind)
    table.attack_with(kind, "dummy", missile=missile, dice=dice)
    assert table.list_losses() == [expected_loss]


@pytest.mark.parametrize(
    ("amulet", "target", "dice", "expected_losses"),
    [
        ("amulet-of-embers", None, [5, 3], [5, 0]),
        ("amulet-of-smiting", "dummy", [4], [4, 0]),
        ("amulet-of-binding", "dummy", [4, 2], [2, 0]),
        ("amulet-of-binding", "dummy", [3], [0, 0]),
    ],
)
def test_amulet_wounds_monsters(amulet, target, dice, expected_losses):
    table = start_fight("witch-hunter", amulet, count=2).use_option(amulet, on=target, dice=dice)
    assert table.list_losses() == expected_losses
    assert table.get_stat("dummy", "attacks") == (amulet != "amulet-of-binding")


@pytest.mark.parametrize(
    ("kind", "features", "option", "stat", "increase"),
    [
        ("witch-hunter", [], "call-on-faith", "damage_bonus", 3),
        ("witch-hunter", ["amulet-of-might"], "amulet-of-might", "strength", 1),
        ("witch-hunter", ["amulet-of-haste"], "amulet-of-haste", "attacks", 1),
        ("elf-ranger", [], "war-crown", "attacks", 1),
        ("wardancer", ["last-measure"], "last-measure", "attacks", 1),
        ("imperial-noble", ["flourish"], "flourish", "to_hit", 1),
    ],
)
def test_option_raises_a_stat_for_one_turn(kind, features, option, stat, increase):
    table = start_fight(kind, *features)
    initial_value = table.get_stat(kind, stat)
    assert table.use_option(option).get_stat(kind, stat) == initial_value + increase
    assert table.end_turn().get_stat(kind, stat) == initial_value


@pytest.mark.parametrize(
    ("kind", "option", "dice"),
    [
        ("witch-hunter", "amulet-of-mending", [5]),
        ("pit-fighter", "drink-heal-it", [2, 3]),
        ("bretonnian-knight", "favour-of-the-lily", [5]),
    ],
)
def test_option_heals_its_holder(kind, option, dice):
    assert (
        create_warrior(kind).set_wounds(kind, 1).use_option(option, dice=dice).get_wounds(kind) == 6
    )


def test_vow_of_mercy_heals_another_warrior():
    table = start_fight("bretonnian-knight", "vow-of-mercy").set_wounds("elf", 1)
    assert table.use_option("vow-of-mercy", on="elf", dice=[3]).get_wounds("elf") == 5


def test_pit_flail_hits_its_holder_on_a_one():
    table = start_fight("pit-fighter").attack_with("pit-fighter", "dummy", dice=[1, 3])
    assert (table.get_wounds_lost("pit-fighter"), table.list_losses()) == (4, [0])


def test_fist_spike_adds_attacks():
    assert "fist-spike" in create_warrior("pit-fighter").list_features("pit-fighter")
    assert start_fight("pit-fighter", "fist-spike").get_stat("pit-fighter", "attacks") == 3


@pytest.mark.parametrize(
    ("kind", "features"), [("pit-fighter", ["fist-spike"]), ("imperial-noble", [])]
)
def test_light_weapon_has_no_death_blow(kind, features):
    table = start_fight(kind, *features, monster="straw", count=2).strike_once(
        kind, "straw", dice=[6, 6]
    )
    assert table.count_monsters() == {"straw": 1}
    assert "Death-blow" not in table.get_gm_text()


@pytest.mark.parametrize(("face", "expected"), [(1, (1, 0)), (4, (0, 0)), (5, (0, 1))])
def test_pit_instincts_roll_once_in_a_fight(face, expected):
    def get_effects():
        return tuple(table.get_stat("pit-fighter", stat) for stat in ("helpless", "to_hit"))

    table = start_fight("pit-fighter").end_turn(dice=[3, face])
    assert get_effects() == expected
    assert "sizes up" not in table.end_turn().get_gm_text()
    assert get_effects() == (0, 0)


@pytest.mark.parametrize(("dice", "attacks"), [([4, 4], 2), ([1], 1)])
def test_ranger_knight_gains_an_attack_if_the_first_hits(dice, attacks):
    table = start_fight("elf-ranger").attack_with("elf-ranger", "dummy", dice=dice)
    assert table.get_stat("elf-ranger", "attacks") == attacks


def test_guided_ranger_can_choose_the_mage_path():
    table = CombatTable(1).run_command(
        "add-warrior", name="Ulf", kind="elf-ranger", level=1, guided=True
    )
    while "Mage" not in [choice.label for choice in table.prompt.choices]:
        table.answer_prompt()
    table.answer_prompt(table.prompt.choices[1].value)
    assert table.list_features("elf-ranger")[3:] == ["ranger-mage", "mage-treasure"]


@pytest.mark.parametrize(
    ("power_roll", "dice", "expected_loss"), [(3, [4, 6], 4), (3, [3], 0), (6, [1], 0)]
)
def test_ranger_mage_casts_once_against_the_power_roll(power_roll, dice, expected_loss):
    table = start_fight("elf-ranger", "ranger-mage").set_flags(power_roll=power_roll)
    assert table.set_wounds("elf", 1).use_option(
        "star-dart", on="dummy", dice=dice
    ).list_losses() == [expected_loss]
    assert "greenmend" not in table.list_options()


def test_ranger_mage_heals():
    table = start_fight("elf-ranger", "ranger-mage").set_flags(power_roll=3).set_wounds("elf", 1)
    assert table.use_option("greenmend", on="elf", dice=[4, 5]).get_wounds("elf") == 6


@pytest.mark.parametrize(("dice", "expected_loss"), [([4, 2], 3), ([3], 0)])
def test_duelling_pistol_must_beat_the_distance_and_be_reloaded(dice, expected_loss):
    table = create_warrior("imperial-noble").spawn_monsters("dummy", on="dwarf")
    table.use_option("fire-pistol", on="dummy").answer_prompt("3", dice=dice)
    assert table.list_losses() == [expected_loss]
    assert "reload-pistol" not in table.list_options()
    assert "fire-pistol" not in table.end_turn().list_options()
    assert "fire-pistol" not in table.use_option("reload-pistol").list_options()
    assert "fire-pistol" in table.end_turn().list_options()


@pytest.mark.parametrize(
    ("face", "expected"),
    [
        (1, {"snotling", "giant-spider"}),
        (2, {"goblin-spearman", "giant-bat"}),
        (3, {"orc"}),
        (4, {"skaven", "giant-rat"}),
        (5, {"orc", "goblin-spearman"}),
        (6, {"minotaur"}),
    ],
)
def test_heirloom_hinders_its_monsters_in_melee(face, expected):
    monsters = (
        "snotling",
        "giant-spider",
        "goblin-spearman",
        "giant-bat",
        "orc",
        "skaven",
        "giant-rat",
        "minotaur",
    )
    table = create_warrior("imperial-noble", [4, face])
    for monster in monsters:
        table.spawn_monsters(monster)
    for monster in monsters:
        assert get_stat_against(table, "imperial-noble", "to_be_hit", monster) == -(
            monster in expected
        )
        assert get_stat_against(table, "imperial-noble", "to_be_hit", monster, missile=True) == 0


def test_questing_sword_loses_accuracy_with_each_death_blow():
    table = start_fight("bretonnian-knight", monster="straw", count=4)
    table.attack_with("bretonnian-knight", "straw", dice=[3, 1, 4, 1, 4])
    assert table.count_monsters() == {"straw": 2}
    assert table.get_stat("bretonnian-knight", "to_hit") == 0


@pytest.mark.parametrize(
    ("feature", "missile", "needed"),
    [
        ("belt-of-ariel", False, 6),
        ("beat-the-blade", False, 6),
        ("arrow-dance", True, 4),
        ("vow-of-purity", True, 5),
    ],
)
def test_defence_cancels_a_hit(feature, missile, needed):
    kind = "wardancer"
    table = start_fight(kind).strip_kit().give_features(kind, feature).give_features("dummy", "bow")
    table.game.monsters[table.get_id("dummy")].opponent = None if missile else table.get_id(kind)
    assert table.receive_blow(kind, missile=missile, dice=[6, needed]).get_wounds_lost(kind) == 0
    assert (
        table.receive_blow(kind, missile=missile, dice=[6, needed - 1, 1]).get_wounds_lost(kind) > 0
    )


def test_relentless_rerolls_a_miss():
    table = start_fight("witch-hunter", "relentless").attack_with(
        "witch-hunter", "dummy", dice=[2, 4, 4]
    )
    assert table.list_losses() == [2]


def test_knitting_flesh_heals_at_the_end_of_a_turn():
    table = start_fight("warrior-of-chaos", "knitting-flesh").set_wounds("warrior-of-chaos", 3)
    assert table.end_turn().get_wounds("warrior-of-chaos") == 4


@pytest.mark.parametrize(
    ("skill", "stat", "monster", "count", "change"),
    [
        ("grave-warden", "damage_bonus", "bones", 1, 2),
        ("grave-warden", "damage_bonus", "dummy", 1, 0),
        ("witch-finder", "to_hit", "orc-shaman-champion", 1, 1),
        ("scourge-of-chaos", "damage_bonus", "chaos-warrior", 1, 2),
        ("whirling-steel", "attacks", "dummy", 1, 0),
        ("whirling-steel", "attacks", "dummy", 2, 1),
        ("shadow-step", "to_be_hit", "dummy", 1, -1),
        ("duet", "damage_bonus", "dummy", 1, 2),
        ("duet", "damage_bonus", "dummy", 2, 0),
        ("point-control", "damage_bonus", "dummy", 1, 1),
        ("vow-of-the-hunt", "damage_bonus", "dummy", 1, 3),
        ("vow-of-the-hunt", "damage_bonus", "straw", 1, 0),
        ("vow-of-defiance", "toughness", "dummy", 2, 0),
        ("vow-of-defiance", "toughness", "dummy", 3, 1),
        ("vow-of-the-duel", "to_hit", "dummy", 1, 1),
        ("vow-of-the-duel", "to_hit", "dummy", 2, 0),
    ],
)
def test_conditional_modifier(skill, stat, monster, count, change):
    table = CombatTable(1).spawn_monsters(monster, count, on="elf")
    initial_value = get_stat_against(table, "elf", stat, monster)
    table.give_features("elf", skill)
    assert get_stat_against(table, "elf", stat, monster) == initial_value + change
