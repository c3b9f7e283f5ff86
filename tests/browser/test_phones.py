"""What players do, at 390x844, over plain HTTP to a host that is not localhost."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.browser.sessions import TV

VERSE = "dark-necropolis:sun-verse"


def submit_words(phone, words, button):
    phone.page.fill("[name=words]", words)
    return phone.click("#speak button", button)


def get_loaded_width(screen, selector):
    screen.page.wait_for_function(
        "img => img.naturalWidth", arg=screen.find(selector).element_handle()
    )
    return screen.find(selector).evaluate("img => img.naturalWidth")


def test_a_handout_is_a_picture_with_zoom_plain_text_and_notes_and_can_be_passed_on(party_session):
    wizard, dwarf, gm = (
        party_session.join_phone("Maelor"),
        party_session.join_phone("Durgrim"),
        party_session.gm,
    )
    assert not wizard.page.evaluate("isSecureContext")
    gm.click("#tabs a", "Handouts").click("#tab-handouts a", "spell scroll")
    assert get_loaded_width(gm, "dialog img") == 900
    gm.click("dialog label", "Maelor").click("button", "Show to those ticked")
    assert get_loaded_width(wizard, "dialog img") == 900
    expect(wizard.find("#announcer")).to_contain_text("New handout")
    assert wizard.click(".zoom").find("dialog img").bounding_box()["width"] > 700
    expect(
        wizard.click(".zoom").click("summary", "Plain text").find(".plain-text")
    ).to_contain_text("Climb")

    wizard.click("summary", "Add a note").page.fill("textarea", "Look at the first letters")
    wizard.click("button", "Save").click("button", "Put it away")
    expect(gm.find("#tab-handouts")).to_contain_text("Shown to Maelor. Opened by Maelor.")
    assert dwarf.find("dialog").count() == 0

    wizard.click("#tabs a", "Handouts").click(".handout-list a")
    assert wizard.get_text("#note") == "Look at the first letters"
    wizard.click("summary", "Pass it on").click("dialog button", "To everyone")
    expect(dwarf.find("dialog")).to_be_visible()
    assert dwarf.find("#note").count() == 0
    gm.click("#tab-handouts a", "spell scroll").click("button", "Take it back")
    expect(dwarf.find("dialog")).to_have_count(0)


def test_the_gm_makes_a_handout_in_play_from_words_or_from_a_photo(party_session):
    elf, gm = party_session.join_phone("Saelith"), party_session.gm
    gm.click("#tabs a", "Handouts").click("a", "Make a new one").type("Turn back.")
    gm.click("button", "Hand it out")
    assert get_loaded_width(elf, "dialog img") == 900
    elf.click("button", "Put it away")

    Image.new("RGB", (120, 80), "teal").save(photo := io.BytesIO(), "JPEG")
    for content in (b"no picture", photo.getvalue()):
        if not gm.find("dialog").count():
            gm.click("a", "Make a new one")
        gm.page.set_input_files(
            "[type=file]", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": content}
        )
        gm.click("button", "Hand it out")
        expect(gm.find("label + .notice")).to_have_count(int(content == b"no picture"))
    assert get_loaded_width(elf, "dialog img") == 120


def test_whispers_go_both_ways_and_declarations_are_seen_together(party_session):
    dwarf, elf = party_session.join_phone("Durgrim"), party_session.join_phone("Saelith")
    gm = party_session.move_party_to("ascension-chamber").gm.click(".prompt button", "Skip")
    gm.press("w").click("dialog li button", "Durgrim")
    expect(dwarf.find("#secrets")).to_contain_text("trap")
    submit_words(dwarf.click("button", "Got it"), "I pocket the jewel", "Tell the GM")
    expect(gm.find("[id^=whispered]")).to_contain_text("I pocket the jewel")
    gm.click("a", "Answer").type("Nobody sees.").press("Enter")
    expect(dwarf.find("#secrets")).to_contain_text("Nobody sees.")
    submit_words(dwarf, "Guard the door", "Declare")
    submit_words(elf, "Shoot", "Declare")
    expect(gm.find("#declared p")).to_contain_text(["Durgrim: Guard the door", "Saelith: Shoot"])
    assert not any(words in elf.get_text() for words in ("jewel", "Nobody sees", "Guard the door"))


def test_a_player_attacks_spends_luck_casts_uses_gives_and_equips(party_session):
    phone, gm = (
        party_session.join_phone("Maelor"),
        party_session.move_party_to("glyph-corridor").spawn_monsters("mummy", 4).gm,
    )
    gm.send_command("choose-dice", mode="players").send_command(
        "wound", who=party_session.warriors[:1], amount="20"
    )
    expect(phone.find("#enemies li").first).to_contain_text("A Mummyunhurt, on you")
    phone.click("#enemies button", "Attack").click(".faces button", "1")
    phone.page.fill(".prompt input", "12")
    phone.click(".prompt button", "Enter")
    expect(phone.find("#enemies li").first).to_contain_text("wounded")
    phone.click("button", "Spend Luck on a miss").click(".prompt button", "Miss")
    expect(gm.find(".warrior").last).to_contain_text("Luck 1")

    phone.click("#tabs a", "Warrior").click("summary", "Cure Small").click(
        "[open] button.next", "Hroth"
    )
    phone.click("summary", "Provisions").click("[open] button.next", "Hroth")
    expect(gm.find(".wounds strong").first).to_have_text(str(27 - 20 + 1 + 2))
    phone.click("summary", "Sword of Stone").click("[open] button", "Put away")
    phone.click("summary", "Sword of Stone").click("[open] button", "Equip")
    phone.click("summary", "Sword of Stone").click("[open] button", "Give to Hroth")
    expect(gm.click("h3 a", "Hroth").find("dialog")).to_contain_text("Sword of Stone")


def test_a_player_spends_luck_on_the_latest_roll(party_session):
    phone, gm = party_session.join_phone("Hroth"), party_session.gm
    gm.send_command("give-gold", who=party_session.warriors[:1], amount="1D6")
    phone.click("summary", "Spend Luck on your last roll").click("#luck button")
    expect(gm.find(".warrior").first).to_contain_text("Luck 2")


def test_one_phone_holds_several_warriors(party_session):
    phone = party_session.join_phone("Hroth").click("#top a").click("button", "Saelith")
    assert phone.click("#tabs a", "Warrior").find("h1").all_inner_texts() == ["Hroth", "Saelith"]
    assert phone.click("#tabs a", "Map").find(".map .here").count() == 1


def test_the_table_screen_follows_the_game(party_session):
    screen = party_session.join_phone("big screen", device=TV)
    gm = party_session.move_party_to("glyph-corridor").gm.send_command(
        "show-handout", handout=VERSE
    )
    assert get_loaded_width(screen, "#shown img") == 900
    party_session.spawn_monsters("zombie", 5)
    gm.send_command("roll-dice", dice="2D6")
    expect(screen.find("#latest .die")).to_have_count(2)
    assert "2 Zombies\nunhurt" in screen.get_text("#enemies")
    assert (screen.find(".piece").count(), screen.find(".companions li").count()) == (9, 4)
    assert (
        screen.find(".companions").evaluate("e => parseFloat(getComputedStyle(e).fontSize)") >= 32
    )


def test_the_gm_sees_a_seats_screen_and_can_change_nothing_through_it(party_session):
    phone, gm = party_session.join_phone("Saelith"), party_session.gm
    gm.send_command("show-handout", handout=VERSE, who=party_session.warriors[2:3])
    with gm.page.expect_popup() as popup_info:
        gm.click("a.phone")
    preview = type(gm)(popup_info.value)
    assert get_loaded_width(preview, "dialog img") == 900
    submit_words(preview.click("a", "Put it away"), "Not mine to say", "Say aloud")
    assert "Saelith" in preview.get_text("#top")
    expect(phone.find("dialog")).to_contain_text("New handout")
    assert "Not mine" not in gm.get_text()


def test_sheets_and_the_fight_print_a_page_each(party_session):
    gm = (
        party_session.move_party_to("glyph-corridor")
        .spawn_monsters("wight", 3)
        .gm.click("a", "Settings")
    )
    with gm.page.expect_popup() as popup_info:
        gm.click("a", "Sheets and the present fight")
    expect(popup_info.value.locator(".box")).to_have_text(["14"] * 3)
    assert popup_info.value.pdf(format="A4").count(b"/Type /Page\n") == 5


def test_a_phone_that_was_cut_off_says_so_resyncs_and_loses_no_tap(party_session):
    phone, gm = party_session.join_phone("Hroth"), party_session.gm
    phone.page.context.set_offline(True)
    expect(phone.find(".if-lost")).to_be_visible()
    for _ in range(10):
        gm.send_command("wound", who=party_session.warriors[:1], amount="1")
    phone.page.fill("[name=words]", "Still here")
    phone.find("#speak button").first.click()
    expect(phone.find(".if-unsent")).to_be_visible()
    phone.page.context.set_offline(False)
    expect(phone.find("#top")).to_contain_text("17 / 27")
    expect(gm.find("#tab-log p", "Still here")).to_have_count(1)
    expect(phone.find(".if-live")).to_be_visible()


def test_a_tap_that_waits_behind_a_failing_refresh_still_says_it_is_not_sent(party_session):
    phone, gm = party_session.join_phone("Hroth"), party_session.gm
    phone.wait_until_idle().page.route("**/*", lambda route: route.abort())
    gm.send_command("wound", who=party_session.warriors[:1], amount="1")
    expect(phone.find(".if-lost")).to_be_visible()
    phone.page.fill("[name=words]", "Still here")
    phone.find("#speak button").first.click()
    for _ in range(2):
        phone.page.wait_for_event("requestfailed")
    expect(phone.find(".if-unsent")).to_be_visible()
    phone.page.unroute("**/*")
    expect(gm.find("#tab-log p", "Still here")).to_have_count(1)
