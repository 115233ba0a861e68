"""The colours and icons of Minesweeper."""

from game.parts.style import Style
from game.ui.icons import Icon
from game.ui.shapes import arc

STOPWATCH = Icon([arc((12, 13.5), 7.5, 0, 360), "12,13.5 14.8,10.2", "9.5,2.8 14.5,2.8"])

# fmt: off
STYLE = Style({
    #                  light     dark      contrast
    "mines_card":     (0xcfd9fb, 0x2b3358, 0x000000),
    "closed":          (0x8fbbe6, 0x4a5f8c, 0xc4c4c4),
    "on_closed":       (0x16283f, 0xffffff, 0x000000),
    "pennant":        (0xd3222a, 0xff8f85, 0xb00000),
    "field":          (0xffffff, 0x252c3d, 0x222222),
    "field_zero":     (0xe0e9f4, 0x1a2130, 0x161616),
    "ring":           (0xc44208, 0xff9a52, 0xffe600),
    "safe":           (0x86e0a6, 0x6fdb96, 0x4dff88),
    "unsure":         (0xffe9a0, 0xf3dc94, 0xffff66),
    "danger":         (0xff958c, 0xff958c, 0xff8080),
    "number_1":       (0x1663d6, 0x7db7ff, 0x70c8ff),
    "number_2":       (0x1d7d3a, 0x74dc8e, 0x4dff88),
    "number_3":       (0xd0262e, 0xff8a8a, 0xff8080),
    "number_4":       (0x5b35b8, 0xc3a6ff, 0xd5b8ff),
    "number_5":       (0x9a4a08, 0xffb870, 0xffc078),
    "number_6":       (0x08787f, 0x5fdede, 0x00ffee),
    "number_7":       (0x2b2a33, 0xf2efe8, 0xffffff),
    "number_8":       (0x6b6673, 0xb0adbc, 0xcccccc),
}, icons={"stopwatch": STOPWATCH}, in_play={
    "background":     (0xeff4fb, 0x111724, 0x000000),
    "button":         (0xdbe6f3, 0x29344c, 0x1c1c1c),
    "button_hover":   (0xcadaed, 0x33405c, 0x444444),
    "edge":           (0xd2deed, 0x2f3a52, 0xffffff),
    "accent":         (0x1560c8, 0x86bcff, 0xffe600),
    "accent_hover":   (0x1152ac, 0xa6ceff, 0xffffff),
})
# fmt: on
