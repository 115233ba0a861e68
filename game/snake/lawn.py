"""The board as one picture, with all that lies still on it: walls, and the middle of a snake.

A step repaints a cell or two of it, so a frame costs the same at any length.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import pygame

from game.snake import art
from game.snake.figure import BODY_GIRTH
from game.snake.light import DARK, Light
from game.snake.plot import Plot, Spot
from game.snake.trail import Pose
from game.ui.canvas import Canvas
from game.ui.theme import Colour, Theme, mix

NIGHT_CHECK = 0.07  # of the snake's colour in every other dark cell, to steer by


class Patch(NamedTuple):
    """All that decides how one cell looks."""

    checked: bool
    shade: int
    arms: tuple[Spot, ...] | None = None  # of the snake, if it lies here
    has_ghost: bool = False
    layers: tuple[pygame.Surface, ...] = ()


class SettledCells:
    """The cells that one snake has settled on."""

    def __init__(self, plot: Plot) -> None:
        self.plot = plot
        self.line: object = None  # the spots that `places` count along
        self.places = range(0)
        self.spots: dict[int, Spot] = {}
        # For each cell, its places and the steps to what they join: several where a snake crosses.
        self.arms: dict[Spot, dict[int, list[Spot]]] = {}

    def settle(self, pose: Pose, places: range) -> list[Spot]:
        """Move on to these places along a snake, and return the cells that changed."""
        kept = places if pose.spots is self.line else range(0)
        if kept and places == self.places:
            return []
        changed = []
        for place in _outside(self.places, kept):
            changed.append(spot := self.spots.pop(place))
            del self.arms[spot][place]
            if not self.arms[spot]:
                del self.arms[spot]
        for place in _outside(places, self.places if kept else kept):
            changed.append(spot := self.plot.wrapped(pose.spots[place]))
            self.arms.setdefault(spot, {})[place] = pose.arms(place)
            self.spots[place] = spot
        self.line, self.places = pose.spots, places
        return changed


def _outside(places: range, others: range) -> list[int]:
    if not others:
        return list(places)
    before = range(places.start, min(places.stop, others.start))
    return [*before, *range(max(places.start, others.stop), places.stop)]


class Lawn:
    def __init__(self, plot: Plot, theme: Theme, walls: Iterable[Spot], lined: bool) -> None:
        self.plot, self.theme, self.walls, self.lined = plot, theme, set(walls), lined
        self.surface = pygame.Surface(plot.area.size)
        self._snake = SettledCells(plot)
        self._ghosts: list[SettledCells] = []
        self._fixtures: Mapping[Spot, Sequence[pygame.Surface]] = {}
        self._light: Light | None = None
        self._hedge = (art.hedge(plot.cell, theme["hedge"]),) if self.walls else ()
        self._spots = list(product(range(plot.columns), range(plot.rows)))
        self._stale = set(self._spots)
        self._shown: dict[Spot, Patch] = {}
        self._tiles: dict[Patch, pygame.Surface] = {}

    def settle(self, snake: Pose, ghosts: Sequence[Pose]) -> None:
        self._stale.update(self._snake.settle(snake, snake.settled()))
        self._ghosts += [SettledCells(self.plot) for _ in ghosts[len(self._ghosts) :]]
        for cells, pose in zip(self._ghosts, ghosts, strict=True):
            self._stale.update(cells.settle(pose, range(round(pose.tail), round(pose.head))))

    def show_fixtures(self, fixtures: Mapping[Spot, Sequence[pygame.Surface]]) -> None:
        if fixtures is not self._fixtures:
            self._stale.update(fixtures.keys() ^ self._fixtures.keys())
            self._fixtures = fixtures

    def light(self, light: Light | None, changed: Iterable[Spot]) -> None:
        """Show only what a light falls on or, with none, everything."""
        self._stale.update(changed if light is self._light else self._spots)
        self._light = light

    def is_crossed(self, spot: Spot, place: int) -> bool:
        """Return whether the snake has settled on a cell at another place along it than this."""
        return place not in self._snake.arms.get(self.plot.wrapped(spot), (place,))

    def shade(self, spot: Spot) -> int:
        return self._light.shades.get(spot, DARK) if self._light else 0

    def shaded(self, colour: Colour, shade: int) -> Colour:
        return mix(colour, self.theme["night"], shade / DARK) if shade else colour

    def draw(self, canvas: Canvas) -> None:
        area = self.plot.area
        painted = [self.plot.square(spot) for spot in self._stale if self._paint(spot)]
        self._stale.clear()
        for square in painted if len(painted) < 60 else [painted[0].unionall(painted)]:
            canvas.damage(square.move(area.topleft))
        canvas.blit(self.surface, *area.topleft)

    def draw_again(self, canvas: Canvas, place: int) -> None:
        """Show a settled cell of the snake on top, to hide where a moving stretch joins it."""
        square = self.plot.square(self._snake.spots[place])
        x, y, width, height = square.move(self.plot.area.topleft)
        canvas.stamp(self.surface, (x, y, width, height), *square.topleft)

    def _paint(self, spot: Spot) -> bool:
        """Bring a cell up to date, and return whether that changed it."""
        patch = self._patch(spot)
        if self._shown.get(spot) == patch:
            return False
        self._shown[spot] = patch
        if patch not in self._tiles:
            self._tiles[patch] = self._tile(patch)
        self.surface.blit(self._tiles[patch], self.plot.square(spot))
        return True

    def _patch(self, spot: Spot) -> Patch:
        checked, shade = not self.lined and sum(spot) % 2 == 1, self.shade(spot)
        if shade == DARK:
            return Patch(checked, shade)
        places = self._snake.arms.get(spot)
        arms = tuple(sorted({arm for arms in places.values() for arm in arms})) if places else None
        has_ghost = any(spot in ghost.arms for ghost in self._ghosts)
        layers = self._hedge if spot in self.walls else tuple(self._fixtures.get(spot, ()))
        return Patch(checked, shade, arms, has_ghost, layers)

    def _tile(self, patch: Patch) -> pygame.Surface:
        theme, side = self.theme, self.plot.cell
        if patch.shade == DARK:
            night = mix(theme["night"], theme["snake"], NIGHT_CHECK * patch.checked)
            return art.tile(side, night, None, night, None, None)
        girth = art.girth(side, BODY_GIRTH)
        tile = art.tile(
            side,
            theme["lawn_check" if patch.checked else "lawn"],
            theme["lawn_line"] if self.lined else None,
            art.shadow_on(theme["lawn"]),
            None if patch.arms is None else art.Tube(theme["snake"], girth, patch.arms),
            theme["ghost"] if patch.has_ghost else None,
        )
        tile.blits([(layer, (0, 0)) for layer in patch.layers])
        if patch.shade:
            art.dim(tile, theme["night"], patch.shade / DARK)
        return tile
