"""Results: ranking them, counting them, and folding old ones into tallies.

Nothing here is a counter. Games are counted as sets of ids, so two tabs writing at once, or a
file imported twice, can neither lose a game nor count one again.
"""

import binascii
import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.fields import Fields
from game.core.ranking import RECENT, best_first
from game.core.work import Work
from game.saves.days import add_to_streak, adds_to_streak
from game.saves.entries import Replay, Result, Summary, Tally, variant_prefix
from game.saves.store import Store

BEST = 5  # results kept whole for each variant, beside the latest
WHOLE_VARIANTS = 24  # of a game, the latest played; any other keeps its counts and its best
RECENT_REPLAYS = 3
REPLAY_BUDGET = 250_000  # characters for each game
FULL_TALLY = 4000  # characters


class Counts(NamedTuple):
    won: set[str]
    lost: set[str]
    days: set[str]  # of streaks, as an earlier release kept them


def result_of(summary: Summary) -> Result:
    shared = {name: getattr(summary, name) for name in Result._fields if name != "daily"}
    return Result(**shared, daily=summary.setup.get("daily", ""))


def ranked(results: Iterable[Result]) -> list[Result]:
    """Return the results that can be a best, the best first and each game once."""
    games: dict[str, Result] = {}
    for result in best_first(sorted(results, key=lambda result: result.time)):
        games.setdefault(result.id, result)
    return list(games.values())


def latest(results: Iterable[Result]) -> list[Result]:
    """Return the last result of each game that was won or lost, the oldest first."""
    games: dict[str, Result] = {}
    for result in sorted(results, key=lambda result: (result.time, result.key), reverse=True):
        if result.status != "playing":
            games.setdefault(result.id, result)
    return list(games.values())[::-1]


def mark(game_id: str) -> str:
    """Return eight characters that stand for a game in a tally."""
    name = game_id.encode()
    digest = zlib.crc32(name) << 16 | binascii.crc_hqx(name, 0)
    return binascii.b2a_base64(digest.to_bytes(6), newline=False).decode()


def count(results: Sequence[Result], tallies: Iterable[Tally]) -> Counts:
    won = {mark(result.id) for result in results if result.status == "won"}
    lost = {mark(result.id) for result in results if result.status == "lost"}
    days: set[str] = set()
    for tally in tallies:
        won.update(tally.won.split())
        lost.update(tally.lost.split())
        days.update(tally.days.split())
    return Counts(won, lost - won, days)


def replay_key(result: Result) -> str:
    return Replay(result.key, "").key


def mark_untidy(store: Store, result: Result) -> None:
    store.untidy[variant_prefix(result.game, result.variant)] = result


def tidy_results(store: Store) -> Work[None]:
    """Bring the variants that have new results back within their limits. It may be cut short."""
    while store.untidy:
        prefix, result = next(iter(store.untidy.items()))
        yield from store.check(Result, f"result.{result.game}.")
        store.refresh()
        _fold_old_results(store, result.game, result.variant)
        yield
        _fold_old_variants(store, result.game)
        yield
        _keep_replays_in_budget(store, result.game)
        if store.untidy.get(prefix) is result:  # or else more has happened in the meantime
            del store.untidy[prefix]


def _fold_old_results(store: Store, game: str, variant: Fields) -> None:
    """Fold a variant's old results into a tally, and drop the moves that nobody can watch."""
    results = store.all(Result, f"result.{variant_prefix(game, variant)}")
    best, recent = ranked(results)[:BEST], latest(results)[-RECENT:]
    # Also the best that did without something which the game measures, such as flags.
    spare = {name: r for r in ranked(results)[::-1] for name, n in r.measures.items() if not n}
    kept = {result.key for result in (*best, *recent, *spare.values())}
    if old := [result for result in results if result.key not in kept]:
        _fold(store, old)
    # A replay is written before its result, so one with none may be another tab's latest.
    unwatched = {*map(replay_key, results)} - {*map(replay_key, best + recent[-RECENT_REPLAYS:])}
    for replay in store.all(Replay, f"replay.{variant_prefix(game, variant)}"):
        if replay.key in unwatched:
            store.delete(replay.key)


def _fold_old_variants(store: Store, game: str) -> None:
    by_variant: dict[object, list[Result]] = {}
    for result in sorted(store.all(Result, f"result.{game}."), key=lambda result: -result.time):
        by_variant.setdefault(frozenset(result.variant.items()), []).append(result)
    for results in list(by_variant.values())[WHOLE_VARIANTS:]:
        best = ranked(results)[:1] or results[:1]
        if old := [result for result in results if result not in best]:
            _fold(store, old)
            for result in old:
                store.delete(replay_key(result))


def _fold(store: Store, old: Sequence[Result]) -> None:
    game, variant = old[0].game, old[0].variant
    if dates := [result.daily for result in old if adds_to_streak(result)]:
        add_to_streak(store, dates)
    tallies = store.all(Tally, f"tally.{variant_prefix(game, variant)}")
    known = count((), tallies)
    new = Counts(*(ours - theirs for ours, theirs in zip(count(old, ()), known, strict=True)))
    if any(new):
        growing = [tally for tally in tallies if len(tally.won + tally.lost) < FULL_TALLY]
        both = zip(new, count((), growing), strict=True)
        folded = Tally(game, variant, *(" ".join(sorted(ours | theirs)) for ours, theirs in both))
        store.put(folded)
        for key in {tally.key for tally in growing} - {folded.key}:
            store.delete(key)
    for result in old:
        store.delete(result.key)


def _keep_replays_in_budget(store: Store, game: str) -> None:
    sizes = {key: len(text) for key, text in store.texts(f"replay.{game}.").items()}
    excess = sum(sizes.values()) - REPLAY_BUDGET
    if excess <= 0:
        return
    results = store.all(Result, f"result.{game}.")
    records = {variant_prefix(game, result.variant): result for result in reversed(ranked(results))}
    by_worth = sorted(results, key=lambda result: (result in records.values(), result.time))
    for key in map(replay_key, by_worth[:-1]):
        if excess > 0 and key in sizes:
            excess -= sizes[key]
            store.delete(key)
