"""The faces that a cell can show. A face is a byte, so that a whole board is a string of them."""

from collections.abc import Callable

import pygame

from game.ui import fonts
from game.ui.shapes import Sketch, arc, disc, rounded
from game.ui.theme import NEAR_BLACK, Colour, Theme, ink_for, mix

type Face = int  # 0 to 8 are the open numbers
type Emblem = Callable[[Sketch, Colour, Colour], None]

CLOSED, PRESSED, FLAG, QUESTION, MINE, EXPLODED, WRONG_FLAG, SAFE, DANGER, SHARED = range(9, 19)
FADED_FLAG, DOTTED_FLAG, SAFE_FLAG = range(19, 22)  # not proved; in a proof; on a cell proved safe
FOUND_SAFE, FOUND_MINE = range(22, 24)  # by an earlier step of a proof
SUPPOSED_SAFE, SUPPOSED_MINE = range(24, 26)  # by an earlier step, under a supposition
OUTLINED_SAFE, OUTLINED_MINE = range(26, 28)  # by this step, under a supposition
RINGED, BOXED = 30, 40  # plus a number that a hint speaks of
DIMMED = 50  # plus a number that has nothing left to say
PERCENT = 100  # plus the chance of a mine, from 1 to 99

EMBLEM_GRID = 24
GAP, CORNER, LIP = 0.055, 0.17, 0.08  # of the pitch
SUPPOSED = (205, 180, 246)  # unlike the colours of what is really safe or a mine, in every theme


