"""The SQLite server: killed, locked, out of disk space, corrupted, or older than its data."""

import os
import random
import sqlite3
import threading
from contextlib import closing
from itertools import count

import httpx
import pytest

from tests.support.remote import RemoteGm, wait_until
from tests.support.server import Server

KILL_COUNT = 50 if os.environ.get("SOAK") else 3
LOOPBACK_ARGUMENTS = ("--host", "127.0.0.1", "--port", "0", "--no-browser")


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    """Return (data directory, GM client, stopped server), after one recorded action."""
    data_directory = tmp_path_factory.mktemp("laptop") / "home"
    with Server(data_directory) as server:
        gm = RemoteGm.create_first_party(server)
        gm.run_command("roll-dice", dice="D6")
    return data_directory, gm, server


def open_database(data_directory):
    return closing(sqlite3.connect(data_directory / "necropolis.sqlite3", isolation_level=None))


def test_a_killed_server_keeps_every_acknowledged_action_and_half_applies_none(laptop):
    data_directory, gm, _ = laptop
    rng, key_counter, acknowledged_count, pending_key, initial_gold = (
        random.Random(1),
        count(),
        0,
        None,
        None,
    )
    for _ in range(KILL_COUNT + 1):
        server = Server(data_directory)
        gm = gm.connect_through(server.url)
        gold = {gm.get_gold(warrior) for warrior in gm.warriors}
        logged_count = gm.client.get(f"{gm.path}chronicle.md").text.count("Maelor gains 1 gold")
        initial_gold = initial_gold or min(gold)
        assert gold == {initial_gold + logged_count}
        assert logged_count - acknowledged_count in (0, 1)
        threading.Timer(rng.uniform(0.1, 0.6), server.process.kill).start()
        try:
            while True:
                pending_key = pending_key or f"gift-{next(key_counter)}"
                gm.run_command("give-gold", who=gm.warriors, amount=1, key=pending_key)
                acknowledged_count, pending_key = acknowledged_count + 1, None
        except httpx.TransportError:
            server.kill()
    assert acknowledged_count > KILL_COUNT
    with open_database(data_directory) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)


def test_a_locked_database_is_reported_and_changes_nothing(laptop):
    data_directory, gm, _ = laptop
    with Server(data_directory) as server, open_database(data_directory) as other_connection:
        gm = gm.connect_through(server.url)
        before = gm.get_gold(gm.warriors[0])
        other_connection.execute("BEGIN IMMEDIATE")
        response = gm.post("give-gold", who=gm.warriors, amount=1, key="again")
        other_connection.execute("ROLLBACK")
        assert "not saved, and the game is as it was. Another program has" in response.text
        assert gm.get_gold(gm.warriors[0]) == before
        gm.run_command("give-gold", who=gm.warriors, amount=1, key="again")
        assert gm.get_gold(gm.warriors[0]) == before + 1


def test_a_full_disk_is_reported_and_changes_nothing(laptop):
    resource = pytest.importorskip("resource")
    data_directory, gm, _ = laptop
    with Server(data_directory) as server:
        gm = gm.connect_through(server.url)
        before = gm.get_gold(gm.warriors[0])
        original_limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, original_limits[1]))
        response = gm.post("give-gold", who=gm.warriors, amount=1)
        assert "not saved, and the game is as it was" in response.text
        assert "disk is full" in response.text
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, original_limits)
        assert gm.get_gold(gm.warriors[0]) == before
        gm.run_command("give-gold", who=gm.warriors, amount=1)
        assert gm.get_gold(gm.warriors[0]) == before + 1


