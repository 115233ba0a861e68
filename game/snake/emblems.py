"""Small square pictures of Snake, its modes and its twists, made of the game's own sprites."""

from collections.abc import Sequence

from pygame import FRect, Rect

from game.snake import art
from game.snake.figure import Expression, draw_body, draw_head
from game.snake.looks import DrawnItem, Look, layers_of
from game.snake.plot import Plot, Spot
from game.snake.trail import Pose
from game.snake.world import APPLE, Item
from game.ui.canvas import Canvas
from game.ui.shapes import Point
from game.ui.theme import mix

ROUNDING = 0.12  # of the side
WINDING = [(0, 3), (1, 3), (2, 3), (3, 3), (3, 2), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0), (1, 0)]


def draw_garden(canvas: Canvas, area: FRect) -> None:
    plot = _fenced(canvas, area, 4)
    _snake(canvas, plot, WINDING, (3, 0.3))


def draw_grid50(canvas: Canvas, area: FRect) -> None:
    plot = _fenced(canvas, area, 10)
    (left, top, side, _), thickness = plot.area, max(1, round(canvas.scale * 0.7))
    ink = mix(canvas.theme["lawn_line"], canvas.theme["hedge"], 0.25)
    for offset in range(0, side + 1, plot.cell):
        canvas.stamp(ink, (left + offset, top, thickness, side))
        canvas.stamp(ink, (left, top + offset, side, thickness))
    line = [*((x, 8) for x in range(1, 4)), *((3, y) for y in range(7, 2, -1)), (4, 3), (5, 3)]
    _snake(canvas, plot._replace(magnify=1.6), line, (8, 3))


def draw_wrap(canvas: Canvas, area: FRect) -> None:
    canvas.box(area, "lawn", area.width * ROUNDING)
    plot = _plot(canvas, area, 5, margin=0)._replace(wraps=True)
    line = [(1, 3), (2, 3), (3, 3), (3, 2), (3, 1), (4, 1), (5, 1), (6, 1)]
    with canvas.clipped(area):
        _snake(canvas, plot, line, (4, 3.9))


def draw_maze(canvas: Canvas, area: FRect) -> None:
    plot = _fenced(canvas, area, 5)
    for spot in ((1, 0), (1, 1), (1, 2), (4, 2), (4, 3), (4, 4)):
        plot.put(canvas, art.hedge(plot.cell, canvas.theme["hedge"]), spot)
    _snake(canvas, plot, [(0, 2), (0, 3), (0, 4), (1, 4), (2, 4), (2, 3)], (3.2, 0.6))


def draw_twist(look: Look, canvas: Canvas, area: FRect) -> None:
    canvas.box(area, "night" if look.darkens else "lawn", area.width * ROUNDING)
    if look.darkens:
        for share, radius in ((0.3, 0.47), (1, 0.38)):
            glow = mix(canvas.theme["night"], canvas.theme["lawn"], share)
            canvas.dot(area.center, area.width * radius, glow)
    if look.sample:
        plot = _plot(canvas, area, 1, margin=0.45 if look.darkens else 0.3)
        for layer in layers_of(DrawnItem(look.sample, plot, canvas.theme, (1, 0)), [look]):
            plot.put(canvas, layer, (0, 0))
    else:
        plot = _plot(canvas, area, 3, margin=0.25)._replace(magnify=1.25)
        _snake(canvas, plot, [(0, 2), (1, 2), (1, 1), (1, 0), (2, 0)], None, [look])


def _fenced(canvas: Canvas, area: FRect, cells: int) -> Plot:
    canvas.box(area, "lawn", area.width * ROUNDING)
    canvas.outline(area, "hedge", area.width * ROUNDING, area.width * 0.03)
    return _plot(canvas, area, cells, margin=cells * 0.12)._replace(magnify=1.15)


def _plot(canvas: Canvas, area: FRect, cells: int, margin: float) -> Plot:
    """Return a square of cells in the middle of an area, with so many cells' room around it."""
    square = canvas.pixels(area)
    cell = max(1, round(square.width / (cells + 2 * margin)))
    return Plot(Rect(0, 0, cells * cell, cells * cell).move_to(center=square.center), cell)


def _snake(
    canvas: Canvas, plot: Plot, line: list[Spot], apple: Point | None, looks: Sequence[Look] = ()
) -> None:
    theme, pose = canvas.theme, Pose(dict(enumerate(line)), 0, len(line) - 1)
    draw_body(canvas, plot, pose, (0, pose.head), theme["snake"], art.shadow_on(theme["lawn"]))
    for look in looks:
        look.under_head(canvas, plot, pose)
    if apple:
        plot.put(canvas, DrawnItem(Item(APPLE, 0), plot, theme).apple(), apple)
    expression = Expression(pose.facing(), apple or (9, 0), tongue=0.9 if apple else 0)
    draw_head(canvas, plot, line[-1], expression)
    for look in looks:
        look.over_head(canvas, plot, pose)
