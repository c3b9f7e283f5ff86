"""A game night in real Chromium: a laptop, and phones."""

import json
import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.server import HOST

LAPTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
TV = {"viewport": {"width": 1920, "height": 1080}}
PASSWORD = "a long password"


def find_chromium():
    # The headless shell opens a window fastest.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    names = (os.environ.get("CHROMIUM", ""), *names)
    return next(filter(None, map(shutil.which, names)), None)


# Chromium's own interface, and an emulated GPU, would take half the time of opening a window.
# The last three features are from Playwright's own list, which this one replaces.
FAST_STARTUP_FLAGS = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,HttpsUpgrades,PaintHolding,Translate",
]


@contextmanager
def launch_chromium():
    offline_flags = [
        "--disable-background-networking",
        "--disable-component-update",
        "--no-proxy-server",
    ]
    with sync_playwright() as playwright:
        resolver_flag = (
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        )
        yield playwright.chromium.launch(
            executable_path=find_chromium(),
            args=[*offline_flags, *FAST_STARTUP_FLAGS, resolver_flag],
        )


class Screen:
    """Wraps a page, counts user inputs, and waits for the response to each click or key press."""

    def __init__(self, page):
        self.page, self.input_count = page, 0

    def find(self, selector, text=None):
        return self.page.locator(selector, has_text=text)

    def get_text(self, selector="#app"):
        return self.page.inner_text(selector)

    def click(self, selector, text=None):
        self.find(selector, text).first.click()
        return self._count_input()

    def show_view(self, query):
        """Follow a link to `query` on a live page, which is several times as fast as a reload."""
        self.page.evaluate(
            """query => {
                const link = Object.assign(document.createElement("a"), {href: query});
                link.setAttribute("hx-get", query);
                document.body.append(link);
                link.click();
                link.remove();
            }""",
            query,
        )
        return self.wait_until_idle()

    def press(self, key):
        self.page.keyboard.press(key)
        return self._count_input()

    def type(self, text):
        self.page.keyboard.type(str(text))
        self.input_count += 1
        return self

    def send_command(self, do, **fields):
        """Post the command `do` through a temporary button, without counting an input."""
        self.page.evaluate(
            """value => {
                const button = document.createElement("button");
                Object.assign(button, {name: "command", value});
                button.setAttribute("hx-post", "./");
                document.body.append(button);
                button.click();
                button.remove();
            }""",
            json.dumps({"do": do, **fields}),
        )
        return self.wait_until_idle()

    def wait_until_idle(self):
        self.page.locator("#app:not([aria-busy])").wait_for(state="attached")
        return self

    def _count_input(self):
        self.input_count += 1
        return self.wait_until_idle()


class BrowserSession:
    def __init__(self, browser, server):
        self.browser, self.server, self.errors, self._contexts = browser, server, [], []
        self.url = f"http://{HOST}:{server.port}"
        self.gm = self.open_screen(LAPTOP)
        self.sign_in(server.link.removeprefix(server.url))

    def sign_in(self, path):
        """Sign in, or create the first account if `path` is the setup link."""
        page = self.gm.page
        page.goto(self.url + path)
        page.fill("[name=username]", "gm")
        for field in page.locator("[type=password]").all():
            field.fill(PASSWORD)
        page.click("button.primary")

    def open_screen(self, device, **kwargs):
        self._contexts.append(context := self.browser.new_context(**device | kwargs))
        page = context.new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        context.on(
            "response", lambda response: response.status >= 500 and self.errors.append(response.url)
        )
        page.on(
            "console",
            lambda message: "Security Policy" in message.text and self.errors.append(message.text),
        )
        return Screen(page)

    def create_party(self, level=7, adventure="dark-necropolis:dark-necropolis", button="Start"):
        self.gm.page.goto(self.url)
        self.gm.page.check(f"[name=adventure][value='{adventure}']")
        if level:
            self.gm.page.select_option("[name=level]", str(level))
        self.gm.click(".start button", button)
        self.gm.find("[data-connection=live]").wait_for()
        if self.gm.find("dialog").count():
            self.gm.press("Escape")
        self.code = self.gm.click("a", "Invite players").get_text("#code")
        self.gm.press("Escape").input_count = 0
        return self

    def join_phone(self, name, device=PHONE, **kwargs):
        phone = self.open_screen(device, **kwargs)
        phone.page.goto(self.url)
        phone.page.fill("[name=code]", self.code)
        phone.page.click("button.primary")
        phone.click("button", name).find("[data-connection=live]").wait_for()
        return phone

    @property
    def warriors(self):
        cards = self.gm.find(".warrior").all()
        return [card.get_attribute("id").removeprefix("warrior-") for card in cards]

    def move_party_to(self, place):
        """Move the party to a place, with Unexpected Events disabled."""
        self.place = f"dark-necropolis:{place}"
        self.gm.send_command("set-flag", flag="event_on", value="0")
        self.gm.send_command("move-anywhere", who=self.warriors, to=self.place)
        return self

    def spawn_monsters(self, monster, count):
        self.gm.send_command(
            "add-monsters", place=self.place, monster=f"catacombs:{monster}", count=count
        )
        return self

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self._contexts:
            context.close()
