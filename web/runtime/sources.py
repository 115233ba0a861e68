"""The upstream releases the runtime is made of, each pinned by its SHA-256."""

import hashlib
import os
import shutil
import tarfile
import urllib.request
from collections.abc import Sequence
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple

lazy from unearth import PackageFinder  # slow to import, and needed once

from web.runtime.cache import BuildError, cached, run
from web.runtime.toolchain import NO_COMPILER

# Mirrors drop a file once no release of Debian uses it. This keeps them all, by their SHA-1.
SNAPSHOT = "https://snapshot.debian.org/file"


class InDebian(NamedTuple):
    pool_path: str
    sha1: str

    def addresses(self) -> list[str]:
        in_pools = [f"{mirror}/pool/main/{self.pool_path}" for mirror in debian_mirrors()]
        return [*in_pools, f"{SNAPSHOT}/{self.sha1}"]


class Source(NamedTuple):
    name: str
    version: str
    sha256: str
    debian: InDebian | None  # None for a release on PyPI
    licences: tuple[str, ...]

    def archive(self) -> Path:
        """Return the release as it was published, downloading it the first time."""

        def fetch(home: Path) -> None:
            addresses = self.debian.addresses() if self.debian else [self._on_pypi()]
            (home / "archive").write_bytes(download(addresses, self.sha256))

        return cached(f"{self.name}-archive", self.sha256, fetch) / "archive"

    def folder(self) -> Path:
        """Return the unpacked release."""

        def unpack(home: Path) -> None:
            with tarfile.open(self.archive()) as files:
                files.extractall(home)

        home = cached(f"{self.name}-source", self.sha256, unpack)
        return next(path for path in home.iterdir() if path.is_dir())

    def _on_pypi(self) -> str:
        finder = PackageFinder(no_binary=[self.name], ignore_compatibility=True)
        release = finder.find_best_match(f"{self.name}=={self.version}").best
        if release is None:
            raise BuildError(f"Cannot find {self.name} {self.version} on PyPI. Are you online?")
        return release.link.url


PYTHON = Source(
    "CPython",
    "3.13.5",
    "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640",
    InDebian(
        "p/python3.13/python3.13_3.13.5.orig.tar.xz", "dbf3aed444cbb2221eabfb52688aa371423aa0ba"
    ),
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
    "2.32.10",
    "31bac5add36f98b55e3fcf4456f0dab50a06cf06bbcde283be567f64b05b95f3",
    InDebian(
        "libs/libsdl2/libsdl2_2.32.10+dfsg.orig.tar.gz", "dee1236fef172c984f4b2e6adf9256b62b51a27a"
    ),
    ("LICENSE.txt",),
)
SDL_TTF = Source(
    "SDL_ttf",
    "2.24.0",
    "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
    InDebian(
        "libs/libsdl2-ttf/libsdl2-ttf_2.24.0+dfsg.orig.tar.gz",
        "f998794a451def698815e2573f937eef0a9772d3",
    ),
    ("LICENSE.txt",),
)
FREETYPE = Source(
    "FreeType",
    "2.14.3",
    "dc1bec263a6fffa436029efe6428f601d6b1a0b800837508ee3e49bbab8f1006",
    InDebian(
        "f/freetype/freetype_2.14.3+dfsg.orig.tar.xz", "014518a1f2ddc8ba0715a9ada354f2d56e933727"
    ),
    ("docs/FTL.TXT",),
)
ZLIB = Source(
    "zlib",
    "1.3.2",
    "7b6903eb019983987b7112eccf90f1703f1c6c0e0cede36564bf611d19ca579d",
    InDebian(
        "z/zlib/zlib_1.3.dfsg+really1.3.2.orig.tar.gz", "4db0dac92273fb295e6064d9be076e124f6c71bd"
    ),
    ("LICENSE",),
)
SOURCES = (PYTHON, PYGAME, SDL, SDL_TTF, FREETYPE, ZLIB)


def debian_mirrors() -> list[str]:
    """Return DEBIAN_MIRROR, or else those that apt is set up with. Ubuntu has none."""
    if chosen := os.environ.get("DEBIAN_MIRROR"):
        return [chosen.rstrip("/")]
    if not shutil.which("apt-get"):
        return []
    listed = run("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)").split()
    mirrors = (url for url in listed if url.startswith("http") and url.endswith("/debian/"))
    return [url.rstrip("/") for url in dict.fromkeys(mirrors)]


def download(addresses: Sequence[str], sha256: str) -> bytes:
    """Return the pinned file, from the first address that has it."""
    failures = []
    for url in addresses:
        try:
            with urllib.request.urlopen(url, timeout=120) as reply:
                content: bytes = reply.read()
        except (OSError, ValueError, HTTPException) as error:
            failures.append(f"Cannot download {url}: {error}")
            continue
        if (found := hashlib.sha256(content).hexdigest()) == sha256:
            return content
        failures.append(f"{url} is not the pinned file: its SHA-256 is {found}, not {sha256}.")
    raise BuildError("\n".join([*failures, NO_COMPILER]))
