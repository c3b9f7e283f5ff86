import re

from tests.web.conftest import HTMX


def list_regions(response):
    return dict(re.findall(r'<div id="region-(\w+)" data-digest="(\w+)"', response.text))


def test_a_response_has_only_the_regions_that_differ(gm):
    url = gm.url
    digests = list_regions(gm.client.get(url))
    headers = HTMX | {"X-Regions": " ".join(digests.values())}
    assert list(digests) == ["top", "party", "scene", "aside", "panel"]
    assert gm.client.get(url, headers=headers).text == ""
    assert list(list_regions(gm.client.get(f"{url}?panel=keys", headers=headers))) == ["panel"]


def test_a_fragment_that_the_client_has_is_sent_as_a_stub(gm):
    gm.move_party_to("glyph-corridor")
    gm.run_command(
        "add-monsters", place=gm.game.expedition.focus, monster="catacombs:mummy", count=9
    )
    known_digests = " ".join(re.findall(r'data-digest="(\w+)"', gm.get_text()))
    wounded, *others = gm.world.list_monsters()
    gm.run_command("wound", who=[wounded], amount="1")
    page = gm.client.get(gm.url, headers={"HX-Request": "true", "X-Regions": known_digests}).text
    assert re.findall(r'data-monster="(\w+)"', page) == [wounded]
    assert all(re.search(rf'data-unchanged="\w+" id="token-{other}"', page) for other in others)
    assert "data-unchanged" not in gm.get_text()
