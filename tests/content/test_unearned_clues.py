"""Phones get a clue only when the players have earned it."""

import re

import pytest

from rules.content.schema.adventure import Handout, Location
from rules.projections import diagrams
from rules.projections.pictures import get_library_artwork
from rules.projections.player import build_projection
from tests.support.table import GameTable


def start_at(location, **flags):
    return GameTable().strip_kit().disable_events().start_at(location).set_flags(**flags)


def get_view(table, warrior="dwarf"):
    return build_projection(table.world, [table.get_id(warrior)]).view


def get_phone_text(table, warrior="dwarf"):
    """Return the warrior's whole view, and what the last command told him."""
    return f"{get_view(table, warrior)} {table.get_player_text(warrior)}"


def get_hint_text(table, location):
    return " ".join(table.library.find(Location, location).hints)


def test_phones_get_the_stone_circle_once_the_stones_are_counted():
    table = start_at("marshes-of-madness")
    assert get_view(table).picture is None
    assert len(get_view(table.use_option("count-stones")).picture.signs) == 26


def test_the_sketch_of_the_circle_has_its_stones_before_they_are_counted():
    artwork = get_library_artwork(GameTable().library, "dark-necropolis:circle-picture")
    assert len(artwork.diagram.signs) == 26


def test_phones_get_the_hollow_once_the_floor_is_studied():
    table = start_at("ascension-chamber")
    icons = {sign.icon for sign in get_view(table).picture.signs}
    assert icons == {"", "sun", "star", "flames", "skull"}
    gm_signs = diagrams.build_diagram(table.world, table.place, public=False).signs
    assert [sign.icon for sign in gm_signs if sign.secret] == ["socket"]
    assert "socket" in {
        sign.icon for sign in get_view(table.use_option("study-floor")).picture.signs
    }


def test_the_dwarf_senses_a_trap_and_only_a_hint_describes_the_workings():
    table = (
        start_at("sloping-corridor")
        .use_option("search")
        .move_to("ascension-chamber")
        .answer_prompt("now")
    )
    assert "built to kill" in table.get_player_text("dwarf")
    assert not re.search("chain|counterweight|under the floor", table.get_player_text("dwarf"))
    assert "counterweights" in get_hint_text(table, "ascension-chamber")


def test_laranscheld_is_not_named_until_the_warriors_reach_his_study():
    table = start_at("luthors-guard-room", lift_deep=3)
    for warrior in table.game.warriors.values():
        warrior.profile["wounds"] = table.game.get_record(warrior.id).wounds = 500
    table.move_to("outer-lair").answer_prompt("now")
    assert "Laranscheld" not in get_phone_text(table)
    assert "hooded man" in get_view(table).beyond[0][1]
    assert "Laranscheld" not in get_phone_text(table.answer_all_prompts().advance_phase())
    table.answer_all_prompts().move_to("inner-lair", force=True).answer_prompt("now")
    assert "Gunther Laranscheld" in table.get_player_text("dwarf")


def test_luthor_is_not_named_by_his_ambush_or_his_keys():
    table = start_at("candlelit-corridor").move_to("cell-corner").answer_prompt("now")
    table.answer_prompt("Watching their backs, so there is no ambush", dice=[1, 1])
    assert "Luthor" not in get_phone_text(table)
    table.answer_all_prompts().wound_figure("luthor-the-gaoler", "50", by="dwarf")
    assert "luthors-keys" in table.list_features("dwarf")
    assert "Luthor" not in get_phone_text(table)


def test_the_sword_never_says_whose_tomb_it_is_from():
    table = start_at("tomb-of-bnakkar").use_option("lift-lid").use_option("take-sword", "dwarf")
    assert "priest" not in get_phone_text(table).lower()
    table.use_option("drop-sword", "dwarf", dice=[6])
    assert "Cursed sword" in table.get_player_text("dwarf")
    assert "priest" not in get_phone_text(table).lower()


@pytest.mark.parametrize(
    ("handout", "leak", "location"),
    [
        ("sun-verse", r"\blines\b|\bhead\b|first letter", "temple-of-the-sun"),
        ("torn-pages", r"\blife\b|\bsoul\b|\bjewel\b", "dread-kings-tomb"),
    ],
)
def test_the_help_is_in_the_hints_and_not_in_the_handout(handout, leak, location):
    table = GameTable()
    assert not re.search(leak, table.library.find(Handout, handout).text)
    assert re.search(leak, get_hint_text(table, location))


def test_the_forgery_gives_its_instructions_without_mocking_them():
    library = GameTable().library
    forgery = library.find(Handout, "forged-scroll")
    assert re.search("Black Jewel.*ribs", forgery.text, re.DOTALL)
    assert not re.search("Reliable|perfectly safe|stop to think|heart|!", forgery.text)
