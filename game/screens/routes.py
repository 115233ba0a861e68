"""Which screen is at which place, and what it is handed. Each is imported when first opened."""

from functools import partial

from game.catalog import GAMES, menu_of, open_record, rules_of
from game.core.fields import BadLink
from game.core.game import Game
from game.core.match import Match
from game.core.work import Work
from game.host.base import Host
from game.links.link import Link
from game.links.pasted import find_links, readings
from game.links.records import reading_link
from game.play.attempts import Attempts
from game.play.friends import MOST_FRIENDS, Received
from game.play.sightings import ELSEWHERE, shows_answer
from game.saves.games import SavedGame
from game.screens.base import Screen
from game.screens.day_routes import DayRoutes
from game.screens.messages import NO_ROOM
from game.screens.router import (
    KEPT,
    LEARN,
    MINE,
    MODES,
    PLAYER,
    PRACTICE,
    STATISTICS,
    WARNED,
    Place,
    Router,
)
from game.screens.safekeeping import INSTALL
from game.screens.sharing import QR_NOTE, Sharing
from game.ui.services import Ui
from game.ui.targets import Action
from game.ui.words import tr


class Routes:
    def __init__(
        self, host: Host, ui: Ui, router: Router, attempts: Attempts, sharing: Sharing
    ) -> None:
        self._host, self._ui, self._router, self._attempts = host, ui, router, attempts
        self._sharing = sharing
        self._days = DayRoutes(ui, router, attempts.friends, sharing, host.paste)

    def screen_at(self, place: Place) -> Work[Screen]:
        """Return the screen at a place, or raise BadLink."""
        screen = yield from self._screen_at(place)
        if place.address != PLAYER:
            self._sharing.send_waiting()
        return screen

    def take_text(self, text: str) -> bool:
        """Open the one link in a pasted text, or keep them all. Return whether it had any."""
        try:
            links = [*dict.fromkeys(find_links(text))]
        except BadLink as error:
            self._ui.toasts.explain(error)
            return True
        before, sign, after = text.strip().partition("#")
        if sign and not (links or before[-1:].isspace()):  # after a space it is a hashtag
            links = [sign + after]
        if len(links) > 1:
            self._days.keep_links(links)
        elif links:
            self._router.go(links[0])
        return bool(links)

    def _screen_at(self, place: Place) -> Work[Screen]:
        if place.note == QR_NOTE:
            from game.screens.qr_code import QrScreen

            return QrScreen(self._ui, self._router, self._host.site, place.address)
        if LEARN in place.address.lower() and f"#{next(readings(place.address)).name}" == LEARN:
            from game.screens.learn_routes import learn_screen

            services = self._ui, self._router, self._attempts, self._sharing
            return (yield from learn_screen(place.address, *services))
        if not (place.note and (saved := self._attempts.saves.resume(place.note))):
            fragment = "#" + place.address.strip().rpartition("#")[2]
            menu = self._menu(fragment) or (yield from self._days.screen_at(fragment.lower()))
            return menu or (yield from self._link(place))
        return (yield from self._resumed(saved, place.address.rpartition("&")[2]))

    def _resumed(self, saved: SavedGame[Game], purpose: str = "") -> Work[Screen]:
        share = partial(self._sharing.share_attempt, saved)
        if watched := (yield from self._watched(purpose, saved.match, share, True, saved.id)):
            return watched
        from game.screens.play import PlayScreen

        attempt = yield from self._attempts.open(saved)
        return PlayScreen(self._ui, self._router, self._attempts, self._sharing, attempt)

    def _menu(self, fragment: str) -> Screen | None:
        ui, router, attempts = self._ui, self._router, self._attempts
        if fragment == "#":
            from game.screens.home import Home

            return Home(ui, router, attempts, self._host.paste)
        if fragment == "#settings":
            from game.screens.settings import SettingsScreen

            return SettingsScreen(ui, router, attempts.saves, self._host)
        if fragment == INSTALL:
            from game.screens.install import InstallScreen

            return InstallScreen(ui, router, attempts.saves, self._host)
        if fragment == STATISTICS:
            from game.screens.statistics import StatisticsScreen

            return StatisticsScreen(ui, router, attempts)
        if (game := fragment.removeprefix(f"{STATISTICS}/")) in GAMES:
            from game.screens.game_statistics import GameStatistics

            return GameStatistics(ui, router, attempts, game)
        if (game := fragment.removeprefix(MODES)) in GAMES:
            from game.screens.picker import Picker

            return Picker(ui, router, attempts, game)
        return None

    def _link(self, place: Place) -> Work[Screen]:
        attempts, link = self._attempts, (yield from reading_link(place.address))
        if link.sender and not attempts.friends.has_room_for(link.sender):
            self._ui.toasts.tell(tr(NO_ROOM, limit=MOST_FRIENDS))
        if link.day:
            return self._days.day_of(link, (yield from self._receive(link, place)))
        record, rules = link.record, rules_of(link.record.game)
        if not link.exact:
            variant = rules.variant(record.setup)
            if set(record.setup) - set(variant) == {"seed"}:
                return (yield from self._resumed(attempts.own(record.game, variant)))
            record = record._replace(setup=attempts.reseeded(record.game, record.setup))
        match = None if record.moves else (yield from open_record(record))
        if not match or (record.clock and match.state.over):  # time may run out before any move
            return (yield from self._played(link._replace(records=(record,)), place))
        match = match.from_start()
        share = partial(self._sharing.pass_on, match)
        if watched := (yield from self._watched(link.purpose, match, share, mine=False)):
            return watched
        if (yield from attempts.days.is_daily(match.state)):
            return (yield from self._daily(match, place.note == PRACTICE))
        given = bool(rules.identity(record.setup))
        return (yield from self._resumed(attempts.at_setup(match, given)))

    def _receive(self, link: Link, place: Place) -> Work[list[Received]]:
        """Replay a link's games. Only a first visit keeps them, so Back adds no removed friend."""
        games = yield from self._attempts.friends.receive(link, keep=not place.note)
        if link.sender and not place.note:
            self._router.rename(place.address, KEPT)
        return games

    def _played(self, link: Link, place: Place) -> Work[Screen]:
        """Return the screen for a link that has moves: its result, its replay or a race."""
        from game.screens.challenge import Challenge

        attempts, friends = self._attempts, self._attempts.friends
        [game] = yield from self._receive(link, place)
        game = game._replace(is_mine=game.is_mine or place.note == MINE)
        match, warned = game.match, place.note in (WARNED, MINE)
        if link.purpose == "race":
            start, given = match.from_start(), bool(match.state.identity(link.record.setup))
            if game.in_table:
                return (yield from self._resumed(attempts.at_daily(start, [game.link])))
            return (yield from self._resumed(attempts.at_setup(start, given, game.link)))
        if link.purpose and not warned and friends.looking_spoils(game, link.purpose):
            return Challenge(self._ui, self._router, friends, game, warning=True)
        share = partial(self._sharing.pass_on, match, link.sender, link.tries[0])
        watched = yield from self._watched(link.purpose, match, share, game.is_mine)
        return watched or Challenge(self._ui, self._router, friends, game)

    def _daily(self, match: Match[Game], to_practise: bool) -> Work[Screen]:
        """Return the next try at a daily or, once there is none, its result."""
        attempts, state = self._attempts, match.state
        daily = attempts.days.daily(state.name, state.setup["daily"])
        if to_practise or daily.tries_left or daily.under_way or not (best := daily.best):
            return (yield from self._resumed(attempts.at_daily(match)))
        if saved := attempts.saves.resume(best.id):
            return (yield from self._resumed(saved))
        from game.screens.challenge import Challenge

        [game] = yield from attempts.friends.receive((yield from reading_link(best.link)))
        return Challenge(self._ui, self._router, attempts.friends, game._replace(is_mine=True))

    def _watched(
        self, purpose: str, match: Match[Game], share: Action, mine: bool, seen_in: str = ELSEWHERE
    ) -> Work[Screen | None]:
        """Return the replay or the review of a match, if asked for. `seen_in` is its attempt."""
        ui, router, attempts, state = self._ui, self._router, self._attempts, match.state
        screen: Screen | None = None
        if purpose == "watch":
            from game.screens.replay import ReplayScreen

            screen = ReplayScreen(ui, router, attempts, share, match)
        elif purpose == "review" and match.moves and menu_of(state.name).reviewed:
            from game.screens.review import open_review

            screen = yield from open_review(ui, router, attempts, match, mine)
        if screen and shows_answer(state, purpose, mine):
            attempts.sightings.note(state, seen_in)
        return screen
