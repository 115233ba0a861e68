import subprocess
import sys

from game.core.ranking import RECENT
from game.core.work import finish
from game.saves.results import BEST, REPLAY_BUDGET
from game.saves.saves import Saves
from tests.saves.playing import (
    SMALL,
    SMALL_VARIANT,
    Memory,
    begin,
    best,
    crash,
    match_of,
    slide,
    start,
    undo,
)

FIELD = "#mines?board=..*../...../....*&start=0.2&moves="


def play_small(saves, seeds):
    games = (slide(start(saves, SMALL.format(seed)), save_each=False) for seed in seeds)
    scores = [saved.match.state.score for saved in games]
    finish(saves.tidy())
    return scores


def win_mines(saves, ms):
    return start(
        saves, FIELD + ",".join(f"o{cell}@{ms}" for cell in ("3.0", "4.0", "3.1", "4.1", "3.2"))
    )


def test_statistics_stay_exact_as_old_results_are_folded():
    storage = Memory()
    scores = play_small(Saves(storage), range(70))
    saves = Saves(storage)
    statistics = saves.statistics("2048", SMALL_VARIANT)
    assert (statistics.played, statistics.won, statistics.best.score) == (70, 0, max(scores))
    assert [result.score for result in statistics.recent] == scores[-RECENT:]
    watched = [match_of(saves.link_of(result)).state.score for result in statistics.best_games]
    assert watched == sorted(scores, reverse=True)[:BEST]
    assert saves.link_of(statistics.recent[-1])
    assert saves.variants("2048") == [SMALL_VARIANT]


def test_an_old_result_takes_about_ten_characters():
    storage = Memory()
    saves = Saves(storage)
    sizes = []
    for _ in range(2):
        for _ in range(250):
            crash(saves)
        sizes.append(storage.size)
    assert sizes[1] - sizes[0] < 250 * 12
    assert saves.statistics("flappy", {"mode": "classic"}).played == 500


def test_replays_keep_to_a_budget(monkeypatch):
    storage = Memory()
    saves = Saves(storage)
    monkeypatch.setattr("game.saves.results.REPLAY_BUDGET", REPLAY_BUDGET // 400)
    scores = play_small(saves, range(12))
    assert sum(map(len, storage.read_all("replay.").values())) <= REPLAY_BUDGET // 400
    assert match_of(saves.link_of(best(saves, "2048"))).state.score == max(scores)


def test_two_tabs_keep_each_others_results():
    storage = Memory()
    tabs = [Saves(storage), Saves(storage)]
    for seed in range(80):
        play_small(tabs[seed % 2], [seed])
    tabs[0].refresh()
    assert tabs[0].statistics("2048", SMALL_VARIANT).played == 80


def test_a_timed_game_ranks_its_wins_by_the_clock():
    saves = Saves(Memory())
    start(saves, FIELD + "o2.0@5")
    assert best(saves, "mines") is None
    for ms in (900, 400, 700):
        win_mines(saves, ms)
    statistics = saves.statistics("mines", *saves.variants("mines"))
    assert (statistics.played, statistics.won, statistics.best.milliseconds) == (4, 3, 400)


def test_help_counts_as_played_but_sets_no_best():
    saves = Saves(Memory())
    slide(start(saves, SMALL.format(1) + "&aids=hint"))
    assert saves.statistics("2048", SMALL_VARIANT)[:3] == (1, 0, None)


def test_a_win_is_stored_at_once_and_follows_the_game_on():
    storage = Memory()
    saved = slide(start(Saves(storage), "#2048?target=8&seed=1"), 20)
    for _ in range(2):
        saves = Saves(storage)
        statistics = saves.statistics("2048", *saves.variants("2048"))
        assert (statistics.played, statistics.won) == (1, 1)
        assert match_of(saves.link_of(statistics.best)).record == saved.match.record
        slide(saved)


def test_undo_keeps_the_best_that_was_reached_without_it():
    for moves in (20, 10**6):
        saves = Saves(Memory())
        saved = slide(start(saves, SMALL.format(1)), moves)
        reached = saved.match.record
        undo(saved, 3)
        slide(saved, ways="URDL")
        statistics = saves.statistics("2048", SMALL_VARIANT)
        assert (statistics.played, len(statistics.recent)) == (1, 1)
        assert match_of(saves.link_of(statistics.best)).record == reached


def test_an_abandoned_game_counts_towards_the_best_even_once_it_is_dropped():
    saves = Saves(Memory())
    saved = slide(start(saves, "#2048?board=512,512,0/0,0,0/0,0,0"), 1)
    variant = saves.variants("2048")[0]
    assert saves.best("2048", variant).score == 1024
    begin(saves, match_of("#2048"), saved.began.slot)
    for _ in range(30):
        slide(start(saves), 3)
    assert saves.resume(saved.id) is None
    assert saves.statistics("2048", variant)[:2] == (0, 0)
    assert match_of(saves.link_of(saves.best("2048", variant))).state.score == 1024


def test_a_win_that_took_no_time_is_no_best():
    saves = Saves(Memory())
    win_mines(saves, 0)
    assert saves.statistics("mines", *saves.variants("mines"))[:3] == (1, 1, None)


def test_hundreds_of_variants_keep_their_counts_and_bests_in_little_room():
    storage = Memory()
    saves = Saves(storage)
    links = [f"#snake?size={6 + n % 40}x{6 + n // 40}&moves=0R&ticks=99" for n in range(120)]
    for link in links:
        for _ in range(3):
            start(saves, link)
    variants = saves.variants("snake")
    assert [saves.statistics("snake", variant).played for variant in variants] == [3] * len(links)
    assert storage.size < 1300 * len(links)


def test_one_games_questions_load_no_other_games_rules():
    storage = Memory()
    slide(start(Saves(storage)), 9)
    win_mines(Saves(storage), 5)
    script = f"""
import sys
from game.saves.saves import Saves
class Stored:
    def read_all(self, prefix):
        return {{k: text for k, text in {storage.entries!r}.items() if k.startswith(prefix)}}
saves = Saves(Stored())
assert saves.unfinished("2048") and saves.best("2048", *saves.variants("2048"))
assert "game.mines.rules" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
