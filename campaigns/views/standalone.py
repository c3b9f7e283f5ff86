"""Turn a rendered page into one file that needs no server."""

import base64
import re
from collections.abc import Callable
from html import unescape
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders

from campaigns.images.cache import get_floor_image
from campaigns.images.floor_urls import parse_floor_name

STATIC_PREFIX = re.escape(settings.STATIC_URL)
# Each pattern starts at a tag's “<”, which escaped text cannot hold.
STYLESHEET = re.compile(rf'<link rel="stylesheet" href="{STATIC_PREFIX}([^"]+)">')
ICON = re.compile(rf'(<use [^>]*?)href="{STATIC_PREFIX}icons/([\w-]+)\.svg#icon"')
PICTURE = re.compile(r'(<(?:img|image) (?:src|href)=")([^"]+)')
FLOOR_PATH = re.compile(r"/floors/(.+)\.webp")
SERVER_ONLY = re.compile(
    r'<script[^>]*></script>|<link rel="icon"[^>]*>|<nav class="online[^>]*>.*?</nav>', re.DOTALL
)
FONT = re.compile(r'url\("\.\./(fonts/[^"]+)"\)')


def inline_assets(html: str, read_picture: Callable[[str], bytes]) -> str:
    """Embed the styles, fonts, icons and pictures. `read_picture` takes a picture's URL."""
    icons: dict[str, str] = {}

    def embed_styles(match: re.Match[str]) -> str:
        styles = _read_static_file(match[1]).decode()
        return (
            "<style>"
            + FONT.sub(
                lambda font: f"url({_encode(_read_static_file(font[1]), 'font/woff2')})", styles
            )
            + "</style>"
        )

    def embed_icon(match: re.Match[str]) -> str:
        source = _read_static_file(f"icons/{match[2]}.svg").decode()
        icons[match[2]] = source.replace('id="icon"', f'id="icon-{match[2]}"')
        return f'{match[1]}href="#icon-{match[2]}"'

    def embed_picture(match: re.Match[str]) -> str:
        floor = FLOOR_PATH.fullmatch(url := unescape(match[2]))
        data = get_floor_image(parse_floor_name(floor[1])) if floor else read_picture(url)
        return match[1] + _encode(data, "image/webp")

    html = PICTURE.sub(embed_picture, ICON.sub(embed_icon, SERVER_ONLY.sub("", html)))
    definitions = (
        f'<svg class="definitions" aria-hidden="true"><defs>{"".join(icons.values())}</defs></svg>'
    )
    return STYLESHEET.sub(embed_styles, html.replace("</body>", f"{definitions}</body>"))


def _read_static_file(name: str) -> bytes:
    return Path(str(finders.find(name))).read_bytes()


def _encode(data: bytes, content_type: str) -> str:
    return f"data:{content_type};base64,{base64.b64encode(data).decode()}"
