"""Drawing a board section's floor and walls. Props, lights and doors are added by the page."""

import io
import json
import random
import sys
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import psutil
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter, ImageOps

from campaigns.images.backgrounds import generate_noise

type Square = tuple[int, int]
type Box = tuple[int, int, int, int]

SQUARE = 96
# This is `rules.projections.floors.WALL`, in pixels.
WALL = 24
GROUT = 3
DROP = "x"
# For each step of height: how much brighter the floor is, and how far its ledge casts a shadow.
BRIGHTNESS_PER_LEVEL, MAX_ADDED_BRIGHTNESS = 0.22, 0.85
SHADOW_PER_LEVEL = 11


class Style(NamedTuple):
    stones: tuple[str, ...]
    wall: str
    # The colour of the patches that are spread over the floor, and their opacity from 0 to 1.
    stain: str
    stain_opacity: float
    # Slabs across and down each square. With 0, the floor is one surface.
    slabs: tuple[int, int] = (1, 1)


STYLES = {
    "flagstone": Style(
        ("#6b5f4e", "#75644d", "#5f594b", "#6e5b4c", "#626050"), "#40382f", "#2b2a1c", 0.4
    ),
    "sandstone": Style(
        ("#94764a", "#8a6c45", "#9b7c52", "#85704a", "#8f6a48"), "#57432c", "#c9a866", 0.35
    ),
    "granite": Style(
        ("#5a6068", "#545a5f", "#626670", "#585660", "#4f585f"), "#34383f", "#1c2129", 0.4
    ),
    "basalt": Style(
        ("#4d4340", "#554540", "#463f3f", "#584a41", "#4a413c"), "#2e2726", "#0e0a09", 0.6
    ),
    "marble": Style(
        ("#a39880", "#968d7c", "#aa9b7c", "#9d9788", "#8f8572"), "#655b48", "#c7a24e", 0.22
    ),
    "moss": Style(
        ("#59614b", "#51594a", "#61634a", "#4d594e", "#5c5a48"), "#343a2e", "#2d5226", 0.6
    ),
    "blood": Style(
        ("#5e4a4c", "#55444c", "#664c48", "#4f434c", "#5d4d45"), "#38282e", "#470d12", 0.55
    ),
    "earth": Style(("#66533a",), "#3a3024", "#3b4526", 0.6, (0, 0)),
    "wood": Style(("#74512f", "#6a4a2c", "#7c5a35", "#654429"), "#3d2a19", "#24160b", 0.3, (1, 3)),
}


