"""Minesweeper in play: its cells, the coach's advice on them, and the cursor."""

from collections.abc import Sequence

from pygame import FRect, Rect

from game.core.record import Move
from game.host.base import Node
from game.mines import art, sentences
from game.mines.advice import MinesAdvice
from game.mines.camera import Camera, fitting
from game.mines.cell_painter import CellPainter
from game.mines.explanation import AdvicePage
from game.mines.faces import (
    Faces,
    finished_numbers,
    label,
    label_rows,
    layered,
    layers_of,
    marked_numbers,
)
from game.mines.ripple import Ripple
from game.mines.rules.grid import Cell, Cells
from game.mines.rules.minefield import Minefield
from game.mines.style import STYLE
from game.parts.view import Moment, View
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.widgets import Gauge
from game.ui.words import minutes_and_seconds, tr

ROOMY_CELL = 22  # a board with smaller cells takes all the room there is, to zoom in
LAST_SECONDS = 10


class MinesView(View[Minefield]):
    style = STYLE
    ending_ms = 900

    def __init__(self, moment: Moment[Minefield], ui: Ui) -> None:
        super().__init__(moment, ui)
        grid, start = self.state.grid, self.state.start
        self.camera = Camera(grid, self.preferences.settings.cell_size if moment.playable else 0)
        self.tell = ui.toasts.tell
        self.advice: MinesAdvice = MinesAdvice()
        self.cursor = grid.height // 2 * grid.width + grid.width // 2 if start is None else start
        self.hovering = False  # whether the mouse is over the cursor's cell
        self.pushed: Cells = 0  # under a finger or a mouse button
        self.about_to_flag: Cells = 0  # by a finger that is held, once it lifts
        self._in_view: tuple[AdvicePage | None, Rect] | None = None  # the camera's last aim
        self._ripple = Ripple(grid)
        self._painter: CellPainter | None = None
        self._status, self._score = self.state.status, self.state.score

    def aspect(self, room: FRect) -> float:
        grid = self.state.grid
        turned, side = fitting(grid, room)
        if side < ROOMY_CELL:
            return super().aspect(room)
        return grid.height / grid.width if turned else grid.width / grid.height

    def gauges(self) -> list[Gauge]:
        state, limit = self.state, self.state.mode.seconds
        left = 0 if state.status == "won" else state.mode.mines - state.flags.bit_count()
        seconds = limit - state.clock // 1000 if limit else state.clock // 1000
        ink = "bad" if limit and seconds <= LAST_SECONDS else "ink"
        readings = [
            Gauge(tr("Mines"), str(left)),
            Gauge(tr("Time left") if limit else tr("Time"), minutes_and_seconds(seconds), ink),
        ]
        if self.moment.ghosts:
            readings.append(Gauge(tr("You"), self.progress_of(state)))
        return readings

    def progress_of(self, state: Minefield) -> str:
        return f"{100 * state.score // (state.grid.area - state.mode.mines)}%"

    def caption(self) -> str:
        if self.state.mode.seconds and not self.moment.started:
            return tr("Clear the board before the time runs out.")
        if sentence := self.advice.sentence(self.state):
            return sentence
        if self.state.start is not None and not (self.state.opened or self.state.over):
            return tr("The board opens from the ticked cell.")
        return self.result_note() if self.state.over else ""

    def cell_labels(self) -> Sequence[Sequence[str]]:
        return label_rows(self._faces(), self.state.grid.width)

    def result_note(self) -> str:
        if self.state.status == "won":
            return sentences.win_figures(self.state)
        return self.advice.sentence(self.state) if self.state.exploded else tr("The time ran out.")

    def draw(self, scene: Scene, area: FRect) -> None:
        if self._painter is None or self._painter.theme is not scene.theme:
            self._painter = CellPainter(self.camera, scene.theme)
        painter, faces = self._painter, self._faces()
        live = self.moment.playable and not (self.state.over or self.moment.hidden)
        self.camera.frame(scene.pixels(area), scene.scale)
        self._aim_camera()

        def paint(canvas: Canvas) -> bool:
            to_come = self._ripple.to_come(self.frames.now)
            held = self.about_to_flag
            over = [(to_come, art.CLOSED), (self.pushed * live, art.PRESSED)]
            over.append((held, art.CLOSED if held & self.state.flags else art.FLAG))
            sharpening = painter.show(canvas, layered(faces, over))
            if live:
                with canvas.clipped(area):
                    self._draw_cursor(canvas)
            return sharpening or bool(to_come)

        scene.live(paint)
        scene.nodes.append(Node("board", "text", tr("Minefield"), (*area.topleft, *area.size)))

    def moved(self, move: Move, by_player: bool) -> None:
        state, cell = self.state, self.state.cell_of(move)
        self.advice.moved(state, cell)
        if (state.over or move[0] in "oc") and not self.preferences.reduced_motion:
            mines = state.mines & ~state.flags if state.over else 0
            self._ripple.start(cell, state.last_opened | mines, self.frames.now)
        if not state.exploded:
            self.feedback.sound("open" if move[0] in "oc" else "flag")
        if by_player:
            self.say_cell(cell, state.score - self._score)
        else:
            self.point_at(cell)
        self.ticked()

    def ticked(self) -> None:
        state = self.state
        if state.status != self._status and state.status == "lost":
            self.feedback.sound("crash" if state.exploded else "lose")
            self.feedback.vibrate(120)
            self.advice.show([])
        self._status, self._score = state.status, state.score

    def jumped(self) -> None:
        self._status, self._score = self.state.status, self.state.score
        self._ripple.start(0, 0, 0)
        self.advice.forget()

    def advised(self) -> None:
        if page := self.advice.page:
            self.cursor = page.subject.bit_length() - 1 if page.subject else self.cursor
            self.feedback.announce(page.sentence)
            self.say_cell(self.cursor)

    def turn_page(self) -> None:
        self.advice.turn_page()
        self.advised()

    def point_at(self, cell: Cell) -> None:
        self.cursor = cell
        self.camera.show(cell)

    def say_cell(self, cell: Cell, opened: int = 0) -> None:
        column, row = self.state.grid.place(cell)
        words = {"row": row + 1, "column": column + 1, "face": label(self._faces()[cell])}
        if opened > 1:
            news = tr("Row {row}, column {column}: {face}. {count} opened.", count=opened, **words)
        else:
            news = tr("Row {row}, column {column}: {face}.", **words)
        self.feedback.announce(news)

    def _aim_camera(self) -> None:
        """Bring a new page of advice into sight, and keep it there if the window changes."""
        page, first = self.advice.page, self._in_view is None
        if self._in_view != (page, self.camera.window):
            self._in_view = page, self.camera.window
            if page:
                closer = bool(self.advice.hint or self.advice.page_number)
                self.camera.show_all(page.in_view, closer)
            elif first:
                self.camera.show(self.cursor)

    def _faces(self) -> Faces:
        state, closed = self.state, bytes([art.CLOSED]) * self.state.grid.area
        if self.moment.hidden:
            return closed
        layers = layers_of(state)
        if self.preferences.settings.dim_finished and not state.over:
            layers.append(marked_numbers(state, finished_numbers(state), art.DIMMED))
        return layered(closed, layers + self.advice.layers(state))

    def _draw_cursor(self, canvas: Canvas) -> None:
        page = self.advice.page
        if page and page.subject >> self.cursor & 1 and not self.advice.on_last_page:
            return  # it would hide a ring, and pass for a box
        area, device = self.camera.area_of(self.cursor), self.preferences.device
        if device in ("keyboard", "gamepad"):
            canvas.outline(area, "focus", area.width / 5, 3)
            canvas.outline(area.inflate(-6, -6), "background", area.width / 5 - 3, 1)
        elif device == "mouse" and self.hovering:
            canvas.outline(area, "muted", area.width / 5, 1.5)
