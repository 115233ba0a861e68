"""Making positions to teach with, each with every run of slides that solves it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.dice import Dice
from game.core.work import Work
from game.tiles.board import DIRECTIONS, Cells, cells_with, is_stuck, neighbours, put, slide
from game.tiles.coach.reasons import Kind, reason_for
from game.tiles.notation import board_text
from game.tiles.rules import Tiles

SIZE = 4
EMPTY: Cells = (0,) * SIZE**2


class Position(NamedTuple):
    state: Tiles
    answers: Sequence[str]  # all of one length, the best first
    target: int = 0  # the tile to make, where that is the task


def merging(dice: Dice) -> Work[Position]:
    while True:
        tile = 2 << dice.below(4)
        others = [each for each in (2, 4, 8, 16) if each < tile][:2]
        cells = _scattered(EMPTY, [tile, tile, 2 * tile, *others], dice)
        answers = yield from _shortest_ways(cells, 4 * tile, 2)
        if 0 < len(answers) <= 3:
            return Position(_state(cells), answers, 4 * tile)


def corner(dice: Dice) -> Work[Position]:
    while True:
        yield
        top = 64 << dice.below(4)
        small = [2 << dice.below(4) for _ in range(4 + dice.below(4))]
        cells = slide(_scattered((top, top // 2, *EMPTY[2:]), small, dice), "U").cells
        if position := _one_good_slide(_turned(cells, dice), "leaves_corner"):
            return position


def chain(dice: Dice) -> Work[Position]:
    while True:
        low, length = 16 << dice.below(3), 3 + dice.below(2)
        row = [low << step for step in reversed(range(length))]
        cells = _scattered((*row, *EMPTY[length:]), [low, 2, 4, 8], dice)
        cells = _turned(cells, dice)
        answers = yield from _shortest_ways(cells, 2 * row[0], length)
        if answers and len(set(answers[0])) > 1:
            return Position(_state(cells), answers, 2 * row[0])


def trouble(dice: Dice) -> Work[Position]:
    while True:
        yield
        cells, free = EMPTY, dice.below(SIZE**2)
        for cell in range(SIZE**2):
            beside = [cells[near] for near in neighbours(SIZE)[cell]]
            unlike = [tile for tile in (2, 4, 8, 16, 32, 64, 128) if tile not in beside]
            cells = put(cells, cell, dice.pick(unlike) * (cell != free))
        if position := _one_good_slide(cells, "stuck"):
            after = slide(cells, position.answers[0]).cells
            if not is_stuck(tuple(tile or 1 for tile in after)):  # two tiles have lined up
                return position


def _one_good_slide(cells: Cells, kind: Kind) -> Position | None:
    """Return the position if one slide, of three or four, beats each other for this reason."""
    state = _state(cells)
    ways = state.directions()
    for good in ways if len(ways) >= 3 else ():
        reasons = (reason_for(state, good, way) for way in ways if way != good)
        if all(reason and reason.kind == kind for reason in reasons):
            return Position(state, [good])
    return None


def _shortest_ways(cells: Cells, target: int, moves: int) -> Work[list[str]]:
    """Return the ways to make a tile in this many slides, which must be the fewest possible."""
    reached = {"": cells}
    for _ in range(moves):
        earlier, reached = reached, {}
        for run, before in earlier.items():
            yield
            for way in DIRECTIONS:
                if (after := slide(before, way).cells) != before:
                    reached[run + way] = after
    return [run for run, after in reached.items() if target in after]


def _scattered(cells: Cells, tiles: Sequence[int], dice: Dice) -> Cells:
    for tile in tiles:
        cells = put(cells, dice.pick(cells_with(cells, 0)), tile)
    return cells


def _turned(cells: Cells, dice: Dice) -> Cells:
    """Return the board turned or mirrored in any of the eight ways, so that answers vary."""
    for turn in range(dice.below(8)):
        places = (divmod(cell, SIZE) for cell in range(SIZE**2))
        cells = tuple(
            cells[column * SIZE + row if turn % 2 else row * SIZE + SIZE - 1 - column]
            for row, column in places
        )
    return cells


def _state(cells: Cells) -> Tiles:
    return Tiles(Tiles.read_setup({"board": board_text(cells)}))
