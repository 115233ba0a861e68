"""Choosing a move: a first look at each, then a deeper one where the choice is close."""

from functools import lru_cache
from itertools import combinations
from typing import ClassVar

from game.core.coach import Coach
from game.core.record import Move
from game.core.work import Work
from game.tiles.board import STONE
from game.tiles.coach.judges import Learned, RuleOfThumb
from game.tiles.coach.patterns import SIDE, Weights, read_weights
from game.tiles.coach.search import Search
from game.tiles.powers import REMOVE, SWAP, UNDO, Powers, power_move, rearranged
from game.tiles.rules import Mode, Tiles

type Ratings = dict[Move, float]

DEEPEST = 3  # spawns ahead


class TilesCoach(Coach[Tiles]):
    asset = "2048.weights"
    _weights: ClassVar["Weights | None"] = None

    @classmethod
    def learn(cls, path: str) -> Work[None]:
        if cls._weights is None:
            with open(path, "rb") as file:
                packed = file.read()
            cls._weights = yield from read_weights(packed)

    def choose(self, state: Tiles) -> Work[Move | None]:
        if state.powers and state.stuck:
            return (yield from self._way_out(state, state.powers))
        search = self._search_for(state)
        boards = search.moves(search.judge.board(state.cells))
        if state.powers and len(boards) > 1:
            boards.pop(state.powers.taken_back, None)  # it would end as it did before
        ratings = {move: search.judge.worth(board) for move, board in boards.items()}
        for depth in range(1, DEEPEST + 1):
            # The cheaper a look is, the further behind a move may be and still get one.
            looks = search.judge.budget / _cost(state, depth)
            bar = max(ratings.values(), default=0) * (1 - search.judge.margin * looks)
            close = [move for move, rating in ratings.items() if rating >= bar]
            if len(close) < 2 or (depth > 1 and looks < 1):
                break
            ratings = {}
            for move in close:
                ratings[move] = yield from search.worth(boards[move], move, state.last_move, depth)
        return max(ratings, key=ratings.__getitem__, default=None)

    def rate(self, state: Tiles, depth: int = 1) -> Work[Ratings]:
        """Return the worth of every open slide, looking `depth` spawns ahead."""
        search = self._search_for(state)
        ratings = {}
        for move, board in search.moves(search.judge.board(state.cells)).items():
            ratings[move] = yield from search.worth(board, move, state.last_move, depth)
        return ratings

    def has_done_enough(self, state: Tiles) -> bool:
        # A large board can be played almost for ever.
        return state.size > SIDE and state.status == "won"

    def _way_out(self, state: Tiles, powers: Powers) -> Work[Move | None]:
        """Return the swap or removal that best frees a stuck board, or else an undo."""
        search, ratings = self._search_for(state), {}
        for power, count in ((SWAP, 2), (REMOVE, 1)):
            if not powers.can_use(power):
                continue
            for chosen in combinations(range(len(state.cells)), count):
                move = power_move(power, state.size, *chosen)
                if cells := rearranged(state.cells, move):
                    if replies := search.moves(search.judge.board(cells)):
                        ratings[move] = max(map(search.judge.worth, replies.values()))
                    yield
        undo = UNDO if powers.can_use(UNDO) else None
        return max(ratings, key=ratings.__getitem__, default=undo)

    def _search_for(self, state: Tiles) -> Search:
        return self._search(state.size, state.mode, STONE in state.cells)

    @classmethod
    @lru_cache(1)  # a search remembers the lines it has slid, which the next game will meet again
    def _search(cls, size: int, mode: Mode, has_stones: bool) -> Search:
        if size != SIDE or has_stones:
            return Search(RuleOfThumb(size), mode)
        if cls._weights is None:
            raise RuntimeError("The 2048 coach must learn its weights before it plays.")
        return Search(Learned(cls._weights), mode)


def _cost(state: Tiles, depth: int) -> int:
    """Return the cells that a look would judge for one move: two tiles a cell, three replies."""
    branches = 6 * (state.cells.count(0) + 1)
    return int(branches**depth) * len(state.cells)
