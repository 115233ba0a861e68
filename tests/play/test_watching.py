"""Watching spoils a game only where it shows something new, and never without a warning."""

import pytest

from game.links.records import read_link, share_link
from tests.friends.playing import ANN, TUESDAY, open_daily, player_on, press_starting
from tests.player import Player

SETUP = "#2048?seed=7"
FIELD = "#mines?mode=beginner&seed=7&start=4.4"


def under_way():
    player = Player(SETUP)
    player.keys(*"LDRU" * 10)
    return player


def own_link(player):
    player.press("Share")
    return player.host.shared[-1][1]


def is_helped(player, address=SETUP):
    player.open(address)
    assert player.data["moves"] != "0"
    return player.sees("Helped")


def test_watching_my_game_from_statistics_is_no_help():
    player = under_way()
    score = player.data["score"]
    player.open("#statistics/2048")
    press_starting(player, f"{score} · Unfinished game")
    player.reload()
    assert player.sees("Take over")
    assert not is_helped(player)


@pytest.mark.parametrize("typed", [False, True])
def test_watching_my_own_link_is_no_help(typed):
    player = under_way()
    player.open(own_link(player) + "&watch" * typed)
    if not typed:
        player.press("Watch")
    assert player.sees("Take over")
    assert not is_helped(player)


def test_the_coachs_review_of_my_own_link_warns_first():
    player = under_way()
    player.open(own_link(player) + "&review")
    assert player.sees("your unfinished game would count as helped")
    assert not is_helped(player)


def test_my_daily_in_statistics_is_not_shown_as_a_friends():
    player = player_on(TUESDAY)
    open_daily(player, "2048")
    while player.data["status"] == "playing":
        player.keys(*"LDRU")
    assert player.data["status"] == "won"
    score = player.data["score"]
    player.open("#statistics/2048")
    press_starting(player, f"{score} · ")
    assert player.sees("Take over") and not player.sees("friend")


@pytest.mark.parametrize("typed", [False, True])
def test_a_friends_replay_warns_before_it_spoils_my_game(typed):
    player = under_way()
    own_link(player)
    theirs = share_link(read_link(SETUP + "&moves=" + "RULD" * 20).record, sender=ANN)
    player.open(theirs + "&watch" * typed)
    if not typed:
        player.press("Watch")
    assert player.sees("your unfinished game would count as helped")
    assert not is_helped(player)
    player.open(theirs + "&watch")
    player.press("Watch anyway")
    player.open(theirs + "&watch")
    assert player.sees("Take over")  # there is nothing left to spoil
    assert is_helped(player)


def test_my_own_minefield_warns_too_as_its_replay_stops_the_clock():
    player = Player(FIELD)
    state = player.screen.state
    player.reach_cell(*state.grid.place((state.closed & ~state.mines).bit_length() - 1))
    player.open(own_link(player))
    player.press("Watch")
    assert player.sees("your unfinished game would count as helped")


def test_a_replay_of_another_seed_needs_no_warning():
    player = under_way()
    player.open("#2048?seed=8&moves=LDRU&watch")
    assert player.sees("Take over")


def test_deleting_a_best_says_when_the_game_is_unfinished():
    player = under_way()
    player.open("#statistics/2048")
    press_starting(player, "Delete")
    assert any("Unfinished game" in label and "for good" in label for label in player.labels)
