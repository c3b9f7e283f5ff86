from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from rules.engine.errors import CommandRejectedError, ScriptError
from rules.projections import board, fight, gm, maps, player, upcoming
from tests.support.random_play import MOVES, build_command
from tests.support.table import GameTable

START_LOCATIONS = [
    "steps-down",
    "alcove",
    "tomb-of-bnakkar",
    "ascension-chamber",
    "bridge-of-death",
]


def play_moves(start, moves):
    """Yield each accepted command's name, the prior game and the table. Raise `ScriptError`."""
    table = GameTable().start_at(start)
    table.run_command("give-gold", who=list(table.game.warriors), amount="2000")
    for kind, random in moves:
        command_name, fields = build_command(kind, table.world, random)
        before = table.game
        try:
            table.run_command(command_name, **fields)
        except ScriptError:
            raise
        except CommandRejectedError:
            continue
        yield command_name, before, table


@given(st.sampled_from(START_LOCATIONS), MOVES)
def test_wounds_stay_in_range_and_every_screen_can_be_drawn(start, moves):
    for _, _, table in play_moves(start, moves):
        world = table.world
        for warrior in table.game.warriors:
            assert 0 <= table.get_wounds(warrior) <= table.get_stat(warrior, "wounds")
            assert world.is_alive(warrior) or table.get_wounds(warrior) == 0
            assert table.get_gold(warrior) >= 0
            assert len(player.build_projection(world, [warrior]).view.own_warriors) == 1
        assert all(monster.wounds >= 0 for monster in table.game.monsters.values())
        assert gm.build_scene(world, table.place).location.id == table.place
        columns, monsters = fight.list_columns(world, table.place), world.list_monsters(table.place)
        listed_ids = [
            token.id for column in columns for band in column.bands for token in band.tokens
        ]
        assert sorted(listed_ids) == monsters
        board_view = board.build_board(world, table.place, maps.resolve_no_picture)
        assert (
            sorted(token.id for token in board_view.tokens if token.wounds is not None) == monsters
        )
        assert all(description for _, description in upcoming.list_upcoming(world, table.place))


@given(st.sampled_from(START_LOCATIONS), MOVES)
def test_trades_neither_make_nor_lose_gold_or_things(start, moves):
    def measure_wealth(game):
        sheets = game.warriors.values()
        items = Counter(instance.id for sheet in sheets for instance in sheet.things)
        return sum(sheet.gold for sheet in sheets), items

    table = GameTable().start_at(start)
    *_, table = (table, *(table for _, _, table in play_moves(start, moves)))
    giver, receiver, *_ = table.game.warriors
    table.run_command("give-gold", who=[giver], amount="10", force=True)
    table.run_command("give", who=[giver], name="Rope", force=True)
    before, rope = measure_wealth(table.game), table.game.warriors[giver].things[-1].id
    table.run_command("pay", warrior=giver, to=receiver, gold=7, force=True)
    table.run_command("hand-over", thing=rope, to=receiver, force=True)
    assert rope in [instance.id for instance in table.game.warriors[receiver].things]
    assert measure_wealth(table.game) == before
