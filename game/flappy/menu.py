"""Flappy in the menus."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate

from pygame import FRect

from game.core.fields import Fields, choices
from game.core.record import Setup
from game.flappy.bird import Pose, bird, plumage_of
from game.flappy.modes import MODES
from game.flappy.style import STYLE
from game.flappy.twist_art import TWIST_ART
from game.flappy.twists import TWISTS
from game.parts.menu import Choice, Menu, Option, twists_option
from game.ui.canvas import Canvas
from game.ui.theme import mix
from game.ui.words import phrase, tr

MODE_NAMES = {"classic": phrase("Classic"), "glider": phrase("Glider")}
MODE_NOTES = {
    "classic": phrase("Big hops through narrow gaps."),
    "glider": phrase("Small flaps, a slow start to each fall, and wider gaps."),
}
# For each mode's picture: the height of the gap as a share of it, and the ticks between two flaps.
MODE_PICTURES = {"classic": (0.42, 37), "glider": (0.62, 22)}


class FlappyMenu(Menu):
    style = STYLE
    card = "flappy_card"
    title = phrase("Flappy")

    def picture(self, canvas: Canvas, area: FRect) -> None:
        _draw_sky_and_pipes(canvas, area, 0.42)
        _draw_bird(canvas, _part(area, 0.14, 0.33, 0.42, 0.42), "classic")

    def describe(self, setup: Setup) -> str:
        twists = [tr(TWIST_ART[name].title) for name in choices(setup, "twists", TWISTS)]
        named = tr("All twists") if len(twists) == len(TWISTS) else " + ".join(twists)
        if named and setup["mode"] == "classic":
            return named
        return " · ".join(filter(None, (tr(MODE_NAMES[setup["mode"]]), named)))

    def sample(self, variant: Setup) -> Fields:
        flaps = "0,37,74" if variant["mode"] == "classic" else "0,24,48,72"
        return {"seed": "7", "moves": flaps, "ticks": "80"}

    def options(self, picks: Fields, has_won: Callable[[Setup], bool]) -> list[Option]:
        mode = picks["mode"]
        modes = [
            Choice(tr(title), {"mode": name}, name == mode, picture=partial(_draw_mode, name))
            for name, title in MODE_NAMES.items()
        ]
        twists = {name: (art.title, art.sign, art.draw_emblem) for name, art in TWIST_ART.items()}
        note = tr(MODE_NOTES[mode])
        return [Option(tr("Mode"), modes, "cards", note), twists_option(picks, twists)]


def _part(area: FRect, left: float, top: float, width: float, height: float) -> FRect:
    """Return a part of a square, given in shares of its side."""
    side = area.width
    return FRect(area.x + left * side, area.y + top * side, width * side, height * side)


def _draw_sky_and_pipes(canvas: Canvas, area: FRect, gap: float) -> None:
    side, theme, length = area.width, canvas.theme, (1 - gap) / 2
    canvas.box(area, mix(theme["sky"], theme["horizon"], 0.3), side * 0.1)
    canvas.box(_part(area, 0.09, 0.16, 0.3, 0.09), "cloud", side)
    canvas.dot(_part(area, 0.22, 0.16, 0, 0).center, side * 0.07, "cloud")
    for top, lip in ((0, length - 0.12), (1.06 - length, 1 - length)):
        for piece, radius in (
            (_part(area, 0.66, top, 0.22, length - 0.06), 0),
            (_part(area, 0.63, lip, 0.28, 0.12), 0.03),
        ):
            canvas.box(piece, "outline", radius * side)
            edge = -side * 0.03
            canvas.box(piece.inflate(edge, edge if radius else 0), "pipe", radius * side / 2)


def _draw_bird(canvas: Canvas, area: FRect, mode: str) -> None:
    plumage = plumage_of(mode, round(area.width * canvas.scale), canvas.theme)
    canvas.centred(bird(plumage, Pose(wing=0, tilt=-10)), area.center)


def _draw_mode(name: str, canvas: Canvas, area: FRect) -> None:
    """Draw the mode's bird, with the path of its flaps dotted behind it."""
    (gap, ticks), mode = MODE_PICTURES[name], MODES[name]
    _draw_sky_and_pipes(canvas, area, gap)
    path = list(accumulate(mode.drop(tick % ticks) for tick in range(44)))
    for tick in range(0, len(path), 4):
        place = _part(area, 0.05 + tick * 0.009, 0.62 + path[tick] / mode.height * 2, 0, 0)
        canvas.dot(place.center, area.width * 0.014, "ink")
    _draw_bird(canvas, _part(area, 0.47, 0.38, 0.26, 0.26), name)
