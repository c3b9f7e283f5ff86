"""Custom content survives deletion, upgrades, and export followed by import."""

import re
import shutil
import unicodedata
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.urls import reverse
from reversion.models import Revision

from campaigns import models
from campaigns.library import adventures, deletion, files, history, persistence, upgrades
from campaigns.library import cache as library_cache
from rules.content import archives, loader
from rules.content.library import RawEntry
from rules.content.loader import parse_pack, read_yaml
from rules.content.serializer import dump_yaml
from tests.factories import EntryFactory
from tests.support.admin_pages import Page, get_admin_url
from tests.support.packs import (
    HAG,
    MANIFEST,
    build_png,
    run_command,
    upgrade_with_change,
    write_pack_zip,
)


def save_entries(pack, *entries):
    persistence.save_packs(
        persistence.build_packs_with_entries((pack, RawEntry(*entry)) for entry in entries), ""
    )


def read_pack(name):
    return {
        row.full_id: row.to_pack_data() for row in library_cache.load_rows() if row.pack_id == name
    }


def restore_deleted_pack(gm):
    url = gm.client.get(reverse("admin:adventure-deleted")).url
    revision = re.search(r'name="revision" value="(\d+)"', gm.client.get(url).text)[1]
    return gm.client.post(url, {"revision": revision}, follow=True)


def test_a_deleted_adventure_comes_back_whole(gm):
    adventures.create_adventure("The Well")
    before = read_pack("the-well")
    gm.client.post(get_admin_url(models.Pack, "delete", "the-well"), {"post": "yes"})
    assert not read_pack("the-well")
    assert "Those of The Well" in gm.client.get(reverse("admin:location-deleted")).text
    assert "“The Well” is back" in restore_deleted_pack(gm).text
    assert read_pack("the-well") == before
    assert not deletion.list_deleted_packs()


def test_an_adventure_that_version_1_deleted_comes_back_beside_one_with_its_id(gm):
    adventures.create_adventure("The Well")
    for row in reversed([row for row in library_cache.load_rows() if row.pack_id == "the-well"]):
        history.save_current_version(row, "Deleting its pack")
        row.delete()
    models.Pack.objects.get(slug="the-well").delete()
    library_cache.mark_changed()
    assert Revision.objects.count() == 4
    adventures.create_adventure("The Well")
    restore_deleted_pack(gm)
    assert len(read_pack("the-well-2")) == len(read_pack("the-well")) == 4


def test_a_room_in_use_cannot_be_deleted_although_another_pack_has_its_id(gm):
    for title in ("The Well", "The Tower"):
        adventures.create_adventure(title)
    url = get_admin_url(models.Location, "delete", library_cache.get_row("the-well:first-room").pk)
    assert "The adventure “The Well”" in gm.client.post(url, {"post": "yes"}).text


def test_a_room_that_was_deleted_before_its_adventure_comes_back_after_it(gm):
    adventures.create_adventure("The Well")
    save_entries("the-well", ("location", "niche", {"title": "Niche", "deep": "first-deep"}))
    url = get_admin_url(models.Location, "delete", library_cache.get_row("the-well:niche").pk)
    gm.client.post(url, {"post": "yes"})
    gm.client.post(get_admin_url(models.Pack, "delete", "the-well"), {"post": "yes"})
    restore_deleted_pack(gm)
    [version] = re.findall(r"version=(\d+)", gm.client.get(reverse("admin:location-deleted")).text)
    assert Page(gm.client, f"{get_admin_url(models.Location, 'add')}?version={version}").save()
    assert library_cache.get_library().by_id["the-well:niche"].deep == "the-well:first-deep"


def test_a_mod_that_a_party_has_switched_on_cannot_be_deleted(gm, phone):
    EntryFactory(kind="mod", slug="fog", optional=True)
    gm.run_command("switch-mod", mod="my-own:fog", on=True)
    url = get_admin_url(
        models.ENTRY_MODELS["mod"], "delete", library_cache.get_row("my-own:fog").pk
    )
    assert "The party “The Unlucky”" in gm.client.post(url, {"post": "yes"}).text
    gm.run_command("switch-mod", mod="my-own:fog", on=False)
    assert gm.client.post(url, {"post": "yes"}).status_code == 302
    gm.step_history("undo")
    assert "Hroth" in phone("Hroth").get_text()


@pytest.mark.parametrize("slug", ["mummy", "sword", "barbarian", "sylvania"])
def test_no_page_fails_when_an_entry_goes_from_under_a_game(gm, phone, slug):
    phones = [phone("Hroth"), phone()]
    gm.move_party_to("sylvania")
    gm.run_command(
        "add-monsters", place=gm.game.expedition.focus, monster="catacombs:mummy", count=1
    )
    next(row for row in library_cache.load_rows() if row.slug == slug).delete()
    library_cache.mark_changed()
    pages = (
        "",
        "?tab=tables",
        "?panel=settings",
        "prep/",
        "print/",
        "print/night/",
        "chronicle.md",
        "handouts.pdf",
        "export/",
    )
    requests = [(gm, gm.url + page) for page in pages] + [(gm, "/"), (gm, "/admin/")]
    requests += [
        (phone, f"{phone.url}?tab={tab}")
        for phone in phones
        for tab in ("", "warrior", "map", "handouts")
    ]
    requests += [(phones[1], f"/j/{gm.party.code}/")]
    assert max(browser.client.get(url).status_code for browser, url in requests) < 500
    assert gm.post("next").status_code < 500


