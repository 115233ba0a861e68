"""A row for a stored game or result: a button that opens it, and one that deletes it."""

from pygame import FRect

from game.ui.layout import TARGET, cut_left, cut_right, cut_top
from game.ui.scene import Scene
from game.ui.targets import Action
from game.ui.toast import Toasts
from game.ui.widgets import BUTTON_GAP, Button, button, button_base
from game.ui.words import tr


def draw_stored_row(
    scene: Scene, column: FRect, toasts: Toasts, spec: Button, delete: Action
) -> None:
    def ask() -> None:
        question = tr("Delete “{name}” for good?", name=spec.label)
        toasts.tell(question, Button("delete", tr("Delete"), delete, primary=True))

    area = cut_top(column, TARGET, BUTTON_GAP)
    corner = cut_right(area, TARGET, BUTTON_GAP)
    button_base(scene, area, spec)
    words = area.inflate(-20, 0)
    if spec.icon:
        scene.icon(spec.icon, cut_left(words, 16, 6).center, 16, "accent")
    scene.paragraph(spec.label, words, 14, "ink", "left", described=False)
    remove = Button(f"delete:{spec.id}", tr("Delete {name}", name=spec.label), ask, "close")
    button(scene, corner, remove, "icon")
