"""The built site in Chromium, with a stopwatch on everything that the page runs."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from tests.browser.driver import Profile, chromium
from web.serve import serving
from web.site import build

type Tab = Any  # of tests/browser/driver.py
type Visit = Callable[[str, Any], AbstractContextManager[Tab]]

STOPWATCH = Path(__file__).with_name("stopwatch.js")
REFRESH_MS = 1000 / 60
LOADED_MS = 1500  # for the code that comes after the game is playable
FILL = """(entries) => {
  for (const key in entries) localStorage.setItem(`pocket-arcade:${key}`, entries[key]);
}"""


class Frames(NamedTuple):
    work: list[float]  # milliseconds in each frame that did any
    gaps: list[float]  # milliseconds between display frames
    lags: list[int]  # frames from each key to the next changed pixels, 1 being the very next

    @property
    def dropped_share(self) -> float:
        dropped = sum(max(0, round(gap / REFRESH_MS) - 1) for gap in self.gaps)
        return dropped / (dropped + len(self.gaps))


@contextmanager
def watched_site() -> Iterator[Visit]:
    """Yield a function that opens a link on a screen, in a clean profile."""
    with tempfile.TemporaryDirectory() as scratch:
        build(Path(scratch, "site"))
        with serving(Path(scratch, "site")) as address, chromium() as browser:

            @contextmanager
            def visit(link: str, screen: Any) -> Iterator[Tab]:
                profile = Profile(browser, address, screen, service_workers="block")
                profile.context.add_init_script(path=STOPWATCH)
                with profile.context:
                    yield profile.open(link)
                if profile.problems:
                    raise RuntimeError(profile.problems)

            yield visit


def fill(tab: Tab, entries: dict[str, str]) -> Tab:
    """Return a tab, loaded again with these entries in its storage."""
    tab.page.evaluate(FILL, entries)
    return tab.reload()


def watch(tab: Tab, act: Callable[[], object], slowdown: int = 1) -> Frames:
    tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    tab.page.evaluate("stopwatch.start()")
    act()
    return Frames(*tab.page.evaluate("stopwatch.stop()"))
