"""What a link holds, and the ways in which one is refused."""

import re
from typing import Literal, NamedTuple

from game.core.fields import BadLink
from game.core.record import MAX_MOVES, Record

type Purpose = Literal["", "watch", "race", "review"]

DAY = "day"  # stands in a day's link where another has its game
MAX_LENGTH = 4_000_000
FACES, IDS = 2**8, 2**32


class Sender(NamedTuple):
    initials: str  # as `read_initials` returns them
    face: int = 0  # below FACES
    id: int = 0  # below IDS; 0 for a sender known only by a typed `by=`


class Link(NamedTuple):
    records: tuple[Record, ...]  # one game, or up to four of a day
    tries: tuple[int, ...] = (0,)  # which try each record was, from 1; 0 where that is not told
    sender: Sender | None = None
    day: str = ""  # the date of a day's link, which alone has a streak
    streak: int = 0
    # False without a seed, board, moves or date: the link names a mode, not one game.
    exact: bool = True
    purpose: Purpose = ""

    @property
    def record(self) -> Record:
        return self.records[0]


class NewerLink(BadLink):
    """A whole link that holds a format, game, mode, field, aid or move of a later release."""


def read_initials(text: str) -> str:
    if not re.fullmatch("[A-Za-z0-9]{1,3}", text):
        raise BadLink("Initials are one to three letters or digits, not “{text}”.", text=text)
    return text.upper()


def newer() -> NewerLink:
    return NewerLink("The link comes from a newer version of the arcade. Update, then try again.")


def damaged() -> BadLink:
    return BadLink("The link is damaged: some of its letters have changed.")


def cut_off() -> BadLink:
    return BadLink("The link is cut off or damaged. Ask for the whole link again.")


def too_long() -> BadLink:
    return BadLink("The link is too long: the limit is {limit} characters.", limit=MAX_LENGTH)


def too_many_moves() -> BadLink:
    return BadLink("The link has too many moves: the limit is {limit}.", limit=MAX_MOVES)
