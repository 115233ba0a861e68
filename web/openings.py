"""Samples of the links that people open, by the word that starts their fragment.

A visit to such a link waits only for the code that its samples load. Any other waits for all of it.
"""

from game.core.record import Record
from game.core.work import finish
from game.links.dailies import TRIES
from game.links.link import DAY, Link, Sender
from game.links.records import read_link, share_link, writing_link

TODAY = "2027-01-01"  # as in runtime/headless.mjs
FRIEND = Sender("ABC", id=1)
# A short game of each, so that a sample needs the code that reads and shows moves.
PLAYED = {
    "2048": "moves=LDRU",
    "mines": "moves=f0.0",
    "snake": "moves=0U&ticks=100",
    "flappy": "moves=0&ticks=1000",
}
PUZZLES = ("#learn?mines=2F5x3x2x4004x3de7eP7da", "#learn?2048=2JcoinflipDx1X20a0301fzRzD")


def samples() -> dict[str, list[str]]:
    day = Link(tuple(map(_played, TRIES)), (1,) * len(TRIES), FRIEND, TODAY, streak=1)
    menus = {"": ["#"], "today": ["#today"], "learn": ["#learn", *PUZZLES], "friends": ["#friends"]}
    return {**menus, DAY: [finish(writing_link(day))], **{game: _links_to(game) for game in TRIES}}


def _played(game: str) -> Record:
    return read_link(f"#{game}?daily={TODAY}&{PLAYED.get(game, '')}").record


def _links_to(game: str) -> list[str]:
    shared = share_link(_played(game), sender=FRIEND)
    return [f"#{game}", f"#{game}?daily={TODAY}", shared, f"{shared}&race", f"{shared}&watch"]
