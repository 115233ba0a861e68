"""The player's tries at the dailies, and the days that make a streak."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.catalog import rules_of
from game.core.daily import day_number
from game.core.record import Setup
from game.links.dailies import daily_setup, is_practice
from game.saves.entries import GIVEN, Result, Tally
from game.saves.memos import Memos
from game.saves.scores import ME, Score, add_score, read_score, score_of
from game.saves.store import Store

STREAK = "streak"
DAYS_WITH_MOVES = 14  # older days keep their scores alone


class Try(NamedTuple):
    id: str  # of its attempt
    number: int
    score: Score
    link: str  # "" while its attempt goes on


def is_try(result: Result) -> bool:
    """Return whether a result is of its day's setup, which an earlier release's daily is not."""
    if result.origin != "daily" or not result.daily:
        return False
    variant = {name: value for name, value in result.variant.items() if name != GIVEN}
    return variant == _variant_on(result.game, result.daily)


@lru_cache(64)  # a daily's header asks at every move
def _variant_on(game: str, date: str) -> Setup:
    return rules_of(game).variant(daily_setup(game, date))


def adds_to_streak(result: Result) -> bool:
    """Return whether a daily was finished, and begun on its day. A friend's day may be ahead."""
    if result.origin != "daily" or result.status == "playing" or not (result.daily and result.date):
        return False
    return day_number(result.daily) - day_number(result.date) in (0, 1)


def note_result(store: Store, result: Result, link: str) -> None:
    """Keep what the days need of a result, which itself is soon folded into a tally."""
    memos, game, date = Memos(store), result.game, result.daily
    if adds_to_streak(result):
        add_to_streak(store, [date])
    if not is_try(result):
        return
    score = score_of(result, is_practice(game, result.try_number))
    if not score.practice:
        if not memos.recall(f"tries.{date}"):
            memos.keep_last("tries.", DAYS_WITH_MOVES - 1)
        name = f"{game} {result.id}{' helped' * score.helped}"
        memos.note(f"tries.{date}", name, f"{result.try_number} {score.code} {link}")
    add_score(memos, ME, date, game, score)


def stored_tries(memos: Memos, game: str, date: str) -> list[Try]:
    """Return how the tries that count have ended, and how they stood at their first help."""
    found = []
    for name, fact in memos.recall(f"tries.{date}").items():
        (its_game, attempt_id, *_), (number, code, link) = name.split(), fact.split()
        if its_game == game:
            found.append(Try(attempt_id, int(number), read_score(code), link))
    return found


def streak_days(store: Store) -> set[str]:
    return set(Memos(store).recall(STREAK)) or days_in_results(store)


def days_in_results(store: Store) -> set[str]:
    """Return the streak's days as an earlier release kept them."""
    days = {result.daily for result in store.all(Result, "result.") if adds_to_streak(result)}
    return days.union(*(tally.days.split() for tally in store.all(Tally, "tally.")))


def add_to_streak(store: Store, dates: Iterable[str]) -> None:
    memos, days = Memos(store), streak_days(store).union(dates)
    if days != memos.recall(STREAK).keys():
        memos.remember(STREAK, dict.fromkeys(sorted(days), ""))
