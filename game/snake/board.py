"""Snake's board: its cells, their neighbours and the walls of a maze."""

from collections.abc import Iterator

from game.core.dice import Dice

type Cell = int  # row * width + column
type Direction = str
type Exits = list[dict[Direction, Cell]]  # `Board.exits` of every cell

STEPS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
OPPOSITE = {"L": "R", "R": "L", "U": "D", "D": "U"}
# Walls keep this many cells from the edge and from each other, so there is always a way out
# beside the way in.
LANE = 2


class Board:
    def __init__(self, width: int, height: int, wraps: bool = False) -> None:
        self.width, self.height, self.wraps = width, height, wraps
        self.size = width * height
        self.walls: frozenset[Cell] = frozenset()

    def place(self, cell: Cell) -> tuple[int, int]:
        """Return the column and the row of a cell."""
        return cell % self.width, cell // self.width

    def beside(self, cell: Cell, direction: Direction) -> Cell | None:
        """Return the next cell in a direction, or None at a wall or a closed edge."""
        across, down = STEPS[direction]
        column, row = cell % self.width + across, cell // self.width + down
        if self.wraps:
            column, row = column % self.width, row % self.height
        elif not (0 <= column < self.width and 0 <= row < self.height):
            return None
        cell = row * self.width + column
        return None if cell in self.walls else cell

    def exits(self, cell: Cell) -> dict[Direction, Cell]:
        """Return the neighbours of a cell that are not walls."""
        return {way: to for way in STEPS if (to := self.beside(cell, way)) is not None}

    def distance(self, cell: Cell, other: Cell) -> int:
        """Return the steps between two cells, with nothing in the way."""
        across = abs(cell % self.width - other % self.width)
        down = abs(cell // self.width - other // self.width)
        if self.wraps:
            return min(across, self.width - across) + min(down, self.height - down)
        return across + down

    def ring(self, cell: Cell, radius: int) -> list[Cell]:
        """Return the cells on the outline of a square around a cell."""
        column, row = self.place(cell)
        width, height, side = self.width, self.height, range(-radius, radius + 1)
        return [
            (row + down) % height * width + (column + across) % width
            for down in side
            for across in (side if abs(down) == radius else (-radius, radius))
            if self.wraps or (0 <= column + across < width and 0 <= row + down < height)
        ]


def most_maze_walls(width: int, height: int) -> int:
    """Return a count that no maze's walls exceed: each has its own strip, three cells wide."""
    return (width - LANE) * (height - LANE) // 3


def maze_walls(board: Board, start: Cell, dice: Dice) -> frozenset[Cell]:
    """Return straight and bent walls that enclose nothing, and leave a run-up from `start`.

    Each has an even number of cells: a lap of the board alternates like the colours of a
    chessboard, so it needs walls that take as many of one colour as of the other.
    """
    columns, rows = range(LANE, board.width - LANE), range(LANE, board.height - LANE)
    inner = [row * board.width + column for row in rows for column in columns]
    room = set(inner) - set(range(start - start % board.width, start + 5))
    around = range(-LANE, LANE + 1)
    walls: set[Cell] = set()
    # Long walls go first, while there is room for them.
    for shortest in [6] * (board.size // 5) + [2] * (100 + board.size // 10):
        wall = []
        for cell in _stroke(dice.pick(inner), board.width, dice):
            if cell not in room:
                break
            wall.append(cell)
        if len(wall) < shortest:
            continue
        for cell in wall[len(wall) % 2 :]:
            walls.add(cell)
            room -= {cell + down * board.width + across for down in around for across in around}
    return frozenset(walls)


def _stroke(cell: Cell, width: int, dice: Dice) -> Iterator[Cell]:
    """Yield the cells of a line with at most one corner."""
    strides = (1, width, -1, -width)
    way = dice.below(4)
    for length in (3 + dice.below(4), dice.below(4)):
        for _ in range(length):
            yield cell
            cell += strides[way % 4]
        way += 1 + 2 * dice.below(2)
