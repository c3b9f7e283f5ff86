"""A monster that guards a location stays there, whatever the Warriors do."""

import pytest

from tests.support.table import GameTable


def start_at(location, **flags):
    return GameTable().strip_kit().disable_events().start_at(location).set_flags(**flags)


def list_monster_locations(table):
    return {table.get_location(monster) for monster in table.world.list_monsters()}


def test_the_woken_dragon_does_not_follow_a_party_that_backs_away():
    table = (
        start_at("upper-dragon-stair")
        .move_to("temple-of-the-dragon")
        .answer_prompt("now")
        .answer_all_prompts()
    )
    table.move_to("upper-dragon-stair", force=True)
    assert table.get_location("blazefang") == "temple-of-the-dragon"
    table.move_to("lower-dragon-stair").move_to("sloping-corridor").advance_phase(dice=[6])
    assert not table.world.is_fighting()
    assert [table.get_wounds_lost(warrior) for warrior in table.game.warriors] == [0] * 4


@pytest.mark.parametrize(
    ("approach", "post"),
    [
        ("upper-dragon-stair", "temple-of-the-dragon"),
        ("ascension-chamber", "bridge-of-doom"),
        ("last-corridor", "bridge-of-death"),
        ("luthors-guard-room", "outer-lair"),
        ("sooty-corridor", "fighting-pit"),
    ],
)
def test_a_guard_whose_surprise_was_put_off_appears_at_its_post(approach, post):
    table = (
        start_at(approach, lift_deep=4, pit_trapdoor_found=True)
        .move_to(post)
        .answer_prompt("later")
    )
    table.start_at(approach).answer_prompt("now").answer_all_prompts()
    assert list_monster_locations(table) - {"inner-lair"} == {post}


def test_fountain_guardians_that_were_put_off_rise_at_the_fountain():
    table = start_at("fountain-of-immortality", inverted=False)
    table.use_option(
        "drink", "elf", dice=[3] * (table.get_stat("elf", "wounds") // 5)
    ).answer_prompt("later")
    table.start_at("mirrored-corridor").answer_prompt("now", dice=[4, 1])
    assert list_monster_locations(table) == {"fountain-of-immortality"}


def test_sentries_that_were_put_off_do_not_muster_outside_their_room():
    table = (
        start_at("empty-shaft")
        .move_to("first-guard-room")
        .answer_prompt("later")
        .move_to("empty-shaft")
    )
    assert table.answer_prompt("now").answer_all_prompts().count_monsters() == {}
