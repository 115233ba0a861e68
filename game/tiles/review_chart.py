"""The review's chart: the risk through a game."""

from itertools import pairwise

from pygame import FRect

from game.tiles.coach.review import Review
from game.ui.canvas import Canvas
from game.ui.theme import mix


def draw_chart(canvas: Canvas, area: FRect, review: Review, turn: int) -> None:
    """Draw the risks known so far as bars, the mistakes as dots, and a cursor on `turn`."""
    theme = canvas.theme

    def x_of(place: float) -> float:
        return area.x + area.width * place / len(review.moves)

    canvas.box(FRect(area.x, area.bottom - 1, area.width, 1), "edge")
    for start, end in pairwise(review.risks):
        share = review.risks[start] / 100
        height, width = max(2, area.height * share), max(1, x_of(end) - x_of(start) - 1)
        bar = FRect(x_of(start), area.bottom - height, width, height)
        canvas.box(bar, mix(theme["gold"], theme["bad"], share) if share else "good")
    canvas.box(FRect(x_of(turn + 0.5) - 1, area.top - 2, 2, area.height + 6), "ink")
    for mistake in review.mistakes:
        place = x_of(mistake.turn + 0.5), area.bottom
        canvas.dot(place, 6, "panel")
        canvas.dot(place, 4.5, "ink")
