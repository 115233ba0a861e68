"""Draws the site's icon, and the picture that chat apps show beside a link."""

import io
from pathlib import Path

import pygame

from game.ui.shapes import Sketch
from game.ui.theme import Colour
from web.brand import COLOURS, GAMES, NAME

FONTS = Path(__file__).parent.parent / "game/assets"
PREVIEW_SIZE = 1200, 630


def _rgb(text: str) -> Colour:
    red, green, blue = bytes.fromhex(text.removeprefix("#"))
    return red, green, blue


PAPER, INK, ACCENT = (_rgb(COLOURS[name]) for name in ("paper", "ink", "accent"))
WHITE, YELLOW = _rgb("#ffffff"), _rgb("#ffd43b")
VIOLET, GREEN, BLUE = _rgb("#5f4bb6"), _rgb("#2f9e44"), _rgb("#339af0")


def icon(side: int, bare: bool = False) -> bytes:
    """Return a PNG of the four games' tiles. Unless `bare`, it has room to be cut to a circle."""
    picture = pygame.Surface((side, side), pygame.SRCALPHA if bare else 0)
    picture.fill((*PAPER, 0))
    tile_side, gap = (round(side * part) for part in ((0.47, 0.06) if bare else (0.285, 0.025)))
    margin = (side - 2 * tile_side - gap) // 2
    for index, tile in enumerate(_tiles(tile_side, "2")):
        picture.blit(
            tile, [margin + place * (tile_side + gap) for place in (index % 2, index // 2)]
        )
    return _png(picture)


def preview() -> bytes:
    """Return a PNG of the arcade's name under a row of the games' tiles."""
    picture = pygame.Surface(PREVIEW_SIZE)
    picture.fill(PAPER)
    middle, side, pitch = PREVIEW_SIZE[0] // 2, 200, 228
    for index, tile in enumerate(_tiles(side, "2048")):
        picture.blit(tile, tile.get_rect(center=(middle + (index - 1.5) * pitch, 200)))
    for text, weight, size, y in ((NAME, "black", 116, 410), (GAMES, "bold", 44, 515)):
        line = _text(text, weight, size, INK)
        picture.blit(line, line.get_rect(center=(middle, y)))
    return _png(picture)


def _tiles(side: int, number: str) -> list[pygame.Surface]:
    tiles = [_tile(side, colour) for colour in (ACCENT, VIOLET, GREEN, BLUE)]
    for sketch, draw in zip(tiles[1:], (_flag, _snake, _bird), strict=True):
        draw(sketch)
    finished = [sketch.finish() for sketch in tiles]
    digits = _text(number, "black", round(side * min(0.75, 1.3 / len(number))), WHITE)
    digits = digits.subsurface(digits.get_bounding_rect())
    finished[0].blit(digits, digits.get_rect(center=(side / 2, side / 2)))
    return finished


def _tile(side: int, colour: Colour) -> Sketch:
    sketch = Sketch(side, side, colour, unit=side / 100)
    sketch.box(colour, (0, 0), (100, 100), radius=22)
    return sketch


def _flag(sketch: Sketch) -> None:
    sketch.polygon(YELLOW, [(42, 22), (78, 38), (42, 54)])
    sketch.line(WHITE, [(40, 24), (40, 76)], 8)
    sketch.line(WHITE, [(28, 76), (58, 76)], 8)


def _snake(sketch: Sketch) -> None:
    sketch.line(WHITE, [(26, 74), (72, 74), (72, 52), (30, 52), (30, 29), (62, 29)], 13)
    sketch.circle(WHITE, (66, 28), 10.5)
    sketch.circle(INK, (68, 26), 3)


def _bird(sketch: Sketch) -> None:
    sketch.polygon(ACCENT, [(70, 45), (88, 53), (70, 61)])
    sketch.ellipse(YELLOW, (47, 51), (29, 25))
    sketch.ellipse(WHITE, (33, 54), (16, 10), turn=20)
    sketch.circle(INK, (61, 43), 4.5)


def _text(text: str, weight: str, size: int, colour: Colour) -> pygame.Surface:
    pygame.font.init()
    return pygame.font.Font(FONTS / f"nunito-{weight}.ttf", size).render(text, True, colour)


def _png(picture: pygame.Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, "png")
    return file.getvalue()
