"""The tutorial's adventure, built with the admin's forms alone and then played."""

import re

import pytest
from playwright.sync_api import expect


class Author:
    def __init__(self, page):
        self.page = page

    def follow_link(self, link):
        self.page.get_by_role("link", name=link).first.click()
        return self

    def fill(self, **values_by_label):
        """Fill in fields of the entry itself."""
        for label, value in values_by_label.items():
            self._set_field(self.page, label.replace("_", " "), value)
        return self

    def add_part(self, button_label, parent=""):
        """Click `button_label` in the part `parent`, and return the new part's name."""
        return self._wait_for_reshape(
            lambda: self._locate_part(parent).get_by_role("button", name=button_label).last.click()
        )

    def add_step(self, name, parent, field="do", **values_by_label):
        step_select = self.page.locator(f'[name="{parent}.{field}@new"]')
        part = self._wait_for_reshape(lambda: step_select.select_option(label=name))
        return self.fill_part(part, **values_by_label)

    def fill_part(self, part, **values_by_label):
        for label, value in values_by_label.items():
            self._set_field(self._locate_part(part), label.replace("_", " "), value)
        return part

    def save(self):
        self.page.locator("[name=_save]").first.click()
        expect(self.page.locator(".messagelist .success")).to_be_visible()
        return self

    def _locate_part(self, part):
        return self.page.locator(f'[data-part="{part}"]') if part else self.page

    def _wait_for_reshape(self, action):
        with self.page.expect_response("**/reshape/"):
            action()
        return self.page.locator("#editor:not([inert]) [data-focus]").get_attribute("data-part")

    def _set_field(self, scope, label, value):
        field = scope.get_by_label(re.compile(rf"^\s*{label}:?$")).first
        if value is True:
            field.check()
        elif field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(label=value)
        else:
            field.fill(value)


def create_handout_and_table(author):
    author.follow_link("Add a handout").fill(Title="Verse", Players_know_it_as="A chalked verse")
    author.fill(Text="Knock where the wall is dry.").save()
    author.follow_link("Add a table").fill(Title="Well dwellers", Dice="D2")
    for monster in ("Skeleton", "Zombie"):
        band = author.add_part("Add a monster", author.add_part("Add a row"))
        author.fill_part(band, Monster=monster, Count="1")
    expect(author.page.locator("#odds")).to_contain_text("50%")
    author.save()


def create_locations(author):
    author.follow_link("Add a location").fill(
        Title="The Shrine", Number="3", Read_aloud="A silver bowl."
    )
    button = author.fill_part(author.add_part("Add a button"), Label="Take the bowl")
    author.add_step("End the adventure", button, End_the_adventure="won")
    author.save().follow_link("Add a location").fill(Title="The Cistern", Number="2")
    author.fill_part(author.add_part("Add an exit"), To="The Shrine", Secret=True)
    author.add_step(
        "Roll on a table", author.add_part("Add a rule"), Roll_on_a_table="Well dwellers"
    )
    search = author.fill_part(author.add_part("Add a rule"), When="the Warriors search")
    author.add_step("Open an exit", search, Open_an_exit="The Shrine")
    author.save().follow_link("1 · The Entrance").fill(Read_aloud="Wet steps wind down.")
    author.fill_part(author.add_part("Add an exit"), To="The Cistern", Label="The steps")
    author.add_step(
        "Reveal a handout", trap := author.add_part("Add a rule"), Reveal_a_handout="Verse"
    )
    test = author.add_step("Call a test", trap, Call_a_test="initiative", Who="here", Needs="99")
    author.add_step("Wound", test, "fail", Wound="2")
    author.save()


def lay_out_map(author):
    page = author.follow_link("Edit the map").page
    author.fill_part(place := author.add_part("Add a place"), Location="The Cistern")
    piece = page.locator('#editor:not([inert]) [data-place="1"]')
    expect(page.locator("#editor .faults")).to_contain_text("doorways do not meet")
    piece.hover()
    box = piece.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"], box["y"] + box["height"] / 2, steps=3)
    page.mouse.up()
    expect(page.locator("#editor .faults")).to_have_count(0)
    expect(page.locator(f'[name="{place}.x"]')).to_have_value("4")
    piece.click()
    expect(page.locator(f'#editor:not([inert]) [name="{place}.turn"]')).to_have_value("90")
    author.save()


@pytest.mark.soak
def test_an_adventure_made_with_forms_is_played_to_its_end(browser_session):
    gm, author = browser_session.gm, Author(browser_session.gm.page)
    author.follow_link("Edit adventures").page.locator(".model-adventure .addlink").click()
    author.fill(Title="The Drowned Well").page.get_by_role("button", name="Create it").click()
    outline_url = gm.page.url
    create_handout_and_table(author)
    gm.page.goto(outline_url)
    create_locations(author)
    lay_out_map(author)
    expect(gm.find(".faults")).to_have_count(0)

    phone = browser_session.create_party(
        level=3, adventure="the-drowned-well:the-drowned-well"
    ).join_phone("Hroth")
    gm.send_command("set-flag", flag="event_on", value="0")
    while gm.find(".prompt").count():
        gm.click(".prompt button:not(.quiet)", re.compile("^(?!.*Luck)"))
    expect(gm.find("#tab-log")).to_contain_text("Hroth suffers 2 Wounds")
    expect(phone.find("#app")).to_contain_text("Knock where the wall is dry.")
    phone.click("button", "Put it away")
    gm.click("button", "The steps")
    expect(phone.find("#enemies")).to_contain_text(re.compile("Skeleton|Zombie"))
    gm.click("[data-monster]").press("k")
    expect(gm.find(".hidden-way")).to_contain_text("The Shrine")
    gm.click("button", "Search")
    expect(gm.find(".hidden-way")).to_have_count(0)
    gm.click("button", "The Shrine").click("button", "Take the bowl")
    expect(phone.find(".ending p")).to_have_text("Victory")
