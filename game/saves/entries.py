"""The kinds of entry in storage, and their JSON. docs/saves.md describes the format."""

import json
import re
import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args

from game.catalog import GAMES
from game.core.daily import day_number
from game.core.fields import Fields
from game.core.ranking import Ranking, Status
from game.core.record import AIDS, Aid, Setup

VERSION = 2

type Entry = dict[str, Any]


# How an attempt began: as the mode's own game, from a link to one setup, as a daily, as a race
# against a friend's link, or by taking over a replay or a review.
type Origin = Literal["own", "link", "daily", "race", "takeover"]

GIVEN = "given"  # in a variant, marks boards that were not dealt on this device


class Newer(Exception):
    """An entry from a later version of the arcade, or of a game or mode that this one lacks."""


# What reading a damaged entry, or handing its contents to the rules, may raise.
DAMAGE = (ValueError, TypeError, LookupError, ArithmeticError, AttributeError, RecursionError)


class Summary(NamedTuple):
    """An attempt, finished or not, less the moves that fill whole pages."""

    id: str
    game: str
    origin: Origin
    slot: str  # the link that finds it: of its variant if it is the player's own, else its setup
    rivals: list[str]  # the links that it races
    try_number: int
    date: str  # the local date on which it began
    setup: Setup
    variant: Setup
    ranked_by: Ranking
    status: Status
    over: bool
    score: int
    moves: int
    clock: int
    milliseconds: int
    measures: dict[str, int]
    aids: list[Aid]
    page: str  # the name of the last full page, or ""
    tail: str  # the moves after it
    undone: str  # the moves that Redo brings back, the next one last
    time: float

    @property
    def key(self) -> str:
        return f"game.{self.id}"


class Result(NamedTuple):
    """How a game ended or, with the status "playing", how far it got."""

    id: str
    game: str
    origin: Origin
    try_number: int
    date: str
    variant: Setup
    ranked_by: Ranking
    status: Status
    score: int
    moves: int
    milliseconds: int
    measures: dict[str, int]
    aids: list[Aid]
    daily: str
    time: float

    @property
    def key(self) -> str:
        # Help starts a second entry, so that it cannot erase what was reached without it.
        aided = ".aided" if self.aids else ""
        return f"result.{variant_prefix(self.game, self.variant)}{self.id}{aided}"


class Replay(NamedTuple):
    """The moves of a result, apart from it so that start-up need not read them."""

    of: str  # the result's key
    link: str

    @property
    def key(self) -> str:
        return "replay" + self.of.removeprefix("result")


class Tally(NamedTuple):
    """What is left of old results: their marks and daily dates, with spaces between."""

    game: str
    variant: Setup
    won: str
    lost: str
    days: str

    @property
    def key(self) -> str:
        name = checksum([self.won, self.lost, self.days])
        return f"tally.{variant_prefix(self.game, self.variant)}{name}"


class Memo(NamedTuple):
    """Small facts by name. An import adds the names that this device lacks."""

    topic: str
    facts: dict[str, Any]

    @property
    def key(self) -> str:
        return f"memo.{self.topic}"


type Stored = Summary | Result | Replay | Tally | Memo


def checksum(value: object) -> str:
    return f"{zlib.crc32(json.dumps(value, sort_keys=True).encode()):08x}"


def variant_prefix(game: str, variant: Fields) -> str:
    """Return the part of a key that gathers the results of one variant."""
    return _prefix(game, *variant.items())


@lru_cache(256)
def _prefix(game: str, *fields: tuple[str, str]) -> str:
    return f"{game}.{checksum(dict(fields))}."


def sealed(fields: Entry) -> Entry:
    return {"v": VERSION, **fields, "sum": checksum(fields)}


def is_intact(entry: Entry) -> bool:
    fields = {name: value for name, value in entry.items() if name not in ("v", "sum")}
    return entry.get("sum") == checksum(fields)


def require(condition: object) -> None:
    if not condition:
        raise ValueError("damaged entry")


def current(entry: Any) -> Entry:
    """Return parsed JSON as an entry, if it is of this version or an earlier one."""
    if entry["v"] > VERSION:
        raise Newer
    require(entry["v"] in range(1, VERSION + 1))
    return dict(entry)


