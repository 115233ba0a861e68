"""Motion as a function of time, so that nothing ever waits for an animation."""

import math


def progress(now: float, start: float, duration: float) -> float:
    """Return how much of an animation has passed, from 0 to 1."""
    return min(1.0, max(0.0, (now - start) / duration))


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def bump(share: float) -> float:
    """Return a swell from 0 up to 1 and back."""
    return math.sin(share * math.pi)


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share
