"""What holds for every game in play."""

import pytest

from game.input import events
from game.rules.links import read_link
from tests.player import MemoryStorage, Player
from tests.screens.openings import OPENINGS, begun, ended

GAMES = list(OPENINGS)
CLOCKED = ["mines", "snake", "flappy"]


@pytest.mark.parametrize("game", GAMES)
def test_reopening_resumes(game):
    player = begun(game)
    player.send(events.Attention(False))
    later = Player(player.host.history[-1], storage=player.storage, seed=2)
    assert later.data == player.data
    assert later.screen.state.snapshot() == player.screen.state.snapshot()
    assert later.sees("Paused") == (game in CLOCKED)


@pytest.mark.parametrize("game", GAMES)
def test_home_offers_to_continue(game):
    player = begun(game)
    before = player.data
    player.press("Home")
    later = Player(storage=player.storage, seed=2)
    later.keys("Enter")
    later.settle()
    assert later.data == before


@pytest.mark.parametrize("game", GAMES)
def test_a_stray_tap_on_new_can_be_taken_back(game):
    player = begun(game)
    before = player.data
    player.press("New")
    assert player.data["moves"] == "0"
    player.press("Bring it back")
    assert player.data == before


def test_a_replaced_game_is_still_in_the_picker_after_the_offer_has_gone():
    player = Player("#2048")
    player.keys(*"LDRU" * 10)
    before = player.data
    player.press("New")
    player.keys(*"LD")
    player.wait(20_000)
    assert not player.sees("Bring it back")
    player.press("Choose a mode")
    player.press(f"Classic 4×4 · {before['score']}")
    assert player.data == before


@pytest.mark.parametrize("game", GAMES)
def test_taps_and_keys_just_after_the_end_leave_the_result_on_screen(game):
    settled = ended(game)
    x, y, *_ = settled.node("Home").box
    player = ended(game, wait=0)
    while not player.sees("Replay"):
        player.wait(50)
        player.tap(x + 9, y + 9)
        player.keys("Space")
    player.wait(200)
    player.tap(x + 9, y + 9)
    player.keys("Space")
    player.wait(1000)
    assert player.data == settled.data
    assert player.sees("Replay")


@pytest.mark.parametrize("game", GAMES)
def test_one_tap_on_the_result_plays_again(game):
    player = ended(game)
    player.keys("Enter")
    player.settle()
    assert (player.data["status"], player.data["moves"]) == ("playing", "0")


def test_a_win_is_stored_before_the_next_frame():
    player = Player("#2048?target=8")
    while player.data["status"] == "playing":
        player.keys("LDRU"[int(player.host.time) % 4])
        player.host.time += 1
    later = Player(storage=MemoryStorage(player.storage), seed=2)
    assert later.sees(f"Best {player.data['score']}")
    later.press("Continue 2048")
    assert later.data == player.data


@pytest.mark.parametrize("game", CLOCKED)
def test_a_hidden_game_is_paused_and_silent_with_its_clock_stopped(game):
    player = begun(game)
    player.send(events.Attention(False))
    clock, sounds = player.screen.state.clock, len(player.host.sounds)
    player.wait(60_000)
    player.send(events.Attention(True))
    player.wait(2000)
    assert player.sees("Paused")
    assert (player.screen.state.clock, len(player.host.sounds)) == (clock, sounds)
    player.press("Resume")
    player.wait(1000)
    assert (player.screen.state.clock == clock) == (game != "mines"), "a run counts the player in"
    player.wait(600)
    assert player.screen.state.clock > clock


def test_five_seconds_of_play_and_a_minute_away_leave_the_clock_at_five_seconds():
    player = begun("mines")
    player.wait(5000 - player.screen.state.clock)
    player.send(events.Attention(False))
    player.wait(60_000)
    assert player.screen.state.clock == pytest.approx(5000, abs=1)


@pytest.mark.parametrize("game", GAMES)
def test_autoplay_plays_is_recorded_and_sets_no_best(game):
    player = Player(f"#{game}")
    player.press("Autoplay")
    player.wait(6000)
    assert int(player.data["score"]) > 0
    player.press("Share")
    assert "auto" in read_link(player.host.shared[-1][1]).record.aids
    assert "Helped by autoplay." in player.host.shared[-1][0]
    player.open("")
    assert not player.sees("Best")


@pytest.mark.parametrize("address", ["", "#settings", "#statistics", "#2048?seed=1", "#mines"])
def test_a_still_screen_draws_nothing_and_asks_for_no_frame(address):
    player = Player(address)
    player.wait(100)
    shown = player.host.frames_shown
    player.send(events.Pointer("move", 1, 1, 1, player.host.time, "mouse"))
    assert (player.rest, player.host.frames_shown) == (float("inf"), shown)


def test_blocked_storage_is_told_once_and_the_game_plays_on():
    storage = MemoryStorage()
    storage.blocked = True
    player = Player("#2048?seed=7", storage=storage)
    player.keys(*"LURD")
    player.wait(20_000)
    player.keys(*"LURD")
    assert player.data["moves"] == "8"
    assert sum("Nothing is being saved" in text for text in player.host.spoken) == 1


def test_a_coach_that_cannot_be_downloaded_is_explained_and_tried_again():
    player = Player("#2048?seed=7")
    player.host.offline = True
    player.press("Hint")
    assert player.sees("could not be downloaded")
    player.host.offline = False
    player.press("Hint")
    assert player.sees("The coach would move")