def draw_section(style_name: str, rows: list[str]) -> Image.Image:
    """Draw `rows`, in which a digit is a square's height, "x" a drop and "." nothing."""
    style, rng = STYLES[style_name], random.Random(f"{style_name} {rows}")
    squares = {
        (x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."
    }
    size = (len(rows[0]) * SQUARE + 2 * WALL, len(rows) * SQUARE + 2 * WALL)
    floor = _draw_slabs(size, squares, style, rng)
    floor = _add_texture(floor, style, rng)
    _draw_drops(floor, squares, style, rng)
    _draw_ledges(floor, squares)
    floor_mask = _build_mask(size, squares, 0)
    wall_shadow = ImageOps.invert(floor_mask).filter(ImageFilter.GaussianBlur(13))
    floor.paste("#000", mask=wall_shadow.point(lambda value: min(int(value * 1.5), 215)))
    picture = _draw_walls(size, style, rng)
    picture.paste(floor, mask=floor_mask)
    picture.putalpha(_build_mask(size, squares, WALL))
    return picture


def _get_box(square: Square, margin: int = 0) -> Box:
    left, top = WALL + square[0] * SQUARE, WALL + square[1] * SQUARE
    return left - margin, top - margin, left + SQUARE + margin - 1, top + SQUARE + margin - 1


def _build_mask(size: tuple[int, int], squares: Iterable[Square], margin: int) -> Image.Image:
    mask = Image.new("L", size)
    draw = ImageDraw.Draw(mask)
    for square in squares:
        draw.rectangle(_get_box(square, margin), 255)
    return mask


def _scale_colour(colour: str, factor: float) -> tuple[int, ...]:
    return tuple(min(round(channel * factor), 255) for channel in ImageColor.getrgb(colour))


def _split_box(box: Box, columns: int, rows: int) -> Iterator[Box]:
    width, height = SQUARE // columns, SQUARE // rows
    for row in range(rows):
        for column in range(columns):
            left, top = box[0] + column * width, box[1] + row * height
            yield left, top, left + width - 1, top + height - 1


def _draw_stone(draw: ImageDraw.ImageDraw, box: Box, colour: str, factor: float, gap: int) -> None:
    """Draw a stone with a bevel that is lit from the top left."""
    left, top, right, bottom = box[0] + gap, box[1] + gap, box[2] - gap, box[3] - gap
    bevel, radius = max(gap, 2), 2 * gap
    draw.rounded_rectangle((left, top, right, bottom), radius, _scale_colour(colour, factor * 0.55))
    draw.rounded_rectangle(
        (left, top, right - bevel, bottom - bevel), radius, _scale_colour(colour, factor * 1.3)
    )
    draw.rounded_rectangle(
        (left + bevel, top + bevel, right - bevel, bottom - bevel),
        radius,
        _scale_colour(colour, factor),
    )


def _draw_slabs(
    size: tuple[int, int], squares: dict[Square, str], style: Style, rng: random.Random
) -> Image.Image:
    floor = Image.new("RGB", size, "#14100c")
    draw = ImageDraw.Draw(floor)
    max_level = max((int(mark) for mark in squares.values() if mark != DROP), default=0)
    brightness_per_level = min(BRIGHTNESS_PER_LEVEL, MAX_ADDED_BRIGHTNESS / max(max_level, 1))
    for square, mark in squares.items():
        if mark == DROP:
            continue
        box, brightness = _get_box(square), 1 + int(mark) * brightness_per_level
        if not any(style.slabs):
            draw.rectangle(
                box,
                _scale_colour(style.stones[0], brightness),
                _scale_colour(style.stones[0], 0.75),
            )
            continue
        for slab in _split_box(box, *style.slabs):
            gap = GROUT if style.slabs == (1, 1) else 1
            _draw_stone(
                draw, slab, rng.choice(style.stones), brightness * rng.uniform(0.88, 1.1), gap
            )
        if rng.random() < 0.4:
            _draw_crack(draw, box, rng)
    return floor.filter(ImageFilter.GaussianBlur(0.7))


def _draw_crack(draw: ImageDraw.ImageDraw, box: Box, rng: random.Random) -> None:
    x, y = rng.uniform(box[0] + 10, box[2] - 10), float(box[1] + GROUT)
    points, slope = [(x, y)], rng.uniform(-5, 5)
    for _ in range(rng.randint(4, 9)):
        x = min(max(x + slope + rng.uniform(-7, 7), box[0] + 4), box[2] - 4)
        y = min(y + rng.uniform(3, 11), box[3] - 4)
        points.append((x, y))
    if rng.random() < 0.5:
        points = [(box[0] + y - box[1], box[1] + x - box[0]) for x, y in points]
    draw.line(points, "#221a12", 2)


def _add_noise(picture: Image.Image, scales: dict[int, float], rng: random.Random) -> Image.Image:
    """Overlay noise of each cell size in `scales`, at that strength from 0 to 1."""
    neutral = Image.new("L", picture.size, 128)
    for cell, strength in scales.items():
        noise = Image.blend(neutral, generate_noise(picture.size, (cell, cell), rng), strength)
        picture = ImageChops.overlay(picture, noise.convert("RGB"))
    return picture


def _add_texture(floor: Image.Image, style: Style, rng: random.Random) -> Image.Image:
    patches = ImageChops.multiply(
        *(generate_noise(floor.size, (cell, cell), rng) for cell in (70, 11))
    )
    floor.paste(
        style.stain,
        mask=patches.point(
            lambda value: int(min(max(value - 55, 0) * 3, 255) * style.stain_opacity)
        ),
    )
    return _add_noise(floor, {34: 0.26, 8: 0.17, 2: 0.16}, rng)


def _draw_drops(
    floor: Image.Image, squares: dict[Square, str], style: Style, rng: random.Random
) -> None:
    """Draw each drop as rock that fades to black away from its edges."""
    if not (drops := [square for square, mark in squares.items() if mark == DROP]):
        return
    mask = _build_mask(floor.size, drops, 0)
    rock = _add_noise(Image.new("RGB", floor.size, style.wall), {9: 0.8, 3: 0.4}, rng)
    ledges = _build_mask(floor.size, squares.keys() - drops, 0).filter(ImageFilter.GaussianBlur(22))
    rock.paste("#020103", mask=ledges.point(lambda value: 255 - min(value * 2, 220)))
    floor.paste(rock, mask=mask)


def _draw_ledges(floor: Image.Image, squares: dict[Square, str]) -> None:
    """Shade the lower floor around each raised level, and outline that level."""
    heights = {square: int(mark) for square, mark in squares.items() if mark != DROP}
    levels = sorted(set(heights.values()))
    for lower_level, level in pairwise(levels):
        raised = _build_mask(
            floor.size, (square for square, height in heights.items() if height >= level), 0
        )
        blur_radius = SHADOW_PER_LEVEL * min(level - lower_level, 2)
        shadow = ImageChops.subtract(raised.filter(ImageFilter.GaussianBlur(blur_radius)), raised)
        floor.paste("#000", mask=shadow.point(lambda value: min(value * 2, 220)))
        rim = ImageChops.subtract(raised, raised.filter(ImageFilter.BoxBlur(4)))
        floor.paste("#e8d9b8", mask=rim)


def _draw_walls(size: tuple[int, int], style: Style, rng: random.Random) -> Image.Image:
    walls = Image.new("RGB", size, "#0d0b09")
    if not any(style.slabs):
        return _add_noise(Image.new("RGB", size, style.wall), {20: 0.7, 7: 0.6, 2: 0.3}, rng)
    draw = ImageDraw.Draw(walls)
    for row, top in enumerate(range(0, size[1], WALL)):
        for left in range(-(row % 2) * WALL, size[0], 2 * WALL):
            box = (left, top, left + 2 * WALL - 1, top + WALL - 1)
            _draw_stone(draw, box, style.wall, rng.uniform(0.8, 1.25), 1)
    return _add_noise(walls, {7: 0.3, 2: 0.25}, rng)


if __name__ == "__main__":
    # Lower the priority, so that rendering does not delay game actions.
    psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))
    style_name, encoded_rows = json.load(sys.stdin)
    draw_section(style_name, encoded_rows.split("-")).save(
        encoded := io.BytesIO(), "WEBP", quality=68, method=1
    )
    sys.stdout.buffer.write(encoded.getvalue())
