"""Rotation, reflection and translation of squares. x grows to the right, and y downwards."""

from collections.abc import Iterable, Mapping
from math import floor
from typing import NamedTuple

type Square = tuple[int, int]
type Point = tuple[float, float]


class Transform(NamedTuple):
    """An affine map that takes squares to squares. Its fields are those of an SVG `matrix`."""

    a: int = 1
    b: int = 0
    c: int = 0
    d: int = 1
    dx: int = 0
    dy: int = 0

    def map_point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.dx, self.b * x + self.d * y + self.dy

    def map_square(self, square: Square) -> Square:
        x, y = self.map_point(square[0] + 0.5, square[1] + 0.5)
        return floor(x), floor(y)

    def map_squares[T](self, squares: Mapping[Square, T]) -> dict[Square, T]:
        return {self.map_square(square): value for square, value in squares.items()}

    def rotate(self, degrees: int) -> Transform:
        """Return this map followed by a clockwise turn, in right angles, about the origin."""
        result = self
        for _ in range(degrees % 360 // 90):
            a, b, c, d, dx, dy = result
            result = Transform(-b, a, -d, c, -dy, dx)
        return result

    def mirror(self, twice_axis: int) -> Transform:
        """Return this map followed by a reflection in the line `x = twice_axis / 2`."""
        return self._replace(a=-self.a, c=-self.c, dx=twice_axis - self.dx)

    def move_to(self, squares: Iterable[Square], left: int, top: int) -> Transform:
        """Return this map, shifted so that the image of `squares` starts at `left`, `top`."""
        bounds = get_bounds(map(self.map_square, squares))
        return self._replace(dx=self.dx + left - bounds.left, dy=self.dy + top - bounds.top)


class Bounds(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def get_bounds(squares: Iterable[Square]) -> Bounds:
    xs, ys = zip(*squares, strict=True)
    return Bounds(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
