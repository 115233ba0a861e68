"""The friends' table: a day's points, a week's, and the player's record against each friend."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.daily import WEEK, shifted, weekday
from game.core.work import Work
from game.play.friends import Friend, Friends
from game.saves.scores import ME, Scores, read_scores, scores_on


class Row(NamedTuple):
    player: Friend
    scores: Scores
    points: int
    place: int  # from 1; equal points share one


class HeadToHead(NamedTuple):
    won: int
    lost: int
    drawn: int


class Standings:
    def __init__(self, friends: Friends) -> None:
        self.friends, self._memos = friends, friends.memos

    def players(self) -> list[Friend]:
        """Return the player, whose initials are "" until they are chosen, then the friends."""
        me = self.friends.me
        return [Friend(ME, me.initials if me else "", me.face if me else 0), *self.friends.all()]

    def day(self, date: str) -> list[Row]:
        """Return a row for each who has played on a day, the winner first."""
        played = [(each, self._scores(each.key, date)) for each in self.players()]
        played = [(player, scores) for player, scores in played if scores]
        everyone = [scores for _, scores in played]
        return _placed([Row(*each, _points(each[1], everyone), 0) for each in played])

    def week(self, date: str) -> Work[list[Row]]:
        """Return everyone's points from Monday to Sunday of a date's week, the most first."""
        points = dict.fromkeys(self.players(), 0)
        for day in range(WEEK):
            for row in self.day(shifted(date, day - weekday(date))):
                points[row.player] = points.get(row.player, 0) + row.points
            yield
        return _placed([Row(player, {}, total, 0) for player, total in points.items()])

    def record_against(self, key: str) -> Work[HeadToHead]:
        """Return how every game that both have played came out, for the player."""
        pairs = [(each.mine, each.theirs) for each in self.friends.games_of(key) if each.mine]
        for topic in self._memos.topics(f"scores.{key}."):
            month = topic.rpartition(".")[2]
            my_month = self.friends.days.month(month)
            for day, line in self._memos.recall(topic).items():
                mine, theirs = my_month.get(f"{month}-{day}", {}), read_scores(line)
                pairs += [(mine[game], theirs[game]) for game in mine if game in theirs]
            yield
        won = lost = drawn = 0
        for count, (one, other) in enumerate(pairs):
            won, lost = won + one.beats(other), lost + other.beats(one)
            drawn += one.draws_with(other)
            if count % 128 == 0:
                yield
        return HeadToHead(won, lost, drawn)

    def _scores(self, key: str, date: str) -> Scores:
        return self.friends.days.scores(date) if key == ME else scores_on(self._memos, key, date)


def _points(scores: Scores, everyone: Sequence[Scores]) -> int:
    return sum(
        score.beats(others[game])
        for game, score in scores.items()
        for others in everyone
        if game in others
    )


def _placed(rows: Sequence[Row]) -> list[Row]:
    """Return rows in an order that is the same on every friend's device."""
    ordered = sorted(rows, key=lambda row: (-row.points, row.player.initials, row.player.face))
    return [row._replace(place=1 + sum(r.points > row.points for r in rows)) for row in ordered]
