import io
import json
import zipfile

import jsonschema
import openpyxl
import pytest
from django.core.management import CommandError
from django.urls import reverse

from campaigns import models
from campaigns.library import files
from campaigns.library.cache import get_library
from rules.content import archives, loader
from rules.content.serializer import build_json_schema
from tests.support.admin_pages import FormFieldParser, get_admin_url
from tests.support.packs import HAG, MANIFEST, run_command, upload_file, write_pack_zip

BUNDLED_PACK_NAMES = [directory.name for directory in loader.list_bundled_directories()]


def confirm_import(gm, preview):
    assert "errorlist" not in preview.text, preview.context["form"].errors
    previewed = FormFieldParser(preview.text).values["previewed"]
    assert gm.client.post(preview.request["PATH_INFO"], {"previewed": previewed}).status_code == 302


@pytest.mark.parametrize("name", BUNDLED_PACK_NAMES)
def test_a_bundled_pack_survives_dump_load_and_dump(db, tmp_path, name):
    before, dumped = get_library().entries, files.dump_pack(name)
    run_command("dumppack", name, tmp_path / "out")
    run_command("loadpack", tmp_path / "out")
    assert files.dump_pack(name) == dumped
    assert get_library().entries == before
    assert not any(model.objects.filter(edited=True) for model in models.ENTRY_MODELS.values())


def test_the_json_schema_accepts_a_bundled_file_and_refuses_a_typo():
    validator = jsonschema.Draft202012Validator(json.loads(build_json_schema()))
    for file in (loader.BUNDLED_DIRECTORY / "dark-necropolis" / "0-lead-in").glob("*.yaml"):
        validator.validate(loader.read_yaml(file.read_bytes()))
    assert not validator.is_valid({"procedures": [{"id": "a", "title": "A", "do": [{"sya": "x"}]}]})


def test_a_pack_with_a_picture_goes_in_and_out_as_a_zip(gm, tmp_path):
    assert upload_file(gm, "pack-load", write_pack_zip(tmp_path).read_bytes()).status_code == 302
    first = gm.client.get(reverse("admin:pack-dump", args=["bog"])).getvalue()
    assert sum(name.endswith(".webp") for name in archives.read_zip(first)) == 1
    gm.client.post(get_admin_url(models.Pack, "delete", "bog"), {"post": "yes"})
    assert "bog:hag" not in get_library().by_id
    upload_file(gm, "pack-load", first)
    assert gm.client.get(reverse("admin:pack-dump", args=["bog"])).getvalue() == first


def test_a_bundled_pack_cannot_be_deleted(gm):
    url = get_admin_url(models.Pack, "delete", "dark-necropolis")
    assert gm.client.post(url, {"post": "yes"}).status_code == 403


def test_loading_is_all_or_nothing_and_reports_every_problem(db, tmp_path):
    extra_files = {
        "a.yaml": "items:\n  - {id: a, title: A, slot: foot}\n",
        "b.yaml": "\nmonstres: []\n",
    }
    picture_count = models.Picture.objects.count()
    with pytest.raises(CommandError) as error:
        run_command("loadpack", write_pack_zip(tmp_path, **extra_files))
    assert "a.yaml:2: item “a”, slot" in str(error.value)
    assert "b.yaml:2: There is no heading “monstres”" in str(error.value)
    assert not models.Pack.objects.filter(slug="bog")
    assert models.Picture.objects.count() == picture_count


def test_loading_cannot_take_away_what_a_game_uses(gm, tmp_path):
    run_command("loadpack", write_pack_zip(tmp_path))
    gm.run_command("add-monsters", place=gm.game.expedition.focus, monster="bog:hag", count=1)
    with pytest.raises(CommandError, match="“The Unlucky” uses “bog:hag”"):
        run_command("loadpack", write_pack_zip(tmp_path, **{"hag.yaml": ""}))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("../outside.yaml", "", "leaves the pack's folder"),
        ("/outside.yaml", "", "leaves the pack's folder"),
        ("vast.yaml", " " * 3_000_001, "at most 3,000,000 bytes of YAML"),
        ("pack.yaml", MANIFEST.replace("format: 1", "format: 2"), "needs a newer Necropolis"),
        ("hag.png", "not a picture", "is no picture"),
        ("hag.yaml", HAG.replace("hag.png", "../hag.png"), "There is no picture"),
    ],
    ids=lambda value: value[:20],
)
def test_a_pack_past_the_limits_is_refused(db, tmp_path, name, content, cause):
    with pytest.raises(CommandError, match=cause):
        run_command("loadpack", write_pack_zip(tmp_path, **{name: content}))


