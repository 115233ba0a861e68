"""Going over a game of 2048 with the coach, who asks for the better move before telling."""

import math
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.core.match import Match
from game.core.playback import Playback
from game.core.record import Move
from game.core.work import GENTLE, Work
from game.input.events import Key
from game.input.gestures import Gesture, Swipe
from game.input.keys import DIRECTIONS, Command
from game.play.attempts import Attempts
from game.play.deck import Deck, Puzzle
from game.play.watching import Still
from game.screens.board import BoardScreen
from game.screens.coaching import load_coach
from game.screens.header import draw_header
from game.screens.review_layout import lay_out_review
from game.screens.router import Router
from game.tiles.art import Tray
from game.tiles.coach.puzzles import code_of_mistake
from game.tiles.coach.question import Question, question_about
from game.tiles.coach.review import Review
from game.tiles.coach.risk import HORIZON, risk_of
from game.tiles.explanations import comment_on
from game.tiles.review_chart import draw_chart
from game.tiles.rules import Tiles
from game.ui.jobs import Job
from game.ui.layout import TARGET, cut_left, cut_right, cut_top
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.targets import Target
from game.ui.widgets import BUTTON_GAP, Button, button, buttons, panel
from game.ui.words import phrase, tr

SWEEP_SECONDS = 0.006  # of each frame, which leaves time to draw the chart as it grows
TRY_MS = 1500  # how long a tried slide stays on the board


class Position(NamedTuple):
    playback: Playback[Tiles]
    question: Question
    risk: int


