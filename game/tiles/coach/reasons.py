"""What a player can see on the board that makes one slide better than another."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from game.core.record import Move
from game.tiles.board import Cells, Slide, cells_with, is_stuck, neighbours, put, size_of, slide
from game.tiles.rules import Tiles

type Kind = Literal["stuck", "leaves_corner", "into_corner", "merge", "pair", "chain", "room"]

BIG = 16  # smaller tiles matter less than a free cell does


class Reason(NamedTuple):
    """Something that holds after one slide and not after another, before the new tile.

    stuck          only after the worse slide can the new tile leave no move
    leaves_corner  the worse slide takes the biggest tile, `first`, out of its corner
    into_corner    the better slide takes the biggest tile, `first`, into a corner
    merge          the better slide merges two tiles of `first`
    pair           the better slide leaves two tiles of `first` side by side
    chain          the better slide leaves `first` beside `second`, the next tile up
    room           the better slide leaves `first` free cells, and the worse one `second`
    """

    kind: Kind
    first: int = 0
    second: int = 0


def reason_for(state: Tiles, better: Move, worse: Move) -> Reason | None:
    """Return the weightiest reason to prefer one slide to another, if any can be seen."""
    good, bad = slide(state.cells, better), slide(state.cells, worse)
    if _may_get_stuck(state, worse, bad.cells) and not _may_get_stuck(state, better, good.cells):
        return Reason("stuck")
    if corner := _about_the_corner(state.cells, good, bad):
        return corner
    tiles = max(_about_tiles(good, bad), key=lambda reason: reason.first, default=None)
    room = Reason("room", good.cells.count(0), bad.cells.count(0))
    return room if room.first > room.second and not (tiles and tiles.first >= BIG) else tiles


def _may_get_stuck(state: Tiles, move: Move, after: Cells) -> bool:
    free, tiles = after.index(0), set(state.mode.spawns_after(move, state.last_move))
    return any(is_stuck(put(after, free, tile)) for tile in tiles)


def _about_the_corner(cells: Cells, good: Slide, bad: Slide) -> Reason | None:
    size, top = size_of(cells), max(cells)
    corners = 0, size - 1, size * (size - 1), size**2 - 1
    if top < BIG or cells.count(top) > 1 or top in good.made + bad.made:
        return None
    before, kept, lost = (each.index(top) for each in (cells, good.cells, bad.cells))
    if kept not in corners or lost in corners:
        return None
    return Reason("leaves_corner" if before in corners else "into_corner", top)


def _about_tiles(good: Slide, bad: Slide) -> Iterator[Reason]:
    merged = max(bad.made, default=0)
    if (made := max(good.made, default=0)) > merged:
        yield Reason("merge", made // 2)
    tiles = sorted({tile for tile in good.cells if tile > 0})
    for tile in tiles:
        # A pair is no gain on a slide that has merged it already.
        if 2 * tile > merged and _touch(good.cells, tile, tile) > _touch(bad.cells, tile, tile):
            yield Reason("pair", tile)
    for low, high in pairwise(tiles[-4:]):
        in_both = low >= max(BIG, merged) and low in bad.cells and high in bad.cells
        if in_both and _touch(good.cells, low, high) > _touch(bad.cells, low, high):
            yield Reason("chain", low, high)


def _touch(cells: Cells, one: int, other: int) -> bool:
    beside = neighbours(size_of(cells))
    return any(cells[near] == other for cell in cells_with(cells, one) for near in beside[cell])
