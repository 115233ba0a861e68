"""A passing message, with at most one button, which also dismisses it."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.core.fields import BadLink
from game.ui import fonts
from game.ui.frames import Frames
from game.ui.layout import TARGET, centred, cut_right
from game.ui.scene import Scene, paragraph_height
from game.ui.targets import Action
from game.ui.widgets import RADIUS, Button, button
from game.ui.words import explain, tr

WIDEST = 560


class Toast(NamedTuple):
    message: str
    offer: Button | None
    until: float

    def draw(self, scene: Scene, dismiss: Action) -> None:
        width = min(WIDEST, scene.toast_place.width)
        offer_width = fonts.width_of(self.offer.label, 15) + 28 if self.offer else 0
        text_height = paragraph_height(self.message, 15, width - offer_width - 32)
        area = FRect(0, 0, width, max(TARGET, text_height) + 12)
        area.midtop = scene.toast_place.midtop
        area.clamp_ip(scene.safe)
        scene.box(area, "chosen", RADIUS + 4)
        inner = area.inflate(-12, -12)
        place = centred(cut_right(inner, offer_width), offer_width, TARGET)
        scene.target("toast", inner, tr("Dismiss"), dismiss)
        scene.paragraph(self.message, inner.inflate(-20, 0), 15, "on_chosen")
        if (offer := self.offer) and (action := offer.action):
            button(scene, place, offer._replace(action=lambda: (dismiss(), action())))


class Toasts:
    def __init__(self, frames: Frames, announce: Callable[[str], object]) -> None:
        self.shown: Toast | None = None
        self._is_new = False
        self._frames, self._announce = frames, announce

    def tell(self, message: str, offer: Button | None = None) -> None:
        lasts = (8000 if offer else 1800) + 50 * len(message)
        self.shown, self._is_new = Toast(message, offer, self._frames.now + lasts), True
        self._announce(message)
        self._frames.redraw()

    def explain(self, error: BadLink) -> None:
        self.tell(explain(error))

    def dismiss(self) -> None:
        self.shown = None
        self._frames.redraw()

    def withdraw_offer(self) -> None:
        if self.shown and self.shown.offer:
            self.dismiss()

    def leave_screen(self) -> None:
        """Withdraw an offer, unless it came with the very step to the next screen."""
        if not self._is_new:
            self.withdraw_offer()
        self._is_new = False

    def update(self) -> None:
        self._is_new = False
        if self.shown and self._frames.now >= self.shown.until:
            self.dismiss()
        elif self.shown:
            self._frames.wake_at(self.shown.until)
