"""Shared links: their length beside format 1, and the time to write and read a long one."""

import random
import time
from collections.abc import Iterator
from statistics import quantiles

from bench.figures import Figure
from bench.samples import played
from game.catalog import open_record
from game.core.game import Game
from game.core.match import Match
from game.core.record import Record
from game.core.work import Work, finish
from game.links.link import Link, Sender
from game.links.records import (
    read_link,
    reading_link,
    share_link,
    stored_link,
    writing_link,
)
from tests.links.days import day_link

BITS_PER_LETTER = 5.954  # log2 of 62
LONG_RUNS = {
    "Snake, a filled board": ("#snake?seed=1", 10**6),
    "Snake, 60 apples": ("#snake?seed=2", 60),
    "Snake, a maze to 100": ("#snake?mode=maze&seed=3", 100),
    "Flappy, 200 pipes": ("#flappy?seed=1", 200),
    "Flappy, 200 pipes in the glider": ("#flappy?mode=glider&seed=1", 200),
}


def measure() -> list[Figure]:
    return [*_lengths(), *_corner_play(), _whole_day(), *_times()]


def coached(link: str, score: int) -> Record:
    """Return the coach's game, up to a score."""
    return played(link, score).record


def cornered(link: str, moves: int, slips: float = 0.2) -> Record:
    """Return a 2048 game that goes left or down if it can, but for a share of random moves."""
    match, chance = _opened(link), random.Random(link)
    while len(match.moves) < moves and not match.state.over:
        order = chance.sample("LD", 2) + list("RU")
        any(map(match.play, chance.sample("LDRU", 4) if chance.random() < slips else order))
    return match.record


def clicked(link: str) -> Record:
    """Return the coach's Minesweeper game, at a person's uneven pace."""
    record, chance, clock, moves = coached(link, 10**6), random.Random(link), 0, []
    for move in record.moves:
        clock += round(chance.lognormvariate(6.5, 0.8))
        moves.append(f"{move.partition('@')[0]}@{clock}")
    return record._replace(moves=moves, clock=clock)


def _opened(link: str) -> Match[Game]:
    return finish(open_record(read_link(link).record))


def _lengths() -> Iterator[Figure]:
    runs = {name: (coached(*run), "at most 30%") for name, run in LONG_RUNS.items()}
    runs["Minesweeper, Expert"] = clicked("#mines?mode=expert&seed=1&start=15.8"), "at most 35%"
    for name, (record, target) in runs.items():
        new, old = len(share_link(record)), len(stored_link(record))
        result = f"{new} characters, {new / old:.0%} of format 1"
        yield Figure(f"Link: {name} ({len(record.moves)} moves)", result, target)


def _corner_play() -> Iterator[Figure]:
    for slips in (0, 0.2):
        games = [cornered(f"#2048?seed={10**9 - seed}", 10**6, slips) for seed in range(40)]
        worst = max((len(share_link(game)) - 30) / len(game.moves) for game in games)
        yield Figure(
            f"Link: 2048 in a corner, {slips:.0%} of moves at random; the worst of 40 games",
            f"30 characters and {worst * BITS_PER_LETTER:.2f} bits a move",
            "30 characters and 1.7 bits",
        )


def _whole_day() -> Figure:
    lengths = []
    for date in (f"2027-01-{day:02}" for day in range(4, 11)):
        records = [
            cornered(f"#2048?daily={date}", 300),
            clicked(f"#mines?daily={date}"),
            coached(f"#snake?daily={date}", 25),
            coached(f"#flappy?daily={date}", 40),
        ]
        sender = Sender("ABC", 7, 2**32 - 1)
        lengths.append(len(day_link(records, [1, 1, 3, 2], 100, sender=sender)))
    name = "Link: a whole day with 25 apples and 40 pipes, over a week"
    return Figure(name, f"{min(lengths)} to {max(lengths)} characters", "at most 700")


def _times() -> Iterator[Figure]:
    record = cornered("#2048?size=8&seed=5&target=1048576", 10_000)
    jobs: dict[str, Work[object]] = {
        "write": writing_link(Link((record,))),
        "read": reading_link(share_link(record)),
    }
    for name, job in jobs.items():
        slices = list(_slices(job))
        result = f"{sum(slices):.0f} ms, in slices of {quantiles(slices, n=100)[-1]:.1f} ms (p99)"
        yield Figure(f"Link: {name} {len(record.moves)} moves of 2048 on 8×8, native", result)


def _slices(work: Work[object]) -> Iterator[float]:
    """Yield the CPU milliseconds that a job spends between its breaks."""
    began = time.process_time()
    for _ in work:
        yield (time.process_time() - began) * 1000
        began = time.process_time()
    yield (time.process_time() - began) * 1000
