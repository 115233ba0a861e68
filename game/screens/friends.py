"""The friends' screen: a day's table, the week's points, and the record against each friend."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.daily import FIRST_DAY, shifted
from game.core.work import Work
from game.play.friends import MOST_FRIENDS, Friends
from game.play.pasting import Kept
from game.play.standings import HeadToHead, Row, Standings
from game.saves.scores import ME
from game.screens.day_words import date_in_words, day_title, points_in_words
from game.screens.faces import draw_face
from game.screens.header import draw_header
from game.screens.messages import NO_ROOM
from game.screens.router import FRIENDS, PLAYER, TODAY, Router
from game.screens.rows import draw_note
from game.screens.scrolling import ScrollingScreen
from game.screens.table import draw_section, draw_table, name_of
from game.ui.jobs import Job
from game.ui.layout import GAP, TARGET, centred, cut_bottom, cut_left, cut_right, cut_top, grid
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.targets import Action
from game.ui.toast import Toasts
from game.ui.widgets import Button, button, button_base
from game.ui.words import phrase, tr

PLAYER_HEIGHT = 52
HOW_POINTS_WORK = phrase(
    "Each game gives a point for every friend you beat. Helped and practice results score none."
)


class FriendsScreen(ScrollingScreen):
    title_phrase = phrase("Friends")

    def __init__(self, ui: Ui, router: Router, friends: Friends, paste: Action) -> None:
        super().__init__(ui, router)
        self._standings, self._paste, self._date = Standings(friends), paste, self.today
        self._week: list[Row] = []
        self._records: dict[str, HeadToHead] = {}
        self._job: Job | None = None
        self.saves_changed()

    def day_changed(self) -> None:
        self._turn_to(self.today)

    def saves_changed(self) -> None:
        self._records.clear()
        self._has_friends = bool(self._standings.friends.all())
        self._turn_to(self._date)

    def draw_top(self, scene: Scene, area: FRect) -> None:
        me = Button("player", tr("Your initials"), partial(self.router.go, PLAYER), "person")
        draw_header(scene, area, self, [me])

    def footer(self) -> tuple[Button, str]:
        paste = Button("start", tr("Paste links"), self._paste, "paste")
        return paste._replace(primary=self._has_friends), ""

    def draw_column(self, scene: Scene, column: FRect) -> None:
        if not self._has_friends:
            self._draw_invitation(scene, column)
            return
        self._draw_date(scene, cut_top(column, TARGET, GAP))
        if self._day:
            draw_table(scene, column, self._day)
        else:
            draw_note(scene, column, tr("Nobody has a result for this day yet."))
        draw_section(scene, column, tr("The week, from Monday"))
        for row in self._week:
            self._draw_player(scene, cut_top(column, PLAYER_HEIGHT, 6), row)
        draw_note(scene, column, tr(HOW_POINTS_WORK))

    def _turn_to(self, date: str) -> None:
        self._date, self._day = date, self._standings.day(date)
        jobs, redraw = self.frames.jobs, self.frames.redraw
        jobs.cancel(self._job)
        counting = _count(self._standings, date, self._week, self._records, redraw)
        self._job = jobs.start(counting, lambda _: redraw())
        redraw()

    def _draw_invitation(self, scene: Scene, column: FRect) -> None:
        places = grid(centred(cut_top(column, 104), 220, 64), 3)
        for face, place in zip((0, 15, 28), places, strict=True):
            draw_face(scene, place.center, 64, face)
        scene.heading(tr("Who won today?"), cut_top(column, 34, 4), 22)
        text = tr(
            "Play today’s games and post your day in a chat. "
            "Open the links that friends post, or paste the whole chat here, "
            "and the table fills in. Nobody needs an account."
        )
        scene.paragraph(text, cut_top(column, 116, GAP).inflate(-12, 0), 15)
        go = partial(self.router.go, TODAY)
        today = Button("today", tr("Today’s games"), go, "play", primary=True)
        button(scene, cut_top(column, TARGET + 6, GAP), today)

    def _draw_date(self, scene: Scene, area: FRect) -> None:
        date = self._date
        before, after = shifted(date, -1), shifted(date, 1)
        back = partial(self._turn_to, before) if before >= FIRST_DAY else None
        on = partial(self._turn_to, after) if self._standings.friends.days.has_come(after) else None
        earlier = Button("earlier", tr("Earlier day"), back, "back")
        button(scene, cut_left(area, TARGET), earlier, "icon")
        later = cut_right(area, TARGET)
        scene.heading(day_title(date), cut_top(area, 25), 18)
        scene.label(date_in_words(date), area, 13, "muted")
        button(scene, later, Button("later", tr("Later day"), on, "next"), "icon")

    def _draw_player(self, scene: Scene, area: FRect, row: Row) -> None:
        player, record = row.player, self._records.get(row.player.key)
        note = tr("You") if player.key == ME and player.initials else ""
        if record:
            note = tr("You won {won}, lost {lost}", won=record.won, lost=record.lost)
        points = points_in_words(row.points)
        label = ", ".join(filter(None, (f"{row.place}. {name_of(player)}", points, note)))
        go = partial(self.router.go, PLAYER if player.key == ME else f"{FRIENDS}/{player.key}")
        button_base(scene, area, Button(f"friend:{player.key}", label, go))
        words = area.inflate(-16, -12)
        scene.write(str(row.place), cut_left(words, 18, 6), 15, "muted", heavy=True)
        draw_face(scene, cut_left(words, 36, 8).center, 36, player.face)
        scene.write(points, cut_right(words, 78, 4), 16, "ink", "right", heavy=True)
        if note:
            scene.write(note, cut_bottom(words, 17), 12, "muted", "left")
        scene.write(name_of(player), words, 17, "ink", "left", heavy=True)


def tell_kept(toasts: Toasts, kept: Kept) -> None:
    words = [tr("New results: {count}.", count=kept.results)]
    if kept.unreadable:
        words.append(tr("Links that are cut off or damaged: {count}.", count=kept.unreadable))
    if kept.unnamed:
        words.append(tr("Links without initials: {count}.", count=kept.unnamed))
    if kept.crowded_out:
        words.append(tr(NO_ROOM, limit=MOST_FRIENDS))
    toasts.tell(" ".join(words))


def _count(
    standings: Standings,
    date: str,
    week: list[Row],
    records: dict[str, HeadToHead],
    redraw: Callable[[], object],
) -> Work[None]:
    """Fill in the week, then the records, which take a while after years of play."""
    week[:] = yield from standings.week(date)
    for key in (row.player.key for row in week):
        redraw()
        if key != ME and key not in records:
            records[key] = yield from standings.record_against(key)
