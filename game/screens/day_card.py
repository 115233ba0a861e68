"""A day as plain text for a chat. It gives results, and nothing of how they came about."""

from collections.abc import Sequence

from game.links.dailies import daily_setup
from game.play.days import Daily
from game.saves.scores import Score
from game.screens.day_words import day_title, points_in_words, streak_in_words
from game.screens.summary import title_of
from game.ui.words import duration, tr

EMOJI = {"2048": "🔢", "mines": "💣", "snake": "🐍", "flappy": "🐤"}
WON, LOST, FLAME = "✅", "❌", "🔥"


def day_card(dailies: Sequence[Daily], streak: int) -> str:
    heading = [tr("Pocket Arcade"), day_title(dailies[0].date)]
    if streak:
        heading.append(f"{FLAME} {streak_in_words(streak)}")
    return "\n".join([" · ".join(heading), *map(_line, dailies)])


def _line(daily: Daily) -> str:
    words = tr("not played")
    if daily.best:
        score = daily.best.score
        words = _outcome(daily, score)
        words = tr("{result} (helped)", result=words) if score.helped else words
    title = title_of(daily.game)
    return f"{EMOJI[daily.game]} " + tr("{name}: {value}", name=title, value=words)


def _outcome(daily: Daily, score: Score) -> str:
    figure = score.figure
    if daily.is_given_up:
        return f"{LOST} {tr('gave up')}"
    if score.status == "playing":
        return tr("{score} before help", score=points_in_words(figure))
    if score.status == "won":
        return f"{WON} {duration(figure) if score.ranked_by == 'time' else points_in_words(figure)}"
    if daily.game == "flappy":  # which has no end to reach
        return tr("1 pipe") if figure == 1 else tr("{count} pipes", count=figure)
    if daily.game == "mines":
        return f"{LOST} {tr('hit a mine')}"
    if daily.game == "snake":
        goal = daily_setup(daily.game, daily.date)["goal"]
        return f"{LOST} " + tr("crashed at {count} of {goal} apples", count=figure, goal=goal)
    return f"{LOST} " + tr("stuck at {points}", points=points_in_words(figure))
