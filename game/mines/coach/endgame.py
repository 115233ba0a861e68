"""The best guess when few layouts are left: a search of every way to go on."""

from game.core.work import Work
from game.mines.rules.grid import Cell, Cells, each
from game.mines.rules.logic import Knowledge

type Layouts = tuple[Cells, ...]

MAX_LAYOUTS = 600
MAX_CELLS = 60
MAX_EFFORT = 400_000  # layouts looked at, for one guess
EFFORT_PER_SLICE = 2500


class TooDeep(Exception):
    """The search used up its effort."""


def perfect_guess(known: Knowledge) -> Work[Cell | None]:
    """Return the cell that wins in the most layouts, or None if finding it takes too long."""
    search = Search(known)
    try:
        layouts = yield from search.layouts(known.undecided, 0)
        return (yield from search.best(tuple(layouts)))[1]
    except TooDeep:
        return None


class Search:
    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self.around = known.grid.around
        self.cells = list(each(known.undecided))
        self.clues = {
            cell: [known.clue(number) for number in each(self.around[cell] & known.opened)]
            for cell in self.cells
        }
        self.solved: dict[Layouts, tuple[int, Cell]] = {}
        self.effort = 0

    def layouts(self, blank: Cells, mines: Cells) -> Work[list[Cells]]:
        """Return the layouts that have these mines, and none on other cells that are not blank."""
        if not 0 <= self.known.mines_left - mines.bit_count() <= blank.bit_count():
            return []
        if not blank:
            return [mines]
        yield from self._spend(50)
        cell = blank.bit_length() - 1
        blank ^= 1 << cell
        found = []
        for laid in (mines, mines | 1 << cell):
            if all(
                0 <= need - (cells & laid).bit_count() <= (cells & blank).bit_count()
                for cells, need in self.clues[cell]
            ):
                found += yield from self.layouts(blank, laid)
        return found

    def best(self, layouts: Layouts) -> Work[tuple[int, Cell]]:
        """Return in how many of the layouts perfect play wins, and the cell it opens first."""
        if len(layouts) == 1:
            return 1, -1
        if layouts in self.solved:
            return self.solved[layouts]
        options = yield from self._options(layouts)
        # If no cell can tell layouts apart and be survived, one layout is all that can be won.
        most, choice = 1, next(cell for cell in self.cells if not layouts[0] >> cell & 1)
        for survivors, cell, outcomes in options:
            wins = survivors
            for outcome in outcomes:
                if wins <= most:
                    break
                wins -= len(outcome) - (yield from self.best(outcome))[0]
            if wins > most:
                most, choice = wins, cell
        self.solved[layouts] = most, choice
        return most, choice

    def _options(self, layouts: Layouts) -> Work[list[tuple[int, Cell, list[Layouts]]]]:
        """Return the cells worth opening, safest first, with the layouts behind each number."""
        options = []
        for cell in self.cells:
            yield from self._spend(len(layouts) + 5)
            bit, around = 1 << cell, self.around[cell]
            by_number: dict[int, list[Cells]] = {}
            for layout in layouts:
                if not layout & bit:
                    by_number.setdefault((layout & around).bit_count(), []).append(layout)
            if len(by_number) > 1:
                outcomes = sorted(map(tuple, by_number.values()), key=len, reverse=True)
                option = sum(map(len, outcomes)), cell, outcomes
                if option[0] == len(layouts):
                    return [option]  # it is safe and tells something, so nothing is better
                options.append(option)
        return sorted(options, key=lambda option: -option[0])

    def _spend(self, effort: int) -> Work[None]:
        self.effort += effort
        if self.effort > MAX_EFFORT:
            raise TooDeep
        if self.effort % EFFORT_PER_SLICE < effort:
            yield
