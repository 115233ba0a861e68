"""Sending a link, racing it, and watching it."""

import pytest

from game.input import events
from game.links.records import read_link
from tests.player import Player
from tests.screens.openings import OPENINGS, begun, ended

GAMES = list(OPENINGS)
LONG_GAME = "#2048?size=8&seed=3&moves=" + "LDRU" * 100


def link_from(player, button="Share"):
    player.press(button)
    return player.host.shared[-1][1]


@pytest.mark.parametrize("game", GAMES)
def test_a_friend_sees_the_result_races_it_and_sends_a_link_back(game):
    sender = ended(game)
    link = link_from(sender)
    assert link.startswith(f"https://arcade.example/#{game}?p=")
    assert sender.sees("Link copied")
    friend = Player(link, seed=2)
    assert friend.data == sender.data
    assert friend.sees("Played without help")
    friend.press("Play the same game")
    assert friend.data["moves"] == "0"
    assert friend.sees("To beat: ")
    ended(game, friend)
    assert friend.sees("A draw!")
    assert read_link(link_from(friend, "Send back")).record.setup == read_link(link).record.setup


@pytest.mark.parametrize("game", GAMES)
def test_a_game_shared_half_way_opens_half_way(game):
    sender = begun(game)
    sender.keys("KeyP")
    assert Player(link_from(sender)).data == sender.data


def test_the_friends_score_is_the_one_at_the_same_move():
    player = Player(LONG_GAME)
    player.press("Play the same game")
    player.keys(*"LDRU" * 5)
    assert int(player.data["score"]) > 0
    assert player.sees(f"Friend: {player.data['score']}")
    later = Player(player.host.history[-1], storage=player.storage, seed=2)
    assert later.sees(f"Friend: {player.data['score']}")


@pytest.mark.parametrize("game", GAMES)
def test_a_reload_keeps_the_friend_before_the_first_move_and_after(game):
    player = Player(link_from(ended(game)))
    player.press("Play the same game")
    for visit in (2, 3):
        later = Player(player.host.history[-1], storage=player.storage, seed=visit)
        assert later.data == player.data
        assert later.sees("To beat: ")
        begun(game, player).send(events.Attention(False))


def test_the_end_of_a_race_says_who_is_ahead():
    player = Player("#2048?size=3&seed=7&moves=L")
    player.press("Play the same game")
    assert ended("2048", player).sees("You beat your friend!")


def test_a_link_never_displaces_a_game_in_progress():
    player = Player("#2048")
    player.keys(*"LDRU" * 3)
    own = player.board
    player.open("#2048?seed=9&moves=LLUR")
    player.press("Play the same game")
    player.keys(*"RU")
    player.open("#2048")
    assert player.board == own


def test_help_is_shown_to_the_friend():
    sender = begun("2048")
    sender.press("Undo")
    sender.press("Hint")
    assert Player(link_from(sender)).sees("Helped by undo, hints.")


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_runs_to_the_same_end_and_back_returns_to_the_result(game):
    player = ended(game)
    result = player.data
    player.press("Back to the board" if game == "2048" else "Review")
    if game in ("2048", "mines"):
        player.press("Watch")
    assert player.data["status"] == "playing"
    player.press("Speed 1×")
    player.wait(15_000)
    assert player.data == result
    player.go_back()
    assert player.data == result
    assert player.sees("Review")


def test_a_replay_steps_scrubs_and_can_be_taken_over():
    player = Player(LONG_GAME)
    total = int(player.data["moves"])
    player.press("Watch")
    for label in ("Step", "Step", "Step", "Step back"):
        player.press(label)
    player.wait(2000)
    assert player.data["moves"] == "2"
    player.tap(195, player.node("Step").box[1] - 34)
    player.settle()
    assert int(player.data["moves"]) == total // 2
    watched = player.board
    player.press("Take over")
    assert player.board == watched
    player.keys("U", "L")
    record = read_link(link_from(player)).record
    assert (len(record.moves), record.aids) == (total // 2 + 2, {"replay"})


def test_leaps_given_within_one_frame_add_up():
    player = Player(LONG_GAME + "&watch")
    player.keys(*["U"] * 25, "D", "U")
    player.settle()
    assert player.data == Player(LONG_GAME).data


def test_playing_a_game_after_watching_it_counts_as_help():
    player = Player(LONG_GAME)
    player.press("Watch")
    player.press("Back")
    player.press("Play the same game")
    player.keys("L", "U")
    assert read_link(link_from(player)).record.aids == {"replay"}


def test_a_bad_link_is_explained_and_the_arcade_stays_usable():
    player = Player("#2048?size=<b>9")
    assert player.sees("size must be a whole number from 3 to 8, not “<b>9”")
    player.press("To the arcade")
    player.press("Play 2048")
    assert player.data["screen"] == "2048"


def test_a_long_link_opens_over_several_frames_and_can_be_cancelled():
    player = Player()
    player.send(events.Navigated("#snake?mode=wrap&seed=1&moves=0U&ticks=2000000"))
    assert player.sees("Opening the game")
    player.send(events.Key("Escape", player.host.time))
    player.wait(50)
    assert player.sees("Play Snake")
    assert player.rest >= player.host.seconds_to_midnight()


def test_statistics_count_games_and_replay_the_best():
    player = ended("2048")
    result = player.data
    player.open("#statistics")
    player.press(f"2048: 1 played · Best {result['score']}")
    assert {"Played: 1", "Won: 0", f"Best: {result['score']}"} <= set(player.labels)
    player.press(next(each for each in player.labels if each.startswith(result["score"] + " · ")))
    player.wait(30_000)
    assert player.data == result
    player.press("Back")
    assert player.sees("Played: 1")


def test_an_export_carries_games_to_another_device():
    phone = begun("2048")
    before = phone.data
    phone.open("#settings")
    phone.press("Export")
    desktop = Player(seed=2)
    desktop.send(events.Imported(b"not a save"))
    assert not desktop.sees("Imported")
    desktop.send(events.Imported(phone.host.files[-1].encode()))
    assert desktop.sees("Unfinished games: 1")
    desktop.wait(10_000)
    desktop.press("Continue 2048")
    assert desktop.data == before
