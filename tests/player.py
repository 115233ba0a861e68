"""The real app on a host without a window, and a player who drives it on a pretend clock."""

from pathlib import Path

import pygame

from game.app import App
from game.input import events
from game.ui.words import tr

LATE_ASSETS = Path(__file__).parent.parent / "game/assets/late"
PHONE, SMALL_PHONE, LANDSCAPE, LAPTOP = (390, 844), (320, 568), (844, 390), (1280, 720)
MOST_FRAMES_TO_SETTLE = 20_000
OFFSETS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
ARROWS = {"L": "ArrowLeft", "R": "ArrowRight", "U": "ArrowUp", "D": "ArrowDown"}


class MemoryStorage(dict):
    blocked = False

    def read(self, key):
        return self.read_all(key).get(key)

    def read_all(self, prefix):
        self._check()
        return {key: text for key, text in self.items() if key.startswith(prefix)}

    def write(self, key, text):
        self._check()
        self[key] = text

    def delete(self, key):
        self._check()
        self.pop(key, None)

    def _check(self):
        if self.blocked:
            raise OSError


class HeadlessHost:
    site = "https://arcade.example/"

    def __init__(self, storage):
        self.storage = storage
        self.time = 1000.0
        self.date = "2027-01-03"
        self.offline = self.storage_kept = False
        self.clipboard, self.installs = "", 0
        self.queue, self.history, self.notes = [], [], []
        self.set_back = self.worked = 0.0
        self.sounds, self.spoken, self.shared, self.files, self.fetched = [], [], [], [], []
        self.frames_shown = self.vibrations = 0

    def poll(self):
        taken, self.queue = self.queue, []
        return taken

    def now(self):
        return self.time

    def stopwatch(self):
        self.worked += 0.0001  # as if each slice of work took this long
        return self.worked

    def wall_time(self):
        return 1_800_000_000 + self.time / 1000 - self.set_back

    def today(self):
        return self.date

    def seconds_to_midnight(self):
        return 12 * 3600

    def surface(self, viewport):
        self.pixels = pygame.Surface((viewport.width, viewport.height), depth=32)
        return self.pixels

    def show(self, changed):
        self.frames_shown += 1
        self.changed = changed

    def mirror(self, mirror):
        self.mirrored = mirror

    def announce(self, text):
        self.spoken.append(text)

    def set_cursor(self, pointing):
        self.pointing = pointing

    def set_address(self, fragment, replace, note=""):
        self.history[len(self.history) - replace :] = [fragment]
        self.notes[len(self.notes) - replace :] = [note]

    def go_back(self):
        if len(self.history) < 2:
            return False
        del self.history[-1], self.notes[-1]
        self.queue.append(events.Navigated(self.history[-1], self.notes[-1]))
        return True

    def share(self, text, link):
        self.shared.append((text, link))
        self.queue.append(events.Shared("copied"))

    def copy(self, text):
        self.clipboard = text
        self.queue.append(events.Copied(True))

    def paste(self):
        self.queue.append(events.Pasted(self.clipboard))

    def export_file(self, name, text):
        self.files.append(text)
        self.queue.append(events.Exported(name))

    def choose_file(self):
        return False

    def load_asset(self, name):
        self.fetched.append(name)
        self.queue.append(events.AssetLoaded(name, "" if self.offline else str(LATE_ASSETS / name)))

    def reopen_in_newest_release(self):
        self.queue.append(events.NoNewerRelease())

    def keep_storage(self):
        self.storage_kept = True

    def install(self):
        self.installs += 1

    def play_sound(self, name, samples):
        self.sounds.append(name)

    def vibrate(self, milliseconds):
        self.vibrations += 1

    def toggle_fullscreen(self):
        pass


