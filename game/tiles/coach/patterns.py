"""The patterns that the learned evaluator looks at on a 4×4 board, and its file of weights.

A pattern is four cells. The ranks on them, read as digits, index one weight, and the worth of a
board is the sum of 17 such weights. Patterns of one shape share a table.
"""

import zlib
from array import array
from collections.abc import Iterator
from itertools import product
from operator import mul, or_

from game.core.work import Work
from game.tiles.board import Cell

type Pattern = tuple[Cell, ...]
type Weights = array[int]

SIDE = 4
RANKS = 14  # a free cell, then 2, 4, ... 8192; larger tiles count as 8192
TABLE = RANKS**4
STRIDES = (RANKS**3, RANKS**2, RANKS, 1)
WEIGHT_UNIT = 0.5  # moves of life
SHAPES: tuple[Pattern, ...] = (
    (0, 1, 2, 3),  # outer line
    (4, 5, 6, 7),  # inner line
    (0, 1, 4, 5),  # corner square
    (1, 2, 5, 6),  # edge square
    (5, 6, 9, 10),  # centre square
)


def _images(shape: Pattern) -> Iterator[Pattern]:
    """Yield where a shape lands under each of the board's eight symmetries."""
    for across, down, transposed in product((0, SIDE - 1), (0, SIDE - 1), (False, True)):
        places = [(cell // SIDE ^ down, cell % SIDE ^ across) for cell in shape]
        yield tuple(x * SIDE + y if transposed else y * SIDE + x for y, x in places)


def placements() -> list[tuple[int, Pattern]]:
    """Return the 17 patterns, each with the start of its table."""
    return [
        (table * TABLE, pattern)
        for table, shape in enumerate(SHAPES)
        for pattern in {frozenset(image): image for image in _images(shape)}.values()
    ]


def mirrors(shape: Pattern) -> list[list[int]]:
    """Return the strides of each way to read a shape in place. All must find the same weight."""
    return [
        [STRIDES[image.index(cell)] for cell in shape]
        for image in _images(shape)
        if set(image) == set(shape)
    ]


def read_weights(packed: bytes) -> Work[Weights]:
    """Return the five tables, end to end, from a file that holds one of each set of mirror twins.

    The file is deflated. Each table is its low bytes, then its high bytes.
    """
    inflater = zlib.decompressobj()
    weights = array("h")
    for shape in SHAPES:
        words = bytearray(2 * TABLE)
        for byte in (0, 1):
            words[byte::2] = inflater.decompress(packed, TABLE)
            packed = inflater.unconsumed_tail
            yield
        table = array("h", words)
        for strides in mirrors(shape)[1:]:
            yield from _fill_in_twins(table, strides)
        weights += table
    return weights


def _fill_in_twins(table: Weights, strides: list[int]) -> Work[None]:
    """Copy each weight to its twin under one mirror, which is either zero or equal to it."""
    step = strides[-1]
    for run, ranks in enumerate(product(range(RANKS), repeat=3)):
        here, there = slice(run * RANKS, (run + 1) * RANKS), sum(map(mul, ranks, strides))
        table[here] = array("h", map(or_, table[here], table[there : there + RANKS * step : step]))
        if run % 128 == 0:
            yield