def test_a_day_of_play_leaves_a_backup_that_restores_a_corrupt_database(laptop):
    data_directory, gm, stopped_server = laptop
    daily_backup = wait_until(lambda: next((data_directory / "backups").glob("daily-*"), None))
    (data_directory / "necropolis.sqlite3").write_bytes(b"scribble" * 1000)
    assert "Cannot use the database" in stopped_server.run_command("checkpack").stderr
    assert "damaged-" in stopped_server.run_command("restore", daily_backup).stdout
    with Server(data_directory) as server:
        gm = gm.connect_through(server.url)
        gm.submit("/sign-in/", {"username": "gm", "password": "a long password"})
        assert "D6 comes to" in gm.get_page()


def test_a_migration_is_preceded_by_a_backup(laptop):
    data_directory, _, stopped_server = laptop
    stopped_server.run_command("migrate", "sessions", "zero", check=True)
    stopped_server.run_command("roll", "D6", check=True)
    [backup] = (data_directory / "backups").glob("before-upgrade-*")
    with closing(sqlite3.connect(backup)) as connection:
        tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master")]
    assert ("campaigns_party" in tables, "django_session" in tables) == (True, False)
    stopped_server.run_command("restore", backup, check=True)


@pytest.mark.parametrize(
    ("upgrade_sql", "revert_sql"),
    [
        (
            "INSERT INTO django_migrations VALUES (999, 'campaigns', '9999_later', '2099-01-01')",
            "DELETE FROM django_migrations WHERE id = 999",
        ),
        ("UPDATE campaigns_party SET format = 99", "UPDATE campaigns_party SET format = 1"),
    ],
    ids=["database", "game"],
)
def test_what_a_newer_version_stored_is_refused_untouched(
    laptop, upgrade_sql, revert_sql, tmp_path
):
    data_directory, _, stopped_server = laptop
    with open_database(data_directory) as connection:
        connection.execute(upgrade_sql)
    newer_bytes = (data_directory / "necropolis.sqlite3").read_bytes()
    result = stopped_server.run_command("serve", *LOOPBACK_ARGUMENTS, timeout=60)
    assert (result.returncode, "newer Necropolis" in result.stderr) == (1, True)
    assert (data_directory / "necropolis.sqlite3").read_bytes() == newer_bytes
    with open_database(data_directory) as connection:
        connection.execute(revert_sql)
    (tmp_path / "newer").write_bytes(newer_bytes)
    assert "newer Necropolis" in stopped_server.run_command("restore", tmp_path / "newer").stderr


def test_restore_checks_the_file_first(laptop, tmp_path):
    data_directory, _, stopped_server = laptop
    stopped_server.run_command("backup", tmp_path / "good", check=True)
    valid_bytes, before = (
        (tmp_path / "good").read_bytes(),
        (data_directory / "necropolis.sqlite3").read_bytes(),
    )
    for content in (
        b"",
        b"Dear diary",
        valid_bytes[: len(valid_bytes) // 2],
        valid_bytes[:8192] + valid_bytes[:8191:-1],
    ):
        (tmp_path / "bad").write_bytes(content)
        result = stopped_server.run_command("restore", tmp_path / "bad")
        assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    assert (data_directory / "necropolis.sqlite3").read_bytes() == before
    assert (
        "is no earlier backup"
        in stopped_server.run_command("backup", data_directory / "secret-key").stderr
    )


def test_a_forgotten_password_is_reset_from_the_terminal(laptop):
    data_directory, gm, stopped_server = laptop
    run_options = {"input": "a newer password\n" * 2, "start_new_session": True}
    assert "successfully" in stopped_server.run_command("changepassword", **run_options).stdout
    with Server(data_directory) as server:
        gm = gm.connect_through(server.url)
        assert gm.client.get(gm.path).is_redirect
        gm.submit("/sign-in/", {"username": "gm", "password": "a newer password"})
        assert "Hroth" in gm.get_page()


def test_several_workers_on_sqlite_are_refused_with_the_reason(laptop):
    result = laptop[2].run_command("serve", "--workers", "2", *LOOPBACK_ARGUMENTS, timeout=60)
    assert "needs PostgreSQL" in result.stderr
