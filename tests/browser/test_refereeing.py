"""Refereeing another game system, with its own terminology."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.sessions import TV

WARHAMMER_QUEST_TERMS = re.compile(
    r"(?i)\b(warriors?|wounds?|battle-level|luck|monsters?|party|dungeon|deeps?|handouts?|adventure)\b"
)


def answer_first_prompt(screen):
    """Answer the first prompt on `screen`. Return whether there was one."""
    if screen.find(".prompt input").count():
        screen.find(".prompt input").first.fill("1")
        screen.click(".prompt button", "Enter")
    elif screen.find(".prompt").count():
        face_count = screen.find(".prompt .faces").count()
        screen.click(".prompt .answers button", re.compile("^1$") if face_count else None)
    else:
        return False
    return True


@pytest.mark.soak
def test_the_flood_is_refereed_with_two_phones(browser_session):
    gm = browser_session.create_party(level=None, adventure="breeding-pits:here-comes-the-flood").gm
    phones = [browser_session.join_phone("Red warband"), browser_session.join_phone("Blue warband")]
    screens, leaked_terms, answered_prompts = (
        [gm, *phones, browser_session.join_phone("big screen", device=TV)],
        set(),
        [],
    )

    def collect_leaked_terms():
        leaked_terms.update(
            word for screen in screens for word in WARHAMMER_QUEST_TERMS.findall(screen.get_text())
        )

    def answer_all_prompts():
        collect_leaked_terms()
        while gm.find(".prompt").count():
            title = gm.get_text(".prompt h2")
            phone = next(
                (
                    phone
                    for phone, name in zip(phones, ("Red", "Blue"), strict=True)
                    if title.startswith(name)
                ),
                gm,
            )
            expect(phone.find(".prompt h2").first).to_have_text(title)
            prompt = gm.find(".prompt").first.get_attribute("id")
            answered_prompts.append((phone, title))
            collect_leaked_terms()
            answer_first_prompt(phone)
            expect(gm.find(f"[id='{prompt}']")).to_have_count(0)

    gm.press("s")
    expect(phones[0].find(".read-aloud")).to_contain_text("canals")
    gm.click(".option", "Start the game")
    while not answered_prompts:
        gm.press("n")
        answer_all_prompts()
    assert {phone for phone, title in answered_prompts if "figure 1 of 1" in title} == {gm, *phones}
    gm.click(".option", "End the game")
    answer_all_prompts()
    expect(gm.find("#closing-sheet .card").first).to_contain_text("41")
    expect(phones[1].find(".tallies")).to_contain_text("41")
    for panel in ("Settings", "Invite players", "The chronicle"):
        gm.click("a", panel)
        collect_leaked_terms()
        gm.press("Escape")
    phones[0].click("#tabs a", "Players")
    collect_leaked_terms()
    assert leaked_terms == set()
