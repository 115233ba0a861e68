"""What the player can choose about the arcade."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple, get_args

from game.core.fields import Fields

type ThemeName = Literal["system", "light", "dark", "contrast"]
type LanguageName = Literal["system", "en", "zh"]
type Motion = Literal["system", "full", "reduced"]
type LongPress = Literal["auto", "flag", "picker"]


class Settings(NamedTuple):
    theme: ThemeName = "system"
    language: LanguageName = "system"
    motion: Motion = "system"
    sound: bool = True
    vibration: bool = True
    long_press: LongPress = "auto"
    hold_ms: int = 251
    flag_on_tap: bool = False  # Minesweeper: a tap on a number flags its sure mines
    dim_finished: bool = False  # Minesweeper: numbers with nothing left to tell fade
    cell_size: int = 0  # Minesweeper: in CSS pixels, or 0 to fit the board
    install_offered: bool = False
    picks: Mapping[str, Fields] = {}  # for each game, what was last chosen in its picker


CHOICES: dict[str, Collection[object]] = {
    "theme": get_args(ThemeName.__value__),
    "language": get_args(LanguageName.__value__),
    "motion": get_args(Motion.__value__),
    "sound": (True, False),
    "vibration": (True, False),
    "long_press": get_args(LongPress.__value__),
    "flag_on_tap": (True, False),
    "dim_finished": (True, False),
    "cell_size": range(200),
    "install_offered": (True, False),
    "hold_ms": range(100, 2001),
}
