"""A menu: a header above a column, which scrolls where the window is too small for it."""

from abc import abstractmethod

from pygame import FRect

from game.input.events import Wheel
from game.input.gestures import Gesture, Pan
from game.screens.base import Screen
from game.screens.header import draw_header
from game.screens.router import Router
from game.ui.layout import GAP, TARGET, cut_bottom, cut_top
from game.ui.scene import Scene, paragraph_height
from game.ui.services import Ui
from game.ui.widgets import Button, button

MARGIN_MS = 50  # so that a wake-up comes after the time that it waits for
RING_ROOM = 5  # around the column, for focus rings and shadows


class ScrollingScreen(Screen):
    widest = 520.0

    def __init__(self, ui: Ui, router: Router) -> None:
        super().__init__(ui, router)
        self.today = self.frames.time.today()
        self._scrolled = self._overflow = 0.0
        self.window = FRect()
        self._areas: dict[str, FRect] = {}

    @abstractmethod
    def draw_column(self, scene: Scene, column: FRect) -> None:
        """Draw the content, cutting it off the top of `column`. It may take more than is there."""

    def draw_top(self, scene: Scene, area: FRect) -> None:
        draw_header(scene, area, self)

    def update(self, now: float) -> None:
        frames = self.frames
        frames.wake_at(now + 1000 * frames.time.seconds_to_midnight() + MARGIN_MS)
        if self.today != (today := frames.time.today()):
            self.today = today
            self.day_changed()
            frames.redraw()

    def day_changed(self) -> None:
        self.saves_changed()

    def tallest(self, room: FRect) -> float:
        """Return how much of the room's height the page takes, in its middle."""
        return 860

    def footer(self) -> tuple[Button, str] | None:
        """Return the button that stays under the thumb, and any reason why it is disabled."""
        return None

    def draw(self, scene: Scene) -> None:
        room = scene.safe.inflate(min(0, self.widest - scene.safe.width), 0)
        room.inflate_ip(0, min(0, self.tallest(room) - room.height))
        self.draw_top(scene, cut_top(room, TARGET, 12))
        scene.toast_place = room.copy()
        footer, reason = self.footer() or (None, "")
        footer_area = cut_bottom(room, TARGET + 10, 12) if footer else room
        reason_area = cut_bottom(room, paragraph_height(reason, 14, room.width), GAP * bool(reason))
        self.window = room.copy()
        column, first = room.move(0, -self._scrolled), len(scene.targets)
        with scene.clipped(room.inflate(2 * RING_ROOM, 2 * RING_ROOM)):
            self.draw_column(scene, column)
        self._areas = {control.id: control.area for control in scene.targets[first:]}
        self._overflow = max(0, column.top + self._scrolled - GAP - room.bottom)
        self._scroll(0)
        if footer:
            scene.paragraph(reason, reason_area, 14, "bad")
            button(scene, footer_area, footer)
        if self._overflow > 1:
            self._draw_scroll_mark(scene)

    def on_gesture(self, gesture: Gesture) -> None:
        if isinstance(gesture, Pan):
            self._scroll(-gesture.dy)

    def on_wheel(self, wheel: Wheel) -> None:
        self._scroll(wheel.dy)

    def on_focus(self, target_id: str) -> None:
        if area := self._areas.get(target_id):
            below, above = area.bottom - self.window.bottom, area.top - 28 - self.window.top
            self._scroll(max(0, below) + min(0, above))

    def _scroll(self, distance: float) -> None:
        scrolled = round(max(0, min(self._overflow, self._scrolled + distance)))
        if scrolled != self._scrolled:
            self._scrolled = scrolled
            self.frames.redraw()

    def _draw_scroll_mark(self, scene: Scene) -> None:
        window = self.window
        share = window.height / (window.height + self._overflow)
        top = window.top + self._scrolled * share
        scene.box(FRect(window.right + 3, top, 3, window.height * share), "muted", 1.5)
