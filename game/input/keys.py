"""Physical keys and gamepad buttons to commands."""

from typing import Literal

from game.input.events import Key

type Command = Literal[
    "up",
    "down",
    "left",
    "right",
    "confirm",
    "back",
    "next",
    "previous",
    "pause",
    "undo",
    "redo",
    "new",
    "hint",
    "auto",
    "flag",
    "question",
    "odds",
    "swap",
    "remove",
    "zoom_in",
    "zoom_out",
    "mute",
    "fullscreen",
]

DIRECTIONS: dict[Command, str] = {"left": "L", "right": "R", "up": "U", "down": "D"}
REPEAT_DELAY_MS, REPEAT_MS = 350, 110

BINDINGS: dict[Command, str] = {
    "up": "ArrowUp KeyW KeyK PadUp",
    "down": "ArrowDown KeyS KeyJ PadDown",
    "left": "ArrowLeft KeyA KeyH PadLeft",
    "right": "ArrowRight KeyD KeyL PadRight",
    "confirm": "Enter NumpadEnter Space PadA",
    "back": "Escape PadB",
    "next": "Tab PadR",
    "previous": "Shift+Tab PadL",
    "pause": "KeyP PadStart",
    "undo": "KeyU KeyZ Ctrl+KeyZ Backspace",
    "redo": "KeyY Ctrl+KeyY Ctrl+Shift+KeyZ",
    "new": "KeyN KeyR",
    "hint": "KeyI Slash PadY",
    "auto": "KeyO",
    "flag": "KeyF PadX",
    "question": "KeyQ",
    "odds": "KeyE",
    "swap": "KeyC",
    "remove": "KeyX Delete",
    "zoom_in": "Equal NumpadAdd",
    "zoom_out": "Minus NumpadSubtract",
    "mute": "KeyM",
    "fullscreen": "F11",
}
COMMANDS = {chord: command for command, chords in BINDINGS.items() for chord in chords.split()}


def command_of(key: Key) -> Command | None:
    """Return what a key asks for. Shift matters only where a binding names it."""
    control = "Ctrl+" if key.control else ""
    shifted = COMMANDS.get(f"{control}Shift+{key.code}") if key.shift else None
    return shifted or COMMANDS.get(control + key.code)


class PadRepeat:
    """Repeats a gamepad's direction while it is held, as the system does for keys."""

    def __init__(self) -> None:
        self.next: Key | None = None  # with the time at which it is due

    def pressed(self, key: Key) -> None:
        if key.code in ("PadUp", "PadDown", "PadLeft", "PadRight"):
            wait = REPEAT_MS if key.repeat else REPEAT_DELAY_MS
            self.next = Key(key.code, key.time + wait, repeat=True)

    def released(self, code: str) -> None:
        if self.next and self.next.code == code:
            self.next = None
