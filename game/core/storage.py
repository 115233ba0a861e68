"""Where a host keeps text."""

from typing import Protocol

MAX_FILE_BYTES = 16_000_000  # of an export


class Storage(Protocol):
    """Text under keys of lower-case letters, digits, dots and hyphens.

    Each write is atomic, other tabs and windows share the same store, and any call raises
    OSError if that is blocked, read-only or full.
    """

    def read(self, key: str) -> str | None: ...

    def read_all(self, prefix: str) -> dict[str, str]:
        """Return every entry whose key starts with `prefix`."""

    def write(self, key: str, text: str) -> None: ...

    def delete(self, key: str) -> None: ...
