"""The frames in which a game ends and its result appears, for a new player and a regular one."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle
from statistics import median

from bench.figures import Figure
from bench.regular import regular_storage
from bench.watched_page import LOADED_MS, Tab, Visit, fill, watch, watched_site
from tests.browser.driver import PHONE

VISITS = 5
HAS_ENDED_OR_RESTS = """() =>
  document.body.dataset.status !== 'playing' || arcade.call('isResting', '[]') === 'true'"""
# Each game's link, and keys that soon lose it.
CARELESS = {
    "2048": ("#2048?size=3&seed=11", "ArrowLeft ArrowUp ArrowRight ArrowDown"),
    "Minesweeper": ("#mines?mode=expert&seed=11", "ArrowRight Enter"),
    "Snake": ("#snake?seed=11&pace=fast", "ArrowUp"),
    "Flappy": ("#flappy?seed=11", "Space"),
}


def measure() -> Iterator[Figure]:
    with watched_site() as visit:
        for name, (link, keys) in CARELESS.items():
            for player, stored in ("new", {}), ("regular", regular_storage()):
                runs = [_lose(visit, link, keys.split(), stored) for _ in range(VISITS)]
                end, result = map(median, zip(*runs, strict=True))
                value = f"the end {end:.0f} ms; the result {result:.0f} ms"
                yield Figure(f"{name}, lost by a {player} player", value, "4 ms")


def _lose(visit: Visit, link: str, keys: list[str], stored: dict[str, str]) -> tuple[float, float]:
    """Return the longest frame from a game's last key to its end, and the longest after that."""
    with visit("#settings", PHONE) as tab:
        fill(tab, stored).open(link).page.wait_for_timeout(LOADED_MS)
        turns = cycle(keys)
        while tab.data()["status"] == "playing":
            ending = watch(tab, partial(_press, tab, next(turns)))
        after = watch(tab, partial(_see_result, tab))
    return max(ending.work), max(after.work)


def _press(tab: Tab, key: str) -> None:
    tab.keys(key)
    tab.page.wait_for_function(HAS_ENDED_OR_RESTS)
    tab.frames()


def _see_result(tab: Tab) -> None:
    tab.button("Play again").wait_for()
    tab.page.wait_for_timeout(1000)
