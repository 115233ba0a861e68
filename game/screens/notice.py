"""The two screens between a link and its game: a wait, or the reason for a refusal."""

from pygame import FRect

from game.core.fields import BadLink
from game.screens.base import Screen
from game.screens.router import Router
from game.ui.canvas import Canvas
from game.ui.layout import GAP, TARGET, centred, cut_bottom, cut_top
from game.ui.scene import Scene, paragraph_height
from game.ui.services import Ui
from game.ui.tween import bump
from game.ui.widgets import Button, button, panel
from game.ui.words import explain, phrase, tr


class Waiting(Screen):
    title_phrase = phrase("Opening the game")

    def back(self) -> None:
        self.go_home()

    def draw(self, scene: Scene) -> None:
        area = _draw_card(scene, self.title, 40, Button("home", tr("Cancel"), self.back))
        still = self.ui.preferences.reduced_motion

        def paint(canvas: Canvas) -> bool:
            for place in (-1, 0, 1):
                lift = 0 if still else bump((self.frames.now / 700 - place / 5) % 1)
                canvas.dot((area.centerx + 20 * place, area.centery + 5 - 10 * lift), 6, "accent")
            return True

        scene.live(paint)


class Refusal(Screen):
    title_phrase = phrase("This link cannot be opened")

    def __init__(self, ui: Ui, router: Router, error: BadLink) -> None:
        super().__init__(ui, router)
        self.error = error
        ui.feedback.announce(explain(error))

    def draw(self, scene: Scene) -> None:
        reason = explain(self.error)
        height = min(140, paragraph_height(reason, 16, min(380, scene.safe.width) - 40))
        home = Button("home", tr("To the arcade"), self.go_home, "home", primary=True)
        scene.paragraph(reason, _draw_card(scene, self.title, height, home), 16)


def _draw_card(scene: Scene, title: str, body_height: float, way_out: Button) -> FRect:
    """Draw a titled card with one button, and return the room for its body."""
    area = centred(scene.safe, min(380, scene.safe.width), body_height + 140)
    panel(scene, area)
    inner = area.inflate(-40, -40)
    scene.heading(title, cut_top(inner, 32, GAP), 22)
    button(scene, cut_bottom(inner, TARGET, 2 * GAP), way_out)
    return inner
