"""Twists, goals, ghosts and the turned board, as a player meets them."""

import random

import pygame
import pytest

from game.core.playback import Ghost
from game.input.events import System
from game.links.records import share_link
from game.snake.looks import LOOKS
from game.snake.twists import TWISTS
from tests.player import LANDSCAPE, LAPTOP, OFFSETS, PHONE, SMALL_PHONE, Player
from tests.screens.runs import board_bytes, board_picture, coached, patches
from tests.snake.games import head, played

TICK = 135
SOUNDS = {"bricks": "brick", "keys": "key", "peaceful": "bump"}  # the rest have their twist's name


def watching(match, size=SMALL_PHONE):
    return Player(f"{share_link(match.record)}&watch", size)


def eyes(player):
    """Return the middle of all that is pure white on the lawn."""
    picture = board_picture(player)
    lawn = picture.subsurface(picture.get_rect().inflate(-16, -16))
    return pygame.Vector2(pygame.mask.from_threshold(lawn, "white", (9, 9, 9)).centroid())


def test_every_twist_has_a_look():
    assert list(LOOKS) == list(TWISTS)


@pytest.mark.parametrize("twist", TWISTS)
def test_a_twist_has_its_sign(twist):
    assert Player(f"#snake?twists={twist}", SMALL_PHONE).sees(LOOKS[twist].sign)


@pytest.mark.parametrize("size", [(568, 320), LANDSCAPE, SMALL_PHONE, PHONE, LAPTOP])
@pytest.mark.parametrize("twists", ["", "portals", "portals,poison", "bricks,poison,runaway"])
@pytest.mark.parametrize("board", ["17x15", "10x9", "50x50"])
def test_no_sign_hides_the_snake_before_it_sets_off(size, twists, board):
    player = Player(f"#snake?size={board}&twists={twists}&seed=7", size)
    view = player.screen.view
    x, y = view.painter.plot.centres(view.orientation.spot(player.screen.state.world.body[1]))[0]
    assert player.host.pixels.get_at((round(x), round(y)))[:3] == view.painter.theme["snake"]
    assert all(player.sees(LOOKS[twist].sign) for twist in filter(None, twists.split(",")))


@pytest.mark.parametrize("twist", ["", *TWISTS])
def test_a_twist_changes_the_picture(twist):
    player = watching(coached(f"#snake?twists={twist}&seed=7", 4))
    while player.screen.state.score < 3:
        player.wait(100, fps=10)
    player.keys("Space")
    player.wait(1000)
    dressed, picture = board_bytes(player), player.screen.view.painter
    picture.looks.clear()
    picture.place(picture.plot, picture.theme)
    player.keys("Tab")
    assert (board_bytes(player) != dressed) == bool(twist)


@pytest.mark.parametrize("twist", TWISTS)
def test_a_twist_has_its_own_sound(twist):
    # Careless turns meet poison and edges, which the coach never does.
    careless = ",".join(f"{3 * turn}{'URDLDRUL'[turn * turn % 13 % 8]}" for turn in range(150))
    query = f"size=8x8&apples=5&twists={twist},peaceful&moves={careless}"
    player = watching(played(query))
    sound = f"snake_{SOUNDS.get(twist, twist)}"
    while sound not in player.host.sounds and player.screen.playing:
        player.wait(200, fps=10)
    assert sound in player.host.sounds


def test_in_the_dark_a_far_wall_shows_only_once_the_game_is_over():
    player = Player("#snake?mode=maze&twists=dark&seed=1", LANDSCAPE)
    player.keys("L")
    player.wait(2 * TICK)
    hedges = len(patches(player, "hedge"))
    player.wait(4 * TICK)
    assert player.data["status"] == "lost"
    assert len(patches(player, "hedge")) > hedges + 2


@pytest.mark.parametrize(("size", "is_tall"), [(PHONE, True), (LANDSCAPE, False)])
@pytest.mark.parametrize("board", ["24x12", "12x24"])
def test_the_board_turns_to_fit(board, size, is_tall):
    area = Player(f"#snake?size={board}", size).screen.places.board
    assert (area.height > area.width) == is_tall


@pytest.mark.parametrize("size", [PHONE, LANDSCAPE])
@pytest.mark.parametrize("direction", OFFSETS)
def test_any_first_swipe_sends_the_snake_that_way_on_the_screen(direction, size):
    player = Player("#snake?seed=7", size)
    player.swipe(direction)
    player.wait(2.5 * TICK)
    before = eyes(player)
    player.wait(TICK)
    assert (eyes(player) - before).normalize().distance_to(OFFSETS[direction]) < 0.3


def test_a_link_plays_the_same_either_way_up():
    upright, sideways = (
        Player("#snake?twists=runaway&seed=7", size) for size in (PHONE, LANDSCAPE)
    )
    for player, keys in ((upright, "ULDL"), (sideways, "RULU")):
        for key in keys:
            player.keys(key)
            player.wait(2.2 * TICK)
    assert len(upright.screen.match.moves) == 4
    assert upright.screen.match.record == sideways.screen.match.record


