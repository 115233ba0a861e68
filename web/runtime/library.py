"""Packs the library modules the game needs, found by importing them in the real runtime."""

import gzip
import io
import tarfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from web.runtime import bytecode
from web.runtime.cache import HERE, BuildError, cached
from web.runtime.sources import PYGAME, PYTHON
from web.runtime.toolchain import tool

Files = Mapping[str, bytes]

STANDINS = {
    "asyncio.py": "asyncio.py",
    "boot.py": "boot.py",
    "platform.py": "platform.py",
    "pygame/__init__.py": "pygame.py",
}
# What the library imports in mid-call from too many places to list in needs.py.
ALWAYS = ("encodings.ascii", "heapq", "warnings")
NEVER = ("asyncio/", "idlelib/", "pydoc_data/", "test/", "tkinter/", "turtledemo/", "zipimport.py")


def library(needs: Mapping[str, str], runtime: Files) -> bytes:
    """Return library.tar.gz for a game with these needs, each with a file that has it."""
    ours = {name: (HERE / "standins" / file).read_bytes() for name, file in STANDINS.items()}

    def build(folder: Path) -> None:
        sources = _upstream() | ours
        names = _probe(needs, runtime, sources)
        (folder / "library.tar.gz").write_bytes(pack(_compiled({n: sources[n] for n in names})))

    recipe = [(HERE / name).read_bytes() for name in ("library.py", "bytecode.py", "probe.py")]
    folder = cached("library", (sorted(needs), runtime, ours, recipe), build)
    return (folder / "library.tar.gz").read_bytes()


def pack(files: Files, level: int = 9) -> bytes:
    """Return a .tar.gz of the files, the same bytes every time."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, content in sorted(files.items()):
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return gzip.compress(buffer.getvalue(), level, mtime=0)


def _upstream() -> dict[str, bytes]:
    stdlib = PYTHON.folder() / "Lib"
    names = (file.relative_to(stdlib).as_posix() for file in stdlib.rglob("*.py"))
    files = {name: stdlib / name for name in names if not name.startswith(NEVER)}
    files["pygame/colordict.py"] = PYGAME.folder() / "src_py/colordict.py"
    files["pygame/typing.py"] = PYGAME.folder() / "src_py/typing.py"
    return {name: file.read_bytes() for name, file in files.items()}


def _probe(needs: Mapping[str, str], runtime: Files, sources: Files) -> list[str]:
    """Return the source files that get loaded when the runtime looks up every need."""
    app = {
        "assets/main.py": (HERE / "probe.py").read_bytes(),
        "assets/needs.txt": "\n".join([*ALWAYS, *needs]).encode(),
    }
    with TemporaryDirectory() as scratch:
        Path(scratch, "runtime.mjs").write_bytes(runtime["runtime.js"])
        Path(scratch, "runtime.wasm").write_bytes(runtime["runtime.wasm"])
        Path(scratch, "library.tar.gz").write_bytes(pack(sources, level=0))
        Path(scratch, "game.tar.gz").write_bytes(pack(app))
        said = [
            line.split(" ", 2) for line in tool("node", HERE / "probe.mjs", scratch).splitlines()
        ]
    missing = [f"{needs[w[1]]} needs {w[1]}: {w[2]}" for w in said if w[0] == "missing"]
    if missing:
        advice = "The browser's runtime leaves that out; docs/runtime.md says how to add to it."
        raise BuildError("\n".join([*missing, advice]))
    return [words[1] for words in said if words[0] == "loaded"]


def _compiled(sources: Files) -> dict[str, bytes]:
    with TemporaryDirectory() as scratch:
        for name, source in sources.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(source)
        bytecode.precompile(Path(scratch), Path(scratch))
        return {f"{name}c": Path(scratch, f"{name}c").read_bytes() for name in sources}
