"""The shape of a board. A set of cells is one integer, so a whole board moves in one operation."""

from collections.abc import Iterator
from functools import lru_cache

type Cell = int  # row * width + column
type Cells = int  # a set: bit n stands for cell n


def each(cells: Cells) -> Iterator[Cell]:
    """Yield the cells of a set, the last one first."""
    while cells:
        cell = cells.bit_length() - 1
        yield cell
        cells ^= 1 << cell


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.area = width * height
        self.everything: Cells = (1 << self.area) - 1
        left_edge = sum(1 << row * width for row in range(height))
        self._has_left = self.everything ^ left_edge
        self._has_right = self.everything ^ left_edge << width - 1
        self.around = [self.spread(1 << cell) ^ 1 << cell for cell in range(self.area)]

    def spread(self, cells: Cells) -> Cells:
        """Return the cells together with all their neighbours."""
        wide = cells | (cells & self._has_right) << 1 | (cells & self._has_left) >> 1
        return (wide | wide << self.width | wide >> self.width) & self.everything

    def nearest(self, cells: Cells, source: Cell) -> Iterator[Cell]:
        """Yield the cells of a set, ring by ring outwards from a source."""
        reach = 1 << source
        while cells:
            yield from each(cells & reach)
            cells &= ~reach
            reach = self.spread(reach)

    def zeros(self, mines: Cells) -> Cells:
        return self.everything ^ self.spread(mines)

    def flood(self, cells: Cells, zeros: Cells, closed: Cells) -> Cells:
        """Return what opens with these cells, as each zero opens its closed neighbours."""
        while (wider := cells | self.spread(cells & zeros) & closed) != cells:
            cells = wider
        return cells

    def least_clicks(self, mines: Cells) -> int:
        """Return the 3BV: one click for each patch of zeros, and for each number beside none."""
        zeros = self.zeros(mines)
        clicks = (self.everything & ~mines & ~self.spread(zeros)).bit_count()
        while zeros:
            zeros ^= self.flood(zeros & -zeros, zeros, zeros)
            clicks += 1
        return clicks

    def place(self, cell: Cell) -> tuple[int, int]:
        """Return the column and the row of a cell."""
        return cell % self.width, cell // self.width

    def name(self, cell: Cell) -> str:
        """Return a cell as links write it, COLUMN.ROW."""
        return "{}.{}".format(*self.place(cell))

    def cell(self, name: str) -> Cell:
        column, _, row = name.partition(".")
        return int(row) * self.width + int(column)

    def rows(self, mines: Cells) -> list[str]:
        """Return a layout as rows of . and *."""
        text = f"{mines:0{self.area}b}"[::-1].replace("0", ".").replace("1", "*")
        return [text[start : start + self.width] for start in range(0, self.area, self.width)]


@lru_cache(maxsize=4)
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)


def mines_in(board: str) -> Cells:
    """Return the mines of a board written as rows of . and * between slashes."""
    return int(board.replace("/", "").replace(".", "0").replace("*", "1")[::-1], 2)