def test_only_grid50_shows_a_speed_and_a_goal_shows_the_time():
    assert Player("#snake?mode=grid50").sees("Speed")
    assert not Player("#snake?mode=garden").sees("Speed")
    player = Player("#snake?mode=wrap&goal=25&seed=7")
    player.keys("U")
    player.wait(2100)
    assert player.sees("0/25")
    assert player.sees("0:02")


def test_in_grid50_a_keyed_step_restarts_the_wait():
    player = Player("#snake?mode=grid50&seed=179")
    for key, wait in (("R", 570), ("U", 50), ("L", 50)):
        player.keys(key)
        player.wait(wait)
    assert (player.screen.match.moves, player.data["status"]) == (["0R", "0U", "0L"], "playing")


def test_in_grid50_a_ghost_takes_one_step_for_each_of_the_players():
    player = played("mode=grid50")
    ghost = Ghost(played("mode=grid50&ticks=4&moves=" + "0R," * 19 + "2U,2U"))
    for steps in range(1, 26):
        if steps % 3:
            player.play(player.state.move_now("ULDR"[steps // 3 % 4]))
        else:
            player.state.advance(player.state.clock + 1)
        ghost.follow(player)
        assert ghost.state.world.steps == player.state.world.steps == steps
    assert head(ghost.state) == head(ghost.match.state)


def test_four_ghosts_are_drawn_with_their_names_and_a_fifth_is_not():
    def picture(*names):
        player = Player("#snake?seed=7", LANDSCAPE)
        runs = ["0U", "0D", "0U,3R", "0D,3R", "0R,1U"]
        player.screen.attempt.ghosts = [
            Ghost(played(f"seed=7&moves={moves}&ticks=6"), name)
            for moves, name in zip(runs, names, strict=False)
        ]
        player.screen.view.painter = None
        player.keys("R")
        player.wait(6 * TICK)
        return board_bytes(player)

    assert len({picture(*"ABC"), picture(*"ABCD"), picture(*"ABCE")}) == 3
    assert picture(*"ABCDE") == picture(*"ABCD")


def test_the_names_of_ghosts_on_one_cell_do_not_cover_each_other():
    def picture(*names):
        player = Player("#snake?seed=7", LANDSCAPE)
        player.screen.attempt.ghosts = [Ghost(played("seed=7&moves=0R"), name) for name in names]
        player.screen.view.painter = None
        player.keys("R")
        return board_picture(player)

    def changed_by(one, other):
        same = pygame.mask.from_threshold(one, (0, 0, 0), (1, 1, 1), other)
        same.invert()
        first, *rest = same.get_bounding_rects()
        return first.unionall(rest)

    both = picture("AAA", "AAA")
    first, second = (changed_by(both, picture(*n)) for n in (("HHH", "AAA"), ("AAA", "HHH")))
    assert not first.colliderect(second)


@pytest.mark.parametrize("size", [PHONE, (568, 320)])
def test_a_twist_is_explained_once_before_a_race(size):
    link = share_link(played("twists=poison&seed=7&moves=0U&ticks=6").record)
    player = Player(link + "&race", size)
    assert sum("costs 3 points" in label for label in player.labels) == 1
    assert player.sees("as a ghost")


def test_the_picker_keeps_every_choice_across_grid50_and_states_its_limits():
    player = Player("#modes/snake")
    for label in ("Keys", "Portals", "Poison", "Poison", "Fast", "50", "3", "Grid 50"):
        player.press(label)
    assert player.sees("no twists and no goal")
    for label in ("Wrap", "Play"):
        player.press(label)
    chosen = {"mode": "wrap", "pace": "fast", "twists": "portals,keys", "apples": "3", "goal": "50"}
    assert player.screen.state.setup.items() >= chosen.items()


def test_the_picker_says_why_a_goal_does_not_fit():
    player = Player("#modes/snake")
    for label in ("100", "Less: Size"):
        player.press(label)
    assert player.sees("A goal of 100 does not fit a 10×9 board")


def play_carelessly(seed):
    """Steer, rotate and change the pace of frames at random, in a random mix. Return the player."""
    chance = random.Random(seed)
    twists = ",".join(name for name in TWISTS if name == "peaceful" or chance.random() < 0.6)
    mode, apples = chance.choice(["garden", "wrap", "maze"]), chance.choice("135")
    link = f"#snake?mode={mode}&size=9x7&pace=fast&twists={twists}&apples={apples}&seed={seed}"
    player = Player(link, SMALL_PHONE, reduced_motion=True)
    for _ in range(60):
        if player.screen.state.over:
            break
        player.keys(chance.choice("LRUD"))
        player.wait(chance.randrange(400), fps=chance.choice([8, 30]))
        if chance.random() < 0.04:
            player.resize(chance.choice([SMALL_PHONE, SMALL_PHONE[::-1]]))
    return player


@pytest.mark.parametrize("seed", [*range(8), 59, 91, 99, 102])
def test_careless_play_in_any_mix_leaves_nothing_stale_in_the_picture(seed):
    player = play_carelessly(seed)
    kept = board_bytes(player)
    for dark in (True, False):
        player.send(System(dark=dark, reduced_motion=True, touch=True))
    assert board_bytes(player) == kept
