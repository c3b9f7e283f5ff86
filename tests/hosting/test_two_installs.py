"""Two installs exchange packs and parties whose table, flag and adventure have the same ids."""

import html
import json
import re
import shutil
import signal
import sqlite3
from contextlib import closing

import pytest

from rules.content.archives import build_zip
from tests.support.remote import RemoteGm, wait_until
from tests.support.server import Server

REPLACED_TABLE = "undead-monsters-6-7"
FLAG = "flags: [{id: bell_rung, title: The bell is rung, shown: true}]"
ADVENTURE = """
adventures: [{id: the-well, title: The Well, ruleset: warhammer-quest, start: shaft}]
deeps: [{id: below, title: Below, adventure: the-well}]
locations:
  - id: shaft
    title: NAME’s shaft
    deep: below
    options:
      - {id: ring, label: Ring, if: not bell_rung, do: [{set: bell_rung}, {table: rumours}]}
      - {id: listen, label: Listen again, if: bell_rung, do: [{say: "Rung: {bell_rung}"}]}
"""


def load_pack(server, path, name, text):
    manifest = f"{{format: 1, id: {name}, title: {name}, requires: [catacombs, base]}}"
    path.write_bytes(build_zip({"pack.yaml": manifest, "entries.yaml": text}))
    server.run_command("loadpack", path, check=True)


def start_party(server, adventure):
    gm = server.gm.connect_through(server.url)
    gm.path = gm.submit("/", {"adventure": adventure}).headers["location"]
    return gm


def use_option(gm, label):
    buttons = re.findall(r'name="command" value="([^"]+)"', gm.get_page())
    commands = map(json.loads, map(html.unescape, buttons))
    return gm.run_command(
        **next(command for command in commands if label in str(command.get("option")))
    )


def roll_replaced_table(gm):
    place = gm.find_button("roll-table", tab="tables")["place"]
    gm.run_command("roll-table", table=f"catacombs:{REPLACED_TABLE}", place=place)
    return re.search(r"(\w+) hears", gm.get_page(tab="tables"))[1]


def read_entries(server):
    tables = ("adventure", "deep", "location", "rolltable", "flag", "mod")
    with closing(sqlite3.connect(server.data_directory / "necropolis.sqlite3")) as database:
        query = "SELECT pack_id, slug, title, data FROM campaigns_{}"
        return {row for table in tables for row in database.execute(query.format(table))}


@pytest.fixture
def installs(tmp_path):
    with Server(tmp_path / "Ash") as first, Server(tmp_path / "Yew") as second:
        for server, name in ((first, "Ash"), (second, "Yew")):
            server.name, server.data_directory, server.gm = (
                name,
                tmp_path / name,
                RemoteGm.create_first_party(server),
            )
            load_pack(server, tmp_path / "pack.zip", "my-own", FLAG)
            (tmp_path / "rumours.txt").write_text(f"1-3 {name} hears rain\n4-6 {name} hears rats")
            server.run_command(
                "importtable", tmp_path / "rumours.txt", "--replaces", REPLACED_TABLE, check=True
            )
            load_pack(server, tmp_path / "pack.zip", "the-well", ADVENTURE.replace("NAME", name))
        yield first, second


def test_two_gms_exchange_adventures_and_parties_and_lose_nothing(installs, tmp_path):
    for server in installs:
        server.own_party = start_party(server, "the-well:the-well")
        use_option(server.own_party, "ring")
        server.party_file = server.gm.client.get(f"{server.own_party.path}export/").content
        server.pack = server.gm.client.get("/admin/campaigns/pack/the-well.zip").content
        server.entries = read_entries(server)
    first, second = installs
    assert first.gm.submit(
        "/admin/campaigns/pack/load/", {}, files={"file": second.pack}
    ).is_redirect
    (tmp_path / "friend.zip").write_bytes(first.pack)
    for _ in range(2):
        assert (
            "the-well-2: 5 entries"
            in second.run_command("loadpack", tmp_path / "friend.zip").stdout
        )

    for server, other_server in ((first, second), (second, first)):
        loaded_pack_party = start_party(server, "the-well-2:the-well")
        assert f"{other_server.name}’s shaft" in loaded_pack_party.get_page()
        assert f"{other_server.name} hears" in use_option(loaded_pack_party, "ring")
        assert "Listen again" in loaded_pack_party.get_page()

        imported = server.gm.connect_through(server.url)
        imported.path = imported.submit(
            "/import/", {}, files={"file": other_server.party_file}
        ).headers["location"]
        assert f"{other_server.name}’s shaft" in imported.get_page()
        assert "Listen again" in imported.get_page()
        imported.run_command(**imported.find_button("undo"), url="history/")
        assert "Listen again" not in imported.get_page()
        assert roll_replaced_table(imported) == other_server.name

        assert (
            roll_replaced_table(server.own_party)
            == roll_replaced_table(loaded_pack_party)
            == server.name
        )
        assert server.entries < (entries_after_import := read_entries(server))
        imported.submit("/import/", {}, files={"file": other_server.party_file})
        assert read_entries(server) == entries_after_import


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_the_database_is_one_whole_file_after_a_stop(tmp_path, name):
    with Server(tmp_path / "home") as server:
        gm = RemoteGm.create_first_party(server)
        for _ in range(31):
            gm.run_command("roll-dice", dice="D6")
        server.process.send_signal(getattr(signal, name))
        server.process.communicate(timeout=30)
    assert [path.name for path in (tmp_path / "home").glob("*.sqlite3*")] == ["necropolis.sqlite3"]
    with closing(
        sqlite3.connect(shutil.copy(tmp_path / "home/necropolis.sqlite3", tmp_path))
    ) as copy:
        assert copy.execute("SELECT count(*) FROM campaigns_action").fetchone() == (32,)


def test_the_daily_backup_is_listed_downloaded_uploaded_and_restored(settings_for_server, tmp_path):
    with Server(tmp_path / "home", **settings_for_server) as server:
        gm = RemoteGm.create_first_party(server)
        gm.run_command("roll-dice", dice="D6")
        daily_link = wait_until(
            lambda: re.search(r"\?download=daily[^\"]+", gm.client.get("/backups/").text)
        )
        backup = gm.client.get(f"/backups/{daily_link[0]}")
        assert "content-encoding" not in backup.headers
        later_path = gm.submit("/", {"adventure": "dark-necropolis:dark-necropolis"}).headers[
            "location"
        ]

        confirmation_url = gm.submit("/backups/", {}, files={"file": backup.content}).headers[
            "location"
        ]
        assert "The Warriors" in gm.client.get(confirmation_url).text
        assert gm.client.get(later_path).status_code == 200
        assert gm.submit(confirmation_url, {}).headers["location"] == "/"
        assert [gm.client.get(path).status_code for path in (gm.path, later_path)] == [200, 404]
        assert "Before a restore" in gm.client.get("/backups/").text
