"""Pressing Share: the message, a long game's link, and the QR code."""

import random

import pytest

from bench.links import cornered
from game.catalog import open_record
from game.core.work import finish
from game.input import events
from game.links.link import Link, Sender
from game.links.records import read_link, stored_link
from game.screens.summary import result_message
from tests.friends.playing import named
from tests.links.scanner import scan
from tests.player import LANDSCAPE, LAPTOP, PHONE, SMALL_PHONE, Player

FIELD = "#mines?board=..*../...../....*&start=0.2"
LOST = "#2048?size=3&seed=1&moves=" + "LDRU" * 40


def watching(link, **options):
    return Player(link + "&watch", **options)


def tap_share(player):
    """Press Share, and run only the frame that takes the press."""
    player.send(events.Activated(player.node("Share").id))


@pytest.fixture(scope="module")
def long_game():
    return cornered("#2048?size=8&seed=5&target=1048576", 10_000, slips=1)


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (FIELD + "&moves=o2.0@900", "I lost this one. Can you win it?"),
        (FIELD + "&moves=o3.0@900,o4.0@1234", "I won in 1.23 s. Can you beat that?"),
        (FIELD + "&moves=f2.0@900", "I have not finished this one. Can you?"),
        ("#flappy?seed=1&moves=0&ticks=900", "game over at a score of 0. Can you beat that?"),
        (
            "#2048?board=4,4,0/0,0,0/0,0,0&target=8&moves=L&aids=undo",
            "I won with a score of 8. Can you beat that? Helped by undo.",
        ),
        ("#2048?board=2,2,0/0,0,0/0,0,0&moves=L", "my score so far is 4. Can you beat that?"),
    ],
)
def test_the_message_says_how_the_game_went(link, message):
    match = finish(open_record(read_link(link).record))
    assert result_message(match, try_number=1).endswith("): " + message)


def test_a_slow_link_is_made_between_frames_and_waits_for_a_fresh_tap(long_game):
    player = watching(stored_link(long_game))
    tap_share(player)
    player.host.time += 300
    player.send()
    assert player.sees("Making the link") and not player.host.shared
    tap_share(player)
    player.host.time += 1000
    player.settle()
    assert player.sees("The link is ready") and not player.host.shared
    player.send(events.Activated("send"))
    ((_, link),) = player.host.shared
    assert read_link(link).record.moves == list(long_game.moves)
    player.settle()
    assert player.sees("too long for most chats") and not player.sees("QR code")
    player.press("Dismiss")
    tap_share(player)
    assert len(player.host.shared) == 2


def test_a_prepared_link_is_sent_by_the_tap_itself_and_not_before(long_game):
    player = named(Player())
    player.open(stored_link(long_game._replace(moves=long_game.moves[:3000])) + "&watch")
    player.press("Take over")
    player.app.sharing.prepare(player.screen.attempt.saved)
    player.host.time += 5000
    player.settle()
    assert not player.host.shared and not player.sees("link")
    tap_share(player)
    assert len(player.host.shared) == 1


def test_leaving_drops_a_link_that_is_being_made_and_share_begins_it_again(long_game):
    address = stored_link(long_game._replace(moves=long_game.moves[:3000])) + "&watch"
    player = Player(address)
    tap_share(player)
    player.open(address)
    assert not player.host.shared
    player.press("Share")
    assert len(player.host.shared) == 1


def test_a_days_card_goes_with_the_link_of_its_games():
    player, record = Player(), read_link("#2048?daily=2027-01-03&moves=LDRU").record
    player.app.sharing.share("My card", Link((record,), (1,), Sender("AB", 1, 2), "2027-01-03", 4))
    player.settle()
    ((text, link),) = player.host.shared
    assert (text, read_link(link).records, read_link(link).streak) == ("My card", (record,), 4)


@pytest.mark.parametrize(
    ("size", "scale", "theme"),
    [
        (SMALL_PHONE, 2, "light"),
        (PHONE, 3, "dark"),
        (LANDSCAPE, 2, "contrast"),
        (LAPTOP, 1, "dark"),
    ],
)
@pytest.mark.parametrize("moves", [5, 3200])
def test_the_drawn_qr_code_decodes_to_the_shared_link(size, scale, theme, moves):
    letters = "".join(random.Random(1).choices("LDRU", k=moves))
    player = watching(f"#2048?size=8&seed=5&moves={letters}", size=size, scale=scale)
    player.app.saves.change_settings(theme=theme)
    player.press("Share")
    player.press("QR code")
    assert scan(player.host.pixels) == player.host.shared[-1][1]
    player.press("Back")
    assert player.data["screen"] == "2048"


def test_without_a_site_the_qr_code_says_what_is_missing():
    player = watching(LOST)
    player.host.site = ""
    player.press("Share")
    player.press("QR code")
    assert player.sees("--site")
