"""A month of days: which kept the streak, and which of their games have been played."""

from functools import partial

from pygame import FRect

from game.core.daily import FIRST_DAY, WEEK, shifted, weekday
from game.links.dailies import TRIES
from game.play.days import Days
from game.screens.day_words import date_in_words, month_name, streak_gauges
from game.screens.router import Router, day_address
from game.screens.rows import draw_note
from game.screens.scrolling import ScrollingScreen
from game.ui.layout import GAP, TARGET, centred, cut_left, cut_right, cut_top, grid, rows_for
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.theme import mix
from game.ui.widgets import RADIUS, Button, Gauge, button, focus_ring, gauges, panel
from game.ui.words import phrase, tr

INITIALS = phrase("M T W T F S S")
HOW_STREAKS_WORK = phrase(
    "Finish any game on its own day to keep your streak. Earlier days are open to play."
)
DAY_HEIGHT = 48


class Calendar:
    def __init__(self, router: Router, days: Days) -> None:
        self._router, self._days = router, days
        self._first = _first_of_month(days.today())

    def draw(self, scene: Scene, column: FRect) -> None:
        """Cut a month off the top of a column."""
        first, today, played = self._first, self._days.today(), self._days.played()
        following = _first_of_month(shifted(first, 31))
        self._draw_heading(scene, cut_top(column, TARGET, 4), min([FIRST_DAY, *played]), following)
        spare = max(0, WEEK * TARGET - column.width)  # the narrowest phones lend their margins
        names = grid(cut_top(column, 20).inflate(spare, 0), WEEK, gap=0)
        for name, place in zip(tr(INITIALS).split(), names, strict=True):
            scene.write(name, place, 12, "muted")
        blanks, length = weekday(first), int(shifted(following, -1)[8:])
        area = cut_top(column, rows_for(blanks + length, WEEK) * DAY_HEIGHT, GAP).inflate(spare, 0)
        scores = self._days.month(first[:7])
        for day, place in enumerate(grid(area, blanks + length, WEEK, gap=0)[blanks:], 1):
            date = f"{first[:8]}{day:02}"
            self._draw_day(scene, place, date, today, date in played, len(scores.get(date, ())))

    def _draw_heading(self, scene: Scene, area: FRect, earliest: str, following: str) -> None:
        first = self._first
        before = partial(self._turn_to, shifted(first, -1)) if first > earliest else None
        after = partial(self._turn_to, following) if following <= self._days.today() else None
        earlier = Button("month:earlier", tr("Earlier month"), before, "back")
        button(scene, cut_left(area, TARGET), earlier, "icon")
        later = cut_right(area, TARGET)
        scene.heading(tr("{month} {year}", month=month_name(first), year=first[:4]), area, 18)
        button(scene, later, Button("month:later", tr("Later month"), after, "next"), "icon")

    def _draw_day(
        self, scene: Scene, area: FRect, date: str, today: str, in_streak: bool, games: int
    ) -> None:
        theme, shape, name = scene.theme, area.inflate(-4, -4), f"day:{date}"
        is_open, lit = FIRST_DAY <= date <= today, scene.is_lit(name)
        ink = theme["on_accent" if in_streak else "ink" if is_open else "muted"]
        fill = theme[("accent" if in_streak else "button") + "_hover" * lit]
        if is_open or in_streak:
            scene.box(shape, fill, RADIUS)
        if date == today:
            scene.outline(shape, "ink", RADIUS, 2)
        scene.write(str(int(date[8:])), shape.move(0, -4 * is_open), 15, ink, heavy=is_open)
        if not is_open:
            return
        for index, dot in enumerate(grid(centred(shape, 28, 4).move(0, 12), len(TRIES), gap=0)):
            scene.dot(dot.center, 2.2, ink if index < games else mix(fill, ink, 0.25))
        words = [date_in_words(date), tr("{count} of 4 played", count=games)]
        label = ", ".join(words + [tr("in a streak")] * in_streak)
        scene.target(name, area, label, partial(self._router.go, day_address(date, today)))
        focus_ring(scene, name, shape)

    def _turn_to(self, date: str) -> None:
        self._first = _first_of_month(date)


class CalendarScreen(ScrollingScreen):
    title_phrase = phrase("Calendar")
    widest = 460

    def __init__(self, ui: Ui, router: Router, days: Days) -> None:
        super().__init__(ui, router)
        self._days, self._calendar = days, Calendar(router, days)
        self.saves_changed()

    def saves_changed(self) -> None:
        self._played = len(self._days.played())
        self._streaks = self._days.streak(), self._days.longest_streak()

    def draw_column(self, scene: Scene, column: FRect) -> None:
        panel(scene, area := cut_top(column, 68, 12))
        played = Gauge(tr("Days played"), str(self._played))
        gauges(scene, area, [*streak_gauges(*self._streaks), played])
        self._calendar.draw(scene, column)
        draw_note(scene, column, tr(HOW_STREAKS_WORK))


def _first_of_month(date: str) -> str:
    return f"{date[:8]}01"
