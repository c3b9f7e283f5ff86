"""The pictures in the docs, taken from the running app."""

import io
import tempfile
from pathlib import Path

from PIL import Image

from tests.browser.sessions import TV, BrowserSession, launch_chromium
from tests.support.server import Server

OUTPUT_DIRECTORY = Path(__file__).parents[1] / "docs" / "images"


def capture_screenshot(screen):
    if "tab=screen" not in screen.page.url:
        screen.page.mouse.move(0, 0)
    screen.page.wait_for_load_state("load")
    screen.page.wait_for_timeout(1200)
    return Image.open(io.BytesIO(screen.page.screenshot())).convert("RGB")


def save_sheet(name, *views):
    sheet = Image.new(
        "RGB", (sum(view.width + 16 for view in views) - 16, views[0].height), "#3a332b"
    )
    for index, view in enumerate(views):
        sheet.paste(view, (index * (view.width + 16), 0))
    sheet.save(OUTPUT_DIRECTORY / f"{name}.webp", quality=82)


def main(party_session):
    gm, dwarf = party_session.gm, party_session.join_phone("Durgrim")
    gm.click("button", "No more hints")
    for place in ("steps-down", "hall-of-death", "glyph-corridor", "tomb-of-bnakkar"):
        gm.send_command("move-anywhere", who=party_session.warriors, to=f"dark-necropolis:{place}")
    gm.press("s")
    gm.click(".option", "Lift the lid")
    gm.press("f").find("dialog progress").wait_for(state="detached", timeout=60_000)
    save_sheet("forecast", capture_screenshot(gm))
    save_sheet("exploring", capture_screenshot(gm.press("Escape")))
    views = [capture_screenshot(dwarf.click("#tabs a", "Map"))]
    gm.click("[id$='/take-key'] p button", "Hroth")
    screen = party_session.join_phone("big screen", TV)
    views.append(capture_screenshot(dwarf.click("#tabs a", "Now")))
    dwarf.click("#enemies button", "Attack")
    views.append(capture_screenshot(dwarf.click("#tabs a", "Warrior")))
    screen.find("#screen-controls.idle").wait_for()
    save_sheet("table-screen", capture_screenshot(screen))
    save_sheet("fighting", capture_screenshot(gm.press("a").press("a").press("a").press("n")))
    gm.send_command("show-handout", handout="dark-necropolis:sun-verse")
    save_sheet("phones", views[1], views[0], views[2], capture_screenshot(dwarf))
    gm.page.goto(f"{party_session.url}/admin/entry/dark-necropolis:hall-of-death/")
    gm.find(".rule-part .sentence").last.click()
    gm.find(".rule-part.form").wait_for()
    gm.page.evaluate("scrollTo(0, 330)")
    save_sheet("editor", capture_screenshot(gm))


if __name__ == "__main__":
    OUTPUT_DIRECTORY.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as temporary_path,
        Server(Path(temporary_path) / "home", seed=3) as server,
        launch_chromium() as browser,
        BrowserSession(browser, server) as session,
    ):
        main(session.create_party(level=5))
