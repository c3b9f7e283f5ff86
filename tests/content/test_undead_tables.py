import pytest

from rules.content.schema.entries import Monster
from rules.content.schema.fields import strip_pack_prefix
from rules.content.schema.tables import Table
from tests.content.monster_arena import Arena, build_arena_library

# The rows that survive in the book. Rows with rolled Skeleton weapons are tested separately.
BOOK_ROWS = {
    "1-2": """
        12-13: 1D3 tomb-guardian; 14-16: 1D6+6 giant-bat; 21: 1D3 carrion; 22: 2D6 giant-spider;
        23: 2D6 giant-rat; 24-31: 1 luthor; 34: 1 wraith; 35: 2D6 giant-rat; 36: 1 gigantic-spider;
        41-42: 2D6 ghoul""",
    "3-5": """
        12-13: 1D6 tomb-guardian; 14-16: 1D6+2 ghost; 21: 1D6 carrion; 22: 1D6+2 ghost;
        23: 1D3+1 gigantic-spider; 24-31: 1 luthor 1D6 carrion; 32-34: 1D6 mummy; 35: 1D6 wight;
        36: 1D3 mummy; 41: 1 necromancer 2D6 ghoul 1D6+3 skeleton-spearman; 42: 1D3 wight-lord""",
    "6-7": """
        12-13: 1 necromancer 2D6 skeleton 1D6 mummy 1D6 tomb-guardian 3 carrion;
        14-16: 1 tomb-king 1D6 mummy 3 carrion; 21: 1 wight-lord 1D6 wight 3 carrion;
        22: 1 vampire-count 1D3+2 wraith 2D6 zombie;
        23: 1 vampire-count 1D6+3 skeleton-spearman 2D6 ghoul;
        24-31: 1D3+2 wraith 1D6 carrion 2D6 zombie; 32-34: 1 necromancer 1D6+3 zombie;
        35-36: 1 vampire-count 1 wight-lord 6 wight;
        41-42: 1 vampire-count 1D6+3 skeleton-spearman 2D6 ghoul""",
    "8": """
        12-13: 1 master-necromancer 1 tomb-king 1D3+2 wight 6 tomb-guardian;
        14-16: 1 master-necromancer 1 tomb-king 1D6 mummy 1 wight-lord 3 wight;
        21: 1 wight-lord 3 wight 6 carrion; 22: 1 zombie-dragon;
        23: 1 vampire-count 1 necromancer 2D6 skeleton 2D6 zombie; 24-31: 1 zombie-dragon;
        32-34: 1 master-necromancer 1 necromancer 1 wight-lord 2D6 skeleton 6 wight;
        35-41: 2 necromancer-champion 10 ghoul 6 tomb-guardian 2D6 skeleton-spearman;
        42: 1 vampire-lord 1 master-necromancer 6 wight""",
    "9-10": """
        12: 1 liche-king; 13: 1 master-necromancer 2D6 skeleton 1D6 mummy 2D6 tomb-guardian;
        14-16: 1D3 tomb-king 1D6 mummy; 21: 1 liche 1 wight-lord 6 wight 6 carrion;
        22: 1 zombie-dragon; 23: 1 vampire-count 1 necromancer 2D6 skeleton 1D6+3 zombie;
        24-31: 1 liche 1 zombie-dragon;
        32-33: 1 master-necromancer 2 wight-lord 2D6 skeleton 6 tomb-guardian 1D6 wight;
        34: 1 vampire-lord 1 vampire-count 2D6 skeleton; 35-36: 1 wight-lord 1 zombie-dragon""",
}
# The rows that the book has lost, as the fan transcription gives them.
RESTORED_ROWS = {
    "1-2": """
        43-45: 1D6+3 skeleton-spearman; 46: 1D6+3 zombie; 51: 1D3 wight; 54: 1 mummy;
        55: 2D6 ghoul; 56-61: 1D3 carrion; 62: 1D3 mummy; 63: 1 laranscheld-basic;
        65: 1D3 tomb-guardian""",
    "3-5": """
        43-45: 1D3 wight-lord; 46: 1D6 wraith; 51: 2D6 zombie 1D6 mummy;
        52-54: 1 necromancer-champion 1D6 wight; 55: 1 necromancer-champion 2D6 ghoul;
        56-61: 1D3 carrion 2D6 ghoul; 62: 1 laranscheld-basic 1D3 tomb-guardian;
        63-65: 1 laranscheld-basic 1D3 wight 1D6 tomb-guardian""",
    "6-7": """
        43-45: 1 vampire-lord 2D6 ghoul 6 mummy;
        46-51: 1 master-necromancer 2D6 zombie 2D6 ghoul;
        52-54: 1 vampire-lord 2D6 ghoul 1D6 mummy; 55-56: 1 vampire-lord 6 wight;
        61-62: 1 necromancer-champion 1D6 carrion 2D6 ghoul 1D6 mummy;
        63-65: 1 necromancer 1D6 wight 1D6 tomb-guardian 1D6 mummy""",
    "8": """
        43-45: 1 zombie-dragon;
        46-51: 1 vampire-count 1 master-necromancer 1D6 mummy 1 wight-lord 1D6 wight 1D6 carrion;
        52-54: 1 master-necromancer 1 wight-lord 1D6 wight; 55: 1 vampire-lord-necromancer;
        56-61: 6 carrion 2D6 ghoul 1D6 mummy;
        62: 2 necromancer-champion 1D6 wight 2D6 skeleton 1D6 tomb-guardian;
        63-65: 2 master-necromancer 1D6 wight 1D6 tomb-guardian 1D6 mummy""",
    "9-10": """
        41-42: 1 liche 1 vampire-lord 1D6 wraith; 43-45: 1 vampire-count 6 wraith;
        52-54: 1 vampire-lord-necromancer 1D3 wight-lord 1D6 wight 2D6 skeleton 1D6 tomb-guardian;
        55: 1 necromancer-lord 1D3 wight-lord 1D3 tomb-guardian 1D6 mummy;
        56-61: 1D3 wight-lord 1D6 tomb-guardian 1D6 carrion 2D6 ghoul 1D6 mummy;
        62: 1 necromancer-lord 2 wight-lord 1D6 wight 2D6 skeleton 1D6 tomb-guardian;
        63-64: 1 master-necromancer 1D6 wight 1D6 tomb-guardian 1D6 mummy; 65: 1 liche-king""",
}
# W, M, WS, BS, S, T, I, A, gold, armour and damage dice. A dash in the source is 0 here.
PROFILES = """
    skeleton 5 4 2 5 3 3 2 1 80 0 1
    zombie 5 4 2 0 3 3 1 1 40 0 1
    ghoul 4 4 2 0 3 4 3 2 80 0 1
    ghost 16 4 2 0 0 3 3 1 0 0 1
    mummy 40 3 3 0 4 5 3 2 450 0 2
    tomb-king 45 3 4 0 5 5 4 3 1000 2 3
    tomb-guardian 15 4 3 6 3 3 2 1 110 1 2
    wight 14 4 3 0 3 4 3 1 370 2 2
    wight-lord 35 4 4 0 4 4 4 2 650 2 2
    wraith 30 4 3 0 3 4 3 2 750 0 2
    necromancer 25 4 4 3 4 3 3 2 680 0 2
    necromancer-champion 29 4 5 2 4 3 4 3 1630 0 2
    master-necromancer 34 4 6 1 5 4 5 4 2780 3 3
    necromancer-lord 39 4 7 1 5 4 6 5 4100 4 3
    liche 40 4 7 1 5 4 6 5 3500 0 4
    liche-king 63 6 7 1 7 6 4 5 7500 6 6
    vampire-count 30 6 7 2 7 6 8 3 2000 3 2
    vampire-lord 42 6 8 1 7 6 9 4 3750 3 3
    vampire-lord-necromancer 38 6 7 2 6 5 8 3 4750 4 4
    giant-bat 1 8 2 0 2 2 0 1 15 0 1
    giant-rat 1 6 2 0 3 3 4 1 25 0 2
    giant-spider 1 6 2 0 0 2 0 1 15 0 0
    gigantic-spider 20 5 3 0 0 4 1 2 450 0 0
    manticore 50 6 6 0 7 7 4 4 2000 0 4
    carrion 10 8 3 0 3 3 4 3 450 0 1
    zombie-dragon 75 6 4 0 7 6 3 6 5000 8 6
    dread-king-basic 18 0 5 0 4 4 0 1 700 0 2
    laranscheld-basic 15 4 4 3 4 3 3 2 550 0 1
    luthor 8 4 3 0 5 5 4 1 300 0 1
    luthor-the-gaoler 8 4 3 0 5 5 4 1 300 0 1
    tomb-guardian-basic 15 4 3 0 3 3 0 1 110 1 1
    bnakkar 55 4 5 0 5 6 5 4 2100 0 4
"""


