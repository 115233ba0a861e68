"""What the storage of a regular player holds: two months of dailies, own games and friends."""

import random
from datetime import date, timedelta
from functools import cache
from typing import Any

from game.catalog import GAMES, open_record
from game.core.dice import Dice
from game.core.match import Match
from game.core.work import finish
from game.links.link import Link, Sender
from game.links.records import read_link
from game.play.attempts import Attempts
from game.saves.saves import Saves
from tests.player import HeadlessHost, MemoryStorage

DAYS = 60
FRIENDS = [Sender(f"F{number}", number, 100 + number) for number in range(5)]
OWN_GAMES = {
    "2048": ("size=4", "size=3"),
    "mines": ("mode=beginner", "mode=expert"),
    "snake": ("mode=garden", "mode=maze"),
    "flappy": ("mode=classic", "mode=glider"),
}
GOOD_MOVES = 40  # at most, before the player goes wrong


@cache
def regular_storage() -> dict[str, str]:
    host, chance = HeadlessHost(MemoryStorage()), random.Random(1)
    attempts = Attempts(Saves(host.storage), host, Dice(1))
    attempts.friends.name_me(Sender("ABC", 0, 1))
    for days_ago in range(DAYS, 0, -1):
        host.date = day = str(date.today() - timedelta(days_ago))
        for game, modes in OWN_GAMES.items():
            daily = f"#{game}?daily={day}"
            attempts.begin(_ended(daily, chance), "daily", number=1)
            for mode in modes:
                attempts.begin(_ended(f"#{game}?{mode}&seed={days_ago}", chance), "own")
            for friend in FRIENDS:
                link = Link((_ended(daily, chance).record,), (1,), friend)
                finish(attempts.friends.receive(link))
    finish(attempts.saves.tidy())
    return dict(host.storage)


def _ended(link: str, chance: random.Random) -> Match[Any]:
    """Return a game that the coach began, and that carelessness ended."""
    match = finish(open_record(read_link(link).record))
    game = match.state.name
    if game == "2048":
        while not match.state.over:
            match.play(chance.choice("LRUD"))
        return match
    coach, good = GAMES[game].load_coach()(), 1 + chance.randrange(GOOD_MOVES)
    while not match.state.over and (len(match.moves) < good or game == "mines"):
        if (move := finish(coach.choose(match.state))) is not None:
            match = finish(match.dealt_for(move))
        if move is None or not match.play(move):
            match.state.advance(match.state.clock + 1)
    match.state.advance(match.state.clock + 1000)
    return match
