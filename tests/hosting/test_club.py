"""Two hosts on one PostgreSQL, and one of them behind nginx."""

import io
import re
import ssl
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from scripts import load
from tests.hosting.conftest import require_program
from tests.support.remote import RemoteGm, wait_until
from tests.support.server import Server, find_free_port
from tests.support.services import Nginx

SECRET_KEY_ENVIRONMENT = {
    "NECROPOLIS_SECRET_KEY": "the same on every host, and long enough to be a secret key"
}


@pytest.fixture(scope="module")
def hosts(postgres, tmp_path_factory):
    directory, environment = (
        tmp_path_factory.mktemp("club"),
        SECRET_KEY_ENVIRONMENT | {"DATABASE_URL": postgres.create_database()},
    )
    with (
        Server(directory / "one", **environment) as first,
        Server(directory / "two", **environment) as second,
    ):
        yield RemoteGm.create_first_party(first), first, second


def test_an_action_on_one_host_notifies_a_phone_on_another_unless_it_is_secret(hosts):
    gm, _, other_server = hosts
    phone = gm.create_party().join_phone(0, other_server.url)
    with phone.open_stream() as wait_for_change:
        assert wait_until(lambda: "Connected. See this phone" in gm.get_page())
        gm.run_command("wound", who=gm.warriors[:1], amount=3)
        assert wait_for_change()
        assert "suffers 3 Wounds" in phone.get_page()
        gm.run_command("roll-dice", dice="D6", secret=True)
        gm.run_command(url="seats/", **gm.find_button("free", panel="join"))
        assert sum(iter(wait_for_change, False)) <= 2


def test_library_edits_and_pictures_are_shared(hosts, tmp_path):
    gm, first, other_server = hosts
    other_host_gm = gm.create_party().connect_through(other_server.url)
    (tmp_path / "omens.csv").write_text("1-3,A raven\n4-6,Two ravens\n")
    with other_host_gm.open_stream() as wait_for_change:
        first.run_command("importtable", tmp_path / "omens.csv", check=True)
        assert wait_for_change()
    assert "Two ravens" in other_host_gm.get_page(panel="table", id="my-own:omens")
    Image.new("RGB", (30, 20), "red").save(image_buffer := io.BytesIO(), "PNG")
    command = {"command": '{"do": "set-picture", "entry": "catacombs:ghoul"}'}
    assert gm.submit(gm.path, command, files={"file": image_buffer.getvalue()}).status_code == 200
    picture = other_host_gm.client.get(f"{gm.path}pictures/catacombs:ghoul").content
    assert Image.open(io.BytesIO(picture)).size == (30, 20)


def test_live_updates_recover_when_the_database_restarts(hosts, postgres):
    gm, _, other_server = hosts
    phone = gm.create_party().join_phone(0, other_server.url)
    with phone.open_stream() as wait_for_change:
        postgres.stop()
        response = gm.post("wound", who=gm.warriors[:1], amount=1)
        postgres.start()
        assert "That was not saved" in response.text
        assert wait_for_change()
        gm.run_command("wound", who=gm.warriors[:1], amount=2)
        assert wait_for_change()
        assert re.findall(r"suffers (\d)", phone.get_page()) == ["2"]


def test_the_server_works_behind_nginx_with_the_documented_configuration(postgres, tmp_path):
    require_program("nginx")
    proxy_port, server_port = find_free_port(), find_free_port()
    site = f"https://localhost:{proxy_port}"
    environment = SECRET_KEY_ENVIRONMENT | {
        "DATABASE_URL": postgres.create_database(postgres.prepared_database),
        "NECROPOLIS_URL": site,
    }
    with (
        Server(tmp_path / "home", port=server_port, workers=2, **environment) as server,
        Nginx(tmp_path, proxy_port, server_port) as nginx,
    ):
        result = server.run_command("check", "--deploy", "--fail-level", "WARNING")
        assert "no issues (0 silenced)" in result.stdout, result.stderr
        gm = RemoteGm.create_first_party(
            server, site, ssl.create_default_context(cafile=nginx.certificate)
        )
        phone = gm.join_phone(0)
        assert f'id="site">{site}<' in gm.get_page(panel="join")
        assert all(cookie.secure for cookie in (*gm.client.cookies.jar, *phone.client.cookies.jar))
        with phone.open_stream() as wait_for_change:
            gm.run_command("wound", who=gm.warriors[:1], amount=3)
            assert wait_for_change()
        assert "max-age" in gm.client.get("/").headers["strict-transport-security"]
        forged_headers = [{"X-Forwarded-For": f"192.0.2.{index}"} for index in range(22)]
        assert [
            gm.client.get("/j/BBBBBB/", headers=headers).status_code for headers in forged_headers
        ][-1] == 429


def test_the_storage_tests_pass_on_postgresql(postgres, monkeypatch):
    monkeypatch.setenv("TEST_DATABASE_URL", postgres.create_database())
    names = ("storage", "history", "nights", "joining", "backups", "secrets")
    files = [Path(__file__).parent.parent / "web" / f"test_{name}.py" for name in names]
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *files]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-4000:]


def test_a_small_load_run_misses_nothing(postgres):
    report = load.run_load_test(
        table_count=3,
        seconds=5,
        workers=2,
        database=postgres.create_database(postgres.prepared_database),
    )
    assert (report["streams"], report["actions"], report["errors"], report["missed"]) == (
        15,
        3,
        [],
        0,
    )
