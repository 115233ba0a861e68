"""Which games have been given away, and in which attempt. Having seen the answer is help."""

from game.core.game import Game
from game.saves.entries import checksum
from game.saves.saves import Saves

ELSEWHERE = "*"  # in a replay or a review, or in more than one attempt
KEPT = 256  # in each of 16 entries, the latest


class Sightings:
    def __init__(self, saves: Saves) -> None:
        self._memos = saves.memos

    def note(self, state: Game, attempt_id: str) -> None:
        if mark := _mark(state):
            is_first = not self.gave_away(state, attempt_id)
            self._memos.note(f"seen.{mark[0]}", mark, attempt_id if is_first else ELSEWHERE, KEPT)

    def gave_away(self, state: Game, attempt_id: str) -> bool:
        """Return whether a game has been seen anywhere but in this attempt."""
        mark = _mark(state)
        seen = self._memos.recall(f"seen.{mark[0]}") if mark else {}
        return seen.get(mark) not in (None, attempt_id)


def _mark(state: Game) -> str:
    identity = state.identity(state.setup)
    return identity and checksum(identity) + checksum([state.name, identity[::-1]])[:4]
