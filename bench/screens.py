"""From a tap to another screen. It tries every button of a few screens, so new ones count too."""

from collections.abc import Iterator
from statistics import median

from bench.figures import Figure
from bench.regular import regular_storage
from bench.samples import shared_day, shared_game
from bench.watched_page import LOADED_MS, Tab, fill, watched_site
from tests.browser.driver import PHONE

REGULAR = "a regular player's home"

# Resolves `arrived` with the milliseconds from the lift of a finger to the end of the frame that
# shows another place, or with null if the tap stays on this one.
TIME_TO_ARRIVE = """() => { window.arrived = new Promise((resolve) => {
  const from = location.hash;
  let began;
  function start() {
    began = performance.now();
    setTimeout(() => location.hash === from && resolve(null), 300);
  }
  addEventListener("pointerup", start, { capture: true, once: true });
  setTimeout(resolve, 5000, null);
  new MutationObserver(() => {
    const isOpen = location.hash !== from && !document.title.startsWith("Opening");
    if (began && isOpen) resolve(performance.now() - began);
  }).observe(document.body, { attributes: true, childList: true, subtree: true });
}); }"""


def measure() -> Iterator[Figure]:
    starts = {
        "home": "",
        REGULAR: "",
        "a game": "#2048?seed=11",
        "a picker": "#modes/snake",
        "a friend's game": shared_game("mines"),
        "a friend's day": shared_day(),
    }
    with watched_site() as visit:
        for name, link in starts.items():
            with visit(link, PHONE) as tab:
                if name == REGULAR:
                    fill(tab, regular_storage())
                tab.page.wait_for_timeout(LOADED_MS)
                times = dict(_taps(tab, link))
            slowest = max(times, key=times.__getitem__)
            middle = f"median {median(times.values()):.0f} ms"
            button = slowest.partition(",")[0]
            value = f"{middle}, slowest of {len(times)} {times[slowest]:.0f} ms ({button})"
            yield Figure(f"From a tap on {name}", value, "100 ms")


def _taps(tab: Tab, link: str) -> Iterator[tuple[str, float]]:
    """Yield the label and the time of each button that leads elsewhere."""
    for label in dict.fromkeys(tab.buttons()):
        button = tab.button(label)
        if not button.count() or not 0 < tab.centre(button)[1] < PHONE.height:
            continue
        tab.page.evaluate(TIME_TO_ARRIVE)
        tab.press(label)
        if (ms := tab.page.evaluate("arrived")) is not None:
            yield label, ms
            tab.page.evaluate("link => { location.hash = link; }", link)
            tab.page.wait_for_timeout(500)  # a screen that has just appeared ignores taps
