"""Days and their results in words."""

from game.core.daily import edition, weekday
from game.links.dailies import TRIES, is_practice
from game.play.days import Daily
from game.saves.days import is_try
from game.saves.entries import Result
from game.saves.scores import Score
from game.ui.widgets import Gauge
from game.ui.words import duration, phrase, tr

WEEKDAYS = phrase("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
MONTHS = phrase(
    "January February March April May June July August September October November December"
)
EARLIER_DAY = phrase("An earlier day adds nothing to your streak.")


def day_title(date: str) -> str:
    number = edition(date)
    return tr("Day {number}", number=number) if number > 0 else date


def month_name(date: str) -> str:
    return tr(MONTHS).split()[int(date[5:7]) - 1]


def date_in_words(date: str) -> str:
    name = tr(WEEKDAYS).split()[weekday(date)]
    return tr("{weekday} {day} {month}", weekday=name, day=int(date[8:]), month=month_name(date))


def streak_in_words(days: int) -> str:
    return tr("{days}-day streak", days=days)


def points_in_words(points: int) -> str:
    return tr("1 point") if points == 1 else tr("{count} points", count=points)


def score_figure(score: Score) -> str:
    if score.ranked_by == "score":
        return str(score.figure)
    if score.status == "won":
        return duration(score.figure)
    return tr("Lost") if score.status == "lost" else tr("Not done")


def score_remark(score: Score) -> str:
    """Return what must be said beside a figure, if anything."""
    if score.helped or score.practice:
        return tr("helped") if score.helped else tr("practice")
    if score.ranked_by == "time" and score.status != "won":
        return tr("at {score}", score=score.figure)
    return tr("not done") if score.status == "playing" else ""


def score_in_words(score: Score) -> str:
    figure, remark = score_figure(score), score_remark(score)
    if remark and not score.earns_points:
        return f"{figure} · {remark}"
    return f"{figure} {remark}".strip()


def daily_state(daily: Daily) -> str:
    """Return whether a daily is open, how many tries it has left, or how it went."""
    score, left = daily.score, daily.tries_left
    if daily.under_way and daily.under_way.score.status == "playing":
        return tr("Continue")
    if score is None:
        return tr("Play")
    if left:
        tries = tr("1 try left") if left == 1 else tr("{count} tries left", count=left)
        return f"{tr('Helped') if score.helped else score_figure(score)} · {tries}"
    if daily.is_given_up:
        return tr("Gave up")
    if score.status == "playing" and daily.before_help:
        return tr("{score} before help", score=score.figure)
    if (daily.game, score.status, score.helped) == ("2048", "lost", False):
        return f"{tr('Lost')} · {score.figure}"
    return score_in_words(score)


def try_in_words(result: Result) -> str:
    """Return which try of a daily a result is, where that is worth saying."""
    number, tries = result.try_number, TRIES.get(result.game, 1)
    if not is_try(result) or number == tries == 1:
        return ""
    if is_practice(result.game, number):
        return tr("Practice")
    return tr("Try {number} of {tries}", number=number, tries=tries)


def streak_gauges(streak: int, longest: int) -> list[Gauge]:
    return [Gauge(tr("Streak"), str(streak), "accent"), Gauge(tr("Longest streak"), str(longest))]
