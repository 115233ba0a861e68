"""A record and the state it leads to, kept in step through play, undo and redo."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar, cast

from game.rules.catalog import rules_of
from game.rules.game import Game, Move, Setup, Snapshot
from game.rules.record import Aid, Record
from game.rules.work import Work

G = TypeVar("G", bound=Game)

TICKS_PER_SLICE = 200
MOVES_PER_SLICE = 16


class Match(Generic[G]):
    def __init__(self, game: str, setup: Setup, aids: Iterable[Aid] = ()) -> None:
        self.state = cast(G, rules_of(game)(setup))
        self.aids = set(aids)
        self.moves: list[Move] = []
        self.undone: list[Move] = []
        # checkpoints[n] is the state after n * checkpoint_every moves.
        self.checkpoints: list[Snapshot] = [self.state.snapshot()]

    @property
    def record(self) -> Record:
        state = self.state
        return Record(state.name, state.setup, tuple(self.moves), state.clock, frozenset(self.aids))

    def play(self, move: Move) -> bool:
        """Return whether the move counted. One that changes nothing is left out of the record."""
        if not self._append(move):
            return False
        self.undone.clear()
        return True

    def undo(self) -> bool:
        if not self.moves:
            return False
        self.aids.add("undo")
        self.undone.append(self.moves[-1])
        self.rewind(len(self.moves) - 1)
        return True

    def redo(self) -> bool:
        return bool(self.undone) and self._append(self.undone.pop())

    def rewind(self, count: int) -> None:
        """Go back to just after the first `count` moves, from the nearest checkpoint."""
        page, extra = divmod(count, self.state.checkpoint_every)
        again = self.moves[count - extra : count]
        del self.moves[count - extra :], self.checkpoints[page + 1 :]
        self.state.restore(self.checkpoints[page])
        for move in again:
            self._append(move)

    def resume(self, moves: Sequence[Move], checkpoints: Sequence[Snapshot], clock: int) -> None:
        """Take on a stored game, replaying only the moves after its last checkpoint."""
        self.moves, self.checkpoints = list(moves), list(checkpoints)
        self.rewind(len(moves))
        self.state.advance(clock)

    def _append(self, move: Move) -> bool:
        if not apply(self.state, move):
            return False
        self.moves.append(move)
        if len(self.moves) % self.state.checkpoint_every == 0:
            self.checkpoints.append(self.state.snapshot())
        return True


def apply(state: Game, move: Move) -> bool:
    """Run the clock up to a move and make it. Return whether it changed anything."""
    state.advance(state.time_of(move))
    return not state.over and state.act(move)


def run_clock(state: Game, clock: int) -> Work[None]:
    """Advance to `clock` in slices: a link may hold a long wait between two moves."""
    while state.realtime and state.clock + TICKS_PER_SLICE < clock and not state.over:
        state.advance(state.clock + TICKS_PER_SLICE)
        yield
    state.advance(clock)


def replay(record: Record) -> Work[Match[Game]]:
    """Return the match that a record describes, without the moves that change nothing."""
    match: Match[Game] = Match(record.game, record.setup, record.aids)
    state = match.state
    for index, move in enumerate(record.moves, 1):
        if state.over or 0 < record.clock < state.time_of(move):
            break
        if state.clock_field:
            yield from run_clock(state, state.time_of(move))
        match.play(move)
        if index % MOVES_PER_SLICE == 0:
            yield
    yield from run_clock(state, record.clock)
    return match
