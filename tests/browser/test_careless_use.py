"""Double clicks, Enter, Back, reloads and second tabs."""

from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import Error, expect

from tests.browser.sessions import TV, Screen

SCRAWL = "dark-necropolis:handout-scrawl"
VERSE = "dark-necropolis:sun-verse"
# Long enough for the server to answer the first click, and short enough to be a double click.
CLICK_GAP_MS = 150


def double_click(screen, selector, text=None):
    """Click twice at the same coordinates, whatever is there the second time."""
    control = screen.find(selector, text).first
    control.evaluate("control => control.scrollIntoView({block: 'center'})")
    box, page = control.bounding_box(), screen.page
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    is_phone = page.viewport_size["width"] < 500
    page.mouse.move(x, y)
    for click_count in (1, 2):
        if is_phone:
            page.touchscreen.tap(x, y)
        else:
            page.mouse.down(click_count=click_count)
            page.mouse.up(click_count=click_count)
        page.wait_for_timeout(CLICK_GAP_MS)
    return screen.wait_until_idle()


def open_second_tab(screen):
    tab = Screen(screen.page.context.new_page())
    tab.page.goto(screen.page.url)
    return tab.wait_until_idle()


def count_in_chronicle(gm, text):
    count = gm.press("c").find("#chronicle p:not(.row)", text).count()
    gm.press("Escape")
    return count


# Every control works


def test_give_opens_from_a_warriors_sheet(party_session):
    gm = (
        party_session.gm.click("h3 a", "Hroth")
        .click("dialog a", "Give")
        .type("Rope")
        .press("Enter")
    )
    assert "Hroth takes: Rope" in gm.get_text("#tab-log")


# A double click runs a command once


def test_a_double_click_trains_one_level_and_ends_one_turn(party_session):
    gm = party_session.move_party_to("glyph-corridor").gm.send_command(
        "give-gold", who=party_session.warriors, amount="99999"
    )
    double_click(gm.click("h3 a", "Durgrim"), "dialog button", "Train")
    assert "Battle-level 8" in gm.get_text("#panel-title")
    double_click(gm.press("Escape"), "#next")
    assert gm.get_text("#turn strong") == "Turn 2"
    gm.page.keyboard.type("nn")
    expect(gm.find("#turn strong")).to_have_text("Turn 4")


def test_a_double_click_starts_one_party(browser_session):
    page = browser_session.gm.page
    page.goto(browser_session.url)
    page.fill("[name=name]", "The Twins")

    def delay_response(route):
        """Send the request at once, so that a second click cannot cancel it."""
        response = route.fetch(
            url=browser_session.server.url,
            headers=route.request.all_headers() | {"host": urlsplit(browser_session.url).netloc},
            max_redirects=0,
        )
        page.wait_for_timeout(300)
        with suppress(Error):
            route.fulfill(response=response)

    page.route(lambda url: urlsplit(url).path == "/", delay_response)
    page.locator("button.primary").scroll_into_view_if_needed()
    box = page.locator("button.primary").bounding_box()
    page.mouse.dblclick(box["x"] + 20, box["y"] + 20, delay=60)
    page.wait_for_url("**/gm/**")
    page.unroute_all(behavior="ignoreErrors")
    page.goto(browser_session.url)
    assert page.locator(".campaign", has_text="The Twins").count() == 1


def test_a_double_tap_casts_pays_whispers_and_spends_luck_once(party_session):
    phone, gm = party_session.join_phone("Maelor"), party_session.move_party_to("glyph-corridor").gm
    gm.press("n").send_command("wound", who=party_session.warriors[:1], amount="9")
    phone.page.fill("[name=words]", "I saw that")
    double_click(phone, "#speak button", "Tell the GM").click("#tabs a", "Warrior")
    double_click(phone, "button", "Spend Luck on a real die")
    double_click(phone.click("summary", "Cure Small"), "[open] button.next", "Hroth")
    phone.click("summary", "Pay gold").page.fill("[name=gold]", "10")
    double_click(phone, "[open] button", "Saelith")
    for text in ("I saw that", "spends a point of Luck", "Hroth regains", "pays Saelith"):
        assert count_in_chronicle(gm, text) == 1, text
    assert phone.find("#notice").count() == 0


def test_a_stepper_counts_every_click(party_session):
    gm = party_session.move_party_to("glyph-corridor").spawn_monsters("zombie", 12).gm.press("b")
    column = f"#column-{party_session.warriors[0]}"
    gm.find(f"{column} [aria-label='One more']").click(click_count=3)
    expect(gm.find(f"{column} .token")).to_have_count(6)


