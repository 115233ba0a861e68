"""Buttons, panels, gauges and sliders."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from pygame import BLEND_RGBA_MULT, FRect, Surface

from game.ui import fonts
from game.ui.canvas import Canvas, Ink
from game.ui.layout import centred, cut_left, cut_top, grid
from game.ui.scene import Scene
from game.ui.shapes import rounded
from game.ui.sprites import sprite
from game.ui.targets import Action, Target
from game.ui.theme import WHITE, Colour, mix

RADIUS = 12
PANEL_RADIUS = 18
BUTTON_GAP = 6
LEAST_LABEL = 14  # a label that would shrink below this size takes two lines instead

# The icon beside the label, the same in a larger size, the icon alone, or above the label.
type ButtonKind = Literal["line", "large", "icon", "stack"]


class Button(NamedTuple):
    id: str
    label: str
    action: Action | None  # None disables it
    icon: str = ""
    pressed: bool | None = None  # given for a toggle
    primary: bool = False  # the one that Enter presses when none has focus


class Gauge(NamedTuple):
    label: str
    value: str
    ink: Ink = "ink"


def panel(scene: Scene, area: FRect, radius: float = PANEL_RADIUS) -> None:
    """Draw a raised card."""

    def draw() -> None:
        scene.box(area.move(0, 2), "edge", radius)
        scene.box(area, "panel", radius)
        scene.outline(area, "edge", radius, 2 if scene.high_contrast else 1)

    scene.redraw_if_new((*area, radius), draw)


def button(scene: Scene, area: FRect, spec: Button, kind: ButtonKind = "line") -> None:
    state = scene.state
    look = spec.id == state.hovered, spec.id == state.held, spec.id == state.focused
    key = *area, spec._replace(action=None), spec.action is None, kind, look
    scene.redraw_if_new(key, lambda: _paint(scene, area, spec, kind))
    scene.target(spec.id, area, spec.label, spec.action, spec.pressed, spec.primary)


def button_base(scene: Scene, area: FRect, spec: Button) -> Ink:
    """Draw a button without its label, and return the ink to draw that in."""
    scene.target(spec.id, area, spec.label, spec.action, spec.pressed, spec.primary)
    return _paint_base(scene, area, spec)


def _paint(scene: Scene, area: FRect, spec: Button, kind: ButtonKind) -> None:
    ink, inner = _paint_base(scene, area, spec), area.inflate(-12, 0)
    if kind == "icon":
        scene.icon(spec.icon, area.center, 22, ink)
    elif kind == "stack":
        scene.icon(spec.icon, (area.centerx, area.centery - 8), 22, ink)
        scene.write(spec.label, FRect(area.x + 2, area.centery + 7, area.width - 4, 16), 12, ink)
    else:
        heavy = spec.primary or kind == "large"
        size = 17 if heavy else 15
        width = fonts.width_of(spec.label, size, heavy) * 1.05
        if spec.icon and width + 26 <= area.width - 10:
            inner = centred(inner, width + 26, inner.height)
            scene.icon(spec.icon, cut_left(inner, 20, 6).center, 20, ink)
        if " " in spec.label and fonts.fitted(spec.label, size, inner.width, heavy) < LEAST_LABEL:
            scene.paragraph(spec.label, inner, 15, ink, described=False)
        else:
            scene.write(spec.label, inner, size, ink, heavy=heavy)


def _paint_base(scene: Scene, area: FRect, spec: Button) -> Ink:
    lit = spec.action is not None and scene.is_lit(spec.id)
    fill: Ink = "button_hover" if lit else "button"
    ink: Ink = "ink"
    if spec.primary and spec.action:
        fill, ink = "accent_hover" if lit else "accent", "on_accent"
    elif spec.pressed:
        fill, ink = "chosen", "on_chosen"
    elif spec.action is None:
        ink = mix(scene.theme["button"], scene.theme["ink"], 0.4)
    shape = area.inflate(-3, -3) if lit and spec.id == scene.state.held else area
    scene.box(shape, fill, RADIUS)
    if scene.high_contrast and fill in ("button", "button_hover"):
        scene.outline(shape, ink, RADIUS, 1.5)
    focus_ring(scene, spec.id, area)
    return ink


def buttons(
    scene: Scene, area: FRect, specs: Sequence[Button], kind: ButtonKind = "line", columns: int = 0
) -> None:
    """Draw buttons in rows of `columns`, or in one. A short last row is stretched."""
    columns = columns or len(specs)
    rows = [specs[start : start + columns] for start in range(0, len(specs), columns)]
    for strip, row in zip(grid(area, len(rows), 1, BUTTON_GAP), rows, strict=True):
        for cell, spec in zip(grid(strip, len(row), gap=BUTTON_GAP), row, strict=True):
            button(scene, cell, spec, kind)


def focus_ring(scene: Scene, target_id: str, area: FRect, radius: float = RADIUS) -> None:
    if scene.state.focused == target_id:
        scene.outline(area.inflate(8, 8), "focus", radius + 4, 3)


def gauge(scene: Scene, area: FRect, spec: Gauge, size: float = 22) -> None:
    """Draw a figure under its name."""

    def draw() -> None:
        inner = centred(area, area.width - size * 0.6, size + 17)
        scene.write(spec.label, cut_top(inner, 15), 12, "muted")
        scene.write(spec.value, inner, size, spec.ink, heavy=True)
        scene.describe(f"{spec.label}: {spec.value}", area)

    scene.redraw_if_new((*area, spec, size), draw)


def gauges(scene: Scene, area: FRect, specs: Sequence[Gauge], size: float = 22) -> None:
    for cell, spec in zip(grid(area, len(specs), gap=0), specs, strict=True):
        gauge(scene, cell, spec, size)


def track(scene: Scene, area: FRect, target_id: str, slide: Callable[[float], object]) -> FRect:
    """Draw a slider's track, which reports shares from 0 to 1, and return it for the knob."""
    bar = centred(area, area.width - 24, 6)
    scene.box(bar, "muted" if scene.high_contrast else "button_hover", 3)

    def drag(x: float) -> None:
        slide(min(1, max(0, (x - bar.x) / max(bar.width, 1))))

    scene.targets.append(Target(target_id, area, scene.reach(area), drag=drag))
    return bar


def knob(canvas: Canvas, bar: FRect, share: float) -> None:
    canvas.box(FRect(bar.x, bar.y, bar.width * share, bar.height), "accent", 3)
    canvas.dot((bar.x + bar.width * share, bar.centery), 11, "accent")


@sprite
def name_tag(name: str, size: int, ink: Colour, paper: Colour, opacity: int = 255) -> Surface:
    """Return a ghost's name on a small label. The size is in device pixels."""
    text = fonts.render(name, size, ink, heavy=True)
    tag = rounded(text.width + size * 2 // 3, size * 4 // 3, size // 2, paper)
    tag.blit(text, text.get_rect(center=tag.get_rect().center))
    tag.fill((*WHITE, opacity), special_flags=BLEND_RGBA_MULT)
    return tag
