"""Snake in play: where its board goes, its timing, and what is said and heard."""

import math

from pygame import FRect, Rect

from game.core.record import Move
from game.parts.view import Moment, View
from game.snake.board import Cell
from game.snake.figure import draw_ring, draw_stars
from game.snake.looks import LOOKS
from game.snake.painter import SnakePainter
from game.snake.plot import Orientation, Plot
from game.snake.rules import Snake
from game.snake.signs import draw_signs, rows_of_twists, signs_size
from game.snake.style import STYLE
from game.ui.canvas import Canvas
from game.ui.layout import in_css
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.shapes import Point
from game.ui.tween import bump, progress
from game.ui.widgets import Gauge
from game.ui.words import minutes_and_seconds, tr

FRAME = 6  # CSS pixels, as is the next
SMALLEST_HEAD = 12
WORTH_TURNING = 1.03  # how much larger the cells must get
DASH_MS = 60
LUNGE_MS, DAZE_MS, RING_MS = 220, 750, 300
MOST_SIGNS = 3
EARSHOT = 3  # cells, within which a running apple is heard


class SnakeView(View[Snake]):
    style = STYLE
    ending_ms = DAZE_MS

    def __init__(self, moment: Moment[Snake], ui: Ui) -> None:
        super().__init__(moment, ui)
        self.looks = [LOOKS[twist.name] for twist in self.state.world.twists]
        self.orientation = Orientation(self.state.board)
        self.painter: SnakePainter | None = None
        self._scale, self._inside = 1.0, FRect()
        self._signed = self.looks[:MOST_SIGNS]  # in the caption; any other comes in when it acts
        self._introduced = set(self._signed)
        self.jumped()

    def jumped(self) -> None:
        self._shown_score, self._shown_steps = self.state.score, self.state.world.steps
        self._dashed_at: float | None = None  # the time of the last step, if no tick made it
        self._collided_at = self._head_moved_at = -math.inf
        self._stalled = False
        if self.painter:
            self.painter.restart()

    def aspect(self, room: FRect) -> float:
        orientation = self._orientation_in(room)
        (columns, rows), cell = orientation.size, _cell_size(orientation, room)
        return (columns * cell + 2 * FRAME) / (rows * cell + 2 * FRAME)

    def gauges(self) -> list[Gauge]:
        state = self.state
        if state.goal:
            time = Gauge(tr("Time"), minutes_and_seconds(state.milliseconds // 1000))
            return [Gauge(tr("Score"), f"{state.score}/{state.goal}"), time]
        speed = [Gauge(tr("Speed"), str(state.speed))] if state.mode.dashes else []
        return [*super().gauges(), *speed]

    def caption(self) -> str:
        waiting, goal = self.moment.playable and not self.moment.started, self.state.goal
        if waiting and rows_of_twists(self._inside, self.looks) == len(self.looks):
            return tr("Score {goal} as fast as you can.", goal=goal) if goal else ""
        return " ".join(tr(look.sign) for look in self._signed)

    def moved(self, move: Move, by_player: bool) -> None:
        if self.state.mode.dashes:
            self._stepped(self._share(), dashed_at=self.frames.now)
        elif self.moment.move_count == 1:
            self.frames.redraw()
            if any(look.darkens for look in self.looks):
                self.feedback.sound("snake_dark")

    def ticked(self) -> None:
        self._stepped(1 if self._dashed_at is None else self._share(), dashed_at=None)

    def draw(self, scene: Scene, area: FRect) -> None:
        state, self._scale = self.state, scene.scale
        self.orientation = orientation = self._orientation_in(area)
        plot, painter = self._plot(scene, area), self.painter
        if not painter or painter.orientation != orientation:
            painter = SnakePainter(state, self.moment.ghosts, orientation, plot, scene.theme)
        elif painter.plot != plot or painter.theme is not scene.theme:
            painter.place(plot, scene.theme)
        self.painter = painter
        caption, inside = self.caption(), in_css(plot.area, scene.scale)
        self._inside = inside
        if self.caption() != caption:  # it tells the twists whose signs do not fit
            self.frames.redraw()
        self._draw_frame(scene, inside)
        scene.describe(tr("The snake is {length} cells long.", length=len(state.world.body)), area)
        scene.live(lambda canvas: self._paint(canvas, painter))
        if self.moment.playable and not self.moment.started:
            rows = rows_of_twists(inside, self.looks)
            place = self._clearest(inside, signs_size(inside, rows))
            draw_signs(scene, place, self.looks, rows, self.preferences.device)

    def clear_part(self, area: FRect) -> FRect:
        return self._clearest(area, (area.width, area.height / 3))

    def _stepped(self, share: float, dashed_at: float | None) -> None:
        """Show a step or a tick, which comes when this share of the last has been shown."""
        state, world, now = self.state, self.state.world, self.frames.now
        if self.painter:
            self.painter.step(share)
        self._dashed_at = now if state.over else dashed_at
        self._stalled &= world.steps == self._shown_steps
        for event, cell in world.events:
            self._announce(event, cell)
        if gain := state.score - self._shown_score:
            x, y = self._on_screen(world.body[-1])
            text = f"+{gain}" if gain > 0 else f"−{-gain}"
            self.feedback.popup(text, (x, y - 20), "ink" if gain > 0 else "bad")
        self._shown_score, self._shown_steps = state.score, world.steps
        if state.status == "lost":
            self._collided_at = now
            self.feedback.sound("crash")
            self.feedback.vibrate(80)

    def _announce(self, event: str, cell: Cell) -> None:
        if event == "bump":
            if self._stalled:
                return
            self._stalled, self._collided_at = True, self.frames.now
        if event == "runaway" and self.state.board.distance(cell, self._head) > EARSHOT:
            return
        if f"snake_{event}" in STYLE.sounds:
            self.feedback.sound(f"snake_{event}")
        for look in (look for look in self.looks if event in look.events):
            if look.moves_head:
                self._head_moved_at = self.frames.now
            if look not in self._introduced:
                self._introduced.add(look)
                self._signed = [*self._signed[1:], look]
                self.frames.redraw()

    @property
    def _head(self) -> Cell:
        return self.state.world.body[-1]

    def _share(self) -> float:
        """Return how much of its last step the picture has made."""
        if self._dashed_at is not None:
            return progress(self.frames.now, self._dashed_at, DASH_MS)
        # A replay that is stepped through shows whole steps.
        return self.moment.fraction if self.moment.playable or self.moment.running else 1

    def _paint(self, canvas: Canvas, painter: SnakePainter) -> bool:
        now, share, still = self.frames.now, self._share(), self.preferences.reduced_motion
        lunge = 1 if still else progress(now, self._collided_at, LUNGE_MS)
        painter.paint(canvas, share, bump(lunge % 1), still)
        daze = 1 if still or not self.state.over else progress(now, self._collided_at, DAZE_MS)
        if daze < 1:
            pose = painter.pose(share)
            draw_stars(canvas, painter.plot, pose.point(pose.head), daze)
        if (ring := progress(now, self._head_moved_at, RING_MS)) < 1:
            head = self.orientation.spot(self._head)
            with canvas.clipped(self._inside):
                draw_ring(canvas, painter.plot, head, 1 if still else ring)
        return min(daze, lunge, ring) < 1 or (self._dashed_at is not None and share < 1)

    def _orientation_in(self, room: FRect) -> Orientation:
        upright, turned = (Orientation(self.state.board, turned) for turned in (False, True))
        gain = _cell_size(turned, room) / _cell_size(upright, room)
        return turned if gain > WORTH_TURNING else upright

    def _plot(self, scene: Scene, area: FRect) -> Plot:
        columns, rows = self.orientation.size
        room = scene.pixels(area.inflate(-2 * FRAME, -2 * FRAME))
        cell = max(1, min((room.width + 1) // columns, (room.height + 1) // rows))
        place = Rect(0, 0, cell * columns, cell * rows).move_to(center=room.center)
        return Plot(place, cell, self.state.board.wraps, max(1, SMALLEST_HEAD * scene.scale / cell))

    def _on_screen(self, cell: Cell) -> Point:
        if not self.painter:
            return self.score_place
        x, y = self.painter.plot.centres(self.orientation.spot(cell))[0]
        return x / self._scale, y / self._scale

    def _draw_frame(self, scene: Scene, inside: FRect) -> None:
        """Draw a hedge round the board or, where the edges wrap, only posts at its corners."""
        outside, wraps = inside.inflate(2 * FRAME, 2 * FRAME), self.state.board.wraps
        scene.box(outside, "hedge", 10)
        if wraps:
            scene.box(outside.inflate(0, -48), "background")
            scene.box(outside.inflate(-48, 0), "background")

    def _clearest(self, area: FRect, size: Point) -> FRect:
        """Return where in an area something of a size is clear of the head and of most items."""
        reach = 2 * area.width / self.orientation.size[0]

        def hides(place: FRect) -> int:
            covers = place.inflate(reach, reach).collidepoint
            items = sum(covers(self._on_screen(cell)) for cell in self.state.world.items)
            return items + 1000 * covers(self._on_screen(self._head))

        sign, spare = FRect((0, 0), size).move_to(centerx=area.centerx), area.height - size[1]
        shares = (0.1, 0.9, 0.3, 0.7, 0.5, 0.02, 0.98)
        return min((sign.move_to(top=area.top + spare * share) for share in shares), key=hides)


def _cell_size(orientation: Orientation, room: FRect) -> float:
    columns, rows = orientation.size
    return max(1, min((room.width - 2 * FRAME) / columns, (room.height - 2 * FRAME) / rows))
