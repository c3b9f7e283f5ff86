"""Cues, sound and modes of the table screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.sessions import TV
from tests.support.uploads import build_photo_file, build_wave_file

CUE_SELECTOR = "#cue-layer .cue"


def choose_file(screen, selector, file):
    payload = {"name": file.name, "mimeType": "application/octet-stream", "buffer": file.read()}
    screen.find(selector).first.set_input_files(payload)


@pytest.fixture
def screen(party_session):
    return party_session.move_party_to("tomb-of-bnakkar").join_phone("big screen", device=TV)


def test_a_cue_plays_once_and_never_after_a_reload_or_an_undo(party_session, screen):
    gm = party_session.gm
    assert screen.find(CUE_SELECTOR).count() == 0
    gm.send_command("wound", who=party_session.warriors[2:3], amount="99")
    expect(screen.find(CUE_SELECTOR)).to_contain_text("Saelith is down")
    expect(screen.find(".companions .down")).to_contain_text("Saelith")
    screen.page.reload()
    screen.find("[data-connection=live]").wait_for()
    assert screen.wait_until_idle().find(CUE_SELECTOR).count() == 0
    for key, down_count in (("z", 0), ("y", 1)):
        gm.press(key)
        expect(screen.find(".companions .down")).to_have_count(down_count)
        assert screen.find(CUE_SELECTOR).count() == 0


def test_a_villain_enters_under_the_public_name_and_undo_ends_the_cue(party_session, screen):
    gm = party_session.gm.click(".option", "Lift the lid")
    gm.click("[id$='/take-key'] p button", "Hroth")
    expect(screen.find(CUE_SELECTOR)).to_contain_text("Tomb key")
    screen.click(CUE_SELECTOR)
    expect(screen.find(f"{CUE_SELECTOR}.villain")).to_contain_text("The risen king")
    screen.page.wait_for_function(
        f"() => document.querySelector('{CUE_SELECTOR} img').naturalWidth"
    )
    expect(screen.find(".villain-bar")).to_contain_text("unhurt")
    gm.press("z")
    expect(screen.find(CUE_SELECTOR)).to_have_count(0, timeout=1500)


def test_the_gm_chooses_what_it_shows_and_the_device_remembers_its_role(party_session, screen):
    gm = party_session.gm.click("#party-tools a", "Screen")
    gm.click("dialog .option", "The map")
    expect(screen.find("#stage > .map-frame")).to_be_visible()
    gm.click("dialog .option", "Nothing")
    expect(screen.find("#stage")).to_have_count(0)
    gm.click("dialog .option", "The game")
    screen.page.goto(party_session.url)
    expect(screen.click("a", "back to your seat").find("#stage #board")).to_be_visible()
    screen.click("a", "Use as a phone").page.goto(party_session.url)
    expect(screen.click("a", "back to your seat").find("#page-now")).to_be_visible()


def test_the_gms_audio_is_fetched_only_once_sound_is_switched_on(party_session, screen):
    sound_urls = []
    screen.page.on("request", lambda request: "/sounds/" in request.url and sound_urls.append(1))
    gm = party_session.gm.click("#party-tools a", "Screen")
    choose_file(gm, "dialog [type=file]", build_wave_file())
    gm.click("button", "Use this sound")
    screen.find("#cues[data-sound]").wait_for(state="attached")
    assert sound_urls == []
    with screen.page.expect_response("**/sounds/*") as response_info:
        screen.click("#sound-switch")
    assert response_info.value.headers["content-type"].startswith("audio/")


def test_a_players_photo_and_colour_reach_every_screen(party_session, screen):
    phone = party_session.join_phone("Saelith").click("#tabs a", "Warrior")
    choose_file(phone.click("summary", "Portrait"), ".appearance [type=file]", build_photo_file())
    phone.click("button", "Use this photo").click("[aria-label=Violet]")
    for viewer in (phone, screen, party_session.gm):
        expect(viewer.find(".portrait.colour-violet img").first).to_have_js_property(
            "naturalWidth", 480
        )
