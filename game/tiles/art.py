"""The tray, the stones and the tiles of 2048."""

from collections.abc import Sequence
from math import dist

import pygame
from pygame import FRect

from game.core.record import Move
from game.tiles.board import STONE, Cell, Cells, cells_with, size_of
from game.ui import fonts
from game.ui.canvas import Canvas, Ink
from game.ui.layout import in_css
from game.ui.shapes import Point, Sketch, rounded
from game.ui.sprites import sprite
from game.ui.theme import WHITE, Colour, ink_for, mix

LAST_COLOUR = 18  # tiles from 2**18 up share one colour
CORNER = 0.13  # of a tile's side
OFFSETS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
ARROWS = {"L": "go_left", "R": "go_right", "U": "go_up", "D": "go_down"}
ARROW_REACH = 7  # past the tray, in CSS pixels: the least margin that a screen has


class Tray:
    """Where the cells of a board are, in device pixels, so that tiles are sharp and even."""

    def __init__(self, canvas: Canvas, area: FRect, size: int) -> None:
        self.area, self.size, self._scale = area, size, canvas.scale
        box = canvas.pixels(area)
        gap = max(1, round(box.width / (size * 9 + 3)))
        self.pitch = (box.width - gap) // size
        self.side = max(1, self.pitch - gap)
        self.margin = margin = (box.width - size * self.pitch + gap) // 2
        self.places = [
            (box.x + margin + column * self.pitch, box.y + margin + row * self.pitch)
            for row in range(size)
            for column in range(size)
        ]
        self._radius = (self.side * CORNER + margin * 0.8) / canvas.scale

    def area_of(self, cell: Cell) -> FRect:
        return in_css((*self.places[cell], self.side, self.side), self._scale)

    def cell_at(self, x: float, y: float) -> Cell | None:
        """Return the cell nearest to a point on the tray."""
        if not self.area.collidepoint(x, y):
            return None
        column = int((x - self.area.x) / self.area.width * self.size)
        return int((y - self.area.y) / self.area.height * self.size) * self.size + column

    def draw(self, canvas: Canvas, stones: Sequence[Cell] = ()) -> None:
        canvas.box(self.area, "tray", self._radius)
        free = _free_cell(self.side, canvas.theme["slot"])
        for cell, (x, y) in enumerate(self.places):
            picture = _stone(self.side, canvas.theme["tray_stone"]) if cell in stones else free
            canvas.blit(picture, x, y)

    def draw_tile(self, canvas: Canvas, tile: int, cell: Cell, zoom: float = 1) -> None:
        (x, y), side, colour = self.places[cell], self.side, colour_of(canvas, tile)
        if zoom > 1:
            # A pop swells a box behind the tile, which needs no sprite of each size.
            swell = round(side * (zoom - 1) / 2)
            area = in_css((x - swell, y - swell, side + 2 * swell, side + 2 * swell), canvas.scale)
            canvas.box(area, colour, round(side * CORNER) / canvas.scale)
            canvas.blit(_tile(tile, side, colour, 0), x, y)
        else:
            inset = round(side * (1 - zoom) / 2)
            canvas.blit(_tile(tile, max(1, side - 2 * inset), colour), x + inset, y + inset)

    def draw_sliding(self, canvas: Canvas, tile: int, start: Cell, end: Cell, share: float) -> None:
        (x0, y0), (x1, y1) = self.places[start], self.places[end]
        picture = _tile(tile, self.side, colour_of(canvas, tile))
        canvas.blit(picture, x0 + round((x1 - x0) * share), y0 + round((y1 - y0) * share))

    def draw_nudged(self, canvas: Canvas, cells: Cells, direction: Move, share: float) -> None:
        """Draw the tiles pushed some share of the way across the gap beside them."""
        dx, dy = (round(unit * share * self.margin) for unit in OFFSETS[direction])
        for (x, y), tile in zip(self.places, cells, strict=True):
            if tile > 0:
                canvas.blit(_tile(tile, self.side, colour_of(canvas, tile)), x + dx, y + dy)

    def draw_ring(self, canvas: Canvas, cell: Cell, ink: Ink, thickness: float) -> None:
        """Mark a cell, in the gap around it."""
        area = self.area_of(cell)
        thickness = min(thickness, self.margin / self._scale)
        around = area.inflate(2 * thickness, 2 * thickness)
        canvas.outline(around, ink, area.width * CORNER + thickness, thickness)

    def draw_badge(self, canvas: Canvas, cell: Cell, icon: str) -> None:
        area = self.area_of(cell)
        radius = min(20, max(8, area.width * 0.17))
        centre = area.right - radius * 0.6, area.top + radius * 0.6
        canvas.dot(centre, radius, "chosen")
        canvas.icon(icon, centre, radius * 1.3, "on_chosen")

    def draw_wall(self, canvas: Canvas, direction: Move, ink: Ink) -> FRect:
        """Mark the wall that a slide goes to, in the tray's margin, and return the mark."""
        (dx, dy), area = OFFSETS[direction], self.area
        margin, length = self.margin / self._scale, area.width - 2 * self._radius
        wall = FRect(0, 0, margin * 0.6 if dx else length, margin * 0.6 if dy else length)
        reach = (area.width - margin) / 2
        wall.center = area.centerx + dx * reach, area.centery + dy * reach
        canvas.box(wall, ink, margin)
        return wall

    def draw_arrow(self, canvas: Canvas, direction: Move, cells: Cells) -> None:
        """Point out a slide where that hides no tile: at its wall, and on a free cell."""
        if free := [self.area_of(cell) for cell in cells_with(cells, 0)]:
            middle = min(free, key=lambda area: dist(area.center, self.area.center))
            canvas.icon(ARROWS[direction], middle.center, min(56, middle.width * 0.7), "focus")
        (dx, dy), (x, y) = OFFSETS[direction], self.draw_wall(canvas, direction, "focus").center
        height = self.margin / self._scale * 0.8 + ARROW_REACH
        out = height / 2 - self.margin / self._scale * 0.3
        head = _arrowhead(round(height * self._scale), direction, canvas.theme["focus"])
        canvas.centred(head, (x + dx * out, y + dy * out))


