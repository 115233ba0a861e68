"""The colours and sounds of Snake."""

from game.parts.style import Style
from game.ui.sounds import Note

# fmt: off
STYLE = Style({
    #                  light     dark      contrast
    "snake_card":     (0xd5edb0, 0x27422a, 0x000000),
    "lawn":           (0xc4e28c, 0x1e332b, 0x000000),
    "lawn_check":     (0xb9da7d, 0x223a31, 0x1a1a1a),
    "lawn_line":      (0xb1d376, 0x29443a, 0x333333),
    "night":          (0x141c2b, 0x030408, 0x000000),
    "hedge":          (0x47833d, 0x4b8567, 0xffffff),
    "snake":          (0x5b49d6, 0xa08fff, 0x00e5ff),
    "apple":          (0xe0352b, 0xff6b5e, 0xff5c5c),
    "leaf":           (0x2f7d33, 0x6fdb96, 0x4dff88),
    "ghost":          (0x3d4a45, 0xe3ece8, 0xffe600),
    "brick":          (0xc4663a, 0xc4764e, 0xffc078),
    "poison":         (0x3a3346, 0xb8c4b0, 0xffffff),
    "on_poison":      (0xffffff, 0x16161d, 0x000000),
    "legs":           (0x4a2c1c, 0xd9b99b, 0xffffff),
    # What belongs together, with several apples out: a pair of portals, or a key and its cage.
    "serving_0":      (0xffb81f, 0xffc91f, 0xffe600),
    "serving_1":      (0x2f9bff, 0x58b8ff, 0x70c8ff),
    "serving_2":      (0xf262cf, 0xf57fd8, 0xf59bff),
    "serving_3":      (0xf6f6f6, 0xf2efe8, 0xffffff),
    "serving_4":      (0x00bfa0, 0x3ddcb4, 0x4dff88),
}, {
    # Each is named after the event in the rules that it goes with.
    "snake_apple":    [Note(520, 780, 45), Note(780, 1040, 70, 0.8)],
    "snake_portals":  [Note(900, 220, 70, 0.6, 1), Note(220, 1300, 130, 0.7, 1)],
    "snake_brick":    [Note(1, 1, 110, 0), Note(150, 80, 110, 1, 1.5)],
    "snake_poison":   [Note(330, 250, 110, 0.9, 2.5), Note(240, 130, 240, 0.9, 3)],
    "snake_runaway":  [Note(1250, 1650, 30, 0.3), Note(1400, 1850, 35, 0.25)],
    "snake_swap":     [Note(700, 350, 90, 0.6), Note(350, 700, 110, 0.6)],
    "snake_key":      [Note(1568, 1568, 45, 0.5, 1), Note(2093, 2093, 160, 0.5, 1)],
    "snake_dark":     [Note(400, 370, 170, 0.7, 0), Note(390, 320, 380, 0.7, 0)],
    "snake_bump":     [Note(200, 300, 120, 0.6, 0)],
}, in_play={
    "background":     (0xeef6df, 0x101a16, 0x000000),
    "button":         (0xdcebc2, 0x24372e, 0x1c1c1c),
    "button_hover":   (0xcde1ab, 0x30483c, 0x444444),
    "edge":           (0xd3e4b6, 0x2c4237, 0xffffff),
    "accent":         (0x5140c8, 0xb2a4ff, 0xffe600),
    "accent_hover":   (0x4333ae, 0xc7bdff, 0xffffff),
})
# fmt: on
