import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from campaigns.views.gm.panels import PANELS, TOOLS
from tests.browser.sessions import PHONE, TV

NARROW_PHONE = PHONE | {"viewport": {"width": 320, "height": 640}}
LIST_SMALL_TARGETS_SCRIPT = """() => {
    const targets = "a[href], button, select, textarea, summary, label:has(input)";
    const getMinSize = box => Math.min(box.width, box.height);
    return [...document.querySelectorAll(targets)]
        .filter(target => target.checkVisibility())
        .filter(target => getMinSize(target.getBoundingClientRect()) < 44)
        .map(target => target.outerHTML.slice(0, 90));
}"""
HAS_X_OVERFLOW_SCRIPT = """() => [document.documentElement, ...document.querySelectorAll("dialog")]
    .some(element => element.scrollWidth > 320)"""


def list_violations(screen):
    # The page behind an open dialog is inert, and is checked without it.
    context = "dialog[open]" if screen.find("dialog[open]").count() else None
    violations = Axe().run(screen.page, context).response["violations"]
    serious_violations = [
        violation for violation in violations if violation["impact"] in ("serious", "critical")
    ]
    return [
        (screen.page.url, violation["id"], violation["nodes"][0]["html"][:120])
        for violation in serious_violations
    ]


def open_all_details(screen):
    screen.find("details").evaluate_all("all => all.forEach(d => { d.name = ''; d.open = true })")
    return screen


@pytest.fixture
def busy_session(party_session):
    """A fight, a question, a whisper and a private handout, all at once."""
    gm = party_session.move_party_to("steps-down").spawn_monsters("wight-lord", 5).gm
    wizard = party_session.warriors[3:]
    gm.send_command("set-flag", flag="knows_footprints", value="true").press("s")
    gm.send_command("whisper", who=wizard, words="Look behind you.")
    gm.send_command("show-handout", handout="dark-necropolis:sun-verse", who=wizard)
    gm.send_command("choose-dice", mode="players")
    gm.send_command("call-test", who=wizard, characteristic="strength")
    return party_session


def visit_phone_pages(party_session, device):
    phone = party_session.open_screen(device, reduced_motion="reduce")
    for path in ("/", "/sign-in/", "/nowhere/", f"/j/{party_session.code}/"):
        phone.page.goto(party_session.url + path)
        yield phone
    phone.click("button", "Maelor").find("dialog").wait_for()
    yield open_all_details(phone)
    phone.click("dialog button", "Put it away")
    for tab in ("Now", "Journal", "Handouts", "Warrior", "Map"):
        yield open_all_details(phone.click("#tabs a", tab))
    yield open_all_details(phone.click("#top a"))
    yield phone.click("a", "Make a new Warrior")
    party_session.gm.send_command("start-interlude", procedure="visit-a-town")
    phone.click("#tabs a", "Now").find(".menu-row").first.wait_for()
    yield phone


def test_at_320_nothing_scrolls_sideways_and_targets_are_44_across(busy_session):
    for phone in visit_phone_pages(busy_session, NARROW_PHONE):
        assert not phone.page.evaluate(HAS_X_OVERFLOW_SCRIPT), phone.page.url
        assert phone.page.evaluate(LIST_SMALL_TARGETS_SCRIPT) == []


def test_axe_finds_no_serious_fault_on_a_phone_or_the_table_screen(busy_session):
    assert [
        error
        for phone in visit_phone_pages(busy_session, PHONE)
        for error in list_violations(phone)
    ] == []
    busy_session.gm.click("button", "Everyone leaves")
    screen = busy_session.join_phone("big screen", device=TV, reduced_motion="reduce")
    assert list_violations(screen) == []
    busy_session.gm.send_command("finish", outcome="won")
    screen.find("#cue-layer .cue").wait_for()
    assert list_violations(screen) == []


def test_axe_finds_no_serious_fault_on_the_gms_pages(busy_session):
    gm, violations = busy_session.gm, []
    dashboard, monster = gm.page.url, gm.find("[data-monster]").first.get_attribute("data-monster")
    ids = {
        "handout": "dark-necropolis:sun-verse",
        "table": "catacombs:undead-monsters-8",
        "memo": busy_session.warriors[3],
        "entry": "catacombs:wight",
        "picture": "catacombs:wight",
    }
    gm.send_command("declare", warrior=busy_session.warriors[3], words="I run")
    subject_query = f"&who={busy_session.warriors[3]}&monster={monster}"
    queries = [
        f"?panel={name}&id={ids.get(name, '')}{subject_query}" for name in sorted({*PANELS, *TOOLS})
    ]
    queries += ["?tab=handouts", "?tab=clues", "?tab=tables", "?at=dark-necropolis:tomb-of-bnakkar"]
    violations += list_violations(open_all_details(gm))
    for query in queries:
        gm.show_view(query)
        if panel := re.match(r"\?panel=([\w-]+)", query):
            gm.find(f"dialog .{panel[1]}-panel").wait_for()
        violations += list_violations(open_all_details(gm))
    for url in (
        *(dashboard + path for path in ("print/", "prep/", "prep/?tab=kit", "prep/?tab=fights")),
        *(
            busy_session.url + path
            for path in ("", "/help/", "/account/", "/import/", "/gamesmasters/", "/backups/")
        ),
    ):
        gm.page.goto(url)
        violations += list_violations(open_all_details(gm))
    assert violations == []


def test_prompts_are_announced_and_reduced_motion_is_respected(busy_session):
    for motion, animation in (("no-preference", "handed"), ("reduce", "none")):
        phone = busy_session.join_phone("Maelor", reduced_motion=motion)
        if busy_session.gm.page.reload() and busy_session.gm.find("#asking").count():
            busy_session.gm.click("button", "Admit them all")
        assert phone.find(".zoom").evaluate("e => getComputedStyle(e).animationName") == animation
    assert "Strength test" in phone.find("#announcer").text_content()
