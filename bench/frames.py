"""Work in each frame, and frames dropped on a slow processor."""

from collections.abc import Iterator
from statistics import median, quantiles
from typing import Any

from bench.bare_canvas import watch_bare_canvas
from bench.figures import Figure
from bench.scenes import FLAPPY, LARGE_TILES, MINES, SCENES, SNAKE, Scene
from bench.watched_page import Frames, Visit, watch, watched_site
from tests.browser.driver import PHONE, Screen

MONITOR = Screen(2560, 1440, 1, False)
SLOWDOWN = 4
BARE_CHANGES = (("8×8 pixels changing", 8, 8), ("as many pixels as a pan", 1098, 1812))


def measure() -> Iterator[Figure]:
    with watched_site() as visit:
        for scene in SCENES:
            yield _work(scene.name, play(visit, scene, PHONE), "p95 at most 4 ms")
        for scene in (LARGE_TILES, MINES, SNAKE, FLAPPY):
            yield _work(f"{scene.name}, at 2560×1440", play(visit, scene, MONITOR))
        for scene in SCENES:
            dropped = play(visit, scene, PHONE, SLOWDOWN).dropped_share
            yield Figure(f"{scene.name}, slowed {SLOWDOWN}×", f"{dropped:.1%} dropped", "under 1%")
    for name, width, height in BARE_CHANGES:
        yield _work(f"A bare canvas, {name}", watch_bare_canvas(width, height, 1))
        dropped = watch_bare_canvas(width, height, SLOWDOWN).dropped_share
        yield Figure(f"A bare canvas, {name}, slowed {SLOWDOWN}×", f"{dropped:.1%} dropped")


def play(visit: Visit, scene: Scene, screen: Any, slowdown: int = 1) -> Frames:
    with visit(scene.link(), screen) as tab:
        scene.prepare(tab)
        tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        frames = watch(tab, lambda: scene.act(tab))
    if len(frames.work) < 30:
        raise RuntimeError(f"Too little moved in “{scene.name}” to measure it")
    return frames


def _work(name: str, frames: Frames, target: str = "") -> Figure:
    middle, high = median(frames.work), quantiles(frames.work, n=20)[-1]
    value = f"median {middle:.1f} ms, p95 {high:.1f} ms, {frames.dropped_share:.1%} dropped"
    return Figure(name, value, target)
