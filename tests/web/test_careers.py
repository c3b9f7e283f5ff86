"""Making a Warrior from a seat, and what seats see of one another in a Settlement."""

import pytest

from campaigns.services import actions
from campaigns.services.action_log import LINES
from rules.dice import Dice
from rules.engine.commands.interludes import StartInterlude
from rules.simulation.bot import Bot
from tests.web.test_spoilers import LeakDetector


def start_warrior(seat, name="Ulf", **fields):
    return seat.post("build-warrior", url="seat/", name=name, kind="base:dwarf", level=3, **fields)


def test_a_seat_makes_one_warrior_at_a_time_and_only_the_gm_admits_him(gm, phone):
    seat, other = phone(), phone("Hroth")
    assert "Starting Wounds" in start_warrior(seat, guided=False).text
    assert "Finish making Ulf first" in start_warrior(seat, "Olaf").text
    assert "Starting Wounds." not in other.get_text()
    prompt = seat.get_token(gm.game.agenda.prompts[0].id)
    seat.run_command("answer", prompt=prompt, choose_the_rest=True)
    assert gm.game.warriors[gm.get_id("Ulf")].status == "away"
    gm.run_command("answer", prompt=gm.game.agenda.prompts[0].id, value="accept")
    assert gm.game.warriors[gm.get_id("Ulf")].status == "playing"


@pytest.mark.parametrize(
    ("name", "message"), [("hroth", "already one called"), (" ", "Fill this in")]
)
def test_a_bad_name_is_refused(gm, phone, name, message):
    assert message in start_warrior(phone(), name).text
    assert len(gm.game.warriors) == 4


def test_beginning_with_tailoring_leads_to_the_proposal(gm):
    response = gm.post("begin", adventure="catacombs-3", force=True, then="tailor")
    assert response.headers["HX-Redirect"] == f"{gm.url}prep/?tab=fights&difficulty=fair"


@pytest.mark.parametrize("procedure", ["road-to-a-village", "visit-a-city"])
def test_nothing_secret_reaches_a_seat_on_the_road_or_in_a_settlement(gm, phone, procedure):
    detectors = [LeakDetector(phone("Hroth"), gm.get_id("Hroth")), LeakDetector(phone(), None)]
    bot, command = Bot(gm.world, 0), StartInterlude(procedure=procedure)
    for index in range(40):
        actions.perform_command(
            gm.party, actions.CommandIssuer(), command, str(index), Dice(seed=index)
        )
        bot.world = world = gm.world
        for detector in detectors:
            for action in gm.party.actions.order_by("-id")[:2]:
                detector.record_lines(world, LINES.validate_python(action.lines))
            page = detector.browser.get_text()
            detector.assert_no_leaks(world, page)
            assert index or "activity-banner" in page
        if not world.game.agenda.tasks:
            break
        command = bot.choose_command()
