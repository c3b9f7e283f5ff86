"""Party export, import, deletion and restoration, and upgrades of older save formats."""

import io
import json
import zipfile
from datetime import date, timedelta
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns import models
from campaigns.backups import database as database_backups
from campaigns.backups import schedule
from campaigns.backups.party_content import ImportConflictError
from campaigns.backups.party_import import import_party
from campaigns.exceptions import InvalidArchiveError
from campaigns.library import persistence
from campaigns.library.cache import get_library, mark_changed
from campaigns.services import snapshots
from rules.content.library import RawEntry
from rules.engine import parts
from rules.engine.parts import FORMAT, to_parts
from tests.factories import UserFactory

SAVED_DIRECTORY = Path(__file__).parent.parent / "saved"


def write_monster(slug, wounds, pack="my-own"):
    entry = RawEntry("monster", slug, {"title": slug.title(), "profile": {"wounds": wounds}})
    persistence.save_packs(persistence.build_packs_with_entries([(pack, entry)]), "")


def download_export(gm):
    return gm.client.get(gm.url + "export/").getvalue()


def upload_export(gm, data, **fields):
    return gm.client.post("/import/", {"file": SimpleUploadedFile("a.party", data), **fields})


def repack_archive(data, mutate):
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(output := io.BytesIO(), "w") as new,
    ):
        contents = json.loads(old.read("party.json"))
        mutate(contents)
        new.writestr("party.json", json.dumps(contents))
        new.writestr("log.jsonl", old.read("log.jsonl"))
    return output.getvalue()


def test_a_party_moves_to_another_machine_with_its_log_notes_content_and_pictures(gm):
    write_monster("hag", 9)
    before = to_parts(gm.game)
    gm.run_command("add-monsters", place=gm.game.expedition.focus, monster="my-own:hag")
    Image.new("RGB", (30, 20), "red").save(scan := io.BytesIO(), "PNG")
    gm.run_command(
        "set-picture", entry="my-own:hag", form={"file": SimpleUploadedFile("a", scan.getvalue())}
    )
    gm.run_command("memo", url="desk/", subject=gm.get_id("Hroth"), form={"text": "Owes the Ogre"})
    gm.run_command("wound", who=[gm.get_id("Hroth")], amount="2")
    gm.step_history("undo")
    data, saved, picture = (
        download_export(gm),
        to_parts(gm.game),
        gm.game.inventions.pictures["my-own:hag"],
    )

    models.Party.objects.all().delete()
    models.Monster.objects.filter(pack="my-own").delete()
    models.Pack.objects.filter(slug="my-own").delete()
    models.Picture.objects.filter(name=picture).delete()
    mark_changed()

    gm.url = upload_export(gm, data).url
    gm.party = models.Party.objects.get()
    assert to_parts(gm.game) == saved
    assert all(
        text in gm.get_text() for text in ("Owes the Ogre", "Redo: Wound Hroth", "Hag appears")
    )
    assert gm.client.get(gm.url + "pictures/my-own:hag").status_code == 200
    gm.step_history("undo")
    gm.step_history("undo")
    assert to_parts(gm.game) == before


def test_an_import_overwrites_nothing_unasked(gm):
    write_monster("mummy", 55, "catacombs")
    data = download_export(gm)
    write_monster("mummy", 66, "catacombs")

    def get_mummy_wounds():
        return get_library().by_id["catacombs:mummy"].profile["wounds"]

    assert "other versions of “Mummy”" in upload_export(gm, data).text
    assert (models.Party.objects.count(), get_mummy_wounds()) == (1, 66)
    upload_export(gm, data, whose="mine")
    assert (models.Party.objects.count(), get_mummy_wounds()) == (2, 66)
    guest = UserFactory(username="guest")
    with pytest.raises(ImportConflictError):
        import_party(guest, io.BytesIO(data))
    with pytest.raises(InvalidArchiveError, match="would change the library"):
        import_party(guest, io.BytesIO(data), "theirs")
    upload_export(gm, data, whose="theirs")
    assert (models.Party.objects.count(), get_mummy_wounds()) == (3, 55)


