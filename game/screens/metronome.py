"""Turns the passing of time into ticks, the same at any frame rate."""


class Metronome:
    def __init__(self) -> None:
        self.last_tick = 0.0

    def restart(self, now: float) -> None:
        self.last_tick = now

    def take(self, now: float, tick_ms: float, most: int | None = None) -> int:
        """Return how many ticks are due, and count them as passed."""
        due = max(0, int((now - self.last_tick) / tick_ms + 1e-6))
        due = due if most is None else min(due, most)
        self.last_tick += due * tick_ms
        return due

    def fraction(self, now: float, tick_ms: float) -> float:
        """Return how much of the present tick has passed, from 0 to 1."""
        return min(1.0, max(0.0, (now - self.last_tick) / tick_ms))
