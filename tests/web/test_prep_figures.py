"""The monster counts and forecasts shown in Prep and the scene match actual play."""

from unittest.mock import patch

import pytest

from campaigns.forecasts import jobs as forecast_jobs
from campaigns.forecasts.scheduler import Progress, job_scheduler
from campaigns.library.cache import get_library
from campaigns.services import snapshots
from rules.content.schema.dungeons import Room
from rules.simulation import miniatures, needs, tailoring
from rules.simulation.encounters import Encounter, list_scripted_encounters
from rules.simulation.forecast import FightResult, summarise_fights
from tests.content.quest_table import Quest
from tests.support.table import GameTable


def get_prep_page(gm, **query):
    return gm.client.get(gm.url + "prep/", query).text


def make_forecast(share_of_wounds_left, fight_count=10):
    return summarise_fights(
        [FightResult(True, False, False, False, 2, share_of_wounds_left, {})] * fight_count
    )


def test_the_scene_gives_the_doubled_number(gm):
    fight = next(
        fight
        for fight in list_scripted_encounters(get_library(), gm.world.adventure)
        if "bnakkar" in fight.place
    )
    change = {"key": fight.spawn_groups[0].key, "monster": "catacombs:zombie", "count": "3"}
    gm.run_command("tailor", url="prep/", changes={0: change})
    gm.run_command("set-crowd", url="prep/", percent=200)
    assert "whatever the text says: 6 × Zombie" in gm.get_text(at=fight.place)


@pytest.mark.parametrize("monster", ["bridge-wight", "spider-mother", "fountain-wizard", "gharrak"])
def test_double_brings_one_of_a_named_villain(monster):
    table = GameTable().run_command("set-crowd", percent=200)
    entry = table.library.by_id[f"dark-necropolis:{monster}"]
    places = table.library.list_locations(table.world.adventure)
    needed = {
        need.monster.id: need.at_once
        for need in miniatures.count_placed_miniatures(table.world, places)
    }
    assert needed[entry.id] == 1


def test_back_to_as_written_ends_double_but_saving_the_form_does_not(gm):
    assert "Back to as written" in gm.run_command("set-crowd", url="prep/?tab=fights", percent=200)
    gm.run_command("tailor", url="prep/", form={"others_crowd": "100"})
    assert gm.game.party.crowd == 200
    gm.run_command("tailor", url="prep/")
    assert gm.game.party.crowd == 100


def test_prep_lists_as_many_basilisks_as_can_come(gm):
    gm.run_command("switch-mod", mod="cave-creatures", on=True)
    needed = {
        need.monster.title: need.at_once for need in miniatures.count_wandering_miniatures(gm.world)
    }
    assert needed["Basilisk"] == 12


def test_an_unfinished_forecast_is_marked_as_rough(gm):
    for completed_count, is_rough in ((2, True), (20, False)):
        progress = Progress(make_forecast(0.9), completed_count, 20)
        with patch.object(
            job_scheduler, "request_jobs", lambda _, __, jobs, result=progress: [result] * len(jobs)
        ):
            assert ("(rough)" in get_prep_page(gm, tab="dark-necropolis:deep-1")) == is_rough


@pytest.mark.parametrize(("share_left", "is_named"), [(0.45, True), (0.55, False)])
def test_a_fair_proposal_names_each_fight_that_is_still_hard(gm, share_left, is_named):
    checks = [make_forecast(share_left)] * len(tailoring.list_tailorable_fights(gm.world))
    progress = Progress((gm.game.tailoring, checks), 1, 1)
    with patch.object(job_scheduler, "request_jobs", return_value=[progress]):
        assert ("Steer them past" in get_prep_page(gm, tab="fights", difficulty="fair")) == is_named


def test_two_fights_with_one_title_and_location_have_their_own_forecasts(gm):
    snapshot, library = snapshots.read_snapshot(gm.party), get_library()
    first, second = list_scripted_encounters(library, gm.world.adventure)[:2]
    fights = [
        Encounter("Guards", first.place, fight.origin, fight.steps, ()) for fight in (first, second)
    ]
    assert (
        len({forecast_jobs.build_forecast_job(library, snapshot, fight).key for fight in fights})
        == 2
    )


def test_a_card_mod_switched_on_after_the_deal_joins_the_deck_above_the_objective():
    quest = Quest("catacombs-1")
    before = list(quest.deck)
    deck = quest.run_command("switch-mod", mod="well", on=True, picks=[-1]).deck
    objective = next(card for card in deck if "objective" in quest.library.find(Room, card).tags)
    assert deck.index("old-well") == deck.index(objective) - 1
    assert quest.run_command("switch-mod", mod="well", on=False).deck == before


def test_prep_does_not_list_caves_that_came_too_late_for_the_deal():
    quest = Quest("catacombs-1").run_command("switch-mod", mod="cave-deck", on=True)
    assert "begins with the next dungeon" in quest.get_gm_text()
    cards = needs.list_places(quest.world, quest.world.get_deep(quest.place))
    assert not [card for card in cards if card.mod]
