"""Everyone's results in the dailies, at a few characters each, so that years of them fit."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.game import Game
from game.core.match import Match
from game.core.ranking import Outcome, Played, Ranking, Status, is_timed_win, standing
from game.links.dailies import TRIES
from game.saves.memos import Memos

ME = "me"  # in place of a friend's key
UNPLAYED, HELPED, PRACTICE = "-", "h", "p"
LETTERS: dict[tuple[Ranking, Status], str] = {
    ("time", "won"): "T",
    ("time", "lost"): "X",
    ("time", "playing"): "U",
    ("score", "won"): "W",
    ("score", "lost"): "L",
    ("score", "playing"): "S",
}
KINDS = {letter: kind for kind, letter in LETTERS.items()}


class Score(NamedTuple):
    """All that a table needs of a result."""

    ranked_by: Ranking
    status: Status
    figure: int  # the milliseconds of a timed win, or else the score
    helped: bool = False
    practice: bool = False

    @property
    def score(self) -> int:
        return self.figure

    @property
    def milliseconds(self) -> int:
        return self.figure

    @property
    def earns_points(self) -> bool:
        return not (self.helped or self.practice)

    @property
    def claim(self) -> tuple[object, ...]:
        """Of one player's results in one game, that with the greatest claim is the one to show."""
        return not self.practice, not self.helped, standing(self), self.status != "playing"

    def beats(self, other: "Score") -> bool:
        """Return whether this result earns a point against another."""
        return self.earns_points and standing(self) > standing(other)

    def draws_with(self, other: "Score") -> bool:
        return self.earns_points and other.earns_points and standing(self) == standing(other)

    @property
    def code(self) -> str:
        letter = LETTERS[self.ranked_by, self.status]
        return f"{letter}{self.figure}{HELPED * self.helped}{PRACTICE * self.practice}"


type Scores = dict[str, Score]  # of one player on one day, by game


def score_of[G: Game](played: Played | Match[G], practice: bool = False) -> Score:
    outcome: Outcome = played.state if isinstance(played, Match) else played
    figure = outcome.milliseconds if is_timed_win(outcome) else outcome.score
    ranked_by: Ranking = "time" if outcome.ranked_by == "time" else "score"
    return Score(ranked_by, outcome.status, figure, bool(played.aids), practice)


def read_score(code: str) -> Score:
    figure = int(code[1:].rstrip(HELPED + PRACTICE))
    return Score(*KINDS[code[0]], figure, HELPED in code, PRACTICE in code)


def read_scores(line: str) -> Scores:
    codes = zip(TRIES, line.split(), strict=False)
    return {game: read_score(code) for game, code in codes if code != UNPLAYED}


def line_of(scores: Scores) -> str:
    return " ".join(scores[game].code if game in scores else UNPLAYED for game in TRIES)


def joined(ours: Scores, theirs: Mapping[str, Score]) -> Scores:
    """Return the result with the greater claim in each game, whichever came first."""
    return ours | {
        game: score
        for game, score in theirs.items()
        if game not in ours or score.claim > ours[game].claim
    }


def month_topic(who: str, date: str) -> str:
    return f"scores.{who}.{date[:7]}"


def scores_on(memos: Memos, who: str, date: str) -> Scores:
    return read_scores(memos.recall(month_topic(who, date)).get(date[8:], ""))


def add_score(memos: Memos, who: str, date: str, game: str, score: Score) -> bool:
    """Keep a result unless one with a greater claim is there. Return whether it was news."""
    line = line_of(joined(scores_on(memos, who, date), {game: score}))
    return memos.note(month_topic(who, date), date[8:], line)
