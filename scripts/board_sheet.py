"""Draws bundled boards as the GM sees them, in one picture.

Usage: `python -m scripts.board_sheet OUTPUT.png PREFIX`. It draws each Deep, with its map, and each
Dungeon card whose full id starts with PREFIX.
"""

import mimetypes
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

import django
from django.conf import settings
from django.contrib.staticfiles import finders
from django.template import Context, Template

from rules.content.loader import load_bundled_library
from rules.content.schema.adventure import Adventure, Deep
from rules.content.schema.dungeons import Room
from rules.dice import Dice
from rules.engine.queries.world import World
from rules.engine.state import Tile
from rules.projections import board, maps
from rules.simulation.autoplay import create_ready_made_world
from tests.browser.sessions import launch_chromium
lazy from campaigns.images.cache import get_floor_image
lazy from campaigns.images.floor_urls import parse_floor_name

PAGE_TEMPLATE = """<!DOCTYPE html><meta charset="utf-8">
<link rel="stylesheet" href="{% static 'css/base.css' %}">
<link rel="stylesheet" href="{% static 'css/board.css' %}">
<style>figure { float: left; width: 480px; height: 330px } .board, .map { height: 300px }</style>
{% include "drawings.html#definitions" %}
{% for caption, map, board in figures %}<figure>{{ caption }}
{% if map %}{% include "drawings.html#map" %}
{% else %}{% include "drawings.html#board" %}{% endif %}
</figure>{% endfor %}"""


def build_board_at(world: World, place: str) -> board.Board | None:
    for record in world.game.list_playing_records():
        record.place = place
    return board.build_board(world, place, maps.resolve_no_picture)


def list_figures(prefix: str) -> Iterator[tuple[str, maps.Drawing | None, board.Board | None]]:
    library = load_bundled_library()
    for deep in (deep for deep in library.list_entries(Deep) if deep.id.startswith(prefix)):
        world = create_ready_made_world(library, library.get(Adventure, deep.adventure), Dice())
        for location in world.list_locations():
            if location.deep == deep.id:
                world.game.get_or_create_place(location.id).seen_on = [deep.id]
                yield location.id, None, build_board_at(world, location.id)
        yield deep.id, maps.draw_deep_map(world, deep.id), None
    world = create_ready_made_world(library, library.find(Adventure, "catacombs-1"), Dice())
    dungeon = next(deep for deep in library.list_deeps(world.adventure) if deep.dungeon)
    for room in (room for room in library.list_entries(Room) if room.id.startswith(prefix)):
        world.game.get_or_create_place("card").tile = Tile(
            dungeon.id, (0, 0), (0, -1), room=room.id
        )
        yield room.id, None, build_board_at(world, "card")


def fulfill_request(route, html: str) -> None:
    path = unquote(urlsplit(route.request.url).path)
    if path.startswith(settings.STATIC_URL):
        file = finders.find(path.removeprefix(settings.STATIC_URL))
        route.fulfill(path=file, content_type=mimetypes.guess_type(path)[0])
    elif path.startswith("/floors/"):
        route.fulfill(body=get_floor_image(parse_floor_name(Path(path).stem)))
    else:
        route.fulfill(body=html, content_type="text/html")


def main(output: str, prefix: str) -> None:
    figures = [figure for figure in list_figures(prefix) if any(figure[1:])]
    html = Template(PAGE_TEMPLATE).render(Context({"figures": figures, "kept_query": {}}))
    with launch_chromium() as browser:
        page = browser.new_page(viewport={"width": 1440, "height": 330})
        page.route("**", lambda route: fulfill_request(route, html))
        page.goto("http://table.test/", timeout=300_000)
        page.screenshot(path=output, full_page=True)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    main(*sys.argv[1:])
