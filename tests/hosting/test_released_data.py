"""Data saved by version 1 loads without loss, and its game can be resumed.

The files in `tests/saved/8b72ec0` were written by that commit. Its party is in its second night, in
a fight with real dice, with a question and a reminder open and one action to redo.
"""

import hashlib
import json
import lzma
import re
import tarfile
from pathlib import Path

import pytest

from tests.support.remote import PASSWORD, Remote, RemoteGm
from tests.support.server import Server

SAVED_DIRECTORY = Path(__file__).parent.parent / "saved" / "8b72ec0"
SEAT = json.loads((SAVED_DIRECTORY / "seat.json").read_text())


def sign_in(server):
    gm = RemoteGm(server.url, SEAT["path"].replace("/play/", "/gm/"))
    assert gm.submit("/sign-in/", {"username": "gm", "password": PASSWORD}).is_redirect
    return gm


def verify_and_resume_game(gm, phone):
    page = gm.get_page()
    gm.warriors = re.findall(r'id="warrior-(\w+)"', page)
    for expected in ("The Lantern Bearers", "Night 2", "Saelith marked the wall."):
        assert expected in page
    assert re.findall(r'data-monster="\w+"[^>]*, (\d+) Wounds', page).count("40") == 3
    assert [gm.get_gold(warrior) for warrior in gm.warriors] == [2175, 2100, 2100, 2100]
    assert "The third pillar is hollow." in gm.get_page(at="dark-necropolis:hall-of-death")
    assert "A bell rings under the sand" in gm.get_page(panel="table", id="my-own:rumours")
    chronicle = gm.get_page(panel="chronicle", words="senor").partition("<dialog")[2]
    assert ("Before the café" in chronicle, "The mortar here" in chronicle) == (True, True)

    tokens = re.findall(r'href="[^"]*read=(\w+)', phone.get_page(tab="handouts"))
    pages = [phone.get_page(read=token) for token in tokens]
    assert ["Who needs so much oil?" in page for page in pages] == [False, True]
    for picture in (re.search(r'"artwork" src="(.*?)"', page)[1] for page in pages):
        assert phone.client.get(phone.path + picture).content.startswith(b"RIFF")

    gm.run_command(**gm.find_button("redo"), url="history/")
    assert gm.get_gold(gm.warriors[3]) == 2111
    attack, reminder = re.findall(r'id="prompt-(\w+)"', gm.get_page())
    assert "Durgrim hits a Mummy for 2 Wounds" in gm.run_command(
        "answer", prompt=reminder, value="6"
    )
    gm.run_command("answer", prompt=attack, value="1")
    assert "Hroth hits a Mummy" in gm.run_command(**gm.find_button("answer") | {"value": "12"})
    gm.run_command(**gm.find_button("amend", panel="amend") | {"wounds": 1})
    first_action = min(
        map(int, re.findall(r'id="chronicle-(\d+)"', gm.get_page(panel="chronicle")))
    )
    assert "The Drunken Halfling</h1>" in gm.run_command(
        "go-to", url="history/", action=first_action
    )


def test_the_data_directory_is_upgraded_in_place(tmp_path):
    with tarfile.open(SAVED_DIRECTORY / "data-directory.tar.xz") as archive:
        archive.extractall(tmp_path / "home")
    with Server(tmp_path / "home") as server:
        verify_and_resume_game(sign_in(server), Remote(server.url, SEAT["path"], SEAT["cookies"]))


def test_the_backup_is_restored(settings_for_server, tmp_path):
    (tmp_path / "backup").write_bytes(
        lzma.decompress((SAVED_DIRECTORY / "campaign.necropolis.xz").read_bytes())
    )
    with Server(tmp_path / "home", **settings_for_server) as server:
        server.run_command("restore", tmp_path / "backup", check=True)
        verify_and_resume_game(sign_in(server), Remote(server.url, SEAT["path"], SEAT["cookies"]))


@pytest.fixture(scope="module")
def new_install(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("new-install") / "home") as server:
        server.gm = RemoteGm.create_first_party(server)
        yield server


def test_the_pack_is_loaded_and_rolled(new_install):
    new_install.run_command("loadpack", SAVED_DIRECTORY / "my-own.zip", check=True)
    assert "The well is dry" in new_install.run_command("roll", "rumours", "--dice", "2").stdout


def test_the_party_file_is_imported(new_install):
    gm, files = new_install.gm, {"file": (SAVED_DIRECTORY / "campaign.party").read_bytes()}
    gm.path = gm.submit("/import/", {"whose": "theirs"}, files=files).headers["location"]
    verify_and_resume_game(gm, gm.join_phone(1))


def test_the_first_migration_is_as_it_was_released():
    source = (
        SAVED_DIRECTORY.parents[2] / "campaigns" / "migrations" / "0001_initial.py"
    ).read_text()
    operations = source.partition("class Migration")[2]
    assert hashlib.sha256(operations.encode()).hexdigest()[:16] == "291f5ac0eb31a6f7"
