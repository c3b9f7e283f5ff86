"""Lay out and draw text that imitates handwriting: wrapped, jittered and never clipped."""

import random
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

FONTS = Path(__file__).parent / "fonts"
# The font for glyphs that a style's font lacks. It covers most European languages.
FALLBACK_FAMILY = "eb-garamond"
# No font here has these, so they are pen strokes: each a list of points in a unit square.
STROKES = {
    "✓": [[(0.05, 0.6), (0.3, 0.9), (0.9, 0.1)]],
    "✗": [[(0.1, 0.25), (0.75, 0.9)], [(0.8, 0.2), (0.05, 0.92)]],
}
STROKE_ALIASES = str.maketrans("✔✘", "✓✗")


@dataclass(frozen=True)
class TextStyle:
    family: str
    size: int
    ink: str
    leading: float = 1.3
    # The random offset of words from the baseline, as a fraction of the font size.
    jitter: float = 0.0
    centred: bool = False
    # Reduce the font size, to 70% at the least, so that lines fit without wrapping.
    keeps_lines: bool = False


@dataclass(frozen=True)
class TextRun:
    """One laid-out line of text."""

    words: list[str]
    style: TextStyle
    size: int

    @property
    def height(self) -> int:
        return max(round(self.size * self.style.leading * (1 if self.words else 0.55)), 1)


def lay_out_text(
    text: str, style: TextStyle, alternate_style: TextStyle, width: int, max_height: int
) -> list[TextRun]:
    """Wrap text into lines. A line that starts with “>” uses `alternate_style`."""
    cleaned = re.sub(
        r"\n{3,}", "\n\n", unicodedata.normalize("NFC", text).translate(STROKE_ALIASES)
    )
    lines = [
        (alternate_style, part[1:]) if part.startswith(">") else (style, part)
        for part in cleaned.split("\n")
    ]
    scale = 1.25 if len(cleaned) < 80 else 1.0 if len(cleaned) < 1500 else 0.75
    if style.keeps_lines:
        longest_width = max(_measure_width(line, style.family, style.size) for _, line in lines)
        scale = max(min(scale, 0.98 * width / max(longest_width, 1)), 0.7)
    while True:
        text_runs = [
            TextRun(words, line_style, size)
            for line_style, line in lines
            for size in [max(int(line_style.size * scale), 2)]
            for words in (_balance_lines if line_style.centred else _wrap_text)(
                line, line_style.family, size, width
            )
        ]
        if (height := sum(run.height for run in text_runs)) <= max_height or scale < 0.04:
            return text_runs
        scale *= min((max_height / height) ** 0.5, 0.9)


def draw_text(
    lines: list[TextRun], size: tuple[int, int], left: int, top: int, seed: str
) -> dict[str, Image.Image]:
    """Return a coverage mask for each ink colour."""
    rng, masks = random.Random(seed), {line.style.ink: Image.new("L", size) for line in lines}
    for line in lines:
        style, draw = line.style, ImageDraw.Draw(masks[line.style.ink])
        max_offset = style.jitter * line.size
        length = _measure_width(" ".join(line.words), style.family, line.size)
        start = x = (
            (size[0] - length) / 2 if style.centred else left + rng.uniform(0, 2 * max_offset)
        )
        slope = rng.uniform(-1, 0.6) * style.jitter / 6
        for word in line.words:
            baseline = (
                top
                + line.size * 0.95
                + (x - start) * slope
                + rng.uniform(-max_offset, max_offset) / 2
            )
            opacity = 255 - round(rng.uniform(0, min(900 * style.jitter, 60)))
            for font, letters in _split_runs(word, style.family, line.size):
                if font:
                    draw.text((x, baseline), letters, opacity, font, anchor="ls")
                else:
                    _draw_stroke(draw, letters, x, baseline, line.size)
                x += _measure_width(letters, style.family, line.size)
            x += _measure_width(" ", style.family, line.size)
        top += line.height
    return masks


def _draw_stroke(
    draw: ImageDraw.ImageDraw, marks: str, x: float, baseline: float, size: int
) -> None:
    box = size * 0.6
    for index, mark in enumerate(marks):
        for stroke in STROKES[mark]:
            points = [(x + (index + px) * box, baseline - box + py * box) for px, py in stroke]
            draw.line(points, 255, max(size // 16, 1), "curve")


def _balance_lines(line: str, family: str, size: int, width: int) -> Iterator[list[str]]:
    """Wrap into the fewest lines that fit the width, with lengths as equal as possible."""
    min_line_count = len(list(_wrap_text(line, family, size, width)))
    longest_width = max((_measure_width(word, family, size) for word in line.split()), default=0)
    narrower_widths = (
        candidate
        for candidate in range(width // 2, width, width // 16)
        if candidate > longest_width * 1.1
    )
    fitting_widths = (
        candidate
        for candidate in narrower_widths
        if len(list(_wrap_text(line, family, size, candidate))) == min_line_count
    )
    return _wrap_text(line, family, size, next(fitting_widths, width))


def _wrap_text(line: str, family: str, size: int, width: int) -> Iterator[list[str]]:
    words: list[str] = []
    used_width, space = 0.0, _measure_width(" ", family, size)
    for word in (
        piece for part in line.split() for piece in _split_pieces(part, family, size, width)
    ):
        length = _measure_width(word, family, size)
        if words and used_width + length > width:
            yield words
            words, used_width = [], 0.0
        words.append(word)
        used_width += length + space
    yield words


def _split_pieces(word: str, family: str, size: int, width: int) -> Iterator[str]:
    """Split `word` into pieces that are no wider than `width`."""
    piece, used_width = "", 0.0
    for letter in word:
        length = _measure_width(letter, family, size)
        if piece and used_width + length > width:
            yield piece
            piece, used_width = "", 0.0
        piece, used_width = piece + letter, used_width + length
    yield piece


@lru_cache(maxsize=8192)
def _measure_width(text: str, family: str, size: int) -> float:
    runs = _split_runs(text, family, size)
    return sum(
        font.getlength(characters) if font else len(characters) * size * 0.6
        for font, characters in runs
    )


def _split_runs(
    text: str, family: str, size: int
) -> list[tuple[ImageFont.FreeTypeFont | None, str]]:
    grouped = groupby(text, lambda letter: _find_font_file(letter, family))
    return [
        (_load_font(file, size) if file else None, "".join(letters)) for file, letters in grouped
    ]


@lru_cache(maxsize=4096)
def _find_font_file(letter: str, family: str) -> Path | None:
    if letter in STROKES:
        return None
    files = [file for name in (family, FALLBACK_FAMILY) for file in _list_font_files(name)]
    missing = "\uffff"
    return next(
        (
            file
            for file in files
            if _get_glyph_shape(file, letter) != _get_glyph_shape(file, missing)
        ),
        files[0],
    )


@lru_cache(maxsize=16)
def _list_font_files(family: str) -> list[Path]:
    return sorted(FONTS.glob(f"{family}-*.woff2"), key=lambda file: "latin-400" not in file.name)


def _get_glyph_shape(file: Path, letter: str) -> tuple[float, bytes]:
    font = _load_font(file, 24)
    return font.getlength(letter), bytes(font.getmask(letter))


@lru_cache(maxsize=48)
def _load_font(file: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
