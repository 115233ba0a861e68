"""One friend: the record against them, the games that they sent, and removing them."""

from functools import partial

from pygame import FRect

from game.links.link import Sender
from game.play.friends import Friend, Friends
from game.play.standings import HeadToHead
from game.screens.daily_row import ROW_HEIGHT, draw_row
from game.screens.day_words import score_in_words
from game.screens.router import FRIENDS, Router
from game.screens.scrolling import ScrollingScreen
from game.screens.sender import draw_sender
from game.screens.summary import title_of
from game.screens.table import draw_section
from game.ui.layout import GAP, TARGET, cut_top
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.widgets import Button, Gauge, button, buttons, gauges, panel
from game.ui.words import phrase, tr


class FriendScreen(ScrollingScreen):
    title_phrase = phrase("Friends")

    def __init__(
        self, ui: Ui, router: Router, friends: Friends, friend: Friend, record: HeadToHead
    ) -> None:
        super().__init__(ui, router)
        self._friends, self._friend, self._record = friends, friend, record
        self._games = [each for each in friends.games_of(friend.key) if each.link]
        self._asking = False

    def back(self) -> None:
        self.router.back(FRIENDS)

    def draw_column(self, scene: Scene, column: FRect) -> None:
        name, record = self._friend.initials, self._record
        note = tr("In the games that you both played")
        draw_sender(scene, cut_top(column, 52, 12), Sender(name, self._friend.face), name, note)
        readings = [
            Gauge(tr("You won"), str(record.won), "good"),
            Gauge(tr("Draws"), str(record.drawn)),
            Gauge(tr("{name} won", name=name), str(record.lost)),
        ]
        panel(scene, area := cut_top(column, 68, GAP))
        gauges(scene, area, readings)
        if self._games:
            draw_section(scene, column, tr("Latest games sent"))
        for index, each in enumerate(self._games):
            mine = tr("You: {result}", result=score_in_words(each.mine)) if each.mine else ""
            lines = mine or tr("You have not played it yet"), score_in_words(each.theirs)
            label = ", ".join([title_of(each.game), *lines[::-1]])
            spec = Button(f"game:{index}", label, partial(self.router.go, each.link))
            draw_row(scene, cut_top(column, ROW_HEIGHT, GAP), each.game, spec, *lines)
        self._draw_removal(scene, column)

    def _draw_removal(self, scene: Scene, column: FRect) -> None:
        area = cut_top(column, TARGET + GAP, GAP).inflate(0, -GAP)
        if not self._asking:
            label = tr("Remove {name}", name=self._friend.initials)
            button(scene, area, Button("ask", label, partial(self._ask, True)))
            return
        # The question takes the button's place, so that a double tap removes nobody.
        scene.paragraph(self._question(), area, 14, "bad")
        keep = Button("ask", tr("Keep"), partial(self._ask, False))
        remove = Button("remove", tr("Remove"), self._remove)
        buttons(scene, cut_top(column, TARGET, GAP), [keep, remove])

    def _question(self) -> str:
        name = self._friend.initials
        return tr("Remove {name} and all their results from this device?", name=name)

    def _ask(self, asking: bool) -> None:
        self._asking = asking
        if asking:
            self.ui.feedback.announce(self._question())

    def _remove(self) -> None:
        self._friends.remove(self._friend.key)
        self.ui.toasts.tell(tr("{name} is removed.", name=self._friend.initials))
        self._asking = False
        self.back()
