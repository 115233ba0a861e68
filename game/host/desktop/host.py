"""The host for a desktop window."""

import asyncio
import signal
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pygame

from game.core.storage import Storage
from game.host.base import Mirror
from game.host.desktop.files import read_dropped, write_download
from game.host.desktop.flushing import FlushedStorage
from game.host.desktop.input import Devices, read_clipboard
from game.host.desktop.pads import Gamepads
from game.host.desktop.sound import Speaker
from game.host.desktop.storage import save_folder
from game.host.desktop.window import open_display, open_window, screen_zoom
from game.input.events import (
    AssetLoaded,
    Attention,
    Copied,
    Event,
    Exported,
    Exposed,
    Imported,
    Navigated,
    Shared,
    StorageChanged,
    System,
    Viewport,
)
from game.input.keys import REPEAT_DELAY_MS

LATE_ASSETS = Path(__file__).parents[2] / "assets" / "late"
KEY_REPEAT_MS = 45
# SDL has no way to wake an asyncio loop, so a still window looks for events: at every frame
# while the player is active, then less often.
ACTIVE_SECONDS, DOZE_SECONDS = 2, 0.04


class DesktopHost:
    stopwatch, wall_time = staticmethod(time.perf_counter), staticmethod(time.time)

    def __init__(self, address: str = "", site: str = "") -> None:
        """Open the window, or raise NoDisplay."""
        open_display()
        self.storage: Storage = FlushedStorage(save_folder())
        self.site = site
        self._zoom = screen_zoom()
        self._window = open_window(self._zoom)
        self._viewport = self._measure()
        self._devices, self._pads, self._speaker = Devices(self._zoom), Gamepads(), Speaker()
        self._events: list[Event] = [_system(), self._viewport, Navigated(address)]
        self._history: list[Navigated] = []
        self._frame_seconds = 1 / max(60, *pygame.display.get_desktop_refresh_rates())
        self._frame_at = time.perf_counter()
        self._closing = self._closed = self._shown = self._fullscreen = self._pointing = False
        pygame.key.set_repeat(REPEAT_DELAY_MS, KEY_REPEAT_MS)
        pygame.key.stop_text_input()  # or an input method would take the letter keys
        signal.signal(signal.SIGINT, _close_window)

    def poll(self) -> list[Event]:
        self._gather()
        events, self._events = self._events, []
        self._history += [event for event in events if isinstance(event, Navigated)]
        # The app gets a whole frame with the Attention that comes with closing.
        self._closed = self._closing and Attention(False) not in events
        return events

    async def next_frame(self, rest: float) -> None:
        started = time.perf_counter()
        # Frames keep their beat, but a late one is not made up for.
        self._frame_at = max(self._frame_at + self._frame_seconds, started)
        await asyncio.sleep(self._frame_at - started)
        while not self._closing and (left := started + rest - time.perf_counter()) > 0:
            self._gather()
            if self._events:
                break
            is_active = time.perf_counter() - started < ACTIVE_SECONDS
            await asyncio.sleep(min(left, self._frame_seconds if is_active else DOZE_SECONDS))
            self._frame_at = time.perf_counter()

    def is_open(self) -> bool:
        return not self._closed

    def now(self) -> float:
        return time.perf_counter() * 1000

    def today(self) -> str:
        return time.strftime("%Y-%m-%d")

    def seconds_to_midnight(self) -> float:
        now = time.time()
        year, month, day = time.localtime(now)[:3]
        return time.mktime((year, month, day + 1, 0, 0, 0, 0, 0, -1)) - now

    def surface(self, viewport: Viewport) -> pygame.Surface:
        return self._window.get_surface()

    def show(self, changed: Sequence[pygame.Rect]) -> None:
        if changed:
            self._window.get_surface()  # A resize since the last poll has made the old one invalid.
            self._window.flip()
        if not self._shown:
            self._shown = True
            self._pads.start()  # This can be slow, so the first picture does not wait for it.

    def mirror(self, mirror: Mirror) -> None:
        if self._window.title != mirror.title:
            self._window.title = mirror.title

    def announce(self, text: str) -> None:
        """SDL has no bridge to screen readers."""

    def set_cursor(self, pointing: bool) -> None:
        if pointing != self._pointing:
            self._pointing = pointing
            shape = pygame.SYSTEM_CURSOR_HAND if pointing else pygame.SYSTEM_CURSOR_ARROW
            with suppress(pygame.error):  # Some video drivers have no cursors.
                pygame.mouse.set_cursor(shape)

    def set_address(self, fragment: str, replace: bool, note: str = "") -> None:
        self._history[len(self._history) - replace :] = [Navigated(fragment, note)]

    def go_back(self) -> bool:
        if len(self._history) < 2:
            return False
        self._history.pop()
        self._events.append(self._history.pop())
        return True

    def share(self, text: str, link: str) -> None:
        copied = _put_on_clipboard(f"{text}\n{link}")
        self._events.append(Shared("copied" if copied else "failed"))

    def copy(self, text: str) -> None:
        self._events.append(Copied(_put_on_clipboard(text)))

    def paste(self) -> None:
        self._events.append(read_clipboard())

    def export_file(self, name: str, text: str) -> None:
        self._events.append(Exported(write_download(name, text)))

    def choose_file(self) -> bool:
        return False

    def load_asset(self, name: str) -> None:
        path = LATE_ASSETS / name
        self._events.append(AssetLoaded(name, str(path) if path.is_file() else ""))

    def reopen_in_newest_release(self) -> None:
        """The program does not update itself."""

    def keep_storage(self) -> None:
        """Nothing clears a folder to make room."""

    def install(self) -> None:
        """The program is installed already."""

    def play_sound(self, name: str, samples: bytes) -> None:
        self._speaker.play(name, samples, self.now())

    def vibrate(self, milliseconds: int) -> None:
        self._pads.rumble(milliseconds)

    def toggle_fullscreen(self) -> None:
        with suppress(pygame.error):  # The window manager may refuse.
            if self._fullscreen:
                self._window.set_windowed()
            else:
                self._window.set_fullscreen(desktop=True)
            self._fullscreen = not self._fullscreen

    def _measure(self) -> Viewport:
        width, height = self._window.get_surface().get_size()
        return Viewport(width, height, self._zoom * width / self._window.size[0])

    def _gather(self) -> None:
        now = self.now()
        for event in self._devices.without_false_repeats(pygame.event.get()):
            self._events += self._translate(event, now)
        self._speaker.rest(now)

    def _translate(self, event: pygame.Event, now: float) -> Sequence[Event]:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self._closing = True
                return [Attention(False)]
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._pads.release()
                return [*self._devices.release(now), Attention(False)]
            case pygame.WINDOWFOCUSGAINED:
                return [StorageChanged(), Attention(True)]
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWDISPLAYCHANGED:
                self._viewport = self._measure()
                return [self._viewport, Exposed()]
            case pygame.WINDOWEXPOSED:
                return [Exposed()]
            case pygame.LOCALECHANGED:
                return [_system()]
            case pygame.DROPFILE:
                return [Imported(read_dropped(event.file))]
        from_devices = self._devices.translate(event, self._viewport, now)
        return from_devices or self._pads.translate(event, now)


def _close_window(number: int, frame: object) -> None:
    """Let Ctrl-C save as closing does. A second one ends the program at once."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    pygame.event.post(pygame.Event(pygame.QUIT))


def _put_on_clipboard(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def _system() -> System:
    """Return the system's preferences. SDL 2 knows the language, but no theme."""
    locales = pygame.system.get_pref_locales()
    return System(language=locales[0]["language"] if locales else "en")
