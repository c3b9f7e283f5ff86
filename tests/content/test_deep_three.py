import pytest

from rules.content.schema.adventure import Handout
from rules.engine.errors import RuleViolationError
from rules.engine.state import Change
from tests.support.table import GameTable

READY = "The Warriors were ready for them"
STAYS = "He stays, and fights on from there"


def start_party_at(location, **flags):
    return (
        GameTable().strip_kit().disable_events().set_flags(lift_deep=3, **flags).start_at(location)
    )


def raise_wounds(table):
    """Raise every Warrior's Wounds, so that none falls during the test."""
    for warrior in table.game.warriors.values():
        warrior.profile["wounds"] = table.game.get_record(warrior.id).wounds = 500
    return table


def start_in_lair():
    return (
        raise_wounds(start_party_at("luthors-guard-room"))
        .move_to("outer-lair")
        .answer_all_prompts()
    )


def slay_monsters(table, kind, count=None):
    monsters = [
        monster
        for monster in table.world.list_monsters()
        if table.world.get_sheet(monster).entry.endswith(f":{kind}")
    ]
    for monster in monsters[:count]:
        while table.world.is_alive(monster):
            table.wound_figure(monster, 200)
    return table


def start_in_study():
    return slay_monsters(start_in_lair(), "wight-lord").use_option("through-the-arch")


def test_the_far_door_stays_shut_until_opened_and_then_the_pack_rushes_in():
    table = start_party_at("ascension-chamber")
    assert table.get_exits()["luthors-guard-room"]
    table.use_option("open-far-door").answer_prompt(READY, dice=[3, 4, 2])
    assert table.count_monsters() == {"ghoul": 7, "mummy": 2, "luthor-the-gaoler": 1}
    assert table.get_location("ghoul") == table.get_location("mummy") == "ascension-chamber"
    assert table.get_location("luthor-the-gaoler") == "luthors-guard-room"
    assert "break" not in table.list_features("ghoul")


def test_the_ghouls_have_surprise_by_default():
    table = (
        start_party_at("ascension-chamber").use_option("open-far-door").answer_prompt(dice=[1, 1])
    )
    assert "2 Ghouls attack from ambush" in table.get_player_text()


def test_the_gm_may_toughen_the_ghouls():
    table = start_party_at("ascension-chamber").use_option("open-far-door")
    table.answer_prompt(table.prompt.choices[1].value)
    assert (table.get_wounds("ghoul"), table.get_stat("ghoul", "strength")) == (8, 4)


def test_a_ghoul_on_a_sign_sends_the_chamber_elsewhere():
    table = start_party_at("ascension-chamber").spawn_monsters("ghoul")
    table.advance_phase(dice=[1, 1, 1]).answer_prompt(picks=[1])
    assert table.get_flag("lift_deep") == 4


def test_luthor_can_be_killed_this_time():
    table = start_party_at("luthors-guard-room").spawn_monsters("luthor-the-gaoler")
    slay_monsters(table, "luthor-the-gaoler")
    assert table.get_flag("luthor_dead")


def test_the_black_flagstone_costs_a_wound_for_each_battle_level():
    table = (
        start_party_at("luthors-guard-room")
        .use_option("search")
        .use_option("black-flagstone", "dwarf")
    )
    assert (table.get_wounds_lost("dwarf"), table.get_location("dwarf")) == (
        7,
        "luthors-guard-room",
    )


def test_four_wight_lords_hold_the_arches_and_eight_archers_shoot_at_once():
    table = start_party_at("luthors-guard-room").move_to("outer-lair")
    assert "Wight" not in table.get_player_text()
    table.answer_prompt()
    assert table.count_monsters() == {"wight-lord": 4, "skeleton-archer": 8, "laranscheld": 1}
    assert (
        table.get_location("laranscheld") == table.get_location("skeleton-archer") == "inner-lair"
    )
    assert sum(line.text.startswith("A Skeleton Archer") for line in table.lines) == 8
    assert table.get_wounds("laranscheld") == 29


