"""How a game looks. A view reads a moment of play and draws it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Protocol

from pygame import FRect

from game.core.game import Game
from game.core.playback import Ghost
from game.core.record import Move
from game.parts.advice import Advice
from game.parts.style import Style
from game.ui.layout import fit
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.shapes import Point
from game.ui.widgets import Gauge
from game.ui.words import tr


class Moment[G: Game](Protocol):
    """A game as it stands: in an attempt, in a replay, or held still."""

    @property
    def state(self) -> G: ...
    @property
    def move_count(self) -> int: ...
    @property
    def ghosts(self) -> Sequence[Ghost[G]]: ...
    @property
    def started(self) -> bool: ...
    @property
    def playable(self) -> bool:
        """Whether it is the player's to move in, as a replay is not."""

    @property
    def running(self) -> bool:
        """Whether the clock runs."""

    @property
    def fraction(self) -> float:
        """How much of the present tick has passed, from 0 to 1."""

    @property
    def hidden(self) -> bool:
        """Whether the board may not be studied, because its clock stands."""


class View[G: Game](ABC):
    style: ClassVar[Style]
    ending_ms = 600  # from the end of a game to its result panel

    def __init__(self, moment: Moment[G], ui: Ui) -> None:
        self.style.install()
        self.moment = moment
        self.frames, self.feedback, self.preferences = ui.frames, ui.feedback, ui.preferences
        self.advice: Advice[G] = Advice()
        self.score_place: Point = 0, 0  # where points pop up

    @property
    def state(self) -> G:
        return self.moment.state

    def aspect(self, room: FRect) -> float:
        """Return the board's width over its height, given the room that there is."""
        return room.width / room.height

    def clear_part(self, area: FRect) -> FRect:
        """Return the part of the board where a sign is least in the way."""
        return area

    @abstractmethod
    def draw(self, scene: Scene, area: FRect) -> None:
        """Draw the board. What moves belongs in `scene.live`."""

    def draw_as_picture(self, scene: Scene, area: FRect) -> None:
        """Draw the board as large as fits, with nothing to press or to read out."""
        targets, nodes = len(scene.targets), len(scene.nodes)
        self.draw(scene, fit(area, self.aspect(area)))
        del scene.targets[targets:], scene.nodes[nodes:]

    def cell_labels(self) -> Sequence[Sequence[str]]:
        """Return the board's cells in words, row by row, for a screen reader."""
        return ()

    def caption(self) -> str:
        """Return news or advice for the line beside the board, which else tells the controls."""
        return ""

    def gauges(self) -> list[Gauge]:
        """Return the figures above the board. The screen adds the best, or the friend's."""
        return [Gauge(tr("Score"), str(self.state.score))]

    def progress_of(self, state: G) -> str:
        """Return how far a game has got, to compare the player's with a friend's."""
        return str(state.score)

    def result_gauges(self) -> list[Gauge]:
        """Return figures for the result panel, between the result and the best."""
        return []

    def result_note(self) -> str:
        return ""

    def moved(self, move: Move, by_player: bool) -> None:
        """Show a move that was just made."""

    def blocked(self, move: Move) -> None:
        """Show that the player's move changed nothing."""

    def ticked(self) -> None:
        """Show that the clock has moved on: by one tick, in a game that moves at each."""

    def jumped(self) -> None:
        """Show a state that did not follow from the last: after undo or a seek."""

    def advised(self) -> None:
        """Show what `advice` has just been asked for."""
