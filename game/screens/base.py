"""What the app asks of a screen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.core.game import Game
from game.input.events import Key, Pointer, Wheel
from game.input.gestures import HOLD_MS, Gesture
from game.input.keys import Command
from game.screens.router import Router
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.theme import Theme
from game.ui.words import tr


class Screen(ABC):
    """Draws itself, and takes the input that no button took."""

    title_phrase = ""
    leads_home = False  # whether its header has Home in place of Back
    many_swipes = False  # whether one stroke may swipe several times
    pinches = False  # whether two fingers pinch; if not, each swipes for itself
    hold_ms: float = HOLD_MS
    tapped_blindly = False  # whether a finger is playing by tapping anywhere
    plays_with_confirm = False  # whether Space belongs to the game, once a button has had it
    input_state: object = None  # changes when a tap beside the buttons comes to mean another thing

    def __init__(self, ui: Ui, router: Router) -> None:
        self.ui, self.frames, self.router = ui, ui.frames, router

    @property
    def title(self) -> str:
        return tr(self.title_phrase)

    @property
    def subtitle(self) -> str:
        return ""

    @abstractmethod
    def draw(self, scene: Scene) -> None:
        """Draw the screen. This runs again after `frames.redraw()`."""

    def theme(self, chosen: Theme) -> Theme:
        return chosen

    def data(self) -> dict[str, str]:
        """Return what the page keeps in its data- attributes."""
        return {"screen": "home", "status": "", "score": "", "moves": ""}

    def cell_labels(self) -> Sequence[Sequence[str]]:
        """Return the board's cells in words, row by row, for a screen reader."""
        return ()

    def update(self, now: float) -> None:
        """Catch up with the time. This runs before each input, with the time of that input."""

    def suspend(self) -> None:
        """Stop and save: the player has looked away, or is leaving this screen."""

    def interrupt(self, briefly: bool) -> None:
        """Allow for time that the player could not use: a freeze, or turning the phone."""

    def saves_changed(self) -> None:
        """Take in what another tab, or an import, has stored. A redraw follows."""

    def back(self) -> None:
        self.router.back()

    def go_home(self) -> None:
        self.router.go("")

    def on_pointer(self, pointer: Pointer) -> None:
        """Take a raw pointer event; any gesture that it completes comes after it."""

    def on_gesture(self, gesture: Gesture) -> None:
        """Take a tap, double tap, press, pan, swipe or pinch."""

    def on_wheel(self, wheel: Wheel) -> None:
        """Take a turn of the wheel."""

    def on_typed(self, key: Key) -> bool:
        """Return whether the screen took a key as text."""
        return False

    def on_command(self, command: Command, key: Key) -> bool:
        """Return whether the key meant something here. If not, it moves among the buttons."""
        return False

    def on_focus(self, target_id: str) -> None:
        """Bring the button that has the keyboard into sight."""

    def on_cell(self, column: int, row: int, pressed: bool) -> None:
        """Take a screen reader's visit to a cell, or its press."""


def game_data(state: Game, moves: int) -> dict[str, str]:
    score = str(state.score)
    return {"screen": state.name, "status": state.status, "score": score, "moves": str(moves)}
