"""A lap of the board: a closed path through every cell, or Hamiltonian cycle.

It starts as back-and-forth rows, which walls cut into pieces. Loose ends are tied until every
cell has two links, which makes a set of loops, and loops that run side by side are then spliced.
"""

from collections import deque
from itertools import pairwise

from game.core.dice import Dice
from game.core.work import Work
from game.snake.board import Board, Cell

type Graph = dict[Cell, list[Cell]]

ATTEMPTS = 200
PATCH_CELLS = 120
CELLS_PER_SLICE = 100


def spare_corner(board: Board) -> tuple[Cell, Cell] | None:
    """Return the corner that a lap leaves out, and the cell that the corner can stand in for.

    A lap has an even length, so on an odd board it misses one cell. But it passes the corner's
    two neighbours by way of the cell diagonal to it, and may as well go by the corner.
    """
    return (0, board.width + 1) if board.size % 2 else None


def find_lap(board: Board) -> Work[list[Cell] | None]:
    """Return the cells of a lap in order, or None if the search finds none."""
    flat = Board(board.width, board.height)
    flat.walls = board.walls | ({0} if spare_corner(board) else set())
    near: Graph = {}
    for cell in range(board.size):
        if cell not in flat.walls:
            near[cell] = list(flat.exits(cell).values())
        if cell % CELLS_PER_SLICE == 0:
            yield
    links: Graph = {cell: [] for cell in near}
    for one, other in pairwise(_rows(board)):
        if other in near.get(one, ()) and one in near:
            _link(links, one, other)
    dice = Dice(0)
    for _ in range(ATTEMPTS):
        for cell, linked in links.items():
            while len(linked) < 2:
                if not (yield from _tie(cell, links, near)):
                    return None
        loops = yield from _splice(links, board.width)
        if len(loops) == 1:
            return loops[0]
        _shake(min(loops, key=len), links, near, dice)
    return None


def _rows(board: Board) -> list[Cell]:
    """Return a walk along one edge and back by rows: a whole lap if their number is even."""
    width, height = board.width, board.height
    lines = [range(row * width, (row + 1) * width) for row in range(height)]
    if height % 2 and not width % 2:
        lines = [range(column, board.size, width) for column in range(width)]
    walk = [line[0] for line in lines]
    for index, line in enumerate(reversed(lines)):
        walk += line[:0:-1] if index % 2 else line[1:]
    return [*walk, 0]


def _link(links: Graph, one: Cell, other: Cell) -> None:
    links[one].append(other)
    links[other].append(one)


def _cut(links: Graph, one: Cell, other: Cell) -> None:
    links[one].remove(other)
    links[other].remove(one)


def _tie(start: Cell, links: Graph, near: Graph) -> Work[bool]:
    """Join a loose end to the nearest other, by a path that makes and cuts links in turn."""
    came_from = {start: start}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        for other in near[cell]:
            if other in came_from or other in links[cell]:
                continue
            came_from[other] = cell
            if len(links[other]) < 2:
                _link(links, other, cell)
                while cell != start:
                    other = came_from[cell]
                    _cut(links, cell, other)
                    cell = came_from[other]
                    _link(links, other, cell)
                return True
            for freed in links[other]:
                if freed not in came_from:
                    came_from[freed] = other
                    queue.append(freed)
        yield
    return False


def _loops(links: Graph) -> Work[list[list[Cell]]]:
    loops: list[list[Cell]] = []
    seen: set[Cell] = set()
    for start in links:
        if start not in seen:
            loop = [start, links[start][0]]
            while (cell := sum(links[loop[-1]]) - loop[-2]) != start:
                loop.append(cell)
            seen.update(loop)
            loops.append(loop)
            yield
    return loops


def _splice(links: Graph, width: int) -> Work[list[list[Cell]]]:
    """Join loops wherever two of them run side by side. Return the loops that are left."""
    loops = yield from _loops(links)
    loop_of = {cell: loop for loop in loops for cell in loop}
    for cell in links:
        for along, across in ((1, width), (width, 1)):
            facing = cell + across
            if cell + along not in links[cell] or facing + along not in links.get(facing, ()):
                continue
            if loop_of[cell] is loop_of[facing] or (across == 1 and facing % width == 0):
                continue
            _cut(links, cell, cell + along)
            _cut(links, facing, facing + along)
            _link(links, cell, facing)
            _link(links, cell + along, facing + along)
            smaller, larger = sorted((loop_of[cell], loop_of[facing]), key=len)
            larger += smaller
            loop_of.update(dict.fromkeys(smaller, larger))
        if cell % CELLS_PER_SLICE == 0:
            yield
    return (yield from _loops(links))


def _shake(loop: list[Cell], links: Graph, near: Graph, dice: Dice) -> None:
    """Cut every link around some cell of a loop that would not splice, to be tied another way.

    The patch is wide enough to go round a wall, as only that changes how the loops wind about it.
    """
    patch = [dice.pick(loop)]
    for cell in patch:
        if len(patch) < PATCH_CELLS:
            patch += [other for other in near[cell] if other not in patch]
        near[cell].append(near[cell].pop(dice.below(len(near[cell]))))
        while links[cell]:
            _cut(links, cell, links[cell][0])
