"""Forecasts on the dashboard, the prep pages and the palette."""

import json
from unittest.mock import patch

import pytest

from campaigns.forecasts import jobs as forecast_jobs
from campaigns.forecasts.scheduler import job_scheduler
from campaigns.services import search
from campaigns.templatetags.pages import percent
from rules.simulation import tailoring


@pytest.fixture(autouse=True)
def reduced_fight_counts():
    with patch.multiple(forecast_jobs, FIGHTS=20, FIGHTS_IN_PREP=10):
        yield
    job_scheduler.stop_worker()


def fetch_prep(gm, **query):
    response = gm.client.get(gm.url + "prep/", query)
    assert response.status_code == 200
    return response.text


def test_a_forecast_stands_beside_the_action_and_is_worked_out_once(gm):
    gm.move_party_to("tomb-of-bnakkar")
    place = gm.game.expedition.focus
    assert "Forecasting…" in gm.run_command("use-option", place=place, option=f"{place}/lift-lid")
    job_scheduler.run_pending_jobs()
    assert "win 100%" in gm.get_text()
    gm.run_command("roll-dice", dice="D6")
    command_json = json.dumps({"do": "use-option", "place": place, "option": f"{place}/take-key"})
    page = gm.get_text(panel="forecast", of=command_json)
    assert "From 20 simulated fights." in page
    assert "84% to 100%" in page
    assert "Forecasting…" in gm.run_command("wound", who=[gm.get_id("Hroth")], amount="9")


def test_only_a_certainty_is_shown_as_one():
    shares = (0, 0.001, 0.005, 0.5, 0.999, 1)
    assert list(map(percent, shares)) == ["0%", "1%", "1%", "50%", "99%", "100%"]


def test_a_forecast_that_cannot_be_made_says_why(gm):
    query = {"panel": "forecast", "of": '{"do": "add-monsters"}', "place": gm.game.expedition.focus}
    assert "No forecast: Choose or fill this in." in gm.get_text(**query)
    gm.get_text(**query, monster="catacombs:zombie", count="900")
    job_scheduler.run_pending_jobs()
    assert "at most 300 monsters" in gm.get_text(**query, monster="catacombs:zombie", count="900")


def test_a_deeps_page_has_its_map_secrets_handouts_dangers_and_needs(gm):
    fetch_prep(gm, tab="dark-necropolis:deep-1")
    job_scheduler.run_pending_jobs()
    page = fetch_prep(gm, tab="dark-necropolis:deep-1")
    for expected in (
        'class="map"',
        "not the Dread King",
        "<strong>3</strong> <span>Passageway",
        "Any number more, from The Hall of Death",
    ):
        assert expected in page
    assert [
        handout.number
        for handout in gm.world.list_handouts()
        if f"{handout.number} · {handout.title}" in page
    ] == [
        "1",
        "2",
        "3",
    ]
    assert page.count("someone down") == 8
    assert "Blazefang" not in page


def test_a_proposal_changes_nothing_until_it_is_accepted(gm):
    fights = tailoring.list_tailorable_fights(gm.world)[1:3]
    with patch.object(tailoring, "list_tailorable_fights", return_value=fights):
        assert "Trying fight 1 of 2" in fetch_prep(gm, tab="fights", difficulty="hard")
        job_scheduler.run_pending_jobs()
        assert "Accept these" in fetch_prep(gm, tab="fights", difficulty="hard")
    assert gm.game.tailoring.changes == {}
    key = fights[1].spawn_groups[0].key
    form = {"changes.0.key": key, "changes.0.monster": "catacombs:wight", "changes.0.count": "lots"}
    assert 'data-field="changes.0.count"' in gm.post("tailor", url="prep/", form=form).text
    gm.run_command("tailor", url="prep/?tab=fights", form=form | {"changes.0.count": "D3"})
    assert gm.game.tailoring.changes[key].count == "D3"
    assert ("Tailored" in gm.get_text(at=fights[1].place), "Tailored" in gm.get_text()) == (
        True,
        False,
    )


def test_the_kit_review_lists_every_item(gm):
    page = fetch_prep(gm, tab="kit")
    instances = (instance for sheet in gm.game.warriors.values() for instance in sheet.things)
    items = [
        instance for instance in instances if gm.world.get_feature(instance.entry).kind == "item"
    ]
    assert page.count('id="thing-') == len(items) > 20


@pytest.mark.parametrize(
    ("search_text", "kind", "title"),
    [
        ("2d6+3", "Dice", "Roll 2d6+3"),
        ("6 skeletons", "Monsters", "Add 6 Skeletons"),
        ("2D6 mummies", "Monsters", "Add 2D6 Mummies"),
        ("1 wight l", "Monsters", "Add 1 Wight Lord"),
        ("pinn", "Rule", "Pinning"),
        ("WRAITH", "Monster", "Wraith"),
        ("tomb of b'nak", "Place", "10 · The Tomb of B’Nakkar"),
        ("undead hazards", "Table", "Undead Hazards"),
        ("scholar scrawl", "Handout", "The scholar’s scrawl"),
        ("pass turns", "Command", "Pass turns"),
        ("end the night", "Command", "Start or end the game night"),
        ("heal hroth", "Command", "Heal Hroth"),
        ("tomb rot", "Rule", "Tomb Rot"),
        ("listen", "Do", "Listen to the talk"),
    ],
)
def test_the_palette_finds(gm, search_text, kind, title):
    first = search.search_game(gm.world, gm.game.expedition.focus, search_text, {})[0]
    assert (first.kind, first.title) == (kind, title)
    if first.command:
        gm.run_command(**first.command)
    else:
        assert ("<dialog" in gm.get_text(**first.query)) == ("panel" in first.query)


def test_every_monster_rule_and_panel_that_the_palette_offers_opens(gm):
    for panel in search.PANELS:
        assert "<dialog" in gm.get_text(panel=panel.panel), panel
    for entry in (*gm.world.library.entries["monster"], "base:fear", "base:rope"):
        assert "<dialog" in gm.get_text(panel="entry", id=entry), entry
