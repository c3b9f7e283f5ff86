"""Typed and imported text is escaped: it is displayed verbatim and never interpreted."""

import io
from html.parser import HTMLParser
from urllib.parse import unquote

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.library import cache as library_cache
from campaigns.library import persistence
from campaigns.views.gm.panels import PANELS, TOOLS
from campaigns.views.gm.regions.aside import TAB_BUILDERS
from rules.content.library import RawEntry

SPECIAL_STRINGS = [
    "</title></svg><evil x=1>&amp;",
    "\" evil='1' ' evil=\"1\"",
    "=cmd|'/c calc'!A1 {0} {{7}} %s",
    "🧙‍♂️ مرحبا שלום ../..\\x",
    "\u202egnp.exe",
]


class ParsedPage(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.names, self.text = set(), ""
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.names |= {tag, *(name for name, _ in attrs)}

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("user_input", SPECIAL_STRINGS)
def test_in_every_page_drawing_picture_and_file(gm, phone, user_input):
    expected, dwarf, hroth = user_input.removeprefix("\u202e"), phone("Durgrim"), gm.get_id("Hroth")
    entry = RawEntry("monster", "odd", {"title": user_input, "profile": {"wounds": 5}})
    persistence.save_packs(persistence.build_packs_with_entries([("my-own", entry)]), "")
    inn = library_cache.get_row(place := gm.game.expedition.focus)
    inn.title = inn.data["public_title"] = inn.data["gm_notes"] = user_input
    inn.save()
    library_cache.mark_changed()
    gm.run_command("start-night")
    gm.run_command("rename-party", name=user_input)
    gm.run_command("edit-warrior", warrior=hroth, name=user_input)
    gm.run_command("give", who=[hroth], name=user_input)
    gm.run_command("add-monsters", place=place, monster="my-own:odd")
    gm.run_command("whisper", who=[gm.get_id("Durgrim")], words=user_input)
    gm.run_command("invent-handout", name=user_input, text=user_input)
    gm.run_command("memo", url="desk/", subject=place, text=user_input)
    gm.run_command("checkpoint", url="desk/", name=user_input)
    gm.run_command("declare", warrior=hroth, words=user_input)
    [handout_id] = gm.game.inventions.handouts
    dwarf.run_command(
        "whisper-to-gm", warrior=dwarf.get_token(gm.get_id("Durgrim")), words=user_input
    )
    dwarf.run_command("note", url="seat/", token=dwarf.get_token(handout_id), text=user_input)

    panel_query = {"who": hroth, "monster": next(iter(gm.game.monsters)), "words": user_input}
    ids = {"handout": handout_id, "memo": place}
    pages = [
        gm.get_text(panel=panel, id=ids.get(panel, "my-own:odd"), **panel_query)
        for panel in {*PANELS, *TOOLS}
    ]
    pages += [gm.get_text(tab=tab_name) for tab_name in TAB_BUILDERS]
    pages += [
        dwarf.get_text(tab=tab) for tab in ("now", "handouts", "warrior", "map", "seat", "screen")
    ]
    party_urls = (
        gm.url + path for path in ("", "prep/", "prep/?tab=kit", "print/", "print/night/")
    )
    admin_urls = (
        inn.admin_url,
        "/admin/campaigns/monster/?pack__slug__exact=my-own",
        "/admin/campaigns/party/",
    )
    pages += [
        gm.client.get(url).text for url in ("/", f"/j/{gm.party.code}/", *party_urls, *admin_urls)
    ]
    for page in map(ParsedPage, pages):
        assert "evil" not in page.names
        assert expected in page.text

    assert (
        Image.open(io.BytesIO(gm.client.get(f"{gm.url}pictures/{handout_id}").content)).width > 100
    )
    for download in ("export/", "chronicle.md"):
        name = unquote(gm.client.get(gm.url + download)["Content-Disposition"]).partition("=")[2]
        assert not set(name.strip('"').removeprefix("utf-8''")) & set("/\\<>|=\"'\u202e")
    workbook = gm.client.get("/admin/campaigns/monster/monsters.xlsx").getvalue()
    rows = openpyxl.load_workbook(io.BytesIO(workbook)).active.iter_rows()
    [title] = [row[1] for row in rows if row[0].value == "my-own:odd"]
    assert (title.value, title.data_type) == (user_input, "s")
    data = gm.client.get(gm.url + "export/").getvalue()
    assert gm.client.post("/import/", {"file": SimpleUploadedFile("a", data)}).status_code == 302


def test_a_name_cannot_turn_the_rest_of_a_line_round(gm):
    gm.run_command("edit-warrior", warrior=gm.get_id("Hroth"), name="\u202eHrothgar\u2066")
    assert gm.get_id("Hrothgar")


def test_a_character_that_postgresql_cannot_store_is_refused(gm):
    assert gm.post("rename-party", name="a\0b").status_code == 400
    assert gm.get(panel="chronicle", words="\0").status_code == 400
    gm.run_command("rename-party", form={"name": "a\\u0000b"})
