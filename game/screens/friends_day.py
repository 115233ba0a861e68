"""What the link of a friend's day opens on: their results beside the player's own."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.links.link import Link
from game.play.friends import Friends, Received
from game.screens.daily_row import draw_row
from game.screens.day_words import score_in_words, streak_in_words
from game.screens.router import Router
from game.screens.sender import draw_sender, sender_name, verdict
from game.screens.sharing import Sharing
from game.screens.summary import title_of
from game.screens.today import DayScreen
from game.ui.layout import GAP, cut_top
from game.ui.scene import Scene
from game.ui.services import Ui
from game.ui.widgets import Button
from game.ui.words import tr


class FriendsDay(DayScreen):
    def __init__(
        self,
        ui: Ui,
        router: Router,
        sharing: Sharing,
        friends: Friends,
        link: Link,
        games: Sequence[Received],
    ) -> None:
        super().__init__(ui, router, sharing, friends, link.day)
        self._link, self._games = link, games
        self._is_mine = games[0].is_mine

    def draw_column(self, scene: Scene, column: FRect) -> None:
        link, name = self._link, sender_name(self._link.sender)
        headline = tr("Your day") if self._is_mine else tr("{name}’s day", name=name)
        streak = streak_in_words(link.streak) if link.streak else ""
        draw_sender(scene, cut_top(column, 52, GAP), link.sender, headline, streak)
        for each, area in zip(self._games, self.places(column, len(self._games)), strict=True):
            game, theirs = each.match.state.name, score_in_words(each.score)
            mine = self._beside(each)
            label = ", ".join([title_of(game), theirs, mine])
            spec = Button(game, label, partial(self.router.go, each.link))
            draw_row(scene, area, game, spec, mine, theirs)
        if self.date < self.today:
            self.draw_way_to_today(scene, column)
        self.draw_friends(scene, column)

    def _beside(self, theirs: Received) -> str:
        """Return how the player did in the same game."""
        if not theirs.in_table:
            return tr("It stays out of the table")
        mine = next(each.score for each in self.dailies if each.game == theirs.match.state.name)
        if mine is None:
            return tr("You have not played it yet")
        you = tr("You: {result}", result=score_in_words(mine))
        return you if self._is_mine else f"{you} · {verdict(mine, theirs.score, self._link.sender)}"
