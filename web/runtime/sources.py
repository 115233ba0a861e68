"""The upstream releases the runtime is made of, each pinned by its SHA-256."""

import hashlib
import os
import shutil
import urllib.request
from pathlib import Path
from typing import NamedTuple

from web.runtime.cache import BuildError, cached, run
from web.runtime.toolchain import NO_COMPILER, tool


class Source(NamedTuple):
    name: str
    version: str
    sha256: str
    pool_path: str | None  # where Debian keeps the release archive; None for one on PyPI
    licences: tuple[str, ...]

    def folder(self) -> Path:
        """Return the unpacked release, downloading it the first time."""
        home = cached(f"{self.name}-source", self.sha256, self._unpack)
        return next(path for path in home.iterdir() if path.is_dir())

    def _unpack(self, home: Path) -> None:
        url = f"{debian_mirror()}/pool/main/{self.pool_path}" if self.pool_path else self._on_pypi()
        archive = home / "archive"
        archive.write_bytes(download(url, self.sha256))
        tool("python", "-m", "tarfile", "--filter", "data", "--extract", archive, home)
        archive.unlink()

    def _on_pypi(self) -> str:
        from unearth import PackageFinder  # slow to import, and needed once

        finder = PackageFinder(no_binary=[self.name], ignore_compatibility=True)
        release = finder.find_best_match(f"{self.name}=={self.version}").best
        if release is None:
            raise BuildError(f"Cannot find {self.name} {self.version} on PyPI. Are you online?")
        return release.link.url


PYTHON = Source(
    "CPython",
    "3.13.5",
    "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640",
    "p/python3.13/python3.13_3.13.5.orig.tar.xz",
    ("LICENSE", "Doc/license.rst"),
)
PYGAME = Source(
    "pygame-ce",
    "2.5.9",
    "3c5fc2def54d7efa57cdbfb8ab00db8f36625d3fc24240aa25798bdaab04b1d0",
    None,
    ("docs/LGPL.txt", "docs/licenses/LICENSE.sdl_gfx.txt"),
)
SDL = Source(
    "SDL",
    "2.32.4",
    "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
    "libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz",
    ("LICENSE.txt",),
)
SDL_TTF = Source(
    "SDL_ttf",
    "2.24.0",
    "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
    "libs/libsdl2-ttf/libsdl2-ttf_2.24.0+dfsg.orig.tar.gz",
    ("LICENSE.txt",),
)
FREETYPE = Source(
    "FreeType",
    "2.13.3",
    "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
    "f/freetype/freetype_2.13.3+dfsg.orig.tar.xz",
    ("docs/FTL.TXT",),
)
ZLIB = Source(
    "zlib",
    "1.3.1",
    "60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb",
    "z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz",
    ("LICENSE",),
)
SOURCES = (PYTHON, PYGAME, SDL, SDL_TTF, FREETYPE, ZLIB)


def debian_mirror() -> str:
    """Return DEBIAN_MIRROR, or else the Debian mirror that apt is set up with."""
    if chosen := os.environ.get("DEBIAN_MIRROR"):
        return chosen.rstrip("/")
    if shutil.which("apt-get"):
        listed = run("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)")
        for address in listed.split():
            if address.startswith("http") and address.endswith("/debian/"):
                return address.rstrip("/")
    raise BuildError(
        "The runtime's sources come from a Debian mirror, and apt names none here. "
        f"Set DEBIAN_MIRROR to the address of one, the folder that holds pool/. {NO_COMPILER}"
    )


def download(url: str, sha256: str) -> bytes:
    """Return the file at `url`, if it is the one that was pinned."""
    try:
        with urllib.request.urlopen(url, timeout=120) as reply:
            content: bytes = reply.read()
    except (OSError, ValueError) as error:
        raise BuildError(f"Cannot download {url}: {error}") from error
    if (found := hashlib.sha256(content).hexdigest()) != sha256:
        raise BuildError(f"{url} is not the pinned file: its SHA-256 is {found}, not {sha256}.")
    return content
