"""Help: the files of `docs/`, as pages."""

import re
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.auth.models import User
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
lazy from mdit_py_plugins.anchors import anchors_plugin

from campaigns.views.decorators import gm_required

# Each page's file name without `.md`, and its title in the list of contents.
PAGES = {
    "running-a-game": "Running a game",
    "careers": "Careers",
    "phones": "Phones and the table screen",
    "preparing": "Preparing",
    "other-games": "Quests, mods and Frostgrave",
    "writing-adventures": "Writing adventures",
    "hosting": "Hosting and backups",
    "commands": "The command line",
    "packs": "Packs",
    "reference": "Pack reference",
    "sources": "Sources and rulings",
}
RELATIVE_LINK = re.compile(r"\[([^]]+)]\((?!https?:|#|images/)([^)#]+)(#[^)]*)?\)")


def _get_docs_directory() -> Path:
    return Path(settings.ASSETS, "docs")


def _rewrite_link(match: re.Match[str]) -> str:
    """Point a link at its Help page. A link to a file that has none becomes its text."""
    text, name, anchor = match[1], match[2].removesuffix(".md"), match[3] or ""
    return f"[{text}]({name}{anchor})" if name in PAGES else text


@cache
def _render_markdown(name: str) -> SafeString:
    source = (_get_docs_directory() / f"{name}.md").read_text(encoding="utf-8")
    parser = MarkdownIt("commonmark").enable("table").use(anchors_plugin, max_level=3)
    html = parser.render(RELATIVE_LINK.sub(_rewrite_link, source))
    return SafeString(re.sub(r"<(pre|table)>", r'<\1 tabindex="0">', html))


@gm_required
def show_page(request: HttpRequest, user: User, name: str = "running-a-game") -> HttpResponse:
    if name not in PAGES:
        raise Http404
    context = {"pages": PAGES, "name": name, "content": _render_markdown(name)}
    return render(request, "help.html", context)


@gm_required
def serve_image(request: HttpRequest, user: User, name: str) -> FileResponse:
    if not (file := _get_docs_directory() / "images" / f"{name}.webp").is_file():
        raise Http404
    return FileResponse(file.open("rb"), content_type="image/webp")
