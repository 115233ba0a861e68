"""Prints the tables of docs/performance.md in their order: `make bench`, or with ONLY="mines"."""

import argparse
import sys
import time
import traceback
from importlib import import_module

from bench.tables import HEAD, PAGE, row, with_table

USUAL = ("loading", "frames", "endings", "screens", "responses", "saves", "desktop", "links")
LONG = (
    "frames_large",
    "memory",
    "mines",
    "coach",
    "coach_review",
    "coach_browser",
    "arcade",
    "snake",
    "flappy",
    "dailies",
)


def print_table(name: str, write: bool) -> bool:
    """Return whether the benchmark ran to its end."""
    print(f"\n## {name}\n\n{HEAD}", flush=True)
    began, figures = time.monotonic(), []
    try:
        for figure in import_module(f"bench.{name}").measure():
            figures.append(figure)
            print(row(figure), flush=True)
        if write:
            PAGE.write_text(with_table(PAGE.read_text("utf-8"), name, figures), "utf-8")
    except Exception:  # the other benchmarks are still worth the wait
        traceback.print_exc()
        return False
    print(f"({name} took {time.monotonic() - began:.0f} s)", file=sys.stderr)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    choices = f"by default {', '.join(USUAL)}; the long ones are {', '.join(LONG)}"
    parser.add_argument("names", nargs="*", help=choices)
    parser.add_argument("--write", action="store_true", help="also put the tables in that page")
    options = parser.parse_args()
    names = options.names or USUAL
    if unknown := set(names) - {*USUAL, *LONG}:
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")
    if failed := [name for name in names if not print_table(name, options.write)]:
        sys.exit(f"These benchmarks failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
