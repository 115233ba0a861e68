"""What a player and their friends are told stays true, however they get there."""

import pytest

from game.input import events
from game.links.dailies import TRIES
from game.links.link import Sender
from game.links.records import read_link, share_link
from game.play.friends import key_of
from tests.friends.playing import (
    ANN,
    MONDAY,
    finish_try,
    link_of,
    named,
    open_daily,
    play_daily,
    player_on,
    press_starting,
    table,
)
from tests.player import Player

DAILY_2048 = f"#2048?daily={MONDAY}"


def give_up(player, game):
    player.open(f"#modes/{game}")
    press_starting(player, "Delete")
    player.press("Delete")
    assert not player.sees("Unfinished games")


def card(player):
    player.open("#today")
    player.press("Share your day")
    return player.host.shared[-1]


def test_a_deleted_try_stays_used_and_is_neither_a_loss_nor_a_day_of_the_streak():
    player = player_on(address=DAILY_2048)
    player.keys(*"LDRULDRU")
    give_up(player, "2048")
    player.open("")
    assert player.sees("Daily 2048, Gave up") and not player.sees("streak")
    player.open(DAILY_2048)
    assert player.sees("Your own game")


@pytest.mark.parametrize("game", TRIES)
def test_a_try_that_was_given_up_is_told_so_and_friends_get_the_same_result(game):
    player = player_on(address=f"#{game}?daily={MONDAY}")
    if game == "mines":
        player.press("Start")
        player.press("Flag")
        state = player.screen.state
        player.reach_cell(*state.grid.place(state.mines.bit_length() - 1))
    player.keys(*{"2048": "LDRU", "mines": "", "snake": "U", "flappy": ["Space"]}[game])
    player.wait(300)
    give_up(player, game)
    text, link = card(player)
    assert text.count("❌ gave up") == 1 and text.count("not played") == 3
    player.open(link_of(ANN, game))
    player.open("#today")
    mine = [row.partition("; ")[2] for row in table(player) if "ABC" in row]
    theirs = [row.partition("; ")[2] for row in table(player_on(address=link))]
    assert mine == theirs and "not done" in mine[0].lower()


def test_a_score_before_help_is_not_called_given_up():
    player = player_on(address=DAILY_2048)
    player.keys(*"LDRULDRU")
    player.press("Undo")
    player.press("Use help")
    assert "before help" in card(player)[0]
    give_up(player, "2048")
    assert "before help" in card(player)[0]


def test_the_clock_of_a_friend_who_made_no_move_never_becomes_mine():
    sender = named(Player(), "ANN")
    sender.open("#mines?mode=countdown1&seed=1")
    sender.press("Start")
    sender.wait(5000, fps=2)
    assert Player(share_link(sender.screen.match.record, sender=ANN)).screen.state.clock == 0
    sender.wait(200_000, fps=1)
    assert Player(share_link(sender.screen.match.record, sender=ANN)).sees("Can you beat ANN?")


def test_a_friends_replay_is_passed_on_under_their_name():
    player = named(player_on())
    player.open(link_of(ANN, "2048") + "&watch")
    player.press("Watch anyway")
    player.press("Share")
    text, link = player.host.shared[-1]
    assert "have a look" in text and read_link(link).sender == ANN


def test_my_own_replay_is_shared_under_my_name():
    player = named(player_on())
    play_daily(player, "flappy")
    player.press("Review")
    player.press("Share")
    assert read_link(player.host.shared[-1][1]).sender.initials == "MEE"


def test_back_does_not_bring_a_removed_friend_back():
    player = player_on(address=link_of(ANN, "flappy"))
    player.open(f"#friends/{key_of(ANN)}")
    player.press("Remove ANN")
    player.press("Remove")
    assert player.sees("Can you beat ANN?")
    player.open("#friends")
    assert not player.sees("1. ANN")


def test_nobody_is_behind_a_helped_or_a_practice_game():
    for how, remark in ({"aids": ["auto"]}, "helped"), ({"try_number": 9}, "practice"):
        link = link_of(ANN, "flappy", skill=5, **how)
        player = player_on(address=link + "&race")
        assert not player.sees("To beat")
        finish_try(player)
        assert player.sees(remark) and not player.sees("Behind")
        player.open(link)
        assert player.sees("No winner")
        player.open("#friends")
        assert all(", 0 points" in row for row in table(player)) and len(table(player)) == 2


