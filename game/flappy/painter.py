"""Paints one frame of Flappy's world: the course, the birds and the score."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.flappy.bird import Pose, bird, plumage_of
from game.flappy.field import Field
from game.flappy.modes import Length
from game.flappy.pipes import Inks, draw_pipes
from game.flappy.rules import Flappy
from game.flappy.scenery import BANK_HEIGHT, Scenery
from game.flappy.twist_art import arts_of
from game.flappy.twists import UP
from game.ui import fonts
from game.ui.canvas import Canvas
from game.ui.sprites import sprite
from game.ui.theme import WHITE, Colour, Theme
from game.ui.tween import between, bump, ease_out
from game.ui.widgets import name_tag

WING_BEAT = (2, 2, 2, 2, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 1, 1, 1, 0, 0, 0)  # by tick
# In degrees. Each pose is a picture to be made, so ghosts have fewer.
TILT_STEP, GHOST_TILT_STEP = 6, 18
SCORE_SIZE, NAME_SIZE = 52, 11
FEATHERS = 7


class Flier(NamedTuple):
    game: Flappy
    share: float  # how far it is on the way to its next tick
    name: str = ""

    @property
    def scroll(self) -> Length:
        return self.game.scroll + round(self.share * self.game.mode.speed)

    @property
    def y(self) -> Length:
        return self.game.y + round(self.share * self.game.next_drop)


class WorldPainter:
    def __init__(self, field: Field, theme: Theme) -> None:
        self.field, self.theme = field, theme
        self.scenery = Scenery(field, theme)

    def draw_course(self, canvas: Canvas, flier: Flier, still_scenery: bool) -> None:
        field, state, scroll = self.field, flier.game, flier.scroll
        gone_by = 0 if still_scenery else scroll * field.zoom / field.unit
        self.scenery.draw_landscape(canvas, gone_by)
        arts = arts_of(state)
        board = canvas.clip
        canvas.clip = Rect(field.area.x, field.ceiling, field.area.w, field.ground - field.ceiling)
        width = round(state.mode.pipe_width * field.zoom)
        for pipe in state.pipes:
            top, bottom = map(field.y, state.gap_at(pipe, scroll))
            gap, inks = Rect(field.x(pipe.left - scroll), top, width, bottom - top), Inks()
            for art in arts:
                inks = art.inks(state, pipe, inks)
            draw_pipes(canvas, field, gap, inks)
            for art in arts:
                art.draw_on_pipe(canvas, field, state, pipe, gap)
        for art in arts:
            art.draw_on_course(canvas, field, state, scroll)
        canvas.clip = board
        self.scenery.draw_ceiling(canvas)

    def draw_score(self, canvas: Canvas, score: int) -> None:
        """Draw the score at the top, clear of the ceiling if there is room."""
        field = self.field
        figure = _figure(str(score), field.px(SCORE_SIZE), self.theme["outline"])
        room = field.ceiling - field.area.top - field.px(BANK_HEIGHT - 8)
        top = field.area.top + max(field.px(12), (room - figure.height) // 2)
        canvas.blit(figure, field.area.centerx - figure.width // 2, top)

    def draw_ghosts(self, canvas: Canvas, ghosts: Sequence[Flier], scroll: Length) -> None:
        """Draw the ghosts, each with its name behind it, moved down where two names would meet."""
        field, theme, free = self.field, self.theme, self.field.area.top
        for ghost in sorted(ghosts, key=lambda ghost: ghost.y):
            game = ghost.game
            x = game.mode.bird_x + ghost.scroll - scroll
            if x < -2 * game.mode.half_width:
                continue
            pose = _pose(game, _tilt(game), GHOST_TILT_STEP)._replace(wing=1)
            self._draw_bird(canvas, game, (x, ghost.y), pose, ghost=True)
            if ghost.name:
                tag = name_tag(ghost.name, field.px(NAME_SIZE), theme["on_chosen"], theme["chosen"])
                top = max(free, field.y(ghost.y) - tag.height // 2)
                canvas.blit(tag, field.x(x - game.mode.half_width * 3 // 2) - tag.width, top)
                free = top + tag.height + 1

    def draw_flier(self, canvas: Canvas, flier: Flier) -> None:
        game = flier.game
        self._draw_bird(canvas, game, (game.mode.bird_x, flier.y), _pose(game, _tilt(game)))

    def draw_crash(self, canvas: Canvas, game: Flappy, share: float) -> None:
        """Draw the bird knocked back and tumbling the way it falls, in a puff of feathers."""
        field, mode = self.field, game.mode
        resting = (mode.height + game.gravity * (mode.height - mode.half_width * 3 / 2)) / 2
        x = mode.bird_x - mode.half_width * ease_out(share)
        y = between(game.y, resting, share**2) - game.gravity * mode.half_width * bump(share)
        tilt = between(_tilt(game), 96, ease_out(share))
        self._draw_bird(canvas, game, (x, y), _pose(game, tilt))
        size = field.unit / canvas.scale
        middle = Vector2(field.x(mode.bird_x), field.y(game.y)) / canvas.scale
        middle.y += 14 * size * share * game.gravity
        for feather in range(FEATHERS if share < 1 else 0):
            reach = Vector2(size * (14 + 30 * ease_out(share)), 0)
            place = middle + reach.rotate_rad(feather * math.tau / FEATHERS)
            canvas.dot((place.x, place.y), 4.5 * size * (1 - share), f"{mode.name}_bird")

    def _draw_bird(
        self,
        canvas: Canvas,
        game: Flappy,
        place: tuple[float, float],
        pose: Pose,
        ghost: bool = False,
    ) -> None:
        field, mode = self.field, game.mode
        plumage = plumage_of(mode.name, round(2 * mode.half_width * field.zoom), self.theme)
        picture = bird(plumage, pose, ghost)
        x, y = field.x(place[0]), field.y(place[1])
        canvas.blit(picture, x - picture.width // 2, y - picture.height // 2)


def _tilt(game: Flappy) -> float:
    """Return the bird's turn in degrees: nose up as it climbs, and down as it falls."""
    if not game.started:
        return 0
    slope = game.mode.drop(game.age) / game.mode.speed
    return max(-22, min(72, 13 * slope - 6))


def _pose(game: Flappy, tilt: float, step: int = TILT_STEP) -> Pose:
    beating = game.started and not game.over and game.age < len(WING_BEAT)
    wing = WING_BEAT[game.age] if beating else 1
    return Pose(wing, round(tilt / step) * step, game.gravity == UP, game.over)


@sprite
def _figure(text: str, size: int, outline: Colour) -> pygame.Surface:
    """Return white digits with a dark edge, which can be read over anything."""
    edge, dark = max(1, size // 20), fonts.render(text, size, outline, heavy=True)
    figure = pygame.Surface((dark.width + 2 * edge, dark.height + 2 * edge), pygame.SRCALPHA)
    for turn in range(0, 360, 45):
        x, y = Vector2(edge, 0).rotate(turn)
        figure.blit(dark, (edge + round(x), edge + round(y)))
    figure.blit(fonts.render(text, size, WHITE, heavy=True), (edge, edge))
    return figure.subsurface(figure.get_bounding_rect()).copy()
