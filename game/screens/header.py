"""The bar at the top of every screen but home."""

from collections.abc import Sequence

from pygame import FRect

from game.screens.base import Screen
from game.ui import fonts
from game.ui.layout import TARGET, cut_left, cut_right, cut_top
from game.ui.scene import Scene
from game.ui.widgets import RADIUS, Button, button, buttons, focus_ring
from game.ui.words import tr


def draw_header(
    scene: Scene,
    area: FRect,
    screen: Screen,
    trailing: Sequence[Button] = (),
    menu: Button | None = None,
    second_row: FRect | None = None,
) -> None:
    """Draw a title between buttons. The trailing ones may have a row of their own."""
    area, title, subtitle = area.copy(), screen.title, screen.subtitle
    below = second_row if second_row != area else None
    back = Button("back", tr("Back"), screen.back, "back")
    home = Button("home", tr("Home"), screen.go_home, "home")
    button(scene, cut_left(area, TARGET, 4), home if screen.leads_home else back, "icon")
    kept = () if below else trailing
    places = [cut_right(area, TARGET, 6) for _ in kept]
    if menu:
        _draw_menu(scene, area, title, subtitle, menu)
    words = area.inflate(-12, -2)
    words.width -= 18 * bool(menu)
    scene.redraw_if_new((*words, title, subtitle), lambda: _write(scene, words, title, subtitle))
    for place, spec in zip(reversed(places), kept, strict=True):
        button(scene, place, spec, "icon")
    if below and trailing:
        buttons(scene, below, trailing)


def _write(scene: Scene, area: FRect, title: str, subtitle: str) -> None:
    if subtitle:
        scene.heading(title, cut_top(area, 25), 21, "left")
        # Rather than shrink past reading, it leaves out its last parts.
        shown = subtitle
        while " · " in shown and fonts.width_of(shown, 10.5) > area.width:
            shown = shown.rpartition(" · ")[0]
        scene.write(shown, area, 13, "muted", "left")
        scene.describe(subtitle, area)
    else:
        scene.heading(title, area, 22, "left")


def _draw_menu(scene: Scene, area: FRect, title: str, subtitle: str, menu: Button) -> None:
    length = fonts.width_of(title, 21, heavy=True)
    width = min(area.width, max(length, fonts.width_of(subtitle, 13)) + 32)
    place = FRect(area.x, area.y, width, area.height)
    if scene.is_lit(menu.id):
        scene.box(place, "button", RADIUS)
    scene.icon("down", (min(area.x + length + 18, place.right - 12), area.y + 15), 15, "muted")
    scene.target(menu.id, place, menu.label, menu.action)
    focus_ring(scene, menu.id, place)
