"""Compiles Python ahead of time, so that the browser need not. The toolchain's Python does it,
because bytecode belongs to one version of the language.
"""

from pathlib import Path

from web.runtime.toolchain import tool

# No docstrings, asserts or column numbers. Tracebacks keep their files and lines.
LEAN = ("-OO", "-X", "no_debug_ranges")


def precompile(folder: Path, names_from: Path) -> None:
    """Replace each source file under `folder` by its bytecode, named relative to `names_from`."""
    tool(
        "python",
        *("-I", "-B", *LEAN, "-m", "compileall", "-q", "-f", "-b"),
        *("--invalidation-mode", "unchecked-hash", "-s", names_from, folder),
    )
    for source in list(folder.rglob("*.py")):
        source.unlink()