# Nothing said or typed is lost


def test_a_whisper_waits_on_every_tab_and_is_kept(party_session):
    phone, gm = party_session.join_phone("Durgrim"), party_session.gm
    gm.click("#party-tools a", "Whisper").type("The barman lies").click("button", "To Durgrim")
    for _ in range(31):
        gm.send_command("roll-dice", dice="D6")
    expect(gm.find(".warrior", "Durgrim")).to_contain_text("1 whisper unread")
    for tab in ("Map", "Warrior", "Handouts", "Now"):
        expect(phone.click("#tabs a", tab).find("#secrets")).to_be_in_viewport()
    assert phone.click("button", "Got it").find("#secrets").count() == 0
    expect(gm.find(".unread")).to_have_count(0)
    assert "The barman lies" in phone.click("#tabs a", "Journal").get_text("#whispers")


def test_whispers_show_one_at_a_time_over_a_handout(party_session):
    phone, gm = (
        party_session.join_phone("Durgrim"),
        party_session.gm.send_command("show-handout", handout=SCRAWL),
    )
    for words in ("First", "Second"):
        gm.click("#party-tools a", "Whisper").type(words).click("dialog button", "To Durgrim")
    expect(phone.find("dialog #secrets")).to_contain_text("1 of 2")
    assert "Second" not in phone.get_text("#secrets")
    assert "Second" in phone.click("button", "Got it").get_text("#secrets")


def test_a_handout_can_be_put_away_offline(party_session):
    phone = party_session.join_phone("Durgrim")
    party_session.gm.send_command("show-handout", handout=SCRAWL)
    expect(phone.find("dialog")).to_be_visible()
    phone.page.context.set_offline(True)
    phone.page.tap("[data-close]")
    expect(phone.find("dialog")).to_be_hidden()


def test_a_note_outlasts_another_handout_and_being_put_away(party_session):
    phone, gm = (
        party_session.join_phone("Saelith"),
        party_session.gm.send_command("show-handout", handout=SCRAWL),
    )
    phone.click("summary", "Add a note").click("dialog textarea").type("Count the doors")
    phone.click("[data-close]").click("#tabs a", "Handouts").click(".handout-list a")
    assert phone.get_text("#note") == "Count the doors"
    phone.click("summary", "My notes").click("dialog textarea").press("End").type(" twice")
    gm.send_command("show-handout", handout=VERSE)
    expect(phone.find("#tabs small")).to_have_text("2")
    phone.type(" over").click("[data-close]")
    expect(phone.find("dialog h2")).to_contain_text("New handout")
    phone.click("[data-close]").find(".handout-list a").last.click()
    expect(phone.find("#note")).to_have_text("Count the doors twice over")


def test_a_selection_dragged_out_of_a_panel_leaves_it_open(party_session):
    gm = party_session.gm.click("#party-tools a", "Whisper").type("A long secret")
    box, mouse = gm.find("dialog input").bounding_box(), gm.page.mouse
    mouse.move(box["x"] + 90, box["y"] + 15)
    mouse.down()
    mouse.move(20, box["y"] + 15)
    mouse.up()
    expect(gm.wait_until_idle().find("dialog input")).to_have_value("A long secret")
    mouse.click(20, 500)
    expect(gm.find("dialog")).to_have_count(0)
    expect(gm.press("w").find("dialog input")).to_have_value("A long secret")


def test_two_tabs_that_edit_one_note_both_keep_their_lines(party_session):
    first = party_session.gm.click("#heading a", "Note")
    second = open_second_tab(first)
    first.type("Otto is the barman")
    second.click("dialog textarea").type("The ale is sour").click("button", "Save")
    first.click("button", "Save")
    assert first.get_text("#memo").endswith("The ale is sour\nOtto is the barman")


def test_reconnecting_leaves_the_next_draft_alone(party_session):
    phone, gm = party_session.join_phone("Hroth"), party_session.gm
    phone.page.context.set_offline(True)
    phone.page.fill("[name=words]", "First")
    phone.find("#speak button", "Say aloud").tap()
    phone.page.fill("[name=words]", "Second")
    phone.page.context.set_offline(False)
    expect(gm.find("#tab-log")).to_contain_text("First")
    expect(phone.wait_until_idle().find("[name=words]")).to_have_value("Second")
    phone.page.reload()
    expect(phone.find("[name=words]")).to_have_value("Second")


