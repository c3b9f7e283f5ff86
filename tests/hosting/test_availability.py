"""No client, image rendering or failure blocks a party's requests."""

import asyncio
import json
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace
from unittest.mock import patch

import httpx
import psutil
import pytest
from PIL import Image

from campaigns import network
from necropolis import server as server_module
from tests.support.remote import RemoteGm, wait_until
from tests.support.server import Server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It uses Linux's process limits.")


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    data_directory = tmp_path_factory.mktemp("availability") / "home"
    with Server(data_directory) as server:
        server.gm, server.data_directory = RemoteGm.create_first_party(server), data_directory
        yield server


def upload_picture(gm, path):
    fields = {"command": json.dumps({"do": "invent-handout"})}
    headers = gm.build_headers() | {"HX-Request": "true"}
    return gm.client.post(gm.path, data=fields, files={"file": path.read_bytes()}, headers=headers)


def find_child_processes(server, command_fragment):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if command_fragment in " ".join(child.cmdline())]


def test_requests_whose_bodies_never_arrive_take_no_thread(laptop):
    gm = laptop.gm
    with ExitStack() as stack:
        for path in (gm.path, "/sign-in/") * 8:
            client = stack.enter_context(socket.create_connection(("127.0.0.1", laptop.port)))
            client.sendall(
                f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 99\r\n"
                "Content-Type: application/x-www-form-urlencoded\r\n\r\na=".encode()
            )
        assert gm.client.get("/sign-in/", timeout=10).status_code == 200
        gm.run_command("roll-dice", dice="D6")


def test_downloads_that_are_never_read_take_no_thread(laptop, tmp_path):
    gm = laptop.gm
    for index in range(4):
        Image.frombytes("RGB", (1800, 1800), os.urandom(3 * 1800**2)).save(tmp_path / "noise.bmp")
        assert upload_picture(gm, tmp_path / "noise.bmp").status_code == 200, index
    session = gm.client.cookies["necropolis-session"]
    with ExitStack() as stack:
        for _ in range(5):
            client = stack.enter_context(socket.socket())
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            client.settimeout(20)
            client.connect(("127.0.0.1", laptop.port))
            client.sendall(
                "GET /backup/ HTTP/1.1\r\nHost: 127.0.0.1\r\n"
                f"Cookie: necropolis-session={session}\r\n\r\n".encode()
            )
            assert client.recv(12) == b"HTTP/1.1 200"
        assert gm.client.get("/", timeout=10).status_code == 200
    assert gm.client.get("/backup/").content.startswith(b"SQLite format 3")


def test_an_action_completes_while_phones_wait_for_image_rendering(laptop):
    gm = laptop.gm.create_party()
    phones = [gm.join_phone(index) for index in range(4)]
    gm.run_command("invent-handout", text="Slow to draw. " * 280)
    picture = phones[0].get_page().partition('class="artwork" src="')[2].partition('"')[0]
    with ThreadPoolExecutor(4) as pool:
        responses = [pool.submit(phone.client.get, phone.path + picture) for phone in phones]
        [render_process] = wait_until(lambda: find_child_processes(laptop, "images.handouts"))
        render_process.suspend()
        try:
            gm.client.timeout = httpx.Timeout(10)
            gm.run_command("roll-dice", dice="D6")
            assert not any(response.done() for response in responses)
        finally:
            render_process.resume()
    assert [response.result().status_code for response in responses] == [200] * 4


def test_a_forecast_finishes_although_its_process_is_killed(laptop):
    gm = laptop.gm.create_party()
    gm.run_command(
        "add-monsters", place="dark-necropolis:drunken-halfling", monster="catacombs:zombie"
    )
    gm.get_page(panel="forecast")
    [worker] = wait_until(lambda: find_child_processes(laptop, "spawn_main"))
    worker.kill()
    wait_until(lambda: "From 200 simulated fights." in gm.get_page(panel="forecast"))


def test_a_restore_notifies_open_streams(laptop, tmp_path):
    gm = laptop.gm.create_party()
    laptop.run_command("backup", tmp_path / "backup", check=True)
    with gm.open_stream() as wait_for_change:
        laptop.run_command("restore", tmp_path / "backup", check=True)
        assert wait_for_change()


def test_too_much_text_is_refused_with_the_limit(laptop):
    response = laptop.gm.post("whisper", words="x" * 3_000_000)
    assert (response.status_code, "at most 2.5 MB" in response.text) == (413, True)


