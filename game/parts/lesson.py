"""What a game teaches: a course of lessons, each an endless supply of positions to solve."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from game.core.dice import Dice
from game.core.game import Game
from game.core.record import Move
from game.core.work import Work
from game.parts.menu import Picture
from game.parts.view import View
from game.ui.words import tr

# An "aside" is a move that was neither wrong nor what was asked for, and is not made.
type Judgement = Literal["", "right", "aside", "wrong", "solved"]


class Exercise[V: View[Any]](ABC):
    """One position and a task. It judges each move, and marks the board through the game's view."""

    view: V
    state: Game
    choices: Sequence[Move] = ()  # answers to press, where the board is only to be read
    remark = ""  # on the latest move or hint, in place of the task

    def begin(self, view: V) -> None:
        """Take a view that has just been given this state."""
        self.view = view

    @abstractmethod
    def task(self) -> str: ...

    @abstractmethod
    def play(self, move: Move) -> Judgement:
        """Judge a move, and make it if it is right. The empty judgement is for one to ignore."""

    @abstractmethod
    def hint(self) -> Work[None]:
        """Show the answer, or the next step towards it."""

    def hint_label(self) -> str:
        return tr("Hint")

    def update(self, now: float) -> None:
        """Catch up with the time."""


class Lesson(NamedTuple):
    id: str  # in links and saves
    title: str
    idea: str
    picture: Picture
    deal: Callable[[Dice], Work[Exercise[Any]]]
    stars: int = 3  # positions to solve in a row; more where a guess would often be right

    def position(self, number: int) -> Work[Exercise[Any]]:
        """Return the same position for the same number, so that a reload finds it again."""
        return self.deal(Dice(number << 32 | zlib.crc32(self.id.encode())))


class Course(NamedTuple):
    lessons: Sequence[Lesson]
    puzzle_idea: str
    # Each takes the code of a puzzle, and raises BadLink for what is none.
    open_puzzle: Callable[[str], Work[Exercise[Any]]]
    puzzle_picture: Callable[[str], Picture]
