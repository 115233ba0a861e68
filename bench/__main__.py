"""Prints the figures of docs/performance.md: `make bench`, or `make bench ONLY="frames mines"`."""

import argparse
from importlib import import_module

BENCHMARKS = (
    "loading",
    "frames",
    "responses",
    "desktop",
    "saves",
    "mines",
    "arcade",
    "coach",
    "coach_browser",
    "memory",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(BENCHMARKS)}; all by default")
    names = parser.parse_args().names or BENCHMARKS
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")
    for name in names:
        print(f"\n## {name}\n\n| Measure | Result | Target |\n|---|---|---|", flush=True)
        for figure in import_module(f"bench.{name}").measure():
            print(f"| {' | '.join(figure)} |", flush=True)


main()
