"""The home screen: today's four games, the game to continue, and all the rest."""

from functools import partial

from pygame import FRect

from game.catalog import GAMES, menu_of
from game.links.records import typed_link
from game.play.attempts import Attempts
from game.play.deck import Deck
from game.play.learning import Learning
from game.saves.entries import Summary
from game.screens.daily_row import draw_daily
from game.screens.day_words import date_in_words, day_title, streak_in_words
from game.screens.router import FIRST_LESSON, FRIENDS, LEARN, MODES, TODAY, Router
from game.screens.scrolling import ScrollingScreen
from game.screens.summary import NOTHING, figure, progress_line, title_of
from game.screens.tints import game_card
from game.ui import fonts
from game.ui.canvas import Align
from game.ui.layout import (
    GAP,
    TARGET,
    centred,
    cut_bottom,
    cut_grid,
    cut_left,
    cut_right,
    cut_top,
    fit,
    grid,
    rows_for,
    stacked,
)
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.targets import Action
from game.ui.theme import mix
from game.ui.widgets import PANEL_RADIUS, RADIUS, Button, button, button_base, buttons, focus_ring
from game.ui.words import phrase, tr

SPACE = 12
BAR_HEIGHT = 50  # of Continue, and of Friends and Learn
DAILY_HEIGHT = 56
TODAY_FRAME = 72  # the height of Today's panel, less its games
LOWEST_CARD = 108
CARD_WORDS = 96  # the height of a card's name, best and mode, under a large picture
WIDE, TALL = 520, 660
AROUND_PICTURES = 400  # the height of everything else, with the cards in one row
WITHOUT_LINKS = ("window", "app", "web-view")  # where a tap on a link opens it somewhere else


