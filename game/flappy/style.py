"""The colours and sounds of Flappy."""

from game.parts.style import Style
from game.ui.sounds import Note

# fmt: off
COLOURS = {
    #                  light     dark      contrast
    "flappy_card":    (0xffd3c6, 0x512c30, 0x000000),
    "sky":            (0x6cc0f0, 0x121838, 0x000000),
    "horizon":        (0xe9f6e6, 0x4b3f78, 0x000000),
    "sun":            (0xfff3b8, 0xf4edd2, 0x666666),
    "cloud":          (0xffffff, 0x363a68, 0x242424),
    "hills":          (0x9fd3c0, 0x2f3161, 0x202020),
    "trees":          (0x6fba8e, 0x1e2549, 0x363636),
    "turf":           (0x8fd25c, 0x3b8663, 0xffffff),
    "soil":           (0xecd3a0, 0x3a3040, 0x303030),
    "pipe":           (0x1fa391, 0x36bba6, 0x4dff88),
    "outline":        (0x253746, 0x0b0f22, 0x000000),
    "classic_bird":   (0xff6f4d, 0xff8460, 0xffe600),
    "glider_bird":    (0x9a7bff, 0xb39cff, 0xffe600),
    "beak":           (0xffc91f, 0xffc91f, 0xff9d5c),
    "bronze":         (0xd08748, 0xd08748, 0xff9d5c),
    "silver":         (0xc3cad4, 0xc3cad4, 0xc8c8c8),
    "platinum":       (0xa5eef0, 0xa5eef0, 0x70e0ff),
    "moving":         (0xffc233, 0xf6c445, 0xffe600),
    "narrowing":      (0xd6352b, 0xf2655a, 0xff8080),
    "flip":           (0x5257e0, 0x8790ff, 0xc5a8ff),
}
IN_PLAY = {
    "background":     (0xe6f5fd, 0x0d1126, 0x000000),
    "button":         (0xcde8f7, 0x252b52, 0x1c1c1c),
    "button_hover":   (0xb9ddf2, 0x323968, 0x444444),
    "edge":           (0xc4e1f1, 0x30365e, 0xffffff),
    "accent":         (0x0b7264, 0x55d6c1, 0xffe600),
    "accent_hover":   (0x085f53, 0x82e4d4, 0xffffff),
}
# fmt: on
SOUNDS = {
    "sway": [Note(392, 523, 110, 0.3), Note(523, 392, 150, 0.3)],
    "clamp": [Note(330, 200, 45, 0.45, 2.5), Note(150, 120, 70, 0.45, 2.5)],
    "rise": [Note(220, 1100, 300, 0.7, 0.8)],
    "sink": [Note(1100, 220, 300, 0.7, 0.8)],
}

STYLE = Style(COLOURS, SOUNDS, in_play=IN_PLAY)
