"""What each game's coach offers, and playing a whole game with one."""

from abc import ABC, abstractmethod
from typing import ClassVar

from game.core.game import Game
from game.core.match import Match
from game.core.record import Move
from game.core.work import Work, ready


class Coach[G: Game](ABC):
    """Plays one game. It may remember its plans, but must cope with moves that it did not make."""

    # A file in game/assets/late/ that `learn` must be given before the first `choose`.
    asset: ClassVar[str | None] = None

    @classmethod
    def learn(cls, path: str) -> Work[None]:
        """Read the coach's asset from `path`. Once that is done, another call costs nothing."""
        return ready(None)

    @abstractmethod
    def choose(self, state: G) -> Work[Move | None]:
        """Return the move to make at the present clock, or None to let one tick pass."""

    def has_done_enough(self, state: G) -> bool:
        """Return whether `pocket-arcade solve` should stop before the game is over."""
        return False

    def facts(self) -> dict[str, object]:
        """Return what this coach adds to the JSON of `pocket-arcade solve`."""
        return {}


def play_out[G: Game](match: Match[G], coach: Coach[G]) -> Work[Match[G]]:
    """Return the match once the coach has played to the end, or as far as a link can hold."""
    while not (match.state.over or match.is_full or coach.has_done_enough(match.state)):
        match.aids.add("auto")
        if (move := (yield from coach.choose(match.state))) is not None:
            match = yield from match.dealt_for(move)
        if move is None or not match.play(move):
            match.state.advance(match.state.clock + 1)
    return match
