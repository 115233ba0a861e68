"""What each game's coach offers, and playing a whole game with one."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic

from game.rules.catalog import part_of
from game.rules.game import Game, Move
from game.rules.match import G, Match, replay
from game.rules.record import MAX_MOVES, Record
from game.rules.work import Work, ready


class Coach(ABC, Generic[G]):
    """Plays one game. It may remember its plans, but must cope with moves that it did not make."""

    # A file in game/assets/late/ that `learn` must be given before the first `choose`.
    asset: ClassVar[str | None] = None

    @classmethod
    def learn(cls, path: str) -> Work[None]:
        """Read the coach's asset from `path`. Once that is done, another call costs nothing."""
        return ready(None)

    @classmethod
    def deal(cls, record: Record) -> Work[Record]:
        """Return the record with any part of its setup that takes a solver to make."""
        return ready(record)

    @abstractmethod
    def choose(self, state: G) -> Work[Move | None]:
        """Return the move to make at the present clock, or None to let one tick pass."""

    def has_done_enough(self, state: G) -> bool:
        """Return whether `pocket-arcade solve` should stop before the game is over."""
        return False

    def facts(self) -> dict[str, object]:
        """Return what this coach adds to the JSON of `pocket-arcade solve`."""
        return {}


def coach_of(game: str) -> type[Coach[Any]]:
    coach: type[Coach[Any]] = part_of(game, "coach", "COACH")
    return coach


def open_record(record: Record) -> Work[Match[Game]]:
    """Return the match of a record from any link, dealt if it needs that, and replayed."""
    dealt = yield from coach_of(record.game).deal(record)
    return (yield from replay(dealt))


def play_out(match: Match[G], coach: Coach[G]) -> Work[None]:
    """Let the coach play to the end, or as far as a link can hold."""
    state = match.state
    while not (state.over or coach.has_done_enough(state) or len(match.moves) >= MAX_MOVES):
        if state.realtime and state.clock >= state.max_clock:
            return
        match.aids.add("auto")
        move = yield from coach.choose(state)
        if move is None or not match.play(move):
            state.advance(state.clock + 1)
