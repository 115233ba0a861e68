"""A storage in memory, and short ways to play saved games on it."""

import itertools
import re

from game.catalog import open_record, rules_of
from game.core.match import Match
from game.core.work import finish
from game.links.records import read_link, read_setup
from game.saves.games import Beginning

CLASSIC = {"mode": "classic", "size": "4", "target": "2048"}
LONG = "#2048?size=8&target=1099511627776&seed=1"
SMALL = "#2048?size=3&seed={}"
SMALL_VARIANT = {**CLASSIC, "size": "3"}

clock = itertools.count(1_800_000_000)
ids = (f"g{number}" for number in itertools.count())


class Killed(BaseException):
    pass


class Memory:
    def __init__(self, entries=()):
        self.entries = dict(entries)
        self.room = float("inf")  # characters
        self.blocked = False
        self.changes_until_killed = -1
        self.traffic = 0  # characters read and written

    def read(self, key):
        return self.read_all(key).get(key) if key in self.entries or self.blocked else None

    def read_all(self, prefix):
        if self.blocked:
            raise OSError
        found = {key: text for key, text in self.entries.items() if key.startswith(prefix)}
        self.traffic += sum(map(len, found.values()))
        return found

    def write(self, key, text):
        assert re.fullmatch("[a-z0-9.-]+", key)
        if self.room < float("inf") and self.size + len(text) > self.room:
            raise OSError
        self._change()
        self.entries[key] = text
        self.traffic += len(text)

    def delete(self, key):
        self._change()
        self.entries.pop(key, None)

    @property
    def size(self):
        return sum(len(key + text) for key, text in self.entries.items())

    def _change(self):
        if self.blocked:
            raise OSError
        if self.changes_until_killed == 0:
            raise Killed
        self.changes_until_killed -= 1


def match_of(link):
    return finish(open_record(read_link(link).record))


def start(saves, link=LONG):
    """Return a saved game of the link's moves."""
    return begin(saves, match_of(link), link)


def begin(saves, match, slot, origin="own", now=None):
    began = Beginning(next(ids), origin, slot, [], 1, "2027-01-03", given=False)
    saved = saves.start(match, began, now or next(clock))
    finish(saves.tidy())  # as the app does once its screen is still
    return saved


def best(saves, game):
    """Return the best result of the only variant that has been played."""
    return saves.best(game, *saves.variants(game))


def slide(saved, count=10**9, ways="LDRU", save_each=True):
    """Make up to `count` moves of 2048."""
    match = saved.match
    target = len(match.moves) + count
    for way in itertools.cycle(ways):
        if match.state.over or len(match.moves) == target:
            break
        if match.play(way) and save_each:
            saved.save(next(clock))
    saved.save(next(clock))
    return saved


def undo(saved, count=1):
    for _ in range(count):
        saved.match.undo()
        saved.save(next(clock))


def crash(saves, **fields):
    """Return a run of Flappy that ends at once."""
    match = Match(rules_of("flappy")(read_setup("flappy", fields)))
    match.play("0")
    match.state.advance(1000)
    return begin(saves, match, "#flappy")
