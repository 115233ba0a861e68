"""The colours, sounds and icons that a game adds to the arcade's, to be used by name."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.ui.icons import ICONS, Icon
from game.ui.sounds import SOUNDS, Note
from game.ui.theme import THEME_NAMES, THEMES, Palette, Theme, add_colours, colour_of


class Style(NamedTuple):
    colours: Palette
    sounds: Mapping[str, list[Note]] = {}
    icons: Mapping[str, Icon] = {}
    in_play: Mapping[str, tuple[int, int, int]] = {}  # in place of "background" and the like

    def install(self) -> None:
        add_colours(self.colours)
        SOUNDS.update(self.sounds)
        ICONS.update(self.icons)

    def tinted(self, theme: Theme) -> Theme:
        """Return a theme with this game's colours in play. High contrast stays as it is."""
        column = next(at for at, each in enumerate(THEMES.values()) if each is theme)
        changes = tuple((role, row[column]) for role, row in self.in_play.items())
        return _tinted(THEME_NAMES[column], changes) if changes and column < 2 else theme


@cache
def _tinted(name: str, changes: tuple[tuple[str, int], ...]) -> Theme:
    return THEMES[name] | {role: colour_of(number) for role, number in changes}
