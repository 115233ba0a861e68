"""Playing dailies in the real app, and making the links that friends would send."""

from functools import cache
from itertools import permutations

from game.catalog import GAMES, open_record
from game.core.coach import play_out
from game.core.record import Record
from game.core.work import finish
from game.links.dailies import daily_setup
from game.links.link import Sender
from game.links.records import share_link
from game.ui.words import tr
from tests.links.days import day_link
from tests.player import Player

MOST_INPUTS = 1000
MONDAY, TUESDAY = "2027-01-04", "2027-01-05"
ANN, BOB, CY = Sender("ANN", 0, 11), Sender("BOB", 15, 22), Sender("CY", 28, 33)


def player_on(date=MONDAY, address="", **options):
    player = Player(**options)
    player.host.date = date
    player.open(address)
    return player


def named(player, initials="MEE"):
    player.open("#player")
    for letter in initials:
        player.press(letter)
    player.press("Save")
    return player


@cache
def record_of(game, date=MONDAY, skill=1):
    """Return an unhelped daily that ends the better the greater the skill, from 0 to 9."""
    match = finish(open_record(Record(game, daily_setup(game, date))))
    state, coach = match.state, GAMES[game].load_coach()()
    if game == "mines":
        cells = [
            cell for cell in range(state.grid.area) if (state.mines >> cell & 1) == (not skill)
        ]
        for cell in cells:
            state.advance(state.clock + 2000 - 150 * skill)
            match.play(state.move("o", cell))
    elif game == "2048":
        habits = ("".join(habit) * 200 for habit in permutations("LDRU"))
        matches = [
            finish(open_record(match.record._replace(moves=list(moves)))) for moves in habits
        ]
        match = sorted(matches, key=lambda match: match.state.score)[5 + 2 * skill]
    else:
        enough = skill * {"snake": 3, "flappy": 1}[game]
        coach.has_done_enough = lambda state: state.score >= enough
        finish(play_out(match, coach))
        while not state.over:
            if game == "flappy" or not match.moves:
                match.play(str(state.clock) if game == "flappy" else "0U")
            state.advance(state.clock + 1)
    return match.record._replace(aids=frozenset())


def card_of(sender, date=MONDAY, skills=(1, 1, 1, 1), streak=1):
    records = [record_of(game, date, skill) for game, skill in zip(GAMES, skills, strict=False)]
    return day_link(records, [1] * len(records), streak, "https://arcade.example/", sender)


def link_of(sender, game, date=MONDAY, skill=1, try_number=1, aids=()):
    record = record_of(game, date, skill)._replace(aids=frozenset(aids))
    return share_link(record, "https://arcade.example/", sender, try_number)


def press_starting(player, start):
    buttons = [node.label for node in player.host.mirrored.nodes if node.role == "button"]
    player.press(next(label for label in buttons if label.startswith(start)))


def open_daily(player, game):
    player.open(f"#{game}?daily={player.host.date}")


def finish_try(player, win=False):
    """Play the game on show to its end, and wait for the result. Only Minesweeper can be won."""
    state = player.screen.state
    if state.name == "mines":
        player.press(tr("Start"))
        for cell in range(state.grid.area):
            if (state.mines >> cell & 1) != win and not state.over and not state.opened >> cell & 1:
                player.wait(300)
                player.reach_cell(*state.grid.place(cell))
    for _ in range(MOST_INPUTS):
        if state.over:
            break
        if player.sees(tr("Keep going")):
            player.wait(1000)
            player.press(tr("Keep going"))
        player.keys(*{"2048": "LDRU", "snake": "U", "flappy": ["Space"]}[state.name])
        player.wait(20 if state.name == "2048" else 200, fps=10)
    assert state.over
    player.wait(3000, fps=10)


def play_daily(player, game, win=False):
    open_daily(player, game)
    finish_try(player, win)


def table(player):
    """Return the day's table as a screen reader has it."""
    return [n.label for n in player.host.mirrored.nodes if n.role == "text" and "; " in n.label]