def test_an_unsent_tap_outlasts_a_reload(party_session):
    phone, gm = party_session.join_phone("Hroth"), party_session.gm
    phone.page.route(
        "**/play/**", lambda route: route.abort() if route.request.post_data else route.continue_()
    )
    phone.page.fill("[name=words]", "Wait for me")
    phone.find("#speak button", "Say aloud").tap()
    expect(phone.find(".if-unsent")).to_be_visible()
    phone.page.reload()
    phone.page.unroute("**/play/**")
    expect(gm.find("#tab-log p", "Wait for me")).to_have_count(1)
    expect(phone.wait_until_idle().find("[name=words]")).to_have_value("")


def test_an_exception_does_not_stop_later_requests(party_session):
    gm = party_session.gm
    gm.page.evaluate(
        """() => {
            const ajax = htmx.ajax;
            htmx.ajax = () => { htmx.ajax = ajax; throw new Error("Once"); };
        }"""
    )
    gm.click("#tabs a", "Clues").click("#tabs a", "Tables")
    expect(gm.find("#tab-tables")).to_be_visible()
    assert party_session.errors.pop() == "Once"


def test_an_upload_whose_file_has_changed_says_so_and_the_next_shows_progress(
    party_session, tmp_path
):
    gm, path = party_session.gm.click("#heading a", "Picture"), tmp_path / "scan.png"
    Image.new("RGB", (50, 50)).save(path)
    gm.page.set_input_files("[type=file]", path)
    path.unlink()
    assert "Choose it again" in gm.click("button", "Use this picture").get_text("#notice")
    Image.new("RGB", (70, 50)).save(path)
    gm.page.set_input_files("[type=file]", path)
    session = gm.page.context.new_cdp_session(gm.page)
    conditions = {
        "offline": False,
        "latency": 1000,
        "downloadThroughput": -1,
        "uploadThroughput": -1,
    }
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", conditions)
    gm.find("button", "Use this picture").click()
    expect(gm.find("progress")).to_be_visible()
    expect(gm.find("dialog img")).to_be_visible()


def test_back_closes_the_panel_and_then_returns_to_the_last_tab(party_session):
    gm = party_session.gm.click("#tabs a", "Clues").click("#tabs a", "Tables")
    gm.click("a", "Settings").click("[data-close]").click("#heading a", "Note").type("Kept")
    gm.page.go_back()
    expect(gm.find("#memo")).to_contain_text("Kept")
    assert (gm.wait_until_idle().find("dialog").count(), gm.find("#tab-tables").count()) == (0, 1)
    gm.page.go_back()
    expect(gm.find("#tab-clues")).to_be_visible()


def test_back_puts_a_new_handout_away(party_session):
    phone = party_session.join_phone("Hroth").click("#tabs a", "Map")
    party_session.gm.send_command("show-handout", handout=SCRAWL)
    expect(phone.find("dialog")).to_be_visible()
    phone.wait_until_idle().page.go_back()
    expect(phone.find("dialog")).to_have_count(0)
    expect(phone.wait_until_idle().find("#page-map")).to_be_visible()
    phone.page.go_back()
    expect(phone.find("#page-now")).to_be_visible()


def test_a_way_out_warns_of_a_death_and_offers_the_cure(party_session):
    gm = party_session.move_party_to("glyph-corridor").gm.send_command(
        "wound", who=party_session.warriors[2:3], amount="99"
    )
    gm.click(".way:not(.disabled-option, .hidden-way) button")
    assert "Saelith will die as the turn ends" in gm.get_text(".prompt")


# Private information


def test_the_other_half_and_the_table_screen_are_told_nothing_of_a_scout(party_session):
    dwarf, screen = (
        party_session.join_phone("Durgrim"),
        party_session.join_phone("big screen", device=TV),
    )
    gm = party_session.move_party_to("glyph-corridor").gm
    gm.click("summary", "Who goes").click(".who-goes label", "Saelith")
    gm.click("label", "Moving ends the turn").click(
        ".way:not(.disabled-option, .hidden-way) button"
    )
    gm.click("h3 a", "Saelith").click("dialog a", "Give").page.fill("[name=amount]", "777")
    gm.page.locator("form:has([name=amount]) button").click()
    expect(gm.find("#tab-log")).to_contain_text("Saelith gains 777 gold")
    for viewer in (dwarf, screen):
        viewer.page.reload()
        assert "777" not in viewer.wait_until_idle().get_text()
    assert dwarf.click("#tabs a", "Map").find(".map .floor").count() == 1


