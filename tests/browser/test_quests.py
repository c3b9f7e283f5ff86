"""A random dungeon, with the road there and back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.gm_actions import Gamesmaster

UNEXPLORED_EXIT_SELECTOR = ".way:not(.hidden-way):has-text('Unexplored') button:first-child"
BACK_EXIT_SELECTOR = ".way:has-text('Back') button:first-child"


class QuestGamesmaster(Gamesmaster):
    def complete_journey(self):
        while self.has_element("[id$='/travel-a-week']"):
            self.screen.send_command("heal", who=self.warrior_ids, amount="999", force=True)
            self.use_options("travel-a-week")
        return self

    def find_orb(self):
        """Take an unexplored door where there is one, and otherwise backtrack."""
        while not self.has_element("[id$='/quest-go-home']"):
            self.screen.send_command("heal", who=self.warrior_ids, amount="999", force=True)
            self.screen.click(
                UNEXPLORED_EXIT_SELECTOR
                if self.has_element(UNEXPLORED_EXIT_SELECTOR)
                else BACK_EXIT_SELECTOR
            )
            self.resolve_prompts_and_fights().retry_option("quest-search-for-orb")
        return self


@pytest.mark.soak
def test_a_party_travels_quests_comes_home_trains_and_sets_out_again(isolated_session):
    screen = isolated_session.create_party(level=9, adventure="catacombs:catacombs-1").gm
    gm, phone = QuestGamesmaster(screen), isolated_session.join_phone("Hroth")
    gm.warrior_ids = isolated_session.warriors
    screen.send_command("set-flag", flag="event_on", value="0")
    gm.use_options("set-out")
    screen.click("#tabs a", "Tables").click("#tab-tables a", "Undead Hazards")
    screen.click("#panel li:has-text('Hounds of Nagash') button")
    gm.resolve_prompts_and_fights().complete_journey()
    expect(phone.find("#player-log")).to_contain_text(re.compile("week", re.IGNORECASE))
    gm.use_options("go-in").find_orb()
    assert phone.click("#tabs a", "Map").find(".map .floor").count() >= 2
    gm.use_options("quest-go-home").complete_journey()
    expect(screen.find("#ending")).to_contain_text("Victory")

    screen.send_command("edit-warrior", warrior=gm.warrior_ids[0], gold=100_000)
    screen.click(".warrior h3 a", "Hroth").click("#panel button", "Train").press("Escape")
    gm.resolve_prompts_and_fights()
    screen.click("a", "What next?").click("#next-adventures button", "Begin")
    expect(screen.find("#top")).to_contain_text("Catacombs 2")
    sheet = phone.click("#tabs a", "Warrior").find("main")
    expect(sheet).to_contain_text("Blessing of the Golden Lion")
    expect(sheet).to_contain_text("level 10")
