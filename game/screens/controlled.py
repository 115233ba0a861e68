"""A board that takes the player's input, and hands it to the game's controls."""

from abc import abstractmethod

from game.catalog import GAMES
from game.core.game import Game
from game.core.record import Move
from game.input.events import Pointer, Wheel
from game.input.gestures import Gesture
from game.parts.view import Moment
from game.screens.board import BoardScreen
from game.screens.router import Router
from game.ui.services import Ui


class ControlledScreen[G: Game](BoardScreen[G]):
    def __init__(self, ui: Ui, router: Router, moment: Moment[G]) -> None:
        super().__init__(ui, router, moment)
        self.controls = GAMES[moment.state.name].load_controls()(self.view)
        self.many_swipes, self.pinches = self.controls.many_swipes, self.controls.pinches

    @property
    @abstractmethod
    def takes_moves(self) -> bool: ...

    @abstractmethod
    def play(self, moves: Move | None) -> None:
        """Make a move, or several that are joined as in a link."""

    def update(self, now: float) -> None:
        if not self.takes_moves:
            self.controls.let_go()
        self.controls.update()
        self.hold_ms = self.controls.hold_ms
        super().update(now)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.takes_moves:
            self.play(self.controls.on_pointer(pointer))

    def on_gesture(self, gesture: Gesture) -> None:
        if self.takes_moves:
            self.play(self.controls.on_gesture(gesture))

    def on_wheel(self, wheel: Wheel) -> None:
        if self.takes_moves:
            self.controls.on_wheel(wheel)

    def on_cell(self, column: int, row: int, pressed: bool) -> None:
        self.controls.on_focus(column, row)
        if pressed and self.takes_moves:
            self.play(self.controls.on_cell(column, row))
