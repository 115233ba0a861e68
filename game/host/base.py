"""All that the app asks of the platform it runs on."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

import pygame

from game.core.storage import Storage
from game.core.work import Time
from game.input.events import Event, Viewport

SAMPLE_RATE = 22050
BOARD = "board"  # the id of the node that stands where Mirror.board is

type Role = Literal["heading", "text", "button", "toggle"]


class Node(NamedTuple):
    """One thing on the screen, as a screen reader meets it."""

    id: str
    role: Role
    label: str
    box: tuple[float, float, float, float]  # x, y, width, height in CSS pixels
    pressed: bool = False  # of a toggle
    enabled: bool = True


class Mirror(NamedTuple):
    """The screen in words."""

    title: str
    language: str  # "en" or "zh-Hans"
    background: str  # "#rrggbb", for the browser's own bars
    data: dict[str, str]  # screen, status, score and moves
    nodes: Sequence[Node]
    focus: str  # the id of the node that has the keyboard, or ""
    board: Sequence[Sequence[str]]  # rows of cell labels, or none; cell "cell:COLUMN.ROW" activates


class Host(Time, Protocol):
    storage: Storage
    site: str  # the address that shared links begin with

    def poll(self) -> list[Event]:
        """Return the events since the last call. The first has System, Viewport and Navigated."""

    async def next_frame(self, rest: float) -> None:
        """Wait for the next display frame.

        With nothing to do for `rest` seconds (it may be infinite), wait that long or for an event.
        """

    def is_open(self) -> bool:
        """Return False once the player has closed the window."""

    def surface(self, viewport: Viewport) -> pygame.Surface:
        """Return the surface to draw on, after the viewport changed."""

    def show(self, changed: Sequence[pygame.Rect]) -> None:
        """Put these parts of the surface on the screen. The first call makes the game playable."""

    def mirror(self, mirror: Mirror) -> None: ...

    def announce(self, text: str) -> None:
        """Have a screen reader say this."""

    def set_cursor(self, pointing: bool) -> None: ...

    def set_address(self, fragment: str, replace: bool, note: str = "") -> None:
        """Add an entry to the history, or replace the present one. No Navigated follows.

        The note is not shown or shared. Navigated brings it back after a reload, Back or Forward.
        """

    def go_back(self) -> bool:
        """Return whether the history has an earlier entry of ours. If so, Navigated follows."""

    def share(self, text: str, link: str) -> None:
        """Offer a link through the share sheet or the clipboard. Shared follows."""

    def copy(self, text: str) -> None:
        """Put text on the clipboard. Copied follows."""

    def paste(self) -> None:
        """Read the clipboard, on a button's press. Pasted follows, unless the player cancels."""

    def export_file(self, name: str, text: str) -> None:
        """Hand the player a file. Exported follows."""

    def choose_file(self) -> bool:
        """Ask for a file; Imported follows. Return False where one must be dropped instead."""

    def load_asset(self, name: str) -> None:
        """Fetch a file of game/assets/late/, which start-up leaves out. AssetLoaded follows."""

    def reopen_in_newest_release(self) -> None:
        """Have a page start again at its address, in a newer release, or send NoNewerRelease."""

    def keep_storage(self) -> None:
        """Ask that the storage is never cleared to make room."""

    def install(self) -> None:
        """Show the browser's own prompt, where System says that it is "installable"."""

    def play_sound(self, name: str, samples: bytes) -> None:
        """Play mono 16-bit samples at SAMPLE_RATE, which are always the same for one name."""

    def vibrate(self, milliseconds: int) -> None: ...

    def toggle_fullscreen(self) -> None: ...
