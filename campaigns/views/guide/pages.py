"""The guide's pages. Each section has a context builder, and a template of the same name."""

from collections.abc import Callable
from itertools import groupby
from typing import Any, get_args

from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_GET

from campaigns.library.cache import get_library
from campaigns.templatetags.guide import GuideLinks
from campaigns.views import images
from campaigns.views.decorators import gm_required
from campaigns.views.guide.articles import build_portrait, get_guide_url, get_links, render_article
from rules.content.schema.adventure import Adventure
from rules.content.schema.entries import Entry
from rules.content.schema.guide import ChapterPart
from rules.engine.commands.party import list_adventure_choices
from rules.guide import cross_section, reference, unlocks
from rules.guide.pages import Guide, get_guide
from rules.projections.pictures import get_artwork

PART_TITLES = {"history": "The history", "plot": "The plot", "advice": "Running it"}
# The kinds of entry that have nothing to read.
PAGELESS_KINDS = ("flag", "map", "section", "ready_warrior")

type Context = dict[str, Any]


def _find_guide(adventure_id: str) -> Guide:
    library = get_library()
    if not isinstance(adventure := library.by_id.get(adventure_id), Adventure):
        raise Http404
    return get_guide(library, adventure)


def _build_overview(guide: Guide, links: GuideLinks, query: dict[str, str]) -> Context:
    locations = guide.library.list_locations(guide.adventure)
    return {
        "cross_section": cross_section.build_cross_section(guide),
        "stopping_points": [location for location in locations if location.stopping_point],
    }


def _build_story(guide: Guide, links: GuideLinks, query: dict[str, str]) -> Context:
    chapters = {
        PART_TITLES[part]: [chapter for chapter in guide.chapters if chapter.part == part]
        for part in get_args(ChapterPart)
    }
    return {"chapters_by_part": {title: members for title, members in chapters.items() if members}}


def _build_cast(guide: Guide, links: GuideLinks, query: dict[str, str]) -> Context:
    return {
        "cast": [(character, build_portrait(guide, character)) for character in guide.characters]
    }


def _build_unlocks(guide: Guide, links: GuideLinks, query: dict[str, str]) -> Context:
    return {
        "charts": unlocks.build_charts(guide),
        "points_of_no_return": list(unlocks.list_points_of_no_return(guide)),
    }


def _build_bestiary(guide: Guide, links: GuideLinks, query: dict[str, str]) -> Context:
    monsters, tag = reference.list_monsters(guide), query.get("tag", "")
    stats = (
        stat for stat in guide.ruleset.characteristics if stat.listed and stat.id != "damage_dice"
    )
    columns = [
        stat.short
        for stat in stats
        if 2 * sum(stat.id in monster.profile for monster in monsters) > len(monsters)
    ]
    columns += ["Armour", "Damage", "Gold"]
    rendered = guide.library.memo.setdefault(f"bestiary of {guide.adventure.id}", {})
    rows = []
    for monster in monsters:
        titles = (guide.library.features[holding.thing].title for holding in monster.has)
        text = " ".join([monster.title, *monster.tags, *titles])
        if tag in ("", *monster.tags) and reference.has_words(text, query.get("words", "")):
            if monster.id not in rendered:
                context = {
                    "monster": guide.build_monster_view(monster),
                    "portrait": build_portrait(guide, monster),
                    "columns": columns,
                    "links": links,
                }
                rendered[monster.id] = render_to_string("guide/bestiary_row.html", context)
            rows.append(rendered[monster.id])
    return {"tags": reference.list_monster_tags(monsters), "columns": columns, "monsters": rows}


def _build_rules(guide: Guide, links: GuideLinks, query: dict[str, str]) -> Context:
    rows, words = list(reference.list_reference_rows(guide)), query.get("words", "")
    categories = sorted(
        {row.category for row in rows}, key=lambda name: (name != reference.TOPICS, name)
    )
    # Words with no category search them all.
    category = query.get("category", "") or ("" if words else next(iter(categories), ""))
    matches = (
        row
        for row in rows
        if category in ("", row.category) and reference.has_words(f"{row.title} {row.text}", words)
    )
    ordered = sorted(matches, key=lambda row: categories.index(row.category))
    return {
        "categories": categories,
        "category": category,
        "groups": [
            (name, list(members)) for name, members in groupby(ordered, lambda row: row.category)
        ],
    }