class Player:
    initials = "ABC"  # chosen when a first Share asks, unless they are ""

    def __init__(self, address="", size=PHONE, scale=1, storage=None, seed=1, **system):
        self.storage = MemoryStorage() if storage is None else storage
        self.host = HeadlessHost(self.storage)
        self.app, self.seed = App(self.host, seed), seed
        self.host.queue += [events.System(**{"touch": True, **system})]
        self.host.queue += [events.Viewport(size[0] * scale, size[1] * scale, scale)]
        self.open(address)

    @property
    def screen(self):
        return self.app.screen

    @property
    def data(self):
        return self.host.mirrored.data

    @property
    def board(self):
        return self.host.mirrored.board

    @property
    def labels(self):
        return [node.label for node in self.host.mirrored.nodes]

    def sees(self, text):
        return any(text in label for label in self.labels)

    def send(self, *sent):
        """Deliver events in one frame."""
        self.host.queue += sent
        self.rest = self.app.frame()

    def settle(self):
        """Run frames, with the clock standing still, until no work is left."""
        for _ in range(MOST_FRAMES_TO_SETTLE):
            self.send()
            dealing = hasattr(self.screen, "attempt") and self.screen.attempt.dealing
            frames = self.app.frames
            if not (self.host.queue or frames.jobs.pending or frames.stale or dealing):
                return
        raise AssertionError(f"the app never came to rest: {self.labels}")

    def wait(self, milliseconds, fps=60):
        """Let time pass, with frames only when the app asks for them."""
        end = self.host.time + milliseconds
        while self.host.time < end:
            rest = 0 if self.host.queue else self.rest * 1000
            self.host.time = min(end, self.host.time + max(1000 / fps, rest))
            self.send()

    def open(self, address):
        self.host.set_address(address, replace=False)
        self.send(events.Navigated(address))
        self.settle()

    def reload(self):
        """Start the app afresh in the same tab: only storage and the history are left."""
        self.send(events.Attention(False))
        system, display = self.app.ui.preferences.system, self.app.display
        viewport = events.Viewport(*self.host.pixels.size, display.viewport.scale / display.zoom)
        self.seed += 1_000_003  # so that no game gets an earlier one's id
        self.app = App(self.host, self.seed)
        self.send(system, viewport, events.Navigated(self.host.history[-1], self.host.notes[-1]))
        self.settle()

    def come_back(self):
        """Show this tab again after another has been used."""
        self.send(events.StorageChanged(), events.Attention(True))
        self.settle()

    def go_back(self):
        assert self.host.go_back()
        self.settle()

    def resize(self, size, scale=1):
        self.send(events.Viewport(size[0] * scale, size[1] * scale, scale))

    def pointer(self, phase, x, y, device="touch", buttons=0, id=1):
        self.send(events.Pointer(phase, id, x, y, self.host.time, device, buttons))

    def look_at(self, x, y):
        """Wait, if a tap here would be taken for the second of a double tap."""
        dispatcher, zoom = self.app.dispatcher, self.app.display.zoom
        down = events.Pointer("down", 1, x / zoom, y / zoom, self.host.time)
        while dispatcher.strays.repeated(down, dispatcher.aimed_at(down)):
            self.wait(50)
            down = down._replace(time=self.host.time)

    def tap(self, x, y):
        self.pointer("down", x, y)
        self.pointer("up", x, y)

    def node(self, label, role=("button", "toggle")):
        """Return the last button, or other node, with this label."""
        found = [n for n in self.host.mirrored.nodes if n.label == label and n.role in role]
        assert found, f"no {label!r} among {self.labels}"
        return found[-1]

    def press(self, label):
        """Tap a button as a careful player does: after opening Coach for it, and after a look."""
        if label not in self.labels and tr("Coach") in self.labels:
            self.press(tr("Coach"))
        self.send(events.Focused(self.node(label).id))  # scrolls it into sight
        self.settle()
        x, y, width, height = self.node(label).box
        self.look_at(x + width / 2, y + height / 2)
        self.tap(x + width / 2, y + height / 2)
        self.settle()
        if self.initials and tr("Save and share") in self.labels:
            for target in (*(f"letter:{letter}" for letter in self.initials), "start"):
                self.send(events.Activated(target))
            self.settle()

    def reach_cell(self, column, row):
        """Press a cell as a screen reader does."""
        self.send(events.Activated(f"cell:{column}.{row}"))
        self.settle()

    def swipe(self, direction, start=(160, 280)):
        (x, y), (dx, dy) = start, OFFSETS[direction]
        self.pointer("down", x, y)
        self.host.time += 30
        self.pointer("move", x + 60 * dx, y + 60 * dy)
        self.pointer("up", x + 60 * dx, y + 60 * dy)

    def keys(self, *codes):
        """Press keys in one frame; L, R, U and D stand for the arrows."""
        self.send(*(events.Key(ARROWS.get(code, code), self.host.time) for code in codes))

    def screenshot(self, path):
        pygame.image.save(self.host.pixels, path)