class Home(ScrollingScreen):
    title_phrase = phrase("Pocket Arcade")
    widest = 1080

    def __init__(self, ui: Ui, router: Router, attempts: Attempts, paste: Action) -> None:
        super().__init__(ui, router)
        self.attempts, self.saves, self._paste = attempts, attempts.saves, paste
        self.saves_changed()

    def back(self) -> None:
        """There is nowhere further back."""

    def saves_changed(self) -> None:
        days = self.attempts.days
        self._dailies, self._streak = days.dailies(self.today), days.streak()
        shown = {daily.under_way.id for daily in self._dailies if daily.under_way}
        self._latest = next((s for s in self.saves.unfinished() if s.id not in shown), None)
        self._puzzles = len(Deck(self.saves).waiting)
        self._is_new = not (self.saves.attempts("mines") or Learning(self.saves).has_begun)

    def tallest(self, room: FRect) -> float:
        if _in_one_row(room):
            return room.width / len(GAMES) + AROUND_PICTURES
        return super().tallest(room)

    def draw_top(self, scene: Scene, area: FRect) -> None:
        go = self.router.go
        settings, statistics = cut_right(area, TARGET, 6), cut_right(area, TARGET, 6)
        scene.heading(self.title, area.inflate(-6, 0), 28, "left")
        chart = Button("statistics", tr("Statistics"), partial(go, "#statistics"), "chart")
        button(scene, statistics, chart, "icon")
        sliders = Button("settings", tr("Settings"), partial(go, "#settings"), "sliders")
        button(scene, settings, sliders, "icon")

    def draw_column(self, scene: Scene, column: FRect) -> None:
        wide = _in_one_row(scene.safe)
        columns = len(GAMES) if wide else 2
        rows = rows_for(len(GAMES), columns)
        self._draw_today(scene, column, len(self._dailies) if wide else 2)
        suggests = self._latest or self._is_new
        if suggests and not wide:
            self._draw_suggestion(scene, cut_top(column, BAR_HEIGHT, SPACE))
        spare = (column.height - BAR_HEIGHT) / rows - SPACE
        height = max(LOWEST_CARD, min(spare, column.width / columns + CARD_WORDS - SPACE))
        cards = cut_grid(column, len(GAMES), columns, height, SPACE, SPACE)
        for game, area in zip(GAMES, cards, strict=True):
            self._draw_card(scene, area, game)
        bar, go = cut_top(column, BAR_HEIGHT, GAP), self.router.go
        if suggests and wide:
            self._draw_suggestion(scene, cut_left(bar, (bar.width - SPACE) / 2, SPACE))
        learn = tr("Learn ({count})", count=self._puzzles) if self._puzzles else tr("Learn")
        others = [
            Button("friends", tr("Friends"), partial(go, FRIENDS), "friends"),
            Button("learn", learn, partial(go, LEARN), "hint"),
        ]
        if self.ui.preferences.system.running_in in WITHOUT_LINKS:
            others.insert(1, Button("paste_links", tr("Paste links"), self._paste, "paste"))
        buttons(scene, bar, others)

    def _draw_today(self, scene: Scene, column: FRect, columns: int) -> None:
        count, height = len(self._dailies), DAILY_HEIGHT * (1.25 if scene.safe.height > TALL else 1)
        area = cut_top(column, TODAY_FRAME + stacked(rows_for(count, columns), height), SPACE)
        scene.box(area, "today", PANEL_RADIUS)
        if scene.high_contrast:
            scene.outline(area, "edge", PANEL_RADIUS, 2)
        inner = area.inflate(-20, -20)
        self._draw_today_heading(scene, cut_top(inner, TARGET + 2, 6))
        for daily, place in zip(self._dailies, grid(inner, count, columns), strict=True):
            draw_daily(scene, place, daily, self.router)

    def _draw_today_heading(self, scene: Scene, area: FRect) -> None:
        date, streak = self.today, self._streak
        day = f"{day_title(date)} · {date_in_words(date)}"
        label = ", ".join([tr("Today"), day, *([streak_in_words(streak)] if streak else [])])
        scene.target("today", area, label, partial(self.router.go, TODAY), primary=not self._latest)
        if scene.is_lit("today"):
            scene.box(area, mix(scene.theme["today"], scene.theme["on_today"], 0.15), RADIUS)
        focus_ring(scene, "today", area)
        words = area.inflate(-8, 0)
        scene.icon("next", cut_right(words, 16, 6).center, 20, "on_today")
        if streak:
            count = cut_right(words, fonts.width_of(str(streak), 22, heavy=True) + 2, 2)
            scene.write(str(streak), count, 22, "gold", heavy=True)
            scene.icon("flame", cut_right(words, 22, 4).center, 24, "gold")
        scene.write(tr("Today"), cut_top(words, 27), 23, "on_today", "left", heavy=True)
        scene.write(day, words, 13, "on_today", "left")

    def _draw_suggestion(self, scene: Scene, area: FRect) -> None:
        if self._latest:
            self._draw_continue(scene, area, self._latest)
        else:
            start = partial(self.router.go, FIRST_LESSON)
            label = tr("New to Minesweeper? Try lesson 1")
            button(scene, area, Button("first_lesson", label, start, "flag"))

    def _draw_continue(self, scene: Scene, area: FRect, summary: Summary) -> None:
        carry_on = partial(self.router.open_attempt, summary.id)
        title = tr("Continue {game}", game=title_of(summary.game))
        ink = button_base(scene, area, Button("continue", title, carry_on, primary=True))
        words = area.inflate(-20, -10)
        scene.icon("play", cut_left(words, 28, 8).center, 24, ink)
        scene.write(title, cut_top(words, 23), 17, ink, "left", heavy=True)
        scene.write(progress_line(summary), words, 13, ink, "left")

    def _draw_card(self, scene: Scene, area: FRect, game: str) -> None:
        menu, go = menu_of(game), self.router.go
        variant, title = self.attempts.picked_variant(game), tr(menu.title)
        play = partial(go, typed_link(game, variant))
        game_card(scene, area, game, Button(game, tr("Play {game}", game=title), play))
        inner = area.inflate(-14, -8)
        label = tr("Modes of {game}", game=title)
        choose = Button(f"modes:{game}", label, partial(go, MODES + game))
        _draw_mode_button(scene, cut_bottom(inner, TARGET), choose, menu.describe(variant))
        best = figure(self.saves.best(game, variant))
        cut_top(inner, 7)
        if upright := inner.height > 92:
            words = cut_bottom(inner, 26 if best == NOTHING else 40, 3)
            menu.picture(scene, fit(inner, 1))
        else:
            menu.picture(scene, fit(cut_left(inner, min(inner.height, inner.width * 0.34), 8), 1))
            words = centred(inner, inner.width, 40)
        align: Align = "centre" if upright else "left"
        if best != NOTHING:
            scene.label(tr("Best {value}", value=best), cut_bottom(words, 16), 13, "ink", align)
        scene.write(title, words, 19, "ink", align, heavy=True)


def _in_one_row(room: FRect) -> bool:
    return room.width > max(WIDE, room.height * 1.1)


def _draw_mode_button(scene: Scene, area: FRect, spec: Button, mode: str) -> None:
    scene.target(spec.id, area, spec.label, spec.action)
    lit, shape = scene.is_lit(spec.id), area.inflate(0, -10)
    scene.box(shape, "button" if lit or scene.high_contrast else "panel", RADIUS)
    focus_ring(scene, spec.id, shape)
    words = centred(shape, min(shape.width - 12, fonts.width_of(mode, 14) + 22), shape.height)
    scene.icon("down", cut_right(words, 13, 4).center, 13)
    if fonts.fitted(mode, 14, words.width) < 11:
        scene.paragraph(mode, words, 11, "ink")
    else:
        scene.write(mode, words, 14)
