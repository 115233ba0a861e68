"""A task on a board of 2048: one slide or a few, with no new tiles between them."""

import math

from game.core.record import Move
from game.core.work import Work, finish, ready
from game.parts.lesson import Exercise, Judgement
from game.tiles.board import slide
from game.tiles.coach.reasons import reason_for
from game.tiles.coach.verdict import Verdict
from game.tiles.controls import HOW_TO_SLIDE
from game.tiles.explanations import why
from game.tiles.lessons.positions import Position
from game.tiles.rules import Tiles
from game.tiles.sentences import way
from game.tiles.view import TilesView
from game.ui.words import tr

WRONG_SLIDE_MS = 1100  # how long it stays on the board


class Slides(Exercise[TilesView]):
    state: Tiles

    def __init__(self, position: Position, task: str) -> None:
        self.state, self._answers, self._target = position
        self._task, self._start = task, self.state.snapshot()
        self._made = ""  # the slides so far
        self._told = False
        self._taken_back_at = math.inf

    def task(self, hint: str = "") -> str:
        task = tr(self._task, tile=self._target, count=len(self._answers[0]))
        how = "" if hint and self._made else tr(HOW_TO_SLIDE[self.view.preferences.device])
        return " ".join(filter(None, (task, hint, how)))

    def play(self, move: Move) -> Judgement:
        if self._taken_back_at < math.inf:
            return ""
        if move not in self.state.directions():
            self.view.blocked(move)
            return ""
        right = any(answer.startswith(self._made + move) for answer in self._answers)
        self.remark = self._praise(move) if right else self._fault(move)
        self.state.cells, made, self.state.paths = slide(self.state.cells, move)
        self.state.score, self.state.last_move = self.state.score + sum(made), move
        self.view.moved(move, by_player=True)
        if not right:
            self._taken_back_at = self.view.frames.now + WRONG_SLIDE_MS
            return "wrong"
        self._made += move
        if self._made in self._answers:
            return "solved"
        if self._told:
            finish(self.hint())
        return "right"

    def hint(self) -> Work[None]:
        self._point_the_way()
        self.remark = self.task(tr("Move {way}, as the arrow shows.", way=way(self._next())))
        return ready(None)

    def update(self, now: float) -> None:
        if now >= self._taken_back_at:
            self._point_the_way()
        self.view.frames.wake_at(self._taken_back_at)

    def _point_the_way(self) -> None:
        if self._taken_back_at < math.inf:
            self._taken_back_at, self._made = math.inf, ""
            self.state.restore(self._start)
            self.view.jumped()
        self.view.advice.move, self._told = self._next(), True
        self.view.frames.redraw()

    def _next(self) -> Move:
        return next(run for run in self._answers if run.startswith(self._made))[len(self._made)]

    def _praise(self, move: Move) -> str:
        if not self._target:
            worse = [each for each in self.state.directions() if each not in self._answers]
            return self._compare(move, max(worse, key=lambda each: self._has_reason(move, each)))
        if self._made + move in self._answers:
            return tr("You made {tile}.", tile=self._target)
        return tr("Good. Go on to {tile}.", tile=self._target)

    def _fault(self, move: Move) -> str:
        if not self._target:
            return self._compare(self._next(), move)
        return tr(
            "After moving {way}, {tile} takes too many moves. Begin again by moving {first}.",
            way=way(move),
            tile=self._target,
            first=way(self._answers[0][0]),
        )

    def _has_reason(self, better: Move, worse: Move) -> bool:
        return reason_for(self.state, better, worse) is not None

    def _compare(self, better: Move, worse: Move) -> str:
        return why(Verdict(worse, better, reason_for(self.state, better, worse)))
