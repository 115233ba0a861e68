"""No game is lost or displaced, and each tab returns to what it showed."""

import pytest

from game.input import events
from tests.player import Player
from tests.screens.openings import OPENINGS, begun, ended

GAMES = list(OPENINGS)
FRIEND = "#2048?seed={}&moves=" + "LDRU" * 10


def friends_link(game):
    sender = ended(game, seed=9)
    sender.press("Share")
    return sender.host.shared[-1][1]


def test_the_current_game_outlasts_abandoned_ones_links_and_take_overs():
    player = Player("#2048")
    for _ in range(30):
        player.keys(*"LDRU" * 15, "KeyN")
    player.keys(*"LDRU" * 3)
    mine = player.board
    for seed in range(30):
        player.open(FRIEND.format(seed) + ("&race" if seed < 3 else "&watch"))
        if seed >= 3:
            player.press("Take over")
        player.keys(*"LDRU" * 10)
    player.open("#2048")
    assert player.board == mine
    assert any("was removed" in text for text in player.host.spoken)
    player.open("#modes/2048")
    assert sum(label.startswith("Race · ") for label in player.labels) == 3
    assert player.sees("Taken over · ")


def test_taking_over_a_friends_daily_leaves_mine_as_it_was():
    friend = Player("#2048?daily=2027-01-03", seed=2)
    friend.keys(*"URDL" * 4)
    friend.press("Share")
    player = Player("#2048?daily=2027-01-03")
    player.keys(*"LDR")
    mine = player.board
    player.open(friend.host.shared[-1][1] + "&watch")
    player.press("Watch anyway")
    player.wait(1000)
    player.press("Take over")
    player.keys(*"LDRU")
    player.go_back()
    player.open("#2048?daily=2027-01-03")
    assert player.board == mine


def test_a_race_in_progress_opens_where_it_was():
    player = Player(FRIEND.format(1))
    for expected in ("0", "4"):
        player.open(FRIEND.format(1))
        player.press("Play the same game")
        assert player.data["moves"] == expected
        player.keys(*"LDRU")


def test_a_game_and_a_result_can_be_deleted_after_a_question():
    player = ended("2048")
    player.keys("KeyN")
    begun("2048", player)
    for address, kind in (("#modes/2048", "Unfinished games"), ("#statistics/2048", "Best games")):
        player.open(address)
        player.press(next(label for label in player.labels if label.startswith("Delete ")))
        assert player.sees(kind)
        player.press("Delete")
        assert not player.sees(kind)


def test_setting_the_clock_back_changes_nothing():
    player = Player("#2048")
    player.keys(*"LDRU" * 5, "KeyN")
    player.host.set_back = 600
    player.keys(*"LDR")
    assert Player("#2048", storage=player.storage, seed=2).board == player.board


def test_a_stale_tab_catches_up_when_it_is_shown():
    stale = Player("#2048")
    stale.keys(*"LDRU")
    other = Player("#2048", storage=stale.storage, seed=2)
    other.keys(*"LDRU" * 5)
    stale.come_back()
    assert stale.board == other.board
    stale.keys("L", "D")
    assert [each.moves for each in stale.app.saves.unfinished()] == [int(stale.data["moves"])]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("race", [False, True])
def test_a_result_outlasts_a_reload(game, race):
    player = Player(friends_link(game) + "&race" if race else OPENINGS[game][0])
    before = ended(game, player).labels
    player.reload()
    assert player.labels == before
    assert player.sees("Send back") == race


def test_a_review_outlasts_a_reload_and_leads_back_to_its_result():
    player = ended("2048")
    player.press("Review")
    player.reload()
    assert player.host.mirrored.title.startswith("Review")
    player.press("Back")
    assert player.sees("Game over")


def test_new_then_reload_brings_the_new_game():
    player = Player("#2048")
    player.keys(*"LDRU", "KeyN")
    player.settle()
    new = player.board
    player.reload()
    assert (player.board, player.host.history[-1]) == (new, "#2048?mode=classic&size=4&target=2048")


def test_redo_outlasts_going_home():
    player = begun("2048")
    before = player.board
    player.press("Undo")
    player.press("Home")
    player.reload()
    player.press("Continue 2048")
    player.press("Redo")
    assert player.board == before


def test_the_back_arrow_retraces_the_history_to_my_own_result():
    player = ended("snake")
    player.press("Review")
    entry = player.host.history[-1], player.host.notes[-1]
    player.go_back()
    player.host.set_address(entry[0], False, entry[1])  # Forward
    player.send(events.Navigated(*entry))
    player.settle()
    player.press("Back")
    assert player.sees("Game over") and len(player.host.history) == 1


def test_a_coach_that_is_slow_to_come_shows_so_and_does_not_take_over_later():
    player = Player("#2048?seed=7")
    player.host.load_asset = lambda name: None
    player.keys("KeyO")
    player.wait(500)
    assert player.sees("Fetching the coach")
    player.keys("L")
    del player.host.load_asset
    player.host.load_asset("2048.weights")
    player.wait(2000)
    assert (player.data["moves"], player.screen.match.aids) == ("1", set())


@pytest.mark.parametrize("hangs", [False, True])
def test_chinese_that_does_not_come_is_explained_and_tried_again(hangs):
    player = Player("#settings")
    player.host.offline = True
    if hangs:
        player.host.load_asset = lambda name: None
    player.app.saves.change_settings(language="zh")
    player.send()
    player.wait(3500)
    assert player.sees("Chinese has not downloaded")
    if hangs:
        del player.host.load_asset
        player.send(events.AssetLoaded("zh.json", ""))  # the host gives up
    player.host.offline = False
    player.wait(6000)
    assert player.sees("设置")


@pytest.mark.parametrize(
    ("link", "key", "run_ms"),
    [("#flappy?mode=glider", "Space", 300), ("#snake?mode=garden", "R", 500)],
)
def test_a_run_cut_off_comes_back_paused(link, key, run_ms):
    player = Player(link)
    player.keys(key)
    player.wait(run_ms)
    player.send(events.Attention(False))
    later = Player(link, storage=player.storage, seed=2)
    later.wait(3000)
    assert later.sees("Paused")
    assert later.screen.state.snapshot() == player.screen.state.snapshot()


def test_a_mode_whose_game_is_damaged_begins_a_new_one():
    player = Player("#2048?size=8")
    player.keys(*"LDRU" * 40)
    for key in [key for key in player.storage if key.startswith("page.")]:
        del player.storage[key]
    later = Player("#2048?size=8", storage=player.storage, seed=2)
    assert (later.data["screen"], later.data["moves"]) == ("2048", "0") and later.sees("damaged")
