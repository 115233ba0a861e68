"""A board of 2048, and how its tiles slide."""

from collections.abc import Iterable, Iterator
from functools import cache
from math import isqrt
from typing import NamedTuple

from game.core.record import Move

type Cell = int  # row * size + column
type Cells = tuple[int, ...]  # what is on each cell: a tile, STONE, or 0 for nothing
type Path = tuple[Cell, Cell]  # where a tile was, and where it went

DIRECTIONS = "LRUD"
STONE = -1


class Slide(NamedTuple):
    cells: Cells
    made: list[int]  # the tiles that merges made
    paths: list[Path]  # two paths that end on one cell are a merge


def size_of(cells: Cells) -> int:
    return isqrt(len(cells))


def rows_of(cells: Cells) -> list[list[int]]:
    size = size_of(cells)
    return [list(cells[start : start + size]) for start in range(0, len(cells), size)]


def cells_with(cells: Cells, content: int) -> list[Cell]:
    return [cell for cell, held in enumerate(cells) if held == content]


def put(cells: Cells, cell: Cell, content: int) -> Cells:
    return (*cells[:cell], content, *cells[cell + 1 :])


@cache
def lines(size: int, direction: Move) -> list[list[Cell]]:
    """Return the rows or columns of a board, each starting at the wall that tiles move to."""
    along = range(size) if direction in "LU" else range(size - 1, -1, -1)
    if direction in "LR":
        return [[row * size + column for column in along] for row in range(size)]
    return [[row * size + column for row in along] for column in range(size)]


@cache
def neighbours(size: int) -> list[list[Cell]]:
    """Return for each cell the cells that share a side with it."""
    places = [divmod(cell, size) for cell in range(size**2)]
    return [
        [cell for cell, (y, x) in enumerate(places) if abs(y - row) + abs(x - column) == 1]
        for row, column in places
    ]


def slide_line(tiles: Iterable[int], stone: int = STONE) -> Iterator[tuple[int, int, bool]]:
    """Yield for each tile of a line where it is, where it stops, and whether it merges there."""
    filled = mergeable = 0
    for place, tile in enumerate(tiles):
        if not tile:
            continue
        if tile == stone:
            filled, mergeable = place + 1, 0
        elif tile == mergeable:
            mergeable = 0
            yield place, filled - 1, True
        else:
            mergeable = tile
            yield place, filled, False
            filled += 1


def slide(cells: Cells, direction: Move) -> Slide:
    """Return the board after its tiles have moved, before any new tile."""
    after = [STONE if held == STONE else 0 for held in cells]
    made = []
    paths = []
    for line in lines(size_of(cells), direction):
        for start, end, merges in slide_line(map(cells.__getitem__, line)):
            after[line[end]] += cells[line[start]]
            paths.append((line[start], line[end]))
            if merges:
                made.append(after[line[end]])
    return Slide(tuple(after), made, paths)


def can_slide(cells: Cells, direction: Move) -> bool:
    held = (map(cells.__getitem__, line) for line in lines(size_of(cells), direction))
    return any(start != end for tiles in held for start, end, _ in slide_line(tiles))


def is_stuck(cells: Cells) -> bool:
    """Return whether no tile can move. Stones cut off no cell, so a free one is always of use."""
    return all(cells) and not (can_slide(cells, "L") or can_slide(cells, "U"))
