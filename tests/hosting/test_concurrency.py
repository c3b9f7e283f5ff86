"""Concurrent requests to the real server: with SQLite, and with PostgreSQL and two workers."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

from tests.support.remote import Remote, RemoteGm, wait_until
from tests.support.server import Server

CLIENT_COUNT, REQUESTS_PER_CLIENT = 8, 12


def test_eight_clients_concurrently_lose_no_update(gm, server):
    hroth = gm.warriors[0]
    before = gm.get_gold(hroth)

    def give_gold(amount):
        client = gm.connect_through(server.url)
        for _ in range(REQUESTS_PER_CLIENT):
            client.run_command("give-gold", who=[hroth], amount=amount)

    with ThreadPoolExecutor(CLIENT_COUNT) as pool:
        list(pool.map(give_gold, range(1, CLIENT_COUNT + 1)))
    assert gm.get_gold(hroth) == before + REQUESTS_PER_CLIENT * sum(range(1, CLIENT_COUNT + 1))


def test_one_request_sent_by_eight_concurrently_applies_once(gm, server):
    hroth = gm.warriors[0]
    before, clients = (
        gm.get_gold(hroth),
        [gm.connect_through(server.url) for _ in range(CLIENT_COUNT)],
    )
    with ThreadPoolExecutor(CLIENT_COUNT) as pool:
        list(
            pool.map(
                lambda client: client.run_command("give-gold", who=[hroth], amount=5, key="click"),
                clients,
            )
        )
    assert gm.get_gold(hroth) == before + 5


def test_an_action_notifies_a_phone(gm):
    phone = gm.join_phone(0)
    with phone.open_stream() as wait_for_change:
        gm.run_command("wound", who=gm.warriors[:1], amount=3)
        assert wait_for_change()
        assert "suffers 3 Wounds" in phone.get_page()


def test_a_forecast_is_computed_and_every_worker_can_show_it(gm, server):
    gm.run_command("move-anywhere", who=gm.warriors, to="dark-necropolis:torchlit-stairs")
    assert wait_until(lambda: "someone down" in gm.get_page())
    assert all("someone down" in gm.connect_through(server.url).get_page() for _ in range(6))


def test_a_freed_seat_loses_its_stream_immediately_and_permanently(gm):
    phone = gm.join_phone(0)
    with phone.open_stream() as wait_for_change:
        gm.run_command(url="seats/", **gm.find_button("free", panel="join"))
        assert sum(iter(wait_for_change, False)) <= 2
    assert phone.client.get(f"{phone.path}live/").headers["location"] == "/j/"


def test_a_backup_made_during_play_is_consistent_and_restores_on_another_server(
    gm, server, tmp_path
):
    pair, stop_event = gm.warriors[:2], threading.Event()
    initial_gold = gm.get_gold(pair[0])

    def give_gold_until_stopped():
        client = gm.connect_through(server.url)
        while not stop_event.wait(0.01):
            client.run_command("give-gold", who=pair, amount=1)

    with ThreadPoolExecutor() as pool:
        future = pool.submit(give_gold_until_stopped)
        backup_result = server.run_command("backup", tmp_path / "all")
        stop_event.set()
        future.result()
    assert (backup_result.returncode, backup_result.stderr) == (0, "")
    with Server(tmp_path / "elsewhere") as other_server:
        assert other_server.run_command("restore", tmp_path / "all").returncode == 0
        restored_gm = RemoteGm(other_server.url, gm.path)
        restored_gm.submit("/sign-in/", {"username": "gm", "password": "a long password"})
        logged_count = restored_gm.client.get(f"{gm.path}chronicle.md").text.count(
            "Hroth gains 1 gold"
        )
        assert (
            restored_gm.get_gold(pair[0])
            == restored_gm.get_gold(pair[1])
            == initial_gold + logged_count
            > initial_gold
        )


def test_a_restore_reaches_a_running_server_and_keeps_what_it_replaces(gm, server, tmp_path):
    hroth = gm.warriors[0]
    before = gm.get_gold(hroth)
    server.run_command("backup", tmp_path / "earlier", check=True)
    gm.run_command("give-gold", who=[hroth], amount=100)
    backup_path = re.search(
        r"kept in (.+)\.$", server.run_command("restore", tmp_path / "earlier").stdout
    )[1]
    assert gm.get_gold(hroth) == before
    gm.run_command("give-gold", who=[hroth], amount=1)
    server.run_command("restore", backup_path, check=True)
    assert gm.get_gold(hroth) == before + 100


def test_wrong_codes_are_throttled_across_connections(server):
    def post_guess():
        return Remote(server.url).client.get("/j/BBBBBB/").status_code

    assert post_guess() == 404
    assert wait_until(lambda: post_guess() == 429)
