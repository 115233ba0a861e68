"""Emscripten and the Python that matches the runtime's, installed from conda-forge."""

import asyncio
import os
import platform
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from web.runtime.cache import BuildError, Word, cached, report, run

EMSCRIPTEN = "3.1.58"  # conda-forge pairs 4.0.9 with a binaryen too old to link with
PACKAGES = (
    f"emscripten=={EMSCRIPTEN}",
    "binaryen==117",
    "clang==19.1.7",
    "lld==19.1.7",
    "nodejs==26.10.0",
    "python==3.13.16",
)
NO_COMPILER = "`make site RUNTIME=pygbag` builds the site on any system, with no compiler."


def check_machine() -> None:
    """Raise a BuildError that says what is missing, unless this machine can run the recipe."""
    system = f"{platform.system()} {platform.machine()}"
    if system != "Linux x86_64":
        raise BuildError(f"The runtime builds on Linux x86_64, and this is {system}. {NO_COMPILER}")
    for program in ("sh", "sed", "grep", "awk"):  # for CPython's configure script
        if not shutil.which(program):
            package = {"sh": "dash", "awk": "mawk"}.get(program, program)
            raise BuildError(f"The runtime's build needs {program}: apt-get install {package}")


@cache
def prefix() -> Path:
    """Return the folder the toolchain is installed in."""

    def install(folder: Path) -> None:
        with ThreadPoolExecutor() as pool:  # the caller's thread may have an event loop already
            pool.submit(asyncio.run, _install(folder)).result()

    return cached("toolchain", PACKAGES, install)


def tool(name: str, *arguments: Word, cwd: Path | None = None) -> str:
    """Return what one of the toolchain's programs prints, whatever the user's own settings."""
    programs = prefix() / "bin"
    env = {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}", "PYTHONHASHSEED": "0"}
    return run(programs / name, *arguments, cwd=cwd, env=env)


async def _install(folder: Path) -> None:
    import rattler  # slow to import, and needed once

    check_machine()
    report("the first build takes about five minutes; later ones take seconds")
    try:
        machine = rattler.VirtualPackage.detect()
        packages = await rattler.solve(["conda-forge"], PACKAGES, virtual_packages=machine)
        await rattler.install(packages, folder, show_progress=False)  # checks each SHA-256
    except Exception as error:  # rattler's errors share no base class
        raise BuildError(
            f"Cannot install emscripten from conda-forge (2 GB on disk): {error}\n{NO_COMPILER}"
        ) from error
