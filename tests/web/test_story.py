"""Narration, declarations, the journal, the saga and their saved files."""

import re

import pytest

from tests.support.uploads import build_photo_file

INN = "dark-necropolis:drunken-halfling"


def hear_rumours(gm):
    return gm.run_command("use-option", place=INN, option=f"{INN}/hear-rumours")


def extract_story(page):
    return page.partition('id="story"')[2].partition("</section>")[0]


def test_narration_stays_whatever_players_tap_until_the_gm_moves_on(gm, phone):
    hroth = phone("Hroth")
    narration = re.search('class="public">(.{40})', hear_rumours(gm))[1]
    for number in range(45):
        hroth.run_command(
            "speak", warrior=hroth.get_token(gm.get_id("Hroth")), words=f"Ale {number}"
        )
    story = extract_story(gm.run_command("give-gold", who=[gm.get_id("Hroth")], amount="1"))
    assert (narration in story, "Ale 44" in story, "Ale 40" in story) == (True, True, False)
    assert 'id="narration"' in hroth.get_text()
    assert "Grimoire" in hroth.get_text(tab="screen") or "Sylvania" in hroth.get_text(tab="screen")
    assert narration not in extract_story(gm.move_party_to("cripple-peak"))


def test_a_read_aloud_reaches_the_phones_by_itself_unless_that_is_switched_off(gm, phone):
    hroth = phone("Hroth")
    assert "Thin purses" in hroth.get_text()
    gm.run_command("choose-narration", is_manual=True)
    gm.move_party_to("cripple-peak")
    assert "bad tooth" not in hroth.get_text() + hroth.get_text(tab="screen")
    gm.run_command("read-out", place="dark-necropolis:cripple-peak")
    assert "bad tooth" in hroth.get_text(tab="screen")


@pytest.mark.parametrize("answer", [{"do": "answer", "value": "later"}, {"do": "skip"}])
def test_a_read_aloud_waits_while_a_surprise_is_held(gm, phone, answer):
    hroth = phone("Hroth")
    gm.run_command("set-flag", flag="alarm", value="true")
    gm.move_party_to("hall-of-death")
    assert "Skulls are heaped" not in hroth.get_text()
    gm.run_command(prompt=gm.game.agenda.prompts[0].id, **answer)
    assert "Skulls are heaped" in hroth.get_text()


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"answer": "Yes."}, "“I climb” Yes."),
        ({"characteristic": "strength"}, "Strength test"),
        ({}, ""),
    ],
)
def test_a_declaration_is_settled_in_one_command(gm, phone, fields, expected):
    hroth, warrior = phone("Hroth"), gm.get_id("Hroth")
    hroth.run_command("declare", warrior=hroth.get_token(warrior), words="I climb")
    assert "settle-declaration" in gm.get_text()
    assert 'id="declared"' not in gm.run_command("settle-declaration", warrior=warrior, **fields)
    assert expected in hroth.get_text()
    assert "I climb" not in phone("Durgrim").get_text()
    assert gm.post("settle-declaration", warrior=warrior).status_code == 422


def test_the_journal_follows_what_is_learnt_and_undone(gm, phone):
    hroth = phone("Hroth")
    assert "Grimoire" not in hroth.get_text(tab="journal")
    hear_rumours(gm)
    page = hroth.get_text(tab="journal")
    assert all(text in page for text in ("What we are after", "The story so far", "Grimoire"))
    gm.step_history("undo")
    assert "Grimoire" not in hroth.get_text(tab="journal")


def test_the_journal_starts_afresh_with_the_next_adventure_and_the_saga_goes_on(gm, phone):
    hroth = phone("Hroth")
    hear_rumours(gm)
    gm.run_command("finish", outcome="lost")
    gm.run_command("begin", adventure="catacombs:dungeon-bash")
    assert "Grimoire" not in hroth.get_text(tab="journal")
    assert "Grimoire" in hroth.get_document("saga/")


def test_shared_notes_merge_the_edits_of_two_phones(gm, phone):
    hroth, elf = phone("Hroth"), phone("Saelith")
    hroth.run_command("shared-notes", url="seat/", form={"text": "Buy <rope>", "base": ""})
    elf.run_command("shared-notes", url="seat/", form={"text": "Trust nobody", "base": ""})
    assert "Buy &lt;rope&gt;\nTrust nobody</textarea>" in hroth.get_text(tab="journal")


@pytest.mark.parametrize("path", ["journal.html", "saga/?download"])
def test_a_saved_file_needs_no_server(gm, phone, path):
    hroth = phone("Hroth")
    hear_rumours(gm)
    gm.run_command("invent-handout", name="A daub", form={"file": build_photo_file()})
    gm.run_command("whisper", who=[gm.get_id("Durgrim")], words="For the Dwarf alone")
    for place in ("glyph-corridor", "tomb-of-bnakkar"):
        gm.move_party_to(place)
    page = hroth.get_document(path)
    references = re.findall(r'(?:src|href)="([^"]*)"', page) + re.findall(r'url\("?([^)]*)\)', page)
    assert [url for url in references if not url.startswith(("data:", "#"))] == []
    assert all(text in page for text in ("Grimoire", "A daub", "data:image/webp", "Hroth"))
    assert "For the Dwarf alone" not in page
    assert {name[1:] for name in references if name.startswith("#icon")} <= set(
        re.findall(r'id="([^"]+)"', page)
    )


def test_what_was_missed_is_told_only_after_the_end_and_at_the_gms_word(gm, phone):
    hroth = phone("Hroth")
    assert "not over yet" in gm.post("reveal-secrets").text
    gm.run_command("finish", outcome="lost")
    assert "Fighting Pit" not in hroth.get_document("saga/")
    gm.run_command("reveal-secrets")
    page = hroth.get_document("saga/")
    assert ("The Fighting Pit" in page, "The Drunken Halfling." in page) == (True, False)
