"""Small bar charts of results."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.saves.entries import Result
from game.saves.scores import score_of
from game.screens.summary import figure
from game.ui.layout import cut_bottom, cut_top, grid
from game.ui.scene import Scene
from game.ui.widgets import panel
from game.ui.words import tr

FEWEST_BARS = 10


class Bar(NamedTuple):
    value: float | None  # None for a timed game that was lost
    label: str
    helped: bool


def bar_of(result: Result) -> Bar:
    if result.ranked_by == "time" and result.status != "won":
        return Bar(None, tr("Lost"), False)
    return Bar(score_of(result).figure, figure(result), bool(result.aids))


def draw_bars(scene: Scene, area: FRect, bars: Sequence[Bar], gap: float = 4) -> None:
    top = max((bar.value or 0 for bar in bars), default=0) or 1
    for cell, bar in zip(grid(area, max(len(bars), FEWEST_BARS), gap=gap), bars, strict=False):
        if bar.value is None:
            scene.icon("close", (cell.centerx, cell.bottom - 5), min(12, cell.width + gap), "bad")
            continue
        box = cut_bottom(cell, max(4, cell.height * bar.value / top))
        if bar.helped:
            scene.outline(box, "muted", 3, 1.5)
        else:
            scene.box(box, "accent", 3)


def draw_chart(scene: Scene, area: FRect, bars: Sequence[Bar], first: str, last: str) -> None:
    """Draw bars on a panel, under the tallest one's figure and above their first and last dates."""
    panel(scene, area)
    inner = area.inflate(-24, -18)
    tallest = max(bars, key=lambda bar: bar.value or 0)
    scene.write(tallest.label if tallest.value else "", cut_top(inner, 14, 4), 12, "muted", "left")
    dates = cut_bottom(inner, 14, 4)
    scene.write(first, dates, 12, "muted", "left")
    scene.write(last if last != first else "", dates, 12, "muted", "right")
    draw_bars(scene, inner, bars)
    scene.describe(", ".join(bar.label for bar in bars), area)
