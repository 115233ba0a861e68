"""Deductions that fit in a sentence: from one number, from two, or from the mine counter."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.core.work import Work
from game.mines.rules.grid import Cell, Cells, Grid, each

type Rule = Literal["single", "pair", "counter"]

CELLS_PER_SLICE = 200
CHECKS_PER_SLICE = 40


class Clue(NamedTuple):
    """What a number still says: `need` of these undecided cells are mines."""

    cells: Cells
    need: int


class Step(NamedTuple):
    safe: Cells
    mines: Cells
    # The numbers that prove it. Of a pair, the first has the safe cells and the second the mines.
    because: tuple[Cell, ...] = ()


class Knowledge:
    """The numbers that a player sees, and what has been proved from them. Flags play no part."""

    def __init__(self, grid: Grid, total: int) -> None:
        self.grid, self.total = grid, total
        self.numbers = bytearray(grid.area)
        self.opened: Cells = 0
        self.mines: Cells = 0
        self.undecided: Cells = grid.everything
        # The numbers to look at again, alone and in pairs, because something changed beside them.
        self._singles: Cells = 0
        self._pairs: Cells = 0

    def copy(self) -> "Knowledge":
        twin = Knowledge(self.grid, self.total)
        vars(twin).update(vars(self), numbers=self.numbers.copy())
        return twin

    @property
    def safe(self) -> Cells:
        """The cells that are proved safe and still closed."""
        return self.grid.everything ^ (self.opened | self.mines | self.undecided)

    @property
    def mines_left(self) -> int:
        return self.total - self.mines.bit_count()

    @property
    def border(self) -> Cells:
        """The numbers that touch an undecided cell."""
        return self.grid.spread(self.undecided) & self.opened

    def clue(self, cell: Cell) -> Clue:
        around = self.grid.around[cell]
        return Clue(around & self.undecided, self.numbers[cell] - (around & self.mines).bit_count())

    def read(self, cells: Cells, layout: Cells) -> None:
        """Take in the numbers that these open cells show."""
        around = self.grid.around
        for cell in each(cells):
            self.numbers[cell] = (around[cell] & layout).bit_count()
        self.opened |= cells
        self.settle(cells, 0)

    def suppose(self, cell: Cell, number: int) -> "Knowledge":
        """Return what would be known if this cell were opened and showed this number."""
        twin = self.copy()
        twin.numbers[cell] = number
        twin.opened |= 1 << cell
        twin.settle(1 << cell, 0)
        return twin

    def settle(self, safe: Cells, mines: Cells) -> None:
        self.undecided &= ~(safe | mines)
        self.mines = self.mines & ~safe | mines
        touched = self.grid.spread(safe | mines) & self.opened
        self._singles |= touched
        self._pairs |= touched

    def single(self, cell: Cell) -> Step | None:
        cells, need = self.clue(cell)
        if cells and need == 0:
            return Step(cells, 0, (cell,))
        if cells and need == cells.bit_count():
            return Step(0, cells, (cell,))
        return None

    def pairs(self, cell: Cell) -> Iterator[Step]:
        """Yield a step for each nearby number whose need differs by all of one's own cells.

        It can differ by more only after a false supposition.
        """
        cells, need = self.clue(cell)
        for other in each(self.grid.spread(cells) & self.opened & ~(1 << cell)):
            other_cells, other_need = self.clue(other)
            if cells != other_cells or need != other_need:
                own, others = cells & ~other_cells, other_cells & ~cells
                if other_need - need >= others.bit_count():
                    yield Step(own, others, (cell, other))
                elif need - other_need >= own.bit_count():
                    yield Step(others, own, (other, cell))

    def counter(self) -> Step | None:
        if self.undecided and self.mines_left == 0:
            return Step(self.undecided, 0)
        if self.undecided and self.mines_left == self.undecided.bit_count():
            return Step(0, self.undecided)
        return None

    def deduce(self, until_safe: bool = False, up_to: Rule = "counter") -> Work[None]:
        """Settle all that the rules up to one prove, or stop once there is a cell to open."""
        self._singles &= self.border
        checks = 0
        while self._singles or not (until_safe and self.safe):
            if self._singles:
                cell = self._singles.bit_length() - 1
                self._singles ^= 1 << cell
                step = self.single(cell)
            elif up_to != "single" and (pairs := self._pairs & self.border):
                cell = pairs.bit_length() - 1
                self._pairs = pairs ^ 1 << cell
                step = next(self.pairs(cell), None)
            elif up_to != "counter" or not (step := self.counter()):
                return
            if step:
                self.settle(step.safe, step.mines)
                self._pairs |= sum(1 << cell for cell in step.because)
            checks += 1
            if checks % CHECKS_PER_SLICE == 0:
                yield


def look(known: Knowledge, cells: Cells, layout: Cells) -> Work[None]:
    """Read the numbers of newly opened cells, a slice at a time."""
    while cells.bit_count() > CELLS_PER_SLICE:
        cut = max(0, cells.bit_length() - CELLS_PER_SLICE)
        known.read(cells >> cut << cut, layout)
        cells &= (1 << cut) - 1
        yield
    known.read(cells, layout)
