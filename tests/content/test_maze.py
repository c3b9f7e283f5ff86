"""The maze's five tables, and the invariant that every maze can be completed."""

import os
from functools import cache

import pytest

from rules.content.schema.fields import strip_pack_prefix
from rules.dice import Dice
from rules.engine.commands.exploration import Go
from rules.engine.dispatch import apply_command
from rules.engine.errors import CommandRejectedError
from rules.projections import maps
from rules.simulation.bot import Bot
from tests.support.table import GameTable, build_library_with

# This pack counts event cards in `cards_drawn` instead of drawing them.
NO_EVENTS_PACK = """
adventures:
  - id: quiet-maze
    title: A Quiet Maze
    ruleset: warhammer-quest
    start: maze:maze-cellar
    rules: [{id: count, when: event_card, do: [{set: cards_drawn, add: 1}]}]
flags: [{id: cards_drawn, title: Event cards drawn, default: 0}]
"""
NOTHING, BLOCKED, OPEN, NO_DOOR, EMPTY = 2, 1, 6, 1, 4
DEAD_END = [NOTHING, BLOCKED]


@cache
def build_library():
    return build_library_with(NO_EVENTS_PACK)


def start_without_events():
    return GameTable("quiet-maze", 1, build_library()).disable_events()


def start_at_stair_foot(north=DEAD_END, **kwargs):
    """Start at the stair. Each passage's roll precedes its junction's, clockwise from the north."""
    return (
        start_without_events()
        .start_at("maze-stair")
        .move_to("maze-centre", dice=[*north, *DEAD_END * 3], **kwargs)
    )


def start_outside_room_two():
    return start_at_stair_foot([4, BLOCKED], picks=[2]).move_to("maze-north-passage")


def list_open_exits(table, place=None, kind="maze-board"):
    place = f"maze:maze-{place}" if place else table.place
    neighbours = table.world.evaluate_formula(f"place.ways where it is '{kind}'", place=place)
    return {strip_pack_prefix(neighbour).removeprefix("maze-") for neighbour in neighbours}


def test_the_first_junction_is_two_turns_from_the_trapdoor():
    table = (
        start_without_events()
        .move_to("maze-stair", end_turn=True)
        .move_to("maze-centre", end_turn=True)
    )
    assert table.game.expedition.turn == 3


@pytest.mark.parametrize(
    ("roll", "doors", "cards"), [(1, 0, 1), (2, 0, 0), (3, 0, 0), (4, 1, 0), (5, 2, 0), (6, 3, 0)]
)
def test_passage_features(roll, doors, cards):
    table = start_at_stair_foot([roll, OPEN])
    assert len(list_open_exits(table, "north-passage", "maze-room")) == doors
    assert table.get_flag("cards_drawn") == cards
    assert f"The north passage has {('no', 'one', 2, 3)[doors]} door" in table.get_player_text()


def test_a_gallery_with_two_walls_has_no_third_door():
    table = start_at_stair_foot([NOTHING, OPEN]).move_to("maze-north-passage")
    table.move_to("maze-north", dice=[6, BLOCKED, *DEAD_END])
    assert list_open_exits(table, "north-gallery-east", "maze-room") == {"room-3", "room-4"}


@pytest.mark.parametrize("roll", range(1, 7))
def test_junctions(roll):
    table = start_at_stair_foot([4, roll]).move_to("maze-north-passage")
    assert table.get_exits()["maze-north"] == ("blocked by fallen stone" if roll <= 3 else "")
    assert table.get_exits()["maze-centre"] == ""
    assert len(list_open_exits(table, kind="maze-room")) == 1


@pytest.mark.parametrize(("roll", "doors"), [(1, 1), (2, 1), (3, 1), (4, 2), (5, 2), (6, 2)])
def test_room_doors(roll, doors):
    assert (
        len(list_open_exits(start_outside_room_two().move_to("maze-room-2", dice=[roll, EMPTY])))
        == doors
    )


@pytest.mark.parametrize(
    ("roll", "cards", "stairs"),
    [(1, 1, False), (2, 1, False), (3, 1, False), (4, 0, False), (5, 0, False), (6, 0, True)],
)
def test_room_features(roll, cards, stairs):
    table = start_outside_room_two().move_to("maze-room-2", dice=[NO_DOOR, roll])
    assert (table.get_flag("cards_drawn"), "maze-take-stairs" in table.list_options()) == (
        cards,
        stairs,
    )


@pytest.mark.parametrize(
    ("roll", "doors", "cards"), [(1, 1, 1), (2, 1, 0), (3, 1, 0), (4, 2, 0), (5, 2, 0), (6, 2, 0)]
)
def test_secret_doors(roll, doors, cards):
    table = start_outside_room_two().move_to("maze-room-2", dice=[NO_DOOR, EMPTY])
    table.use_option("maze-search", dice=[roll])
    assert (len(list_open_exits(table)), table.get_flag("cards_drawn")) == (doors, cards)
    assert ("maze-search" in table.list_options()) == (doors == 1)