def draw_board(canvas: Canvas, area: FRect, cells: Cells) -> Tray:
    """Draw a board at rest."""
    tray = Tray(canvas, area, size_of(cells))
    tray.draw(canvas, cells_with(cells, STONE))
    for cell, tile in enumerate(cells):
        if tile > 0:
            tray.draw_tile(canvas, tile, cell)
    return tray


def colour_of(canvas: Canvas, tile: int) -> Colour:
    return canvas.theme[f"tile_{min(tile.bit_length() - 1, LAST_COLOUR)}"]


def _paint_tile(tile: int, side: int, colour: Colour, lip: float = 0.045) -> pygame.Surface:
    radius, depth = round(side * CORNER), round(side * lip)
    picture = rounded(side, side, radius, mix(colour, (40, 20, 0), 0.16) if depth else colour)
    picture.blit(rounded(side, side - depth, radius, colour))
    text = str(tile)
    # Long numbers take two lines rather than becoming too small to read.
    lines = [text] if len(text) < 6 else [text[: len(text) // 2], text[len(text) // 2 :]]
    size = fonts.fitted(lines[-1], side * (0.5 if len(lines) == 1 else 0.36), side * 0.8, True)
    for index, line in enumerate(lines):
        digits = fonts.render(line, round(size), ink_for(colour), heavy=True)
        middle = side * 0.48 + (index - (len(lines) - 1) / 2) * size
        picture.blit(digits, digits.get_rect(center=(side / 2, middle)))
    return picture


_tile = sprite(_paint_tile)


@sprite
def _free_cell(side: int, colour: Colour) -> pygame.Surface:
    return rounded(side, side, round(side * CORNER), colour)


@sprite
def _stone(side: int, colour: Colour) -> pygame.Surface:
    def corners(*numbers: float) -> list[Point]:
        return list(zip(numbers[::2], numbers[1::2], strict=True))

    shade, light = mix(colour, (0, 0, 0), 0.28), mix(colour, WHITE, 0.24)
    sketch = Sketch(side, side, shade, unit=side / 100)
    sketch.polygon(shade, corners(2, 42, 18, 10, 58, 1, 90, 18, 99, 62, 86, 94, 34, 99, 5, 82))
    sketch.polygon(colour, corners(2, 42, 18, 10, 58, 1, 90, 18, 84, 62, 52, 82, 12, 74))
    sketch.polygon(light, corners(18, 10, 58, 1, 70, 26, 40, 44, 14, 36))
    sketch.line(shade, corners(76, 34, 62, 48, 66, 58, 52, 82), 3)
    return sketch.finish()


@sprite
def _arrowhead(height: int, direction: Move, colour: Colour) -> pygame.Surface:
    sketch = Sketch(3 * height, height, colour, unit=height)
    sketch.polygon(colour, [(0, 1), (1.5, 0), (3, 1)])
    return pygame.transform.rotate(sketch.finish(), 90 * "ULDR".index(direction))
