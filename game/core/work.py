"""Long jobs written as generators, so that the app can spread them over frames."""

from collections.abc import Generator
from typing import Protocol

# Seconds of each frame: for work that the player waits on, and for work beside a moving game.
URGENT, GENTLE = 0.011, 0.001

# A job yields about every half millisecond and returns its result.
type Work[T] = Generator[None, None, T]


def finish[T](work: Work[T]) -> T:
    """Return the result of a job, run without a break."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def ready[T](result: T) -> Work[T]:
    """Return a job that has nothing left to do."""
    yield from ()
    return result


class Time(Protocol):
    """The host's clocks."""

    def now(self) -> float:
        """Return milliseconds on the clock that events carry."""

    def stopwatch(self) -> float:
        """Return seconds from any start, to measure out work."""

    def wall_time(self) -> float:
        """Return seconds since 1970, which the player may set back."""

    def today(self) -> str:
        """Return the player's local date as YYYY-MM-DD."""

    def seconds_to_midnight(self) -> float:
        """Return how long the player's local date has left to run."""


def work_until[T](work: Work[T], time: Time, deadline: float) -> tuple[bool, T | None]:
    """Return whether the work finished by a reading of the stopwatch, and its result if so."""
    try:
        next(work)
        while time.stopwatch() < deadline:
            next(work)
    except StopIteration as done:
        return True, done.value
    return False, None
