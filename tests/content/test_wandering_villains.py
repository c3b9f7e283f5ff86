"""In Dark Necropolis, Luthor and Laranscheld appear only where the script puts them."""

import pytest

from rules.content.loader import load_bundled_library
from rules.content.schema.entries import Monster
from rules.content.schema.fields import strip_pack_prefix
from rules.content.schema.tables import Table
from tests.support.table import GameTable

D66_FACES = [(tens, units) for tens in range(1, 7) for units in range(1, 7)]


def list_villain_rolls():
    """Return each table and D66 roll whose row has a named character."""
    library = load_bundled_library()
    tables = [table for table in library.list_entries(Table) if ":undead-monsters-" in table.id]
    return [
        (strip_pack_prefix(table.id), tens, units)
        for table in tables
        for tens, units in D66_FACES
        if any(
            library.get(Monster, band.monster).unique
            for band in table.get_row(10 * tens + units).monsters
        )
    ]


def start_in_corridor(**flags):
    return (
        GameTable(level=5)
        .strip_kit()
        .disable_events()
        .start_at("glyph-corridor")
        .set_flags(**flags)
    )


@pytest.mark.parametrize(("table_id", "tens", "units"), list_villain_rolls())
def test_a_row_with_a_villain_is_rolled_again(table_id, tens, units):
    table = start_in_corridor(luthor_dead=True, laranscheld_dead=True)
    # Row 12 of both tables is Tomb Guardians.
    table.roll_table(table_id, dice=[tens, units, 1, 2, 1])
    assert table.count_monsters() == {"tomb-guardian": 1}
    assert not table.get_flag("luthor_lurking")


def test_a_quest_still_meets_laranscheld_on_the_tables():
    table = GameTable("catacombs-1", level=5).answer_all_prompts().strip_kit()
    assert (
        table.roll_table("undead-monsters-3-5", dice=[6, 3]).count_monsters()["laranscheld-basic"]
        == 1
    )


def test_a_luthor_who_shadows_the_party_in_a_saved_game_stops_raiding():
    table = start_in_corridor(luthor_lurking=True, event_on=1).advance_phase(dice=[1])
    table.answer_prompt("now", picks=[0], dice=[1, 2, 1])
    assert table.count_monsters() == {"tomb-guardian": 1}
    assert "Luthor" not in table.get_gm_text()
