"""What counts, and which of two results is the better."""

from collections.abc import Collection, Iterable, Mapping
from typing import Literal, Protocol

type Status = Literal["playing", "won", "lost"]
# A higher score wins, or the lower clock of a win; or results are not compared at all.
type Ranking = Literal["score", "time", "none"]

RECENT = 30  # of each variant's results, the latest are kept whole


class Outcome(Protocol):
    @property
    def ranked_by(self) -> Ranking: ...
    @property
    def status(self) -> Status: ...
    @property
    def score(self) -> int: ...
    @property
    def milliseconds(self) -> int: ...


class Played(Outcome, Protocol):
    @property
    def aids(self) -> Collection[str]: ...
    @property
    def measures(self) -> Mapping[str, int]: ...


def is_timed_win(outcome: Outcome) -> bool:
    return outcome.ranked_by == "time" and outcome.status == "won"


def standing(outcome: Outcome) -> tuple[bool, int]:
    """Return a key that is greater for the better of two outcomes."""
    return (True, -outcome.milliseconds) if is_timed_win(outcome) else (False, outcome.score)


def counts(played: Played) -> bool:
    """Return whether a result can be a best. Nothing else decides that."""
    if played.aids:
        return False
    if played.ranked_by == "time":
        return played.status == "won" and played.milliseconds > 0  # not by its opening alone
    return played.ranked_by == "score" and played.score > 0


def best_first[Ranked: Played](results: Iterable[Ranked]) -> list[Ranked]:
    """Return the results that count. Equal ones keep their order."""
    return sorted(filter(counts, results), key=standing, reverse=True)
