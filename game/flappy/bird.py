"""The bird, and the medals that it wins. Sizes are in device pixels."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.ui.shapes import Sketch
from game.ui.sprites import sprite
from game.ui.theme import NEAR_BLACK, WHITE, Colour, Theme, mix

BODY_WIDTH, SKETCH_WIDTH = 34, 48  # in the units of the drawing
PLUMPNESS = {"classic": 24 / 34, "glider": 1}
WING_TURNS = (38, 5, -34)  # raised, level and lowered


class Plumage(NamedTuple):
    width: int  # of the body
    plumpness: float  # its height over its width
    feathers: Colour
    beak: Colour
    outline: Colour


def plumage_of(mode: str, width: int, theme: Theme) -> Plumage:
    return Plumage(width, PLUMPNESS[mode], theme[f"{mode}_bird"], theme["beak"], theme["outline"])


class Pose(NamedTuple):
    wing: int = 1
    tilt: int = 0  # degrees, the nose turned the way the bird falls
    upside_down: bool = False
    dazed: bool = False


@sprite
def bird(plumage: Plumage, pose: Pose, ghost: bool = False) -> pygame.Surface:
    """Return the bird with its body in the middle."""
    picture = pygame.transform.rotozoom(_level_bird(plumage, pose.wing, pose.dazed), -pose.tilt, 1)
    # Rotation leaves empty corners, which would be repainted in every frame.
    used, middle = picture.get_bounding_rect(), picture.get_rect().center
    used.union_ip(used.move(2 * (middle[0] - used.centerx), 2 * (middle[1] - used.centery)))
    picture = picture.subsurface(used.clip(picture.get_rect()))
    picture = pygame.transform.flip(picture, False, pose.upside_down)
    if ghost:
        picture.fill((255, 255, 255, 140), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=12)
def _level_bird(plumage: Plumage, wing: int, dazed: bool) -> pygame.Surface:
    width, plumpness, feathers, beak, outline = plumage
    unit = width / BODY_WIDTH
    side = round(SKETCH_WIDTH * unit)
    sketch = Sketch(side, side, outline, unit)
    x = y = SKETCH_WIDTH / 2
    tall = BODY_WIDTH / 2 * plumpness
    dark, pale = mix(feathers, outline, 0.28), mix(feathers, WHITE, 0.72)

    def part(
        colour: Colour, at: tuple[float, float], radii: tuple[float, float], turn: float
    ) -> None:
        centre = x + at[0], y + at[1]
        sketch.ellipse(outline, centre, (radii[0] + 1.2, radii[1] + 1.2), turn)
        sketch.ellipse(colour, centre, radii, turn)

    part(dark, (-16.5, 0.5), (4.6, 2), -8)
    part(dark, (-16, -3.5), (5, 2.2), 28)
    part(dark, (-1.5, -tall - 0.4), (3.2, 1.4), 38)
    part(dark, (2, -tall - 0.8), (3.2, 1.5), 68)
    part(feathers, (0, 0), (15.8, tall - 0.6), 0)
    sketch.ellipse(pale, (x + 2.5, y + tall * 0.5), (9.5, tall * 0.4), -9)
    bill = [(x + 13, y - 2.4), (x + 20.5, y + 0.8), (x + 13, y + 3.6), (x + 13, y - 2.4)]
    sketch.line(outline, bill, 2.4)
    sketch.polygon(beak, bill)
    eye = x + 7.2, y - tall * 0.32
    part(WHITE, (7.2, -tall * 0.32), (3.7, 3.9), 0)
    if dazed:
        for slope in (-1.9, 1.9):
            cross = [(eye[0] - 1.9, eye[1] - slope), (eye[0] + 1.9, eye[1] + slope)]
            sketch.line(NEAR_BLACK, cross, 1.3)
    else:
        sketch.circle(NEAR_BLACK, (eye[0] + 1, eye[1]), 2.2)
        sketch.circle(WHITE, (eye[0] + 1.7, eye[1] - 0.9), 0.7)
    reach = Vector2(-5.5, 0).rotate(WING_TURNS[wing])
    part(dark, (reach.x - 1.5, reach.y + 1.5), (7, 3.9), WING_TURNS[wing])
    return sketch.finish()


@sprite
def medal_sprite(side: int, metal: Colour, ribbon: Colour, stars: int) -> pygame.Surface:
    """Return a medal whose rank shows in its stars as well as in its metal."""
    dark = mix(metal, NEAR_BLACK, 0.55)
    sketch = Sketch(side, side, dark, unit=side / 24)
    for left, lean in ((5, 4), (14, -4)):
        sketch.polygon(ribbon, [(left, 0), (left + 5, 0), (left + 5 + lean, 9), (left + lean, 9)])
    for colour, radius in ((dark, 8.6), (mix(metal, WHITE, 0.45), 7.8), (metal, 6.4)):
        sketch.circle(colour, (12, 15), radius)
    spread, size = (0, 4.4) if stars == 1 else (3.2, 2.7)
    for star in range(stars):
        turn = 360 * (star + (stars + 1) % 2 / 2) / stars
        centre = Vector2(0, -spread).rotate(turn) + Vector2(12, 15)
        tips = (Vector2(0, -size / (1 + tip % 2)).rotate(36 * tip) + centre for tip in range(10))
        sketch.polygon(dark, [(tip.x, tip.y) for tip in tips])
    return sketch.finish()
