import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli import LATE_ASSETS
from game.core.work import finish
from game.tiles.board import DIRECTIONS, STONE, put, slide
from game.tiles.coach.judges import Learned, RuleOfThumb
from game.tiles.coach.patterns import read_weights
from game.tiles.coach.player import TilesCoach
from game.tiles.coach.search import Search
from game.tiles.notation import MAX_TILE
from game.tiles.rules import MODES, Tiles
from tests.commands import check, solve
from tests.tiles.games import played_at_random

ASSET = Path(LATE_ASSETS, TilesCoach.asset)
WEIGHTS = finish(read_weights(ASSET.read_bytes()))
finish(TilesCoach.learn(str(ASSET)))


def boards(sizes=(3, 4, 5, 8), largest=MAX_TILE):
    tiles = st.sampled_from([0, 0, 2, 2, 4, 8, 16, 256, 2048, largest // 2, largest])
    cells = st.sampled_from(sizes).flatmap(lambda size: st.tuples(*[tiles] * size**2))
    return cells.filter(any)


def side_of(cells):
    return round(len(cells) ** 0.5)


def position(cells, mode="classic", seed=0):
    size = side_of(cells)
    rows = "/".join(",".join(map(str, cells[at : at + size])) for at in range(0, size**2, size))
    return Tiles(Tiles.read_setup({"board": rows, "mode": mode, "seed": str(seed)}))


def open_moves(cells):
    slid = {move: slide(cells, move).cells for move in DIRECTIONS}
    return {move: after for move, after in slid.items() if after != cells}


def plain_worth(judge, cells, spawns):
    """One layer of expectimax, written straight from the rules."""
    free = [cell for cell, tile in enumerate(cells) if not tile]
    outcomes = [(*cells[:cell], tile, *cells[cell + 1 :]) for cell in free for tile in spawns]
    replies = [map(judge.board, open_moves(outcome).values()) for outcome in outcomes]
    return sum(max(map(judge.worth, each), default=0) for each in replies) / len(outcomes)


def test_weights_are_small_enough():
    assert len(zlib.compress(ASSET.read_bytes())) <= 150_000


@given(boards([4]))
def test_turning_or_mirroring_a_board_keeps_its_worth(cells):
    judge = Learned(WEIGHTS)
    mirrored = tuple(cells[cell ^ 3] for cell in range(16))
    transposed = tuple(cells[cell % 4 * 4 + cell // 4] for cell in range(16))
    assert len({judge.worth(judge.board(each)) for each in (cells, mirrored, transposed)}) == 1


@given(boards(), st.sets(st.integers(0, 8), max_size=3))
def test_search_slides_as_the_rules_do(cells, stones):
    for stone in stones:
        cells = put(cells, stone, STONE)
    judge = RuleOfThumb(side_of(cells))
    expected = {move: judge.board(after) for move, after in open_moves(cells).items()}
    assert Search(judge, MODES["classic"]).moves(judge.board(cells)) == expected


@given(boards([4], largest=1024).filter(lambda cells: 0 < cells.count(0) <= 8), st.data())
def test_search_agrees_with_plain_expectimax(cells, data):
    mode = MODES[data.draw(st.sampled_from(list(MODES)))]
    judge = data.draw(st.sampled_from([Learned(WEIGHTS), RuleOfThumb(4)]))
    previous = data.draw(st.sampled_from("LR"))
    spawns = mode.spawns if mode.spawns_on_repeat or previous != "L" else (0,)
    found = finish(Search(judge, mode).worth(judge.board(cells), "L", previous, 1))
    assert found == pytest.approx(plain_worth(judge, cells, spawns))


@given(boards())
def test_choice_is_an_open_move_whatever_the_tiles(cells):
    assert finish(TilesCoach().choose(position(cells))) in (open_moves(cells) or [None])


@given(boards([4]), st.sampled_from(list(MODES)))
def test_choice_is_blind_to_the_dice_and_leaves_the_game_alone(cells, mode):
    state = position(cells, mode, seed=1)
    before = state.snapshot()
    assert finish(TilesCoach().choose(state)) == finish(
        TilesCoach().choose(position(cells, mode, seed=2))
    )
    assert state.snapshot() == before


def test_one_coach_copes_with_a_change_of_size():
    coach = TilesCoach()
    for size in (4, 3, 6):
        assert finish(coach.choose(position((2,) + (0,) * (size**2 - 1)))) in "RD"


def test_thinking_and_loading_come_in_slices():
    even_choice = position((8, 4, 2, 4, 16, 0, 2, 0, 0))
    assert len(list(TilesCoach().choose(even_choice))) > 1
    assert len(list(read_weights(ASSET.read_bytes()))) > 100


@pytest.mark.parametrize("tile", [8192, 32768, 131072, MAX_TILE // 2])
def test_huge_tiles_are_merged(tile):
    state = position((tile, tile, 4, 2) + (0,) * 12)
    coach = TilesCoach()
    for _ in range(150):
        assert state.act(finish(coach.choose(state)))
    assert max(state.cells) == 2 * tile


def test_solve_plays_past_the_target_until_no_move_is_left():
    state = solve("#2048?seed=7")[0].state
    assert (state.status, state.over) == ("won", True)
    assert max(state.cells) >= 4096


@pytest.mark.parametrize("size", [5, 8])
def test_solve_stops_at_the_target_on_a_large_board(size):
    state = solve(f"#2048?size={size}&target=512&seed=7")[0].state
    assert (state.status, state.over, max(state.cells)) == ("won", False, 512)


@pytest.mark.parametrize("stones", [1, 2, 3])
def test_the_coach_plays_stones_far_better_than_random_moves(stones):
    links = [f"#2048?size=3&stones={stones}&seed={seed}" for seed in range(4)]
    by_chance = sum(played_at_random(link).state.score for link in links)
    assert sum(solve(link)[0].state.score for link in links) > 3 * by_chance


def test_the_coach_spends_powers_only_when_stuck_and_plays_to_the_end():
    match, _ = check("#2048?mode=power&board=256,256,128/64,64,128/2,4,8&seed=1")
    state, spent = match.state, set()
    while not state.over:
        was_stuck, move = state.stuck, finish(TilesCoach().choose(state))
        assert match.play(move)
        assert was_stuck == (move not in DIRECTIONS)
        spent.add(move[0])
    assert spent >= set("ZSX")


def test_after_an_undo_the_coach_tries_another_way():
    state = check("#2048?mode=power&board=64,64,0/0,0,0/0,0,0&moves=L")[0].state
    first = finish(TilesCoach().choose(state))
    assert state.act(first)
    assert state.act("Z")
    assert finish(TilesCoach().choose(state)) != first
