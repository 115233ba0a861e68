"""A first visit, beside a bare Pyodide that only imports asyncio: `python -m bench.loading`."""

import shutil
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from bench.figures import Figure
from web.serve import serving
from web.site import build

PYODIDE = Path(__file__).parent.parent / "node_modules/pyodide"
PYODIDE_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("import asyncio");
performance.mark("playable");
</script>"""
GAME_LINK = "#2048?mode=classic"
SLOW_LINK = {"latency": 60, "downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8}
RUNS = 7
SETTLE_MS = 500  # for a new tab's own start-up, which is no part of either page's

# It waits for the mark without polling, which would slow the page down.
OBSERVE = """() => new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error("The page never became playable")), 90000);
  setInterval(() => {
    const failure = document.querySelector("body.failed #failure");
    if (failure) reject(new Error(failure.innerText));
  }, 2000);
  new PerformanceObserver((marks) => {
    const [playable] = marks.getEntriesByName("playable");
    if (!playable) return;
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const bytesBy = (time) => files
      .filter((file) => file.responseEnd <= time)
      .reduce((sum, file) => sum + file.encodedBodySize, 0);
    const ms = playable.startTime;
    resolve([ms, bytesBy(ms), bytesBy(paint?.startTime ?? ms)]);
  }).observe({ type: "mark", buffered: true });
})"""


class Visit(NamedTuple):
    ms: float
    bytes: float
    bytes_before_paint: float


def visit(browser: Browser, address: str, slow: bool = False) -> Visit:
    """Return what it takes a phone-sized tab with an empty cache to reach the playable mark."""
    with browser.new_context(viewport={"width": 390, "height": 844}, device_scale_factor=3) as tabs:
        page = tabs.new_page()
        if slow:
            devtools = tabs.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_LINK})
        page.wait_for_timeout(SETTLE_MS)
        page.goto(address, wait_until="commit")
        return Visit(*page.evaluate(OBSERVE))


def pyodide_site(folder: Path) -> Path:
    """Return `folder`, made into a site that loads Pyodide and nothing else."""
    shutil.copytree(PYODIDE, folder)
    (folder / "index.html").write_text(PYODIDE_PAGE)
    return folder


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(Path(scratch, "arcade"))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with (
            serving(Path(scratch, "arcade")) as arcade,
            serving(pyodide_site(Path(scratch, "pyodide"))) as pyodide,
        ):
            addresses = [arcade, arcade + GAME_LINK, pyodide]
            for address in addresses:
                visit(browser, address)  # the server compresses each file once
            home, game, bare = _medians(browser, addresses, slow=False)
            slow_home, slow_game, slow_bare = _medians(browser, addresses, slow=True)
    slow = "at 10 Mbit/s and 60 ms"
    return [
        _beside("Bytes until playable", max(home.bytes, game.bytes), bare.bytes, "bytes", 3),
        _beside("Home screen playable, loopback", home.ms, bare.ms, "ms", 4),
        _beside("Link to 2048 playable, loopback", game.ms, bare.ms, "ms", 4),
        _beside(f"Home screen playable {slow}", slow_home.ms, slow_bare.ms, "ms", 3),
        _beside(f"Link to 2048 playable {slow}", slow_game.ms, slow_bare.ms, "ms", 3),
        Figure(
            "Bytes before first paint", f"{slow_home.bytes_before_paint:,.0f}", "at most 15,000"
        ),
    ]


def _medians(browser: Browser, addresses: list[str], slow: bool) -> list[Visit]:
    """Return the median visit to each address. They take turns, to share any noise."""
    rounds = [[visit(browser, address, slow) for address in addresses] for _ in range(RUNS)]
    return [Visit(*map(median, zip(*visits, strict=True))) for visits in zip(*rounds, strict=True)]


def _beside(name: str, ours: float, theirs: float, unit: str, share: int) -> Figure:
    value = f"{ours:,.0f} {unit}, {ours / theirs:.0%} of Pyodide's {theirs:,.0f}"
    return Figure(name, value, f"at most 1/{share}")


if __name__ == "__main__":
    for figure in measure():
        print(*figure, sep=" | ")
