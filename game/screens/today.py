"""One day: its four games, the streak, the friends' table and the card to share."""

import math
from functools import partial

from pygame import FRect

from game.catalog import menu_of
from game.links.dailies import daily_setup
from game.play.friends import Friends
from game.play.standings import Standings
from game.screens.daily_row import ROW_HEIGHT, draw_daily, opener
from game.screens.day_card import day_card
from game.screens.day_words import EARLIER_DAY, date_in_words, day_title, streak_gauges
from game.screens.header import draw_header
from game.screens.router import CALENDAR, FRIENDS, PRACTICE, TODAY, Router
from game.screens.rows import draw_note
from game.screens.scrolling import MARGIN_MS, ScrollingScreen
from game.screens.sharing import Sharing
from game.screens.summary import title_of
from game.screens.table import draw_section, draw_table
from game.ui.layout import GAP, TARGET, cut_grid, cut_right, cut_top
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.widgets import Button, Gauge, button, gauges, panel
from game.ui.words import tr

TWO_COLUMNS = 600
STREAK_HEIGHT = 68


class DayScreen(ScrollingScreen):
    """Shows a date or, given none, whichever day it is."""

    widest = 620
    leads_home = True

    def __init__(
        self, ui: Ui, router: Router, sharing: Sharing, friends: Friends, date: str
    ) -> None:
        super().__init__(ui, router)
        self._sharing, self._standings = sharing, Standings(friends)
        self._days, self._fixed_date = friends.days, date
        self._minutes = 0  # to midnight
        self.saves_changed()

    @property
    def date(self) -> str:
        return self._fixed_date or self.today

    @property
    def title(self) -> str:
        return day_title(self.date)

    @property
    def subtitle(self) -> str:
        return date_in_words(self.date)

    def update(self, now: float) -> None:
        super().update(now)
        seconds = self.frames.time.seconds_to_midnight()
        self.frames.wake_at(now + 1000 * (seconds % 60) + MARGIN_MS)
        if self._minutes != (minutes := math.ceil(seconds / 60)):
            self._minutes = minutes
            self.frames.redraw()

    def saves_changed(self) -> None:
        days, date = self._days, self.date
        self.dailies, self._rows = days.dailies(date), self._standings.day(date)
        self._next, self._streaks = days.next_game(date), (days.streak(), days.longest_streak())

    def draw_top(self, scene: Scene, area: FRect) -> None:
        go = self.router.go
        calendar = Button("calendar", tr("Calendar"), partial(go, CALENDAR), "calendar")
        friends = Button("friends", tr("Friends"), partial(go, FRIENDS), "friends")
        draw_header(scene, area, self, [friends, calendar])

    def footer(self) -> tuple[Button, str] | None:
        if game := self._next:
            label = tr("Play {game}", game=title_of(game))
            start = opener(self.router, game, self.date)
            return Button("start", label, start, "play", primary=True), ""
        share = self._share_button()._replace(id="start", primary=True)
        return (share, "") if share.action else None

    def draw_column(self, scene: Scene, column: FRect) -> None:
        if self._next:
            self.draw_games(scene, column)
            if (share := self._share_button()).action:
                button(scene, cut_top(column, TARGET, GAP), share)
        self._draw_streak(scene, column)
        self.draw_friends(scene, column)
        if not self._next:
            self.draw_games(scene, column)

    def draw_games(self, scene: Scene, column: FRect) -> None:
        for daily, area in zip(self.dailies, self.places(column, len(self.dailies)), strict=True):
            note = menu_of(daily.game).describe(daily_setup(daily.game, daily.date))
            beside = cut_right(area, TARGET, 6) if daily.is_done and not daily.under_way else None
            draw_daily(scene, area, daily, self.router, note)
            if beside:
                label = tr("Practise {game}", game=title_of(daily.game))
                again = opener(self.router, daily.game, daily.date, PRACTICE)
                button(scene, beside, Button(f"again:{daily.game}", label, again, "again"), "icon")

    def draw_friends(self, scene: Scene, column: FRect) -> None:
        if len(self._rows) > 1 or (self._rows and not any(daily.score for daily in self.dailies)):
            draw_section(scene, column, tr("The day’s table"))
            draw_table(scene, column, self._rows)
        else:
            draw_note(scene, column, tr("Send friends your day. Open their links to see who won."))

    def draw_way_to_today(self, scene: Scene, column: FRect) -> None:
        draw_note(scene, column, tr(EARLIER_DAY))
        today = Button("today", tr("Today’s games"), partial(self.router.go, TODAY), "next")
        button(scene, cut_top(column, TARGET, GAP), today)

    def places(self, column: FRect, count: int) -> list[FRect]:
        """Cut the room for so many games off a column."""
        columns = 2 if column.width > TWO_COLUMNS else 1
        return cut_grid(column, count, columns, ROW_HEIGHT, after=12)

    def _share_button(self) -> Button:
        played = any(daily.best for daily in self.dailies)
        return Button("share", tr("Share your day"), self._share if played else None, "share")

    def _share(self) -> None:
        if (link := self._days.link(self.date)).records:
            self._sharing.share_as_mine(day_card(self.dailies, link.streak), link)

    def _draw_streak(self, scene: Scene, column: FRect) -> None:
        if self.date < self.today:
            self.draw_way_to_today(scene, column)
            return
        hours, minutes = divmod(self._minutes, 60)
        wait = tr("{hours} h {minutes} min", hours=hours, minutes=minutes)
        readings = [*streak_gauges(*self._streaks), Gauge(tr("New games in"), wait)]
        panel(scene, area := cut_top(column, STREAK_HEIGHT, GAP))
        gauges(scene, area.inflate(-12, 0), readings[: 2 + (self.date == self.today)])
