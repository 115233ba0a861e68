"""The arcade's colours, by role and theme. Each game adds its own."""

from collections.abc import Mapping

type Colour = tuple[int, int, int]
type Theme = dict[str, Colour]
type Palette = Mapping[str, tuple[int, int, int]]  # a role, as 0xrrggbb in each theme

THEME_NAMES = ("light", "dark", "contrast")

# A role named "on_X" is written on "X".
# fmt: off
PALETTE = {
    #                  light     dark      contrast
    "background":     (0xf7f3ea, 0x16161d, 0x000000),
    "panel":          (0xffffff, 0x252531, 0x000000),
    "edge":           (0xe2dac8, 0x3a3a4b, 0xffffff),
    "ink":            (0x2b2a33, 0xf2efe8, 0xffffff),
    "muted":          (0x5d5863, 0xb0adbc, 0xffffff),
    "button":         (0xebe4d4, 0x323241, 0x1c1c1c),
    "button_hover":   (0xdfd6c2, 0x404053, 0x444444),
    "accent":         (0xc44208, 0xff9a52, 0xffe600),
    "accent_hover":   (0xad3a06, 0xffb37d, 0xffffff),
    "on_accent":      (0xffffff, 0x20140b, 0x000000),
    "chosen":         (0x3b3946, 0xe9e5dc, 0xffffff),
    "on_chosen":      (0xffffff, 0x1c1b22, 0x000000),
    "focus":          (0x1668dc, 0x7db7ff, 0x00e5ff),
    "good":           (0x1d7540, 0x6fdb96, 0x4dff88),
    "bad":            (0xbe2630, 0xff8a8a, 0xff8080),
    "gold":           (0xf2b41b, 0xf6c445, 0xffe600),
}
# fmt: on

THEMES: dict[str, Theme] = {name: {} for name in THEME_NAMES}

WHITE: Colour = (255, 255, 255)
NEAR_BLACK: Colour = (33, 30, 38)


def colour_of(number: int) -> Colour:
    return number >> 16, number >> 8 & 255, number & 255


def add_colours(palette: Palette) -> None:
    for role, row in palette.items():
        for theme, colour in zip(THEMES.values(), row, strict=True):
            theme[role] = colour_of(colour)


add_colours(PALETTE)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def contrast(one: Colour, other: Colour) -> float:
    """Return the contrast ratio as WCAG defines it; text needs 4.5."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def ink_for(background: Colour) -> Colour:
    return max(WHITE, NEAR_BLACK, key=lambda ink: contrast(ink, background))


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        level / 255 / 12.92 if level <= 10 else ((level / 255 + 0.055) / 1.055) ** 2.4
        for level in colour
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
