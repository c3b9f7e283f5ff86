import socket
import subprocess

from playwright.sync_api import expect

from tests.browser.sessions import BrowserSession
from tests.support.server import MANAGE_COMMAND, Server

SET_HIDDEN_SCRIPT = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
SCRAWL = "dark-necropolis:handout-scrawl"


def test_a_handout_appears_immediately_and_undo_takes_it_back(party_session):
    phone = party_session.join_phone("Saelith")
    party_session.gm.send_command("show-handout", handout=SCRAWL)
    expect(phone.find("dialog")).to_be_visible()
    party_session.gm.press("z")
    expect(phone.find("dialog")).to_have_count(0)


def test_a_hidden_tab_resyncs_when_visible(party_session):
    phone = party_session.join_phone("Saelith")
    expect(party_session.gm.find(".phone.on")).to_have_count(1)
    phone.page.evaluate(SET_HIDDEN_SCRIPT, True)
    expect(party_session.gm.find(".phone.on")).to_have_count(0)
    party_session.gm.send_command("show-handout", handout=SCRAWL)
    assert phone.find("dialog").count() == 0
    phone.page.evaluate(SET_HIDDEN_SCRIPT, False)
    expect(phone.find("dialog")).to_be_visible()


def test_a_players_tap_preserves_what_the_gm_is_typing(party_session):
    phone, gm = party_session.join_phone("Saelith"), party_session.gm
    gm.press("0").click("dialog a", "Make up a place").type("The Craw")
    phone.page.fill("[name=words]", "Hello")
    phone.click("#speak button")
    expect(gm.find("#story")).to_contain_text("Hello")
    assert "The Crawlway" in gm.type("lway").press("Enter").get_text("#scene")


def test_a_phone_with_no_cookies_asks_for_its_warrior_and_is_admitted(party_session):
    party_session.join_phone("Saelith")
    second_phone = party_session.join_phone("Saelith")
    party_session.gm.click("button", "Admit them all")
    expect(second_phone.find("#top")).to_contain_text("Saelith")


def test_the_server_stops_with_phones_connected_and_the_game_resumes_after_restart(
    chromium, tmp_path
):
    with Server(tmp_path / "home") as server, BrowserSession(chromium, server) as party_session:
        phone, gm = party_session.create_party().join_phone("Hroth"), party_session.gm
        gm.send_command("choose-dice", mode="players")
        gm.send_command("call-test", who=party_session.warriors[:1], characteristic="strength")
        phone.find(".prompt").wait_for()
        assert server.stop() == 0
        assert server.shutdown_output == "Stopped. Everything is saved.\n"
        expect(phone.find(".if-lost")).to_be_visible()
        phone.find(".prompt button", "6").click()
        expect(phone.find(".if-unsent")).to_be_visible()
        with Server(tmp_path / "home", port=server.port) as restarted_server:
            assert "/setup/" not in restarted_server.startup_output
            expect(gm.find("#tab-log")).to_contain_text("Strength test, passed", timeout=15_000)


def test_a_port_that_is_taken_gets_a_clear_message(server):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = str(listener.getsockname()[1])
        command = [*MANAGE_COMMAND, "serve", "--host", "127.0.0.1", "--port", port]
        result = subprocess.run(command, capture_output=True, text=True, env=server.environment)
    assert result.returncode == 1
    assert f"Port {port} is taken" in result.stderr
    assert "Traceback" not in result.stderr
