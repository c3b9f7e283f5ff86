from collections import Counter
from itertools import combinations

import pytest

from rules.content.schema.fields import strip_pack_prefix
from rules.engine.queries import tiles
from rules.projections import maps, player
from tests.support.arena import build_arena
from tests.support.dungeons import DEAL_SCRIPT, draw_all_cards, get_tiles, list_undrawn_tiles


def deal_dungeon(seed=1):
    table = build_arena(DEAL_SCRIPT)
    table.dice = type(table.dice)(seed=seed)
    return table.use_option("try")


@pytest.mark.parametrize("seed", range(40))
def test_a_deck_is_as_the_book_builds_it_and_is_laid_out_to_its_objective_with_no_overlap(seed):
    table = deal_dungeon(seed)
    (deck,) = (
        list(map(strip_pack_prefix, tile.pile)) for tile in get_tiles(table).values() if tile.pile
    )
    assert len(deck) == 13
    assert "throne-room-card" in deck[-7:]
    assert {"hall-of-death-card", "chasm-of-despair-card", "flames-of-khazla-card"} <= set(deck)
    placed_tiles = get_tiles(draw_all_cards(table)).values()
    drawn = Counter(strip_pack_prefix(tile.room) for tile in placed_tiles)
    assert Counter(deck[: deck.index("throne-room-card") + 1]) <= drawn
    assert drawn <= Counter([*deck, "dungeon-entrance"])
    shapes = [tiles.get_squares(table.library, tile).keys() for tile in placed_tiles]
    assert all(first.isdisjoint(other) for first, other in combinations(shapes, 2))


def stack_deck(*cards):
    table = deal_dungeon()
    (place,) = list_undrawn_tiles(table)
    get_tiles(table)[place].pile = [table.library.index.resolve(("room",), card) for card in cards]
    return table, place


def test_a_junction_deals_the_rest_from_the_bottom_and_an_empty_pile_is_a_dead_end():
    table, place = stack_deck("t-junction-card", "corner-card", "dungeon-cell", "stairway-card")
    table.run_command("go", place=table.place, to=place)
    piles = [
        list(map(strip_pack_prefix, get_tiles(table)[tile].pile))
        for tile in list_undrawn_tiles(table)
    ]
    assert piles == [["corner-card", "stairway-card"], ["dungeon-cell"]]
    table.run_command("go", place=place, to=list_undrawn_tiles(table)[1])
    assert list(table.get_exits()) == [place]


def test_a_group_with_real_cards_says_what_it_drew_and_the_objective_is_never_lost():
    table, place = stack_deck("throne-room-card")
    table.run_command("choose-dice", mode="real").run_command(
        "look-in", place=table.place, to=place
    )
    table.answer_prompt("base:corner-card")
    assert table.world.get_location(place).title == "Corner"
    assert [get_tiles(table)[tile].pile for tile in list_undrawn_tiles(table)] == [
        ["catacombs:throne-room-card"]
    ]


def test_the_players_map_has_a_door_but_nothing_behind_it_until_they_look():
    table, place = stack_deck("dungeon-cell", "corner-card")
    before = maps.draw_player_map(table.world, table.place)
    assert (len(before.shapes), len(before.doors)) == (1, 1)
    after = maps.draw_player_map(
        table.run_command("look-in", place=table.place, to=place).world, table.place
    )
    assert [shape.title for shape in after.shapes] == ["The foot of the stairs", "A cell"]


def test_a_phone_shows_the_same_whatever_cards_lie_face_down():
    table, place = stack_deck("dungeon-cell", "throne-room-card")
    before = player.build_projection(table.world, [table.get_id("elf")]).view
    get_tiles(table)[place].pile = ["catacombs:throne-room-card"]
    assert player.build_projection(table.world, [table.get_id("elf")]).view == before
