"""The part of asyncio that pygbag promises: `run` schedules and returns, and `sleep(0)` is a frame.

The library's own package brings sockets, subprocesses and threads, which a page cannot use.
"""

from collections.abc import Coroutine, Generator
from time import monotonic

_running: list[Coroutine[None, None, object]] = []


class _NextTurn:
    def __await__(self) -> Generator[None]:
        yield


def run(main: Coroutine[None, None, object]) -> None:
    """Schedule `main` to start at the next turn."""
    _running.append(main)


async def sleep(delay: float) -> None:
    """Return at the first later turn by which `delay` seconds have passed."""
    wake = monotonic() + delay
    await _NextTurn()
    while monotonic() < wake:
        await _NextTurn()


def _turn() -> None:
    """Resume each coroutine once. An error ends its coroutine, and goes to the caller."""
    for _ in range(len(_running)):
        coroutine = _running.pop(0)
        try:
            coroutine.send(None)
        except StopIteration:
            continue
        _running.append(coroutine)