def decode[Kind: Stored](kind: type[Kind], key: str, entry: Entry) -> Kind:
    """Return the value of an entry, or raise Newer or one of DAMAGE."""
    require(is_intact(entry))
    if entry["v"] == 1 and kind in (Summary, Result):
        entry = _from_version_1(entry)
    require(all(CHECKS.get(name, _text)(entry[name]) for name in kind._fields))
    value = kind(*(entry[name] for name in kind._fields))
    require(value.key == key and (kind is not Memo or _has_sound_facts(entry)))
    if ("game" in entry and entry["game"] not in GAMES) or set(entry.get("aids", ())) - {*AIDS}:
        raise Newer
    return value


def _from_version_1(entry: Entry) -> Entry:
    daily = entry.get("daily") or entry.get("setup", {}).get("daily", "")
    rivals = [entry["rival"]] if entry.get("rival") else []
    origin = "race" if rivals else "link" if "seed=" in entry.get("slot", "") else "own"
    origin = "daily" if daily else origin
    return entry | {
        "origin": "takeover" if "replay" in entry["aids"] and not rivals else origin,
        "rivals": rivals,
        "try_number": 1,
        "date": daily,
        "over": False,
        "milliseconds": entry["clock"],  # which only Minesweeper was ranked by
        "measures": {},
        "undone": "",
    }


def _has_sound_facts(memo: Entry) -> bool:
    if memo["topic"] == "streak":
        return all(map(day_number, memo["facts"]))
    if not (pattern := FACTS.get(memo["topic"].partition(".")[0])):
        return True
    lines = (f"{name}={fact}" for name, fact in memo["facts"].items())
    return is_fields(memo["facts"]) and all(map(re.compile(pattern).fullmatch, lines))


def is_id(value: Any) -> bool:
    return re.fullmatch("[a-z0-9-]{1,64}", value) is not None


def is_fields(value: Any) -> bool:
    return isinstance(value, dict) and all(map(_text, value.values()))


def _text(value: Any) -> bool:
    return isinstance(value, str)


def _texts(value: Any) -> bool:
    return isinstance(value, list) and all(map(_text, value))


def _count(value: Any) -> bool:
    return type(value) is int and 0 <= value < 2**63


SCORE, DATE = "[TXUWLS][0-9]{1,40}h?p?", "[0-9]{4}-[0-9]{2}-[0-9]{2}"
FRIEND, GAME = "([0-9a-f]{8}|by-[a-z0-9]{1,3})", f"({'|'.join(GAMES)})"
NAMED, LINK = "[A-Z0-9]{1,3} (25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])", "#[!-~]+"
# What each fact looks like as NAME=FACT, by the first word of its memo's topic.
FACTS = {
    "player": f"me={NAMED} [0-9]{{1,9}}",
    "friends": f"{FRIEND}={NAMED} {DATE}",
    "scores": f"[0-9]{{2}}=(({SCORE}|-)( |$)){{4}}",
    "tries": f"{GAME} [a-z0-9-]+( helped)?=[0-9] {SCORE} {LINK}",
    "ghosts": f"{FRIEND} {GAME}={LINK}",
    "games": f"{GAME} [0-9a-f]+={SCORE}( {LINK})?",
    "sent": f"{GAME} [0-9a-f]+={SCORE}",
}
CHECKS: dict[str, Callable[[Any], object]] = {
    "id": is_id,
    "topic": lambda value: re.fullmatch("[a-z0-9.-]{1,64}", value),
    "facts": lambda value: isinstance(value, dict),
    "origin": lambda value: value in get_args(Origin.__value__),
    "rivals": _texts,
    "try_number": _count,
    "date": lambda value: value == "" or day_number(value),
    "over": lambda value: isinstance(value, bool),
    "milliseconds": _count,
    "measures": lambda value: all(map(_count, value.values())),
    "setup": is_fields,
    "variant": is_fields,
    "ranked_by": lambda value: value in ("score", "time", "none"),
    "status": lambda value: value in ("playing", "won", "lost"),
    "score": _count,
    "moves": _count,
    "clock": _count,
    "aids": _texts,
    "daily": lambda value: value == "" or day_number(value),
    "days": lambda value: all(map(day_number, value.split())),
    "time": lambda value: 0 <= value < 2**63,
    "of": lambda value: re.fullmatch(r"result\.[a-z0-9.-]{1,100}", value),
}
