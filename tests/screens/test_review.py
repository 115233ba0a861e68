import pytest

from game.core.work import finish
from game.input.events import Activated
from game.tiles.coach.player import TilesCoach
from game.tiles.sentences import WAYS
from tests.commands import check, solve
from tests.player import LANDSCAPE, LAPTOP, PHONE, SMALL_PHONE, Player

SETUP = "#2048?size=3&seed=10"
MOVES = check(f"{SETUP}&moves={'LURD' * 100}")[0].moves


def finished(moves=MOVES, setup=SETUP, **options):
    player = Player(setup, **options)
    player.keys(*moves)
    player.wait(1500)
    return player


def reviewing(**options):
    player = finished(**options)
    player.press("Review")
    return player


def mistakes(player):
    return [node for node in player.host.mirrored.nodes if node.id.startswith("mistake:")]


def turn_of(node):
    return int(node.id.partition(":")[2])


def shown_turn(player):
    player.settle()
    return int(player.data["moves"])


def hint_at(turn):
    state = check(f"{SETUP}&moves={''.join(MOVES[:turn])}")[0].state
    return finish(TilesCoach().choose(state))


def test_review_asks_for_the_better_move_and_gives_nothing_away():
    player = reviewing()
    assert [node.pressed for node in mistakes(player)] == [True, False, False]
    turn = turn_of(mistakes(player)[0])
    before = Player(SETUP)
    before.keys(*MOVES[:turn])
    assert player.board == before.board
    assert player.sees(f"You moved {WAYS[MOVES[turn]]} here")
    player.swipe(MOVES[turn])
    assert player.sees("Try again")
    assert player.board != before.board
    player.wait(2000)
    assert player.board == before.board
    assert not any(f"oving {WAYS[hint_at(turn)]}" in text for text in player.labels)


@pytest.mark.parametrize("answer", [Player.swipe, Player.keys])
def test_the_better_move_is_praised_with_its_reason(answer):
    player = reviewing()
    better = hint_at(shown_turn(player))
    answer(player, better)
    assert player.host.spoken[-1].startswith("Yes! ")
    assert f"oving {WAYS[better]}" in player.host.spoken[-1]
    assert player.node("Play from here").enabled


def test_an_answer_is_told_on_request_and_stays_told():
    player = reviewing()
    player.press("Show the answer")
    told = player.host.spoken[-1]
    assert f"oving {WAYS[hint_at(shown_turn(player))]}" in told
    player.press("Mistake 2")
    assert not player.sees("Play from here")
    player.press("Mistake 1")
    assert player.sees(told)


def test_playing_from_a_mistake_is_a_helped_game_of_its_own():
    player = reviewing()
    turn = shown_turn(player)
    player.press("Show the answer")
    player.wait(600)
    player.press("Play from here")
    player.keys(hint_at(turn))
    assert player.screen.match.moves == [*MOVES[:turn], hint_at(turn)]
    assert player.screen.match.aids


def test_taps_keys_and_a_screen_reader_reach_each_mistake():
    player = reviewing()
    first, second, third = mistakes(player)
    player.press(second.label)
    assert shown_turn(player) == turn_of(second)
    player.keys("KeyN")
    assert shown_turn(player) == turn_of(third)
    player.send(Activated(first.id))
    assert shown_turn(player) == turn_of(first)


def test_dragging_the_chart_and_stepping_stay_within_the_game():
    player = reviewing()
    x, y, width, _ = next(n.box for n in player.host.mirrored.nodes if "Risk" in n.label)
    player.pointer("down", x + width / 4, y + 40)
    player.pointer("move", x + width / 2, y + 40)
    assert shown_turn(player) == pytest.approx(len(MOVES) / 2, abs=1)
    player.pointer("up", -50, y + 40)
    player.keys("KeyZ")
    assert shown_turn(player) == 0
    player.press("Move after")
    assert shown_turn(player) == 1
    player.keys(*["KeyY"] * 500)
    assert shown_turn(player) == len(MOVES) - 1


def test_every_move_of_a_game_with_powers_and_stones_can_be_looked_at():
    link = "#2048?mode=power&stones=1&seed=2&board=64,64,0/128,128,0/256,256,0"
    player = Player(f"{link}&moves=LDZRLDLRLLX02LRLS0002&review")
    player.keys(*["KeyZ"] * 20)
    powers = 0
    for turn in range(15):
        assert shown_turn(player) == turn
        powers += player.sees("You used a power here.")
        player.keys(*"LRUD", "KeyI", "KeyY")
    assert powers == 3


def test_back_returns_to_the_result_with_the_game_untouched():
    player = finished()
    data, saved = player.data, player.storage.read_all("game.")
    player.press("Review")
    player.press("Back")
    assert player.sees("Game over")
    assert (player.data, player.storage.read_all("game.")) == (data, saved)


def test_the_coach_s_own_game_has_no_mistakes():
    setup = f"{SETUP}&target=65536"
    assert reviewing(moves=solve(setup)[0].moves, setup=setup).sees("No clear mistakes")


def test_without_the_weights_the_result_stays_and_says_why():
    player = finished()
    player.host.offline = True
    player.press("Review")
    assert player.sees("could not be downloaded")
    assert player.data["status"] == "lost"


@pytest.mark.parametrize("size", [SMALL_PHONE, SMALL_PHONE[::-1], PHONE, LANDSCAPE, LAPTOP])
def test_every_button_is_in_sight_and_fits_a_finger(size):
    nodes = reviewing(size=size).host.mirrored.nodes
    boxes = [node.box for node in nodes if node.role in ("button", "toggle")]
    assert len(boxes) == 7
    for x, y, width, height in boxes:
        assert min(width, height) >= 44
        assert 0 <= x <= size[0] - width
        assert 0 <= y <= size[1] - height
