"""What the coach has to show on a board. A view holds one, and draws it."""

from collections.abc import Callable

from game.core.coach import Coach
from game.core.game import Game
from game.core.record import Move
from game.core.work import Work, ready
from game.input.keys import Command
from game.ui.widgets import Button

type Ask = Callable[[Command], object]


class Advice[G: Game]:
    puzzle = ""  # the code of a mistake that `follow` has found, for the deck

    def offers(self, state: G, ask: Ask) -> list[Button]:
        """Return a button for each kind of help."""
        return []

    def give(self, command: Command, state: G, coach: Coach[G]) -> Work[Move | None]:
        """Work out the help that was asked for. Return a move if it is to be made."""
        return ready(None)

    def follow(self, state: G) -> Work[None] | None:
        """Return any work that a new position calls for. The next change cancels it."""
        return None
