"""Where the player is, and the way to other places. Screens name places, never each other."""

from typing import NamedTuple

from game.host.base import Host

WATCH, RACE, REVIEW = "&watch", "&race", "&review"
MODES, STATISTICS = "#modes/", "#statistics"
LEARN = "#learn"
FIRST_LESSON = LEARN + "?lesson=numbers"
TODAY, CALENDAR, FRIENDS, PLAYER = "#today", "#calendar", "#friends", "#player"
PRACTICE = "practice"  # the note that opens a finished daily to play again
KEPT = "kept"  # the note of a friend's link whose results have been stored
WARNED = "warned"  # the note of a replay whose cost the player has accepted
MINE = "mine"  # the same, of a game that the player is known to have played


def day_address(date: str, today: str) -> str:
    return TODAY if date == today else f"{CALENDAR}/{date}"


class Place(NamedTuple):
    address: str  # what the address bar shows, which is fit to send
    note: str = ""  # what only this tab knows, such as the id of the attempt on show


class Router:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.place = Place("")
        self.moved = True  # until the app has opened the place

    def go(self, address: str, note: str = "", replace: bool = False) -> None:
        """Open a place, as a new entry in the history or in place of the present one."""
        self._host.set_address(address, replace or (address, note) == self.place, note)
        self.arrive(Place(address, note))

    def open_attempt(self, attempt_id: str, replace: bool = False) -> None:
        """Show an attempt, whose screen then gives the place its address."""
        self.go("", attempt_id, replace)

    def arrive(self, place: Place) -> None:
        """Open a place that the history already has."""
        self.place, self.moved = place, True

    def rename(self, address: str, note: str) -> None:
        """Have a reload, or Back from elsewhere, return to what is on show now."""
        if (address, note) != self.place and not self.moved:
            self.place = Place(address, note)
            self._host.set_address(address, True, note)

    def back(self, otherwise: str = "", note: str = "") -> None:
        if not self._host.go_back():
            self.go(otherwise, note, replace=True)