def test_a_search_waits_for_the_monsters_and_is_made_once_a_turn():
    table = start_outside_room_two().move_to("maze-room-2", dice=[NO_DOOR, EMPTY])
    table.use_option("maze-search", dice=[2])
    with pytest.raises(CommandRejectedError, match="Already tried"):
        table.use_option("maze-search")
    table.advance_phase().use_option("maze-search", dice=[2]).advance_phase().spawn_monsters(
        "skeleton"
    )
    with pytest.raises(CommandRejectedError, match="monsters"):
        table.use_option("maze-search")


def test_nothing_is_rolled_twice():
    table = start_outside_room_two().move_to("maze-room-2", dice=[NO_DOOR, EMPTY])
    for place in ("maze-north-passage", "maze-centre", "maze-north-passage", "maze-room-2"):
        assert not [line for line in table.move_to(place).lines if line.dice]


def test_a_passage_entered_from_a_room_is_rolled_then_with_its_new_junction():
    table = start_outside_room_two().move_to("maze-room-2", dice=[4, EMPTY], picks=[0])
    table.move_to("maze-north-gallery-west", dice=[1, OPEN])
    assert (list_open_exits(table), table.get_flag("cards_drawn")) == ({"room-2", "north-west"}, 1)


def test_an_event_card_is_resolved_where_the_warriors_stand():
    table = GameTable("maze", 1).disable_events().start_at("maze-stair")
    table.move_to("maze-centre", dice=[1], picks=[0])
    assert table.world.list_monsters("maze:maze-centre") == table.world.list_monsters() != []


def test_the_stairs_win_the_adventure():
    table = start_outside_room_two().move_to("maze-room-2", dice=[NO_DOOR, 6])
    assert table.use_option("maze-take-stairs").game.expedition.outcome == "won"


def test_a_junction_reopens_only_when_there_is_nowhere_else_to_go():
    def list_open_junctions(table):
        sides = ("north", "east", "south", "west")
        return [side for side in sides if side in list_open_exits(table, f"{side}-passage")]

    assert list_open_junctions(start_at_stair_foot([4, BLOCKED])) == []
    assert (
        list_open_junctions(start_outside_room_two().move_to("maze-room-2", dice=[NO_DOOR, EMPTY]))
        == []
    )
    assert list_open_junctions(start_at_stair_foot(picks=[1])) == ["east"]


def test_the_players_map_has_only_what_they_have_found():
    table = start_outside_room_two()
    player_map = maps.draw_player_map(table.world, table.place)
    assert [shape.title for shape in player_map.shapes] == [
        "The foot of the stair",
        "The north passage",
    ]
    # The four mouths of the first junction, the blocked end, and one door of the four possible.
    assert len(player_map.doors) == 6
    assert len(maps.draw_gm_map(table.world, table.place).shapes) == 37


def test_no_two_ways_out_of_a_place_have_the_same_label():
    world = start_without_events().world
    for place in world.evaluate_formula("places", place="maze:maze-centre"):
        labels = [exit_.label for exit_ in world.list_exits(place)]
        assert len(set(labels)) == len(labels) >= 2


def autoplay_maze(dice):
    """Let the bot follow the adventure's goals through a maze with no events."""
    table = start_without_events()
    bot = Bot(table.world, seed=0)
    bot.goals, bot.exploration_rate = build_library().by_id["maze:maze"].goals, 0
    for _ in range(600):
        command = bot.choose_command()
        if isinstance(command, Go):
            command = command.model_copy(update={"end_turn": False})
        apply_command(bot.world, command, dice)
        if table.game.expedition.outcome:
            break
    return table


@pytest.mark.parametrize("seed", range(1000 if os.environ.get("SOAK") else 25))
def test_every_maze_can_be_finished(seed):
    assert autoplay_maze(Dice(seed=seed)).game.expedition.outcome == "won"


class WorstCaseDice(Dice):
    """Every roll is a 3, except that searches succeed: no doors, no open junction, no stairs."""

    def throw(self, handful, warrior=None, title=""):
        self.fixed_faces.append(4 if title == "Maze Secret Doors" else 3)
        return super().throw(handful, warrior, title)


@pytest.mark.parametrize("seed", range(3))
def test_the_worst_maze_opens_up_and_has_its_stairs_in_the_last_room(seed):
    table = autoplay_maze(WorstCaseDice(seed=seed))
    assert table.game.expedition.outcome == "won"
    assert table.world.evaluate_formula("count(places where it is 'maze-room' and visited)") == 16
    assert table.get_flag("cards_drawn") == 15
