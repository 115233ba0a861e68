"""Flappy in play. The picture lies between this tick and the next, so a flap shows at once."""

import math

from pygame import FRect

from game.core.record import Move
from game.flappy.bird import medal_sprite
from game.flappy.field import aspect_for, field_in
from game.flappy.painter import Flier, WorldPainter
from game.flappy.rules import MEDALS, Flappy, medal
from game.flappy.style import STYLE
from game.flappy.twist_art import arts_of
from game.parts.start_sign import HEIGHT as SIGN_HEIGHT
from game.parts.start_sign import draw_sign
from game.parts.view import Moment, View
from game.ui import fonts
from game.ui.canvas import Canvas
from game.ui.layout import centred, cut_left, cut_top
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.tween import progress
from game.ui.widgets import Gauge
from game.ui.words import phrase, tr

MEDAL_NAMES = {
    "bronze": phrase("Bronze"),
    "silver": phrase("Silver"),
    "gold": phrase("Gold"),
    "platinum": phrase("Platinum"),
}
PROMPTS = {
    "touch": phrase("Tap to flap"),
    "mouse": phrase("Click to flap"),
    "keyboard": phrase("Press Space to flap"),
    "gamepad": phrase("Press A to flap"),
}
CORNER = 14
FALL_MS = 650
TWIST_LINE, TWIST_TEXT = 30, 14


class FlappyView(View[Flappy]):
    style = STYLE
    ending_ms = FALL_MS + 100

    def __init__(self, moment: Moment[Flappy], ui: Ui) -> None:
        super().__init__(moment, ui)
        self.painter: WorldPainter | None = None
        self.jumped()

    def jumped(self) -> None:
        self.shown_score = self.state.score
        self.crashed_at = -math.inf

    def aspect(self, room: FRect) -> float:
        return aspect_for(*room.size)

    def gauges(self) -> list[Gauge]:
        return []  # the score is in the sky

    def result_gauges(self) -> list[Gauge]:
        won = medal(self.state.score)
        return [Gauge(tr("Medal"), tr(MEDAL_NAMES[won]))] if won else []

    def moved(self, move: Move, by_player: bool) -> None:
        self.feedback.sound("flap")

    def ticked(self) -> None:
        state = self.state
        if state.score > self.shown_score:
            self.feedback.sound("win" if state.score in MEDALS else "point")
        self.shown_score = state.score
        for art in arts_of(state):
            if sound := art.sound(state):
                self.feedback.sound(sound)
        if state.over:
            self.crashed_at = self.frames.now
            self.feedback.sound("crash")
            self.feedback.vibrate(80)

    def draw(self, scene: Scene, area: FRect) -> None:
        field, painter = field_in(scene.pixels(area), self.state.mode), self.painter
        if not (painter and painter.field == field and painter.theme is scene.theme):
            painter = self.painter = WorldPainter(field, scene.theme)
        painter.scenery.draw_backdrop(scene)
        scene.live(lambda canvas: self._paint(canvas, painter))
        # A frame in the page's colour rounds off the corners of all that scrolls beneath it.
        scene.outline(area.inflate(12, 12), "background", CORNER + 6, 6)
        if scene.high_contrast:
            scene.outline(area.inflate(2, 2), "edge", CORNER + 1, 2)
        scene.describe(tr("{name}: {value}", name=tr("Score"), value=self.state.score), area)
        self._draw_medal(scene, area)
        if self.moment.playable and not self.moment.started:
            mode, device = self.state.mode, self.preferences.device
            top, bottom = (field.y(mode.start_y + side * mode.half_width * 2) for side in (-1, 1))
            above = FRect(area.x, area.y, area.width, top / scene.scale - area.y)
            below = FRect(area.x, bottom / scene.scale, area.width, SIGN_HEIGHT + 24)
            self._draw_twist_signs(scene, above)
            draw_sign(scene, below, tr(PROMPTS[device]), device, steers=False)

    def _draw_twist_signs(self, scene: Scene, place: FRect) -> None:
        """Draw a line for each twist, at the bottom of a place."""
        if not (arts := arts_of(self.state)):
            return
        longest = max(fonts.width_of(tr(art.sign), TWIST_TEXT) for art in arts)
        width = min(place.width - 12, longest + TWIST_LINE + 32)
        sign = centred(place, width, len(arts) * TWIST_LINE + 12)
        sign.bottom = place.bottom
        scene.box(sign, "chosen", 16)
        lines = sign.inflate(-18, -12)
        for art in arts:
            line = cut_top(lines, TWIST_LINE)
            art.draw_emblem(scene, cut_left(line, TWIST_LINE, 4).inflate(-5, -5))
            scene.label(tr(art.sign), line, TWIST_TEXT, "on_chosen", "left")

    @property
    def _has_result(self) -> bool:
        """Whether a result panel tells the score, so that the sky need not."""
        return self.state.over and self.moment.playable

    def _draw_medal(self, scene: Scene, area: FRect) -> None:
        if won := medal(self.state.score):
            side = area.width * (0.26 if self._has_result else 0.12)
            rank = list(MEDALS.values()).index(won) + 1
            metal, ribbon = scene.theme[won], scene.theme["accent"]
            picture = medal_sprite(round(side * scene.scale), metal, ribbon, rank)
            x = area.centerx if self._has_result else area.right - side
            scene.centred(picture, (x, area.top + side / 2))
            scene.describe(tr("Medal: {name}", name=tr(MEDAL_NAMES[won])), area)

    def _flier(self, game: Flappy, flies: bool, name: str = "") -> Flier:
        return Flier(game, self.moment.fraction if flies and game.started else 0, name)

    def _paint(self, canvas: Canvas, painter: WorldPainter) -> bool:
        state, still = self.state, self.preferences.reduced_motion
        player = self._flier(state, not state.over)
        ghosts = [self._flier(ghost.state, ghost.runs, ghost.name) for ghost in self.moment.ghosts]
        fall = 1 if still else progress(self.frames.now, self.crashed_at, FALL_MS)
        canvas.clip = painter.field.area
        painter.draw_course(canvas, player, still)
        painter.draw_ghosts(canvas, ghosts, player.scroll)
        if self.moment.started and not self._has_result:
            painter.draw_score(canvas, state.score)
        if state.over and not still:
            painter.draw_crash(canvas, state, fall)
        else:
            painter.draw_flier(canvas, player)
        canvas.clip = None
        return fall < 1