def get_monster_table(levels):
    return build_arena_library().find(Table, f"undead-monsters-{levels}")


@pytest.mark.parametrize("levels", BOOK_ROWS)
def test_a_table_has_the_rows_of_the_book(levels):
    rows = {
        row.roll: " ".join(
            f"{band.count} {strip_pack_prefix(band.monster)}" for band in row.monsters
        )
        for row in get_monster_table(levels).rows
    }
    expected_rows = dict(part.strip().split(": ") for part in BOOK_ROWS[levels].split(";"))
    assert {roll: rows[roll] for roll in expected_rows} == expected_rows


@pytest.mark.parametrize("levels", RESTORED_ROWS)
def test_a_table_has_the_restored_rows(levels):
    rows = {row.roll: row.monsters for row in get_monster_table(levels).rows}
    for roll, bands in (part.strip().split(": ") for part in RESTORED_ROWS[levels].split(";")):
        words = bands.split()
        expected = sorted(zip(words[::2], words[1::2], strict=True))
        assert (
            sorted((band.count, strip_pack_prefix(band.monster)) for band in rows[roll]) == expected
        ), roll


@pytest.mark.parametrize("levels", BOOK_ROWS)
def test_every_row_can_be_placed_and_fought_for_a_turn(levels):
    for row in get_monster_table(levels).rows:
        table = Arena(level=int(levels.split("-")[0]))
        table.roll_table(f"undead-monsters-{levels}", dice=divmod(row.span[0], 10))
        assert " appear" in table.get_player_text(), row.title
        assert not table.advance_phase().advance_phase(force=True).prompt, row.title


