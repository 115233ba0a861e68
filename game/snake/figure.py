"""The parts of a snake that move: its head, its neck and its tail."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.snake import art
from game.snake.plot import Plot
from game.snake.trail import TAPER, Pose
from game.ui.canvas import Canvas
from game.ui.icons import icon_sprite
from game.ui.shapes import Point
from game.ui.theme import NEAR_BLACK, WHITE, Colour, ink_for, mix
from game.ui.tween import bump
from game.ui.widgets import name_tag

BODY_GIRTH, TIP_GIRTH, HEAD_GIRTH = 0.72, 0.36, 0.9  # of a cell
NAME_SIZE = 10  # CSS pixels


class Expression(NamedTuple):
    degrees: float
    gaze: Point  # the column and row that it looks at
    gape: float = 0  # from 0 to 1, as are the next two
    tongue: float = 0
    lunge: float = 0
    dazed: bool = False


def draw_body(
    canvas: Canvas,
    plot: Plot,
    pose: Pose,
    stretch: tuple[float, float],
    skin: Colour,
    shadow: Colour,
) -> None:
    """Draw a snake from one place along it to another."""
    (start, end), full = stretch, art.girth(plot.cell, BODY_GIRTH)
    # The tail is a row of shrinking discs, close enough together to look smooth.
    per_cell = min(8, math.ceil(1.3 * math.sqrt(plot.cell)))
    middle = min(end, max(start, pose.tail + TAPER))
    discs: list[tuple[Point, float]] = []
    for place in _places(start, middle, per_cell)[:-1]:
        slim = (1 - (place - pose.tail) / TAPER) ** 2 * (1 - TIP_GIRTH / BODY_GIRTH)
        discs.append((pose.point(place), 1 - round(slim * 40) / 40))
    joints = [(place, pose.point(place)) for place in _places(middle, end, 1)]
    discs += [(point, 1) for place, point in joints if pose.size(place) == 1]
    links = [
        (one, other)
        for (_, one), (place, other) in pairwise(joints)
        if math.ceil(place) not in pose.jumps
    ]
    placed = [(x, y, share) for point, share in discs for x, y in plot.centres(point)]
    for colour, drop in ((shadow, int(plot.cell * art.SHADOW_DROP)), (skin, 0)):
        for x, y, share in placed:
            blob = art.blob(full, colour, 255, share)
            side = blob.width
            canvas.stamp(blob, (round(x - side / 2), round(y - side / 2) + drop, side, side))
        for one, other in links:
            _link(canvas, plot, one, other, colour, drop)


def _places(start: float, end: float, per_cell: int) -> list[float]:
    """Return both ends, and between them places that hit the centre of every cell."""
    inner = range(math.floor(start * per_cell) + 1, math.ceil(end * per_cell))
    return [start, *(index / per_cell for index in inner), end]


def _link(canvas: Canvas, plot: Plot, one: Point, other: Point, colour: Colour, drop: int) -> None:
    full = art.girth(plot.cell, BODY_GIRTH)
    width, height = (round(abs(a - b) * plot.cell) for a, b in zip(one, other, strict=True))
    if width or height:
        width, height = width or full, height or full
        for x, y in plot.centres(((one[0] + other[0]) / 2, (one[1] + other[1]) / 2)):
            left, top = round(x - width / 2), round(y - height / 2) + drop
            canvas.stamp(colour, (left, top, width, height))


def draw_head(canvas: Canvas, plot: Plot, point: Point, expression: Expression) -> None:
    theme, size = canvas.theme, plot.cell * plot.magnify
    skin = theme["snake"]
    forward = Vector2(plot.magnify, 0).rotate(expression.degrees)
    aside = forward.rotate(90)
    centre = Vector2(point) + forward * 0.16 * expression.lunge
    snout = centre + forward * (0.14 - 0.2 * expression.gape)

    def put(picture: pygame.Surface, place: Vector2) -> None:
        plot.put(canvas, picture, (place.x, place.y))

    def dot(colour: Colour, place: Vector2, share: float) -> None:
        put(art.blob(max(1, round(size * share)), colour), place)

    if expression.tongue:
        forked = art.tongue(round(size * 0.55), round(expression.degrees / 15) * 15, theme["apple"])
        put(forked, centre + forward * (0.2 + 0.5 * expression.tongue))
    # The lower jaw drops forward, and the upper draws back to show the mouth.
    if expression.gape:
        jaw = centre + forward * (0.14 + 0.08 * expression.gape)
        dot(skin, jaw, 0.76 + 0.18 * expression.gape)
        dot(mix(theme["apple"], NEAR_BLACK, 0.5), jaw, 0.76)
    dot(skin, centre - forward * 0.08, HEAD_GIRTH)
    dot(skin, snout, 0.76)
    look = Vector2(expression.gaze) - centre
    look = look.normalize() * 0.06 * plot.magnify if look else look
    nostril = mix(skin, NEAR_BLACK, 0.5)
    for side in (aside, -aside):
        eye = centre - forward * 0.14 + side * 0.27
        dot(skin, eye, 0.52)
        dot(nostril, snout + forward * 0.23 + side * 0.13, 0.08)
        dot(WHITE, eye, 0.37)
        if expression.dazed:
            put(icon_sprite("close", max(2, round(size * 0.36)), NEAR_BLACK), eye)
        else:
            dot(NEAR_BLACK, eye + look, 0.2)


def draw_ghost(canvas: Canvas, plot: Plot, pose: Pose, dazed: bool) -> None:
    """Draw a ghost's head. Its body is a row of beads on the lawn."""
    degrees = round(pose.bearing(math.ceil(pose.head), 0))
    head = art.ghost_head(plot.side(1), canvas.theme["ghost"], degrees, dazed)
    plot.put(canvas, head, pose.point(pose.head))


