"""Text as pixels. Sizes here are in device pixels."""

import os
from functools import lru_cache

import pygame

from game.ui.sprites import forget_sprites, sprite
from game.ui.theme import Colour

ASSETS = os.path.join(os.path.dirname(os.path.dirname(__file__)), "assets")
# Widths are measured at one size and scaled, so that fitting a text needs no search.
MEASURING_SIZE = 200
FIRST_CHINESE = "\u2e80"
CLOSING = "\u3001\u3002\uff01\uff09\uff0c\uff1a\uff1b\uff1f”"
LONGEST_WORD = 20  # one from a bad link may be endless

_files = {
    "regular": os.path.join(ASSETS, "nunito-bold.ttf"),
    "heavy": os.path.join(ASSETS, "nunito-black.ttf"),
}


def add_chinese_font(path: str) -> None:
    _files["chinese"] = path
    _measure.cache_clear()
    wrap.cache_clear()
    forget_sprites()


def has_chinese_font() -> bool:
    return "chinese" in _files


def render(text: str, size: int, colour: Colour, heavy: bool = False) -> pygame.Surface:
    """Return one line of text, with its capitals and digits centred vertically."""
    font = _font(_font_name(text, heavy), max(size, 1))
    line = font.render(text or " ", True, colour)
    middle = font.get_ascent() - round(size * 0.355)
    reach = min(middle, line.height - middle)
    return line.subsurface(0, middle - reach, line.width, 2 * reach).copy()


text_sprite = sprite(render)


def width_of(text: str, size: float, heavy: bool = False) -> float:
    """Return the width of a line, in the unit of `size`."""
    return _measure(text, heavy) * size / MEASURING_SIZE


def fitted(text: str, size: float, width: float, heavy: bool = False) -> float:
    """Return `size`, or the smaller size at which the text is `width` wide."""
    return size * min(1, max(width, 1) / max(width_of(text, size, heavy), 1))


@lru_cache(256)
def wrap(text: str, size: float, width: float) -> tuple[str, ...]:
    """Return the fewest lines that fit, without a last word left on its own if that can be."""
    lines = _filled(text, size, width)
    if len(lines) > 1 and width_of(lines[-1], size) < width / 4:
        return min(_filled(text, size, width * 0.75), lines, key=len)
    return lines


def _words(text: str) -> list[str]:
    """Return the pieces between which a line may break: at spaces and around Chinese characters."""
    words = [""]
    for letter in text:
        word = words[-1].lstrip()
        is_chinese = max(letter, word[-1:]) >= FIRST_CHINESE
        apart = letter == " " or is_chinese or len(word) >= LONGEST_WORD
        if word and apart and letter not in CLOSING:
            words.append(letter)
        else:
            words[-1] += letter
    return words


def _filled(text: str, size: float, width: float) -> tuple[str, ...]:
    lines = [""]
    for word in _words(text):
        if lines[-1] and width_of(lines[-1] + word, size) > width:
            lines.append(word.lstrip())
        else:
            lines[-1] += word
    return tuple(lines)


@lru_cache(2048)
def _measure(text: str, heavy: bool) -> int:
    return _font(_font_name(text, heavy), MEASURING_SIZE).size(text)[0]


def _font_name(text: str, heavy: bool) -> str:
    if max(text, default="") >= FIRST_CHINESE and has_chinese_font():
        return "chinese"
    return "heavy" if heavy else "regular"


@lru_cache(40)
def _font(name: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(_files[name], size)
