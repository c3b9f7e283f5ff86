"""Dealing and exploring a random dungeon."""

from rules.engine.queries import tiles

DEAL_SCRIPT = """[{deal: sands, entrance: dungeon-entrance, objective: [throne-room-card], always: [
    hall-of-death-card, chasm-of-despair-card, flames-of-khazla-card]}]"""


def get_tiles(table):
    return tiles.list_tiles(table.game, "test:sands")


def list_undrawn_tiles(table):
    return [place for place, tile in get_tiles(table).items() if not tile.room]


def draw_all_cards(table):
    while undrawn_tiles := list_undrawn_tiles(table):
        table.run_command(
            "look-in", place=get_tiles(table)[undrawn_tiles[0]].origin, to=undrawn_tiles[0]
        )
    return table
