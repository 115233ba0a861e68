"""Compiles lists of C files into cached archives, on every core."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from web.runtime.cache import HERE, BuildError, Word, cached, report, root
from web.runtime.toolchain import prefix, tool

SMALL = "-Oz"
COMMON = ("-c", "-w", "-DNDEBUG", "-fvisibility=hidden")
REPORT_EVERY = 20


class Unit(NamedTuple):
    file: Path
    flags: list[Word]


def units(folder: Path, patterns: str, *flags: Word) -> list[Unit]:
    """Return a unit for each file that matches one of the space-separated patterns."""
    found: list[Unit] = []
    for pattern in patterns.split():
        files = sorted(folder.glob(pattern))
        if not files:
            raise BuildError(f"The recipe names {pattern}, which is not in {folder}.")
        found += [Unit(file, list(flags)) for file in files]
    return found


def own(name: str) -> Path:
    """Return a copy of one of our C files, at a path that changes whenever its text does."""
    text = (HERE / "c" / name).read_bytes()
    return cached(name, text, lambda folder: (folder / name).write_bytes(text), quiet=True) / name


def archive(name: str, members: list[Unit]) -> Path:
    """Return an archive of the compiled units. The linker takes from it only what is used."""

    def build(folder: Path) -> None:
        objects = []
        with ThreadPoolExecutor(os.process_cpu_count()) as pool:
            for compiled in pool.map(_compile, members):
                objects.append(compiled)
                if len(objects) % REPORT_EVERY == 0:
                    report(f"{name}: {len(objects)} of {len(members)} files")
        tool("emar", "qcsD", folder / "library.a", *objects)

    return cached(name, (prefix(), COMMON, members), build) / "library.a"


def _compile(unit: Unit) -> Path:
    output = f"{unit.file.stem}.o"
    no_local_paths = f"-ffile-prefix-map={root()}/="
    command = [*COMMON, no_local_paths, *unit.flags, unit.file, "-o", output]
    folder = cached(
        f"objects/{unit.file.stem}",
        (prefix(), command),
        lambda folder: tool("emcc", *command, cwd=folder),
        quiet=True,
    )
    return folder / output
