"""Anti-aliased shapes. pygame's own have jagged edges, so these are drawn large and shrunk."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from game.ui.theme import WHITE, Colour

type Point = tuple[float, float]
type Paint = Colour | tuple[int, int, int, int]


class Sketch:
    """A drawing of `width` by `height` pixels, in which one unit is `unit` pixels.

    `edge` is the colour along its outline, which half-covered pixels take on.
    """

    def __init__(self, width: int, height: int, edge: Colour, unit: float = 1) -> None:
        self.size = max(width, 1), max(height, 1)
        # Powers of two, as shrinking by three dims every colour.
        oversampling = 4 if width * height < 8000 else 2
        self.zoom = unit * oversampling
        self.large = pygame.Surface([side * oversampling for side in self.size], pygame.SRCALPHA)
        self.clear: Paint = (*edge, 0)  # paint with this to erase
        self.large.fill(self.clear)

    def circle(self, paint: Paint, centre: Point, radius: float) -> None:
        pygame.draw.circle(self.large, paint, self._at(centre), round(radius * self.zoom))

    def ellipse(self, paint: Paint, centre: Point, radii: Point, turn: float = 0) -> None:
        """Fill an ellipse, turned clockwise by `turn` degrees."""
        across = pygame.Vector2(radii[0], 0).rotate(turn)
        down = pygame.Vector2(0, radii[1]).rotate(turn)
        (x, y), (ax, ay), (dx, dy) = centre, across, down
        self.polygon(paint, [(x + u * ax + v * dx, y + u * ay + v * dy) for u, v in UNIT_CIRCLE])

    def box(self, paint: Paint, corner: Point, size: Point, radius: float = 0) -> None:
        area = pygame.Rect(self._at(corner), self._at(size))
        pygame.draw.rect(self.large, paint, area, border_radius=round(radius * self.zoom))

    def polygon(self, paint: Paint, points: Sequence[Point]) -> None:
        zoom = self.zoom
        corners = [(round(x * zoom), round(y * zoom)) for x, y in points]
        pygame.draw.polygon(self.large, paint, corners)

    def line(self, paint: Paint, points: Sequence[Point], width: float) -> None:
        """Stroke a path, with round ends and joints."""
        for (x0, y0), (x1, y1) in pairwise(points):
            if length := math.hypot(x1 - x0, y1 - y0):
                dx, dy = (y0 - y1) / length * width / 2, (x1 - x0) / length * width / 2
                left, right = [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy)], (x1 - dx, y1 - dy)
                self.polygon(paint, [*left, right, (x0 - dx, y0 - dy)])
        for point in points:
            self.circle(paint, point, width / 2)

    def finish(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self.large, self.size)

    def _at(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.zoom), round(point[1] * self.zoom)


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """Return points along a circle, in degrees clockwise from three o'clock."""
    steps = max(2, round(abs(end - start) / 9))
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


UNIT_CIRCLE = arc((0, 0), 1, 0, 360)


def disc(radius: int, colour: Colour, thickness: int = 0) -> pygame.Surface:
    """Return a filled circle, or a ring of the given thickness."""
    sketch = Sketch(2 * radius, 2 * radius, colour)
    sketch.circle(colour, (radius, radius), radius)
    if 0 < thickness < radius:
        sketch.circle(sketch.clear, (radius, radius), radius - thickness)
    return sketch.finish()


@lru_cache(32)
def _corner_mask(radius: int) -> pygame.Surface:
    mask = disc(radius, WHITE)
    mask.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)  # shrinking can dim it by a step
    return mask


def rounded(width: int, height: int, radius: int, colour: Colour) -> pygame.Surface:
    """Return a rounded rectangle. Only its corners are oversampled."""
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    surface.fill(colour)
    if radius := min(radius, width // 2, height // 2):
        corners = _corner_mask(radius)
        for x, from_x in ((0, 0), (width - radius, radius)):
            for y, from_y in ((0, 0), (height - radius, radius)):
                quarter = (from_x, from_y, radius, radius)
                surface.blit(corners, (x, y), quarter, pygame.BLEND_RGBA_MIN)
    return surface
