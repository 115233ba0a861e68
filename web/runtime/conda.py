"""Programs from conda-forge, installed in the build cache on first use."""

import asyncio
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

lazy import rattler  # slow to import, and needed once

from web.runtime.cache import BuildError, cached


def environment(name: str, packages: Sequence[str]) -> Path:
    """Return a folder in which these packages are installed."""

    def install(folder: Path) -> None:
        with ThreadPoolExecutor() as pool:  # the caller's thread may have an event loop already
            pool.submit(asyncio.run, _install(packages, folder)).result()

    return cached(name, packages, install)


def program(name: str, version: str) -> Path:
    """Return the path of the program in the package of the same name."""
    folder = environment(name, [f"{name}=={version}"])
    return next(folder.rglob(f"{name}.exe")) if os.name == "nt" else folder / "bin" / name


async def _install(packages: Sequence[str], folder: Path) -> None:
    try:
        machine = rattler.VirtualPackage.detect()
        solved = await rattler.solve(["conda-forge"], packages, virtual_packages=machine)
        await rattler.install(solved, folder, show_progress=False)  # checks each SHA-256
    except Exception as error:  # rattler's errors share no base class
        raise BuildError(f"Cannot install {packages[0]} from conda-forge: {error}") from error
