from random import Random

import pytest

from game.core.work import finish
from game.tiles.board import rows_of, slide
from game.tiles.coach.player import TilesCoach
from game.tiles.coach.reasons import reason_for
from game.tiles.coach.review import LONGEST_SEARCHED, Review
from game.tiles.coach.risk import HORIZON, risk_of
from game.tiles.coach.verdict import judge_move
from game.tiles.explanations import REASONS, why
from game.tiles.rules import Tiles
from tests.commands import solve
from tests.tiles.games import learn_weights, play, played_at_random

learn_weights()


def reviewed(match):
    review = Review(match)
    finish(review.run())
    return review


def positions(link, seed):
    match = played_at_random(link, 400, seed)
    state = Tiles(match.state.setup)
    for move in match.moves:
        yield state
        state.act(move)


def side_by_side(cells):
    rows = rows_of(cells)
    lines = rows + [list(column) for column in zip(*rows, strict=True)]
    return {frozenset(line[at : at + 2]) for line in lines for at in range(len(rows) - 1)}


def in_a_corner(cells, tile):
    rows = rows_of(cells)
    return tile in (rows[0][0], rows[0][-1], rows[-1][0], rows[-1][-1])


def ends_with_some_dice(state, move):
    copy = Tiles(state.setup)
    for dice in range(80):
        copy.restore(state.snapshot())
        copy.dice.state = dice
        copy.act(move)
        if not copy.directions():
            return True
    return False


def holds(reason, state, move):
    """Whether what a reason says of the better move is true of this one."""
    kind, first, second = reason
    before, moved = state.cells, slide(state.cells, move)
    if kind == "stuck":
        return not ends_with_some_dice(state, move)
    if kind in ("leaves_corner", "into_corner"):
        assert first == max(before)
        assert in_a_corner(before, first) == (kind == "leaves_corner")
        return in_a_corner(moved.cells, first)
    if kind == "merge":
        ends = [end for start, end in moved.paths if before[start] == first]
        return len(set(ends)) < len(ends)
    if kind == "room":
        assert moved.cells.count(0) in (first, second)
        return moved.cells.count(0) == first > second
    assert kind == "pair" or {first, second} <= set(moved.cells)
    return frozenset((first, second or first)) in side_by_side(moved.cells)


def test_every_reason_is_true_of_the_better_move_and_false_of_the_worse():
    kinds = set()
    for query in ("size=3", "size=4", "size=5", "mode=house", "stones=2", "size=3&stones=1"):
        for seed in range(4):
            for state in positions(f"#2048?{query}&seed={seed}", seed):
                ways = state.directions()
                for better, worse in ((a, b) for a in ways for b in ways if a != b):
                    if reason := reason_for(state, better, worse):
                        kinds.add(reason.kind)
                        assert holds(reason, state, better)
                        assert not holds(reason, state, worse)
    assert kinds == set(REASONS)


def test_a_move_that_risks_the_game_is_faulted_in_plain_words():
    state = play("#2048?board=128,64,32/2,8,16/0,32,8").state
    assert finish(judge_move(state, "L")).good
    assert why(finish(judge_move(state, "D"))) == (
        "After moving down, the new tile could leave you stuck. Moving left avoids that."
    )


@pytest.mark.parametrize("query", ["size=3", "size=4", "size=5", "stones=2", "mode=power"])
def test_mistakes_come_from_each_third_with_the_hint_and_a_reason(query):
    review = reviewed(played_at_random(f"#2048?{query}&seed=3", 300))
    length = len(review.moves)
    assert len(review.mistakes) >= 2
    assert len({(3 * turn + 2) // length for turn, _ in review.mistakes}) == len(review.mistakes)
    for turn, verdict in review.mistakes:
        state = finish(review.position(turn)).state
        assert review.moves[turn] == verdict.played
        assert verdict.played != verdict.better == finish(TilesCoach().choose(state))
        assert holds(verdict.reason, state, verdict.better)


def test_review_finds_no_fault_with_the_coach():
    assert reviewed(solve("#2048?size=3&stones=1&seed=1")[0]).mistakes == []


def test_review_of_a_long_game_shows_progress_and_any_position():
    match = played_at_random("#2048?size=8&seed=3", LONGEST_SEARCHED + 100)
    review = Review(match)
    progress = [review.progress for _ in review.run()]
    assert progress == sorted(progress)
    assert progress[0] < 0.01 < 0.99 < progress[-1] <= review.progress == 1
    assert len(review.mistakes) == 3
    match.rewind(2000)
    assert finish(review.position(2000)).state.snapshot() == match.state.snapshot()


def test_review_of_no_moves_is_done_at_once():
    review = reviewed(play("#2048?seed=3"))
    assert (review.progress, review.mistakes) == (1, [])


def test_risk_is_total_one_move_from_the_end_and_nil_on_an_open_board():
    assert finish(risk_of(play("#2048?board=8,16,32/64,128,256/0,512,1024").state)) == 100
    assert finish(risk_of(play("#2048?size=8").state)) == 0


def stuck_in_play_outs(state, count):
    chance, copy, stuck = Random(0), Tiles(state.setup), 0
    for _ in range(count):
        copy.restore(state.snapshot())
        copy.dice.state = chance.getrandbits(64)
        for _ in range(HORIZON):
            if not copy.stuck:
                copy.act(chance.choice(copy.directions()))
        stuck += copy.stuck
    return 100 * stuck / count


@pytest.mark.parametrize("query", ["size=3", "size=4", "size=5", "mode=house", "stones=3"])
def test_risk_agrees_with_play_outs_by_the_rules(query):
    match = played_at_random(f"#2048?{query}&seed=2", 3000)
    for left in (1, 4, 9, 20):
        match.rewind(len(match.moves) - left if len(match.moves) > left else 0)
        expected = stuck_in_play_outs(match.state, 200)
        assert finish(risk_of(match.state)) == pytest.approx(expected, abs=15)
