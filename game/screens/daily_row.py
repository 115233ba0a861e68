"""One daily as a button, on home and on a day's own screens."""

from functools import partial

from pygame import FRect

from game.catalog import menu_of
from game.links.records import typed_link
from game.play.days import Daily
from game.screens.day_words import daily_state
from game.screens.router import Router
from game.screens.summary import title_of
from game.screens.tints import game_card
from game.ui import fonts
from game.ui.layout import centred, cut_left, cut_top, fit
from game.ui.scene import Scene
from game.ui.targets import Action
from game.ui.widgets import RADIUS, Button
from game.ui.words import tr

ROW_HEIGHT = 64


def opener(router: Router, game: str, date: str, note: str = "") -> Action:
    return partial(router.go, typed_link(game, {"daily": date}), note)


def draw_daily(scene: Scene, area: FRect, daily: Daily, router: Router, note: str = "") -> None:
    """Draw a game's picture and name, any note, and how the player stands in it."""
    title, state = title_of(daily.game), daily_state(daily)
    label = ", ".join(filter(None, (tr("Daily {game}", game=title), note, state)))
    spec = Button(f"daily:{daily.game}", label, opener(router, daily.game, daily.date))
    picture = draw_row(scene, area, daily.game, spec, note or state, state if note else "")
    if daily.is_done and daily.score:
        lost = daily.score.status == "lost" and daily.game != "flappy"  # which is never won
        failed = lost or daily.is_given_up
        corner = picture.right - 4, picture.bottom - 4
        scene.dot(corner, 10, "panel")
        scene.dot(corner, 8.5, "bad" if failed else "good" if daily.score.earns_points else "muted")
        scene.icon("close" if failed else "check", corner, 11, "panel")


def draw_row(scene: Scene, area: FRect, game: str, spec: Button, line: str, figure: str) -> FRect:
    """Draw a game with a line under its name and a figure beside. Return its picture's area."""
    game_card(scene, area, game, spec, RADIUS)
    inner = area.inflate(-14, -14)
    picture = fit(cut_left(inner, min(inner.height, inner.width * 0.28), 9), 1)
    menu_of(game).picture(scene, picture)
    words, title = centred(inner, inner.width, 40), title_of(game)
    top = cut_top(words, 23)
    name = cut_left(top, min(top.width, fonts.width_of(title, 16, heavy=True) + 2), 8)
    scene.write(title, name, 16, "ink", "left", heavy=True)
    scene.write(figure, top.move(-4, 0), 16, "ink", "right", heavy=True)
    scene.write(line, words, 13, "ink", "left")
    return picture
