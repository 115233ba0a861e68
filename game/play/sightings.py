"""Which games have been given away, and in which attempt. Having seen the answer is help."""

from game.core.game import Game
from game.saves.entries import checksum
from game.saves.saves import Saves

ELSEWHERE = "*"  # in a replay or a review, or in more than one attempt
KEPT = 256  # in each of 16 entries, the latest


class Sightings:
    def __init__(self, saves: Saves) -> None:
        self._saves, self._memos = saves, saves.memos

    def note(self, state: Game, attempt_id: str) -> None:
        if mark := _mark(state):
            is_first = not self._seen_elsewhere(mark, attempt_id)
            self._memos.note(f"seen.{mark[0]}", mark, attempt_id if is_first else ELSEWHERE, KEPT)

    def gave_away(self, state: Game, attempt_id: str) -> bool:
        """Return whether a game has been seen anywhere but in this attempt."""
        return bool(mark := _mark(state)) and self._seen_elsewhere(mark, attempt_id)

    def would_spoil(self, state: Game) -> bool:
        """Return whether seeing a game now would be the first help in an attempt under way."""
        identity = state.identity(state.setup)
        return identity != "" and any(
            not (each.aids or self.gave_away(state, each.id))
            for each in self._saves.unfinished(state.name)
            if state.identity(each.setup) == identity
        )

    def _seen_elsewhere(self, mark: str, attempt_id: str) -> bool:
        return self._memos.recall(f"seen.{mark[0]}").get(mark) not in (None, attempt_id)


def shows_answer(state: Game, purpose: str, mine: bool) -> bool:
    """Return whether a replay or a review gives a game away. One's own moves show nothing new."""
    return bool(state.secret) and not (mine and purpose == "watch" and state.secret == "moves")


def _mark(state: Game) -> str:
    identity = state.identity(state.setup)
    return identity and checksum(identity) + checksum([state.name, identity[::-1]])[:4]