def test_they_shoot_and_he_casts_twice_through_the_arch_every_monsters_phase():
    table = slay_monsters(start_in_lair(), "wight-lord")
    # The Grimoire does nothing on a 4, and he rolls Winds of Death twice.
    table.advance_phase(dice=[4, 1, 1])
    assert table.get_player_text().count("A wind out of nowhere") == 2
    assert sum(line.text.startswith("A Skeleton Archer") for line in table.lines) == 8


@pytest.mark.parametrize(("grimoire_roll", "mummy_count"), [(4, 3), (5, 4)])
def test_on_a_five_the_grimoire_adds_one_to_his_spells(grimoire_roll, mummy_count):
    table = slay_monsters(start_in_lair(), "wight-lord").advance_phase(
        dice=[grimoire_roll, 1, 6, 3]
    )
    assert table.count_monsters()["mummy"] == mummy_count
    assert table.get_location("mummy") == "outer-lair"


def test_the_grimoire_also_serves_him_face_to_face():
    table = (
        raise_wounds(start_party_at("luthors-guard-room"))
        .spawn_monsters("laranscheld")
        .answer_all_prompts()
    )
    assert table.advance_phase(dice=[5]).get_flag("spell_boost", "laranscheld") == 1


def test_move_is_halved_in_the_outer_room_until_both_rooms_are_cleared():
    table = start_in_lair()
    assert (table.get_stat("dwarf", "movement"), table.get_stat("elf", "movement")) == (2, 2)
    slay_monsters(table, "wight-lord").use_option("through-the-arch").answer_all_prompts()
    assert table.get_stat("elf", "movement") == 5
    assert table.move_to("outer-lair", "elf", force=True).get_stat("elf", "movement") == 2
    assert slay_monsters(table, "skeleton-archer").get_stat("elf", "movement") == 5


@pytest.mark.parametrize(("die", "move"), [(4, 2), (5, 4)])
def test_a_hard_willpower_test_restores_move_for_a_turn(die, move):
    assert (
        start_in_lair().use_option("shake-off", "dwarf", dice=[die]).get_stat("dwarf", "movement")
        == move
    )


def test_dispel_magic_frees_everyone_for_a_turn():
    table = start_in_lair().give_features("wizard", "dispel-magic")
    table.world.get_figure_state(table.get_id("wizard")).flags["power"] = 4
    table.use_option("dispel-heaviness", dice=[4])
    assert table.get_stat("elf", "movement") == 5
    assert (
        table.advance_phase()
        .answer_all_prompts()
        .advance_phase()
        .answer_all_prompts()
        .get_stat("elf", "movement")
        == 2
    )


def test_an_arch_opens_when_two_wight_lords_are_down():
    table = slay_monsters(start_in_lair(), "wight-lord", 1)
    assert "through-the-arch" not in table.list_options()
    slay_monsters(table, "wight-lord", 1).use_option("through-the-arch")
    assert table.get_location("elf") == table.get_location("wight-lord") == "inner-lair"


def test_laranscheld_escapes_by_default():
    table = start_in_study().answer_all_prompts()
    assert "laranscheld" not in table.count_monsters()
    assert table.get_flag("laranscheld_escaped")
    assert table.get_flag("lift_deep") == 3


def test_he_may_instead_fight_on_from_the_guard_room_and_die_there():
    table = start_in_study().answer_prompt().answer_prompt(STAYS)
    assert table.get_location("laranscheld") == "luthors-guard-room"
    slay_monsters(table, "laranscheld")
    assert (table.get_flag("laranscheld_dead"), table.get_flag("laranscheld_escaped")) == (
        True,
        False,
    )


def test_the_study_yields_three_handouts_the_rod_and_the_icon():
    table = start_party_at("inner-lair").use_option("ransack").answer_prompt("elf")
    assert table.list_handouts("barbarian") == ["4", "5", "6"]
    assert table.list_features("wizard") == ["sun-scroll", "golden-rod"]
    assert table.list_features("elf") == ["stone-icon-of-ghamaluk"]
    assert "forg" not in table.get_player_text("wizard").lower()


