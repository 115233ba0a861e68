"""Storage as a folder with one file for each key."""

import os
from contextlib import suppress
from pathlib import Path

import platformdirs

SUFFIX = ".json"


def save_folder() -> Path:
    if chosen := os.environ.get("POCKET_ARCADE_HOME"):
        return Path(chosen)
    return platformdirs.user_data_path("pocket-arcade", appauthor=False)


class FolderStorage:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def read(self, key: str) -> str | None:
        try:
            # Any bytes survive this, so that a damaged file can be set aside unchanged.
            return self._path(key).read_bytes().decode(errors="surrogateescape")
        except FileNotFoundError:
            return None

    def read_all(self, prefix: str) -> dict[str, str]:
        try:
            names = os.listdir(self.folder)
        except FileNotFoundError:
            return {}
        entries = {}
        for name in names:
            if name.startswith(prefix) and name.endswith(SUFFIX):
                key = name.removesuffix(SUFFIX)
                with suppress(OSError):  # One unreadable file must not hide the others.
                    if (text := self.read(key)) is not None:
                        entries[key] = text
        return entries

    def write(self, key: str, text: str) -> None:
        draft = self.folder / f".{os.getpid()}.tmp"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(text.encode(errors="surrogateescape"))
            draft.replace(self._path(key))
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise

    def delete(self, key: str) -> None:
        self._path(key).unlink(missing_ok=True)

    def _path(self, key: str) -> Path:
        return self.folder / (key + SUFFIX)
