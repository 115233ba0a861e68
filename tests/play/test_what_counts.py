"""A best is earned, and every screen shows the same one."""

import pytest

from game.input.events import Key
from game.mines.rules.grid import each
from tests.player import ARROWS, LAPTOP, Player
from tests.screens.openings import ended
from tests.screens.runs import coached, perform

BOARD = "#mines?mode=beginner&seed=7&start=4.4"
BEGINNER = {"mode": "beginner"}


def open_cells(player, cells):
    for cell in each(cells):
        player.reach_cell(*player.screen.state.grid.place(cell))


def clear(player):
    if player.sees("Paused"):
        player.press("Resume")
    player.wait(1000)
    open_cells(player, player.screen.state.closed & ~player.screen.state.mines)
    player.wait(2000)
    assert player.data["status"] == "won"


def lose(player):
    mines = player.screen.state.mines
    open_cells(player, mines & -mines)
    player.wait(2000)


def shared(player):
    player.press("Share")
    return player.host.shared[-1][1]


def best(player, game="mines", variant=BEGINNER):
    player.app.saves.refresh()
    return player.app.saves.best(game, variant)


def test_a_board_dealt_here_and_seen_nowhere_else_sets_a_best():
    player = Player(BOARD)
    clear(player)
    assert best(player).milliseconds == 1000


def after_losing(player):
    lose(player)
    player.reload()
    player.open(BOARD)
    return player


def after_watching(player):
    lose(friend := Player(BOARD, seed=5))
    player.open(shared(friend) + "&watch")
    player.open(BOARD)
    return player


def after_racing(player):
    lose(friend := Player(BOARD, seed=5))
    player.open(shared(friend) + "&race")
    lose(player)
    player.go_back()
    return player


def from_my_own_link(player):
    lose(player)
    player.open(shared(player) + "&race")
    return player


def in_a_second_tab(player):
    other = Player(BOARD, storage=player.storage, seed=2)
    lose(other)
    return player  # which has not even heard


@pytest.mark.parametrize(
    "way", [after_losing, after_watching, after_racing, from_my_own_link, in_a_second_tab]
)
def test_a_layout_that_has_been_seen_sets_no_best(way):
    player = way(Player(BOARD))
    clear(player)
    assert player.sees("Helped")
    assert not any(best(player, variant=each) for each in player.app.saves.variants("mines"))


def test_a_sight_in_another_tab_marks_the_game_under_way():
    player = Player("#2048?seed=7")
    player.keys("L", "D")
    Player("#2048?seed=7&moves=URDL&watch", storage=player.storage, seed=2).press("Watch anyway")
    player.come_back()
    assert player.sees("Helped")


def test_copying_the_coachs_moves_is_help():
    player = Player("#2048?size=3&seed=7")
    player.press("Autoplay")
    player.wait(500)
    player.open("#2048?size=3&seed=7&target=512")
    assert player.sees("Helped")


def test_watching_snake_is_no_help():
    link = shared(ended("snake", seed=5))
    player = Player(link + "&watch")
    player.open(link + "&race")
    assert not player.sees("Helped")


def test_a_typed_board_ranks_apart():
    rows = ["*" * 9, "*" + "." * 8, *["." * 9] * 6, "." * 9]
    player = Player(f"#mines?mode=beginner&board={'/'.join(rows)}")
    clear(player)
    assert best(player) is None


def test_the_clock_runs_as_soon_as_open_cells_show():
    player = Player(BOARD)
    player.wait(3000)
    assert player.sees("Time: 0:03")


def test_a_countdown_that_runs_out_with_no_move_is_lost():
    player = Player("#mines?mode=countdown1")
    player.press("Start")
    player.wait(61_000)
    assert player.app.saves.statistics("mines", {"mode": "countdown1"})[:2] == (1, 0)


def test_the_score_at_the_first_help_stands_on_every_screen():
    player = Player("#snake?seed=7", LAPTOP)
    keys = [
        Key(ARROWS[move[-1]], 135 * max(0, int(move[:-1]) - 0.5))
        for move in coached("#snake?seed=7", 1).moves
    ]
    perform(player, keys, [20], keys[-1].time + 1)
    while player.data["score"] == "0":
        player.wait(20)
    player.press("Autoplay")
    player.wait(8000)
    assert int(player.data["score"]) > 1 and player.sees("Best: 1")
    player.open("#statistics/snake")
    assert player.sees("Best: 1")


def test_new_best_outlasts_a_reload():
    player = Player("#2048?size=3&seed=1")
    player.keys(*"LDRU" * 2)
    player.open("#2048?size=3&seed=7")
    ended("2048", player).reload()
    assert player.sees("New best!") and player.sees("Game over")


def test_a_typed_board_does_not_become_the_mode_at_home():
    player = Player("#2048?board=2,4,2,4/4,2,4,2/2,4,2,4/8,16,8,0")
    player.keys("R")
    player.keys("KeyN")
    player.open("")
    player.press("Play 2048")
    assert sum(tile != "empty" for row in player.board for tile in row) == 2


@pytest.mark.parametrize("help_key", ["KeyZ", "KeyI", "KeyO"])
@pytest.mark.parametrize("link", ["#2048?daily=2027-01-03", "#2048?seed=3&moves=LDRU&race"])
def test_the_player_is_told_before_the_first_help_in_a_daily_or_a_race(link, help_key):
    player = Player(link)
    player.keys("L", "D", help_key)
    player.settle()
    assert player.sees("will not count") and not player.sees("Helped")
    player.press("Use help")
    assert player.sees("Helped")
