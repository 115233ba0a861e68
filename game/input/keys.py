"""Physical keys and gamepad buttons to commands."""

from typing import Literal, TypeAlias

from game.input.events import Key

Command: TypeAlias = Literal[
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
    "zoom_in",
    "zoom_out",
    "mute",
    "fullscreen",
]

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
