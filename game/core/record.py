"""A game as data: a setup and the moves made in it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

MAX_MOVES = 1_000_000

type Setup = dict[str, str]  # the fields of a link that fix a game before its first move
type Move = str  # as it stands in a link: "L", "o4.0@1250", "5U", "31"
type Aid = Literal["undo", "hint", "auto", "replay"]
AIDS: tuple[Aid, ...] = get_args(Aid.__value__)


class Record(NamedTuple):
    game: str
    setup: Setup
    moves: Sequence[Move] = ()
    clock: int = 0  # where the record ends; 0 for at its last move
    aids: frozenset[Aid] = frozenset()
