"""Trains the 2048 coach's weights by self-play: `python -m tools.train_2048`.

TD(0) on after-states: once a move is made, the estimate of the board that the move before left is
nudged towards one move of life plus the estimate of the new one. Each weight sets its own step by
temporal coherence: it slows down once its errors start to cancel out.
"""

import argparse
import zlib
from pathlib import Path

import numpy as np
from numba import njit
from numpy.typing import NDArray

from game.tiles.board import DIRECTIONS, lines
from game.tiles.coach.patterns import RANKS, SHAPES, SIDE, TABLE, WEIGHT_UNIT, mirrors, placements
from game.tiles.coach.player import TilesCoach

type Board = NDArray[np.uint8]  # the rank on each cell
type Twins = NDArray[np.uint32]  # for each index, the lowest among its mirror images
type Tables = NDArray[np.float32]  # by index: weights, sums of errors, sums of their sizes

DISCOUNT = 0.999  # below 1, a risk now counts for more than a hope far off
GAMES_PER_REPORT = 10_000
ASSET = Path(__file__).parents[1] / "game" / "assets" / "late" / str(TilesCoach.asset)

CELLS = SIDE**2
LINES = np.array([lines(SIDE, direction) for direction in DIRECTIONS])
STARTS = np.array([start for start, _ in placements()])
PATTERNS = np.array([pattern for _, pattern in placements()])


@njit(inline="always")
def slide(board: Board, direction: int, after: Board) -> bool:
    """Write the slid board to `after`, and return whether it differs."""
    after[:] = 0
    moved = False
    for line in range(SIDE):
        filled = mergeable = 0
        for place in range(SIDE):
            rank = board[LINES[direction, line, place]]
            if rank == 0:
                continue
            if rank == mergeable:
                after[LINES[direction, line, filled - 1]] = rank + 1
                mergeable = 0
            else:
                after[LINES[direction, line, filled]] = mergeable = rank
                filled += 1
            moved |= filled - 1 != place
    return moved


@njit(inline="always")
def spawn(board: Board) -> None:
    cell = int(np.random.random() * CELLS)
    while board[cell]:
        cell = int(np.random.random() * CELLS)
    board[cell] = 1 if np.random.random() < 0.9 else 2


@njit(inline="always")
def index_of(board: Board, pattern: int, twins: Twins) -> int:
    index = 0
    for place in range(4):
        index = index * RANKS + min(board[PATTERNS[pattern, place]], RANKS - 1)
    return twins[STARTS[pattern] + index]  # type: ignore[no-any-return]


@njit(inline="always")
def worth(board: Board, tables: Tables, twins: Twins) -> float:
    total = 0.0
    for pattern in range(len(PATTERNS)):
        total += tables[0, index_of(board, pattern, twins)]
    return total


@njit(inline="always")
def nudge(board: Board, goal: float, tables: Tables, twins: Twins) -> None:
    error = goal - worth(board, tables, twins)
    for pattern in range(len(PATTERNS)):
        index = index_of(board, pattern, twins)
        coherence = abs(tables[1, index]) / tables[2, index] if tables[2, index] else 1.0
        tables[0, index] += coherence * error / len(PATTERNS)
        tables[1, index] += error
        tables[2, index] += abs(error)


@njit()
def learn_from_game(seed: int, tables: Tables, twins: Twins) -> int:
    """Play one game with no search, learning at each move. Return the highest rank made."""
    np.random.seed(seed)
    previous, board, after, best = np.zeros((4, CELLS), np.uint8)
    spawn(previous)
    while True:
        for cell in range(CELLS):
            board[cell] = previous[cell]
        spawn(board)
        best_worth = -np.inf
        for direction in range(len(LINES)):
            if slide(board, direction, after):
                after_worth = worth(after, tables, twins)
                if after_worth > best_worth:
                    best_worth, best, after = after_worth, after, best
        if best_worth == -np.inf:
            nudge(previous, 0.0, tables, twins)
            return int(board.max())
        nudge(previous, 1 + DISCOUNT * best_worth, tables, twins)
        previous, best = best, previous


def find_twins() -> Twins:
    ranks = np.indices((RANKS,) * 4).reshape(4, -1)
    lowest = [(np.array(mirrors(shape)) @ ranks).min(axis=0) for shape in SHAPES]
    starts = TABLE * np.arange(len(SHAPES))
    return np.ravel(lowest + starts[:, None]).astype(np.uint32)


def train(games: int, seed: int) -> Tables:
    twins = find_twins()
    tables = np.zeros((3, len(twins)), np.float32)
    seeds = np.random.RandomState(seed).randint(2**32, size=games)
    for done in range(0, games, GAMES_PER_REPORT):
        batch = seeds[done : done + GAMES_PER_REPORT]
        tops = np.array([learn_from_game(game, tables, twins) for game in batch])
        rates = ", ".join(f"{2**rank} in {np.mean(tops >= rank):.1%}" for rank in (11, 12, 13))
        print(f"{done + len(batch)} games: {rates}", flush=True)
    return tables


def pack(tables: Tables) -> bytes:
    """Return the file that `read_weights` reads. Only the lowest of any twins is not zero."""
    words = np.round(tables[0] / WEIGHT_UNIT).astype("<i2")
    planes = words.view(np.uint8).reshape(len(SHAPES), TABLE, 2).transpose(0, 2, 1)
    return zlib.compress(planes.tobytes(), 9)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the weights of the 2048 coach.")
    parser.add_argument("--games", type=int, default=80_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=ASSET)
    options = parser.parse_args()
    size = options.out.write_bytes(pack(train(options.games, options.seed)))
    print(f"Wrote {size} bytes to {options.out}")


if __name__ == "__main__":
    main()