def test_a_full_disk_is_named_for_a_backup_and_does_not_stop_a_handout(laptop):
    resource = pytest.importorskip("resource")
    gm = laptop.gm.create_party()
    phone = gm.join_phone(0)
    gm.run_command("invent-handout", text="No room to keep this.")
    picture = phone.get_page().partition('class="artwork" src="')[2].partition('"')[0]
    limits = resource.prlimit(laptop.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(laptop.process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        backup, handout = gm.client.get("/backup/"), phone.client.get(phone.path + picture)
    finally:
        resource.prlimit(laptop.process.pid, resource.RLIMIT_FSIZE, limits)
    assert (backup.status_code, "disk is full" in backup.text) == (503, True)
    assert handout.content.startswith(b"RIFF")


def test_a_very_wide_picture_is_accepted_and_printed(laptop, tmp_path):
    gm = laptop.gm.create_party()
    Image.new("RGB", (30000, 10)).save(tmp_path / "wide.png")
    assert upload_picture(gm, tmp_path / "wide.png").status_code == 200
    assert gm.client.get(gm.path + "handouts.pdf").content.startswith(b"%PDF")


def run_python(code, data_directory, **environment):
    defaults = {
        "DJANGO_SETTINGS_MODULE": "necropolis.settings",
        "NECROPOLIS_HOME": str(data_directory),
    }
    environment = os.environ | defaults | environment
    return subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)


def test_the_largest_picture_is_in_memory_only_once(tmp_path):
    Image.new("RGB", (12000, 9150)).save(tmp_path / "large.png", compress_level=1)
    code = f"""
import django; django.setup()
from campaigns.images.uploads import _reencode_image
_reencode_image(open({str(tmp_path / "large.png")!r}, "rb"))
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
    decoded_kb = 12000 * 9150 * 4 / 1024
    assert int(run_python(code, tmp_path)) < 1.4 * decoded_kb


@pytest.mark.parametrize(
    ("variable", "value", "expression", "expected"),
    [
        ("NECROPOLIS_SECRET_KEY", "$" + "k" * 49, "SECRET_KEY", "$" + "k" * 49),
        ("TZ", "America/Chicago", "TIME_ZONE", "America/Chicago"),
        (
            "DATABASE_URL",
            "postgres://127.0.0.1/quest?sslmode=require",
            "DATABASES['default']['OPTIONS']",
            "{'connect_timeout': 5, 'sslmode': 'require'}",
        ),
    ],
)
def test_a_setting_follows_the_environment(tmp_path, variable, value, expression, expected):
    code = f"from necropolis.settings import *; print({expression})"
    assert run_python(code, tmp_path, **{variable: value}).strip() == expected


def test_sqlite_asks_macos_for_a_full_sync(tmp_path):
    query = "connection.cursor().execute('PRAGMA fullfsync').fetchone()"
    code = f"from django.db import connection; print({query})"
    assert run_python(code, tmp_path, DATABASE_URL="").strip() == "(1,)"


def test_windows_gets_the_selector_loop():
    with patch.object(server_module, "Server") as server, patch.object(server_module, "connection"):
        server_module.serve_until_stopped(None, 1, print)
    config = server.call_args.args[0]
    with patch("sys.platform", "win32"), patch("asyncio.ProactorEventLoop", create=True):
        assert config.get_loop_factory() is asyncio.SelectorEventLoop


@pytest.mark.parametrize(
    ("name", "ip", "mac"),
    [
        ("VMware Network Adapter VMnet8", "192.168.80.1", "00-50-56-C0-00-08"),
        ("Ethernet 2", "192.168.56.7", "0A-00-27-00-00-0B"),
        ("bridge100", "192.168.64.1", "3e:22:fb:b1:5a:64"),
        ("vEthernet (WSL)", "192.168.112.1", "00-15-5D-01-02-03"),
    ],
)
@pytest.mark.parametrize("real_name", ["Wi-Fi", "en0", "wlp3s0", "Ethernet", "Беспроводная сеть"])
def test_a_virtual_adapter_ranks_below_the_real_one(real_name, name, ip, mac):
    def describe_interface(ip, mac):
        families = {socket.AF_INET: ip, psutil.AF_LINK: mac}
        return [SimpleNamespace(family=key, address=value) for key, value in families.items()]

    interfaces = {
        name: describe_interface(ip, mac),
        real_name: describe_interface("10.0.0.23", "a4:83:e7:01:02:03"),
    }
    states = dict.fromkeys(interfaces, SimpleNamespace(isup=True))
    with patch.multiple(psutil, net_if_addrs=lambda: interfaces, net_if_stats=lambda: states):
        assert network.list_addresses()[0].interface == real_name