def _build_search(guide: Guide, links: GuideLinks, query: dict[str, str]) -> Context:
    return {"results": reference.search_guide(guide, query.get("words", "")[:200])}


def _build_booklet(guide: Guide, links: GuideLinks, query: dict[str, str]) -> Context:
    library, pack_prefix = guide.library, f"{guide.pack}:"
    pages = [guide.build_page(entry) for entry in (guide.adventure, *guide.places)]
    items = {
        item.id: item for page in pages for item in page.treasure if item.id.startswith(pack_prefix)
    }
    villains = {
        view.entry.id: view.entry for page in pages for view in page.monsters if view.entry.unique
    }
    is_only_adventure = (
        sum(key.startswith(pack_prefix) for key in library.entries["adventure"]) == 1
    )
    tables = [
        library.by_id[key]
        for key in library.entries["table"]
        if is_only_adventure and key.startswith(pack_prefix)
    ]
    parts: dict[str, list[Entry]] = {
        "The cast": [*guide.characters],
        "Anywhere": [guide.adventure],
        **{deep.title: [deep, *guide.places_by_deep[deep.id]] for deep in guide.deeps},
        "The handouts": [*guide.handouts],
        "The villains’ rules": [*villains.values()],
        "Treasure and tables": [*items.values(), *tables],
    }
    anchored_ids = {entry.id for entries in parts.values() for entry in entries}
    links = GuideLinks(links.base_url, links.ids_by_name, anchored_ids)
    context: Context = {"links": links}
    for build in (_build_overview, _build_story, _build_unlocks):
        context |= build(guide, links, query)
    return context | {
        "parts": {
            title: [render_article(guide, entry, links) for entry in entries]
            for title, entries in parts.items()
            if entries
        }
    }


SECTIONS: dict[str, Callable[[Guide, GuideLinks, dict[str, str]], Context]] = {
    "overview": _build_overview,
    "story": _build_story,
    "cast": _build_cast,
    "unlocks": _build_unlocks,
    "bestiary": _build_bestiary,
    "rules": _build_rules,
    "search": _build_search,
    "booklet": _build_booklet,
}


@require_GET
@gm_required
def open_first_guide(request: HttpRequest, user: User) -> HttpResponse:
    """Redirect to the guide that `adventure` names, or else to the first adventure's."""
    adventure = request.GET.get("adventure") or list_adventure_choices(get_library())[0].id
    return redirect(get_guide_url(_find_guide(adventure)))


@require_GET
@gm_required
def show_page(
    request: HttpRequest, user: User, adventure_id: str, name: str = "overview"
) -> HttpResponse:
    """`name` is a key of `SECTIONS`, or an entry's id. A map links to an entry with `at`."""
    guide = _find_guide(adventure_id)
    links, library, query = get_links(guide), guide.library, request.GET.dict()
    if "at" in query:
        return redirect(links.get_url(query["at"]))
    context: Context = {
        "guide": guide,
        "links": links,
        "name": name,
        "query": query,
        "adventures": [
            choice for choice in list_adventure_choices(library) if choice.id in library.by_id
        ],
    }
    if name in SECTIONS:
        return render(request, f"guide/{name}.html", context | SECTIONS[name](guide, links, query))
    if not (entry := library.by_id.get(name)) or entry.kind in PAGELESS_KINDS:
        raise Http404
    sequence = [member for deep in guide.deeps for member in (deep, *guide.places_by_deep[deep.id])]
    index = sequence.index(entry) if entry in sequence else None
    context |= {
        "entry": entry,
        "article": render_article(guide, entry, links),
        "open_deep": getattr(entry, "deep", entry.id),
        "previous": sequence[index - 1] if index else None,
        "following": next(iter(sequence[index + 1 :]), None) if index is not None else None,
    }
    return render(request, "guide/entry.html", context)


@require_GET
@gm_required
def serve_picture(request: HttpRequest, user: User, adventure_id: str, entry: str) -> HttpResponse:
    return images.build_image_response(get_artwork(_find_guide(adventure_id).world, entry))
