"""Sliding the tiles, one move for each swipe or direction key, and using powers."""

from functools import partial

from game.core.record import Move
from game.input.events import Key
from game.input.gestures import DoubleTap, Gesture, Swipe, Tap
from game.input.keys import DIRECTIONS, Command
from game.parts.controls import Controls, MakeMove
from game.tiles.board import Cell
from game.tiles.levels import has_target
from game.tiles.powers import NAMES, UNDO, Powers
from game.tiles.selection import Selection
from game.tiles.sentences import POWER_NAMES, whereabouts
from game.tiles.view import TilesView
from game.ui.widgets import Button
from game.ui.words import phrase, tr

HOW_TO_SLIDE = {
    "touch": phrase("Swipe to slide the tiles."),
    "mouse": phrase("Drag, or use the arrow keys."),
    "keyboard": phrase("Arrow keys or WASD slide the tiles."),
    "gamepad": phrase("The pad slides the tiles."),
}


class TilesControls(Controls[TilesView]):
    @property
    def commands(self) -> tuple[Command, ...]:
        if self.view.selection:
            return (*DIRECTIONS, "undo", "confirm", "back")
        return (*DIRECTIONS, "undo") if self.view.state.powers else tuple(DIRECTIONS)

    def instructions(self) -> str:
        state = self.view.state
        if state.powers:
            aim = tr("Making a 128 earns an undo, a 256 a swap, and a 512 a removal.")
        elif has_target(state.setup):
            aim = tr("Join equal tiles to reach {target}.", target=state.target)
        else:
            aim = tr("Join equal tiles to make the biggest you can.")
        return f"{tr(HOW_TO_SLIDE[self.view.preferences.device])} {aim}"

    def on_gesture(self, gesture: Gesture) -> Move | None:
        view = self.view
        if isinstance(gesture, Swipe) and not view.selection:
            return gesture.direction
        if isinstance(gesture, Swipe):
            view.nudge(gesture.direction)
        # A double tap chooses a third time, so it leaves a tile chosen as a single tap does.
        elif isinstance(gesture, Tap | DoubleTap) and view.tray:
            return self._choose(view.tray.cell_at(gesture.x, gesture.y))
        return None

    def on_cell(self, column: int, row: int) -> Move | None:
        return self._choose(row * self.view.state.size + column)

    def on_command(self, command: Command, key: Key) -> Move | None:
        view, selection = self.view, self.view.selection
        if command in DIRECTIONS and not selection:
            return DIRECTIONS[command]
        if not selection:
            return None if key.repeat else UNDO
        if command == "confirm":
            return self._choose(selection.cursor)
        if command in DIRECTIONS:
            selection.move_cursor(DIRECTIONS[command])
            view.feedback.announce(whereabouts(view.state.cells, selection.cursor))
            view.frames.redraw()
        else:
            self._select(selection.power)
        return None

    def tools(self, play: MakeMove) -> list[Button]:
        powers = self.view.state.powers
        return [self._button(powers, power, play) for power in NAMES] if powers else []

    def _button(self, powers: Powers, power: str, play: MakeMove) -> Button:
        name, label, held = NAMES[power], tr(POWER_NAMES[power]), powers.held[power]
        button = Button(name, f"{label} ×{held}" if held else label, None, f"power_{name}")
        if not powers.can_use(power) or self.view.state.over:
            return button
        if power == UNDO:
            return button._replace(action=partial(play, UNDO))
        chosen = self.view.selection is not None and self.view.selection.power == power
        return button._replace(action=partial(self._select, power), pressed=chosen)

    def _select(self, power: str) -> None:
        """Begin choosing tiles for a power, or give that up."""
        view = self.view
        again = view.selection and view.selection.power == power
        view.selection = None if again else Selection(power, view.state.cells)
        view.feedback.announce(view.caption() if view.selection else tr("Cancelled."))
        view.frames.redraw()

    def _choose(self, cell: Cell | None) -> Move | None:
        view = self.view
        if cell is None or not view.selection:
            return None
        if (move := view.selection.choose(cell)) is None:
            view.feedback.sound("click")
            view.feedback.announce(view.caption())
            view.frames.redraw()
        return move
