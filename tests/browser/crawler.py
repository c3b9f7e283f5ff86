"""Activates every distinct control that can be reached by clicking, and checks each result."""

import random
import re
from collections import deque
from pathlib import Path

from playwright.sync_api import Error

SEED = 1
SCRIPT = Path(__file__).with_suffix(".js").read_text()
# The text to type into an empty field, by field name. Other fields get a small number.
FIELD_VALUES = {
    "name": "Rope",
    "title": "Crawled",
    "words": "Hello",
    "text": "A note",
    "kit": "Sword, Shield",
    "read_aloud": "A dusty room.",
    "gm_notes": "It is empty.",
    "calling": "Scout",
    "dice": "2D6",
}


class Crawler:
    """`restore` resets the game after a POST. `seed` picks among controls with one signature."""

    def __init__(self, screen, *, seed, restore, is_in_scope):
        self.screen, self.page = screen, screen.page
        self.random, self.restore, self.is_in_scope = random.Random(seed), restore, is_in_scope
        self.activated, self.faults = set(), []
        self._has_posted, self._document_url = False, ""
        self.page.context.add_init_script(f"window.print = () => {{}}; window.crawler = {SCRIPT}")
        self.page.on("crash", lambda _: self.faults.append("The tab crashed."))
        self.page.on("dialog", lambda dialog: dialog.accept())
        self._pending_navigations = set()
        self.page.on("request", self._record_request)
        for event in ("requestfinished", "requestfailed"):
            self.page.on(event, lambda request: self._pending_navigations.discard(request))

    def crawl(self, start_url):
        """Activate every control, breadth first.

        A view is first reached by a click, then by URL.
        """
        pending = deque()
        self._load_page(start_url)
        self._queue_controls(pending, start_url, ())
        while pending:
            url, path, signature = pending.popleft()
            if not self._has_posted and signature in self.page.evaluate("crawler.listSignatures()"):
                url, path = (url, path) if path else (self.page.url, ())
            if not self._restore_view(url, path) or not self._activate_control(signature):
                # The control is no longer reachable. It is queued again if it reappears.
                self.activated.discard(signature)
                continue
            self.faults += [
                f"{signature}: {problem}" for problem in self.page.evaluate("crawler.findFaults()")
            ]
            if self.is_in_scope(self.page.url):
                # Controls revealed by a command or a `<details>` element have no URL.
                is_new_view = self.page.url != url and not self._has_posted
                origin = (self.page.url, ()) if is_new_view else (url, (*path, signature))
                if len(origin[1]) <= 2:
                    self._queue_controls(pending, *origin)
        return self

    def _record_request(self, request):
        if request.is_navigation_request():
            self._pending_navigations.add(request)
            self._document_url = request.url
        self._has_posted |= request.method == "POST"

    def _queue_controls(self, pending, url, path):
        for signature in dict.fromkeys(self.page.evaluate("crawler.listSignatures()")):
            if signature not in self.activated:
                self.activated.add(signature)
                pending.append((url, path, signature))

    def _load_page(self, url):
        self.page.goto(url)
        self._wait_until_idle()

    def _restore_view(self, url, path):
        if self._has_posted:
            self.restore()
        if self._has_posted or self.page.url != url:
            self._show_view(url)
        self._has_posted = False
        return all(self._activate_control(signature) for signature in path)

    def _show_view(self, url):
        page_url, _, query = url.partition("?")
        # The table screen shares a phone's URL, but not its stylesheet.
        is_same_page = self._document_url.partition("?")[0] == page_url
        if (
            not is_same_page
            or "tab=screen" in self._document_url + url
            or not self.screen.find("#app").count()
        ):
            self._load_page(url)
            return
        self.screen.show_view(f"?{query}")
        self._wait_until_idle()

    def _activate_control(self, signature):
        arguments = [signature, self.random.random(), FIELD_VALUES]
        while click := self.page.evaluate("a => crawler.prepareClick(a)", arguments):
            if "coveredBy" in click:
                self.faults.append(f"{signature}: it is covered by {click['coveredBy']}")
                return False
            if click["popupUrl"]:
                self._check_popup(click, signature)
            else:
                self.page.mouse.click(click["x"], click["y"])
                self._wait_until_idle()
            if click["isFinal"]:
                return True
        return False

    def _check_popup(self, click, signature):
        """Check a link that opens a new tab, fetching it first to skip PDFs and pictures."""
        content_type_script = "async url => (await fetch(url)).headers.get('content-type')"
        if "html" not in self.page.evaluate(content_type_script, click["popupUrl"]):
            return
        with self.page.context.expect_page() as popup_info:
            self.page.mouse.click(click["x"], click["y"])
        popup_info.value.wait_for_load_state()
        self.faults += [
            f"{signature}: {problem}"
            for problem in popup_info.value.evaluate("crawler.findFaults()")
        ]
        popup_info.value.close()

    def _wait_until_idle(self):
        """Wait for requests to end, retrying if a navigation destroys the page."""
        while True:
            try:
                self.page.evaluate("crawler.waitUntilIdle()")
            except Error as error:
                if "context was destroyed" not in error.message:
                    raise
                continue
            if not self._pending_navigations:
                self.page.wait_for_load_state()
                return


def assert_crawl_complete(crawler, record_property, expected_commands):
    record_property("controls", len(crawler.activated))
    print(f"{len(crawler.activated)} distinct controls")
    assert crawler.faults == []
    commands = set(re.findall(r" command (\S+)", " ".join(crawler.activated)))
    assert set(expected_commands.split()) - commands == set()
