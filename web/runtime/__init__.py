"""The browser's runtime: CPython, SDL and pygame-ce in one WebAssembly file.

docs/runtime.md describes the recipe.
"""

from pathlib import Path

from web.runtime import bytecode
from web.runtime.cache import HERE, BuildError
from web.runtime.library import library
from web.runtime.link import linked
from web.runtime.needs import needs
from web.runtime.sources import SOURCES
from web.runtime.toolchain import EMSCRIPTEN, prefix

__all__ = ["BuildError", "bundle", "notices", "precompile"]

LONGEST_NAME = 100 - len("assets/")  # what fits a tar header, which is all launch.js reads
EMSCRIPTEN_LICENCES = (
    "LICENSE",
    "system/lib/libc/musl/COPYRIGHT",
    "system/lib/compiler-rt/LICENSE.TXT",
)


def bundle(staged: Path) -> dict[str, bytes]:
    """Return the runtime's files for a staged game, by name, building what is not yet cached."""
    wanted = needs(staged)
    folder = linked()
    runtime = {
        "runtime.js": (folder / "runtime.js").read_bytes() + (HERE / "launch.js").read_bytes(),
        "runtime.wasm": (folder / "runtime.wasm").read_bytes(),
    }
    return runtime | {"library.tar.gz": library(wanted, runtime)}


def precompile(staged: Path) -> None:
    """Replace the staged game's modules by bytecode for this runtime. main.py stays, for pygbag."""
    bytecode.precompile(staged / "game", staged)
    for file in list((staged / "game").rglob("*.pyc")):
        file.rename(f"{file}.bin")  # pygbag packs no .pyc; launch.js takes the ending off again
    for file in (staged / "game").rglob("*"):
        name = file.relative_to(staged).as_posix()
        if not name.isascii() or len(name) > LONGEST_NAME:
            raise BuildError(f"Rename {name}: use at most {LONGEST_NAME} ASCII characters.")


def notices() -> str:
    """Return the licences of everything in the runtime, as plain text."""
    works = {f"{s.name} {s.version}": [s.folder() / name for name in s.licences] for s in SOURCES}
    emscripten = prefix() / f"lib/emscripten-{EMSCRIPTEN}"
    works[f"Emscripten {EMSCRIPTEN}"] = [emscripten / name for name in EMSCRIPTEN_LICENCES]
    sections = [(HERE / "notice.txt").read_text("utf-8")]
    for work, files in works.items():
        sections += [f"{'=' * 78}\n{work}\n{'=' * 78}", *(f.read_text("utf-8") for f in files)]
    return "\n\n".join(sections)
