"""The whole campaign, by clicking."""

import pytest
from playwright.sync_api import expect

from tests.browser.gm_actions import Gamesmaster


def close_handouts(phone, count):
    for _ in range(count):
        phone.click("dialog button", "Put it away")


@pytest.mark.soak
def test_from_the_inn_to_the_dread_kings_death(isolated_session):
    party_session = isolated_session.create_party()
    screen, gm = party_session.gm, Gamesmaster(party_session.gm)
    wizard, dwarf = party_session.join_phone("Maelor"), party_session.join_phone("Durgrim")
    screen.click("button", "Send to phones")
    expect(dwarf.find(".read-aloud")).to_contain_text(screen.get_text("#read-aloud p")[:40])

    screen.click("#tabs a", "Handouts").click("#tab-handouts a", "1 ·")
    screen.click("dialog label", "Maelor").click("button", "Show to those ticked")
    expect(wizard.find("dialog")).to_contain_text("New handout")
    close_handouts(wizard, 1)

    gm.move_through("Sylvania", "Barak Varr").use_options("read-grudges").move_through(
        "Karaz-a-Karak"
    ).use_options("ask-for-axe")
    expect(screen.find("#party")).to_contain_text("Grimdrang’s Axe")
    gm.move_through("Marshes of Madness")
    expect(dwarf.find("h1")).to_contain_text("Marshes of Madness")
    expect(dwarf.find("figure.diagram")).to_have_count(0)
    dwarf.page.fill("[name=words]", "Is it Khemri?")
    dwarf.click("#speak button")
    expect(screen.find("#story")).to_contain_text("Is it Khemri?")
    expect(screen.find("[id$='/name-khemri']")).to_have_count(0)
    assert dwarf.click("#tabs a", "Handouts").find(".handout-list a").count() == 0
    assert wizard.click("#tabs a", "Handouts").find(".handout-list a").count() == 1

    gm.move_through("Khemri").use_options("circle-spire").move_through("Steps Down").use_options(
        "study-dust"
    )
    gm.move_through("Hall of Death", "Corridor of Glyphs", "Tomb of B’Nakkar")
    gm.use_options("lift-lid", "take-key", "search-coffin")
    gm.move_through("Sooty Corridor", "Flames of Khazla", "Sloping Corridor").use_options("search")
    gm.move_through("Ascension Chamber").use_options("star", "open-far-door").move_through(
        "Guard-room", "Outer Lair"
    )
    gm.use_options("through-the-arch", "ransack").move_through(
        "Outer Lair", "Guard-room", "Ascension Chamber"
    )
    gm.use_options("sun").move_through("Bridge of Doom").use_options("burn-scroll").move_through(
        "Temple of the Sun"
    )
    gm.use_options("say-the-word", "take-jewel", "join").move_through(
        "Bridge of Doom", "Ascension Chamber"
    )
    gm.use_options("socket-rod", "skull").move_when_exit_opens("Webbed Junction").move_through(
        "Spiders’ Lair"
    )
    gm.use_options("search").retry_option("study-scroll")
    gm.move_through(
        "Webbed Junction", "Second Webbed Turn", "First Webbed Turn", "Mirrored Corridor"
    )
    gm.use_options("read-scroll").move_through("Fountain").use_options("search")
    gm.move_through("Last Corridor", "Bridge of Death", "Dread King’s Tomb").use_options("strike")

    expect(screen.find("#overview .here")).to_contain_text("12")
    assert "slays Van Damneg" in screen.click("#tabs a", "Log").click(
        "a", "The chronicle"
    ).get_text("dialog")
    screen.press("Escape")
    gm.use_options("plunder", "go-home")
    expect(screen.find("#ending")).to_contain_text("Victory")
    expect(dwarf.find("#tabs")).to_contain_text("Handouts 3")
    close_handouts(dwarf, 3)
    expect(dwarf.click("#tabs a", "Now").find(".ending p")).to_have_text("Victory")
