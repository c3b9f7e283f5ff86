"""The guide's pages, reading ahead, and Prep for tonight."""

import html
import re
from urllib.parse import unquote

import pytest

from campaigns.library import persistence
from campaigns.library.cache import get_library
from rules.content.library import RawEntry
from rules.content.schema.adventure import Adventure

GUIDE = "/guide/dark-necropolis:dark-necropolis/"


def fetch_page(gm, url, **query):
    response = gm.client.get(url, query)
    assert response.status_code == 200, url
    return response.text


def test_every_adventure_has_every_section(gm):
    for adventure in get_library().list_entries(Adventure):
        for section in ("", "story", "cast", "unlocks", adventure.id, adventure.start):
            assert html.escape(adventure.title) in fetch_page(
                gm, f"/guide/{adventure.id}/{section}"
            )


def test_the_booklet_has_every_option_and_its_links_lead_somewhere(gm):
    library, booklet = get_library(), fetch_page(gm, GUIDE + "booklet")
    locations = library.list_locations(gm.world.adventure)
    labels = [html.escape(option.label) for location in locations for option in location.options]
    assert [label for label in labels if label not in booklet] == []
    ids = re.findall(r' id="([^"]+)"', booklet)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'<a href="#([^"]+)"', booklet)) <= set(ids)
    for url in set(re.findall(rf'href="({GUIDE}[^"]+)"', booklet)):
        assert unquote(url.removeprefix(GUIDE)) in library.by_id


def test_names_in_prose_link_to_their_entries(gm):
    assert re.search(
        r'<a href="[^"]+laranscheld[^"]*">Gunther Laranscheld</a>', fetch_page(gm, GUIDE)
    )


def test_a_map_leads_to_its_locations(gm):
    response = gm.client.get(GUIDE + "dark-necropolis:deep-1", {"at": "dark-necropolis:alcove"})
    assert response.url == GUIDE + "dark-necropolis:alcove"


@pytest.mark.parametrize(
    ("section", "query", "expected", "absent"),
    [
        ("bestiary", {"words": "wight"}, "Wight Lord", "Zombie<"),
        ("bestiary", {"tag": "undead"}, "Zombie<", "Minotaur"),
        ("rules", {"category": "Spells", "words": "lightning"}, "Lightning Bolt", "Levitate"),
        ("search", {"words": "changeling"}, "The Temple of the Sun", "Steps Down"),
        ("search", {"words": "zzzz"}, "Nothing in the guide matches", "Steps Down"),
    ],
)
def test_filters_narrow_a_list(gm, section, query, expected, absent):
    page = fetch_page(gm, GUIDE + section, **query)
    assert (expected in page, absent in page) == (True, False)


def test_an_edit_shows_immediately_and_stays_text(gm):
    data = {"title": "<b>Bog</b>", "do": [{"say": "<script>x</script>"}]}
    entries = [("my-own", RawEntry("procedure", "bog", data))]
    persistence.save_packs(persistence.build_packs_with_entries(entries), "")
    page = fetch_page(gm, GUIDE + "my-own:bog")
    assert "&lt;script&gt;x" in page
    assert "<b>" not in page


@pytest.mark.parametrize("url", ["/guide/base:rope/", GUIDE + "nothing", GUIDE + "base:power"])
def test_what_is_not_in_the_guide_is_not_found(gm, url):
    assert gm.client.get(url).status_code == 404


def test_reading_ahead_shows_the_guide(gm):
    page = gm.get_text(at="dark-necropolis:dread-kings-tomb")
    assert "Nobody here can do this" not in page
    assert all(
        text in page for text in ("What happens by itself", "If the Warriors…", "profile-card")
    )


def test_prep_opens_on_tonight_as_far_as_the_next_stopping_point(gm):
    gm.move_party_to("sooty-corridor")
    page = fetch_page(gm, gm.url + "prep/")
    headings = re.findall(r"<h3><a [^>]*>(.*?)</a>", page)
    assert any("The Ascension Chamber" in heading for heading in headings)
    assert not any("Lair" in heading for heading in headings)
    assert "End the evening at The Ascension Chamber" in page
    assert re.search(r'(?s)type="checkbox">\s*<strong>1</strong>\s*<span>B’Nakkar', page)
