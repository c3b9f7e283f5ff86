"""Game nights, the chronicle, checkpoints and the GM's notes."""

import re

import pytest
from markdown_it import MarkdownIt

from rules.engine.parts import to_parts
from tests.support.pages import extract_recap


def test_the_roll_call_seats_stand_ins_and_corrects_the_sheets_in_one_action(gm, phone):
    dwarf, before = phone("Durgrim"), to_parts(gm.game)
    hroth, elf = gm.get_id("Hroth"), gm.get_id("Saelith")
    form = {f"roll_call.{hroth}": gm.get_id("Durgrim"), f"roll_call.{elf}": "away"}
    gm.run_command("start-night", form=form | {f"wounds.{hroth}": "7", f"gold.{hroth}": "1,250"})
    assert (gm.get_wounds("Hroth"), gm.game.warriors[hroth].gold) == (7, 1250)
    assert gm.game.warriors[elf].status == "away"
    dwarf.run_command("speak", warrior=dwarf.get_token(hroth), words="I am here in spirit")
    gm.run_command("end-night")
    assert dwarf.post("speak", warrior=dwarf.get_token(hroth), words="Still?").status_code == 422
    for _ in range(3):
        gm.step_history("undo")
    assert to_parts(gm.game) == before


def test_nobody_stands_in_who_is_away_too(gm):
    hroth, elf = gm.get_id("Hroth"), gm.get_id("Saelith")
    response = gm.post("start-night", roll_call={hroth: elf, elf: "away"})
    assert "The player of Saelith is not here either" in response.text


def test_the_night_ends_with_each_warriors_changes(gm, phone):
    hroth, gold = [gm.get_id("Hroth")], gm.game.warriors[gm.get_id("Hroth")].gold
    assert "no changes to copy" in gm.client.get(gm.url + "print/night/").text
    gm.run_command("start-night")
    gm.run_command("give-gold", who=hroth, amount="50")
    gm.run_command("give", who=hroth, name="Rope")
    gm.run_command("end-night")
    gm.run_command("give-gold", who=hroth, amount="1")
    changes = f"gold {gold:,} → {gold + 50:,}; gained Rope."
    assert f"Hroth: {changes}" in gm.get_text(panel="night")
    assert "Gained Rope" in gm.client.get(gm.url + "print/night/").text
    assert changes in phone("Hroth").get_text()
    assert changes not in phone("Durgrim").get_text()


def play_the_inn(gm):
    inn = gm.game.expedition.focus
    gm.run_command("start-night")
    gm.run_command("use-option", place=inn, option=f"{inn}/hear-rumours")
    gm.move_party_to("glyph-corridor")
    gm.run_command("kill", who=[gm.get_id("Saelith")])
    gm.run_command("end-night")


def test_the_gm_gets_a_draft_recap_and_the_table_gets_it_as_edited(gm, phone):
    dwarf = phone("Durgrim")
    play_the_inn(gm)
    draft = re.search(r'name="recap"[^>]*>(.*?)</textarea>', gm.get_text(panel="night"), re.S)[1]
    assert re.search(r"Grimoire.* Saelith died\. .*When we left off, you had reached", draft)
    assert "Saelith died" not in dwarf.get_text()
    gm.run_command("start-night", form={"recap": "It went <badly>.", "has_recap": "true"})
    dwarf.run_command("speak", warrior=dwarf.get_token(gm.get_id("Durgrim")), words="Hush")
    for page in (dwarf.get_text(), phone().get_text(tab="screen"), gm.get_text(panel="night")):
        assert "<p>It went &lt;badly&gt;.</p>" in extract_recap(page)
    gm.run_command("edit-recap", recap="It went well.")
    assert "It went well." in dwarf.get_text()
    gm.run_command("roll-dice", dice="D6")
    assert 'id="previously"' not in dwarf.get_text()


@pytest.mark.parametrize(("form", "is_shown"), [({}, True), ({"has_recap": "true"}, False)])
def test_a_recap_is_written_unless_the_gm_empties_it(gm, phone, form, is_shown):
    play_the_inn(gm)
    gm.run_command("start-night", form=form)
    assert ("Saelith died." in phone().get_text(tab="screen")) == is_shown


def test_the_chronicle_is_searched_in_any_case_and_script(gm):
    gm.run_command("edit-warrior", warrior=gm.get_id("Hroth"), name="Ærik Łoś")
    gm.run_command("wound", who=[gm.get_id("Ærik Łoś")], amount="3")
    gm.run_command("wound", who=[gm.get_id("Maelor")], amount="4")
    page = gm.get_text(panel="chronicle", words="łOŚ SUFFERS").partition('id="chronicle"')[2]
    assert "Ærik Łoś suffers 3" in page
    assert "Maelor" not in page


def test_the_chronicle_is_exported_as_markdown_with_or_without_secrets(gm):
    gm.run_command("start-night")
    gm.run_command("whisper", who=[gm.get_id("Hroth")], words="Beware")
    speech = "<b>*x*</b> [a](b)\n# y"
    gm.run_command("speak", warrior=gm.get_id("Hroth"), words=speech)
    gm_chronicle, player_chronicle = (
        gm.client.get(f"{gm.url}chronicle.md{query}").getvalue().decode()
        for query in ("", "?players")
    )
    assert "## Game night 1, " in player_chronicle
    assert ("- ◆ Beware" in gm_chronicle, "Beware" in player_chronicle) == (True, False)
    assert "“&lt;b&gt;*x*&lt;/b&gt; [a](b) # y”</li>" in MarkdownIt().render(player_chronicle)


def test_rewinding_to_a_checkpoint_or_any_line_can_be_taken_back(gm, phone):
    states = {}
    for amount in "1234":
        gm.run_command("wound", who=[gm.get_id("Hroth")], amount=amount)
        states[gm.party.actions.latest("id").pk] = to_parts(gm.game)
        if amount == "2":
            gm.run_command("checkpoint", url="desk/", form={"name": "Before the worst"})
    first, second, third, last = states
    assert "⚑ <strong>Before the worst" in gm.get_text(panel="chronicle")
    for action_id in (second, first, last, third):
        gm.run_command("go-to", url="history/", action=action_id)
        assert to_parts(gm.game) == states[action_id]
    assert "suffers 4" not in phone().get_text()
    gm.run_command("heal", who=[gm.get_id("Hroth")], amount="1")
    assert "out of reach" in gm.post("go-to", url="history/", action=last).text


def test_notes_on_a_place_or_warrior_outlast_undo_and_stay_off_the_phones(gm, phone):
    gm.run_command("wound", who=[gm.get_id("Hroth")], amount="1")
    gm.run_command("memo", url="desk/", subject=gm.get_id("Hroth"), form={"text": "Owes the Ogre"})
    gm.run_command(
        "memo", url="desk/", subject=gm.game.expedition.focus, form={"text": "Barman: Otto"}
    )
    page = gm.step_history("undo")
    assert "Owes the Ogre" in page
    assert "Barman: Otto" in page
    assert "Ogre" not in phone("Hroth").get_text(tab="warrior")


def test_hints_are_dismissed_for_good(gm):
    assert "Read the parchment aloud" in gm.get_text()
    assert "undoes anything" in gm.run_command("hints-seen", url="desk/", count=1)
    gm.run_command("hints-seen", url="desk/", count=4)
    assert 'id="hint"' not in gm.get_text()
