from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.library import persistence
from rules.content.library import RawEntry
from tests.factories import PartyFactory

KINDS = ("adventure", "deep", "location", "map", "handout", "rolltable", "monster", "pack", "party")


def test_no_page_makes_more_queries_for_more_data(gm, phone):
    dwarf = phone("Durgrim")
    panels = ("chronicle", "night", "join", "settings", "find&words=a")
    party_paths = (
        "",
        *(f"?panel={panel}" for panel in panels),
        "?tab=handouts",
        "prep/",
        "print/",
        "export/",
    )
    admin_urls = (f"/admin/campaigns/{kind}/" for kind in KINDS)
    pages = [
        (gm, url) for url in ("/", "/admin/", *admin_urls, *(gm.url + path for path in party_paths))
    ]
    pages += [(dwarf, f"{dwarf.url}?tab={tab}") for tab in ("now", "handouts", "seat", "screen")]

    def count_queries():
        query_counts = {}
        for browser, url in pages * 2:
            with CaptureQueriesContext(connection) as queries:
                assert browser.client.get(url).status_code == 200
            query_counts[url] = len(queries)
        return query_counts

    gm.run_command("start-night")
    gm.run_command("roll-dice", dice="D6")
    baseline_counts = count_queries()
    monster = {"title": "One more", "profile": {"wounds": 1}}
    extra_entries = [("my-own", RawEntry("monster", f"m{index}", monster)) for index in range(20)]
    extra_entries += [
        ("dark-necropolis", RawEntry("location", f"l{index}", {"title": "A", "deep": "deep-1"}))
        for index in range(20)
    ]
    persistence.save_packs(persistence.build_packs_with_entries(extra_entries), "")
    for number in range(45):
        gm.run_command("roll-dice", dice="D6")
        if number < 5:
            phone()
            gm.run_command("checkpoint", url="desk/", name="Here")
            PartyFactory(owner=gm.party.owner, adventure="catacombs-1", level=None)
    assert {
        url: count for url, count in count_queries().items() if count > baseline_counts[url]
    } == {}