def paint_face(face: Face, pitch: int, theme: Theme) -> pygame.Surface:
    """Return one cell, with the gap around it in the colour of the page."""
    gap = max(1, round(pitch * GAP))
    side = max(1, pitch - gap)
    tile = _open_tile(face, side, theme) if _is_flat(face) else _closed_tile(face, side, theme)
    cell = pygame.Surface((pitch, pitch), depth=32)
    cell.fill(theme["background"])
    cell.blit(tile, (gap // 2, gap // 2))
    return cell


def _is_flat(face: Face) -> bool:
    return face < CLOSED or face in (PRESSED, MINE, EXPLODED) or RINGED <= face < PERCENT


def _open_tile(face: Face, side: int, theme: Theme) -> pygame.Surface:
    fills = {0: "field_zero", PRESSED: "button_hover", EXPLODED: "bad"}
    fill, radius = theme[fills.get(face, "field")], round(side * CORNER)
    tile = rounded(side, side, radius, fill)
    if face in (MINE, EXPLODED):
        _add(tile, _burst if face == EXPLODED else _mine, ink_for(fill), fill)
    elif face != PRESSED:
        number, thickness = face % 10, max(1, round(side * 0.09))
        mark = face - number
        if mark == BOXED:
            tile = _framed(side, side, radius, theme["ink"], fill)
        elif mark == RINGED:
            tile.blit(disc(max(1, side // 2), theme["ring"], thickness))
        if number:
            ink = mix(fill, theme["muted"], 0.5) if mark == DIMMED else theme[f"number_{number}"]
            _write(tile, str(number), side * (0.6 if mark in (RINGED, BOXED) else 0.7), ink)
    return tile


def _closed_tile(face: Face, side: int, theme: Theme) -> pygame.Surface:
    fill = _closed_colour(face, theme)
    ink = theme["on_closed"] if fill == theme["closed"] else NEAR_BLACK
    radius = round(side * CORNER)
    shape = side, side - round(side * LIP), radius
    outlined = face in (OUTLINED_SAFE, OUTLINED_MINE)
    top = _framed(*shape, NEAR_BLACK, fill) if outlined else rounded(*shape, fill)
    if face in EMBLEMS:
        _add(top, EMBLEMS[face], ink, theme["pennant"] if face == FLAG else fill)
    elif face == QUESTION:
        _write(top, "?", side * 0.7, ink)
    elif face > PERCENT:
        _write(top, str(face - PERCENT), side * 0.52, ink, heavy=False)
    tile = rounded(side, side, radius, mix(fill, (10, 20, 50), 0.24))
    tile.blit(top)
    return tile


def _framed(width: int, height: int, radius: int, frame: Colour, fill: Colour) -> pygame.Surface:
    edge = max(1, round(width * 0.09))
    tile = rounded(width, height, radius, frame)
    inner = max(1, width - 2 * edge), max(1, height - 2 * edge)
    tile.blit(rounded(*inner, radius // 2, fill), (edge, edge))
    return tile


def _closed_colour(face: Face, theme: Theme) -> Colour:
    if SUPPOSED_SAFE <= face <= OUTLINED_MINE:
        return SUPPOSED
    if face > PERCENT:
        share = ((face - PERCENT) / 100) ** 0.6 * 2
        ends = ("safe", "unsure") if share < 1 else ("unsure", "danger")
        return mix(theme[ends[0]], theme[ends[1]], share % 1)
    return theme[FILLS.get(face, "closed")]


def _write(tile: pygame.Surface, text: str, size: float, ink: Colour, heavy: bool = True) -> None:
    line = fonts.render(text, max(4, round(size)), ink, heavy)
    tile.blit(line, ((tile.width - line.width + 1) // 2, (tile.height - line.height + 1) // 2))


def _add(tile: pygame.Surface, emblem: Emblem, ink: Colour, second: Colour) -> None:
    side = tile.height
    sketch = Sketch(side, side, ink, unit=side / EMBLEM_GRID)
    emblem(sketch, ink, second)
    tile.blit(sketch.finish(), ((tile.width - side) // 2, 0))


def _flag(sketch: Sketch, ink: Colour, cloth: Colour) -> None:
    pennant = [(9, 5), (18.5, 9), (9, 13), (9, 5)]
    sketch.polygon(cloth, pennant)
    sketch.line(cloth, pennant, 1.6)
    sketch.line(ink, [(8.2, 4.6), (8.2, 19)], 2)
    sketch.line(ink, [(5.6, 19.4), (12, 19.4)], 2.2)


def _faded_flag(sketch: Sketch, ink: Colour, fill: Colour) -> None:
    faint = mix(fill, ink, 0.35)
    _flag(sketch, faint, faint)


def _dotted_flag(sketch: Sketch, ink: Colour, fill: Colour) -> None:
    _faded_flag(sketch, ink, fill)
    _dot(sketch, ink, fill)


def _crossed_flag(sketch: Sketch, ink: Colour, fill: Colour) -> None:
    _faded_flag(sketch, ink, fill)
    sketch.line(ink, [(5, 5), (19, 19)], 2.2)
    sketch.line(ink, [(19, 5), (5, 19)], 2.2)


def _mine(sketch: Sketch, ink: Colour, glint: Colour) -> None:
    for spike in arc((12, 12), 7.6, 0, 360)[::5]:
        sketch.line(ink, [(12, 12), spike], 1.9)
    sketch.circle(ink, (12, 12), 5.7)
    sketch.circle(glint, (10.1, 10.1), 1.5)


def _burst(sketch: Sketch, ink: Colour, core: Colour) -> None:
    tips, dips = arc((12, 12), 11, 0, 360)[::4], arc((12, 12), 6.4, 18, 378)[::4]
    sketch.polygon(ink, [point for pair in zip(tips, dips, strict=True) for point in pair])
    sketch.circle(core, (12, 12), 3.6)


def _tick(sketch: Sketch, ink: Colour, _: Colour) -> None:
    sketch.line(ink, [(6.5, 12.5), (10.5, 16.5), (17.5, 8)], 2.6)


def _dot(sketch: Sketch, ink: Colour, _: Colour) -> None:
    sketch.circle(ink, (12, 12), 2.6)


EMBLEMS: dict[Face, Emblem] = {
    FLAG: _flag,
    FADED_FLAG: _faded_flag,
    DOTTED_FLAG: _dotted_flag,
    SHARED: _dot,
    **dict.fromkeys((WRONG_FLAG, SAFE_FLAG), _crossed_flag),
    **dict.fromkeys((SAFE, FOUND_SAFE, SUPPOSED_SAFE, OUTLINED_SAFE), _tick),
    **dict.fromkeys((DANGER, FOUND_MINE, SUPPOSED_MINE, OUTLINED_MINE), _mine),
}
FILLS = {
    DANGER: "danger",
    **dict.fromkeys((SAFE, SAFE_FLAG), "safe"),
    **dict.fromkeys((WRONG_FLAG, SHARED, DOTTED_FLAG), "unsure"),
}
