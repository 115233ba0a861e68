"""How far a player is with the lessons. None of it is a result, so a lesson sets no best."""

from typing import NamedTuple

from game.saves.saves import Saves

EXAMPLE = 0  # the number of the position that a lesson begins with


class Practice(NamedTuple):
    """A lesson under way."""

    stars: int  # positions solved in a row, with no mistake and no hint
    number: int  # of the position to be solved next


class Learning:
    def __init__(self, saves: Saves) -> None:
        self._memos = saves.memos

    @property
    def has_begun(self) -> bool:
        return bool(self._memos.recall("practice") or self.finished)

    @property
    def finished(self) -> set[str]:
        return set(self._memos.recall("lessons"))

    def finish(self, lesson: str) -> None:
        self._memos.note("lessons", lesson, True)

    def practice(self, lesson: str) -> Practice:
        match self._memos.recall("practice").get(lesson):
            case [int(stars), int(number)] if min(stars, number) >= 0:
                return Practice(stars, number)
        return Practice(0, EXAMPLE)

    def keep(self, lesson: str, practice: Practice) -> None:
        self._memos.note("practice", lesson, list(practice))