@pytest.mark.parametrize(
    ("level", "levels"),
    [(1, "1-2"), (2, "1-2"), (3, "3-5"), (5, "3-5"), (6, "6-7"), (7, "6-7"), (8, "8"), (9, "9-10")],
)
def test_the_party_meets_the_table_for_its_level(level, levels):
    log = Arena(level).use_option("monsters", dice=[2, 1]).get_gm_text()
    assert log.count("Undead Monsters, Battle-level") == log.count(f"Battle-level {levels}:") == 1


def test_an_11_climbs_a_table_and_at_the_top_rolls_twice():
    table = Arena().roll_table("undead-monsters-1-2", dice=[1, 1] * 5 + [2, 2, 1, 1, 1, 1, 2, 2])
    assert table.count_monsters() == {"zombie-dragon": 2}


@pytest.mark.parametrize(("die", "kind"), [(3, "skeleton-archer"), (4, "skeleton")])
def test_low_rolls_give_bows_on_the_first_table(die, kind):
    assert Arena().roll_table("undead-monsters-1-2", dice=[3, 2, die, 2]).count_monsters() == {
        kind: 5
    }


@pytest.mark.parametrize(("die", "kind"), [(3, "skeleton"), (4, "skeleton-archer")])
def test_high_rolls_give_bows_from_level_6(die, kind):
    table = Arena().roll_table("undead-monsters-6-7", dice=[3, 2, 1, 1, die, 2, 3])
    assert table.count_monsters() == {"necromancer": 1, "zombie": 4, kind: 5}


@pytest.mark.parametrize(
    ("dice", "kind", "count"),
    [
        ([1], "tomb-guardian-basic", 1),
        ([2, 4], "skeleton-spearman", 4),
        ([3, 4], "skeleton-spearman", 4),
        ([4, 4], "zombie", 4),
        ([5, 4], "ghoul", 4),
        ([6, 4], "skeleton", 4),
    ],
)
def test_the_minions(dice, kind, count):
    assert Arena().roll_table("undead-minions", dice=dice).count_monsters() == {kind: count}


@pytest.mark.parametrize(
    "name",
    [
        "undead-weapons",
        "undead-items",
        "undead-armour",
        "necromantic-spells",
        "basic-necromantic-spells",
        "chaos-spells",
        "vampire-powers",
        "helsnicht-powers",
        "warpstone-wounds",
    ],
)
def test_the_gamesmaster_can_roll_a_table_with_no_monster_about(name):
    entry = build_arena_library().find(Table, name)
    for row in entry.rows:
        score = row.span[0]
        dice = [score // 2, score - score // 2] if entry.dice == "2D6" else [score]
        assert row.title in Arena().roll_table(name, dice=dice).get_gm_text()


@pytest.mark.parametrize("line", PROFILES.strip().splitlines())
def test_a_profile(line):
    name, *expected_values = line.split()
    monster = build_arena_library().find(Monster, name)
    stats = ("wounds", "movement", "weapon_skill", "ballistic_skill", "strength", "toughness")
    stats += ("initiative", "attacks", "gold", "armour", "damage_dice")
    profile = monster.profile | {"gold": monster.gold}
    assert [str(profile.get(stat, 0)) for stat in stats] == expected_values


def test_a_tomb_guardian_never_leaves_its_section():
    table = Arena().spawn_monsters("tomb-guardian", on="elf").spawn_monsters("zombie", on="elf")
    table.move_to("gate", force=True)
    assert (table.get_location("tomb-guardian"), table.get_location("zombie")) == ("pit", "gate")


@pytest.mark.parametrize(
    ("dice", "escort"),
    [
        ([6, 2, 1, 4, 1], {"tomb-guardian": 1, "skeleton": 4}),
        ([6, 3, 2, 5], {"wight": 2, "tomb-guardian": 5}),
    ],
)
def test_laranscheld_has_no_minions_beyond_the_escort_in_his_row(dice, escort):
    table = Arena().roll_table("undead-monsters-3-5", dice=dice)
    assert table.count_monsters() == {"laranscheld-basic": 1, **escort}


def test_skeleton_archers_hang_back_and_shoot_at_strength_4():
    table = Arena().spawn_monsters("skeleton-archer").run_monsters_phase(dice=[5, 6], picks=[1])
    assert table.list_losses() == [0, 6, 0, 0]
    assert table.world.list_engaged(table.get_id("skeleton-archer")) == []
