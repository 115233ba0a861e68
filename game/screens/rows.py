"""Labelled rows of choices, for the mode picker, the settings and the statistics."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.ui import fonts
from game.ui.layout import (
    GAP,
    TARGET,
    cut_left,
    cut_right,
    cut_top,
    even_columns,
    rows_for,
    stacked,
)
from game.ui.scene import Scene, paragraph_height
from game.ui.widgets import BUTTON_GAP, Button, button, buttons, knob, track
from game.ui.words import tr


def draw_caption(scene: Scene, column: FRect, text: str) -> None:
    scene.label(text, cut_top(column, 20, 3).inflate(-6, 0), 14, "muted", "left")


def draw_note(scene: Scene, column: FRect, text: str, ink: str = "muted") -> None:
    if text:
        area = cut_top(column, paragraph_height(text, 14, column.width - 6), GAP)
        scene.paragraph(text, area.inflate(-6, 0), 14, ink, "left")


def draw_chips(scene: Scene, column: FRect, label: str, chips: Sequence[Button]) -> None:
    """Draw buttons in as few even rows as their labels allow."""
    if label:
        draw_caption(scene, column, label)
    widths = (fonts.width_of(chip.label, 15) + (34 if chip.icon else 14) for chip in chips)
    widest = max(TARGET, *widths)
    columns = even_columns(len(chips), (column.width + BUTTON_GAP) / (widest + BUTTON_GAP))
    area = cut_top(column, stacked(rows_for(len(chips), columns), TARGET, BUTTON_GAP), GAP)
    buttons(scene, area, chips, columns=columns)


def draw_slider(
    scene: Scene,
    column: FRect,
    label: str,
    values: Sequence[str],
    chosen: int,
    choose: Callable[[int], object],
) -> None:
    """Draw a slider, with buttons for single steps, which also serve the keyboard."""
    last = len(values) - 1
    draw_caption(scene, column, tr("{name}: {value}", name=label, value=values[chosen]))
    area = cut_top(column, TARGET, GAP)
    less = partial(choose, max(chosen - 1, 0))
    more = partial(choose, min(chosen + 1, last))
    lower = Button(f"{label}:less", tr("Less: {name}", name=label), less, "minus")
    higher = Button(f"{label}:more", tr("More: {name}", name=label), more, "plus")
    button(scene, cut_left(area, TARGET, GAP), lower, "icon")
    button(scene, cut_right(area, TARGET, GAP), higher, "icon")
    bar = track(scene, area, f"{label}:slider", lambda share: choose(round(share * last)))
    knob(scene, bar, chosen / max(last, 1))
