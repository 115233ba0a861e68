"""A position to solve with the game's own view and controls: what lessons and puzzles share."""

from abc import abstractmethod
from functools import partial
from typing import Any

from pygame import FRect

from game.core.record import Move
from game.input.events import Key
from game.input.keys import Command
from game.parts.lesson import Exercise, Judgement
from game.play.watching import Still
from game.screens.controlled import ControlledScreen
from game.screens.exercise_layout import lay_out_exercise
from game.screens.router import LEARN, Router
from game.ui.jobs import Job
from game.ui.layout import GAP, cut_left, cut_right
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.widgets import BUTTON_GAP, Button, button, buttons, panel
from game.ui.words import tr

INKS = {"wrong": "bad", "solved": "good"}


class ExerciseScreen(ControlledScreen[Any]):
    def __init__(self, ui: Ui, router: Router, exercise: Exercise[Any]) -> None:
        self._shown = Still(exercise.state)
        self._shown.playable = True
        super().__init__(ui, router, self._shown)
        self.board = FRect()
        self._hinting: Job | None = None
        self.present(exercise)

    @abstractmethod
    def draw_top(self, scene: Scene, header: FRect, idea: FRect) -> None: ...

    @abstractmethod
    def on_help(self, missed: bool) -> None:
        """Take note of a wrong move or a hint, after which the position proves nothing."""

    @abstractmethod
    def on_solved(self) -> None: ...

    @abstractmethod
    def outcome(self) -> str:
        """Return what solving the position has earned."""

    @abstractmethod
    def next_steps(self) -> list[Button]:
        """Return the buttons under a solved position."""

    @property
    def solved(self) -> bool:
        return self.judgement == "solved"

    @property
    def takes_moves(self) -> bool:
        return not (self.solved or self.exercise.choices)

    def present(self, exercise: Exercise[Any]) -> None:
        self.exercise, self._shown.state = exercise, exercise.state
        self.judgement: Judgement = ""  # of the latest move
        self.alone = True  # with no wrong move and no hint
        self.view.jumped()
        exercise.begin(self.view)
        self.frames.redraw()

    def caption(self) -> str:
        if self.solved:
            return f"{tr('Yes!')} {self.exercise.remark} {self.outcome()}".replace("  ", " ")
        return self.exercise.remark or self.exercise.task()

    def say_caption(self) -> None:
        self.ui.feedback.announce(self.caption())
        self.frames.redraw()

    def play(self, moves: Move | None) -> None:
        self.frames.jobs.cancel(self._hinting if moves else None)
        for move in self.exercise.state.split_moves(moves or ""):
            if self.solved or not (judgement := self.exercise.play(move)):
                return
            self.judgement = judgement
            if judgement == "wrong":
                self.alone = False
                self.on_help(missed=True)
                self.ui.feedback.sound("lose")
                self.ui.feedback.vibrate(40)
            elif judgement == "solved":
                self.on_solved()
            if judgement != "right" or self.exercise.remark:
                self.say_caption()
            self.frames.redraw()

    def tools(self) -> list[Button]:
        hint = Button("hint", self.exercise.hint_label(), self._hint, "hint")
        if choices := self.exercise.choices:
            return [*(Button(f"answer:{c}", c, partial(self.play, c)) for c in choices), hint]
        return [*(tool._replace(primary=False) for tool in self.controls.tools(self.play)), hint]

    def back(self) -> None:
        self.router.back(LEARN)

    def data(self) -> dict[str, str]:
        return super().data() | {"status": "won" if self.solved else "playing"}

    def update(self, now: float) -> None:
        super().update(now)
        self.exercise.update(now)
        self.input_state = id(self.exercise)
        self.plays_with_confirm = self.solved or "confirm" in self.controls.commands

    def on_typed(self, key: Key) -> bool:
        digit = key.code.removeprefix("Digit").removeprefix("Numpad")
        if typed := digit in self.exercise.choices and not (key.control or key.repeat):
            self.play(digit)
        return typed

    def on_command(self, command: Command, key: Key) -> bool:
        if self.takes_moves and command in self.controls.commands:
            if not (key.repeat and self.judgement == "wrong"):
                self.play(self.controls.on_command(command, key))
            return True
        if action := next((tool.action for tool in self._buttons() if tool.id == command), None):
            action()
            self.frames.redraw()
        return action is not None

    def draw(self, scene: Scene) -> None:
        places = lay_out_exercise(scene.safe, self.view.aspect)
        self.board, scene.toast_place = places.board, places.idea
        self.view.score_place = places.board.midtop
        self.draw_top(scene, places.header, places.idea)
        self.draw_view(scene, places.board)
        ink = INKS.get(self.judgement, "ink")
        scene.paragraph(self.caption(), places.caption, 17, ink)
        row = self._buttons()
        if self.exercise.choices and not self.solved:
            *row, hint = row
            width = places.tools.width / (len(row) + 1) - BUTTON_GAP
            button(scene, cut_right(places.tools, max(44, width), BUTTON_GAP), hint, "stack")
        buttons(scene, places.tools, row, "large")
        self.controls.draw(scene, self.play)

    def _buttons(self) -> list[Button]:
        return self.next_steps() if self.solved else self.tools()

    def _hint(self) -> None:
        self.alone, self.judgement = False, ""
        self.on_help(missed=False)
        self.frames.jobs.cancel(self._hinting)
        self._hinting = self.frames.jobs.start(self.exercise.hint(), lambda _: self.say_caption())


def draw_idea(scene: Scene, area: FRect, text: str) -> None:
    """Draw the coach saying something."""
    panel(scene, area, 16)
    inner = area.inflate(-2 * GAP - 4, -GAP)
    face = cut_left(inner, 44 if area.width > 340 else 32, GAP + 2)
    scene.dot(face.center, face.width / 2, "accent")
    scene.icon("auto", face.center, face.width * 0.66, "on_accent")
    scene.paragraph(text, inner, 16, "ink", "left")
