"""Where the cells of a board are on the screen."""

from typing import NamedTuple

import pygame
from pygame import Rect

from game.snake.board import STEPS, Board, Cell, Direction
from game.ui.canvas import Canvas
from game.ui.shapes import Point

type Spot = tuple[int, int]  # a column and a row, as the screen shows them

# How each direction of the rules shows on a board that is turned anticlockwise.
TURNED = {"R": "U", "U": "L", "L": "D", "D": "R"}


class Orientation(NamedTuple):
    """A board as it is shown: turned by a quarter or not. The rules never know which."""

    board: Board
    turned: bool = False

    @property
    def size(self) -> tuple[int, int]:
        """The columns and rows on the screen."""
        width, height = self.board.width, self.board.height
        return (height, width) if self.turned else (width, height)

    def spot(self, cell: Cell) -> Spot:
        column, row = self.board.place(cell)
        return (row, self.board.width - 1 - column) if self.turned else (column, row)

    def step(self, way: Direction) -> Spot:
        """Return how a direction of the rules shows."""
        return STEPS[TURNED[way] if self.turned else way]

    def way(self, shown: Direction) -> Direction:
        """Return the direction of the rules that shows as this one."""
        return next(way for way in STEPS if self.step(way) == STEPS[shown])


class Plot(NamedTuple):
    """A grid of cells, in device pixels."""

    area: Rect
    cell: int
    wraps: bool = False
    # On the finest boards a head or an apple is drawn larger than its cell, to be seen at all.
    magnify: float = 1

    @property
    def columns(self) -> int:
        return self.area.width // self.cell

    @property
    def rows(self) -> int:
        return self.area.height // self.cell

    @property
    def clip(self) -> Rect | None:
        """What cuts off a picture that reaches past an edge."""
        return self.area if self.wraps else None

    def square(self, spot: Spot) -> Rect:
        """Return a cell's place within the area."""
        return Rect(spot[0] * self.cell, spot[1] * self.cell, self.cell, self.cell)

    def wrapped(self, spot: Spot) -> Spot:
        """Return the cell of a spot that may have been counted on past an edge."""
        return spot[0] % self.columns, spot[1] % self.rows

    def centres(self, point: Point) -> list[Point]:
        """Return where a column and row show: in two or four places while crossing an edge."""
        area, cell = self.area, self.cell
        x, y = (point[0] + 0.5) * cell, (point[1] + 0.5) * cell
        if not self.wraps:
            return [(area.x + x, area.y + y)]
        xs, ys = _copies(x, area.width, 2 * cell), _copies(y, area.height, 2 * cell)
        return [(area.x + x, area.y + y) for x in xs for y in ys]

    def side(self, share: float) -> int:
        """Return the pixels across a picture that is so many cells wide."""
        return max(1, round(self.cell * self.magnify * share))

    def put(self, canvas: Canvas, picture: pygame.Surface, point: Point) -> None:
        width, height = picture.size
        for x, y in self.centres(point):
            canvas.stamp(picture, (round(x - width / 2), round(y - height / 2), width, height))


def _copies(place: float, size: int, reach: int) -> list[float]:
    place %= size
    return [copy for copy in (place - size, place, place + size) if -reach < copy < size + reach]
