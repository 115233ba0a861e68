"""Labelled rows of choices, for the mode picker, the settings and the statistics."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.parts.menu import Picture
from game.ui import fonts
from game.ui.layout import (
    GAP,
    TARGET,
    cut_grid,
    cut_left,
    cut_right,
    cut_top,
    even_columns,
    fit,
    rows_for,
    stacked,
)
from game.ui.scene import Scene, paragraph_height
from game.ui.widgets import BUTTON_GAP, Button, button, button_base, buttons, knob, track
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


def draw_cards(
    scene: Scene,
    column: FRect,
    label: str,
    cards: Sequence[tuple[Button, Picture | None, str]],
    small: bool = False,
) -> None:
    """Draw buttons that each have a picture above their label, and a remark below it."""
    draw_caption(scene, column, label)
    columns = even_columns(len(cards), column.width / (68 if small else 92))
    remarks = 16 * any(remark for _, _, remark in cards)
    side = min(52 if small else 104, column.width / columns - 24)
    places = cut_grid(column, len(cards), columns, side + 38 + remarks, BUTTON_GAP)
    for area, (spec, picture, remark) in zip(places, cards, strict=True):
        spoken = f"{spec.label}, {remark}" if remark else spec.label
        ink = button_base(scene, area, spec._replace(label=spoken))
        inner = area.inflate(-8, -14)
        square = fit(cut_top(inner, side, 4), 1)
        if spec.icon:
            scene.icon(spec.icon, square.center, 26, ink)
        elif picture:
            picture(scene, square)
        scene.write(spec.label, cut_top(inner, 20), 13 if small else 15, ink, heavy=not small)
        scene.write(remark, inner, 12, ink)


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
