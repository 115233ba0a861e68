"""The choice of a flag or a question mark that a long press can open over a cell."""

from functools import partial

from pygame import FRect

from game.mines.rules.grid import Cell
from game.mines.rules.minefield import Action
from game.mines.view import MinesView
from game.parts.controls import MakeMove
from game.ui.layout import GAP, TARGET
from game.ui.scene import Scene
from game.ui.widgets import Button, buttons, panel
from game.ui.words import tr

OPEN_MS = 3000
GUARD_MS = 600  # after it closes, a press where it stood was still meant for it


class MarkPicker:
    def __init__(self, view: MinesView) -> None:
        self._view, self._frames = view, view.frames
        self.cell: Cell | None = None
        self._area = FRect()
        self._pressed = False  # whether a finger is on one of its buttons
        self._closes = self._guard_ends = 0.0

    def open(self, cell: Cell) -> None:
        self.cell, self._closes = cell, self._frames.now + OPEN_MS
        self._frames.redraw()

    def close(self) -> None:
        if self.cell is not None:
            self.cell, self._pressed = None, False
            self._guard_ends = self._frames.now + GUARD_MS
            self._frames.redraw()

    def takes(self, x: float, y: float) -> bool:
        """Return whether a press on the board is the picker's: it closes it, or came too late."""
        was_open = self.cell is not None
        self.close()
        return was_open or (self._frames.now < self._guard_ends and self._area.collidepoint(x, y))

    def update(self, held: bool) -> None:
        """Close in time. The time begins once no finger holds the cell or a button."""
        if self.cell is None:
            return
        if held or self._pressed:
            self._closes = self._frames.now + OPEN_MS
        self._frames.wake_at(self._closes)
        if self._frames.now >= self._closes:
            self.close()

    def draw(self, scene: Scene, play: MakeMove) -> None:
        if (cell := self.cell) is None:
            return
        at = self._view.camera.area_of(cell)
        area = self._area = FRect(0, 0, 4 * TARGET, TARGET + 3 * GAP)
        area.midbottom = at.centerx, at.top - 2 * GAP
        if area.top < scene.safe.top:
            area.top = at.bottom + 2 * GAP
        area.clamp_ip(scene.safe)
        scene.outline(at, "accent", at.width / 5, 3)
        scene.block_input(area, remove=False)
        panel(scene, area)
        pick = partial(self._pick, play, cell)
        choices = [
            Button("pick:flag", tr("Flag"), partial(pick, "f"), "flag"),
            Button("pick:question", tr("Not sure"), partial(pick, "q"), "question"),
        ]
        self._pressed = any(scene.state.held == choice.id for choice in choices)
        buttons(scene, area.inflate(-2 * GAP, -2 * GAP), choices, "stack")

    def _pick(self, play: MakeMove, cell: Cell, action: Action) -> None:
        self.close()
        play(self._view.state.move(action, cell))
