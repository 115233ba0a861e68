"""Flappy: who can fly each mix of twists, and what the twists add to a frame."""

import statistics
import time
from bisect import bisect_left
from collections.abc import Iterator

from bench.figures import Figure
from game.core.coach import play_out
from game.core.match import Match
from game.core.work import finish
from game.flappy.coach import ENOUGH_PIPES, FlappyCoach
from game.flappy.modes import MODES, TICKS_PER_SECOND
from game.input.events import Key
from game.ui.sprites import forget_sprites
from tests.flappy.pilots import (
    MIXES,
    VARIANTS,
    CarefulPilot,
    ShakyPilot,
    fly,
    four_ghosts,
    new_game,
)
from tests.player import PHONE, Player
from tests.screens.runs import coached

COURSES = 50
STEEP_COURSES, STEEP_PIPES = 20, 50
SHAKY_PIPES = 50
TIMED_PIPES, TIMED_SEED, ROUNDS = 11, 11, 3


def measure() -> Iterator[Figure]:
    yield from map(frame_costs, MODES)
    for mode, twists in VARIANTS:
        yield flights(mode, twists)


def frame_costs(mode: str) -> Figure:
    """Return the processor time of a frame, natively, on a phone's screen at pixel ratio 3."""
    cases = {
        "plain": ("", False),
        "all twists": (MIXES[-1], False),
        "and ghosts": (MIXES[-1], True),
    }
    rounds = [{name: _frames(mode, *case) for name, case in cases.items()} for _ in range(ROUNDS)]
    means, parts = {}, []
    for name in cases:
        frames = list(map(min, *(each[name] for each in rounds), strict=True))
        means[name] = statistics.mean(frames)
        high = statistics.quantiles(frames, n=20)[-1]
        parts.append(f"{name}: mean {means[name]:.2f} ms, p95 {high:.2f} ms")
    ratio = means["all twists"] / means["plain"]
    value = f"{'; '.join(parts)}; all twists cost {ratio:.2f} times plain"
    return Figure(f"Flappy, a frame of `{mode}`, natively", value, "at most 1.3 times")


def _frames(mode: str, twists: str, ghosts: bool) -> list[float]:
    """Return the milliseconds that each frame takes while the coach's flaps are played by key."""
    link = f"#flappy?mode={mode}&twists={twists}&seed={TIMED_SEED}"
    run = coached(link, TIMED_PIPES)
    flaps, times = set(map(int, run.moves)), []
    forget_sprites()
    player = Player(link, PHONE, 3)
    if ghosts:
        player.screen.attempt.ghosts = four_ghosts(mode, twists, TIMED_SEED, TIMED_PIPES)
    start = player.host.time
    for tick in range(run.state.clock):
        player.host.time = start + (tick + 0.5 * bool(tick)) * 1000 / TICKS_PER_SECOND
        began = time.process_time()
        player.send(*[Key("Space", player.host.time)] * (tick in flaps))
        times.append((time.process_time() - began) * 1000)
    if player.screen.state.over:
        raise RuntimeError(f"The timed flight of {link} crashed")
    return times


def flights(mode: str, twists: str) -> Figure:
    runs = [
        finish(play_out(Match(new_game(mode, twists, seed)), FlappyCoach()))
        for seed in range(COURSES)
    ]
    flown = sum(run.state.score == ENOUGH_PIPES for run in runs)
    busiest = max(_busiest_second(list(map(int, run.moves))) for run in runs)
    steep = sum(
        not fly(new_game(mode, twists, seed, steep=True), CarefulPilot(), STEEP_PIPES).over
        for seed in range(STEEP_COURSES)
    )
    shaky = statistics.median(
        fly(new_game(mode, twists, seed), ShakyPilot(seed), SHAKY_PIPES).score
        for seed in range(COURSES)
    )
    return Figure(
        f"Flappy, `{mode}` with {twists or 'no twist'}",
        f"the coach flies {flown} of {COURSES} courses with at most {busiest} flaps a second;"
        f" the careful pilot {steep} of the {STEEP_COURSES} steepest;"
        f" the shaky pilot's median score is {shaky:g}",
        f"all courses of {ENOUGH_PIPES} pipes, with at most 8",
    )


def _busiest_second(flaps: list[int]) -> int:
    return max(bisect_left(flaps, tick + TICKS_PER_SECOND) - at for at, tick in enumerate(flaps))
