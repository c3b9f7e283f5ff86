import pytest
from hypothesis import HealthCheck, given, settings

from campaigns.services import snapshots
from rules.engine.parts import to_parts
from tests.support.random_play import MOVES, build_command


def get_latest_action(gm):
    return gm.party.actions.filter(status=0).latest("id")


@settings(max_examples=settings().max_examples // 10, suppress_health_check=list(HealthCheck))
@given(moves=MOVES.filter(lambda moves: len(moves) > 10))
def test_undoing_everything_restores_the_first_state_exactly(gm, moves):
    initial_parts = to_parts(gm.game)
    gm.move_party_to("tomb-of-bnakkar")
    for kind, random in moves:
        command_name, fields = build_command(kind, gm.world, random)
        assert gm.post(command_name, **fields).status_code in (200, 422)
    # Even if every random command was refused, there are several kinds of part to restore.
    gm.run_command("give-gold", who=[gm.get_id("Hroth")], amount="1", force=True)
    assert (
        len({key for key, part in to_parts(gm.game).items() if part != initial_parts.get(key)}) > 2
    )
    while get_latest_action(gm).changes:
        gm.step_history("undo")
    snapshots.clear_cache()
    assert to_parts(gm.game) == initial_parts


@pytest.fixture
def gold_action(gm):
    """An action that gives two Warriors 100D1000 gold each, so that a reroll will differ."""
    gm.run_command("give-gold", who=[gm.get_id("Hroth"), gm.get_id("Durgrim")], amount="100D1000")
    return get_latest_action(gm)


def test_luck_applies_the_latest_action_again_with_one_roll_replaced(gm, gold_action):
    luck = gm.game.get_record(gm.get_id("Hroth")).luck
    assert "Roll it again" in gm.get_text(panel="luck", who=gm.get_id("Hroth"))
    gm.run_command("roll-again", url="history/", action=gold_action.pk, roll=0)
    old, new = gold_action.dice["rolled"], get_latest_action(gm).dice["rolled"]
    assert (new[0] != old[0], new[1]) == (True, old[1])
    assert gm.game.warriors[gm.get_id("Hroth")].gold == 2100 + sum(new[0][1])
    assert gm.game.get_record(gm.get_id("Hroth")).luck == luck - 1
    assert "Roll it again" not in gm.get_text(panel="luck", who=gm.get_id("Hroth"))
    gm.step_history("undo")
    assert (
        gm.game.warriors[gm.get_id("Hroth")].gold,
        gm.game.get_record(gm.get_id("Hroth")).luck,
    ) == (
        2100,
        luck,
    )


def test_a_roll_stands_once_something_else_has_happened(gm, gold_action):
    gm.run_command("wound", who=[gm.get_id("Maelor")], amount="1")
    assert "stands" in gm.post("roll-again", url="history/", action=gold_action.pk, roll=0).text
