"""Handout backgrounds. Each is an image of `size`, transparent outside its outline."""

import math
import random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

type Size = tuple[int, int]
type Points = list[tuple[float, float]]

# Low-frequency shading is computed at the size divided by this, then upscaled.
DOWNSCALE_FACTOR = 6


def generate_noise(size: Size, cell: Size, rng: random.Random) -> Image.Image:
    reduced_size = (size[0] // cell[0] + 2, size[1] // cell[1] + 2)
    grain = Image.frombytes("L", reduced_size, rng.randbytes(reduced_size[0] * reduced_size[1]))
    return grain.resize(
        size, Image.Resampling.BICUBIC if cell[0] > 4 else Image.Resampling.BILINEAR
    )


def _build_outline(size: Size, max_insets: tuple[int, int, int, int], rng: random.Random) -> Points:
    """Build a ragged outline, clockwise from the top left, with a maximum inset for each side."""
    width, height = size
    corners = [(4, 4), (width - 4, 4), (width - 4, height - 4), (4, height - 4)]
    if not any(max_insets):
        return [*corners]
    points: Points = []
    for side, depth in enumerate(max_insets):
        (x1, y1), (x2, y2) = corners[side], corners[(side + 1) % 4]
        length, inset = math.dist((x1, y1), (x2, y2)), rng.uniform(0, depth)
        steps, drift = int(length // 9), 0.0
        for step in range(2, steps - 1):
            drift = drift * 0.8 + rng.uniform(-1, 1) * depth / 14
            inset = min(max(inset + drift + rng.uniform(-1, 1) * depth / 12, 0), depth)
            fraction = step / steps
            x, y = x1 + (x2 - x1) * fraction, y1 + (y2 - y1) * fraction
            points.append((x - (y2 - y1) / length * inset, y + (x2 - x1) / length * inset))
    return points


def draw_sheet(
    size: Size,
    rng: random.Random,
    light_colour: str,
    dark_colour: str,
    max_insets: tuple[int, int, int, int],
    age: float,
) -> Image.Image:
    """Draw mottled paper with darker edges. `age`, from 0 to 1, sets the staining."""
    edge, reduced_size = (
        _build_outline(size, max_insets, rng),
        (size[0] // DOWNSCALE_FACTOR, size[1] // DOWNSCALE_FACTOR),
    )
    shade = Image.new("L", reduced_size, round(255 * (1 - age)))
    draw = ImageDraw.Draw(shade)
    draw.polygon(
        [(x / DOWNSCALE_FACTOR, y / DOWNSCALE_FACTOR) for x, y in edge],
        255,
        round(255 * (1 - age)),
        3,
    )
    shade = shade.filter(ImageFilter.GaussianBlur(6))
    stains = Image.new("L", reduced_size)
    for _ in range(round(age * reduced_size[1] / 22)):
        x, y, radius = (
            rng.uniform(0, reduced_size[0]),
            rng.uniform(0, reduced_size[1]),
            rng.uniform(1, 14),
        )
        ImageDraw.Draw(stains).ellipse(
            (x - radius, y - radius * 0.7, x + radius, y + radius * 0.7), 16, 30
        )
    shade = ImageChops.subtract(shade, stains.filter(ImageFilter.GaussianBlur(1.2)))
    shade = Image.blend(shade, generate_noise(reduced_size, (17, 17), rng), 0.04 + 0.12 * age)
    shade = Image.blend(shade, generate_noise(reduced_size, (5, 5), rng), 0.06 * age)
    shade = Image.blend(
        shade.resize(size, Image.Resampling.BILINEAR), generate_noise(size, (3, 3), rng), 0.05
    )
    paper, alpha_mask = ImageOps.colorize(shade, dark_colour, light_colour), Image.new("L", size)
    ImageDraw.Draw(alpha_mask).polygon(edge, 255)
    paper.putalpha(alpha_mask)
    return paper


def _add_marks(paper: Image.Image, marks: Image.Image, colour: str) -> Image.Image:
    edge = paper.getchannel("A")
    paper.paste(colour, mask=marks)
    paper.putalpha(edge)
    return paper


def draw_vellum(size: Size, rng: random.Random) -> Image.Image:
    return draw_sheet(size, rng, "#e6cd98", "#6b4218", (22, 26, 30, 20), 0.95)


def draw_notebook(size: Size, rng: random.Random) -> Image.Image:
    """Draw a notebook page with stitch holes and a ruled margin."""
    paper = draw_sheet(size, rng, "#f0e4c4", "#9a7a48", (3, 3, 4, 16), 0.5)
    margin = Image.new("L", size)
    ImageDraw.Draw(margin).line((66, 0, 68, size[1]), 90, 2)
    paper = _add_marks(paper, margin, "#9c3b2c")
    for y in range(90, size[1] - 50, 150):
        ImageDraw.Draw(paper).ellipse((32, y, 45, y + 13), (0, 0, 0, 0))
    return paper


def draw_scrap(size: Size, rng: random.Random) -> Image.Image:
    """Draw a grey scrap with creases."""
    paper, creases = (
        draw_sheet(size, rng, "#e0d8c6", "#6a5f4d", (34, 24, 36, 28), 0.75),
        Image.new("L", size),
    )
    draw = ImageDraw.Draw(creases)
    draw.line((size[0] / 2 + 9, 0, size[0] / 2 - 12, size[1]), 44, 3)
    for y in range(330, size[1] - 100, 340):
        draw.line((0, y + rng.uniform(-14, 14), size[0], y + rng.uniform(-14, 14)), 44, 3)
    return _add_marks(paper, creases, "#3d3528")


def draw_torn_page(size: Size, rng: random.Random) -> Image.Image:
    paper, border = (
        draw_sheet(size, rng, "#ecdcb4", "#7d5a2c", (3, 3, 5, 52), 0.7),
        Image.new("L", size),
    )
    for inset, weight in ((28, 4), (38, 1)):
        box = (-20, inset, size[0] - inset, size[1] - inset)
        ImageDraw.Draw(border).rectangle(box, outline=170, width=weight)
    return _add_marks(paper, border, "#86261a")


def draw_new_paper(size: Size, rng: random.Random) -> Image.Image:
    return draw_sheet(size, rng, "#fffdf6", "#d9d0ba", (0, 0, 0, 0), 0.08)


def draw_scroll(size: Size, rng: random.Random) -> Image.Image:
    """Draw a scroll that is rolled at both ends."""
    paper = draw_sheet(size, rng, "#efd9a2", "#80501c", (0, 26, 0, 26), 0.85)
    curve = Image.frombytes("L", (1, 9), bytes((30, 150, 235, 255, 225, 180, 120, 60, 10)))
    rolled = curve.resize((size[0] - 8, 62), Image.Resampling.BICUBIC)
    rolled = Image.blend(rolled, generate_noise(rolled.size, (40, 5), rng), 0.1)
    ends = Image.new("L", rolled.size)
    ImageDraw.Draw(ends).rounded_rectangle((0, 0, *rolled.size), 18, 255)
    for y in (0, size[1] - rolled.height):
        paper.paste(ImageOps.colorize(rolled, "#40250a", "#e3c68a"), (4, y), ends)
    return paper


def draw_plank(size: Size, rng: random.Random) -> Image.Image:
    """Draw a pale wooden board with four nails."""
    grain = Image.blend(
        generate_noise(size, (420, 5), rng), generate_noise(size, (260, 46), rng), 0.5
    )
    wood, alpha_mask = ImageOps.colorize(grain, "#9a6a36", "#e0b878"), Image.new("L", size)
    draw, (width, height) = ImageDraw.Draw(wood), size
    draw.rounded_rectangle((4, 4, width - 4, height - 4), 14, outline="#6d4520", width=9)
    for x, y in ((44, 44), (width - 44, 44), (44, height - 44), (width - 44, height - 44)):
        draw.circle((x + 1, y + 2), 13, "#5a3818")
        draw.circle((x, y), 11, "#55565a")
        draw.circle((x - 3, y - 3), 4, "#b9bcc2")
    ImageDraw.Draw(alpha_mask).rounded_rectangle((4, 4, width - 4, height - 4), 14, 255)
    wood.putalpha(alpha_mask)
    return wood


def draw_cloth(size: Size, rng: random.Random) -> Image.Image:
    """Draw a cloth background for a small object."""
    return draw_sheet(size, rng, "#d9c9a6", "#6e5a3a", (10, 10, 10, 10), 0.6)
