"""Drawing as a list of stamps, which the compositor compares with the last frame's."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import pygame
from pygame import FRect, Rect

from game.ui import fonts
from game.ui.icons import icon_sprite
from game.ui.shapes import Point, disc
from game.ui.sprites import sprite
from game.ui.theme import Colour, Theme


class Pattern(ABC):
    """An opaque picture that is too large or too changeable to keep, and is painted on demand."""

    @abstractmethod
    def paint(self, surface: pygame.Surface, x: int, y: int) -> None:
        """Cover the surface's whole clip, with the picture's origin at x, y."""


type Box = tuple[int, int, int, int]
type Source = Colour | pygame.Surface | Pattern
# A source, the device pixels that it covers, and where in the source they start.
type Stamp = tuple[Source, Box, int, int]
type Ink = str | Colour  # a role in the theme, or a colour
type Align = Literal["left", "centre", "right"]

_disc = sprite(disc)


class Canvas:
    """Takes CSS pixels, except for `stamp`, `blit` and `damage`, which take device pixels."""

    def __init__(self, theme: Theme, scale: float) -> None:
        self.theme = theme
        self.scale = scale
        self.stamps: list[Stamp] = []
        self.damaged: list[Rect] = []
        self.clip: Rect | None = None

    def colour(self, ink: Ink) -> Colour:
        return self.theme[ink] if isinstance(ink, str) else ink

    def pixels(self, area: FRect) -> Rect:
        """Return an area in device pixels. Edges are rounded, so that neighbours still meet."""
        scale = self.scale
        left, top = round(area.left * scale), round(area.top * scale)
        return Rect(left, top, round(area.right * scale) - left, round(area.bottom * scale) - top)

    def stamp(self, source: Source, box: Box, from_x: int = 0, from_y: int = 0) -> None:
        """Fill a box with a colour, or with the part of a picture that starts at from_x, from_y."""
        if self.clip is not None and not self.clip.contains(box):
            x, y, width, height = self.clip.clip(box)
            box, from_x, from_y = (x, y, width, height), from_x + x - box[0], from_y + y - box[1]
        if box[2] > 0 and box[3] > 0:
            self.stamps.append((source, box, from_x, from_y))

    def blit(self, surface: pygame.Surface, x: int, y: int) -> None:
        self.stamp(surface, (x, y, *surface.size))

    def damage(self, area: Rect) -> None:
        """Repaint an area whose stamps are the same, because a surface in it was drawn on."""
        self.damaged.append(area)

    @contextmanager
    def clipped(self, area: FRect) -> Iterator[None]:
        outer, inner = self.clip, self.pixels(area)
        self.clip = inner if outer is None else inner.clip(outer)
        yield
        self.clip = outer

    def centred(self, surface: pygame.Surface, centre: Point) -> None:
        x, y = centre[0] * self.scale, centre[1] * self.scale
        self.blit(surface, round(x - surface.width / 2), round(y - surface.height / 2))

    def box(self, area: FRect, ink: Ink, radius: float = 0) -> None:
        colour = self.colour(ink)
        x, y, width, height = self.pixels(area)
        r = max(0, min(round(radius * self.scale), width // 2, height // 2))
        self.stamp(colour, (x, y + r, width, height - 2 * r))
        if r:
            self.stamp(colour, (x + r, y, width - 2 * r, r))
            self.stamp(colour, (x + r, y + height - r, width - 2 * r, r))
            self._corners(_disc(r, colour, 0), (x, y, width, height), r)

    def outline(self, area: FRect, ink: Ink, radius: float, thickness: float) -> None:
        colour = self.colour(ink)
        x, y, width, height = self.pixels(area)
        t = max(1, round(thickness * self.scale))
        r = max(t, min(round(radius * self.scale), width // 2, height // 2))
        for top in (y, y + height - t):
            self.stamp(colour, (x + r, top, width - 2 * r, t))
        for left in (x, x + width - t):
            self.stamp(colour, (left, y + r, t, height - 2 * r))
        self._corners(_disc(r, colour, t), (x, y, width, height), r)

    def dot(self, centre: Point, radius: float, ink: Ink) -> None:
        self.centred(_disc(max(1, round(radius * self.scale)), self.colour(ink), 0), centre)

    def icon(self, name: str, centre: Point, side: float, ink: Ink = "ink") -> None:
        self.centred(icon_sprite(name, round(side * self.scale), self.colour(ink)), centre)

    def write(
        self,
        text: str,
        area: FRect,
        size: float,
        ink: Ink = "ink",
        align: Align = "centre",
        heavy: bool = False,
    ) -> None:
        """Draw one line in the middle of an area's height, shrunk if it is too wide."""
        if not text:
            return
        x, y, width, height = self.pixels(area)
        pixel_size = int(fonts.fitted(text, size * self.scale, width, heavy))
        line = fonts.text_sprite(text, pixel_size, self.colour(ink), heavy)
        if line.width > width + 2:  # small letters are rounded to whole pixels, and may add up
            line = fonts.text_sprite(text, pixel_size - 1, self.colour(ink), heavy)
        spare = width - line.width
        x += 0 if align == "left" else spare if align == "right" else spare // 2
        self.blit(line, x, y + (height - line.height) // 2)

    def _corners(self, circle: pygame.Surface, box: Box, r: int) -> None:
        x, y, width, height = box
        self.stamp(circle, (x, y, r, r))
        self.stamp(circle, (x + width - r, y, r, r), r, 0)
        self.stamp(circle, (x, y + height - r, r, r), 0, r)
        self.stamp(circle, (x + width - r, y + height - r, r, r), r, r)
