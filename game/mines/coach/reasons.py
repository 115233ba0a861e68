"""Single steps of reasoning, each small enough for one sentence and one picture."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.mines.rules.grid import Cell, Cells, each
from game.mines.rules.logic import Knowledge

type Kind = Literal[
    # These decide cells.
    "full",  # the ringed number has all its mines
    "tight",  # it has just as many cells left as it needs mines
    "subset",  # the boxed number puts `amount` mines in the dotted cells, and so fills it
    "overlap",  # the boxed number allows only `amount` there, which is too few for it
    "1-2-1",
    "none left",  # the ringed numbers, if any, need all the mines that are left
    "all left",  # they take `amount` mines, and the rest fill every other cell
    "every way",  # of meeting the ringed numbers agrees
    "every total",  # the same, with the mines that are left
    # These begin and end an argument that tries the opposite.
    "suppose",
    "therefore",
    # These show that a supposition is false.
    "overfull",
    "starved",
    "squeezed",  # as "overlap", but the ringed number cannot make up the difference
    "too many",  # the ringed numbers need `amount` mines, and fewer are left
    "too few",  # the mines that are left do not fit
    # These prove no cell.
    "first",
    "crowded",  # the ringed number touches too many flags
    "guess",
]


class Reason(NamedTuple):
    kind: Kind
    cells: Cells = 0  # what it decides; none, if it shows a supposition to be false
    mined: bool = False  # whether those cells are mines
    ringed: Cells = 0  # the numbers that it is about
    boxed: Cells = 0  # the numbers that limit them
    dotted: Cells = 0  # the closed cells that it counts mines in
    amount: int = 0
    left: int = 0  # the mines that are not yet found, where it counts them
    supposed: bool = False  # whether it holds only under a supposition
    pattern: str = ""  # its name among players, such as "1-2"

    @property
    def numbers(self) -> Cells:
        return self.ringed | self.boxed

    @property
    def counts_mines(self) -> bool:
        return self.kind in ("none left", "all left", "too many", "too few", "every total")


def by_one(known: Knowledge, number: Cell) -> Iterator[Reason]:
    cells, need = known.clue(number)
    if not 0 <= need <= cells.bit_count():
        yield Reason("overfull" if need < 0 else "starved", ringed=1 << number)
    elif step := known.single(number):
        yield Reason("tight" if need else "full", cells, bool(step.mines), 1 << number, amount=need)


def by_two(known: Knowledge, number: Cell) -> Iterator[Reason]:
    for step in known.pairs(number):
        lesser, greater = step.because
        few, many = known.clue(lesser), known.clue(greater)
        if not all(0 < need < cells.bit_count() for cells, need in (few, many)):
            continue  # one of them says enough alone
        shared = Reason("overlap", dotted=few.cells & many.cells, amount=few.need)
        in_line = _side_by_side(known, lesser, greater)
        if many.need - few.need > step.mines.bit_count():
            yield shared._replace(kind="squeezed", ringed=1 << greater, boxed=1 << lesser)
        elif step.mines:
            name = "1-2" if in_line and (few.need, many.need) == (1, 2) else ""
            yield shared._replace(
                cells=step.mines, mined=True, ringed=1 << greater, boxed=1 << lesser, pattern=name
            )
        else:
            name = "1-1" if in_line and few.need == 1 else ""
            yield shared._replace(
                kind="subset", cells=step.safe, ringed=1 << lesser, boxed=1 << greater, pattern=name
            )


def by_one_two_one(known: Knowledge, number: Cell) -> Iterator[Reason]:
    """Yield the pattern of a 2 between two 1s, along a straight wall of three cells."""
    grid, (cells, need) = known.grid, known.clue(number)
    if need != 2 or cells.bit_count() != 3:
        return
    last, middle, first = each(cells)
    stride = middle - first
    if last - middle == stride and stride in (1, grid.width) and number >= stride:
        sides = number - stride, number + stride
        boxed = sum(1 << side for side in sides)
        if boxed & known.opened & grid.around[number] == boxed and all(
            known.clue(side).need == 1 and grid.around[side] >> middle & 1 for side in sides
        ):
            ends = cells ^ 1 << middle
            yield Reason("1-2-1", ends, True, 1 << number, boxed, 1 << middle, pattern="1-2-1")


def by_counting(known: Knowledge) -> Iterator[Reason]:
    """Yield what follows from the mines that are left: alone, then beside numbers that are apart.

    Numbers that share no cell need the sum of their needs. The neediest are tried first, and then
    those that rule out the most.
    """
    clues = [(number, *known.clue(number)) for number in each(known.border)]
    neediest = sorted(clues, key=lambda clue: (-clue[2], clue[1].bit_count()))
    emptiest = sorted(clues, key=lambda clue: (clue[2] - clue[1].bit_count(), clue[2]))
    left = known.mines_left
    for order in ([], neediest, emptiest, clues, clues[::-1]):
        ringed = dotted = amount = 0
        for number, cells, need in order:
            if not cells & dotted:
                ringed, dotted, amount = ringed | 1 << number, dotted | cells, amount + need
        rest = known.undecided ^ dotted
        count = Reason("too many", ringed=ringed, dotted=dotted, amount=amount, left=left)
        if amount > left:
            yield count
        elif left - amount > rest.bit_count():
            yield count._replace(kind="too few")
        elif rest and amount == left:
            yield count._replace(kind="none left", cells=rest)
        elif rest and left - amount == rest.bit_count():
            yield count._replace(kind="all left", cells=rest, mined=True)


def _side_by_side(known: Knowledge, one: Cell, other: Cell) -> bool:
    (x, y), (other_x, other_y) = known.grid.place(one), known.grid.place(other)
    return abs(x - other_x) + abs(y - other_y) == 1
