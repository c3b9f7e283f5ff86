"""Keyboard-only operation of the dashboard."""

from playwright.sync_api import expect


def test_a_fight_is_played_from_the_keyboard_alone(party_session):
    gm = party_session.move_party_to("glyph-corridor").gm
    gm.type("/6 wights").press("Enter")
    expect(gm.find("[data-monster]")).to_have_count(6)
    gm.press("f")
    expect(gm.find("#chances")).to_contain_text("They win", timeout=20_000)
    gm.press("Escape").press("k").type(5).press("Enter")
    expect(gm.find("[data-monster]:has(.health)")).to_have_count(1)
    gm.press("z")
    expect(gm.find("[data-monster]:has(.health)")).to_have_count(0)
    for _ in range(80):
        if not gm.find("[data-monster]").count():
            break
        prompt_count = gm.find(".prompt:not(.parked)").count()
        attacker_count = gm.find("[data-key=a]").count()
        gm.press("Enter" if prompt_count else "a" if attacker_count else "n")
    expect(gm.find("[data-monster]")).to_have_count(0)
    gm.press("c").type("slays wight").wait_until_idle()
    expect(gm.find("#chronicle p", "slays a Wight")).to_have_count(6)


def test_keys_pressed_ahead_of_the_server_arrive_in_order(party_session):
    gm = party_session.gm
    gm.page.keyboard.type("/2d6+100\n")
    expect(gm.find("#tab-log")).to_contain_text("2d6+100 comes to 1")
    expect(gm.press("?").find("#keys")).to_contain_text("The next Warrior attacks")


def test_the_palette_is_walked_with_the_arrows(party_session):
    gm = party_session.gm.press("/").type("wight").wait_until_idle()
    expect(gm.find("[data-result]").first).to_contain_text("Wight")
    gm.press("ArrowDown").press("ArrowDown").press("Enter")
    expect(gm.find("#panel-title")).to_contain_text("Wight Lord")


def test_escape_keeps_a_note_that_has_been_typed(party_session):
    gm = party_session.gm.press("o").type("The barman is Otto").press("Escape")
    expect(gm.find("#memo")).to_contain_text("The barman is Otto")