def test_an_upgrade_goes_ahead_when_an_edit_no_longer_fits(gm, tmp_path):
    inn = models.Location.objects.get(title="The Drunken Halfling")
    custom_rule = {
        "id": "mine",
        "when": "turn_end",
        "if": "party has 'odd-tag'",
        "do": [{"say": "Boo"}],
    }
    upgrade_with_change(
        tmp_path / "1", lambda text: text.replace("tags: [flagship", "tags: [odd-tag, flagship")
    )
    edit = inn.to_pack_data() | {"rules": [custom_rule]}
    save_entries("dark-necropolis", ("location", inn.slug, edit))
    save_entries(
        "my-own",
        ("procedure", "mine", {"title": "Mine", "do": [{"if": custom_rule["if"], "say": "Boo"}]}),
    )

    upgrade_with_change(
        tmp_path / "2", lambda text: text.replace("title: Sylvania", "title: New Sylvania")
    )
    library = library_cache.get_library()
    assert library.by_id["dark-necropolis:sylvania"].title == "New Sylvania"
    assert "mine" not in [rule.id for rule in library.by_id[inn.full_id].rules]
    assert read_pack("dark-necropolis")[inn.full_id] == edit
    for url in ("/", "/admin/"):
        notice = gm.client.get(url).text.partition('id="misfits"')[2].partition("</div>")[0]
        assert re.findall(r'">(.*?)</a>', notice) == ["The Drunken Halfling", "Mine"]
    assert "There is no id or tag “odd-tag”" in gm.client.get(inn.admin_url).text
    assert not Page(gm.client, inn.admin_url).save()

    # Unrelated entries can still be saved. Adding `odd-tag` makes both entries compatible again.
    EntryFactory(kind="flag", slug="other")
    assert len(library_cache.get_incompatible_entries()) == 2
    save_entries("my-own", ("item", "odd-tag", {"title": "Odd tag"}))
    assert not library_cache.get_incompatible_entries()


def test_an_upgrade_goes_ahead_when_it_takes_the_name_of_an_own_flag(gm, tmp_path):
    adventures.create_adventure("A Well")
    EntryFactory(kind="flag", pack="a-well", slug="bell")
    path = shutil.copytree(loader.BUNDLED_DIRECTORY / "dark-necropolis", tmp_path / "pack")
    (path / "new.yaml").write_text("flags: [{id: bell, title: New}]")
    upgrades.upgrade_packs([path])
    assert library_cache.get_library().flags["bell"].title == "New"
    assert list(library_cache.get_incompatible_entries()) == [("flag", "a-well:bell")]


def test_a_download_carries_what_the_adventure_needs_and_names_what_it_cannot(gm):
    adventures.create_adventure("The Well")
    rows = [
        {"roll": "1-6", "title": "A hag", "monsters": [{"monster": "hag"}, {"monster": "mummy"}]}
    ]
    save_entries(
        "my-own",
        ("item", "ladle", {"title": "Ladle"}),
        ("monster", "hag", {"title": "Hag", "profile": {"wounds": 3}, "has": ["Ladle"]}),
        ("table", "guests", {"title": "Guests", "rows": rows}),
        ("table", "private", {"title": "Private", "rows": rows}),
    )
    mummy = models.Monster.objects.get(slug="mummy").to_pack_data() | {"gold": 1}
    save_entries("catacombs", ("monster", "mummy", mummy))
    save_entries(
        "the-well", ("procedure", "knock", {"title": "Knock", "do": [{"table": "my-own:guests"}]})
    )
    dumped = parse_pack(files.dump_pack("the-well"))
    assert {raw.slug for raw in dumped.entries} - {
        key.partition(":")[2] for key in read_pack("the-well")
    } == {"ladle", "hag", "guests"}
    assert "my-own" not in dumped.manifest.requires
    page = gm.client.get(reverse("admin:pack-share", args=["the-well"])).text
    assert re.findall(r">(\w+)</a> \(", page.partition("do not travel")[2]) == ["Mummy"]


@pytest.mark.parametrize(
    "text", ["a" * 95 + "  b  c " * 30, "x " * 48 + "\\ \t" + "é  " * 60, "word\u00a0 " * 40 + "\r"]
)
def test_long_strings_survive_a_dump(text):
    assert read_yaml(dump_yaml({"entries": [{"text": text}]})) == {"entries": [{"text": text}]}


def test_a_zip_from_macos_keeps_accented_names(tmp_path):
    name = unicodedata.normalize("NFD", "fée.png").encode()
    members = {
        "pack.yaml": MANIFEST,
        "hag.yaml": HAG.replace("hag.png", "fée.png"),
        "?" * len(name): build_png(),
    }
    data = archives.build_zip(members)
    (path := tmp_path / "mac.zip").write_bytes(data.replace(b"?" * len(name), name))
    assert not any(
        member.flag_bits & archives.UTF8_FLAG for member in zipfile.ZipFile(path).infolist()
    )
    run_command("loadpack", path)
    assert library_cache.get_library().by_id["bog:hag"].picture


def test_a_nul_in_a_pack_is_refused(tmp_path):
    with pytest.raises(CommandError, match="cannot be stored"):
        run_command(
            "loadpack", write_pack_zip(tmp_path, **{"hag.yaml": HAG.replace("Hag,", '"H\\0g",')})
        )


def test_a_file_that_is_no_backup_is_refused_and_not_kept(gm):
    before = gm.client.get("/backups/").text.count("Restore…")
    response = gm.client.post("/backups/", {"file": SimpleUploadedFile("notes.txt", b"Milk")})
    assert "notes.txt is damaged, or is no Necropolis backup" in response.text
    assert response.text.count("Restore…") == before
    assert gm.client.get("/backups/", {"download": "../secret-key"}).status_code == 404
