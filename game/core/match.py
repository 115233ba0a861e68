"""A record and the state it leads to, kept in step through play, undo and redo."""

from collections.abc import Iterable, Sequence

from game.core.game import Game, Snapshot
from game.core.record import MAX_MOVES, Aid, Move, Record
from game.core.work import Work

TICKS_PER_SLICE = 200
MOVES_PER_SLICE = 16


class Match[G: Game]:
    def __init__(self, state: G, aids: Iterable[Aid] = ()) -> None:
        """Begin from a state in which no move has been made."""
        self.state = state
        self.aids = set(aids)
        self.moves: list[Move] = []
        self.undone: list[Move] = []
        # checkpoints[n] is the state after n * checkpoint_every moves.
        self.checkpoints: list[Snapshot] = [self.state.snapshot()]

    @property
    def record(self) -> Record:
        state = self.state
        return Record(state.name, state.setup, tuple(self.moves), state.clock, frozenset(self.aids))

    @property
    def is_full(self) -> bool:
        """Whether the record is as long as a link can hold."""
        state = self.state
        return len(self.moves) >= MAX_MOVES or (state.realtime and state.clock >= state.max_clock)

    def from_start(self) -> "Match[G]":
        """Return a new match of the same setup."""
        return Match(type(self.state)(self.state.setup))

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
        """Go back to just after the first `count` moves."""
        made = self.restore_before(count, self.state)
        again = self.moves[made:count]
        del self.moves[made:], self.checkpoints[made // self.state.checkpoint_every + 1 :]
        for move in again:
            self._append(move)

    def restore_before(self, count: int, state: G) -> int:
        """Put a state at the last checkpoint within `count` moves, and return its move count."""
        page = count // state.checkpoint_every
        state.restore(self.checkpoints[page])
        return page * state.checkpoint_every

    def dealt_for(self, move: Move) -> Work["Match[G]"]:
        """Return the match in which a move can be made: a new one, if the move needs a deal."""
        if not self.state.needs_deal(move):
            return self
        rules, record = type(self.state), self.record
        dealt = yield from rules.deal(record._replace(moves=(*record.moves, move)))
        return (yield from replay(rules, record._replace(setup=dealt.setup)))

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


def replay[G: Game](rules: type[G], record: Record) -> Work[Match[G]]:
    """Return the match that a record describes, without the moves that change nothing."""
    record = yield from rules.deal(record)
    match = Match(rules(record.setup), record.aids)
    state = match.state
    for index, move in enumerate(record.moves, 1):
        if state.over or 0 < record.clock < state.time_of(move):
            break
        if state.timed:
            yield from run_clock(state, state.time_of(move))
        match.play(move)
        if index % MOVES_PER_SLICE == 0:
            yield
    yield from run_clock(state, record.clock)
    return match
