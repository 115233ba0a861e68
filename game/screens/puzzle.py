"""A puzzle made of a mistake: the player's own from the deck, or a friend's from a link."""

from functools import partial
from typing import Any

from pygame import FRect

from game.parts.lesson import Exercise
from game.play.deck import Deck, Puzzle
from game.screens.courses import COURSES, puzzle_address, waiting_puzzles
from game.screens.exercise import ExerciseScreen, draw_idea
from game.screens.header import draw_header
from game.screens.router import LEARN, Router
from game.screens.sharing import Sharing
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.widgets import Button
from game.ui.words import phrase, tr


class PuzzleScreen(ExerciseScreen):
    title_phrase = phrase("Puzzle")

    def __init__(
        self,
        ui: Ui,
        router: Router,
        exercise: Exercise[Any],
        puzzle: Puzzle,
        deck: Deck,
        sharing: Sharing,
    ) -> None:
        super().__init__(ui, router, exercise)
        self.puzzle, self._deck, self._sharing = puzzle, deck, sharing
        self._idea = COURSES[puzzle.game].puzzle_idea
        self._following: Puzzle | None = None
        ui.feedback.announce(f"{tr(self._idea)} {self.caption()}")

    @property
    def subtitle(self) -> str:
        return tr(self.menu.title)

    def on_help(self, missed: bool) -> None:
        self._deck.put_back(self.puzzle)

    def on_solved(self) -> None:
        if self.alone:
            self._deck.mark_solved(self.puzzle)
            self.ui.feedback.celebrate(self.board)
        else:
            self.ui.feedback.sound("point")
        others = (each for each in waiting_puzzles(self._deck) if each != self.puzzle)
        self._following = next(others, None)

    def outcome(self) -> str:
        if self.alone:
            return tr("Puzzle solved.")
        return tr("It stays in your puzzles until you solve it with no mistake or hint.")

    def next_steps(self) -> list[Button]:
        label, address = tr("All lessons"), LEARN
        if self._following:
            label, address = tr("Next puzzle"), puzzle_address(self._following)
        go_on = partial(self.router.go, address, replace=True)
        send = Button("send", tr("Share"), self._share, "share")
        return [send, Button("new", label, go_on, "next", primary=True)]

    def draw_top(self, scene: Scene, header: FRect, idea: FRect) -> None:
        send = [] if self.solved else [Button("share", tr("Share"), self._share, "share")]
        draw_header(scene, header, self, send)
        draw_idea(scene, idea, tr(self._idea))

    def _share(self) -> None:
        text = tr("A {game} puzzle. Can you find the move?", game=tr(self.menu.title))
        self._sharing.share_address(text, puzzle_address(self.puzzle))
