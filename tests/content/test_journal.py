"""Journal notes, recap sentences and villains' names in Dark Necropolis."""

import pytest

from rules.content.schema.entries import Monster
from rules.engine.events import JournalNoted, TurningPointReached
from tests.support.table import GameTable


def start_at(location, **flags):
    table = GameTable().strip_kit().disable_events().set_flags(**flags).start_at(location)
    for warrior in table.game.warriors.values():
        warrior.profile["wounds"] = table.game.get_record(warrior.id).wounds = 500
    return table


def list_events(table, event_type, warrior):
    """List the last command's events of `event_type` whose audience includes `warrior`."""
    return [
        line.event
        for line in table.lines
        if isinstance(line.event, event_type)
        and line.audience != "gm"
        and (line.audience == "all" or table.get_id(warrior) in line.audience)
    ]


def get_notes(table, warrior="dwarf"):
    return {note.id: note for note in list_events(table, JournalNoted, warrior)}


def list_recaps(table, warrior="dwarf"):
    return [event.sentence for event in list_events(table, TurningPointReached, warrior)]


def get_public_name(table, monster):
    entry = table.library.find(Monster, monster).id
    return table.world.get_monster_entry(entry).get_name(public=True)


def test_the_opening_aim_is_completed_by_the_rumours():
    table = GameTable()
    (aim,) = get_notes(table).values()
    assert (aim.section, aim.is_done) == ("aims", False)
    notes = get_notes(table.use_option("hear-rumours"))
    assert notes[aim.id].is_done
    assert not notes["find-laranscheld"].is_done
    assert "Grimoire Necris" in list_recaps(table)[0]


def test_the_loremaster_replaces_the_note_of_the_seven_names():
    table = start_at("barak-varr").use_option("read-grudges").answer_prompt()
    assert "citadels" not in get_notes(table)["seven-names"].text
    table.move_to("karaz-a-karak").use_option("recite-names")
    assert "citadels" in get_notes(table)["seven-names"].text


@pytest.mark.parametrize("seen_coin", [False, True])
def test_the_note_of_the_stones_mentions_the_coin_only_if_it_was_found(seen_coin):
    table = start_at("marshes-of-madness", seen_coin=seen_coin).use_option("examine-stones")
    assert ("coin" in get_notes(table)["carved-stones"].text) == seen_coin


def test_a_whispered_clue_is_noted_only_for_its_recipient():
    table = start_at("marshes-of-madness").use_option("examine-stones")
    assert set(get_notes(table, "dwarf")) == {"carved-stones", "dwarf-work"}
    assert set(get_notes(table, "wizard")) == {"carved-stones", "circle-magic"}
    assert set(get_notes(table, "elf")) == {"carved-stones"}


def test_warriors_elsewhere_get_no_note_and_no_recap():
    table = start_at("hall-of-death").start_at("prisoners-cell", "elf")
    table.use_option("free-prisoners")
    assert set(get_notes(table, "elf")) == {"baron", "scholar", "scrawl"}
    assert len(list_recaps(table, "elf")) == 1
    assert (get_notes(table, "dwarf"), list_recaps(table, "dwarf")) == ({}, [])


def test_each_side_of_the_hole_gets_its_own_note_and_recap():
    table = start_at("treasure-chamber").move_to("temple-of-the-sun", "elf")
    assert set(get_notes(table, "elf")) == {"model-city"}
    assert set(get_notes(table, "dwarf")) == {"find-the-vanished"}
    assert ["clay" in sentence for sentence in list_recaps(table, "elf")] == [True]
    assert ["clay" in sentence for sentence in list_recaps(table, "dwarf")] == [False]


def test_a_surprise_writes_nothing_until_it_is_released():
    table = start_at("upper-dragon-stair").move_to("temple-of-the-dragon")
    assert (get_notes(table), list_recaps(table)) == ({}, [])
    note = get_notes(table.answer_prompt("now"))["dragon"]
    assert (note.section, note.title) == ("people", "The Zombie Dragon")
    assert len(list_recaps(table)) == 1


def test_only_the_first_ride_in_the_chamber_has_a_recap():
    table = start_at("ascension-chamber")
    assert len(list_recaps(table.use_option("sun"))) == 1
    assert list_recaps(table.use_option("flames")) == []


def test_alberto_is_named_in_his_fight():
    table = start_at("sylvania").use_option("hunt-alberto", dice=[2, 3])
    assert get_notes(table)["alberto"].monster.endswith(":alberto")
    assert "slays Alberto Laranscheld" in table.slay_all().get_player_text()


def test_luthor_is_named_once_the_prisoners_have_described_him():
    table = start_at("prisoners-cell", prisoners_freed=True, luthor_fled=True)
    assert get_public_name(table, "luthor-the-gaoler") == "the hunchback"
    assert get_notes(table.use_option("question-prisoners"))["hunchback"].title == "Luthor"
    assert get_public_name(table, "luthor-the-gaoler") == "Luthor"


def test_laranscheld_is_named_once_he_has_introduced_himself():
    table = start_at("luthors-guard-room", lift_deep=3).move_to("outer-lair").answer_prompt("now")
    assert get_notes(table)["hooded-man"].title == "The hooded man"
    assert get_public_name(table, "laranscheld") == "the hooded man"
    table.answer_all_prompts().move_to("inner-lair", force=True).answer_prompt("now")
    assert get_notes(table)["hooded-man"].title == "Gunther Laranscheld"
    assert get_public_name(table, "laranscheld") == "Gunther Laranscheld"
    table.answer_prompt("He escapes, to wait by the King’s throne")
    assert list_recaps(table)[0].startswith("Gunther Laranscheld got away")


@pytest.mark.parametrize(
    ("is_named", "expected"), [(False, "The hooded man"), (True, "Gunther Laranscheld")]
)
def test_laranscheld_dies_under_the_name_that_the_players_know(is_named, expected):
    table = start_at("inner-lair", laranscheld_named=is_named).spawn_monsters("laranscheld")
    assert f"{expected} folds up" in table.answer_all_prompts().slay_all().get_player_text()
    assert get_notes(table)["hooded-man"].title == expected


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ({"king_awake": True}, "the Dread King"),
        ({"knows_axe": True}, "the Dread King"),
        ({"king_awake": True, "knows_axe": True}, "Van Damneg, the Dread King"),
        ({"king_awake": True, "lair_looted": True}, "Van Damneg, the Dread King"),
    ],
)
def test_the_king_is_named_if_he_is_awake_and_his_name_is_known(flags, expected):
    assert get_public_name(start_at("bridge-of-death", **flags), "dread-king") == expected
