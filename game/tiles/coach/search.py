"""Expectimax: a move is worth the average, over every tile that may appear, of the best reply."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from game.core.record import Move
from game.core.work import Work
from game.tiles.board import DIRECTIONS, Cell, lines, slide_line
from game.tiles.coach.judges import LINES_REMEMBERED, STONE_RANK, Judge, Line, Packed, Rank, rank_of
from game.tiles.rules import Mode

type Shifts = tuple[int, int]  # what sliding a line to its start, or its end, adds to a board
type Outcome = tuple[float, Packed, tuple[int, ...]]  # chance, board, shift of each direction

# On an open board one free cell is much like the next, so a spread of them stands for all.
# Divided by the size, this is how many are tried.
SPREAD = 32
# Effort is counted in boards judged; a line that is slid for the first time costs as much as ten.
EFFORT_PER_SLICE = 320
EFFORT_PER_NEW_LINE = 10


class Search:
    """Knows the odds of a mode's spawns, and never its dice."""

    def __init__(self, judge: Judge, mode: Mode) -> None:
        self.judge = judge
        self.mode = mode
        self._effort = 0
        self._odds = {
            rank_of(tile): mode.spawns.count(tile) / len(mode.spawns) for tile in mode.spawns
        }
        self._share = lru_cache(None)(judge.share)
        self._sliders: list[Callable[[Line], Shifts]] = [
            lru_cache(LINES_REMEMBERED)(partial(self._shifts, cells))
            for cells in lines(judge.size, "L") + lines(judge.size, "U")
        ]

    def moves(self, board: Packed) -> dict[Move, Packed]:
        """Return the board after each move that changes it."""
        _, _, shifts = next(self._outcomes(board, spawns=False))
        return {way: board + shift for way, shift in zip(DIRECTIONS, shifts, strict=True) if shift}

    def worth(self, board: Packed, move: Move, previous: Move, depth: int) -> Work[float]:
        """Return the worth of the board that `move` left, looking `depth` spawns ahead."""
        judge = self.judge.worth
        if depth == 0:
            return judge(board)
        total = 0.0
        known: dict[Packed, float] = {}  # tiles dropped on one line often slide to the same place
        spawns = bool(self.mode.spawns_after(move, previous))
        for chance, spawned, shifts in self._outcomes(board, spawns):
            best = 0.0
            for reply, shift in zip(DIRECTIONS, shifts, strict=False):
                if not shift:
                    continue
                after = spawned + shift
                if (worth := known.get(after)) is None:
                    if depth == 1:
                        worth = judge(after)
                    else:
                        worth = yield from self.worth(after, reply, move, depth - 1)
                    known[after] = worth
                if worth > best:
                    best = worth
            total += chance * best
            self._effort += self.judge.size
            if self._effort >= EFFORT_PER_SLICE:
                self._effort = 0
                yield
        return total

    def _outcomes(self, board: Packed, spawns: bool) -> Iterator[Outcome]:
        """Yield what chance can do to a board. A spawn changes only one row and one column."""
        size, sliders = self.judge.size, self._sliders
        held = self.judge.lines(board)
        slid = [slider(line) for slider, line in zip(sliders, held, strict=True)]
        left, right = map(sum, zip(*slid[:size], strict=True))
        up, down = map(sum, zip(*slid[size:], strict=True))
        if nothing := self._odds.get(0) if spawns else 1.0:
            yield nothing, board, (left, right, up, down)
        if not spawns:
            return
        free = self.judge.free_cells(board)
        tried = min(len(free), SPREAD // size)
        for count in range(tried):
            cell = free[count * len(free) // tried]
            y, x = divmod(cell, size)
            row, (old_left, old_right) = held[y], slid[y]
            column, (old_up, old_down) = held[size + x], slid[size + x]
            for rank, odds in self._odds.items():
                if rank:
                    new_left, new_right = sliders[y](_with_tile(row, x, rank))
                    new_up, new_down = sliders[size + x](_with_tile(column, y, rank))
                    shifts = (
                        left - old_left + new_left,
                        right - old_right + new_right,
                        up - old_up + new_up,
                        down - old_down + new_down,
                    )
                    yield odds / tried, board + self._share(cell, rank), shifts

    def _shifts(self, cells: list[Cell], line: Line) -> Shifts:
        self._effort += EFFORT_PER_NEW_LINE
        before = sum(map(self._share, cells, line))
        to_start = sum(map(self._share, cells, _merged(line)))
        to_end = sum(map(self._share, cells[::-1], _merged(line[::-1])))
        return to_start - before, to_end - before


def _with_tile(line: Line, place: int, rank: Rank) -> Line:
    return b"%b%c%b" % (line[:place], rank, line[place + 1 :])


def _merged(line: Line) -> list[Rank]:
    """Return a line once it has slid to its start."""
    after = [rank if rank == STONE_RANK else 0 for rank in line]
    for start, end, merges in slide_line(line, STONE_RANK):
        after[end] = line[start] + merges
    return after
