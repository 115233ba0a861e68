"""The overview of a player's record: streaks, each game at a glance, and the calendar."""

from functools import partial

from pygame import FRect

from game.catalog import GAMES, menu_of
from game.play.attempts import Attempts
from game.screens.calendar import Calendar
from game.screens.charts import bar_of, draw_bars
from game.screens.day_words import streak_gauges
from game.screens.router import STATISTICS, Router
from game.screens.scrolling import ScrollingScreen
from game.screens.summary import figure
from game.ui.layout import GAP, cut_left, cut_right, cut_top
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.widgets import Button, Gauge, button_base, gauges, panel
from game.ui.words import phrase, tr

ROW_HEIGHT = 60
TREND_RESULTS = 10


class StatisticsScreen(ScrollingScreen):
    title_phrase = phrase("Statistics")
    widest = 920

    def __init__(self, ui: Ui, router: Router, attempts: Attempts) -> None:
        super().__init__(ui, router)
        self._saves, self._days = attempts.saves, attempts.days
        self._calendar = Calendar(router, attempts.days)
        self.saves_changed()

    def saves_changed(self) -> None:
        saves = self._saves
        self._played = {game: saves.played(game) for game in GAMES}
        self._latest = {
            game: saves.statistics(game, variant)
            for game in GAMES
            for variant in saves.variants(game)[:1]
        }

    def draw_column(self, scene: Scene, column: FRect) -> None:
        beside = cut_right(column, column.width / 2 - 12, 24) if column.width > 680 else column
        streaks = streak_gauges(self._days.streak(), self._days.longest_streak())
        played = Gauge(tr("Games played"), str(sum(self._played.values())))
        panel(scene, area := cut_top(column, 72, 12))
        gauges(scene, area, [*streaks, played], 28)
        for game in GAMES:
            self._draw_game(scene, cut_top(column, ROW_HEIGHT, GAP), game)
        self._calendar.draw(scene, beside)
        column.top = max(column.top, beside.top)

    def _draw_game(self, scene: Scene, area: FRect, game: str) -> None:
        menu, latest = menu_of(game), self._latest.get(game)
        words = [tr("{count} played", count=self._played[game])]
        if latest and latest.best:
            words.append(tr("Best {value}", value=figure(latest.best)))
        line, title = " · ".join(words), tr(menu.title)
        show = partial(self.router.go, f"{STATISTICS}/{game}")
        ink = button_base(scene, area, Button(game, f"{title}: {line}", show))
        inner = area.inflate(-16, -14)
        menu.picture(scene, cut_left(inner, inner.height, 10))
        scene.icon("next", cut_right(inner, 16, 4).center, 16, "muted")
        if latest and latest.recent:
            bars = [*map(bar_of, latest.recent[-TREND_RESULTS:])]
            draw_bars(scene, cut_right(inner, inner.width * 0.3, GAP).inflate(0, -10), bars, 2)
        scene.write(title, cut_top(inner, 26), 17, ink, "left", heavy=True)
        scene.write(line, inner, 13, "muted", "left")