@pytest.mark.parametrize(
    ("corrupt", "cause"),
    [
        (lambda data: b"SQLite format 3\0", "restores one under Backups"),
        (lambda data: b"", "damaged, or is no party"),
        (lambda data: data[: len(data) // 2], "damaged, or is no party"),
        (
            lambda data: repack_archive(data, lambda contents: contents.update(format=FORMAT + 1)),
            "newer Necropolis",
        ),
        (
            lambda data: repack_archive(data, lambda contents: contents["parts"].pop("party")),
            "damaged",
        ),
        (
            lambda data: repack_archive(data, lambda contents: contents["parts"].update(x="{}")),
            "damaged",
        ),
    ],
)
def test_a_bad_party_file_is_refused_and_leaves_nothing(gm, corrupt, cause):
    assert cause in upload_export(gm, corrupt(download_export(gm))).text
    assert models.Party.objects.count() == 1


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_campaign_saved_in_each_format_opens_whole(gm, version):
    """Each file was saved in the tomb, in real-dice mode, with a prompt open."""
    gm.url = upload_export(gm, (SAVED_DIRECTORY / f"format-{version}.party").read_bytes()).url
    gm.party = models.Party.objects.get(name="The Old Guard")
    assert "The Tomb of B’Nakkar" in gm.get_text()
    assert (gm.game.night.number, len(gm.world.list_monsters())) == (1, 9)
    gm.run_command("answer", prompt=gm.game.agenda.prompts[0].id, roll_for_me=True)
    gm.run_command("go-to", url="history/", action=gm.party.actions.earliest("id").pk)
    assert "The Drunken Halfling</h1>" in gm.get_text()


def test_rows_and_log_of_an_older_format_are_upgraded_as_they_are_read(gm, monkeypatch):
    gm.run_command("rename-party", name="Old name")

    def uppercase_parts(old):
        return {key: part and part.replace("Hroth", "HROTH") for key, part in old.items()}

    gm.run_command("give-gold", who=[gm.get_id("Hroth")], amount="1")
    monkeypatch.setattr(parts, "UPGRADES", [*parts.UPGRADES, uppercase_parts])
    for module in (parts, snapshots):
        monkeypatch.setattr(module, "FORMAT", FORMAT + 1)
    snapshots.clear_cache()
    gm.run_command("rename-party", name="New name")
    assert models.Warrior.objects.filter(name="HROTH").exists()
    gm.step_history("undo")
    gm.step_history("undo")
    assert gm.get_id("HROTH")


def test_a_deleted_party_is_brought_back_whole(gm, phone):
    dwarf, saved = phone("Durgrim"), to_parts(gm.game)
    assert gm.post("delete", url="delete/").headers["HX-Redirect"] == "/"
    assert [browser.get().headers["HX-Redirect"] for browser in (gm, dwarf)] == ["/", "/j/"]
    assert dwarf.client.get(f"/j/{gm.party.code}/").status_code == 404
    assert "Bring it back" in gm.client.get("/").text
    gm.client.post(gm.url + "bring-back/")
    assert "Hroth" in gm.get_text()
    assert to_parts(gm.game) == saved


def test_a_removed_warrior_is_brought_back_whole(gm):
    hroth, before = gm.get_id("Hroth"), gm.game.warriors[gm.get_id("Maelor")]
    assert f'id="warrior-{before.id}"' not in gm.run_command(
        "set-status", warrior=before.id, status="retired"
    )
    gm.run_command("wound", who=[hroth], amount="1")
    assert "Bring back" in gm.get_text(panel="settings")
    gm.run_command("set-status", warrior=before.id, status="playing")
    assert gm.game.warriors[before.id] == before


def test_old_automatic_backups_are_pruned(settings, tmp_path):
    settings.DATA_DIRECTORY = tmp_path
    directory = database_backups.get_backup_directory()
    days = [date(2020, 1, 1) + timedelta(weeks=index) for index in range(100)]
    for name in (
        *(f"daily-{day}" for day in days),
        *(f"before-upgrade-{index}" for index in range(8)),
    ):
        (directory / f"{name}.necropolis").touch()
    (directory / "my own.necropolis").touch()
    schedule.prune_backups()
    stems = sorted(path.stem for path in directory.iterdir())
    assert stems[:5] == [f"before-upgrade-{index}" for index in range(3, 8)]
    assert len({stem[:13] for stem in stems[5:17]}) == 12
    assert stems[17:] == [*(f"daily-{day}" for day in days[-14:]), "my own"]


def test_a_failing_script_names_itself_and_leaves_the_game_as_it_was(gm):
    steps = [{"gold": "100", "to": "party"}, {"let": {"n": "1 / (turn - turn)"}}]
    row = models.Location.objects.get(slug="drunken-halfling")
    row.data["options"] = [{"id": "boom", "label": "Boom", "do": steps}]
    row.save()
    mark_changed()
    before, place = to_parts(gm.game), gm.game.expedition.focus
    error_page = gm.post("use-option", place=place, option=f"{place}/boom").text
    assert all(
        text in error_page for text in ("drunken-halfling, boom", "by zero", "Skip that step")
    )
    snapshots.clear_cache()
    assert to_parts(gm.game) == before
