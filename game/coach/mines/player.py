"""Dealing a record its board, and playing a game from what can be seen."""

from game.coach.base import Coach
from game.coach.mines.dealer import with_board
from game.coach.mines.guessing import best_guess
from game.coach.mines.logic import Knowledge, look
from game.coach.mines.odds import odds_in
from game.rules.game import Move
from game.rules.match import MOVES_PER_SLICE, apply
from game.rules.mines.grid import Cell, Cells
from game.rules.mines.minefield import Minefield
from game.rules.record import Record
from game.rules.work import Work

FROM_CORNER = 3  # a first zero this far in wins most often


def deal_around(state: Minefield, cell: Cell) -> Work[None]:
    """Lay the mines of a game in play, just before its first cell is opened."""
    if not state.dealt:
        setup = yield from with_board(state.setup, cell if state.start is None else state.start)
        if not state.dealt:  # the player and the autopilot may both have begun
            state.lay(setup)


def opening_cell(state: Minefield) -> Cell:
    grid = state.grid
    if state.start is not None:
        return state.start
    return min(FROM_CORNER, grid.height // 2) * grid.width + min(FROM_CORNER, grid.width // 2)


class Sweeper(Coach[Minefield]):
    def __init__(self) -> None:
        self.guesses = 0
        self._known: Knowledge | None = None
        self._board = ""  # that the knowledge is of
        self._last: Cell = 0

    @classmethod
    def deal(cls, record: Record) -> Work[Record]:
        if "board" in record.setup:
            return record
        state = Minefield(record.setup)
        start = state.start
        for index, move in enumerate(record.moves if start is None else (), 1):
            apply(state, move)
            if move[0] == "o" and not state.over and not state.flags >> state.cell_of(move) & 1:
                start = state.cell_of(move)
                break
            if index % MOVES_PER_SLICE == 0:
                yield
        if start is None:
            return record
        return record._replace(setup=(yield from with_board(record.setup, start)))

    def choose(self, state: Minefield) -> Work[Move]:
        if not state.opened and (state.start is not None or not state.dealt):
            cell, sure = opening_cell(state), True
            yield from deal_around(state, cell)
        else:
            cell, sure = yield from self._next_cell(state)
        if state.flags >> cell & 1:
            return state.move("f", cell)
        self.guesses += not sure
        self._last = cell
        return state.move("o", cell)

    def facts(self) -> dict[str, object]:
        return {"guesses": self.guesses}

    def _next_cell(self, state: Minefield) -> Work[tuple[Cell, bool]]:
        """Return the cell to open, and whether it is sure to be safe."""
        known = self._known
        if known is None or known.opened & ~state.opened or self._board != state.setup["board"]:
            known = Knowledge(state.grid, state.mode.mines)
        self._known, self._board = known, state.setup["board"]
        yield from look(known, state.opened & ~known.opened, state.mines)
        yield from known.deduce(until_safe=True)
        if not known.safe:
            odds = yield from odds_in(known)
            mines = odds.mines
            known.settle(odds.safe, mines)
            if not known.safe:
                unsure = {cells: n for cells, n in odds.mined.items() if not cells & mines}
                return (yield from best_guess(known, odds._replace(mined=unsure))), False
        return self._nearest(state, known.safe), True

    def _nearest(self, state: Minefield, cells: Cells) -> Cell:
        """Return the cell closest to the last move, so that a watcher can follow the play."""
        reach = 1 << min(self._last, state.grid.area - 1)
        while not reach & cells:
            reach = state.grid.spread(reach)
        return (reach & cells).bit_length() - 1
