"""A cursor over a match, for replays and for the friend who runs beside you."""

from bisect import bisect_right
from collections.abc import Callable

from game.core.game import Game
from game.core.match import MOVES_PER_SLICE, Match, apply, run_clock
from game.core.record import Move
from game.core.work import Work, finish

MANY_CHECKPOINTS = 60  # closer together on a scrub bar than a finger can tell


class Playback[G: Game]:
    """A position is a reading of the clock or, in a match whose clock never ran, a move count.

    Where a move is a step in place of a tick, it is the sum of both, so that each holds one step.
    """

    def __init__(self, match: Match[G]) -> None:
        self.match = match
        self.state = type(match.state)(match.state.setup)
        self._moves_step = self.state.ticks_to_wait(first=False) is not None
        self.timed = match.state.clock > 0 or self._moves_step
        self.end = self._end_of(match)
        self.position = 0
        self.count = 0  # of the moves made

    def seek(self, position: int, on_move: Callable[[Move], object] | None = None) -> Work[None]:
        """Go to a position, from the nearest checkpoint unless `on_move` wants every move."""
        position = max(0, min(position, self.end))
        state, moves = self.state, self.match.moves
        count = self._count_at(position)
        skips_ahead = on_move is None and count - count % state.checkpoint_every > self.count
        if position < self.position or skips_ahead:
            self.count = self.match.restore_before(count, state)
        self.position = position
        while self.count < count:
            move = moves[self.count]
            yield from run_clock(state, state.time_of(move))
            apply(state, move)
            self.count += 1
            if on_move:
                on_move(move)
            if self.count % MOVES_PER_SLICE == 0:
                yield
        if self.timed:
            yield from run_clock(state, position - count * self._moves_step)

    def roughly(self, share: float) -> int:
        """Return a position this far through. In a long match it is one that costs no replaying."""
        position, every = round(share * self.end), self.state.checkpoint_every
        if len(self.match.checkpoints) < MANY_CHECKPOINTS or not 0 < position < self.end:
            return position
        count = self._count_at(position) // every * every
        return self._position_of(count - 1) if self.timed and count else count

    def neighbour(self, step: int) -> int:
        """Return the next position at which something happens, forwards (1) or back (-1)."""
        if self.state.realtime or not self.timed:
            return self.position + step
        moves, time_of = self.match.moves, self.state.time_of
        if step > 0:
            return time_of(moves[self.count]) if self.count < len(moves) else self.end
        earlier = self._count_at(self.position - 1)
        return time_of(moves[earlier - 1]) if earlier else 0

    @property
    def step_is_next(self) -> bool:
        """Whether the next position is a move that is a step, and not a tick."""
        return self._moves_step and self._count_at(self.position + 1) > self.count

    def branch(self) -> Match[G]:
        """Return a new match that carries on from here."""
        source, state = self.match, self.state
        match = Match(type(state)(state.setup), source.aids | {"replay"})
        match.resume(source.moves[: self.count], source.checkpoints, state.clock)
        return match

    def _count_at(self, position: int) -> int:
        if not self.timed:
            return position
        return bisect_right(range(len(self.match.moves)), position, key=self._position_of)

    def _position_of(self, index: int) -> int:
        return self.state.time_of(self.match.moves[index]) + (index + 1) * self._moves_step

    def _end_of(self, match: Match[G]) -> int:
        moves = len(match.moves)
        return match.state.clock + moves * self._moves_step if self.timed else moves


class Ghost[G: Game](Playback[G]):
    """A friend's game, kept at the same point as the player's."""

    def __init__(self, match: Match[G], name: str = "", practice: bool = False) -> None:
        super().__init__(match)
        self.name, self.practice = name, practice
        self.runs = True  # whether it has another tick to come beside the player's game

    def follow(self, match: Match[G]) -> None:
        finish(self.seek(self._end_of(match)))
        self.runs = self.position < self.end and not match.state.over
