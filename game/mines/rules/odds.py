"""The chance of a mine on every undecided cell, over all layouts that fit the numbers and total."""

from collections.abc import Iterable
from math import comb
from typing import NamedTuple

from game.core.work import Work
from game.mines.rules.counting import (
    CLUES_PER_SLICE,
    Group,
    Sweep,
    Ways,
    groups_of,
    mined_ways,
    sweep,
)
from game.mines.rules.grid import Cell, Cells, each
from game.mines.rules.logic import Clue, Knowledge

type Sweeps = dict[Group, Sweep]  # counts that like positions can share

MAX_SHARED_SWEEP = 200  # states
TERMS_PER_SLICE = 400


class Odds(NamedTuple):
    layouts: int  # that fit; 0 if the position is impossible
    mined: dict[Cells, int]  # cells that are alike, and in how many layouts one of them is a mine
    # False if numbers were left out of a count that outgrew its memory. The chances are then
    # estimates, but a cell that is called safe or a mine still is one.
    exact: bool = True

    def where(self, count: int) -> Cells:
        return sum(cells for cells, mined in self.mined.items() if mined == count)

    @property
    def safe(self) -> Cells:
        return self.where(0)

    @property
    def mines(self) -> Cells:
        return self.where(self.layouts)

    def chance(self, cell: Cell) -> float:
        mined = next(count for cells, count in self.mined.items() if cells >> cell & 1)
        return mined / self.layouts


def odds_in(known: Knowledge, shared: Sweeps | None = None) -> Work[Odds]:
    clues = yield from clues_of(known, known.border)
    sweeps, exact = yield from _sweep_all(clues.values(), {} if shared is None else shared)
    odds = yield from _weigh(sweeps, _free(known.undecided, sweeps), known.mines_left)
    return odds._replace(exact=exact)


def clues_of(known: Knowledge, numbers: Cells) -> Work[dict[Cell, Clue]]:
    clues = {}
    for index, cell in enumerate(each(numbers), 1):
        clues[cell] = known.clue(cell)
        if index % (4 * CLUES_PER_SLICE) == 0:
            yield
    return clues


def _free(cells: Cells, sweeps: list[Sweep]) -> Cells:
    """Return the cells that no clue speaks of."""
    return cells - sum(layer.box.cells for counted in sweeps for layer in counted.layers)


def _weigh(sweeps: list[Sweep], free: Cells, mines: int) -> Work[Odds]:
    """Return the odds when the groups and the free cells hold this many mines between them."""
    bordering: Ways = {0: 1}
    for counted in sweeps:
        bordering = yield from _product(bordering, counted.ways)
    filling = yield from _fillings(free.bit_count(), mines, bordering)
    layouts = free_mines = 0
    for laid, ways in bordering.items():
        layouts += (weight := ways * filling[laid])
        free_mines += weight * (mines - laid)
    yield
    if not layouts:
        return Odds(0, {})
    mined = {free: free_mines // free.bit_count()} if free else {}
    for counted in sweeps:
        others = yield from _quotient(bordering, counted.ways)
        elsewhere = {}
        for laid in counted.ways:
            elsewhere[laid] = sum(ways * filling.get(laid + n, 0) for n, ways in others.items())
            yield
        mined.update((yield from mined_ways(counted, elsewhere)))
    return Odds(layouts, mined)


def _sweep_all(clues: Iterable[Clue], shared: Sweeps) -> Work[tuple[list[Sweep], bool]]:
    """Return the count of each group, and whether every clue could be kept."""
    sweeps, exact = [], True
    groups = yield from groups_of(clues)
    while groups:
        group = groups.pop()
        counted = shared.get(group) or (yield from sweep(group))
        if counted is None:
            groups += yield from groups_of(_halved(group))
            exact = False
            continue
        sweeps.append(counted)
        if sum(len(layer.before) for layer in counted.layers) <= MAX_SHARED_SWEEP:
            shared[group] = counted
        yield
    return sweeps, exact


def _halved(group: Group) -> list[Clue]:
    """Return a group without the clues that join its upper half to its lower half."""
    ends = sorted(clue.cells.bit_length() for clue in group)
    upper = (1 << ends[(len(ends) - 1) // 2] - 1) - 1
    kept = [clue for clue in group if not (clue.cells & upper and clue.cells & ~upper)]
    return kept if len(kept) < len(group) else kept[1:]


def _fillings(free: int, mines: int, bordering: Ways) -> Work[Ways]:
    """Return the ways to lay the other mines in the free cells, by the mines along the border."""
    filling = {}
    for index, laid in enumerate(bordering, 1):
        filling[laid] = comb(free, mines - laid) if laid <= mines else 0
        if index % 4 == 0:
            yield
    return filling


def _product(first: Ways, second: Ways) -> Work[Ways]:
    """Return the ways for two separate groups together."""
    both: Ways = {}
    for mines, ways in second.items():
        for more, more_ways in first.items():
            both[mines + more] = both.get(mines + more, 0) + ways * more_ways
        yield
    return both


def _quotient(both: Ways, one: Ways) -> Work[Ways]:
    """Undo `_product` by long division: return the ways for all groups but one."""
    least = min(one)
    rest: Ways = {}
    for index, mines in enumerate(range(min(both) - least, max(both) - max(one) + 1), 1):
        taken = sum(ways * rest.get(mines + least - laid, 0) for laid, ways in one.items())
        rest[mines] = (both.get(mines + least, 0) - taken) // one[least]
        if index % (TERMS_PER_SLICE // len(one) + 1) == 0:
            yield
    return rest
