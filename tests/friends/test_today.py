"""Tries, the streak, the calendar and the card, in the real app."""

import json
from pathlib import Path

import pytest

from bench.dailies import coached
from game.core.daily import shifted
from game.input import events
from game.links.records import read_link, share_link
from tests.friends.playing import (
    ANN,
    MONDAY,
    TUESDAY,
    card_of,
    finish_try,
    open_daily,
    play_daily,
    player_on,
    press_starting,
)
from tests.player import MemoryStorage, Player

OLD_SAVES = (Path(__file__).parent.parent / "golden-saves.json").read_bytes()


def days(player):
    return player.app.routes._attempts.days


def state_at_home(player, title):
    player.open("")
    return next(label for label in player.labels if label.startswith(f"Daily {title}"))


def practise(player, title):
    player.open("#today")
    player.press(f"Practise {title}")


def test_a_day_leads_from_game_to_game_and_ends_on_its_card():
    player, steps = player_on(address="#today"), []
    player.press("Play 2048")
    for _ in range(8):
        finish_try(player, win=True)
        steps += [node.label for node in player.host.mirrored.nodes if node.id == "next_step"]
        player.press(steps[-1])
    tries = ["Try 2 of 3", "Try 3 of 3"]
    assert steps == [
        *("Next: Minesweeper", "Next: Snake", *tries),
        *("Next: Flappy", *tries, "See your day"),
    ]
    assert {"Streak: 1", "Day 4"} <= set(player.labels)
    assert player.sees("New games in: ")
    player.press("Share your day")
    text, link = player.host.shared[-1]
    heading, *lines = text.split("\n")
    assert heading == "Pocket Arcade · Day 4 · 🔥 1-day streak"
    assert [line.partition(":")[0] for line in lines] == [
        *("🔢 2048", "💣 Minesweeper", "🐍 Snake", "🐤 Flappy")
    ]
    assert ("✅" in lines[1], "❌ crashed at " in lines[2]) == (True, True)
    sent = read_link(link)
    assert (sent.day, sent.streak, len(sent.records), sent.sender.initials) == (MONDAY, 1, 4, "ABC")


def test_a_finished_daily_opens_its_result_and_a_later_try_is_practice():
    player = player_on()
    play_daily(player, "mines")
    result = player.data
    assert "Lost" in state_at_home(player, "Minesweeper")
    press_starting(player, "Daily Minesweeper")
    assert player.data == result
    practise(player, "Minesweeper")
    assert player.screen.attempt.saved.began.try_number == 2
    finish_try(player, win=True)
    assert "Lost" in state_at_home(player, "Minesweeper")


def test_a_result_and_its_card_outlive_much_practice():
    player = player_on()
    for left in ("2 tries left", "1 try left"):
        play_daily(player, "flappy")
        assert left in state_at_home(player, "Flappy")
    play_daily(player, "flappy")
    practise(player, "Flappy")
    for _ in range(15):
        assert player.sees("Practice")
        finish_try(player)
        player.press("Try again")
    open_daily(player, "flappy")
    assert player.sees("Your own game")
    player.open("#today")
    player.press("Share your day")
    assert read_link(player.host.shared[-1][1]).tries == (1,)


def test_leaving_a_try_does_not_bring_a_new_one():
    player = player_on()
    for _ in range(3):
        open_daily(player, "snake")
    assert player.sees("Try 1 of 3")
    player.keys("U")
    player.wait(300)
    assert state_at_home(player, "Snake").endswith("Continue")
    open_daily(player, "snake")
    assert (player.sees("Try 1 of 3"), player.data["moves"]) == (True, "1")


def test_the_score_before_the_first_help_stands():
    player = player_on()
    open_daily(player, "2048")
    player.keys(*"LDRU" * 4)
    before = player.data["score"]
    player.screen.attempt.use("hint")
    finish_try(player)
    assert state_at_home(player, "2048").endswith(f"{before} before help")
    player.open("#today")
    player.press("Share your day")
    assert not read_link(player.host.shared[-1][1]).record.aids


def test_any_one_finish_keeps_the_streak_and_a_missed_day_ends_it():
    player = player_on()
    for day, game in enumerate(["flappy", "mines", "snake"]):
        player.host.date = shifted(MONDAY, day)
        assert days(player).streak() == day
        play_daily(player, game)
    player.host.date = shifted(MONDAY, 4)
    assert (days(player).streak(), days(player).longest_streak()) == (0, 3)


def test_a_try_belongs_to_the_day_on_which_it_began():
    player = player_on()
    open_daily(player, "2048")
    player.keys(*"LDRU")
    player.host.date = TUESDAY
    finish_try(player)
    assert days(player).played() == {MONDAY}


