"""How the player stands in each day's four games, and their streak."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.daily import day_number, shifted
from game.core.game import Game
from game.core.work import Work
from game.links.dailies import TRIES, is_daily, is_practice
from game.links.link import Link
from game.links.records import read_link
from game.saves.days import Try, is_try, stored_tries
from game.saves.entries import Result
from game.saves.results import result_of
from game.saves.saves import Saves
from game.saves.scores import ME, Score, Scores, month_topic, read_scores, score_of, scores_on


class Daily(NamedTuple):
    """One game of one day, as far as the player has come."""

    game: str
    date: str
    score: Score | None  # the result that stands
    best: Try | None  # the try that made it, while its moves are kept
    used: int  # tries begun
    under_way: Try | None  # a try that counts, and can be played on
    before_help: bool  # whether the result is how a try stood at its first help

    @property
    def tries_left(self) -> int:
        return max(0, TRIES[self.game] - self.used)

    @property
    def is_done(self) -> bool:
        """Whether every try is won, lost or given up. A won 2048 may still be under way."""
        undecided = self.under_way is not None and self.under_way.score.status == "playing"
        return not (self.tries_left or undecided)

    @property
    def is_given_up(self) -> bool:
        """Whether the result that stands is of a try that was deleted before its end."""
        return bool(self.best and self.best.score.status == "playing" and not self.before_help)


class Days:
    def __init__(self, saves: Saves, today: Callable[[], str]) -> None:
        self._saves, self.today = saves, today

    def has_come(self, date: str) -> bool:
        """Return whether it is that day anywhere yet: a friend may live a day ahead."""
        return date <= shifted(self.today(), 1)

    def is_daily(self, state: Game) -> Work[bool]:
        """Return whether a game has the very setup of a day that has come."""
        date = state.setup.get("daily")
        return bool(date and self.has_come(date) and (yield from is_daily(state.name, state.setup)))

    def dailies(self, date: str) -> list[Daily]:
        return [self.daily(game, date) for game in TRIES]

    def daily(self, game: str, date: str) -> Daily:
        tries, going = stored_tries(self._saves.memos, game, date), self._under_way(game, date)
        decided = {each.id for each in tries if each.score.status != "playing"}
        going = [each for each in going if each.id not in decided]  # as after undoing a loss
        score = scores_on(self._saves.memos, ME, date).get(game)
        forgotten = score is not None and not tries
        used = TRIES[game] if forgotten else max((t.number for t in tries + going), default=0)
        tries += [each for each in going if each.score.status != "playing"]
        best = max(tries, key=lambda each: each.score.claim, default=None)
        if best and (score is None or best.score.claim >= score.claim):
            score = best.score
        first = min(going, key=lambda each: each.number, default=None)
        helped = {each.id for each in tries + going if each.score.helped}
        before_help = bool(best and best.id in helped and not best.score.helped)
        return Daily(game, date, score, best, used, first, before_help)

    def better_try(self, result: Result) -> Try | None:
        """Return what stands in place of a try: a better one, or itself before it had help."""
        if not is_try(result) or is_practice(result.game, result.try_number):
            return None
        best = self.daily(result.game, result.daily).best
        return best if best and best.link and best.score.claim > score_of(result).claim else None

    def scores(self, date: str) -> Scores:
        return {daily.game: daily.score for daily in self.dailies(date) if daily.score}

    def link(self, date: str) -> Link:
        """Return the tries that stand in a day, as far as their moves are kept."""
        records, tries = [], []
        for best in (daily.best for daily in self.dailies(date) if daily.best):
            going_on = None if best.link else self._saves.resume(best.id)
            if best.link or going_on:
                records.append(going_on.match.record if going_on else read_link(best.link).record)
                tries.append(best.number)
        return Link(tuple(records), tuple(tries), None, date, self.streak(date))

    def next_game(self, date: str, after: str = "") -> str:
        """Return a game of the day that has a try left, in turn from the one named, or ""."""
        dailies = self.dailies(date)
        start = [*TRIES].index(after) + 1 if after else 0
        waiting = [daily for daily in dailies[start:] + dailies[:start] if not daily.is_done]
        return min(waiting, key=lambda daily: daily.score is not None).game if waiting else ""

    def month(self, month: str) -> dict[str, Scores]:
        """Return the player's results in a month, written YYYY-MM, by date."""
        lines = self._saves.memos.recall(month_topic(ME, month)).items()
        going_on = {each.setup.get("daily", "") for each in self._saves.unfinished()}
        found = {f"{month}-{day}": read_scores(line) for day, line in lines}
        return found | {date: self.scores(date) for date in going_on if date.startswith(month)}

    def played(self) -> set[str]:
        """Return the dates that count towards a streak."""
        return self._saves.streak_days()

    def streak(self, date: str = "") -> int:
        """Return the days in a row up to a date, or the run that playing today would go on with."""
        days = set(map(day_number, self.played()))
        today = day_number(self.today())
        ends = [day_number(date)] if date else [today + 1, today, today - 1]
        return max(_run_up_to(end, days) for end in ends)

    def longest_streak(self) -> int:
        days = set(map(day_number, self.played()))
        return max((_run_up_to(day, days) for day in days if day + 1 not in days), default=0)

    def _under_way(self, game: str, date: str) -> list[Try]:
        return [
            Try(each.id, each.try_number, score_of(each), "")
            for each in self._saves.unfinished(game)
            if each.setup.get("daily") == date and not is_practice(game, each.try_number)
            if is_try(result_of(each))
        ]


def _run_up_to(end: int, days: set[int]) -> int:
    length = 0
    while end - length in days:
        length += 1
    return length