class ReviewScreen(BoardScreen[Tiles]):
    title_phrase = phrase("Review")

    def __init__(
        self, ui: Ui, router: Router, attempts: Attempts, match: Match[Tiles], own: bool
    ) -> None:
        self.review, self._attempts = Review(match), attempts
        self._own = own  # whether the game, and so its mistakes, are this player's
        self.turn = 0  # the one asked for; the board follows as soon as it is replayed
        self._position: Position | None = None
        self._answered: set[int] = set()  # turns
        self._percent = 0
        self._browsed = False
        self._looking: Job | None = None
        self._try_ends = math.inf
        self._shown = Still(Tiles(match.state.setup))
        super().__init__(ui, router, self._shown)
        self.frames.jobs.start(self.review.run(), self._swept, budget=SWEEP_SECONDS)

    @property
    def subtitle(self) -> str:
        number, count = self._shown.move_count + 1, len(self.review.moves)
        return tr("Move {number} of {count}", number=number, count=count)

    def update(self, now: float) -> None:
        super().update(now)
        if self._percent != (percent := int(100 * self.review.progress)):
            self._percent = percent
            self.frames.redraw()
        if self._position and now >= self._try_ends:
            self._put_on_board(self._position.question.state)
        self.frames.wake_at(self._try_ends)

    def draw(self, scene: Scene) -> None:
        places = lay_out_review(scene.safe)
        draw_header(scene, places.header, self)
        self.view.score_place = places.header.right - TARGET, places.header.bottom
        self.draw_view(scene, places.board)
        question = self._position and self._position.question
        if question and not question.is_open:
            shown = question.tried if question.tried and question.tried.good else question.verdict
            if (move := shown.better or shown.played) in DIRECTIONS.values():
                Tray(scene, places.board, self.state.size).draw_arrow(scene, move, self.state.cells)
        ink = "good" if question and question.just_solved else "ink"
        scene.paragraph(self._caption(), places.caption, 16, ink)
        self._draw_chart(scene, places.chart)
        self._draw_mistakes(scene, places.mistakes)
        self._draw_actions(scene, places.actions)

    def on_command(self, command: Command, key: Key) -> bool:
        if command in DIRECTIONS:
            self._try(DIRECTIONS[command])
        elif command in ("undo", "redo"):
            self._browse(self.turn + (1 if command == "redo" else -1))
        elif command == "hint":
            self._tell()
        elif command == "new" and (turns := [mistake.turn for mistake in self.review.mistakes]):
            self._browse(next((turn for turn in turns if turn > self.turn), turns[0]))
        else:
            return False
        return True

    def on_gesture(self, gesture: Gesture) -> None:
        if isinstance(gesture, Swipe):
            self._try(gesture.direction)

    def _caption(self) -> str:
        if self._position is None:
            return tr("The coach is going over your moves.")
        return comment_on(self._position.question)

    def _try(self, direction: Move) -> None:
        if self._position is None:
            return
        question = self._position.question
        self._put_on_board(question.state)
        if not question.answer(direction):
            self.view.blocked(direction)
            return
        self._shown.state, self._try_ends = question.state.slid(direction), self.frames.now + TRY_MS
        self.view.moved(direction, by_player=True)
        if question.just_solved:
            self._answered.add(self._shown.move_count)
            self.ui.feedback.sound("earn")
        self.ui.feedback.announce(self._caption())

    def _tell(self) -> None:
        if self._position:
            self._position.question.give_up()
            self._answered.add(self._shown.move_count)
            self._put_on_board(self._position.question.state)
            self.ui.feedback.announce(self._caption())

    def _play_on(self, playback: Playback[Tiles]) -> None:
        self.router.open_attempt(self._attempts.take_over(playback.branch()).id)

    def _swept(self, _: None) -> None:
        mistakes = self.review.mistakes
        if not self._browsed:
            self._show(mistakes[0].turn if mistakes else 0)
        if not mistakes:
            self.ui.feedback.announce(tr("No clear mistakes"))
        if self._own:
            self.frames.jobs.start(self._keep_as_puzzles(), lambda _: None, budget=GENTLE)

    def _keep_as_puzzles(self) -> Work[None]:
        for turn, verdict in self.review.mistakes:
            playback = yield from self.review.position(turn)
            code = yield from code_of_mistake(playback.state, verdict)
            Deck(self._attempts.saves).add(Puzzle(Tiles.name, code))

    def _browse(self, turn: int) -> None:
        self._browsed = True
        self._show(min(max(turn, 0), len(self.review.moves) - 1))

    def _show(self, turn: int) -> None:
        self.turn = turn
        self.frames.redraw()
        # A look in progress is left to finish, so that the board keeps up with a long drag.
        if self._looking is None:
            self._looking = self.frames.jobs.start(self._look(turn), self._looked)

    def _look(self, turn: int) -> Work[Position]:
        playback = yield from self.review.position(turn)
        question = yield from question_about(playback.state, self.review.moves[turn])
        if turn in self._answered:
            question.give_up()
        return Position(playback, question, (yield from risk_of(playback.state)))

    def _looked(self, position: Position) -> None:
        self._position, self._looking = position, None
        self._put_on_board(position.question.state)
        if self._shown.move_count != self.turn:
            self._show(self.turn)
        else:
            self.ui.feedback.announce(f"{self.subtitle}. {self._caption()}")

    def _put_on_board(self, state: Tiles) -> None:
        self._shown.state, self._shown.move_count = state, state.move_count
        self._try_ends = math.inf
        self.view.jumped()
        self.frames.redraw()

    def _draw_chart(self, scene: Scene, area: FRect) -> None:
        panel(scene, area, 14)
        plot = area.inflate(-24, -16)
        risk = f"{self._position.risk}%" if self._position else "–"
        legend = tr("Risk of being stuck in {count} random moves: {risk}", count=HORIZON, risk=risk)
        scene.label(legend, cut_top(plot, 14, 6), 13, "muted", "left")
        draw_chart(scene, plot, self.review, self.turn)

        def drag(x: float) -> None:
            self._browse(int((x - plot.x) / max(plot.width, 1) * len(self.review.moves)))

        scene.targets.append(Target("chart", area, area, drag=drag))

    def _draw_mistakes(self, scene: Scene, area: FRect) -> None:
        if self._percent < 100:
            scene.label(tr("Reviewing… {percent}%", percent=self._percent), area, 15, "muted")
        elif not self.review.mistakes:
            scene.label(tr("No clear mistakes"), area, 15, "good", heavy=True)
        else:
            tabs = [
                Button(
                    f"mistake:{turn}",
                    tr("Mistake {number}", number=number),
                    partial(self._browse, turn),
                    "check" if turn in self._answered else "",
                    pressed=turn == self.turn,
                )
                for number, (turn, _) in enumerate(self.review.mistakes, 1)
            ]
            buttons(scene, area, tabs)

    def _draw_actions(self, scene: Scene, area: FRect) -> None:
        # At either end a step stays in use, so that it does not lose the keyboard's focus.
        earlier = Button("earlier", tr("Move before"), lambda: self._browse(self.turn - 1), "back")
        later = Button("later", tr("Move after"), lambda: self._browse(self.turn + 1), "next")
        button(scene, cut_left(area, TARGET, BUTTON_GAP), earlier, "icon")
        last = cut_right(area, TARGET, BUTTON_GAP)
        position = self._position
        if position and position.question.is_open:
            button(scene, area, Button("tell", tr("Show the answer"), self._tell, "hint"))
        else:
            play_on = partial(self._play_on, position.playback) if position else None
            spec = Button("play_on", tr("Play from here"), play_on, "play", primary=True)
            button(scene, area, spec)
        button(scene, last, later, "icon")


def open_review(
    ui: Ui, router: Router, attempts: Attempts, match: Match[Any], own: bool
) -> Work[ReviewScreen]:
    yield from load_coach(ui.assets, Tiles.name)
    return ReviewScreen(ui, router, attempts, match, own)
