"""Filters that turn the guide's marked text and prose into HTML with links."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString

from campaigns.templatetags.pages import markdown
from rules.guide.markup import EMPHASIS, LINK
from rules.guide.outlines import Sentence

register = template.Library()


@dataclass(frozen=True, eq=False)
class GuideLinks:
    """The URLs of entries and pictures, for one kind of page."""

    base_url: str
    # The id of the entry that each name in prose links to.
    ids_by_name: Mapping[str, str]
    # For the booklet: the entries that it holds, which are linked by anchor.
    anchored_ids: Collection[str] = ()

    def get_url(self, entry: str) -> str:
        return f"#{entry}" if entry in self.anchored_ids else self.base_url + quote(entry, safe=":")

    @cached_property
    def name_pattern(self) -> re.Pattern[str]:
        """Match a tag or a whole link, which are skipped, or else a name."""
        names = sorted(self.ids_by_name, key=len, reverse=True)
        return re.compile(rf"<a .*?</a>|<[^>]*>|\b({'|'.join(map(re.escape, names)) or '(?!)'})\b")


@register.filter
def entry_url(entry: str, links: GuideLinks) -> str:
    return links.get_url(entry)


@register.filter
def marked_text(text: str, links: GuideLinks) -> SafeString:
    html = LINK.sub(
        lambda match: f'<a href="{escape(links.get_url(match[1]))}">{match[2]}</a>', escape(text)
    )
    return SafeString(EMPHASIS.sub(r"<em>\1</em>", html))


@register.filter
def linked_prose(text: str, links: GuideLinks) -> SafeString:
    """Render Markdown, and link the first mention of each entry."""
    linked_ids: set[str] = set()

    def link_name(match: re.Match[str]) -> str:
        if not match[1] or (entry := links.ids_by_name[match[1]]) in linked_ids:
            return match[0]
        linked_ids.add(entry)
        return f'<a href="{escape(links.get_url(entry))}">{match[1]}</a>'

    return SafeString(links.name_pattern.sub(link_name, markdown(text)))


@register.filter
def outline_list(sentences: Collection[Sentence], links: GuideLinks) -> SafeString:
    """Render nested lists. A recursive template would take ten times as long."""
    items = "".join(
        f'<li class="{sentence.style}">'
        + (f"<small>{marked_text(sentence.lead, links)}</small> " if sentence.lead else "")
        + f"{marked_text(sentence.text, links)}{outline_list(sentence.children, links)}</li>"
        for sentence in sentences
    )
    return SafeString(items and f'<ul class="outline">{items}</ul>')
