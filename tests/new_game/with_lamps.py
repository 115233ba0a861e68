"""Tests for an arcade to which Lamps has been added. test_new_game.py runs them in one."""

import json

import pytest

from game.cli import main
from tests.friends.playing import ANN, BOB, card_of, player_on
from tests.player import LANDSCAPE, LAPTOP, PHONE, SMALL_PHONE, Player


def put_out(player, count):
    for _ in range(count):
        player.reach_cell(player.board[0].index("lit"), 0)
    player.wait(2000)


@pytest.mark.parametrize("size", [PHONE, SMALL_PHONE, LANDSCAPE, LAPTOP])
def test_it_is_played_from_home_resumed_and_counted(size):
    player = Player(size=size)
    player.press("Play Lamps")
    put_out(player, 2)
    player.reload()
    assert player.data == {"screen": "lamps", "status": "playing", "score": "2", "moves": "2"}
    put_out(player, 2)
    assert player.sees("You win!")
    player.open("#statistics")
    assert player.sees("Lamps: 1 played · Best 4")


def test_it_is_shared_watched_and_raced():
    sender = Player("#modes/lamps")
    sender.press("Play")
    put_out(sender, 3)
    sender.press("Share")
    friend = Player(sender.host.shared[-1][1], seed=2)
    assert friend.sees("ABC got this far")
    friend.press("Watch")
    friend.wait(3000)
    assert friend.board == sender.board
    friend.press("Back")
    friend.press("Play the same game")
    put_out(friend, 4)
    assert friend.sees("You beat ABC!")


def test_its_coach_plays_on_screen_and_on_the_command_line(capsys):
    player = Player("#lamps?seed=7")
    player.press("Autoplay")
    player.wait(3000)
    assert player.sees("Helped by autoplay.") and player.data["status"] == "won"
    assert main(["solve", "#lamps?seed=7"]) == 0
    solved = json.loads(capsys.readouterr().out)
    assert main(["check", solved["link"]]) == 0
    assert json.loads(capsys.readouterr().out) == solved and solved["score"] == 4


def test_its_progress_is_carried_to_another_device():
    player, other = Player("#lamps"), Player("#settings", seed=2)
    put_out(player, 1)
    player.open("#settings")
    player.press("Copy")
    other.host.clipboard = player.host.clipboard
    other.press("Paste")
    other.open("")
    assert other.sees("Continue Lamps")


def test_it_has_no_daily_and_no_column_in_the_days_table(monkeypatch):
    assert Player("#lamps?daily=2027-01-03").sees("This game has no daily.")
    player = player_on(address=card_of(ANN))
    player.open(card_of(BOB))
    monkeypatch.setattr("game.lamps.menu.LampsMenu.picture", lambda *_: pytest.fail("it is drawn"))
    player.open("#friends")
    assert player.sees("1. ANN")
