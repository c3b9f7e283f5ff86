"""An entry's article in the guide, which the booklet, Prep and the dashboard show too."""

import hashlib
from collections import Counter
from dataclasses import dataclass
from functools import cache, partial

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString

from campaigns.templatetags.guide import GuideLinks
from rules.content.schema.adventure import Deep, Handout, Location
from rules.content.schema.entries import Entry, Feature, Item
from rules.content.schema.guide import Character
from rules.engine.queries.wording import format_mid_sentence
from rules.guide.pages import EntryPage, Guide
from rules.projections import board, diagrams, maps
from rules.projections.pictures import get_artwork
from rules.projections.portraits import MONSTER_ICON, Portrait

MIN_NAME_LENGTH = 5


@dataclass(frozen=True)
class Article:
    page: EntryPage
    title: str
    links: GuideLinks
    picture_url: str
    # By the id of each monster and character on the page.
    portraits: dict[str, Portrait]
    # The entry's `summary`, or its `text` with X for its number.
    text: str
    # The locations where a character is met, or those of a Deep.
    related: list[Entry]
    board: board.Board | None = None
    diagram: diagrams.Picture | None = None
    map: maps.Drawing | None = None


def get_guide_url(guide: Guide) -> str:
    return reverse("guide", args=[guide.adventure.id])


def get_picture_url(guide: Guide, entry: str) -> str:
    if not (artwork := get_artwork(guide.world, entry)):
        return ""
    version = hashlib.blake2s(repr(artwork).encode(), digest_size=6).hexdigest()
    return f"{get_guide_url(guide)}pictures/{entry}?{version}"


def build_portrait(guide: Guide, entry: Entry) -> Portrait:
    if isinstance(entry, Character):
        return Portrait(entry.icon, get_picture_url(guide, entry.monster) if entry.monster else "")
    return Portrait(MONSTER_ICON, get_picture_url(guide, entry.id))


def get_links(guide: Guide) -> GuideLinks:
    memo: dict[str, GuideLinks] = guide.library.memo.setdefault("guide links", {})
    if guide.adventure.id not in memo:
        memo[guide.adventure.id] = GuideLinks(get_guide_url(guide), _map_names(guide))
    return memo[guide.adventure.id]


def _map_names(guide: Guide) -> dict[str, str]:
    """Map the names that prose may use to ids: titles, and a character's first or last name."""
    items = [
        guide.library.get(Item, key)
        for key in guide.library.entries["item"]
        if key.startswith(f"{guide.pack}:")
    ]
    plot_items = [item for item in items if "plot" in item.tags]
    names = {
        entry.title.removeprefix("The "): entry.id
        for entry in (*plot_items, *guide.deeps, *guide.places, *guide.characters)
    }
    names |= {
        f"Handout {handout.number}": handout.id for handout in guide.handouts if handout.number
    }
    short_names = [
        (word, character.id)
        for character in guide.characters
        if format_mid_sentence(character.title) == character.title
        for word in character.title.partition(",")[0].split()[-1:]
    ]
    counts = Counter(word for word, _ in short_names)
    names = {word: entry for word, entry in short_names if counts[word] == 1} | names
    return {
        name: entry
        for name, entry in names.items()
        if len(name) >= MIN_NAME_LENGTH and name[0].isupper()
    }


def build_article(guide: Guide, entry: Entry, links: GuideLinks) -> Article:
    page, world, resolve_picture = (
        guide.build_page(entry),
        guide.world,
        cache(partial(get_picture_url, guide)),
    )
    is_location = isinstance(entry, Location)
    figures = [*(monster.entry for monster in page.monsters), *page.characters]
    number = entry.number if isinstance(entry, Location | Handout) else ""
    return Article(
        page=page,
        title=f"{number} · " * bool(number) + entry.title.replace("{value}", "X"),
        links=links,
        picture_url=resolve_picture(entry.id) if isinstance(entry, Location | Handout) else "",
        portraits={
            figure.id: build_portrait(guide, figure)
            for figure in ([entry] if isinstance(entry, Character) else figures)
        },
        text=entry.text.replace("{value}", "X")
        if isinstance(entry, Feature)
        else getattr(entry, "summary", ""),
        related=[guide.library.by_id[place] for place in entry.met_at]
        if isinstance(entry, Character)
        else [*guide.places_by_deep.get(entry.id, ())],
        board=board.build_board(world, entry.id, resolve_picture) if is_location else None,
        diagram=diagrams.build_diagram(world, entry.id, public=False) if is_location else None,
        map=maps.draw_deep_map(world, entry.id, resolve_picture=resolve_picture)
        if isinstance(entry, Deep)
        else None,
    )


def render_article(
    guide: Guide, entry: Entry, links: GuideLinks, part: str = "whole"
) -> SafeString:
    """Render the partial `part` of the article on `entry`. It is cached with the library."""
    memo = guide.library.memo.setdefault("guide articles", {})
    key = guide.adventure.id, entry.id, part, bool(links.anchored_ids)
    if key not in memo:
        article = build_article(guide, entry, links)
        context = vars(article) | {"entry": entry, "kept_query": {}}
        memo[key] = render_to_string(f"guide/article.html#{part}", context)
    return SafeString(memo[key])
