"""Illustrations drawn above a handout's text."""

import math
import random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from campaigns.images.backgrounds import generate_noise
lazy from rules.projections.diagrams import Picture

SIDE_PIXELS = 700


def draw_coin(rng: random.Random) -> Image.Image:
    """Draw a dark coin with a crowned skull, by lighting a height map."""
    relief, centre = Image.new("L", (SIDE_PIXELS, SIDE_PIXELS)), SIDE_PIXELS / 2
    draw = ImageDraw.Draw(relief)
    rim = [_get_point_on_circle(step * 6, 318 + rng.uniform(-4, 4)) for step in range(60)]
    draw.polygon(rim, 190)
    alpha_mask = relief.point(lambda height: 255 * bool(height)).filter(
        ImageFilter.GaussianBlur(1.5)
    )
    draw.circle((centre, centre), 292, 70)
    for step in range(44):
        draw.circle(_get_point_on_circle(step * 360 / 44, 266), 9, 170)
    draw.ellipse((228, 220, 472, 450), 200)
    draw.rounded_rectangle((278, 400, 422, 548), 34, 190)
    for side in (-1, 1):
        draw.circle((centre + side * 88, 418), 32, 205)
        eye = [(16, 366), (34, 338), (86, 326), (98, 364), (76, 396), (34, 392)]
        draw.polygon([(centre + side * x, y) for x, y in eye], 20)
    draw.polygon([(350, 396), (328, 446), (350, 438), (372, 446)], 20)
    draw.line((288, 492, 412, 492), 60, 6)
    for x in range(300, 401, 20):
        draw.line((x, 466, x, 518), 60, 5)
    points = [(236, 290), (206, 168), (268, 226), (280, 132), (322, 212), (350, 108)]
    draw.polygon(points + [(SIDE_PIXELS - x, y) for x, y in reversed(points)], 235)
    draw.line((230, 260, 470, 260), 120, 6)
    draw.line((234, 294, 466, 294), 60, 7)
    relief = Image.blend(
        relief.filter(ImageFilter.GaussianBlur(4)),
        generate_noise(relief.size, (7, 7), rng),
        0.035,
    )
    lighting = ImageChops.subtract(
        ImageChops.offset(relief, -3, -4), ImageChops.offset(relief, 3, 4), 0.8, 100
    )
    metal = ImageOps.colorize(
        Image.blend(lighting, relief, 0.25), "#020203", "#c9ccd6", "#26262b", midpoint=100
    )
    metal.putalpha(alpha_mask)
    return metal


def draw_plan(picture: Picture, ink: str, rng: random.Random) -> Image.Image:
    """Draw a diagram in ink, with each sign as a standing, great or broken stone."""
    drawing = Image.new("RGBA", (SIDE_PIXELS * 2, SIDE_PIXELS * 2))
    draw, scale = (
        ImageDraw.Draw(drawing),
        SIDE_PIXELS * 2 / (max(picture.width, picture.height) + 0.4),
    )
    for sign in (sign for sign in picture.signs if sign.icon):
        x, y = (sign.x + 0.2) * scale, (sign.y + 0.2) * scale
        if sign.icon == "rubble":
            for step in range(12):
                draw.circle(_get_point_on_circle(step * 30, scale * 0.3, (x, y)), 4, ink)
            draw.polygon(_build_irregular_outline((x, y), scale * 0.1, rng), ink)
        else:
            radius = scale * (0.66 if sign.icon == "great-stone" else 0.38)
            stone = _build_irregular_outline((x, y), radius, rng)
            draw.polygon([(px + radius * 0.22, py + radius * 0.26) for px, py in stone], ink)
            draw.polygon(stone, "#a79878", ink, 7)
            draw.line(
                (x - radius * 0.4, y - radius * 0.2, x + radius * 0.1, y + radius * 0.3), ink, 3
            )
    return drawing.reduce(2)


def _build_irregular_outline(
    centre: tuple[float, float], radius: float, rng: random.Random
) -> list[tuple[float, float]]:
    start_degrees = rng.uniform(0, 60)
    return [
        _get_point_on_circle(start_degrees + step * 51, radius * rng.uniform(0.8, 1.05), centre)
        for step in range(7)
    ]


def _get_point_on_circle(
    degrees: float, radius: float, centre: tuple[float, float] = (SIDE_PIXELS / 2, SIDE_PIXELS / 2)
) -> tuple[float, float]:
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)
