"""How a game takes input. Controls turn gestures and keys into moves, and make none themselves.

Several moves for one input are joined as in a link.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from game.core.record import Move
from game.input.events import Key, Pointer, Wheel
from game.input.gestures import HOLD_MS, Gesture
from game.input.keys import Command
from game.parts.view import View
from game.ui.scene import Scene
from game.ui.widgets import Button

type MakeMove = Callable[[Move], object]  # for a button to make its move with


class Controls[V: View[Any]](ABC):
    many_swipes = False  # whether one stroke may swipe several times
    pinches = False  # whether two fingers pinch; if not, each swipes for itself
    tapped_blindly = False  # whether it is played by tapping anywhere, without looking

    def __init__(self, view: V) -> None:
        self.view = view

    @property
    @abstractmethod
    def commands(self) -> Sequence[Command]:
        """Those that it takes now. Any other goes to the screen."""

    @property
    def hold_ms(self) -> float:
        return HOLD_MS

    @abstractmethod
    def instructions(self) -> str:
        """Return how to play, on the device last used."""

    @abstractmethod
    def on_command(self, command: Command, key: Key) -> Move | None: ...

    def on_pointer(self, pointer: Pointer) -> Move | None:
        """Take a raw pointer event; any gesture that it completes comes after it."""
        return None

    def on_gesture(self, gesture: Gesture) -> Move | None:
        return None

    def on_cell(self, column: int, row: int) -> Move | None:
        """Take a screen reader's press on a cell."""
        return None

    def on_focus(self, column: int, row: int) -> None:
        """Follow a screen reader to a cell."""

    def on_wheel(self, wheel: Wheel) -> None:
        """Take a turn of the wheel."""

    def let_go(self) -> None:
        """Forget any press under way, as the board no longer takes input."""

    def update(self) -> None:
        """Catch up with the time."""

    def tools(self, play: MakeMove) -> list[Button]:
        """Return this game's own buttons."""
        return []

    def draw(self, scene: Scene, play: MakeMove) -> None:
        """Draw any buttons that lie over the board."""