def test_a_practice_game_beats_nobody():
    link = link_of(ANN, "snake", skill=0)
    player = player_on(address=link + "&race")
    for _ in range(3):
        player.keys("D")
        player.wait(6000, fps=10)
        player.open(link + "&race")
    finish_try(player)
    assert player.sees("Practice") and player.screen.state.score > 0
    assert not player.sees("You beat")


def my_row(player):
    player.open("#friends")
    return next(row.partition("; ")[2] for row in table(player) if "MEE" in row)


def test_send_back_sends_the_best_try_and_not_the_latest():
    player = named(player_on())
    player.open(link_of(ANN, "snake", skill=0) + "&race")
    finish_try(player)
    assert player.sees("You beat ANN!") and not player.sees("Sharing sends")
    press_starting(player, "Try 2")
    player.keys("D")
    player.wait(6000, fps=10)
    assert player.data["score"] == "0" and player.sees("Sharing sends your result")
    player.press("Send back")
    link = player.host.shared[-1][1]
    assert read_link(link).tries == (1,)
    assert my_row(player_on(address=link)) == my_row(player)


def test_send_back_sends_the_score_that_stood_before_help():
    player = named(player_on())
    player.open(link_of(ANN, "2048", skill=0) + "&race")
    player.keys(*"LDRU" * 5)
    before = player.data["score"]
    player.press("Undo")
    player.press("Use help")
    finish_try(player)
    assert player.sees(f"Sharing sends your result for the day: {before}")
    player.press("Send back")
    text, link = player.host.shared[-1]
    assert before in text and "Helped" not in text
    assert my_row(player_on(address=link)) == my_row(player)


def test_an_older_link_does_not_lower_the_result_to_beat():
    player = player_on(address=link_of(ANN, "flappy", skill=5, try_number=2))
    player.open(link_of(ANN, "flappy", skill=1) + "&race")
    assert player.sees("To beat: 5")


def test_a_lost_minefield_is_not_shown_as_a_bare_number():
    player = player_on(address=link_of(ANN, "mines", skill=0) + "&race")
    assert player.sees("To beat: Lost at")


def test_links_from_my_other_device_make_no_friend():
    phone, laptop = named(player_on(seed=1)), named(player_on(seed=2), "LAP")
    play_daily(phone, "flappy")
    phone.press("Share")
    link = phone.host.shared[-1][1]
    laptop.open(link)
    phone.open("#settings")
    phone.press("Export")
    laptop.send(events.Imported(phone.host.files[-1].encode()))
    laptop.open(link)
    assert laptop.sees("Your own game")
    laptop.open("#friends")
    assert not laptop.sees("MEE")


def test_the_address_of_my_daily_is_not_a_friends_link():
    player = player_on(address=link_of(ANN, "2048"))
    open_daily(player, "2048")
    assert player.sees("To beat") and read_link(player.host.history[-1]).sender is None


def test_new_in_a_daily_keeps_the_mode_that_the_player_chose():
    player = player_on(address="#2048?size=6")
    player.open(DAILY_2048)
    player.press("New")
    assert len(player.board) == 6


def test_the_message_of_a_practice_game_says_so():
    player = named(player_on())
    for _ in range(4):
        player.open(link_of(Sender("BOB", 1, 2), "flappy") + "&race")
        finish_try(player)
    player.press("Send back")
    assert player.host.shared[-1][0].endswith("It was practice.")


def test_pasted_words_with_a_hashtag_are_not_a_link():
    player = Player()
    player.send(events.Pasted("we're #1 today"))
    assert player.sees("no link") and player.sees("Play 2048")


def test_the_coachs_row_closes_on_escape_and_when_a_run_goes_on():
    player = Player("#snake")
    player.keys("U")
    player.press("Coach")
    player.keys("Escape")
    assert player.sees("Resume") and not player.sees("Autoplay")
    player.press("Coach")
    player.press("Resume")
    assert not player.sees("Autoplay")
