"""Games of 2048 to test with."""

from itertools import combinations
from pathlib import Path
from random import Random

from game.cli import LATE_ASSETS
from game.core.work import finish
from game.tiles.coach.player import TilesCoach
from game.tiles.powers import power_move
from tests.commands import check


def learn_weights():
    finish(TilesCoach.learn(str(Path(LATE_ASSETS, TilesCoach.asset))))


def play(link):
    return check(link)[0]


def power_moves(size):
    """Every undo, swap and removal that can be written, legal or not."""
    cells = range(size**2)
    swaps = [power_move("S", size, *pair) for pair in combinations(cells, 2)]
    return ["Z", *swaps, *(power_move("X", size, cell) for cell in cells)]


def played_at_random(link, moves=1000, seed=1):
    match, chance = play(link), Random(seed)
    state = match.state
    powers = power_moves(state.size) if state.powers else []
    while len(match.moves) < moves and not state.over:
        letter = chance.choice("LRUD" * 3 + "ZSX" if powers else "LRUD")
        match.play(chance.choice([move for move in powers if move[0] == letter] or [letter]))
    return match
