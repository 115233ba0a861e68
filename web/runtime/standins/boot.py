"""What c/host.c calls: `start` once, then `step` for each turn of the loop."""

import gc
import sys
from asyncio import _turn as step  # type: ignore[attr-defined]

__all__ = ["start", "step"]

MAIN = "/app/assets/main.py"


def start() -> None:
    """Run main.py as the main module."""
    main = sys.modules["__main__"]
    main.__file__ = MAIN
    gc.disable()  # importing makes many objects and almost no garbage
    with open(MAIN, "rb") as source:
        exec(compile(source.read(), "main.py", "exec"), vars(main))
    gc.freeze()  # so that no later collection walks them in mid-frame
    gc.enable()
