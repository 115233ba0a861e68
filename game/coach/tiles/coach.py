"""Choosing a move: a first look at each, then a deeper one where the choice is close."""

from typing import ClassVar, TypeAlias

from game.coach.base import Coach
from game.coach.tiles.judges import Learned, RuleOfThumb
from game.coach.tiles.patterns import SIDE, Weights, read_weights
from game.coach.tiles.search import CELLS_TRIED, Search
from game.rules.game import Move
from game.rules.tiles import Tiles
from game.rules.work import Work

Ratings: TypeAlias = dict[Move, float]

# For one spawn ahead, two, and so on: how near to the best a move must be to get that look.
MARGINS = (0.85, 0.98, 0.98)
# The most boards that a deeper look may be expected to judge for one move, on a 4×4 board.
BOARDS_PER_MOVE = 1000


class TilesCoach(Coach[Tiles]):
    asset = "2048.weights"
    _weights: ClassVar["Weights | None"] = None

    def __init__(self) -> None:
        self._search: Search | None = None

    @classmethod
    def learn(cls, path: str) -> Work[None]:
        if cls._weights is None:
            with open(path, "rb") as file:
                packed = file.read()
            cls._weights = yield from read_weights(packed)

    def choose(self, state: Tiles) -> Work[Move | None]:
        search = self._search_for(state)
        boards = search.moves(search.judge.board(state.cells))
        ratings = {move: search.judge.worth(board) for move, board in boards.items()}
        for depth, margin in enumerate(MARGINS, 1):
            close = [move for move in ratings if ratings[move] >= margin * max(ratings.values())]
            if len(close) < 2 or (depth > 1 and not _affordable(state, depth)):
                break
            ratings = {}
            for move in close:
                ratings[move] = yield from search.worth(boards[move], move, state.last_move, depth)
        return max(ratings, key=ratings.__getitem__, default=None)

    def rate(self, state: Tiles) -> Work[Ratings]:
        """Return the worth of every open move, all on one scale: one spawn ahead."""
        search = self._search_for(state)
        ratings = {}
        for move, board in search.moves(search.judge.board(state.cells)).items():
            ratings[move] = yield from search.worth(board, move, state.last_move, 1)
        return ratings

    def has_done_enough(self, state: Tiles) -> bool:
        # A large board can be played almost for ever.
        return state.size > SIDE and state.status == "won"

    def _search_for(self, state: Tiles) -> Search:
        search = self._search
        if search is None or (search.judge.size, search.mode) != (state.size, state.mode):
            if state.size != SIDE:
                search = Search(RuleOfThumb(state.size), state.mode)
            elif self._weights is None:
                raise RuntimeError("The 2048 coach must learn its weights before it plays.")
            else:
                search = Search(Learned(self._weights), state.mode)
            self._search = search
        return search


def _affordable(state: Tiles, depth: int) -> bool:
    """Return whether a look this deep fits the budget, given two tiles a cell and three replies."""
    branches = 6 * min(state.cells.count(0) + 1, CELLS_TRIED)
    return bool(branches**depth * state.size <= BOARDS_PER_MOVE * SIDE)