def test_the_wizard_alone_sees_two_spells_in_the_verse():
    table = start_party_at("inner-lair", lair_looted=True).use_option("study-verse")
    assert "two spells" in table.get_player_text("wizard")
    assert not table.get_player_text("dwarf")


@pytest.mark.parametrize(("die", "is_noticed"), [(3, False), (4, True)])
def test_a_suspicious_warrior_may_notice_the_ink(die, is_noticed):
    table = start_party_at("inner-lair", lair_looted=True).use_option(
        "compare-papers", "barbarian", dice=[die]
    )
    assert ("violet" in table.get_player_text("barbarian")) is is_noticed


def test_the_verse_spells_changeling_in_lines_that_fit_a_phone():
    lines = GameTable().library.find(Handout, "sun-verse").text.splitlines()
    assert "".join(line[0] for line in lines) == "CHANGELING"
    assert max(map(len, lines)) < 34


def test_if_he_stays_he_goes_on_casting_at_those_in_his_study():
    table = slay_monsters(
        start_in_study().answer_prompt().answer_prompt(STAYS), "skeleton-archer", 7
    )
    table.answer_all_prompts().advance_phase(dice=[4, 1, 1])
    assert table.get_player_text().count("A wind out of nowhere") == 2


def test_a_warrior_who_is_elsewhere_learns_nothing_of_the_study():
    table = start_party_at("temple-of-the-sun").start_at(
        "inner-lair", "barbarian", "dwarf", "wizard"
    )
    table.use_option("ransack")
    assert "leaves torn" in table.get_player_text("dwarf")
    assert "leaves torn" not in table.get_player_text("elf")
    assert (table.list_handouts("dwarf"), table.list_handouts("elf")) == (["4", "5", "6"], [])


def test_a_dead_luthor_does_not_come_back_with_the_ghouls():
    table = start_party_at("ascension-chamber", luthor_dead=True).use_option("open-far-door")
    assert table.answer_prompt(READY, dice=[1, 1, 1]).count_monsters() == {"ghoul": 2, "mummy": 1}


def test_the_wight_lords_shut_the_exit_until_one_arch_is_clear():
    table = slay_monsters(start_in_lair(), "wight-lord", 1)
    assert table.get_exits()["inner-lair"] == "Wight Lords block both arches"
    with pytest.raises(RuleViolationError, match="block both arches"):
        table.move_to("inner-lair")
    assert slay_monsters(table, "wight-lord", 1).get_exits()["inner-lair"] == ""


def test_the_wight_lords_cannot_be_lured_from_the_arches():
    table = start_in_lair().move_to("luthors-guard-room", force=True)
    assert table.world.list_monsters(table.place) == []


def test_tailored_guards_block_the_arches_too():
    table = raise_wounds(start_party_at("luthors-guard-room"))
    key = "dark-necropolis:the-reception/catacombs:wight-lord"
    table.game.tailoring.changes[key] = Change(monster="catacombs:zombie", count="2", might=100)
    table.move_to("outer-lair").answer_all_prompts()
    assert table.count_monsters()["zombie"] == 2
    assert "through-the-arch" not in table.list_options()
    assert "through-the-arch" in slay_monsters(table, "zombie", 1).list_options()


def test_laranscheld_can_still_flee_after_he_has_stayed():
    assert "laranscheld-flees" not in start_in_lair().list_options()
    table = slay_monsters(
        start_in_study().answer_prompt().answer_prompt(STAYS), "skeleton-archer"
    ).answer_all_prompts()
    table.move_to("outer-lair").move_to("luthors-guard-room").wound_figure(
        "laranscheld", 1
    ).answer_all_prompts()
    table.use_option("laranscheld-flees")
    assert "laranscheld" not in table.count_monsters()
    assert (table.get_flag("laranscheld_escaped"), table.get_flag("laranscheld_dead")) == (
        True,
        False,
    )
    assert "laranscheld-flees" not in table.list_options()
