"""How close a board is to being stuck, found by playing on from it at random."""

from functools import lru_cache

from game.core.dice import Dice
from game.core.work import Work
from game.tiles.coach.judges import RuleOfThumb, rank_of
from game.tiles.coach.search import Search
from game.tiles.rules import Mode, Tiles

HORIZON = 10  # moves
PLAY_OUTS = 100


def risk_of(state: Tiles) -> Work[int]:
    """Return the percentage of games that are stuck within HORIZON random slides from here."""
    cells, mode, last_move = state.cells, state.mode, state.last_move
    if cells.count(0) > HORIZON:
        return 0
    search, dice = _search(state.size, mode), Dice(0)  # never the game's own dice
    judge, stuck = search.judge, 0
    start = judge.board(cells)
    for _ in range(PLAY_OUTS):
        board, previous = start, last_move
        for moves_left in range(HORIZON, -1, -1):
            if not (boards := search.moves(board)):
                stuck += 1
                break
            move = dice.pick([*boards])
            board = boards[move]
            free = judge.free_cells(board)
            if len(free) > moves_left:  # too many to fill in time
                break
            if tiles := mode.spawns_after(move, previous):
                tile = dice.pick(tiles)
                board += judge.share(dice.pick(free), rank_of(tile))
            previous = move
        yield
    return round(100 * stuck / PLAY_OUTS)


@lru_cache(1)
def _search(size: int, mode: Mode) -> Search:
    return Search(RuleOfThumb(size), mode)
