"""A day's table: a row for each player, a column for each game, and the points."""

from collections.abc import Sequence

from pygame import FRect

from game.catalog import menu_of
from game.core.ranking import standing
from game.links.dailies import TRIES
from game.play.friends import Friend
from game.play.standings import Row
from game.saves.scores import ME, Score
from game.screens.day_words import points_in_words, score_figure, score_in_words, score_remark
from game.screens.faces import draw_face
from game.screens.summary import NOTHING, title_of
from game.ui.layout import GAP, centred, cut_bottom, cut_left, cut_right, cut_top, grid
from game.ui.scene import Scene
from game.ui.widgets import RADIUS, panel
from game.ui.words import tr

HEADING_HEIGHT, ROW_HEIGHT = 38, 42
PADDING = 5
POINTS_WIDTH = 36


def name_of(player: Friend) -> str:
    return player.initials or tr("You")


def draw_section(scene: Scene, column: FRect, title: str) -> None:
    scene.heading(title, cut_top(column, 32, 2).inflate(-6, 0).move(0, 2), 17, "left")


def draw_table(scene: Scene, column: FRect, rows: Sequence[Row]) -> None:
    area = cut_top(column, HEADING_HEIGHT + ROW_HEIGHT * len(rows) + 2 * PADDING, GAP)
    panel(scene, area)
    inner = area.inflate(-2 * PADDING, -2 * PADDING)
    _, cells, points = _columns(cut_top(inner, HEADING_HEIGHT))
    for game, cell in zip(TRIES, cells, strict=True):
        menu_of(game).picture(scene, centred(cell, 28, 28))
    scene.write(tr("Points"), points, 11, "muted")
    fair = [
        (game, score) for row in rows for game, score in row.scores.items() if score.earns_points
    ]
    leading = dict(sorted(fair, key=lambda pair: standing(pair[1]))) if len(rows) > 1 else {}
    for row in rows:
        scene.describe(_in_words(row), place := cut_top(inner, ROW_HEIGHT))
        if scene.reach(place):  # or else it is scrolled out of sight
            _draw_row(scene, place, row, leading)


def _in_words(row: Row) -> str:
    played = [game for game in TRIES if game in row.scores]
    results = (f"{title_of(game)} {score_in_words(row.scores[game])}" for game in played)
    who = f"{row.place}. {name_of(row.player)}, {points_in_words(row.points)}"
    return "; ".join([who, *results])


def _columns(area: FRect) -> tuple[FRect, list[FRect], FRect]:
    rest = area.inflate(-6, 0)
    name, points = cut_left(rest, max(66, rest.width * 0.22)), cut_right(rest, POINTS_WIDTH)
    return name, grid(rest, len(TRIES), gap=3), points


def _draw_row(scene: Scene, area: FRect, row: Row, leading: dict[str, Score]) -> None:
    player = row.player
    if player.key == ME:
        scene.box(area, "button", RADIUS)
    name, cells, points = _columns(area)
    draw_face(scene, cut_left(name, 28, 4).center, 28, player.face)
    scene.write(name_of(player), name, 15, "ink", "left", heavy=True)
    for game, cell in zip(TRIES, cells, strict=True):
        if not (score := row.scores.get(game)):
            scene.write(NOTHING, cell, 13, "muted")
            continue
        words, leads = centred(cell, cell.width, 30), score == leading.get(game)
        if remark := score_remark(score):
            scene.write(remark, cut_bottom(words, 13), 10, "muted")
        ink = "good" if leads else "ink" if score.earns_points else "muted"
        scene.write(score_figure(score), words, 14, ink, heavy=leads)
    won = row.place == 1 and row.points > 0
    if won:
        scene.dot(points.center, 15, "accent")
    scene.write(str(row.points), points, 17, "on_accent" if won else "ink", heavy=True)
