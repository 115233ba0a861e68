from typing import get_args

import pytest

from game.input.events import Key
from game.input.keys import BINDINGS, COMMANDS, Command, command_of


@pytest.mark.parametrize(
    "codes",
    [
        "ArrowUp ArrowLeft ArrowDown ArrowRight",
        "KeyW KeyA KeyS KeyD",
        "KeyK KeyH KeyJ KeyL",
        "PadUp PadLeft PadDown PadRight",
    ],
)
@pytest.mark.parametrize("shift", [False, True])
def test_four_ways_to_steer(codes, shift):
    commands = [command_of(Key(code, shift=shift)) for code in codes.split()]
    assert commands == ["up", "left", "down", "right"]


def test_modifiers():
    assert command_of(Key("Tab", shift=True)) == "previous"
    assert command_of(Key("KeyZ", control=True)) == "undo"
    assert command_of(Key("KeyZ", control=True, shift=True)) == "redo"


@pytest.mark.parametrize("code", ["KeyL", "KeyR", "KeyW", "Tab", "Equal"])
@pytest.mark.parametrize("shift", [False, True])
def test_the_browsers_shortcuts_are_not_commands(code, shift):
    assert command_of(Key(code, control=True, shift=shift)) is None


def test_every_command_has_keys_of_its_own():
    assert set(COMMANDS.values()) == set(get_args(Command.__value__))
    assert len(COMMANDS) == sum(len(chords.split()) for chords in BINDINGS.values())
