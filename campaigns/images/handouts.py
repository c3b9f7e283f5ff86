"""Render a handout as an image. Each style sets a background, a font and an ink colour.

As a script, it converts a JSON `DrawnArtwork` to WebP. To start quickly, it imports only Pillow.
"""

import io
import json
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from types import SimpleNamespace

from PIL import Image, ImageChops

from campaigns.images import backgrounds, figures, text_layout
from campaigns.images.text_layout import TextStyle
lazy from rules.projections.pictures import DrawnArtwork

WIDTH = 900
# Just below WebP's maximum dimension.
MAX_HEIGHT = 16_000


@dataclass(frozen=True)
class Style:
    draw_background: Callable[[backgrounds.Size, random.Random], Image.Image]
    text_style: TextStyle
    left: int = 84
    right: int = 84
    top: int = 84
    carved: bool = False


# `notes` and `fresh` share a `TextStyle` on purpose: it lets players identify the forger.
VIOLET_TEXT_STYLE = TextStyle("caveat", 58, "#3b1a5e", 1.12, 0.03)
STYLES = {
    "diary": Style(
        backgrounds.draw_vellum, TextStyle("fondamento", 42, "#45240b", 1.36, 0.015), 88, 88, 92
    ),
    "notes": Style(backgrounds.draw_notebook, VIOLET_TEXT_STYLE, 88, 50, 60),
    "fresh": Style(backgrounds.draw_new_paper, VIOLET_TEXT_STYLE, 76, 64, 96),
    "scrawl": Style(
        backgrounds.draw_scrap, TextStyle("kalam", 43, "#26221f", 1.3, 0.09), 76, 80, 84
    ),
    "scroll": Style(
        backgrounds.draw_scroll,
        TextStyle("im-fell-english", 58, "#5a1410", 1.42, keeps_lines=True),
        84,
        70,
        130,
    ),
    "pages": Style(
        backgrounds.draw_torn_page, TextStyle("medievalsharp", 41, "#1c140c", 1.36), 100, 76, 80
    ),
    "plaque": Style(
        backgrounds.draw_plank,
        TextStyle("im-fell-english", 58, "#2e1706", 1.25, centred=True),
        70,
        70,
        84,
        True,
    ),
    "coin": Style(
        backgrounds.draw_cloth, TextStyle("im-fell-english", 46, "#2b2014", centred=True), top=60
    ),
    "sketch": Style(
        backgrounds.draw_vellum, TextStyle("kalam", 42, "#33230f", 1.3, 0.04, centred=True), top=76
    ),
}


def draw_handout(handout: DrawnArtwork) -> Image.Image:
    style, rng = STYLES[handout.style], random.Random(handout.text)
    figure = figures.draw_coin(rng) if handout.style == "coin" else None
    if handout.diagram:
        figure = figures.draw_plan(handout.diagram, style.text_style.ink, rng)
    top, text_width = (
        style.top + (figure.height + 16 if figure else 0),
        WIDTH - style.left - style.right,
    )
    lines = text_layout.lay_out_text(
        handout.text,
        style.text_style,
        VIOLET_TEXT_STYLE,
        text_width,
        MAX_HEIGHT - top - 2 * style.top,
    )
    text_height = sum(line.height for line in lines)
    height = max(top + text_height + style.top + 8, 440)
    paper = style.draw_background((WIDTH, height), rng)
    if figure:
        paper.alpha_composite(figure, ((WIDTH - figure.width) // 2, style.top))
    else:
        top = (height - text_height) // 2
    for ink, mask in text_layout.draw_text(
        lines, paper.size, style.left, top, handout.text
    ).items():
        if style.carved:
            paper.paste("#f0d29a", mask=ImageChops.offset(mask, 2, 2))
        paper.paste(ink, mask=mask)
    return paper


if __name__ == "__main__":
    requested_handout = json.load(sys.stdin, object_hook=lambda fields: SimpleNamespace(**fields))
    draw_handout(requested_handout).save(encoded := io.BytesIO(), "WEBP", quality=72, method=1)
    sys.stdout.buffer.write(encoded.getvalue())
