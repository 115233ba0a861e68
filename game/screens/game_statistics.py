"""One game's record, a mode at a time: counts, charts, and results to watch or delete."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.catalog import menu_of
from game.core.ranking import counts
from game.play.attempts import Attempts
from game.saves.entries import Result
from game.screens.charts import Bar, bar_of, draw_chart
from game.screens.day_words import date_in_words
from game.screens.router import MINE, WATCH, Router
from game.screens.rows import draw_caption, draw_note
from game.screens.scrolling import ScrollingScreen
from game.screens.stored_rows import draw_stored_row
from game.screens.summary import figure, origin_name, variant_name
from game.ui.layout import GAP, TARGET, cut_left, cut_right, cut_top
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.widgets import Button, Gauge, button, gauges, panel
from game.ui.words import tr

CHART_HEIGHT = 124
FIRST_LISTED = 5


class GameStatistics(ScrollingScreen):
    def __init__(self, ui: Ui, router: Router, attempts: Attempts, game: str) -> None:
        super().__init__(ui, router)
        self._attempts, self._saves = attempts, attempts.saves
        self._game, self._menu = game, menu_of(game)
        self.title_phrase = self._menu.title
        self._place = int(router.place.note) if router.place.note.isdigit() else 0
        self._lists_all = False
        self.saves_changed()

    @property
    def subtitle(self) -> str:
        return tr("Statistics")

    def saves_changed(self) -> None:
        game, saves = self._game, self._saves
        self._variants = saves.variants(game) or [self._attempts.picked_variant(game)]
        self._place %= len(self._variants)
        self._found = found = saves.statistics(game, self._variants[self._place])
        self._links = {each.key: saves.link_of(each) for each in found.best_games + found.recent}
        self._unfinished = {each.id for each in saves.unfinished(game)}

    def draw_column(self, scene: Scene, column: FRect) -> None:
        found = self._found
        self._draw_variant(scene, cut_top(column, TARGET, GAP))
        tally = [
            Gauge(tr("Played"), str(found.played)),
            Gauge(tr("Won"), str(found.won)),
            Gauge(tr("Best"), figure(found.best), "accent"),
        ]
        for row in filter(None, (tally, self._menu.statistics(found.recent, found.kept))):
            panel(scene, area := cut_top(column, 64, GAP))
            gauges(scene, area, row)
        if found.recent:
            name = tr("Latest results; hollow bars had help")
            self._draw_chart(scene, column, name, found.recent, [*map(bar_of, found.recent)])
        else:
            draw_note(scene, column, tr("Finish a game, and its result appears here."))
        if rated := [each for each in found.recent if counts(each) and self._menu.rate(each)]:
            bars = [Bar(rate, f"{rate:.2f}", False) for rate in map(self._menu.rate, rated)]
            self._draw_chart(scene, column, tr(self._menu.rate_name), rated, bars)
        self._draw_list(scene, column, tr("Best games"), found.best_games)
        others = [each for each in reversed(found.kept) if each not in found.best_games]
        listed = others if self._lists_all else others[:FIRST_LISTED]
        self._draw_list(scene, column, tr("Other games"), listed)
        if len(listed) < len(others):
            more = Button("more", tr("More"), partial(setattr, self, "_lists_all", True), "down")
            button(scene, cut_top(column, TARGET, GAP), more)

    def _turn(self, step: int) -> None:
        self._place += step
        self.saves_changed()
        self.router.rename(self.router.place.address, str(self._place))

    def _draw_variant(self, scene: Scene, area: FRect) -> None:
        if (count := len(self._variants)) > 1:
            previous = Button("previous", tr("Previous mode"), partial(self._turn, -1), "back")
            button(scene, cut_left(area, TARGET, GAP), previous, "icon")
            following = Button("next", tr("Next mode"), partial(self._turn, 1), "next")
            button(scene, cut_right(area, TARGET, GAP), following, "icon")
            scene.write(f"{self._place + 1} / {count}", area.move(0, 16), 11, "muted")
            area = cut_top(area, 30)
        scene.heading(variant_name(self._game, self._variants[self._place]), area, 18)

    def _draw_chart(
        self, scene: Scene, column: FRect, name: str, results: Sequence[Result], bars: Sequence[Bar]
    ) -> None:
        draw_caption(scene, column, name)
        area = cut_top(column, CHART_HEIGHT, 12)
        draw_chart(scene, area, bars, _date(results[0]), _date(results[-1]))

    def _draw_list(self, scene: Scene, column: FRect, name: str, results: Sequence[Result]) -> None:
        if results:
            draw_caption(scene, column, name)
        for result in results:
            link, bar = self._links.get(result.key), bar_of(result)
            going_on = tr("Unfinished game") * (result.id in self._unfinished)
            helped = tr("Helped") * bool(result.aids)
            words = bar.label, going_on, _date(result), origin_name(result), helped
            watch = partial(self.router.go, link + WATCH, MINE) if link else None
            spec = Button(result.key, " · ".join(filter(None, words)), watch, "play" * bool(link))
            draw_stored_row(scene, column, self.ui.toasts, spec, partial(self._delete, result))

    def _delete(self, result: Result) -> None:
        self._saves.delete(self._game, result.id)
        self.saves_changed()


def _date(result: Result) -> str:
    return result.date and date_in_words(result.date)
