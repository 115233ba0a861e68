"""Whether a game's clock is running, paused, or counting the player back in."""

import math

COUNT_FROM = 3
COUNT_MS = 450


class Timekeeper:
    def __init__(self) -> None:
        self.paused = False
        self.resumes_at: float | None = None

    @property
    def stopped(self) -> bool:
        return self.paused or self.resumes_at is not None

    def pause(self) -> None:
        self.paused, self.resumes_at = True, None

    def resume(self, now: float, count_in: bool) -> None:
        self.paused = False
        self.resumes_at = now + COUNT_FROM * COUNT_MS * count_in

    def count(self, now: float) -> int:
        """Return the number to show, or 0 once the count is over."""
        if self.resumes_at is None:
            return 0
        return max(0, min(COUNT_FROM, math.ceil((self.resumes_at - now) / COUNT_MS)))
