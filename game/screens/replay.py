"""Watching a match: pause, step, speed, a scrub bar, and taking over."""

from pygame import FRect

from game.core.game import Game
from game.core.match import Match
from game.input.events import Key
from game.input.keys import Command
from game.links.records import stored_link
from game.play.attempts import Attempts
from game.play.watching import Watching
from game.screens.board import BoardScreen
from game.screens.board_layout import TOOL_HEIGHT, Needs
from game.screens.header import draw_header
from game.screens.router import Router
from game.screens.summary import aids_note, result_gauge
from game.ui.canvas import Canvas
from game.ui.jobs import Job
from game.ui.layout import GAP, TARGET, cut_top
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.targets import Action
from game.ui.widgets import Button, buttons, knob, track
from game.ui.words import tr

SPEEDS = (1, 2, 4, 8, 0.5)
LEAPS = 20  # Up and Down leap by this part of the whole


class ReplayScreen[G: Game](BoardScreen[G]):
    def __init__(
        self, ui: Ui, router: Router, attempts: Attempts, share: Action, match: Match[G]
    ) -> None:
        self.watching = Watching(match)
        super().__init__(ui, router, self.watching)
        self.attempts, self._share, self.playback = attempts, share, self.watching.playback
        self.playing = True
        self._seeking: Job | None = None
        self._target = 0  # of that seek

    def update(self, now: float) -> None:
        watching, playback = self.watching, self.playback
        watching.running = self.playing and self._seeking is None
        while due := watching.due(now):
            self._advance(playback.position + due)
        if watching.running:
            self.playing = playback.position < playback.end
            self.frames.wake_at(now)
        super().update(now)

    def suspend(self) -> None:
        self.playing = False

    def back(self) -> None:
        self.router.back(stored_link(self.playback.match.record), self.router.place.note)

    def draw(self, scene: Scene) -> None:
        places = self.lay_out(scene, Needs(panel=2 * TOOL_HEIGHT + GAP))
        send = Button("share", tr("Share"), self._share, "share")
        draw_header(scene, places.header, self, [send])
        match = self.playback.match
        self.draw_board(scene, [*self.view.gauges(), result_gauge(match.state, tr("Final"))])
        self.draw_caption(scene, aids_note(match.aids))
        area = places.tools.copy()
        can_take = not self.state.over and self._seeking is None
        take = Button("take", tr("Take over"), self._branch if can_take else None, "flag")
        self._draw_scrub_bar(scene, cut_top(area, TARGET + GAP, GAP))
        buttons(scene, area, [*self._transport(), take], "stack" if area.width > 290 else "icon")

    def on_command(self, command: Command, key: Key) -> bool:
        if command in ("confirm", "pause"):
            self._toggle()
        elif command in ("left", "right"):
            self._step(1 if command == "right" else -1)
        elif command in ("up", "down"):
            leap = max(1, self.playback.end // LEAPS) * (1 if command == "up" else -1)
            self._seek((self._target if self._seeking else self.playback.position) + leap)
        else:
            return False
        self.frames.redraw()
        return True

    def _advance(self, position: int) -> None:
        count, clock = self.playback.count, self.state.clock
        self.watching.advance(position, lambda move: self.view.moved(move, by_player=False))
        if self.state.clock != clock:
            self.view.ticked()
        if self.playback.count != count and not self.state.realtime:
            self.frames.redraw()

    def _seek(self, position: int) -> None:
        def arrived(_: None) -> None:
            self._seeking, self.watching.move_count = None, self.playback.count
            self.view.jumped()
            self.frames.redraw()

        self.frames.jobs.cancel(self._seeking)
        self._target = max(0, min(position, self.playback.end))
        self._seeking = self.frames.jobs.start(self.playback.seek(position), arrived)

    def _step(self, step: int) -> None:
        self.playing = False
        if step > 0 and self._seeking is None:
            self._advance(self.playback.neighbour(1))
        else:
            self._seek(self.playback.neighbour(step))

    def _toggle(self) -> None:
        if self.playback.position >= self.playback.end:
            self._seek(0)
        self.playing = not self.playing

    def _change_speed(self) -> None:
        self.watching.speed = SPEEDS[(SPEEDS.index(self.watching.speed) + 1) % len(SPEEDS)]

    def _branch(self) -> None:
        self.router.open_attempt(self.attempts.take_over(self.playback.branch()).id)

    def _transport(self) -> list[Button]:
        label, icon = (tr("Pause"), "pause") if self.playing else (tr("Play"), "play")
        return [
            Button("step_back", tr("Step back"), lambda: self._step(-1), "step_back"),
            Button("toggle", label, self._toggle, icon),
            Button("step", tr("Step"), lambda: self._step(1), "step"),
            Button(
                "speed", tr("Speed {speed}×", speed=self.watching.speed), self._change_speed, "fast"
            ),
        ]

    def _draw_scrub_bar(self, scene: Scene, area: FRect) -> None:
        playback = self.playback
        bar = track(scene, area, "scrub", lambda part: self._seek(playback.roughly(part)))

        def paint(canvas: Canvas) -> bool:
            knob(canvas, bar, playback.position / max(playback.end, 1))
            return False

        scene.live(paint)
