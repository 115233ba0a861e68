"""Proving a cell safe or a mine, in as few and as simple steps as can be found."""

from collections.abc import Callable, Iterator
from itertools import islice

from game.core.work import Work
from game.mines.coach.reasons import Reason, by_counting, by_one, by_one_two_one, by_two
from game.mines.rules.counting import groups_of, mined_ways, sweep
from game.mines.rules.grid import Cell, Cells, Grid, each
from game.mines.rules.logic import Clue, Knowledge
from game.mines.rules.odds import Odds, clues_of

type Proof = tuple[Reason, ...]  # each step may build on the cells decided before it
type Finder = Callable[[Knowledge, Cell], Iterator[Reason]]

FINDERS: tuple[Finder, ...] = (by_one, by_one_two_one, by_two)  # the simplest first
MAX_STEPS = 12  # that a player is asked to follow
MAX_SUPPOSITIONS = 8
MAX_NUMBERS_TRIMMED = 24
NUMBERS_PER_SLICE = 20


def prove(known: Knowledge, safe: Cells, mines: Cells, near: Cell) -> Work[Proof]:
    """Return a proof for some of these cells, which must all be certain.

    Among equally simple proofs, one that opens a cell comes first, and then the nearest.
    """
    grid, further = known.grid, known.copy()
    steps = yield from _follow(further, known.border, safe, mines, near)
    if steps and steps[-1].cells & (safe | mines):
        proofs = [_needed(grid, steps)]
    else:
        proofs = []
        bordering = grid.spread(known.opened)
        cells = [*grid.nearest(safe & bordering, near), *grid.nearest(mines & bordering, near)]
        for cell in islice(cells or each(safe or mines), MAX_SUPPOSITIONS):
            if argument := (yield from _refute_opposite(further, cell, bool(mines >> cell & 1))):
                proofs.append((*_needed(grid, steps + argument[:-1]), argument[-1]))
    if proofs and len(shortest := min(proofs, key=len)) <= MAX_STEPS:
        last = shortest[-1]
        return (*shortest[:-1], last if last.mined else last._replace(cells=last.cells & safe))
    return ((yield from _by_trying_all(known, safe or mines, not safe, near)),)


def _follow(
    known: Knowledge, numbers: Cells, safe: Cells, mines: Cells, near: Cell
) -> Work[list[Reason]]:
    """Return the steps that follow from these numbers, and settle their cells in `known`.

    The last step decides a wanted cell or is a contradiction, unless the steps ran out first.
    """
    steps: list[Reason] = []
    unread = dict.fromkeys(FINDERS, numbers)  # the numbers in which each might find something
    while True:
        leads: list[tuple[Finder, Cell]] = []
        for finder in FINDERS:
            found = yield from _find(known, finder, unread[finder], near)
            unread[finder] = sum({1 << number for number, _ in found})
            if last := _decisive([reason for _, reason in found], safe, mines):
                return [*steps, last]
            leads = leads or [(finder, number) for number, _ in found]
            if finder is by_one and known.counter() and not leads:
                break  # the bare count is simpler than two numbers
        counts = [] if leads else list(by_counting(known))
        if last := _decisive(counts, safe, mines):
            return [*steps, last]
        if not (leads or counts):
            return steps
        # Each lead is read again in its turn, as the one before may have changed it.
        turns = [finder(known, number) for finder, number in leads] or [iter(counts)]
        for index, turn in enumerate(turns, 1):
            if step := next(turn, None):
                steps.append(step)
                if _decisive([step], safe, mines):
                    return steps
                _settle(known, step)
                touched = known.grid.spread(step.cells) & known.opened
                unread = {finder: cells | touched for finder, cells in unread.items()}
            if index % NUMBERS_PER_SLICE == 0:
                yield


def _find(
    known: Knowledge, finder: Finder, numbers: Cells, near: Cell
) -> Work[list[tuple[Cell, Reason]]]:
    found: list[tuple[Cell, Reason]] = []
    for index, number in enumerate(known.grid.nearest(numbers, near), 1):
        found += [(number, reason) for reason in finder(known, number)]
        if index % NUMBERS_PER_SLICE == 0:
            yield
    return found


def _decisive(reasons: list[Reason], safe: Cells, mines: Cells) -> Reason | None:
    """Return the first contradiction, or else the first reason for a wanted cell."""
    contradictions = [reason for reason in reasons if not reason.cells]
    wanted = (reason for cells in (safe, mines) for reason in reasons if reason.cells & cells)
    return contradictions[0] if contradictions else next(wanted, None)


def _settle(known: Knowledge, step: Reason) -> None:
    known.settle(0 if step.mined else step.cells, step.cells if step.mined else 0)


def _refute_opposite(known: Knowledge, cell: Cell, mined: bool) -> Work[list[Reason]]:
    """Return an argument that the opposite leads to a contradiction, or none if it does not."""
    opposite, trial = Reason("suppose", 1 << cell, not mined), known.copy()
    _settle(trial, opposite)
    steps = yield from _follow(trial, known.grid.around[cell] & known.opened, 0, 0, cell)
    if not steps or steps[-1].cells:
        return []
    supposed = [step._replace(supposed=True) for step in (opposite, *steps)]
    return [*supposed, Reason("therefore", 1 << cell, mined)]


def _needed(grid: Grid, steps: list[Reason]) -> Proof:
    """Return the last step, after those that it builds on."""
    kept: list[Reason] = []
    safe = mines = 0  # the cells that the kept steps take as known, if they are of this kind
    for step in reversed(steps):
        if not kept or step.cells & (mines if step.mined else safe):
            kept.append(step)
            read = grid.everything if step.counts_mines else grid.spread(step.numbers)
            mines |= read
            safe |= 0 if step.kind in ("full", "overfull") else read
    return tuple(reversed(kept))


def _by_trying_all(known: Knowledge, cells: Cells, mined: bool, near: Cell) -> Work[Reason]:
    """Return the reason of last resort: every arrangement of the mines agrees on a cell."""
    bordering = known.grid.spread(known.opened)
    for cell in islice(known.grid.nearest(cells & bordering, near), MAX_SUPPOSITIONS // 2):
        if numbers := (yield from _numbers_deciding(known, cell)):
            return Reason("every way", 1 << cell, mined, numbers)
    return Reason("every total", cells, mined, known.border, left=known.mines_left)


def _numbers_deciding(known: Knowledge, cell: Cell) -> Work[Cells]:
    """Return a few numbers that decide a cell without the mine counter, or none if none do."""
    clues: dict[Cell, Clue] = {}
    reach = 1 << cell
    while not (yield from _decides(clues, cell)):
        wider = yield from clues_of(known, known.grid.spread(reach) & known.opened)
        if len(wider) == len(clues):
            return 0
        clues |= wider
        for clue in wider.values():
            reach |= clue.cells
    # The farthest numbers came last, and are the first to be done without.
    for number in reversed(clues.copy()) if len(clues) <= MAX_NUMBERS_TRIMMED else ():
        fewer = {other: clue for other, clue in clues.items() if other != number}
        if (yield from _decides(fewer, cell)):
            clues = fewer
    return sum(1 << number for number in clues)


def _decides(clues: dict[Cell, Clue], cell: Cell) -> Work[bool]:
    for group in (yield from groups_of(clues.values())):
        if any(clue.cells >> cell & 1 for clue in group) and (counted := (yield from sweep(group))):
            mined = yield from mined_ways(counted, dict.fromkeys(counted.ways, 1))
            odds = Odds(sum(counted.ways.values()), mined)
            yield
            return bool((odds.safe | odds.mines) >> cell & 1)
    return False
