"""Tags and filters that are built into every template."""

import html
import json
import re
from collections.abc import Hashable, Iterable
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any, get_args
from urllib.parse import urlencode

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.timesince import timesince
from markdown_it import MarkdownIt

from campaigns import models
from campaigns.images.floor_urls import build_floor_url
from campaigns.library import cache as library_cache
from campaigns.regions import FRAGMENTS, Fragment
from rules.content.library import Library
from rules.content.schema.entries import Entry
from rules.content.schema.scenery import Colour
from rules.simulation.forecast import RATING_LIMITS

register = template.Library()

# Sized for one party on SQLite, and for hundreds on PostgreSQL.
MAX_CACHED_FRAGMENTS = 480 if settings.ON_SQLITE else 12_000

# Raw HTML and remote pictures stay text. Line breaks are kept: one handout is an acrostic.
_markdown = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable(["image", "code"])


@register.simple_tag
def command(do: str, endpoint: str = ".", **fields: Any) -> SafeString:
    """Return the attributes of a button that posts to `endpoint`, a path relative to the page.

    A form around the button adds its own fields.
    """
    payload = html.escape(json.dumps({"do": do, **fields}))
    return SafeString(f'hx-post="{html.escape(endpoint)}/" name="command" value="{payload}"')


@register.simple_tag(takes_context=True)
def view(context: template.Context, **changes: Any) -> SafeString:
    """Return the attributes of a link to this page with another query. It closes any panel."""
    return _build_link(*(item for item in (context["kept_query"] | changes).items() if item[1]))


@lru_cache(maxsize=2048, typed=True)
def _build_link(*query: tuple[str, Any]) -> SafeString:
    return format_html('href="?{0}" hx-get="?{0}"', urlencode(query))


@register.simple_tag(takes_context=True)
def include_fields(context: template.Context, name: str, variables: object) -> SafeString:
    """Render the template `name` with the fields of the dataclass `variables` added."""
    assert context.template
    with context.push(vars(variables)):
        return context.template.engine.get_template(name).render(context)


@register.simple_tag(takes_context=True)
def include_cached(context: template.Context, name: str, **variables: Hashable) -> SafeString:
    """Render the template `name` with only `variables`, and cache the result by their values."""
    fragment = _render_cached(name, tuple(context["kept_query"].items()), **variables)
    if fragment.stub is None or (fragments := context.get(FRAGMENTS)) is None:
        return fragment.html
    fragments[fragment.digest] = fragment
    return fragment.stub


@register.simple_tag(takes_context=True)
def include_each(
    context: template.Context,
    name: str,
    variable: str,
    values: Iterable[Hashable],
    **shared: Hashable,
) -> SafeString:
    """Call `include_cached` with each of `values` as `variable`. It is faster than a `for` tag."""
    return SafeString(
        "".join(include_cached(context, name, **{variable: value}, **shared) for value in values)
    )


@lru_cache(maxsize=MAX_CACHED_FRAGMENTS)
def _render_cached(
    name: str, query: tuple[tuple[str, str], ...], /, **variables: Hashable
) -> Fragment:
    context = template.Context({"kept_query": dict(query), **variables})
    return Fragment.from_html(template.Engine.get_default().get_template(name).render(context))


def clear_cached_fragments() -> None:
    _render_cached.cache_clear()


@register.filter
@lru_cache(maxsize=2048)
def markdown(text: str) -> SafeString:
    return SafeString(_markdown.render(text))


@register.filter
def dice_faces(dice: list[int]) -> SafeString:
    return mark_safe("".join(f' <span class="die">{int(face)}</span>' for face in dice))


@register.filter
def with_commas(number: int) -> str:
    return f"{number:,}"


@register.filter
def relative_time(timestamp: datetime) -> str:
    is_recent = timezone.now() - timestamp < timedelta(minutes=1)
    return "just now" if is_recent else f"{timesince(timestamp, depth=1)} ago"


@register.filter
def as_list(value: Any) -> list[Any]:
    return [value]


@register.filter
def inclusive_range(number: int) -> range:
    return range(number + 1)


@register.filter
def last_word(title: str) -> str:
    return title.rpartition(" ")[2]


@register.filter
def first_sentences(text: str) -> str:
    """Return as many whole sentences as fit in about two lines, and at least one."""
    ends = [match.end() for match in re.finditer(r"[.!?]”?(?=\s|$)", text)]
    return text[: max((end for end in ends if end <= 130), default=min(ends, default=len(text)))]


@register.filter
def health_class(wounds: int, maximum: int) -> str:
    return "failing" if wounds * 3 <= maximum else "hurt" if wounds * 2 <= maximum else ""


@register.filter
def plain_handout(text: str) -> str:
    """Mark the quoted lines, which the picture draws in violet ink."""
    return re.sub(r"(?m)^> ?(.*)", r"(In violet ink: \1)", text)


@register.filter
def origin_label(source: str) -> str:
    return {"book": "from the book", "community": "from fans’ references"}.get(source, "house-made")


@register.filter
def get_item(mapping: dict[str, Any], key: str) -> Any:
    return mapping.get(key, "") if mapping else ""


@register.filter
def percent(share: float) -> str:
    """Format `share` as a percentage. Only exactly 0 and 1 give 0% and 100%."""
    return f"{min(max(round(share * 100), int(share > 0)), 100 - (share < 1))}%"


@register.filter
def danger_rating(danger: float) -> str:
    return next(rating for rating, limit in RATING_LIMITS.items() if danger < limit).title()


@register.simple_tag
def get_incompatible_entries() -> list[models.Entry]:
    incompatible_entries = library_cache.get_incompatible_entries()
    return (
        [
            row
            for row in library_cache.load_rows()
            if (row.KIND, row.full_id) in incompatible_entries
        ]
        if incompatible_entries
        else []
    )


@register.filter("label")
def get_label(entry: Entry, library: Library) -> str:
    return library.get_label(entry)


register.filter("floor_url", build_floor_url)


@register.filter
@lru_cache(maxsize=1024)
def icon_url(name: str) -> str:
    return f"{static(f'icons/{name}.svg')}#icon"


@register.filter
def plus(number: float, addend: float) -> str:
    """Return `number + addend` as an SVG coordinate. Django's `add` truncates to an int."""
    return f"{round(number + addend, 2):g}"


@register.simple_tag
def list_colours() -> tuple[str, ...]:
    return get_args(Colour)


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}" /></svg>', icon_url(name)
    )
