"""The places about days and friends. Each screen is imported when first opened."""

from collections.abc import Sequence

from game.core.daily import day_number
from game.core.work import Work
from game.links.link import Link
from game.play.friends import Friends, Received
from game.screens.base import Screen
from game.screens.router import CALENDAR, FRIENDS, PLAYER, TODAY, Router
from game.screens.sharing import Sharing
from game.ui.services import Ui
from game.ui.targets import Action


class DayRoutes:
    def __init__(self, ui: Ui, router: Router, friends: Friends, sharing: Sharing, paste: Action):
        self._ui, self._router, self._friends = ui, router, friends
        self._sharing, self._paste = sharing, paste
        self._pasted: Sequence[str] = ()

    def keep_links(self, links: Sequence[str]) -> None:
        """Go to the friends' screen, by way of keeping the results in some links."""
        self._pasted = links
        self._router.go(FRIENDS)

    def screen_at(self, fragment: str) -> Work[Screen | None]:
        ui, router, friends, days = self._ui, self._router, self._friends, self._friends.days
        name, _, part = fragment.partition("/")
        if name == TODAY or (name == CALENDAR and part):
            from game.screens.today import DayScreen

            date = part if part and day_number(part) and days.has_come(part) else ""
            return DayScreen(ui, router, self._sharing, friends, date)
        if name == CALENDAR:
            from game.screens.calendar import CalendarScreen

            return CalendarScreen(ui, router, days)
        if name == PLAYER:
            from game.screens.naming import Naming

            return Naming(ui, router, friends, self._sharing.waiting is not None)
        return (yield from self._friend_or_all(part)) if name == FRIENDS else None

    def day_of(self, link: Link, games: list[Received]) -> Screen:
        from game.screens.friends_day import FriendsDay

        return FriendsDay(self._ui, self._router, self._sharing, self._friends, link, games)

    def _friend_or_all(self, key: str) -> Work[Screen]:
        from game.play.pasting import keep_links
        from game.play.standings import Standings
        from game.screens.friend import FriendScreen
        from game.screens.friends import FriendsScreen, tell_kept

        ui, router, friends = self._ui, self._router, self._friends
        for friend in friends.all():
            if friend.key == key:
                record = yield from Standings(friends).record_against(key)
                return FriendScreen(ui, router, friends, friend, record)
        links, self._pasted = self._pasted, ()
        if links:
            tell_kept(ui.toasts, (yield from keep_links(friends, links)))
        return FriendsScreen(ui, router, friends, self._paste)
