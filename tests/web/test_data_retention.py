"""Retention of whispers, notes, checkpoints and requests, tested without a browser."""

import html
import io
import json
import re
from datetime import UTC, datetime

import pytest
from django.test import Client
from django.utils import timezone

from campaigns.backups.party_export import export_party
from campaigns.backups.party_import import import_party
from campaigns.models import Party
from campaigns.services import search
from campaigns.views.gm.panels import PANELS, TOOLS
from tests.factories import UserFactory

SCRAWL = "dark-necropolis:handout-scrawl"


def get_command(page, do):
    commands = (
        json.loads(html.unescape(payload))
        for payload in re.findall(r'command" value="(.*?)"', page)
    )
    return next(command for command in commands if command["do"] == do)


def test_a_scripted_whisper_waits_but_an_announcement_does_not(gm, phone):
    dwarf, elf = phone("Durgrim"), phone("Saelith")
    gm.move_party_to("ascension-chamber")
    gm.run_command("skip", prompt=gm.game.agenda.prompts[0].id)
    place = gm.game.expedition.focus
    gm.run_command("use-option", place=place, option=f"{place}/study-floor")
    assert ('id="secrets"' in dwarf.get_text(), 'id="secrets"' in elf.get_text()) == (True, False)
    for _ in range(40):
        gm.run_command("roll-dice", dice="D6")
    assert "whisper unread" in gm.get_text()
    dwarf.run_command(**get_command(dwarf.get_text(tab="map"), "read-whispers"), url="seat/")
    assert ("unread" in gm.get_text(), 'id="secrets"' in dwarf.get_text()) == (False, False)


def test_a_whisper_that_replaces_an_undone_one_is_unread(gm, phone):
    dwarf = phone("Durgrim")
    gm.run_command("whisper", who=[gm.get_id("Durgrim")], words="First")
    dwarf.run_command(**get_command(dwarf.get_text(), "read-whispers"), url="seat/")
    gm.step_history("undo")
    gm.run_command("whisper", who=[gm.get_id("Durgrim")], words="Second")
    assert 'id="secrets"' in dwarf.get_text()


def test_a_stand_in_neither_reads_nor_writes_his_friends_notes(gm, phone):
    barbarian, wizard = phone("Hroth"), phone("Maelor")
    gm.run_command("show-handout", handout=SCRAWL)
    token = gm.get_token(SCRAWL)
    barbarian.run_command("note", url="seat/", token=token, text="Hroth thinks so")
    gm.run_command("start-night", roll_call={gm.get_id("Hroth"): gm.get_id("Maelor")})
    page = wizard.run_command("note", url="seat/", token=token, text="Maelor suspects Hroth")
    assert ("Maelor suspects" in page, "Hroth thinks" in page) == (True, False)
    assert "Maelor suspects" not in barbarian.get_text()


def test_a_checkpoint_outlasts_a_second_one_and_a_luck_roll(gm):
    gm.run_command("give-gold", who=[gm.get_id("Hroth")], amount="1D6")
    for name in ("Before the bridge", "Try the left door"):
        gm.run_command("checkpoint", url="desk/", name=name)
    gm.run_command("roll-again", url="history/", action=gm.party.actions.latest("id").pk, roll=0)
    page = gm.get_text(panel="chronicle")
    assert re.findall(r"⚑ <strong>(.*?)<", page) == ["Try the left door", "Before the bridge"]
    gm.run_command(**get_command(page, "forget-checkpoint"), url="desk/")
    assert re.findall(r"⚑ <strong>(.*?)<", gm.get_text(panel="chronicle")) == ["Before the bridge"]


def test_an_amended_death_leaves_previously_until_that_is_undone(gm, phone):
    dwarf = phone("Durgrim")
    gm.run_command("start-night")
    gm.move_party_to("glyph-corridor")
    gm.run_command(
        "add-monsters", place=gm.game.expedition.focus, monster="dark-necropolis:gharrak"
    )
    gm.run_command("wound", who=gm.world.list_monsters(), amount="999", by=gm.get_id("Hroth"))
    gm.run_command("end-night")
    gm.run_command("start-night")

    def is_death_recalled():
        pages = (gm.get_text(panel="night"), dwarf.get_text(previously="1"))
        return [
            "Hroth slew" in re.search(r'id="previously".*?</(div|details)>', page, re.S)[0]
            for page in pages
        ]

    gm.run_command("amend", hurt=gm.game.expedition.hurts[-1].id, wounds=1)
    assert is_death_recalled() == [False, False]
    gm.step_history("undo")
    assert is_death_recalled() == [True, True]


