"""The setups that `daily=DATE` names. Everyone must get the same, so they never change."""

import zlib

from game.catalog import rules_of
from game.core.daily import WEEK, edition, weekday
from game.core.dice import Dice
from game.core.fields import BadLink
from game.core.record import Record, Setup
from game.core.work import Work
from game.links.pasted import fields_of

TRIES = {"2048": 1, "mines": 1, "snake": 3, "flappy": 3}  # that count; any more are practice
EVERY_DAY = {"2048": "target=256", "mines": "mode=custom", "snake": "goal=25", "flappy": ""}
# From a gentle Monday to a hard Saturday, then Sunday. Setups with spaces between take turns.
WEEKDAYS = {
    "2048": ("stones=2", "stones=2", "size=3", "stones=2", "size=3", "stones=3", "size=3"),
    "mines": (
        "size=7x8&mines=9&logic=easy",
        "size=8x9&mines=12&logic=easy",
        "size=8x9&mines=12&logic=medium",
        "size=8x10&mines=14&logic=medium",
        "size=8x10&mines=16&logic=medium",
        "size=8x10&mines=17&logic=hard",
        "size=8x10&mines=13&logic=medium",
    ),
    "snake": (
        "twists=portals&apples=3&pace=slow twists=peaceful&apples=3",
        "twists=poison&apples=3 twists=bricks&apples=3",
        "twists=bricks twists=portals",
        "twists=runaway twists=dark",
        "twists=keys&apples=3 twists=swap",
        "twists=bricks,dark twists=poison,runaway twists=portals,bricks",
        "mode=wrap&twists=swap mode=wrap&twists=runaway&apples=3",
    ),
    "flappy": (
        "mode=glider&twists=narrowing",
        "mode=glider&twists=moving twists=narrowing",
        "twists=narrowing mode=glider&twists=flip",
        "twists=moving",
        "twists=flip",
        "twists=moving,flip twists=moving,narrowing twists=narrowing,flip",
        "mode=glider&twists=moving,flip mode=glider&twists=moving,narrowing",
    ),
}
# A day is listed once for each of its seeds that the coach could not finish. It takes the next.
PASSED_OVER = {
    "2048": (
        "15 16 23 30 37 45 48 57 59 87 92 104 127 128 130 134 160 191 192 198 203 212 265 265 282 "
        "288 289 297 297 297 297 297 297 297 298 307 309 318 318 328 337 345 349 357 392 416 429 "
        "429 441 454 464 475 477 498 499 513 513 524 527 536 565 576 583 610 611 632 654 657 660 "
        "664 664 667 680 685 701 730"
    )
}


def daily_setup(game: str, date: str) -> Setup:
    if game not in TRIES:
        raise BadLink("This game has no daily.")
    return drawn_setup(game, date, PASSED_OVER.get(game, "").split().count(str(edition(date))))


def drawn_setup(game: str, date: str, draw: int) -> Setup:
    """Return a day's setup with the first of its seeds, or a later one."""
    day = edition(date)
    turns = WEEKDAYS[game][weekday(date)].split()
    fields = fields_of(f"{EVERY_DAY[game]}&{turns[day // WEEK % len(turns)]}")
    dice = Dice(zlib.crc32(f"{game} {day} {draw}".encode()))
    fields["seed"] = str(dice.below(10**6))
    if game == "mines":  # everyone begins from the same opening, away from the edge
        sides = map(int, fields["size"].split("x"))
        fields["start"] = ".".join(str(1 + dice.below(side - 2)) for side in sides)
    return {**rules_of(game).read_setup(fields), "daily": date}


def is_daily(game: str, setup: Setup) -> Work[bool]:
    """Return whether a dealt setup is the one of its date. A link may claim any date."""
    if "daily" not in setup:
        return False
    true = daily_setup(game, setup["daily"])
    if not true.items() <= setup.items():
        return False
    return (yield from rules_of(game).deal(Record(game, true))).setup == setup


def is_practice(game: str, try_number: int) -> bool:
    """Return whether a try at a daily comes after those that count."""
    return try_number > TRIES.get(game, 0)


def is_daily_practice(game: str, setup: Setup, try_number: int) -> bool:
    """Return whether a game is practice at a daily. Other games have tries too, with no limit."""
    return "daily" in setup and is_practice(game, try_number)
