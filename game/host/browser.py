"""The host in a web page, on our runtime or pygbag's. Its other half is web/page/bridge.js."""

import asyncio
import json
import math
import platform
import time
from binascii import a2b_base64, b2a_base64
from collections.abc import Sequence
from typing import Any

import pygame

from game.core.storage import MAX_FILE_BYTES, Storage
from game.host.base import SAMPLE_RATE, Mirror
from game.input import events
from game.input.events import AssetLoaded, Event, Imported, Viewport


class Bridge:
    """The page's functions, reached through ASCII JSON."""

    def __init__(self) -> None:
        self._call = platform.window.arcade.call  # type: ignore[attr-defined]

    def call(self, name: str, *arguments: object) -> Any:
        return json.loads(str(self._call(name, json.dumps(arguments))))

    def read(self, name: str) -> str:
        """Return the bare JSON of a function without arguments, for calls made in every frame."""
        return str(self._call(name, "[]"))


class LocalStorage:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge

    def read(self, key: str) -> str | None:
        text: str | None = self._ask("read", key)
        return text

    def read_all(self, prefix: str) -> dict[str, str]:
        return dict(self._ask("readAll", prefix))

    def write(self, key: str, text: str) -> None:
        self._ask("write", key, text)

    def delete(self, key: str) -> None:
        self._ask("delete", key)

    def _ask(self, operation: str, *arguments: str) -> Any:
        reply = self._bridge.call("storage", operation, *arguments)
        if "error" in reply:
            raise OSError(reply["error"])
        return reply.get("value")


class BrowserHost:
    stopwatch, wall_time = staticmethod(time.perf_counter), staticmethod(time.time)

    def __init__(self) -> None:
        self._bridge = Bridge()
        self.storage: Storage = LocalStorage(self._bridge)
        self.site: str = self._bridge.call("site")
        self._playable = self._pointing = False
        self._to_mirror: Mirror | None = None
        self._mirrored: dict[str, Any] = {}
        self._sounds: set[str] = set()
        # One byte past the limit is enough to refuse a file, however large.
        self._bridge.call("limitImports", MAX_FILE_BYTES + 1)
        pygame.display.init()

    def poll(self) -> list[Event]:
        self._send_mirror()
        queued = self._bridge.read("poll")
        return [] if queued == "[]" else [_event(*fields) for fields in json.loads(queued)]

    async def next_frame(self, rest: float) -> None:
        if rest > 0:
            self._send_mirror()
            self._bridge.call("rest", None if rest == math.inf else rest * 1000)
        await asyncio.sleep(0)
        # Our runtime is not stepped during a rest. pygbag's is.
        while rest > 0 and self._bridge.read("isResting") == "true":  # noqa: ASYNC110
            await asyncio.sleep(0)

    def is_open(self) -> bool:
        return True

    def now(self) -> float:
        return float(self._bridge.read("now"))

    def today(self) -> str:
        return str(self._bridge.call("today"))

    def seconds_to_midnight(self) -> float:
        return float(self._bridge.read("secondsToMidnight"))

    def surface(self, viewport: Viewport) -> pygame.Surface:
        return pygame.display.set_mode((viewport.width, viewport.height))

    def show(self, changed: Sequence[pygame.Rect]) -> None:
        pygame.display.update(changed)
        if not self._playable:
            self._playable = True
            self._bridge.call("playable")

    def mirror(self, mirror: Mirror) -> None:
        # The frame in which a screen changes is the busiest, so while things move this waits one.
        self._to_mirror = mirror
        if not self._playable:
            self._send_mirror()

    def _send_mirror(self) -> None:
        mirror, self._to_mirror = self._to_mirror, None
        if mirror is None:
            return
        rows = map(tuple, mirror.board)
        lists: dict[str, list[object]] = {"nodes": list(mirror.nodes), "board": list(rows)}
        last, self._mirrored = self._mirrored, mirror._asdict() | lists
        changes = {name: new for name, new in self._mirrored.items() if new != last.get(name)}
        for name in lists.keys() & changes.keys():
            changes[name] = _differences(lists[name], last.get(name, []))
        if changes:
            self._bridge.call("mirror", changes)

    def announce(self, text: str) -> None:
        self._bridge.call("announce", text)

    def set_cursor(self, pointing: bool) -> None:
        if pointing != self._pointing:
            self._pointing = pointing
            self._bridge.call("setCursor", pointing)

    def set_address(self, fragment: str, replace: bool, note: str = "") -> None:
        self._bridge.call("setAddress", fragment, replace, note)

    def go_back(self) -> bool:
        return bool(self._bridge.call("goBack"))

    def share(self, text: str, link: str) -> None:
        self._bridge.call("share", text, link)

    def copy(self, text: str) -> None:
        self._bridge.call("copy", text)

    def paste(self) -> None:
        self._bridge.call("paste")

    def export_file(self, name: str, text: str) -> None:
        self._bridge.call("exportFile", name, text)

    def choose_file(self) -> bool:
        self._bridge.call("chooseFile")
        return True

    def load_asset(self, name: str) -> None:
        self._bridge.call("loadAsset", name)

    def reopen_in_newest_release(self) -> None:
        self._bridge.call("reopenInNewestRelease")

    def keep_storage(self) -> None:
        self._bridge.call("keepStorage")

    def install(self) -> None:
        self._bridge.call("install")

    def play_sound(self, name: str, samples: bytes) -> None:
        if name not in self._sounds:
            self._sounds.add(name)
            encoded = b2a_base64(samples, newline=False).decode()
            self._bridge.call("defineSound", name, encoded, SAMPLE_RATE)
        self._bridge.call("playSound", name)

    def vibrate(self, milliseconds: int) -> None:
        self._bridge.call("vibrate", milliseconds)

    def toggle_fullscreen(self) -> None:
        self._bridge.call("toggleFullscreen")


def _differences(new: list[object], old: list[object]) -> tuple[int, dict[int, object]]:
    """Return a list's length and, by index, its items that have changed."""
    return len(new), {at: item for at, item in enumerate(new) if at >= len(old) or item != old[at]}


def _event(kind: str, *fields: Any) -> Event:
    """Return the event that the page sent as its class's name and its fields."""
    if kind == "Viewport":
        width, height, scale, insets = fields
        return Viewport(width, height, scale, tuple(insets))
    if kind == "Imported":
        return Imported(a2b_base64(fields[0]))
    if kind == "AssetLoaded":
        return _stored_asset(*fields)
    event: Event = getattr(events, kind)(*fields)
    return event


def _stored_asset(name: str, content: str | None) -> AssetLoaded:
    if content is None:
        return AssetLoaded(name, "")
    path = f"/tmp/{name}"  # in the runtime's own memory
    with open(path, "wb") as file:
        file.write(a2b_base64(content))
    return AssetLoaded(name, path)
