"""The clicks, typed numbers and key presses that a fight takes."""

import pytest
from playwright.sync_api import expect


def count_inputs(screen, action):
    screen.input_count = 0
    action()
    return screen.input_count


def list_monster_wounds(screen):
    return sorted(screen.find("#board .wounds-left").all_text_contents(), key=int)


def test_wounding_takes_three_inputs_and_killing_two(party_session):
    gm = party_session.move_party_to("glyph-corridor").spawn_monsters("wight", 2).gm
    assert count_inputs(gm, lambda: gm.click("[data-monster]").type(5).press("Enter")) == 3
    assert list_monster_wounds(gm) == ["9", "14"]
    assert count_inputs(gm, lambda: gm.click("[data-monster]:has(.health)").press("k")) == 2
    assert list_monster_wounds(gm) == ["14"]
    assert "+370 gold" in gm.get_text("#tab-log")


def test_a_scripted_encounter_appears_in_one_input(party_session):
    gm = party_session.move_party_to("tomb-of-bnakkar").gm.click(".option", "Lift the lid")
    assert count_inputs(gm, lambda: gm.click("[id$='/take-key'] p button", "Hroth")) == 1
    assert gm.find("[data-monster]").count() >= 8


def test_a_phase_of_twenty_monsters_and_a_quiet_turn_take_one_input_each(party_session):
    gm = party_session.move_party_to("glyph-corridor").gm.press("n")
    assert "Turn 2" in gm.get_text("#turn")
    party_session.spawn_monsters("zombie", 20)
    assert count_inputs(gm, lambda: gm.press("n")) == 1
    assert (gm.get_text("[aria-current=step]"), gm.find(".prompt").count()) == ("Monsters", 0)
    summary = gm.get_text("#tab-log li")
    assert all(name in summary for name in ("Hroth", "Durgrim", "Saelith", "Maelor"))


def test_a_real_dice_round_of_four_against_twelve_takes_at_most_25_entries(party_session):
    gm = (
        party_session.move_party_to("glyph-corridor")
        .spawn_monsters("mummy", 12)
        .gm.send_command("choose-dice", mode="real")
    )

    def submit_value(text):
        """Type a number and press Enter, counted as one input."""
        gm.type(text).press("Enter").input_count -= 1

    def play_round():
        for name in ("Hroth", "Durgrim", "Saelith", "Maelor"):
            gm.click(f"[aria-label$='by {name}'][data-key=a]").press("2")
            submit_value("7 8")
        gm.press("n")
        for _ in range(4):
            submit_value(3)
        gm.press("n").press("4")

    assert count_inputs(gm, play_round) <= 25
    assert gm.find("[data-monster]:has(.health)").count() == 4
    assert ("Turn 2" in gm.get_text("#turn"), gm.find(".prompt:not(.parked)").count()) == (True, 0)


def test_monsters_move_between_warriors_by_buttons_and_by_dragging(party_session):
    gm = party_session.move_party_to("glyph-corridor").spawn_monsters("zombie", 4).gm.press("b")

    def count_monsters_by_column():
        return [column.locator("[data-monster]").count() for column in gm.find(".column").all()]

    gm.click("[aria-label='One fewer']")
    assert count_monsters_by_column() == [0, 1, 1, 1, 1]
    gm.click("[aria-label='One more']")
    assert count_monsters_by_column() == [0, 2, 1, 1, 0]
    gm.find("[data-monster]").first.drag_to(gm.find(".column").first)
    expect(gm.find(".column").first.locator("[data-monster]")).to_have_count(1)


def test_invalid_input_shows_an_error_beside_its_field_and_rules_can_be_overruled(party_session):
    gm = party_session.move_party_to("glyph-corridor").spawn_monsters("wight", 1).gm
    gm.click("[data-monster]").type("2 2").press("Enter")
    expect(gm.find("label:has(#wounds-lost) + .notice")).to_contain_text("Type a number")
    assert list_monster_wounds(gm.press("Escape")) == ["14"]

    gm.send_command("choose-dice", mode="real").send_command(
        "wound", who=party_session.warriors[:1], amount="2D6"
    )
    gm.type("7 1").press("Enter")
    expect(gm.find(".prompt label + .notice")).to_contain_text("A D6 cannot show 7")

    gm.click("h3 a", "Hroth").click("summary", "Buy")
    gm.page.fill("dialog [list]", "Plate Armour")
    gm.click("dialog button", "Buy")
    expect(gm.find("label:has([name=price]) + .notice")).to_contain_text("only 2,100 gold")
    expect(gm.click("button", "Do it anyway").find("dialog")).to_contain_text("Plate Armour")


def test_forty_monsters_and_six_warriors_fit_on_the_screen(isolated_session):
    party_session = isolated_session.create_party()
    gm = party_session.move_party_to("glyph-corridor").gm
    for name in ("Ulf", "Wren"):
        gm.send_command("add-warrior", name=name, kind="elf", level=7)
    for monster in ("skeleton", "zombie", "ghoul", "wight", "skeleton-archer"):
        party_session.spawn_monsters(monster, 8)
    while gm.find(".prompt").count():
        gm.click(".prompt button.quiet")
    assert gm.find("[data-monster]").count() == 40
    for selector in ("#board", ".attack", ".profile", ".warrior .wounds"):
        expect(gm.find(selector).last).to_be_in_viewport(ratio=1)
    expect(gm.press("b").find(".token").last).to_be_in_viewport(ratio=1)


def test_a_token_is_dragged_to_a_warrior_and_no_other_moves(party_session):
    gm = party_session.move_party_to("tomb-of-bnakkar").spawn_monsters("zombie", 4).gm
    expect(gm.find("#read-aloud")).to_be_in_viewport(ratio=1)

    def get_positions():
        script = "all => all.map(token => [token.id, token.getAttribute('transform')])"
        return dict(gm.find(".piece").evaluate_all(script))

    initial_positions, token = get_positions(), gm.find("[data-monster]:has(.colour-blue)")
    token_id = token.get_attribute("id")
    token.drag_to(gm.find(".piece.colour-orange"))
    expect(gm.find("[data-monster]:has(.colour-orange)")).to_have_count(2)
    assert [key for key, value in get_positions().items() if value != initial_positions[key]] == [
        token_id
    ]
    assert gm.find("dialog").count() == 0


def test_a_map_zooms_and_pans_without_following_a_link(party_session):
    gm = party_session.move_party_to("glyph-corridor").gm
    room = gm.find(".map .here")
    initial_box = room.bounding_box()
    zoomed_box = gm.click("[aria-label='Zoom in']") and room.bounding_box()
    assert zoomed_box["height"] == pytest.approx(initial_box["height"] * 1.6, rel=0.05)
    room.hover()
    gm.page.mouse.down()
    gm.page.mouse.move(zoomed_box["x"] - 30, zoomed_box["y"] + zoomed_box["height"] / 2, steps=3)
    gm.page.mouse.up()
    assert room.bounding_box()["x"] < zoomed_box["x"] - 20
    assert "at=" not in gm.wait_until_idle().page.url


def test_monsters_are_added_from_the_panel(party_session):
    gm = party_session.move_party_to("glyph-corridor").gm.press("m")
    gm.page.select_option("dialog [name=monster]", label="Ghoul")
    gm.page.fill("dialog [name=count]", "3")
    expect(gm.click("button", "Put them on the board").find("[data-monster]")).to_have_count(3)