def test_enter_neither_speaks_aloud_nor_pays_the_first_companion(party_session):
    phone, gm = party_session.join_phone("Maelor"), party_session.gm
    phone.click("[name=words]").type("I steal it").press("Enter")
    assert "Choose one of the buttons" in phone.get_text("#notice")
    phone.click("#speak button", "Tell the GM").click("#tabs a", "Warrior")
    phone.click("summary", "Pay gold").click("[name=gold]").type("100").press("Enter")
    assert [count_in_chronicle(gm, text) for text in ("says", "whispers", "pays")] == [0, 1, 0]


def test_a_note_is_saved_under_the_warrior_who_has_the_handout(party_session):
    phone = party_session.join_phone("Hroth").click("#top a").click("button", "Maelor")
    gm = party_session.gm.send_command(
        "show-handout", handout=SCRAWL, who=party_session.warriors[3:]
    )
    phone.click("summary", "Add a note").click("dialog textarea").type("Do not tell Hroth")
    phone.click("button", "Save").click("[data-close]").click("button", "Hroth")
    successor = party_session.join_phone("Hroth")
    gm.send_command("show-handout", handout=SCRAWL)
    expect(successor.find("dialog")).to_be_visible()
    assert "Do not tell" not in successor.page.content()


def test_a_players_modifiers_wait_for_the_gm(party_session):
    phone, gm = party_session.join_phone("Hroth").click("#tabs a", "Warrior"), party_session.gm
    phone.click("summary", "Add an item").page.fill("[name=name]", "Pebble")
    phone.page.fill("[name='modifiers.strength']", "+50")
    assert "Waiting for the GM" in phone.click("button", "Add it").get_text()
    expect(gm.find(".banner", "Pebble")).to_contain_text("+50 Strength")
    assert "S 54" not in gm.get_text("#party")
    assert "S 54" in gm.click("button", "Approve").get_text("#party")


def test_a_player_who_is_turned_away_is_told(party_session):
    party_session.join_phone("Saelith")
    second = party_session.join_phone("Saelith")
    party_session.gm.click("button", "Turn them away")
    expect(second.find("#seat-notice")).to_contain_text("has not let you take Saelith")
    assert second.click("button", "OK").find("#seat-notice").count() == 0


# Sheets, keyboard layouts and printing


def test_a_paper_sheet_is_shown_as_understood_before_it_is_saved(party_session):
    phone, gm = party_session.join_phone("Just watch").click("#top a"), party_session.gm
    phone.click("summary", "Bring your own").page.fill("[name=name]", "Ulf")
    phone.page.fill("[name='profile.toughness']", "5+3")
    phone.page.fill("[name=kit]", "Sword, Healing Potion, 40 gold, Old boot")
    preview = phone.click("button", "Check the sheet").get_text("#notice")
    for expected in ("T 5+3", "40 gold", "Healing Potion (all Wounds)", "reminder: Old boot"):
        assert expected in preview
    assert gm.find(".banner", "Ulf").count() == 0
    phone.click("#notice button", "That is right")
    gm.click("a", "Look it over").click("button", "Check the sheet")
    assert "T 5+3" in gm.click("#notice button", "That is right").get_text(".warrior:last-of-type")
    expect(phone.find("#top")).to_contain_text("Ulf")


def test_the_sheet_shows_wounds_and_sells_anything_at_a_typed_price(party_session):
    gm = party_session.gm.send_command("give", who=party_session.warriors[:1], name="Old boot")
    assert "27/27" in gm.click("h3 a", "Hroth").get_text("dialog .numbers")
    gm.click("[aria-label='More for Old boot']").click(".menu[open] [name=price]").type("1,000")
    assert "3,100 gold" in gm.press("Enter").get_text("#panel-title")


@pytest.mark.parametrize(
    ("key", "code", "panel"), [("с", "KeyC", "chronicle"), (".", "Slash", "find")]
)
def test_keys_work_on_a_cyrillic_layout(party_session, key, code, panel):
    session = party_session.gm.page.context.new_cdp_session(party_session.gm.page)
    session.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    expect(party_session.gm.find(f".{panel}-panel")).to_be_visible()


@pytest.mark.parametrize("printable_width", [703, 725], ids=["A4", "Letter"])
def test_prep_prints_each_fight_in_one_row(party_session, printable_width):
    page = party_session.move_party_to("glyph-corridor").gm.click("a", "Prep").page
    page.wait_for_url("**/prep/")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": printable_width, "height": 1000})
    title, bar, figures = (cell.bounding_box() for cell in page.locator(".dangers > *").all()[:3])
    assert title["x"] + title["width"] <= bar["x"] < figures["x"]
    assert figures["x"] + figures["width"] <= printable_width
