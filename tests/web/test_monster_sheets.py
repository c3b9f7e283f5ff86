"""A monster sheet changes only what its preview shows."""

import html
import io
import re

import openpyxl
import pytest
from django.urls import reverse

from campaigns import models
from campaigns.library import persistence
from campaigns.library.cache import get_library
from rules.content.library import RawEntry
from tests.support.admin_pages import FormFieldParser, Page, get_admin_url
from tests.support.packs import upload_file


def preview_sheet(gm, data):
    return upload_file(
        gm, "monster-import_entries", data.encode() if isinstance(data, str) else data
    )


def confirm_import(gm, response, **choices):
    fields = {"previewed": FormFieldParser(response.text).values["previewed"]}
    assert (
        gm.client.post(reverse("admin:monster-import_entries"), fields | choices).status_code == 302
    )


def get_monster(slug, pack="my-own"):
    return get_library().by_id[f"{pack}:{slug}"]


def get_rule_titles(monster):
    entries = get_library().by_id
    return [
        entries[holding.thing].title.replace("{value}", str(holding.value))
        for holding in monster.has
    ]


def export_sheet(gm):
    return openpyxl.load_workbook(
        io.BytesIO(gm.client.get(reverse("admin:monster-export")).getvalue())
    )


def edit_sheet(workbook, full_id, **cells):
    header, *rows = workbook.active.iter_rows()
    row = next(row for row in rows if row[0].value == full_id)
    for heading, cell in zip(header, row, strict=True):
        cell.value = cells.get(heading.value, cell.value)
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def set_wounds(gm, slug, wounds):
    row = models.Monster.objects.get(slug=slug)
    page = Page(gm.client, row.admin_url)
    name = next(name for name in page.fields if name.endswith("wounds"))
    assert page.fill_field(name, str(wounds)).save()


def test_printed_cells_are_applied_or_kept_as_reminders(gm):
    sheet = "Name,BS,W,Dam.\nBrute,-,30,2D6/3D6(5+)\nSlinger,A,2,1\nLeech,-,1,S\nImp,-,1,D6\n"
    confirm_import(gm, preview_sheet(gm, sheet))
    monsters = [get_monster(slug) for slug in ("brute", "slinger", "leech", "imp")]
    assert [monster.profile.get("damage_dice") for monster in monsters] == [2, 1, None, 1]
    assert list(map(get_rule_titles, monsters)) == [
        ["Damage: 2D6/3D6(5+)"],
        ["Automatic Hit"],
        ["Damage: special"],
        [],
    ]
    assert "changes nothing" in preview_sheet(gm, sheet).text


def test_printed_rules_are_recognised_or_become_reminders(gm):
    sheet = (
        'Name,W,Special Rules\nMoth,1,Ambush A\nShade,9,"Ambush, Magic A; Fear 5"\nVole,3,Digs\n'
    )
    response = preview_sheet(gm, sheet)
    assert "no rule “Digs”, so it becomes a reminder" in response.text
    confirm_import(gm, response)
    titles = [get_rule_titles(get_monster(slug)) for slug in ("moth", "shade", "vole")]
    assert titles == [["Ambush 1+"], ["Magic Ambush", "Fear 5"], ["Digs"]]
    assert get_monster("digs").by_hand


def test_titles_without_latin_letters_get_ids(gm):
    confirm_import(gm, preview_sheet(gm, "title,wounds\nУпырь,4\nВурдалак,5\n"))
    assert [get_monster(slug).title for slug in ("monster", "monster-2")] == ["Упырь", "Вурдалак"]


@pytest.mark.parametrize(("choice", "wounds"), [("0", [5, 9]), ("1", [9])])
def test_a_title_that_is_taken_is_added_or_changed_as_chosen(gm, choice, wounds):
    response = preview_sheet(gm, "title,wounds\nSkeleton,9\n")
    assert "“Skeleton” exists already" in response.text
    confirm_import(gm, response, **{"line-2": choice})
    skeletons = [
        monster
        for monster in get_library().entries["monster"].values()
        if monster.title == "Skeleton"
    ]
    assert [skeleton.profile["wounds"] for skeleton in skeletons] == wounds
    labels = re.findall(r">(Skeleton(?: \(.*?\))?)</option>", gm.get_text(panel="monsters"))
    assert len(set(labels)) == len(wounds)


def test_an_untouched_export_changes_nothing_even_without_its_hidden_column(gm):
    entries = [
        RawEntry("item", "sword-1", {"title": "Sword +1", "slot": "weapon"}),
        RawEntry(
            "monster",
            "duellist",
            {"title": "Duellist", "profile": {"wounds": 5}, "has": ["sword-1"]},
        ),
    ]
    persistence.save_packs(
        persistence.build_packs_with_entries(("my-own", entry) for entry in entries), ""
    )
    workbook = export_sheet(gm)
    assert "changes nothing" in preview_sheet(gm, edit_sheet(workbook, "my-own:duellist")).text
    workbook.active.delete_cols(workbook.active.max_column)
    assert "changes nothing" in preview_sheet(gm, edit_sheet(workbook, "my-own:duellist")).text
    confirm_import(gm, preview_sheet(gm, "title,wounds,has\nRival,4,Sword +1\n"))
    assert get_rule_titles(get_monster("rival")) == ["Sword +1"]


def test_an_older_sheet_keeps_later_edits_or_says_that_it_undoes_them(gm):
    workbook = export_sheet(gm)
    set_wounds(gm, "mummy", 55)
    response = preview_sheet(gm, edit_sheet(workbook, "catacombs:mummy", gold=7))
    assert re.findall(
        r"<tr><td>(.*?)</td><td><del>(\d+)</del></td><td><ins>(\d+)", response.text
    ) == [("Gold", "450", "7")]
    confirm_import(gm, response)
    mummy = get_monster("mummy", "catacombs")
    assert (mummy.profile["wounds"], mummy.gold) == (55, 7)
    workbook.active.delete_cols(workbook.active.max_column)
    assert (
        "undoes a later edit to its wounds"
        in preview_sheet(gm, edit_sheet(workbook, "catacombs:mummy")).text
    )


def test_every_bad_cell_is_reported_at_once(gm):
    response = preview_sheet(gm, "title,wounds,gold\nMud,lots,5\nSilt,3,many\n,4,1\nClay,0,1\n")
    assert re.findall(r"<li>(Line \d)", response.text) == ["Line 2", "Line 3", "Line 4", "Line 5"]


def test_history_shows_each_changed_number(gm):
    set_wounds(gm, "mummy", 55)
    url = get_admin_url(models.Monster, "history", models.Monster.objects.get(slug="mummy").pk)
    text = html.unescape(gm.client.get(url).text)
    assert re.search(r"Starting Wounds</dt>.*<del>40</del>.*<ins>55</ins>", text, re.DOTALL)
    assert "{'" not in text


def test_an_edit_to_wounds_reaches_unhurt_monsters(gm):
    gm.run_command(
        "add-monsters", place=gm.game.expedition.focus, monster="catacombs:mummy", count=2
    )
    gm.run_command("wound", who=list(gm.game.monsters)[:1], amount="10")
    set_wounds(gm, "mummy", 55)
    assert set(re.findall(r'data-monster="\w+"[^>]*, (\d+) Wounds', gm.get_text())) == {"55", "30"}
    gm.run_command("roll-dice", dice="D6")
    assert [monster.wounds for monster in gm.game.monsters.values()] == [30, 55]