def test_an_earlier_day_is_played_from_the_calendar_and_adds_to_no_streak():
    player = player_on()
    open_daily(player, "flappy")  # looked at on its day, but not begun
    player.host.date = TUESDAY
    player.open("#calendar")
    assert not player.sees("Wednesday 6 January")
    press_starting(player, "Monday 4 January")
    press_starting(player, "Daily Flappy")
    finish_try(player)
    player.open("#calendar")
    assert {"Monday 4 January, 1 of 4 played", "Streak: 0"} <= set(player.labels)


def test_tomorrow_counts_when_a_friends_link_brings_it():
    player = player_on(address=card_of(ANN, TUESDAY))
    player.press("Play 2048")
    finish_try(player)
    assert (days(player).played(), days(player).streak()) == ({TUESDAY}, 1)


def test_playing_tomorrow_first_never_lowers_the_streak():
    player = player_on(shifted(MONDAY, -1))
    play_daily(player, "flappy")
    player.host.date = MONDAY
    play_daily(player, "flappy")
    player.host.date = TUESDAY
    player.open(card_of(ANN, shifted(TUESDAY, 1)))
    player.press("Play 2048")
    finish_try(player)
    assert days(player).streak() == 2
    play_daily(player, "flappy")
    assert days(player).streak() == 4


@pytest.mark.parametrize("reload", [False, True])
@pytest.mark.parametrize("game", ["2048", "mines", "snake", "flappy"])
def test_a_daily_left_untouched_overnight_is_an_earlier_days_and_says_so(game, reload):
    player = player_on()
    open_daily(player, game)
    assert not player.sees("earlier day")
    player.host.date = TUESDAY
    player.reload() if reload else player.come_back()
    assert player.sees("An earlier day adds nothing to your streak.")
    finish_try(player)
    assert days(player).played() == set()


def test_last_nights_card_leads_to_todays_games():
    player = player_on(TUESDAY, card_of(ANN, MONDAY))
    assert player.sees("An earlier day adds nothing")
    player.press("Play 2048")
    assert player.sees("An earlier day adds nothing") and player.data["screen"] == "2048"
    player.press("Today")
    assert player.sees("Tuesday 5 January")
    player.open(card_of(ANN, MONDAY))
    player.press("Today’s games")
    assert player.sees("Tuesday 5 January")


def test_an_earlier_daily_opens_in_peace_once_today_counts():
    player = player_on(TUESDAY)
    play_daily(player, "flappy")
    player.open(f"#2048?daily={MONDAY}")
    assert not player.sees("earlier day")


def test_a_day_that_has_not_come_uses_no_try():
    player, later = player_on(), shifted(MONDAY, 2)
    player.open(f"#flappy?daily={later}")
    finish_try(player)
    assert (days(player).daily("flappy", later).used, days(player).played()) == (0, set())


@pytest.mark.parametrize("address", ["", "#today"])
def test_a_screen_left_open_overnight_shows_the_new_day(address):
    player = player_on()
    play_daily(player, "mines")
    player.open(address)
    assert player.sees("Lost")
    assert player.rest <= player.host.seconds_to_midnight() + 1
    player.host.date = TUESDAY
    player.wait(1000)
    assert player.sees("Day 5")
    assert not player.sees("Lost")


@pytest.mark.parametrize("imported", [False, True])
def test_a_streak_from_an_earlier_release_carries_over(imported):
    entries = {key: json.dumps(entry) for key, entry in json.loads(OLD_SAVES)["entries"].items()}
    player = player_on(storage=None if imported else MemoryStorage(entries), seed=7)
    play_daily(player, "mines")
    if imported:
        player.send(events.Imported(OLD_SAVES))
    assert days(player).streak() == 2


def test_a_daily_with_another_setup_keeps_it_and_is_no_try():
    player = player_on(address=f"#flappy?mode=classic&seed=5&daily={MONDAY}")
    assert "twists" not in player.screen.state.setup
    finish_try(player)
    assert state_at_home(player, "Flappy").endswith("Play")


def test_a_bad_date_is_explained():
    assert Player("#calendar/2027-02-30").sees("must be a date")


def test_undoing_a_lost_daily_leaves_the_loss_standing():
    player = player_on()
    play_daily(player, "mines")
    assert player.screen.attempt.undo()
    assert "Lost" in state_at_home(player, "Minesweeper")


def test_a_won_2048_counts_while_it_is_played_on():
    player = player_on()
    open_daily(player, "2048")
    for move in coached("2048", player.screen.state.setup).moves:
        player.screen.attempt.play(move)
    score = player.screen.state.score
    assert state_at_home(player, "2048") == f"Daily 2048, {score}"
    player.open("#calendar")
    assert player.sees("Monday 4 January, 1 of 4 played, in a streak")
    player.open("#today")
    player.press("Share your day")
    assert f"✅ {score} points" in player.host.shared[-1][0]


def test_a_daily_shared_before_its_first_move_opens_with_the_clock_at_zero():
    player = player_on()
    open_daily(player, "mines")
    player.press("Start")
    player.wait(5000)
    friend = player_on(address=share_link(player.screen.match.record), seed=2)
    assert (friend.screen.state.clock, friend.sees("Start")) == (0, True)