def test_a_zip_that_expands_too_far_is_refused_unread(db, tmp_path):
    with zipfile.ZipFile(
        path := write_pack_zip(tmp_path), "a", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as zip_:
        for number in range(21):
            zip_.writestr(f"{number}.png", bytes(10_000_000))
    with pytest.raises(CommandError, match="at most 200,000,000 bytes"):
        run_command("checkpack", path)


def test_a_dump_overwrites_nothing(db, tmp_path):
    with pytest.raises(CommandError, match="there already"):
        run_command("dumppack", "base", write_pack_zip(tmp_path))


def test_importtable_prints_its_rows_and_saves_under_the_files_name(db, tmp_path):
    (file := tmp_path / "Bog Folk.csv").write_text("Roll,Result\n1-5,Mud\n6,2 Zombies\n")
    assert run_command("importtable", file, "--dry-run") == "1-5\tMud\n6-6\t2 Zombies\n"
    assert "my-own:bog-folk" not in get_library().by_id
    run_command("importtable", file)
    (band,) = get_library().by_id["my-own:bog-folk"].rows[1].monsters
    assert (band.monster, band.count) == ("catacombs:zombie", "2")


def test_a_pasted_table_is_previewed_and_then_rolled_in_place_of_the_books(gm):
    form_data = {
        "text": "1-3 Rain of frogs\n4-6 Rain of newts",
        "replaces": "base:travelling-hazards",
    }
    preview = gm.client.post(reverse("admin:rolltable-import_entries"), form_data)
    assert "Rain of newts" in preview.text
    assert not models.RollTable.objects.filter(pack="my-own")
    confirm_import(gm, preview)
    gm.run_command("roll-table", place=gm.game.expedition.focus, table="base:travelling-hazards")
    assert "Rain of" in gm.get_text()


def test_a_table_that_cannot_be_read_is_explained_and_kept(gm):
    page = gm.client.post(
        reverse("admin:rolltable-import_entries"), {"text": "1-2 Mud\n5-6 Silt"}
    ).text
    assert "No row covers 3-4." in page
    assert "5-6 Silt" in page


def test_monsters_go_out_to_a_spreadsheet_and_only_the_changes_come_back(gm):
    exported = gm.client.get(reverse("admin:monster-export")).getvalue()
    assert "in the library already" in upload_file(gm, "monster-import_entries", exported).text
    workbook = openpyxl.load_workbook(io.BytesIO(exported))
    next(row for row in workbook.active if row[0].value == "catacombs:mummy")[3].value = 55
    workbook.active.append([None, "Bog Hag", None, 9])
    workbook.save(edited := io.BytesIO())
    confirm_import(gm, upload_file(gm, "monster-import_entries", edited.getvalue()))
    assert [str(row) for row in models.Monster.objects.filter(edited=True)] == [
        "Mummy",
        "Bog Hag",
    ]
    assert get_library().by_id["catacombs:mummy"].profile["wounds"] == 55


def test_monsters_come_in_from_a_csv_in_the_books_own_shorthand(gm):
    csv = "My beasts\n\nName;W;WS;BS;T;Damage;Gold;Special rules\n"
    csv += "=Hag;9;3;4+;4;2D6;1.200;Fear 5, Fly\nTotal;9;;;;;1.200;\n"
    preview = upload_file(gm, "monster-import_entries", csv.encode("cp1252"))
    assert "Ballistic Skill <b>4</b>" in preview.text
    assert "Fear 5, Fly" in preview.text
    confirm_import(gm, preview)
    assert "my-own:total" not in get_library().by_id
    hag = get_library().by_id["my-own:hag"]
    assert (hag.gold, hag.profile["ballistic_skill"], hag.profile["damage_dice"]) == (1200, 4, 2)
    assert [(holding.thing, holding.value) for holding in hag.has] == [
        ("base:fear", 5),
        ("base:fly", 0),
    ]
    sheet = openpyxl.load_workbook(
        io.BytesIO(gm.client.get(reverse("admin:monster-export")).getvalue())
    )
    assert {cell.data_type for row in sheet.active for cell in row if cell.value == "=Hag"} == {"s"}


def test_the_admin_replaces_a_pack_only_when_told_to(gm, tmp_path):
    run_command("loadpack", write_pack_zip(tmp_path))
    empty_pack_zip = write_pack_zip(tmp_path, **{"hag.yaml": ""}).read_bytes()
    upload_file(gm, "pack-load", empty_pack_zip)
    assert models.Pack.objects.get(slug="bog-2").manifest["title"] == "The Bog (2)"
    assert "bog:hag" in get_library().by_id
    upload_file(gm, "pack-load", empty_pack_zip, replace="on")
    assert "bog:hag" not in get_library().by_id


def test_dice_are_no_number_of_wounds(gm):
    assert (
        "“2D6” is no number"
        in upload_file(gm, "monster-import_entries", b"title,wounds\nMud,2D6").text
    )
