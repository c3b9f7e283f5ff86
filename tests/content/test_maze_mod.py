"""The maze beneath a dungeon that is dealt from a deck."""

from functools import cache

import pytest

from rules.content.schema.fields import strip_pack_prefix
from rules.dice import Dice
from rules.engine.queries import tiles
from tests.support.bot_play import play_to_end
from tests.support.table import GameTable, build_library_with

DELVE_PACK = """
adventures:
  - id: delve
    title: A Delve
    ruleset: warhammer-quest
    start: gate
    goals: [{until: place is 'objective'}]
    rules: [{id: win, when: enter, if: place is 'objective', do: [{finish: won}]}]
deeps:
  - {id: outside, title: Outside, adventure: delve}
  - {id: halls, title: The Halls, adventure: delve}
locations:
  - id: gate
    title: The Gate
    deep: outside
    options:
      - id: go-in
        label: Go in
        do: [{deal: halls, entrance: dungeon-entrance, objective: [firechasm]}]
"""
TRAPDOOR = "maze:maze-trapdoor-card"


@cache
def build_library():
    return build_library_with(DELVE_PACK)


def deal_deck(is_enabled=True):
    table = (
        GameTable("delve", 1, build_library())
        .run_command("switch-mod", mod="maze-level", on=is_enabled)
        .use_option("go-in")
    )
    tiles_by_place = tiles.list_tiles(table.game, "test:halls")
    return table, *next((place, tile) for place, tile in tiles_by_place.items() if tile.pile)


def start_at_trapdoor(*following_cards):
    table, room, tile = deal_deck()
    tile.pile = [TRAPDOOR, *following_cards]
    return table.run_command("go", place=table.place, to=room), room


def cross_maze(table):
    table.use_option("maze-go-down").move_to(
        "maze-centre", dice=[4, 1, 2, 1, 2, 1, 2, 1], picks=[2]
    )
    return (
        table.move_to("maze-north-passage")
        .move_to("maze-room-2", dice=[1, 6])
        .use_option("maze-take-stairs")
    )


@pytest.mark.parametrize("is_enabled", [True, False])
def test_the_deck_has_one_trapdoor_only_while_the_mod_is_on(is_enabled):
    _, _, tile = deal_deck(is_enabled)
    assert (tile.pile.count(TRAPDOOR), len(tile.pile)) == (is_enabled, 13)


def test_the_trapdoor_is_the_only_way_on_and_takes_two_turns():
    table, _ = start_at_trapdoor("base:corner-card")
    assert sorted(table.get_exits().values()) == ["", "not found"]
    turn = table.game.expedition.turn
    table.use_option("maze-go-down").move_to("maze-centre", end_turn=True)
    assert (strip_pack_prefix(table.place), table.game.expedition.turn) == ("maze-centre", turn + 2)


def test_the_stairs_lead_to_the_next_card_and_its_door_leads_back():
    table, room = start_at_trapdoor("base:corner-card", "base:firechasm")
    corner = cross_maze(table).place
    assert (table.world.get_location(corner).title, table.game.expedition.outcome or "") == (
        "Corner",
        "",
    )
    assert list(table.run_command("go", place=corner, to=room).get_exits().values()) == ["", ""]
    table.use_option("maze-go-down").start_at("maze-room-2").use_option("maze-take-stairs")
    assert table.world.list_occupied_places() == [corner]


def test_the_stairs_lead_back_to_a_trapdoor_with_no_cards_behind_it():
    table, room = start_at_trapdoor()
    assert cross_maze(table).world.list_occupied_places() == [room]


def test_the_party_can_give_up_and_climb_back():
    table, room = start_at_trapdoor("base:corner-card")
    table.use_option("maze-go-down").move_to("maze-centre").move_to("maze-stair")
    assert list(table.get_exits()) == ["maze-centre"]
    assert table.use_option("maze-climb-back").world.list_occupied_places() == [room]
    assert sorted(table.get_exits().values()) == ["", "not found"]


@pytest.mark.parametrize("seed", range(3))
def test_the_bot_crosses_the_maze_on_its_way_to_the_objective(seed):
    table, _ = start_at_trapdoor("base:corner-card", "base:firechasm")
    play_to_end(table, Dice(seed=seed), seed)
    assert (table.game.expedition.outcome, table.get_flag("maze_completed")) == ("won", True)
