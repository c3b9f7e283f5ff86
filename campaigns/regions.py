"""A live page is a few regions. A response to htmx has only those that the client lacks.

Inside a region, a `Fragment` that the client has is sent as an empty stub.
"""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template import Context, Engine
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.posted import is_partial

# The client lists the `data-digest` of each region and fragment that it shows.
DIGESTS_HEADER = "X-Regions"
# The template variable in which `{% include_cached %}` collects the fragments that it has stubbed.
FRAGMENTS = "stubbed_fragments"
FRAGMENT_ROOT = re.compile(r'\s*<(\w+) id="([^"]+)" data-digest')
STUB = re.compile(r'<\w+ data-unchanged="(\w+)" id="[^"]+"></\w+>')


@dataclass(frozen=True)
class Page:
    """The variables that every region of a page has."""

    stream_url: str
    # The query parameters that `{% view %}` links keep.
    kept_query: dict[str, str]


@dataclass(frozen=True)
class Region:
    """Its fields are the variables of `template`."""

    template: ClassVar[str]


@dataclass(frozen=True, slots=True)
class Fragment:
    """Rendered HTML. If its one root element has `id` and then `data-digest`, it has a stub."""

    html: SafeString
    digest: str = ""
    stub: SafeString | None = None

    @classmethod
    def from_html(cls, html: SafeString) -> Fragment:
        if not (root := FRAGMENT_ROOT.match(html)):
            return cls(html)
        tag, element_id, digest = root[1], root[2], _compute_digest(html)
        stub = f'<{tag} data-unchanged="{digest}" id="{element_id}"></{tag}>'
        marked = f'{root[0]}="{digest}"{html[root.end() :]}'
        return cls(SafeString(marked.strip()), digest, SafeString(stub))


def _compute_digest(html: str) -> str:
    return hashlib.blake2s(html.encode(), digest_size=8).hexdigest()


def render_page(
    request: HttpRequest, template: str, page: Page, regions: Mapping[str, Region | None]
) -> HttpResponse:
    """Render `regions` in order, inside `template` or alone. None is an empty region."""
    fragments: dict[str, Fragment] = {}
    context, engine = Context({**vars(page), FRAGMENTS: fragments}), Engine.get_default()
    known_digests = (
        {*request.headers.get(DIGESTS_HEADER, "").split()} if is_partial(request) else ()
    )

    def expand_stub(stub: re.Match[str]) -> str:
        return stub[0] if stub[1] in known_digests else fragments[stub[1]].html

    elements = {}
    for name, region in regions.items():
        with context.push(vars(region) if region else {}):
            content = engine.get_template(region.template).render(context) if region else ""
        if (digest := _compute_digest(f"{name} {content}")) not in known_digests:
            wrapper_template = '<div id="region-{}" data-digest="{}">{}</div>'
            elements[name] = format_html(
                wrapper_template, name, digest, SafeString(STUB.sub(expand_stub, content))
            )
    if is_partial(request):
        return HttpResponse("".join(elements.values()))
    return render(request, template, vars(page) | {"regions": elements})
