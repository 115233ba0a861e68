"""Links as Share makes them, of games that the coaches or chance have played."""

import random
from functools import cache
from typing import Any

from game.catalog import GAMES, open_record
from game.cli import LATE_ASSETS
from game.core.match import Match
from game.core.work import finish
from game.links.link import Sender
from game.links.records import read_link, share_link
from tests.links.days import day_link

DAY = "2026-12-25"
SCORES = {"2048": 2000, "mines": 10**6, "snake": 20, "flappy": 20}  # or the end of the game


@cache
def long_2048(moves: int) -> str:
    match = finish(open_record(read_link("#2048?size=8&seed=5&target=1048576").record))
    chance = random.Random(5)
    while len(match.moves) < moves:
        match.play(chance.choice("LRUD"))
    return share_link(match.record)


@cache
def played(link: str, score: int) -> Match[Any]:
    """Return a game that the coach has played up to a score."""
    match = finish(open_record(read_link(link).record))
    coach = GAMES[match.state.name].load_coach()()
    if coach.asset:
        finish(coach.learn(f"{LATE_ASSETS}/{coach.asset}"))
    while match.state.score < score and not match.state.over:
        if (move := finish(coach.choose(match.state))) is not None:
            match = finish(match.dealt_for(move))
        if move is None or not match.play(move):
            match.state.advance(match.state.clock + 1)
    return match


def played_to(link: str, score: int, by: str = "ABC") -> str:
    return share_link(played(link, score).record, sender=Sender(by))


def shared_game(game: str) -> str:
    return played_to(f"#{game}?daily={DAY}", SCORES[game])


def shared_day() -> str:
    records = [played(f"#{game}?daily={DAY}", SCORES[game]).record for game in GAMES]
    return str(day_link(records, [1] * len(records), streak=3, sender=Sender("ABC")))
