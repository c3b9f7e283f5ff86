"""Every link, button and form of the front page, the guide and the editor."""

import re

import pytest

from tests.browser.crawler import SEED, Crawler, assert_crawl_complete


@pytest.mark.soak
def test_the_front_page_and_the_editor(isolated_session, record_property):
    party_session = isolated_session.create_party()
    page = party_session.gm.page

    def sign_in_again():
        if "necropolis-session" not in [cookie["name"] for cookie in page.context.cookies()]:
            party_session.sign_in("/sign-in/")

    def is_in_scope(url):
        return not re.search("/gm/|/sign-in/|/j/", url)

    crawler = Crawler(party_session.gm, seed=SEED, restore=sign_in_again, is_in_scope=is_in_scope)
    assert_crawl_complete(crawler.crawl(f"{party_session.url}/"), record_property, "")
    assert any("_save" in signature for signature in crawler.activated)
