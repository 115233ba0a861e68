"""Which cells are lit in the dark, and how well."""

import math
from collections.abc import Iterable
from functools import lru_cache

from game.snake.plot import Plot, Spot
from game.ui.shapes import Point

DARK = 4  # a cell's shade, which is 0 in full light
HEAD_REACH, APPLE_REACH = 4.1, 1.6  # cells, at which each light has faded out
FADE = 1.5  # cells over which it does
STAGES = 3  # in which the light follows the head from one cell to the next


class Light:
    def __init__(self, plot: Plot) -> None:
        self.plot = plot
        self.shades: dict[Spot, int] = {}  # of the cells that are not dark
        self._around_apples: dict[Spot, int] = {}
        self._apples: Iterable[Spot] = ()
        self._head: Spot | None = None

    def move(self, head: Point, apples: Iterable[Spot]) -> set[Spot]:
        """Light the cells around the head and the apples, and return those that changed."""
        staged = round(head[0] * STAGES), round(head[1] * STAGES)
        if (staged, apples) == (self._head, self._apples):
            return set()
        if apples != self._apples:
            self._around_apples = {}
            for apple in apples:
                self._shine(self._around_apples, apple, _pool(APPLE_REACH, 0, 0))
        self._head, self._apples = staged, apples
        (column, across), (row, down) = (divmod(place, STAGES) for place in staged)
        before, self.shades = self.shades, dict(self._around_apples)
        self._shine(self.shades, (column, row), _pool(HEAD_REACH, across, down))
        return {spot for spot, _ in before.items() ^ self.shades.items()}

    def _shine(self, shades: dict[Spot, int], centre: Spot, pool: list[tuple[Spot, int]]) -> None:
        (column, row), plot = centre, self.plot
        columns, rows = plot.columns, plot.rows
        for (across, down), shade in pool:
            spot = (column + across) % columns, (row + down) % rows
            is_reached = plot.wraps or spot == (column + across, row + down)
            if is_reached and shade < shades.get(spot, DARK):
                shades[spot] = shade


@lru_cache
def _pool(reach: float, across: int, down: int) -> list[tuple[Spot, int]]:
    """Return the shades around a light that is so many stages off the centre of a cell."""
    side, centre = range(-int(reach), int(reach) + 2), (across / STAGES, down / STAGES)
    gaps = (((x, y), reach - math.dist((x, y), centre)) for x in side for y in side)
    return [(spot, max(0, int(DARK * (1 - gap / FADE)))) for spot, gap in gaps if gap > 0]
