"""Two ways to say what a board is worth: learned weights for 4×4, and a rule of thumb.

A board is one big integer with several fields, and each tile adds its own share to them. So a
spawn or a slid line is one addition, and one `unpack` gives every index that a judge looks up.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter
from struct import Struct
from typing import ClassVar

from game.tiles.board import STONE, Cell, Cells
from game.tiles.coach.patterns import RANKS, SIDE, STRIDES, WEIGHT_UNIT, Weights, placements

type Rank = int  # 0 for a free cell, 1 for a 2, 2 for a 4...
type Line = bytes  # the ranks along a row or down a column
type Packed = int  # its rows, then its columns, then the judge's own fields

STONE_RANK = 255
LINES_REMEMBERED = 1024
FULL_WORTH = 1000  # of a board that could be played for ever
LEAST_WORTH = 1.0  # of any board that is still in play; a lost one is worth 0
TOLERANCE = 3000  # the disorder that is as bad as an even chance of losing at once


def rank_of(tile: int) -> Rank:
    return STONE_RANK if tile == STONE else (tile >> 1).bit_length()


class Judge(ABC):
    # The most cells that a deep look may be expected to judge for one move.
    budget: ClassVar[int]
    # How far below the best a move may be, as a share, to be worth a look that costs all that.
    margin: ClassVar[float]

    def __init__(self, size: int, own_fields: str = "") -> None:
        self.size = size
        self.blank: Packed = 0
        self._lines = Struct(f"{size}s" * 2 * size)
        self._own = Struct(f"<{self._lines.size}x{own_fields}")

    def share(self, cell: Cell, rank: Rank) -> int:
        """Return what a tile adds to a board."""
        row, column = divmod(cell, self.size)
        return rank << 8 * cell | rank << 8 * (self.size * (self.size + column) + row)

    def lines(self, board: Packed) -> tuple[Line, ...]:
        """Return the rows of a board, then its columns."""
        return self._lines.unpack_from(board.to_bytes(self._own.size, "little"))

    def free_cells(self, board: Packed) -> list[Cell]:
        ranks = board.to_bytes(self._own.size, "little")[: self.size**2]
        return [cell for cell, rank in enumerate(ranks) if not rank]

    def ranks(self, cells: Cells) -> Sequence[Rank]:
        return list(map(rank_of, cells))

    def board(self, cells: Cells) -> Packed:
        return sum(map(self.share, range(len(cells)), self.ranks(cells)), self.blank)

    @abstractmethod
    def worth(self, board: Packed) -> float:
        """Return the worth of a board that has just been slid, before its new tile."""


class Learned(Judge):
    """Estimates how many more moves the game will last, the far ones counting for less."""

    budget = 16_000
    margin = 0.012

    def __init__(self, weights: Weights) -> None:
        patterns = placements()
        super().__init__(SIDE, f"{len(patterns)}I")
        self._weights = weights
        self._index_shares = [0] * SIDE**2
        for field, (table, pattern) in enumerate(patterns):
            shift = 8 * self._lines.size + 32 * field
            self.blank += table << shift
            for cell, stride in zip(pattern, STRIDES, strict=True):
                self._index_shares[cell] += stride << shift

    def share(self, cell: Cell, rank: Rank) -> int:
        return super().share(cell, rank) + min(rank, RANKS - 1) * self._index_shares[cell]

    def ranks(self, cells: Cells) -> Sequence[Rank]:
        """Return the ranks, with huge tiles moved down into unused ones that training has seen.

        Equal tiles stay equal and unequal ones unequal, so the same moves are open.
        """
        ranks = super().ranks(cells)
        for unused in range(max(ranks) - 1, 2, -1):
            if max(ranks) < RANKS - 1:
                break
            if unused not in ranks:
                ranks = [rank - (rank > unused) for rank in ranks]
        return ranks

    def worth(self, board: Packed) -> float:
        own = self._own
        indexes = own.unpack(board.to_bytes(own.size, "little"))
        worth: float = sum(itemgetter(*indexes)(self._weights)) * WEIGHT_UNIT
        return worth if worth > LEAST_WORTH else LEAST_WORTH


class RuleOfThumb(Judge):
    """Prefers rows and columns that only rise or only fall, in small steps."""

    budget = 18_000
    margin = 0.025

    def worth(self, board: Packed) -> float:
        return FULL_WORTH / (1 + sum(map(_disorder, self.lines(board))) / TOLERANCE)


@lru_cache(8 * LINES_REMEMBERED)
def _disorder(line: Line) -> int:
    if STONE_RANK in line:
        return sum(map(_disorder, line.split(bytes([STONE_RANK]))))
    steps = [after**2 - before**2 for before, after in pairwise(line)]
    against_the_slope = sum(map(abs, steps)) - abs(sum(steps))
    roughness = sum(abs(after - before) for before, after in pairwise(filter(None, line)))
    return 2 * against_the_slope + 5 * roughness
