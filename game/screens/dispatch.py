"""Hands pointers and keys to the buttons first, and what they leave to the screen."""

from collections.abc import Mapping

from game.input.events import Activated, Device, Focused, Key, Pointer
from game.input.gestures import Pan, Pinch, Recogniser, Swipe
from game.input.keys import Command, PadRepeat, command_of
from game.input.stray_taps import StrayTaps
from game.screens.base import Screen
from game.ui.targets import STEPS, Action, Targets

# A key that is held down does anything else only once.
REPEATING = {*STEPS, "next", "previous", "undo", "redo", "zoom_in", "zoom_out"}


class Dispatcher:
    """Serves one screen, so a stroke that began on another means nothing here."""

    def __init__(
        self,
        screen: Screen,
        targets: Targets,
        strays: StrayTaps,
        shortcuts: Mapping[Command, Action],
    ) -> None:
        self.ui, self.screen, self.targets = screen.ui, screen, targets
        self.strays, self.shortcuts = strays, shortcuts
        self.recogniser, self.pad = Recogniser(), PadRepeat()
        self._serial = object()  # stands for the screen, without keeping it alive
        self._kept_back: dict[int, bool] = {}  # from the screen; True for one on a target
        self._keys: dict[str, bool] = {}  # that went down here; True if the screen took it
        targets.reset()

    def tick(self, now: float) -> None:
        for gesture in self.recogniser.tick(now):
            if not self._kept_back:
                self.screen.on_gesture(gesture)
        if self.pad.next and self.pad.next.time <= now:
            self.on_key(self.pad.next._replace(time=now))
        for due in (self.recogniser.deadline, self.pad.next.time if self.pad.next else None):
            if due is not None:
                self.ui.frames.wake_at(due)

    def aimed_at(self, pointer: Pointer) -> object:
        """Return something that is equal for two taps only if they meet the same thing."""
        target = self.targets.under(pointer)
        return self._serial, (target.id, target.says) if target else self.screen.input_state

    def on_pointer(self, pointer: Pointer) -> None:
        screen, recogniser = self.screen, self.recogniser
        recogniser.hold_ms, recogniser.many_swipes = screen.hold_ms, screen.many_swipes
        recogniser.pinches = screen.pinches
        gestures = recogniser.feed(pointer)
        if pointer.phase == "down":
            self._land(pointer)
        else:
            self.targets.on_pointer(pointer)
        kept_back = pointer.id in self._kept_back
        if not kept_back:
            screen.on_pointer(pointer)
        for gesture in gestures:
            if not isinstance(gesture, Pan | Swipe | Pinch):
                passes = not kept_back
            else:
                self.strays.forget(pointer.id)
                drags = pointer.device == "mouse" and self._kept_back.get(pointer.id, False)
                passes = not drags and self.targets.yield_to_stroke()
            if passes:
                screen.on_gesture(gesture)
        if pointer.phase in ("up", "cancel"):
            self._kept_back.pop(pointer.id, None)

    def on_key(self, key: Key) -> None:
        command = None if self.screen.on_typed(key) else command_of(key)
        may_repeat = command in REPEATING and key.code in self._keys
        if command is None or (key.repeat and not may_repeat):
            return
        self.pad.pressed(key)
        self._use("gamepad" if key.code.startswith("Pad") else "keyboard")
        targets, screen = self.targets, self.screen
        if not key.repeat:
            self._keys[key.code] = False
        if command == "confirm" and targets.focused:
            targets.activate(targets.focused)
            if screen.plays_with_confirm:
                targets.focus("")
        elif command in ("next", "previous"):
            targets.focus_next(1 if command == "next" else -1)
        elif screen.on_command(command, key):
            self._keys[key.code] = True
            if command in STEPS:
                targets.focus("")
        elif not self._keys[key.code]:  # a key held since the game does not go on to the buttons
            self._on_common_command(command)
        screen.on_focus(targets.focused)

    def on_reader(self, event: Focused | Activated) -> None:
        """Follow the page's own focus, and a screen reader's presses."""
        pressed = isinstance(event, Activated)
        if not pressed:
            self.targets.focus(event.control if self.targets.find(event.control) else "")
            self.screen.on_focus(event.control)
        if event.control.startswith("cell:"):
            column, row = map(int, event.control.removeprefix("cell:").split("."))
            self.screen.on_cell(column, row, pressed)
        elif pressed:
            self.targets.activate(event.control)

    def _land(self, down: Pointer) -> None:
        self._use(down.device)
        on_target = self.targets.under(down) is not None
        blind = self.screen.tapped_blindly and not on_target
        stray = self.strays.is_stray(down, self.aimed_at(down), blind)
        self._kept_back.pop(down.id, None)
        if stray or on_target:
            self._kept_back[down.id] = on_target
        if not stray:
            self.targets.on_pointer(down)

    def _on_common_command(self, command: Command) -> None:
        if command in STEPS:
            self.targets.focus_towards(command)
        elif command == "confirm" and not self.targets.activate_primary():
            self.targets.focus_towards("down")
        elif command == "back":
            self.screen.back()
        elif command in self.shortcuts:
            self.shortcuts[command]()
            self.ui.frames.redraw()

    def _use(self, device: Device) -> None:
        if device != self.ui.preferences.device:
            self.ui.preferences.device = device
            self.ui.frames.redraw()
