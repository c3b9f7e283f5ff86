"""Token positions on the board, and their visibility to the GM and the players."""

import pytest

from rules.board.formation import build_formation
from rules.content.loader import load_bundled_library
from rules.content.schema.maps import DROP, Section
from rules.projections import board
from rules.projections.maps import resolve_no_picture
from tests.support.table import GameTable


def build_board(table, viewers=None):
    return board.build_board(table.world, table.place, resolve_no_picture, viewers)


def get_positions(table, viewers=None):
    return {token.id: (token.x, token.y) for token in build_board(table, viewers).tokens}


@pytest.mark.parametrize("warrior_count", [1, 4, 6])
def test_every_square_of_a_formation_is_floor_and_no_monster_has_a_warriors(warrior_count):
    for section in load_bundled_library().list_entries(Section):
        floor = frozenset(square for square, mark in section.turned[0].items() if mark != DROP)
        formation = build_formation(floor, warrior_count)
        monsters = {
            *formation.rear,
            *(square for squares in formation.engaged for square in squares),
        }
        assert monsters | set(formation.warriors) == floor, section.id
        assert monsters.isdisjoint(formation.warriors), section.id


def test_a_monster_stands_next_to_the_warrior_that_it_fights():
    table = GameTable().start_at("tomb-of-bnakkar").spawn_monsters("zombie", 4)
    positions = get_positions(table)
    for monster in table.game.monsters.values():
        (x, y), (other_x, other_y) = positions[monster.id], positions[monster.opponent]
        assert max(abs(x - other_x), abs(y - other_y)) == 1
    assert len(set(positions.values())) == 8


def test_no_token_moves_when_another_dies_or_arrives():
    table = GameTable().start_at("tomb-of-bnakkar").spawn_monsters("zombie", 8)
    before = get_positions(table)
    table.run_command("kill", who=table.world.list_monsters()[:3])
    survivors = get_positions(table)
    assert (len(survivors), survivors.items() <= before.items()) == (9, True)
    assert survivors.items() <= get_positions(table.spawn_monsters("ghoul", 2)).items()


def test_a_crowded_square_says_how_many_it_holds():
    table = GameTable().start_at("glyph-corridor").spawn_monsters("zombie", 30)
    top_tokens = [token for token in build_board(table).tokens if token.x % 1 == 0]
    assert sum(token.stack_size or 1 for token in top_tokens) == 34


def test_players_see_a_monsters_health_only_in_steps():
    table = GameTable().start_at("glyph-corridor").spawn_monsters("mummy")
    observed_health = set()
    for _ in range(6):
        token = build_board(table.wound_figure("mummy", 6), viewers=()).tokens[0]
        observed_health.add((token.health, token.wounds))
    assert observed_health == {(0.66, None), (0.3, None)}


def test_a_hidden_monster_changes_nothing_on_the_players_board():
    table = GameTable().start_at("tomb-of-bnakkar")
    expected = build_board(table, viewers=())
    table.spawn_monsters("mummy").game.monsters[table.get_id("mummy")].profile["dormant"] = 1
    assert not table.world.is_visible(table.get_id("mummy"))
    assert build_board(table, viewers=()) == expected
    assert [token.is_dormant for token in build_board(table).tokens].count(True) == 1


def test_only_the_gm_sees_an_unfound_door_and_where_monsters_are_set_up():
    table = GameTable().start_at("sloping-corridor")
    assert [door.is_secret for door in build_board(table).doors].count(True) == 1
    assert len(build_board(table, viewers=()).doors) == len(build_board(table).doors) - 1
    table.start_at("tomb-of-bnakkar")
    assert (bool(build_board(table).zones), build_board(table, viewers=()).zones) == (True, ())


def test_free_squares_are_used_first_and_a_stack_has_one_kind():
    table = GameTable().start_at("dread-kings-tomb")
    for monster, count in (("dread-king", 1), ("mummy", 9), ("skeleton-archer", 9)):
        table.spawn_monsters(monster, count)
    assert len(set(get_positions(table).values())) == 23
    table.start_at("glyph-corridor")
    for monster in ("zombie", "ghoul", "wight"):
        table.spawn_monsters(monster, 9)
    kinds_by_square = {}
    for token in build_board(table).tokens:
        kinds_by_square.setdefault((round(token.x), round(token.y)), set()).add(token.name)
    assert [len(kinds) for kinds in kinds_by_square.values()] == [1] * 12
