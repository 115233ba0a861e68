"""Work in each frame, and frames dropped on a slow processor."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from statistics import median, quantiles
from typing import Any

from bench.bare_canvas import watch_bare_canvas
from bench.figures import Figure
from bench.scenes import FLAPPY, LARGE_TILES, MINES, SCENES, SNAKE, Scene
from bench.watched_page import Frames, Visit, watch, watched_site
from tests.browser.driver import PHONE, Screen

MONITOR = Screen(2560, 1440, 1, False)
SLOWDOWN = 4
RUNS = 3
BARE_CHANGES = {"8×8 pixels": (8, 8), "as many pixels as a pan": (1098, 1812)}
TARGET = "p95 at most 4 ms; under 1% dropped"


def measure() -> Iterator[Figure]:
    with watched_site() as visit:
        phone = {scene.name: partial(play, visit, scene, PHONE) for scene in SCENES}
        bare = {
            f"No game, {name}": partial(watch_bare_canvas, visit, size)
            for name, size in BARE_CHANGES.items()
        }
        plain, slowed = (_in_turn({**phone, **bare}, slowdown) for slowdown in (1, SLOWDOWN))
        for name, runs in plain.items():
            value = f"{_work(runs)}; {_dropped(slowed[name])} at {SLOWDOWN}×"
            yield Figure(name, value, TARGET if name in phone else "")
        large = LARGE_TILES, MINES, SNAKE, FLAPPY
        monitor = {scene.name: partial(play, visit, scene, MONITOR) for scene in large}
        for name, runs in _in_turn(monitor, 1).items():
            yield Figure(f"{name}, at 2560×1440", f"{_work(runs)}; {_dropped(runs)}")


def play(visit: Visit, scene: Scene, screen: Any, slowdown: int) -> Frames:
    with visit(scene.link(), screen) as tab:
        scene.prepare(tab)
        frames = watch(tab, lambda: scene.act(tab), slowdown)
    if len(frames.work) < 30:
        raise RuntimeError(f"Too little moved in “{scene.name}” to measure it")
    return frames


def _in_turn(
    cases: Mapping[str, Callable[[int], Frames]], slowdown: int
) -> dict[str, list[Frames]]:
    """Return several runs of each case. They take turns, to share any noise."""
    rounds = [{name: run(slowdown) for name, run in cases.items()} for _ in range(RUNS)]
    return {name: [each[name] for each in rounds] for name in cases}


def _work(runs: list[Frames]) -> str:
    middle = median(median(run.work) for run in runs)
    high = median(quantiles(run.work, n=20)[-1] for run in runs)
    return f"median {middle:.1f} ms, p95 {high:.1f} ms"


def _dropped(runs: list[Frames]) -> str:
    return f"{median(run.dropped_share for run in runs):.1%} dropped"
