"""Snake's sprites. Sizes are in device pixels."""

from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.ui.shapes import Sketch, disc
from game.ui.sprites import sprite
from game.ui.theme import NEAR_BLACK, WHITE, Colour, mix

BLACK: Colour = (0, 0, 0)
SHADOW_DROP = 0.08  # of a cell

ring = sprite(disc)


class Tube(NamedTuple):
    """The part of a snake that lies in one cell."""

    colour: Colour
    girth: int
    arms: tuple[tuple[int, int], ...]  # the steps to the cells that it joins


def girth(cell: int, share: float) -> int:
    """Return about this share of a cell, leaving equal margins on both sides."""
    return max(1, cell - 2 * max(1, round(cell * (1 - share) / 2)))


def shadow_on(ground: Colour) -> Colour:
    return mix(ground, BLACK, 0.2)


@sprite
def blob(side: int, colour: Colour, opacity: int = 255, share: float = 1) -> pygame.Surface:
    """Return a disc that spans a share of the sprite, so that it can shrink by under a pixel."""
    sketch = Sketch(side, side, colour, unit=side / 2)
    sketch.circle((*colour, opacity), (1, 1), share)
    return sketch.finish()


def tile(
    side: int,
    ground: Colour,
    line: Colour | None,
    shadow: Colour,
    tube: Tube | None,
    bead: Colour | None,
) -> pygame.Surface:
    """Return one cell of the board, with what lies on it."""
    surface = pygame.Surface((side, side))
    surface.fill(line or ground)
    surface.fill(ground, (1, 1, side, side))
    if tube:
        spare = side - tube.girth
        for colour, drop in ((shadow, int(side * SHADOW_DROP)), (tube.colour, 0)):
            core = Rect(spare // 2, spare // 2 + drop, tube.girth, tube.girth)
            surface.blit(blob(tube.girth, colour), core)
            for across, down in tube.arms:
                arm = core.inflate(abs(across) * spare, abs(down) * spare)
                arm.move_ip(across * (side // 2), down * (side // 2))
                surface.fill(colour, arm.clip(surface.get_rect()))
    if bead:
        dot = blob(girth(side, 0.4), bead, 150)
        surface.blit(dot, [(side - dot.width) // 2] * 2)
    return surface


def dim(tile: pygame.Surface, night: Colour, share: float) -> None:
    tile.fill(mix(WHITE, BLACK, share), special_flags=pygame.BLEND_RGB_MULT)
    tile.fill(mix(BLACK, night, share), special_flags=pygame.BLEND_RGB_ADD)


@sprite
def scaled(picture: pygame.Surface, side: int) -> pygame.Surface:
    return pygame.transform.smoothscale(picture, (side, side))


@sprite
def ghost_head(side: int, colour: Colour, degrees: int, dazed: bool) -> pygame.Surface:
    sketch = Sketch(side, side, colour, unit=side / 2)
    sketch.circle((*colour, 160), (1, 1), 0.9)
    for aside in (-0.5, 0.5):
        eye = Vector2(0.1, aside).rotate(degrees) + Vector2(1, 1)
        sketch.circle((*WHITE, 220), (eye.x, eye.y), 0.37)
        for x, y in ((0.15, 0.15), (0.15, -0.15)) if dazed else ():
            sketch.line(NEAR_BLACK, [(eye.x - x, eye.y - y), (eye.x + x, eye.y + y)], 0.12)
        if not dazed:
            pupil = eye + Vector2(0.1, 0).rotate(degrees)
            sketch.circle(NEAR_BLACK, (pupil.x, pupil.y), 0.18)
    return sketch.finish()


@sprite
def hedge(side: int, colour: Colour) -> pygame.Surface:
    """Return one cell of a wall: square and leafy, so that it is never taken for a snake."""
    sketch, dark = Sketch(side, side, colour, unit=side / 20), mix(colour, BLACK, 0.3)
    sketch.box(dark, (0, 0), (20, 20), 3.5)
    sketch.box(colour, (0, 0), (20, 17), 3.5)
    for centre, turn in (((6, 5.5), 35), ((14.3, 6.8), -40), ((8.8, 12), -20)):
        sketch.ellipse(mix(colour, dark, 0.6), centre, (2.7, 1.3), turn)
    return sketch.finish()


@sprite
def apple(side: int, skin: Colour, leaf: Colour) -> pygame.Surface:
    sketch = Sketch(side, side, skin, unit=side / 20)
    sketch.line(mix(leaf, BLACK, 0.45), [(10, 7), (9.3, 2.8)], 1.3)
    sketch.ellipse(leaf, (13, 3.2), (3.3, 1.6), -25)
    for colour, drop in ((mix(skin, BLACK, 0.22), 0.9), (skin, 0)):
        sketch.ellipse(colour, (8, 11.5 + drop), (5.3, 6.4), -14)
        sketch.ellipse(colour, (12, 11.5 + drop), (5.3, 6.4), 14)
    sketch.ellipse(mix(skin, WHITE, 0.6), (6, 9.6), (1.1, 2), 22)
    return sketch.finish()


@sprite
def tongue(side: int, degrees: int, colour: Colour) -> pygame.Surface:
    sketch = Sketch(side, side, colour, unit=side / 2)
    for fork in (-0.3, 0.3):
        bends = (Vector2(bend).rotate(degrees) for bend in ((-0.8, 0), (0.3, 0), (0.75, fork)))
        sketch.line(colour, [(1 + x, 1 + y) for x, y in bends], 0.26)
    return sketch.finish()
