"""Old results are folded after a game's end, not during it, and at any point nothing is lost."""

import itertools
from contextlib import suppress

from game.core.ranking import RECENT
from game.core.work import finish
from game.saves.results import BEST
from game.saves.saves import Saves
from tests.player import MemoryStorage, Player
from tests.saves.playing import SMALL, SMALL_VARIANT, Killed, Memory, crash, slide, start

FLAPPY = {"mode": "classic"}


def untidy(count):
    """Return a storage, and saves in which so many games have ended since the last tidying."""
    storage = Memory()
    saves = Saves(storage)
    games = [start(saves, SMALL.format(seed)) for seed in range(8)]
    for seed in range(count):
        slide(start(saves, SMALL.format(seed)), save_each=False)
    for saved in games:
        slide(saved, save_each=False)
    return storage, saves


def summary_of(storage):
    statistics = Saves(Memory(storage.entries)).statistics("2048", SMALL_VARIANT)
    return statistics.played, statistics.best_games, statistics.recent


def test_ending_a_game_costs_the_same_however_many_came_before():
    costs = []
    for earlier in (0, 60):
        storage = Memory()
        saves = Saves(storage)
        for seed in range(earlier):
            slide(start(saves, SMALL.format(seed)), save_each=False)
        saved = start(saves, SMALL.format(99))
        saves.attempts()
        storage.traffic = 0
        assert slide(saved, save_each=False).match.state.over
        costs.append(storage.traffic)
    assert costs[1] < costs[0] * 1.1


def test_the_app_folds_old_results_once_the_screen_is_still_and_then_rests():
    storage = Memory()
    saves = Saves(storage)
    for _ in range(RECENT):
        crash(saves)
    player = Player("#flappy", storage=MemoryStorage(storage.entries))
    for _ in range(BEST):
        player.keys("Space")
        player.wait(4000)
        assert player.rest == float("inf")
        assert len(player.storage.read_all("result.")) == RECENT
        player.press("Play again")
    assert Saves(player.storage).statistics("flappy", FLAPPY).played == RECENT + BEST


def test_a_kill_at_any_write_of_a_tidying_loses_no_result():
    for writes in itertools.count():
        storage, saves = untidy(RECENT + BEST)
        before, storage.changes_until_killed = summary_of(storage), writes
        with suppress(Killed):
            finish(saves.tidy())
        assert summary_of(storage) == before
        if not saves.is_untidy:
            break
    assert writes > 8


def test_a_tidying_goes_on_after_an_import_has_done_its_work():
    storage, saves = untidy(RECENT + BEST)
    before, tidying = summary_of(storage), saves.tidy()
    next(tidying)
    saves.merge(saves.export().encode())
    list(tidying)
    assert summary_of(storage) == before
    assert len(storage.read_all("result.")) <= RECENT + BEST
