"""Saves: a very long game on the desktop and in the browser, and years of results."""

import itertools
import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from bench.figures import Figure
from bench.watched_page import FILL
from game.catalog import GAMES, rules_of
from game.core.match import Match
from game.core.work import finish
from game.host.desktop.storage import FolderStorage
from game.links.records import read_setup, typed_link
from game.play.attempts import variant_of
from game.saves.games import Beginning, SavedGame
from game.saves.saves import Saves
from web.serve import serving
from web.site import build

LONG_GAME = 100_000
LONG_VARIANT = {"mode": "classic", "size": "8", "target": str(2**40)}
LONG_SLOT = typed_link("2048", LONG_VARIANT)
MANY_RESULTS = 5000

OPEN = """async ([slot, moves]) => {
  const began = performance.now();
  location.hash = slot;
  while (document.body.dataset.moves !== moves) {
    if (performance.now() - began > 60000) throw new Error("The game never resumed");
    await new Promise(requestAnimationFrame);
  }
  return performance.now() - began;
}"""


def measure() -> list[Figure]:
    with TemporaryDirectory() as scratch:
        return [*_long_game(Path(scratch)), _many_results(FolderStorage(Path(scratch, "many")))]


def _began(name: str, slot: str) -> Beginning:
    return Beginning(name, "own", slot, [], 1, "2027-01-03", given=False)


def _long_game(scratch: Path) -> Iterator[Figure]:
    storage = FolderStorage(scratch / "long")
    match = Match(rules_of("2048")(read_setup("2048", LONG_VARIANT)))
    saved = Saves(storage).start(match, _began("long", LONG_SLOT), 0)
    early, late = _save_cost(saved, 100), _save_cost(saved, LONG_GAME)
    name = f"Saving a move to disk, at move 100 and at move {LONG_GAME:,}"
    yield Figure(name, f"{early:.2f} ms; {late:.2f} ms", "no growth")

    began = time.perf_counter()
    resumed = Saves(storage).resume(saved.id)
    desktop = (time.perf_counter() - began) * 1000
    assert resumed and resumed.match.record == match.record
    browser = _resume_in_browser(scratch / "site", storage.read_all(""), len(match.moves))
    name = f"Resuming {LONG_GAME:,} moves, on the desktop and to the first frame in Chromium"
    yield Figure(name, f"{desktop:.0f} ms; {browser:.0f} ms", "within 1 s")


def _save_cost(saved: SavedGame[Any], at: int) -> float:
    """Return the mean milliseconds of a save, over the page of moves after move `at`."""
    match, ways = saved.match, itertools.cycle("LDRU")

    def play_to(count: int) -> None:
        while len(match.moves) < count:
            assert not match.state.over
            match.play(next(ways))

    play_to(at)
    saved.save(time.time())
    page: int = match.state.checkpoint_every
    spent = 0.0
    for count in range(at + 1, at + page + 1):
        play_to(count)
        began = time.perf_counter()
        saved.save(time.time())
        spent += time.perf_counter() - began
    return spent / page * 1000


def _resume_in_browser(site: Path, entries: dict[str, str], moves: int) -> float:
    build(site)
    with serving(site) as address, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(address)
        page.evaluate(FILL, entries)
        page.reload()
        page.wait_for_selector("body.playable", state="attached")
        return float(page.evaluate(OPEN, [LONG_SLOT, str(moves)]))


def _many_results(storage: FolderStorage) -> Figure:
    saves = Saves(storage)
    for number in range(MANY_RESULTS):
        match = Match(rules_of("flappy")(read_setup("flappy", {"seed": str(number)})))
        match.play("0")
        match.state.advance(1000)
        saves.start(match, _began(f"run-{number}", "#flappy"), number)
        finish(saves.tidy())
    began = time.perf_counter()
    saves = Saves(storage)
    for game in GAMES:
        saves.best(game, variant_of(game, {}))
    saves.streak_days()
    ms = (time.perf_counter() - began) * 1000
    size = sum(len(key + text) for key, text in storage.read_all("").items())
    name = f"After {MANY_RESULTS:,} games: storage used, and reading the home screen's figures"
    return Figure(name, f"{size:,} characters; {ms:.1f} ms")
