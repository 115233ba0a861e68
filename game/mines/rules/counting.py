"""Counting the ways in which mines can lie under a group of clues, without listing them.

Cells that touch the same clues form a box. A sweep fills the boxes one by one and remembers only
what each clue still needs, so arrangements that leave the same needs are counted together.
"""

from collections.abc import Iterable, Iterator, Mapping
from math import comb
from typing import NamedTuple

from game.core.work import Work
from game.mines.rules.grid import Cell, Cells, each
from game.mines.rules.logic import Clue

type Group = tuple[Clue, ...]  # clues that are linked by shared cells
type Ways = dict[int, int]  # a number of mines, and in how many ways they can lie
# A point in a sweep: five bits for the need of each clue, and above them the mines laid so far.
type Needs = int

NEED_BITS = 5
OUT_OF_RANGE = 16  # this bit is set in a need that fell below 0 or was raised above 15
MAX_SWEEP_BYTES = 8_000_000
STATES_PER_SLICE = 300
CLUES_PER_SLICE = 40


class Box(NamedTuple):
    cells: Cells
    clues: tuple[int, ...]  # places in the group


class Layer(NamedTuple):
    box: Box
    fillings: list[tuple[int, int, int]]  # mines in the box, the change to Needs, and the ways
    before: dict[Needs, int]


class Sweep(NamedTuple):
    layers: list[Layer]
    ways: Ways
    laid_shift: int


def groups_of(clues: Iterable[Clue]) -> Work[list[Group]]:
    """Return the clues in groups that share no cell."""
    groups: dict[Cells, Group] = {}
    for index, clue in enumerate(dict.fromkeys(clues), 1):
        cells, joined = clue.cells, [clue]
        for linked in [held for held in groups if held & cells]:
            cells |= linked
            joined += groups.pop(linked)
        groups[cells] = tuple(joined)
        if index % CLUES_PER_SLICE == 0:
            yield
    return list(groups.values())


def sweep(group: Group) -> Work[Sweep | None]:
    """Return the count of a group, or None if it is too tangled to count in bounded memory."""
    laid_shift = NEED_BITS * len(group)
    states_left = MAX_SWEEP_BYTES // (120 + len(group))
    room = [clue.cells.bit_count() for clue in group]
    states = {sum(clue.need << NEED_BITS * place for place, clue in enumerate(group)): 1}
    layers = []
    work = 0
    for box in _in_order((yield from _boxes(group))):
        size = box.cells.bit_count()
        unit = slack = 0
        for place in box.clues:
            room[place] -= size
            unit += 1 << NEED_BITS * place
            slack += OUT_OF_RANGE - 1 - room[place] << NEED_BITS * place
        guards, one_mine = unit * OUT_OF_RANGE, (1 << laid_shift) - unit
        fillings = [(mines, mines * one_mine, comb(size, mines)) for mines in range(size + 1)]
        layers.append(Layer(box, fillings, states))
        before, states = states, {}
        for needs, ways in before.items():
            for _, change, choices in fillings:
                after = needs + change
                if not (after | after + slack) & guards:
                    states[after] = states.get(after, 0) + ways * choices
            if (work := work + 1) > STATES_PER_SLICE:
                work = 0
                yield
        work += 10
        if (states_left := states_left - len(states)) < 0:
            return None
    return Sweep(layers, {needs >> laid_shift: ways for needs, ways in states.items()}, laid_shift)


def mined_ways(counted: Sweep, elsewhere: Mapping[int, int]) -> Work[dict[Cells, int]]:
    """Return, for each box, in how many layouts of the whole board any one cell of it is a mine.

    `elsewhere` gives the ways for the rest of the board, by the number of mines in this group.
    """
    onward = {mines << counted.laid_shift: ways for mines, ways in elsewhere.items()}
    mined = {}
    work = 0
    for box, fillings, before in reversed(counted.layers):
        later, onward = onward, {}
        total = 0
        for needs, ways in before.items():
            endings = mines_in_box = 0
            for mines, change, choices in fillings:
                if after := later.get(needs + change):
                    endings += choices * after
                    mines_in_box += mines * choices * after
            onward[needs] = endings
            total += ways * mines_in_box
            if (work := work + 1) % STATES_PER_SLICE == 0:
                yield
        mined[box.cells] = total // box.cells.bit_count()
    return mined


def _boxes(group: Group) -> Work[list[Box]]:
    touching: dict[Cell, tuple[int, ...]] = {}
    for place, clue in enumerate(group):
        for cell in each(clue.cells):
            touching[cell] = (*touching.get(cell, ()), place)
        if (place + 1) % CLUES_PER_SLICE == 0:
            yield
    boxes: dict[tuple[int, ...], Cells] = {}
    for cell, clues in touching.items():
        boxes[clues] = boxes.get(clues, 0) | 1 << cell
    return [Box(cells, clues) for clues, cells in boxes.items()]


def _in_order(boxes: list[Box]) -> Iterator[Box]:
    """Yield the boxes so that few clues are part-filled at once: finish the nearest to done."""
    waiting: dict[int, list[Box]] = {}
    for box in boxes:
        for place in box.clues:
            waiting.setdefault(place, []).append(box)
    begun = {0: waiting[0]}
    while begun:
        box = min(begun.values(), key=len)[0]
        yield box
        for place in box.clues:
            begun[place] = waiting[place]
            waiting[place].remove(box)
            if not waiting[place]:
                del begun[place]