def test_the_link_to_amend_outlasts_the_monsters(gm):
    gm.run_command("add-monsters", place=gm.game.expedition.focus, monster="catacombs:zombie")
    assert "Amend a blow</a>" in gm.run_command("kill", who=gm.world.list_monsters())


def test_the_dashboard_leaves_a_dead_scouts_place(gm):
    gm.move_party_to("glyph-corridor")
    scout, scout_place = gm.get_id("Saelith"), "dark-necropolis:steps-down"
    gm.run_command("move-anywhere", who=[scout], to=scout_place)
    gm.run_command("move-anywhere", who=[gm.get_id("Hroth")], to="dark-necropolis:hall-of-death")
    response = gm.post("kill", url=f"?at={scout_place}", who=[scout])
    assert response.headers["HX-Replace-Url"] == gm.url


def test_a_player_is_told_when_another_phone_asks_for_the_same_warrior(gm, phone):
    phone("Hroth")
    first = phone("Hroth")
    phone("Hroth")
    assert "Another phone has now asked for Hroth." in first.get_text()


def test_a_panel_leaves_the_rest_of_the_dashboard_as_it_is(gm):
    gm.move_party_to("hall-of-death")

    def get_page_behind_dialog(**query):
        return gm.get_text(**query).partition('<div id="region-panel"')[0].split()

    expected = get_page_behind_dialog()
    for name in {*PANELS, *TOOLS}:
        assert get_page_behind_dialog(panel=name, who=gm.get_id("Hroth")) == expected, name


def test_posting_the_same_new_party_form_twice_starts_one_party(gm):
    key = re.search(r'name="key" value="(\w+)"', gm.client.get("/").text)[1]
    fields = {"adventure": "catacombs:catacombs-1", "key": key}
    assert gm.client.post("/", fields).url == gm.client.post("/", fields).url
    assert gm.client.post("/", fields | {"name": "Others"}).status_code == 302
    assert Party.objects.count() == 3


@pytest.mark.parametrize("query", ["joao", "JOÃO", "bjorn"])
def test_search_ignores_accents(gm, query):
    gm.run_command("add-warrior", name="João Bjørn", kind="elf", level=1)
    assert "João Bjørn joins" in gm.get_text(panel="chronicle", words=query).partition("<dialog")[2]
    results = search.search_game(gm.world, gm.game.expedition.focus, query, {})
    assert results[0].title == "João Bjørn"


def test_the_editors_search_ignores_accents(gm):
    assert "Mummy" in gm.client.get("/admin/campaigns/monster/", {"q": "múmmy"}).text


def test_an_evening_is_dated_in_the_local_time_zone(gm):
    gm.party.actions.update(created=datetime(2027, 3, 6, 2, 30, tzinfo=UTC))
    with timezone.override("America/Chicago"):
        assert b"5 March 2027" in gm.client.get(gm.url + "chronicle.md").getvalue()


def test_a_gm_who_is_not_staff_changes_their_own_password(db):
    client, user = Client(), UserFactory(username="guest", password="the old one")
    client.force_login(user)
    assert 'href="/password/"' in client.get("/account/").text
    new_password_fields = {"new_password1": "the newer one", "new_password2": "the newer one"}
    assert (
        client.post("/password/", new_password_fields | {"old_password": "wrong"}).status_code
        == 200
    )
    assert (
        client.post("/password/", new_password_fields | {"old_password": "the old one"}).url == "/"
    )
    assert Client().login(username="guest", password="the newer one")


def test_the_first_gm_shuts_out_another_but_not_themselves(gm):
    guest = Client()
    guest.force_login(UserFactory(username="guest"))
    for name in ("guest", "owner"):
        gm.client.post("/gamesmasters/", {"shut_out": name})
    assert guest.get("/import/").status_code == 302
    assert "Let back in" in gm.client.get("/gamesmasters/").text


def test_text_that_only_spells_a_nul_escape_is_kept(gm):
    gm.run_command("memo", url="desk/", subject=gm.get_id("Hroth"), text="C:\\u0000")
    export_party(gm.party, file := io.BytesIO())
    imported = import_party(gm.party.owner, io.BytesIO(file.getvalue()))
    assert imported.memos.get().text == "C:\\u0000"
