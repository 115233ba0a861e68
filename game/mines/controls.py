"""What a mouse, fingers and keys do on a board. A finger makes its move only when it lifts."""

from functools import partial
from math import dist

from game.core.record import Move
from game.input.events import LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON, Key, Pointer, Wheel
from game.input.gestures import PAN_DISTANCE, Gesture, Pan, Pinch, Press, Tap
from game.input.keys import DIRECTIONS, Command
from game.mines import sentences
from game.mines.mark_picker import MarkPicker
from game.mines.rules.grid import Cell, Cells, each
from game.mines.rules.minefield import Action
from game.mines.view import MinesView
from game.parts.controls import Controls, MakeMove
from game.ui.scene import Scene
from game.ui.shapes import Point
from game.ui.targets import STEPS
from game.ui.widgets import Button
from game.ui.words import tr

BOTH_BUTTONS = LEFT_BUTTON | RIGHT_BUTTON
PICKER_HOLD_MS = 500
KEY_ZOOM = 1.3
WHEEL_ZOOM = 1.004  # for each pixel that the wheel turns
ZOOM_SETTLES_MS = 300  # before the size of the cells is stored
LEAP = 5  # cells, with Shift held
MARKS: dict[Command, Action] = {"flag": "f", "question": "q"}


class MinesControls(Controls[MinesView]):
    commands = (*DIRECTIONS, *MARKS, "confirm", "zoom_in", "zoom_out")
    pinches = True

    def __init__(self, view: MinesView) -> None:
        super().__init__(view)
        self.camera = view.camera
        self.flagging = False  # the Flag switch
        self._picker = MarkPicker(view)
        self._buttons = 0  # of the mouse
        self._held: Cell | None = None  # the cell that a release would act on
        self._live = False  # whether the present press may still act
        self._landed: Point = 0, 0  # where it began
        self._landed_at = 0.0
        self._long_press = False  # whether it has lasted long enough to flag
        self._wheel_zooms = False
        self._zoom_settles: float | None = None

    @property
    def asks(self) -> bool:
        """Whether a long press opens the picker."""
        setting = self.view.preferences.settings.long_press
        return setting == "picker" or (setting == "auto" and self.view.state.mode.seconds > 0)

    @property
    def hold_ms(self) -> int:
        held = self.view.preferences.settings.hold_ms
        return max(held, PICKER_HOLD_MS) if self.asks else held

    def instructions(self) -> str:
        device = self.view.preferences.device
        if self.flagging:
            return tr("Flag is on: choosing a cell flags it. Switch Flag off to open cells.")
        if device == "touch" and self.asks:
            return tr("Tap to open. Hold to choose a flag or a question mark.")
        if device == "touch" and self.camera.is_crowded:
            return tr("Tap to open, hold to flag. Pinch to zoom, drag to move.")
        return tr(sentences.INSTRUCTIONS[device])

    def tools(self, play: MakeMove) -> list[Button]:
        advice = self.view.advice
        if not self.view.state.over:
            switch = partial(setattr, self, "flagging", not self.flagging)
            return [Button("flag", tr("Flag"), switch, "flag", self.flagging, primary=True)]
        if len(advice.pages) < 2:
            return []
        label, icon = (tr("Done"), "check") if advice.on_last_page else advice.turning
        return [Button("hint", label, self.view.turn_page, icon)]

    def update(self) -> None:
        view, frames = self.view, self.view.frames
        held = 1 << self._held if self._long_press and self._held is not None else 0
        view.pushed, view.about_to_flag = self._pushed(), held & view.state.closed
        self._picker.update(held=self._held is not None)
        if self._zoom_settles is not None:
            frames.wake_at(self._zoom_settles)
            if frames.now >= self._zoom_settles:
                self._zoom_settles = None
                view.preferences.change(cell_size=self.camera.chosen_side)

    def let_go(self) -> None:
        self._give_up()
        self._buttons, self._held = 0, None

    def on_pointer(self, pointer: Pointer) -> Move | None:
        cell = self.camera.cell_at(pointer.x, pointer.y)
        if pointer.phase == "down":
            self._live = not self._picker.takes(pointer.x, pointer.y)
            self._held, self._buttons, self._long_press = cell, 0, False
            self._landed, self._landed_at = (pointer.x, pointer.y), pointer.time
        if pointer.phase == "cancel":
            self.let_go()
        elif pointer.device == "mouse":
            return self._on_mouse(pointer.buttons, cell)
        elif pointer.phase == "up":
            held, self._held = self._held, None
            long, self._long_press = self._long_press, False
            self._live &= dist(self._landed, (pointer.x, pointer.y)) <= PAN_DISTANCE
            if long and self._live and held is not None:
                # A busy page can deliver a quick lift so late that it has passed for a hold.
                lasted = pointer.time - self._landed_at >= self.hold_ms
                return self._on_lift(held, self.flagging or lasted)
        return None

    def on_gesture(self, gesture: Gesture) -> Move | None:
        by_mouse = self.view.preferences.device == "mouse"
        if isinstance(gesture, Pinch):
            self._give_up()
            self._zoom(gesture.factor, (gesture.x - gesture.dx, gesture.y - gesture.dy))
            self.camera.pan(gesture.dx, gesture.dy)
        elif isinstance(gesture, Pan) and (self.camera.zoomed or not by_mouse):
            self._give_up()
            self.camera.pan(gesture.dx, gesture.dy)
        elif isinstance(gesture, Tap | Press) and self._live:
            if (cell := self.camera.cell_at(gesture.x, gesture.y)) is None:
                return None
            if isinstance(gesture, Press):
                return self._on_long_press(cell, by_mouse)
            return None if by_mouse else self._on_lift(cell, self.flagging)
        return None

    def on_wheel(self, wheel: Wheel) -> None:
        """A wheel that zoomed in also zooms out. After a trackpad's pinch, scrolling pans."""
        if not self.camera.zoomed:
            self._wheel_zooms = not wheel.zoom
        if wheel.zoom or self._wheel_zooms:
            self._zoom(WHEEL_ZOOM ** -max(-200, min(200, wheel.dy)), (wheel.x, wheel.y))
        else:
            self.camera.pan(-wheel.dx, -wheel.dy)

    def on_command(self, command: Command, key: Key) -> Move | None:
        view = self.view
        if command == "confirm":
            return self._use(view.cursor, self.flagging)
        if command in MARKS:
            return view.state.move(MARKS[command], view.cursor)
        if command in STEPS:
            across, down = (step * (LEAP if key.shift else 1) for step in STEPS[command])
            view.point_at(self.camera.step(view.cursor, across, down))
            view.say_cell(view.cursor)
        else:
            factor = KEY_ZOOM if command == "zoom_in" else 1 / KEY_ZOOM
            self._zoom(factor, self.camera.area_of(view.cursor).center)
        return None

    def on_focus(self, column: int, row: int) -> None:
        self.view.point_at(row * self.camera.grid.width + column)

    def on_cell(self, column: int, row: int) -> Move | None:
        return self._use(self.view.cursor, self.flagging)

    def draw(self, scene: Scene, play: MakeMove) -> None:
        self._picker.draw(scene, play)

    def _use(self, cell: Cell, flagging: bool) -> Move:
        """Return what a tap does: it clears around a number, and opens or flags a closed cell."""
        state = self.view.state
        if state.opened >> cell & 1:
            sure = state.sure_mines(cell) if self.view.preferences.settings.flag_on_tap else 0
            return state.moves("f", each(sure)) if sure else state.move("c", cell)
        if flagging:
            return state.move("f", cell)
        if state.opened or state.start is None or state.flags >> cell & 1:
            return state.move("o", cell)
        if state.mines >> cell & 1:
            self.view.tell(tr("That was a mine, so the game began at the ticked cell instead."))
        return state.first_moves(cell)

    def _zoom(self, factor: float, about: Point) -> None:
        before = self.camera.pitch
        self.camera.zoom(factor, about)
        if self.camera.pitch != before:
            self._zoom_settles = self.view.frames.now + ZOOM_SETTLES_MS

    def _give_up(self) -> None:
        """Let the present press make no move."""
        self._live, self._long_press = False, False
        self._picker.close()

    def _pushed(self) -> Cells:
        state, cell = self.view.state, self._held
        if cell is None or not self._live or self._buttons == RIGHT_BUTTON:
            return 0
        wide = self._chording(self._buttons) or state.opened >> cell & 1
        return (state.grid.spread(1 << cell) if wide else 1 << cell) & state.closed & ~state.flags

    def _on_mouse(self, held: int, cell: Cell | None) -> Move | None:
        """Flag on the press, and open or chord on the first release."""
        before, self._buttons, self._held = self._buttons, held, cell if held else None
        view, live, released = self.view, self._live, before & ~held
        if released:
            self._live = False
        elif before and held & ~before:
            self._live = True  # with one button kept down, each press of the other chords again
        view.hovering, view.cursor = cell is not None, view.cursor if cell is None else cell
        if cell is None or not live:
            return None
        if held == RIGHT_BUTTON and not before:
            return view.state.move("f", cell)
        if released and self._chording(before):
            return view.state.move("c", cell)
        return self._use(cell, self.flagging) if released == LEFT_BUTTON else None

    def _on_long_press(self, cell: Cell, by_mouse: bool) -> Move | None:
        closed = self.view.state.closed >> cell & 1
        if closed and not by_mouse:
            self.view.feedback.vibrate(20)
        if closed and self.asks:
            self._live = False
            self._picker.open(cell)
        elif not by_mouse:
            if self._held is None:  # after a slow frame, the finger may have lifted already
                return self._on_lift(cell, flagging=True)
            self._long_press = True
        return None

    def _on_lift(self, cell: Cell, flagging: bool) -> Move:
        self.view.cursor, self._live = cell, False
        if not self.view.state.opened:
            self.camera.make_touchable(self.camera.area_of(cell).center)
        return self._use(cell, flagging)

    @staticmethod
    def _chording(held: int) -> bool:
        return bool(held & MIDDLE_BUTTON) or held & BOTH_BUTTONS == BOTH_BUTTONS
