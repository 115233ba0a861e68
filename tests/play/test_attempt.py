"""Attempts, with no screen."""

import subprocess
import sys

import pytest

from game.catalog import GAMES

PLAYS_WITHOUT_A_SCREEN = """
import itertools, sys
from game.catalog import GAMES
from game.cli import LATE_ASSETS
from game.core.dice import Dice
from game.core.work import finish
from game.play.attempts import Attempts
from game.saves.saves import Saves
from tests.saves.playing import Memory

class Time:
    stopwatch = wall_time = itertools.count(0, 0.0001).__next__
    now = int
    today = lambda: "2027-01-03"

def opened(attempt_id=""):
    attempts = Attempts(Saves(storage), Time, Dice(1))
    return finish(attempts.open(attempts.saves.resume(attempt_id) or attempts.begin_own(game, {})))

def run(attempt, start, end):
    return [change for now in range(start, end, 16) for change in attempt.update(now)]

game, storage = sys.argv[1], Memory()
coach = GAMES[game].load_coach()
finish(coach.learn(f"{LATE_ASSETS}/{coach.asset}"))
first = opened()
first.start_autopilot(coach())
assert any(run(first, 0, 900))
first.pause()
paused = first.state.snapshot()
assert run(first, 900, 9000) == [] and first.state.snapshot() == paused
second = opened(first.id)
assert second.state.snapshot() == paused and second.match.record == first.match.record
second.start_autopilot(coach())
run(second, 0, 4000)
assert second.move_count > first.move_count and second.match.aids == {"auto"}
assert "pygame" not in sys.modules
"""


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_paused_saved_and_resumed_without_pygame(game):
    subprocess.run([sys.executable, "-c", PLAYS_WITHOUT_A_SCREEN, game], check=True, timeout=60)
