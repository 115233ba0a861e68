"""Choosing initials and a face."""

from functools import partial

from pygame import FRect

from game.input.events import Key
from game.input.keys import Command
from game.play.friends import Friends
from game.screens.faces import ANIMALS, COLOUR_NAMES, KINDS, draw_face, face_of, parts_of
from game.screens.router import Router
from game.screens.scrolling import ScrollingScreen
from game.ui.layout import (
    GAP,
    TARGET,
    cut_grid,
    cut_left,
    cut_right,
    cut_top,
    grid,
    stacked,
)
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.widgets import RADIUS, Button, button, button_base
from game.ui.words import phrase, tr

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
MOST_LETTERS = 3
KEY_GAP = 4
PREVIEW_HEIGHT = 52


class Naming(ScrollingScreen):
    title_phrase = phrase("Your initials")
    widest = 640

    def __init__(self, ui: Ui, router: Router, friends: Friends, to_share: bool) -> None:
        super().__init__(ui, router)
        self._friends, self._to_share = friends, to_share
        self._me = friends.me or friends.newcomer(KINDS * KINDS)
        self._done = False

    @property
    def subtitle(self) -> str:
        return tr("Friends see them in your links.")

    def tallest(self, room: FRect) -> float:
        return 660

    def footer(self) -> tuple[Button, str]:
        label, icon = (tr("Save and share"), "share") if self._to_share else (tr("Save"), "check")
        save = self._save if self._me.initials else None
        return Button("start", label, save, icon, primary=True), ""

    def on_typed(self, key: Key) -> bool:
        if key.code in ("Backspace", "Delete"):
            self._erase()
        elif len(letter := key.char.upper()) == 1 and letter in LETTERS and not key.control:
            self._type(letter)
        else:
            return False
        self.frames.redraw()
        return True

    def on_command(self, command: Command, key: Key) -> bool:
        # Enter may come before the button has been drawn as enabled.
        if saves := command == "confirm" and bool(self._me.initials):
            self._save()
        return saves

    def draw_column(self, scene: Scene, column: FRect) -> None:
        self._draw_preview(scene, cut_top(column, PREVIEW_HEIGHT, GAP))
        columns = 12 if column.width >= stacked(12, TARGET, KEY_GAP) else KINDS
        places = cut_grid(column, len(LETTERS), columns, TARGET, KEY_GAP)
        for letter, place in zip(LETTERS, places, strict=True):
            button(scene, place, Button(f"letter:{letter}", letter, partial(self._type, letter)))
        self._draw_faces(scene, cut_grid(column, 2 * KINDS, columns, TARGET, KEY_GAP))

    def _draw_preview(self, scene: Scene, area: FRect) -> None:
        initials = self._me.initials
        area.inflate_ip(min(0, 300 - area.width), 0)
        draw_face(scene, cut_left(area, area.height, GAP).center, area.height, self._me.face)
        erase = cut_right(area, area.height, GAP)
        for index, place in enumerate(grid(area, MOST_LETTERS)):
            scene.box(place, "panel", RADIUS)
            scene.outline(place, "accent" if index == len(initials) else "edge", RADIUS, 2)
            scene.write(initials[index : index + 1], place, 28, heavy=True)
        scene.describe(tr("Initials: {initials}", initials=" ".join(initials)), area)
        action = self._erase if initials else None
        button(scene, erase, Button("erase", tr("Delete a letter"), action, "go_left"), "icon")

    def _draw_faces(self, scene: Scene, places: list[FRect]) -> None:
        animal, colour = parts_of(self._me.face)
        faces = [face_of(each, colour) for each in range(KINDS)]
        faces += [face_of(animal, each) for each in range(KINDS)]
        names = [*tr(ANIMALS).split(), *tr(COLOUR_NAMES).split()]
        for index, (face, name, place) in enumerate(zip(faces, names, places, strict=True)):
            chosen = parts_of(face) == (animal, colour)
            spec = Button(f"face:{index}", name, partial(self._choose, face), pressed=chosen)
            button_base(scene, place, spec)
            draw_face(scene, place.center, 36, face)

    def _choose(self, face: int) -> None:
        self._me = self._me._replace(face=face)

    def _type(self, letter: str) -> None:
        self._spell((self._me.initials + letter)[:MOST_LETTERS])

    def _erase(self) -> None:
        self._spell(self._me.initials[:-1])

    def _spell(self, initials: str) -> None:
        self._me = self._me._replace(initials=initials)
        self.ui.feedback.announce(" ".join(initials))

    def _save(self) -> None:
        if not self._done:  # going back takes a moment, in which a second tap may come
            self._done = True
            self._friends.name_me(self._me)
            self.back()
