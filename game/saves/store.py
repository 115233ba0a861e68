"""Entries over a Storage that may be blocked, full, damaged or shared with a later version."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Literal

from game.core.storage import Storage
from game.core.work import Work
from game.saves.entries import (
    DAMAGE,
    Entry,
    Newer,
    Result,
    Stored,
    checksum,
    current,
    decode,
    sealed,
)

type Notice = Literal["unsaved", "damaged", "newer", "tidied"]


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        # Writes (None deletes) that storage has refused so far. They stay in order, so storage
        # never holds an entry without the earlier ones that it relies on.
        self._waiting: dict[str, str | None] = {}
        self._listings: dict[str, dict[str, Any]] = {}
        self._newer: dict[str, str] = {}
        # The text and value last seen under each key, so that reading it again needs no checking.
        self._decoded: dict[str, tuple[str, Any]] = {}
        self._told: set[Notice] = set()
        self.notices: list[Notice] = []
        self.untidy: dict[str, Result] = {}  # the latest result of each variant that awaits tidying

    def tell(self, notice: Notice) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def refresh(self) -> None:
        self._listings.clear()

    def text(self, key: str) -> str | None:
        if key in self._waiting:
            return self._waiting[key]
        try:
            return self._storage.read(key)
        except OSError:
            self.tell("unsaved")
            return None

    def texts(self, prefix: str) -> dict[str, str]:
        try:
            stored = self._storage.read_all(prefix)
        except OSError:
            self.tell("unsaved")
            stored = {}
        merged = {**stored, **self._waiting}.items()
        return {key: text for key, text in merged if text is not None and key.startswith(prefix)}

    def parse[T](self, key: str, text: str, reader: Callable[[str, Entry], T]) -> T | None:
        """Return what `reader` makes of an entry, or None if it is damaged or newer."""
        try:
            return reader(key, current(json.loads(text)))
        except Newer:
            # It stays where it is, for a tab that runs the later version.
            self._newer[key] = text
            self.tell("newer")
        except DAMAGE:
            self.set_aside(key, text)
        return None

    def get[Kind: Stored](self, kind: type[Kind], key: str) -> Kind | None:
        """Return an entry as it is in storage now."""
        text = self.text(key)
        return None if text is None else self._decode(kind, key, text)

    def all[Kind: Stored](self, kind: type[Kind], prefix: str) -> list[Kind]:
        """Return the sound entries under a prefix, which is read once until `refresh`."""
        if prefix not in self._listings:
            found = {key: self._decode(kind, key, text) for key, text in self.texts(prefix).items()}
            self._listings[prefix] = {key: value for key, value in found.items() if value}
        return list(self._listings[prefix].values())

    def check(self, kind: type[Stored], prefix: str) -> Work[None]:
        """Check the entries under a prefix one at a time, so that listing them is then quick."""
        for key in self.texts(prefix):
            self.get(kind, key)
            yield

    def put(self, value: Stored) -> None:
        key = value.key
        self._decoded[key] = self.write(key, sealed(value._asdict())), value
        for prefix, listing in self._listings.items():
            if key.startswith(prefix):
                listing[key] = value

    def _decode[Kind: Stored](self, kind: type[Kind], key: str, text: str) -> Kind | None:
        known: Kind | None
        known_text, known = self._decoded.get(key, (None, None))
        if text != known_text and (known := self.parse(key, text, partial(decode, kind))):
            self._decoded[key] = text, known
        return known

    def write(self, key: str, entry: Entry) -> str:
        """Store an entry, and return its text."""
        if key in self._newer:
            self._copy_aside(key, self._newer.pop(key))
        self._send(key, text := json.dumps(entry, separators=(",", ":")))
        return text

    def delete(self, key: str) -> None:
        self._decoded.pop(key, None)
        for listing in self._listings.values():
            listing.pop(key, None)
        if key not in self._newer:
            self._send(key, None)

    def set_aside(self, key: str, text: str) -> None:
        self.tell("damaged")
        self._copy_aside(key, text)
        self.delete(key)

    def _copy_aside(self, key: str, text: str) -> None:
        self._send(f"aside.{key}.{checksum(text)}", text)

    def _send(self, key: str, text: str | None) -> None:
        self._waiting.pop(key, None)
        self._waiting[key] = text
        with suppress(OSError):
            self._flush()
        if self._waiting:
            self.tell("unsaved")

    def _flush(self) -> None:
        while self._waiting:
            key, text = next(iter(self._waiting.items()))
            if text is None:
                self._storage.delete(key)
            else:
                self._storage.write(key, text)
            del self._waiting[key]
