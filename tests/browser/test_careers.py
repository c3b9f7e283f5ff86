"""Making Warriors on phones, and the way from one adventure to the next."""

import pytest
from playwright.sync_api import expect

from tests.browser.sessions import PHONE

KINDS = {"Ulf": "Barbarian", "Bori": "Dwarf", "Lira": "Elf", "Orrin": "Wizard"}
FIRST_ROW = ".activity .menu-row:enabled"
MAX_TAPS = 60


def open_builder(session, name, kind):
    phone = session.open_screen(PHONE)
    phone.page.goto(f"{session.url}/j/{session.code}")
    phone.click("button", "Make a new Warrior").find("[data-connection=live]").wait_for()
    phone.find("#builder [name=name]").fill(name)
    return phone.click("#builder label", kind).click("button", "Roll the first dice")


def tap_onwards(phone):
    """Take the first way on: one spell at each level, and the first treasure."""
    if phone.find(".menu-group").count():
        if not phone.find(".menu-group[open]").count():
            phone.click(".menu-group summary")
        phone.click(".menu-group[open] .menu-row:enabled")
    phone.click(".menu-exits button" if phone.find(".menu-exits").count() else FIRST_ROW)


@pytest.mark.soak
def test_four_phones_build_a_party_of_level_seven(browser_session):
    gm = browser_session.create_party(button="our own Warriors").gm
    phones = {name: open_builder(browser_session, name, kind) for name, kind in KINDS.items()}
    expect(gm.find(".participant")).to_have_count(4)
    phones["Lira"].click("button", "she")
    for _ in range(MAX_TAPS):
        if not (
            unfinished := [phone for phone in phones.values() if phone.find(".question").count()]
        ):
            break
        for phone in unfinished:
            tap_onwards(phone)
    for name, phone in phones.items():
        expect(phone.find("main")).to_contain_text(f"{name} is ready")
        gm.click(f".participant:has-text('{name} is ready') button", "Accept")
        expect(phone.find(".activity")).to_have_count(0)
        expect(phone.click("#tabs a", "Warrior").find("main")).to_contain_text("level 7")
        expect(phone.find("main")).to_contain_text("2,100")
    expect(phones["Orrin"].find("main")).to_contain_text("Spells")
    expect(gm.find(".warrior:not(.dead)")).to_have_count(4)


def get_gold(phone):
    return int(phone.get_text(".activity .gold").removesuffix(" gold").replace(",", ""))


def answer_open_questions(gm, phones, until_selector):
    """Take the default of each question on the dashboard, until `until_selector` is there."""
    while not gm.find(until_selector).count():
        gm.click(".prompt .answers button, .prompt .menu-list button:enabled")
    for phone in phones:
        phone.wait_until_idle()


def end_day(phone):
    """Answer the day's event with its last choice, which pays or declines."""
    while not phone.find("button", "End my day").count():
        phone.click(".activity .choices button >> nth=-1")
    phone.click("button", "End my day")


def test_two_phones_travel_home_spend_three_days_in_town_and_set_out_again(isolated_session):
    gm = isolated_session.create_party(level=2, adventure="catacombs:catacombs-1").gm
    hroth, durgrim = phones = [isolated_session.join_phone(name) for name in ("Hroth", "Durgrim")]
    for warrior in isolated_session.warriors[2:]:
        gm.send_command("set-status", warrior=warrior, status="retired")
    for warrior in isolated_session.warriors:
        gm.send_command("edit-warrior", warrior=warrior, gold=9000)
    gm.send_command("finish", outcome="won")
    gm.click("a", "What next?").click("#panel button", "The road to a town")
    expect(hroth.find(".activity-banner.road")).to_contain_text("Week 1 of 4")
    answer_open_questions(gm, phones, ".activity-banner.settlement")

    expect(hroth.find(".activity-banner")).to_contain_text("day 1")
    gold = get_gold(hroth.click(".menu-row", "General store"))
    hroth.click(".menu-row:enabled", "Rope")
    assert get_gold(hroth) == gold - 30
    gm.press("z")
    expect(hroth.find(".activity .gold")).to_have_text(f"{gold:,} gold")
    gm.press("y")
    expect(hroth.find(".activity .gold")).to_have_text(f"{gold - 30:,} gold")
    end_day(hroth.click("button", "That is all"))
    expect(gm.find(".activity")).to_contain_text("Done: Hroth")
    gold = get_gold(durgrim.click(".menu-row", "Sell"))
    price = int(durgrim.get_text(".badge-figure").strip("+ gold").replace(",", ""))
    assert get_gold(durgrim.click(FIRST_ROW)) == gold + price
    end_day(durgrim.click("button", "That is all").click("button", "Just rest"))

    for phone in phones:
        expect(phone.find(".activity-banner")).to_contain_text("day 2")
        end_day(phone.click("button", "Just rest"))
    expect(hroth.find(".activity-banner")).to_contain_text("day 3")
    expect(hroth.click(".menu-row", "Train").find(".reports")).to_contain_text("Attacks: 1 → 2")
    hroth.click("button", "Done")
    gm.click("button", "Everyone leaves")
    expect(durgrim.find(".activity")).to_have_count(0)

    gm.click("a", "What next?").click("#next-adventures button", "Begin")
    expect(gm.find("#top")).to_contain_text("Catacombs 2")
    sheet = hroth.click("#tabs a", "Warrior").find("main")
    expect(sheet).to_contain_text("level 3")
    expect(sheet).to_contain_text("Rope")
    gm.press("z")
    expect(gm.find("#top")).to_contain_text("Catacombs 1")
