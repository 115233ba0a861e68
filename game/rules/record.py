"""A game as data: a setup and the moves made in it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, get_args

from game.rules.game import Move, Setup

FORMAT = 1
MAX_MOVES = 1_000_000

Aid: TypeAlias = Literal["undo", "hint", "auto", "replay"]
AIDS: tuple[Aid, ...] = get_args(Aid)


class Record(NamedTuple):
    game: str
    setup: Setup
    moves: Sequence[Move] = ()
    clock: int = 0  # where the record ends; 0 for at its last move
    aids: frozenset[Aid] = frozenset()
