import os

import pytest

from tests.browser.sessions import BrowserSession, find_chromium, launch_chromium
from tests.support.server import Server

# Full forecasts would compete with the browser for the processor.
SERVER_OPTIONS = {"seed": 7, "FORECAST_FIGHTS": "5"}


@pytest.fixture(scope="module")
def chromium():
    """Launch Chromium for one module: Django refuses queries while Playwright's event loop runs."""
    if not find_chromium():
        reason = "Chromium is not on the PATH. Install it, or set CHROMIUM to where it is."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with launch_chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "home", **SERVER_OPTIONS) as running_server:
        yield running_server


@pytest.fixture
def browser_session(chromium, server):
    """The GM at the front page."""
    with BrowserSession(chromium, server) as session:
        yield session
    assert session.errors == []


@pytest.fixture
def party_session(browser_session):
    """The GM at the dashboard of a new party."""
    return browser_session.create_party()


@pytest.fixture
def isolated_session(chromium, tmp_path):
    """A session with its own server, so that no other test has advanced the seeded dice."""
    with (
        Server(tmp_path / "home", **SERVER_OPTIONS) as server,
        BrowserSession(chromium, server) as session,
    ):
        yield session
    assert session.errors == []
