"""A location's diagram, ready to draw."""

import math
from dataclasses import dataclass

from rules.engine.queries.world import World

RING_STEP = 1.05


@dataclass(frozen=True, slots=True)
class Sign:
    icon: str
    label: str
    x: float
    y: float
    degrees: float
    lit: bool
    secret: bool


@dataclass(frozen=True, slots=True)
class Picture:
    title: str
    ring: bool
    width: float
    height: float
    signs: tuple[Sign, ...]
    on_phones: bool


def build_diagram(
    world: World, place: str, *, public: bool, ignore_condition: bool = False
) -> Picture | None:
    """Build the diagram of `place`. If `public`, its `if` must hold, unless `ignore_condition`."""
    diagram = world.get_location(place).diagram
    if diagram is None:
        return None
    on_phones = world.check_condition(diagram.condition, place=place)
    if public and not (on_phones or ignore_condition):
        return None
    cells: list[tuple[str, float, float, float]]
    if diagram.layout == "ring":
        letters = "".join(diagram.rows)
        radius = len(letters) * RING_STEP / math.tau
        width = height = round(2 * radius + 1.6, 2)
        angles = [index * math.tau / len(letters) for index in range(len(letters))]
        cells = [
            (
                letter,
                width / 2 + radius * math.sin(angle),
                height / 2 - radius * math.cos(angle),
                math.degrees(angle),
            )
            for letter, angle in zip(letters, angles, strict=True)
        ]
    else:
        width, height = max(map(len, diagram.rows)), len(diagram.rows)
        rows = enumerate(diagram.rows)
        cells = [(letter, x + 0.5, y + 0.5, 0) for y, row in rows for x, letter in enumerate(row)]
    signs = []
    for letter, x, y, degrees in cells:
        icon, label, lit, secret = "", "", False, False
        if mark := diagram.key.get(letter):
            is_secret = mark.secret or not world.check_condition(mark.found_if, place=place)
            if not (public and is_secret):
                lit = mark.lit_if is not None and world.check_condition(mark.lit_if, place=place)
                icon, label, secret = mark.icon, mark.label, is_secret
        signs.append(Sign(icon, label, round(x, 2), round(y, 2), round(degrees, 1), lit, secret))
    return Picture(diagram.title, diagram.layout == "ring", width, height, tuple(signs), on_phones)