def draw_names(canvas: Canvas, plot: Plot, heads: Iterable[tuple[str, Point]]) -> None:
    """Draw names by the ghosts' heads: above each, or else in the nearest row that is free."""
    size = max(round(NAME_SIZE * canvas.scale), plot.cell // 3)
    paper, reach = canvas.theme["ghost"], plot.side(0.5)
    taken: list[pygame.Rect] = []
    for name, point in heads:
        tag = name_tag(name, size, ink_for(paper), paper, 205)
        x, y = min(plot.centres(point), key=lambda centre: math.dist(centre, plot.area.center))
        rises = [reach + row * (tag.height + 1) for row in range(len(taken) + 1)]
        tops = [y - rise - tag.height for rise in rises if y - rise - tag.height >= plot.area.top]
        tops += [y + rise for rise in rises]
        places = [tag.get_rect(midtop=(round(x), round(top))).clamp(plot.area) for top in tops]
        taken.append(min(places, key=lambda place: len(place.collidelistall(taken))))
        canvas.blit(tag, *taken[-1].topleft)


def draw_ring(canvas: Canvas, plot: Plot, point: Point, share: float) -> None:
    """Draw a ring that closes in on the head, this far through its time."""
    radius = plot.side(1.5 - 0.8 * round(share * 4) / 4)
    plot.put(canvas, art.ring(radius, canvas.theme["snake"], plot.side(0.12)), point)


def draw_stars(canvas: Canvas, plot: Plot, point: Point, share: float) -> None:
    """Draw the stars of a crash, this far through their flight."""
    (x, y), *_ = plot.centres(point)
    size = plot.side(1) / canvas.scale
    for star in range(5):
        angle, reach = star * math.tau / 5 + 3 * share, size * (0.6 + 0.7 * share**0.5)
        across, down = reach * math.cos(angle), reach * math.sin(angle)
        place = x / canvas.scale + across, y / canvas.scale + down
        canvas.icon("star", place, size * (1 + round(5 * bump(share))) / 8, "accent")
