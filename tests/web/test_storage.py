import pytest

from campaigns import models
from campaigns.services import snapshots
from rules.engine.parts import to_parts


def clear_caches():
    snapshots.clear_cache()


def test_a_repeated_request_is_applied_once(gm):
    before = gm.get_wounds("Hroth")
    for _ in range(2):
        gm.run_command("wound", who=[gm.get_id("Hroth")], amount="3", key="one-click")
    gm.step_history("undo")
    gm.run_command("wound", who=[gm.get_id("Hroth")], amount="1")
    gm.run_command("wound", who=[gm.get_id("Hroth")], amount="3", key="one-click")
    assert gm.get_wounds("Hroth") == before - 1


def test_a_game_is_there_after_a_restart_in_the_middle_of_a_question(gm):
    gm.run_command("choose-dice", mode="real")
    gm.run_command("wound", who=[gm.get_id("Hroth")], amount="2D6")
    saved, before = to_parts(gm.game), gm.get_wounds("Hroth")
    clear_caches()
    assert to_parts(gm.game) == saved
    gm.run_command("answer", prompt=gm.game.agenda.prompts[0].id, form={"value": "3 4"})
    assert gm.get_wounds("Hroth") == before - 7


def test_undo_and_redo_cross_adventures_and_restarts_and_give_the_same_dice(gm):
    states = [to_parts(gm.game)]
    for do, fields in [
        ("add-monsters", {"place": gm.game.expedition.focus, "monster": "catacombs:ghoul"}),
        ("wound", {"who": [gm.get_id("Durgrim")], "amount": "2D6"}),
        ("add-warrior", {"name": "Ulf", "kind": "barbarian", "level": 3}),
        ("begin", {"adventure": "dark-necropolis", "force": True}),
    ]:
        gm.run_command(do, **fields)
        states.append(to_parts(gm.game))
    for direction, expected in [("undo", states[-2::-1]), ("redo", states[1:])]:
        for state in expected:
            gm.step_history(direction)
            clear_caches()
            assert to_parts(gm.game) == state


def test_play_never_deletes_a_row(gm):
    gm.run_command("add-warrior", name="Ulf", kind="barbarian", level=3)
    gm.step_history("undo")
    assert models.Warrior.objects.get(name="Ulf").absent


def test_undo_says_what_it_will_undo_and_takes_its_lines_out_of_the_log(gm):
    page = gm.run_command("wound", who=[gm.get_id("Hroth")], amount="3")
    assert "Undo: Wound Hroth" in page
    assert "suffers 3 Wounds" in page
    page = gm.step_history("undo")
    assert "Redo: Wound Hroth" in page
    assert "suffers 3 Wounds" not in page


def test_a_stale_or_repeated_undo_undoes_nothing_else(gm):
    before = gm.get_wounds("Hroth")
    for amount in "12":
        gm.run_command("wound", who=[gm.get_id("Hroth")], amount=amount)
    creation_action, first, second = gm.party.actions.order_by("id")
    assert gm.post("undo", url="history/", action=first.pk).status_code == 422
    for _ in range(2):
        gm.run_command("undo", url="history/", action=second.pk)
    assert gm.get_wounds("Hroth") == before - 1
    gm.step_history("undo")
    assert gm.post("undo", url="history/", action=creation_action.pk).status_code == 422


def test_a_new_action_ends_the_chance_to_redo(gm):
    gm.run_command("wound", who=[gm.get_id("Hroth")], amount="3")
    gm.step_history("undo")
    assert "Redo" not in gm.run_command("wound", who=[gm.get_id("Maelor")], amount="1")


@pytest.mark.parametrize(
    ("do", "form", "field", "message"),
    [
        ("wound", {"amount": "lots"}, "amount", "Type a number, or dice"),
        ("wound", {"amount": ""}, "amount", "fill this in"),
        ("call-test", {"characteristic": "strength", "needs": "x"}, "needs", "whole number"),
        ("give-gold", {"amount": "-999999"}, "amount", "Hroth has only"),
    ],
)
def test_invalid_input_shows_an_error_for_its_field_and_changes_nothing(
    gm, do, form, field, message
):
    before = to_parts(gm.game)
    response = gm.post(do, form={"who[]": [gm.get_id("Hroth")], **form})
    assert response.status_code == 422
    assert f'data-field="{field}"' in response.text
    assert message in response.text
    assert to_parts(gm.game) == before


def test_a_refusal_by_the_rules_offers_to_do_it_anyway(gm):
    assert "Do it anyway" in gm.post("train", warrior=gm.get_id("Hroth")).text
    assert "Do it anyway" not in gm.post("train", warrior="nobody").text


def test_a_handout_from_an_earlier_adventure_is_taken_back_and_that_is_undone(gm, handout):
    gm.run_command("show-handout", handout=handout(7).id)
    gm.run_command("begin", adventure="catacombs-1", force=True)
    gm.run_command("take-back-handout", handout=handout(7).id)
    clear_caches()
    assert gm.world.list_held_handouts(gm.get_id("Hroth")) == []
    gm.step_history("undo")
    assert gm.world.list_held_handouts(gm.get_id("Hroth")) == [handout(7).id]
