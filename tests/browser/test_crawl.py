"""Every link, button and form, for the GM and a phone."""

import pytest

from tests.browser.crawler import SEED, Crawler, assert_crawl_complete
from tests.support.remote import PASSWORD, RemoteGm

SCRAWL = "dark-necropolis:handout-scrawl"
# For each scene, commands that a complete crawl must have posted.
GM_COMMANDS = {
    "exploring": "go use-option give buy sell train tailor suspend copy-sheet memo begin",
    "fighting": "attack engage kill amend dismiss answer next spend-luck",
}
PHONE_COMMANDS = {
    "exploring": "speak declare whisper-to-gm note pass-on pay hand-over invent-thing claim",
    "fighting": "attack use-option answer read-whispers opened copy-sheet",
}


class SavedScene:
    """Sets up and restores a game state, through a session that the crawl cannot sign out."""

    def __init__(self, party_session, name):
        self.url = party_session.gm.page.url.partition("?")[0]
        self.gm = gm = RemoteGm(party_session.server.url, self.url.removeprefix(party_session.url))
        gm.submit("/sign-in/", {"username": "gm", "password": PASSWORD})
        warriors = party_session.warriors
        gm.run_command("start-night")
        gm.run_command("set-flag", flag="event_on", value="0")
        gm.run_command("show-handout", handout=SCRAWL, who=warriors[3:])
        gm.run_command("whisper", who=warriors[3:], words="The sand is warm.")
        gm.run_command("give", who=warriors[:1], name="Lucky pebble")
        gm.run_command("wound", who=warriors, amount="5")
        gm.run_command("checkpoint", url="desk/", name="Setting out")
        if name == "exploring":
            gm.run_command("move-anywhere", who=warriors, to="dark-necropolis:tomb-of-bnakkar")
        else:
            gm.run_command(
                "move-anywhere", who=warriors, to=(place := "dark-necropolis:hall-of-death")
            )
            gm.run_command(
                "add-monsters", place=place, monster="catacombs:skeleton", count="6", force=True
            )
            gm.run_command("choose-dice", mode="players")
        gm.run_command("roll-dice", dice="D6")
        self.action = gm.find_button("undo")["action"]

    def restore(self):
        if self.gm.post("go-to", url="history/", action=self.action).headers.get("HX-Redirect"):
            self.gm.post("", url="bring-back/")
            self.gm.post("go-to", url="history/", action=self.action)


@pytest.mark.parametrize(
    "scene_name", [pytest.param("exploring", marks=pytest.mark.soak), "fighting"]
)
def test_the_gm(party_session, scene_name, record_property):
    party_session.join_phone("Maelor").page.close()
    scene = SavedScene(party_session, scene_name)
    crawler = Crawler(
        party_session.gm, seed=SEED, restore=scene.restore, is_in_scope=lambda url: scene.url in url
    )
    assert_crawl_complete(crawler.crawl(scene.url), record_property, GM_COMMANDS[scene_name])


@pytest.mark.parametrize("scene_name", PHONE_COMMANDS)
def test_a_phone(party_session, scene_name, record_property):
    phone, scene = party_session.join_phone("Maelor"), SavedScene(party_session, scene_name)
    party_session.gm.page.close()
    url = phone.page.url
    seat = RemoteGm(party_session.server.url, url.removeprefix(party_session.url))
    seat.client.cookies.update(
        {cookie["name"]: cookie["value"] for cookie in phone.page.context.cookies()}
    )
    own_token = seat.find_button("release", tab="seat")["token"]

    def restore():
        scene.restore()
        seat.run_command("claim", url="seat/", token=own_token)

    crawler = Crawler(
        phone, seed=SEED, restore=restore, is_in_scope=lambda address: address.startswith(url)
    )
    crawler.crawl(url)
    # The new handout covered the page until it was put away.
    assert_crawl_complete(crawler.crawl(url), record_property, PHONE_COMMANDS[scene_name])


@pytest.mark.parametrize(
    "html", ['<p id="top">', "<p>Timer(id='x')", "<p>dark-necropolis:tomb", "<p>w0000012"]
)
def test_the_crawl_would_notice(party_session, html):
    Crawler(party_session.gm, seed=SEED, restore=None, is_in_scope=None)
    page = party_session.gm.page
    page.reload()
    assert page.evaluate("crawler.findFaults()") == []
    page.evaluate("html => document.body.insertAdjacentHTML('beforeend', html)", html)
    assert len(page.evaluate("crawler.findFaults()")) == 1
