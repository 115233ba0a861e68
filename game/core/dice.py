"""Chance that is the same on every machine and in every Python version."""

from collections.abc import Sequence

MASK = 2**64 - 1
MAX_SEED = MASK


class Dice:
    """SplitMix64. `Dice(dice.state)` carries on where `dice` is, so a checkpoint is one number."""

    def __init__(self, state: int) -> None:
        self.state = state

    def below(self, limit: int) -> int:
        """Return the next number in `range(limit)`."""
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & MASK
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & MASK
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & MASK
        return (bits ^ bits >> 31) * limit >> 64

    def pick[T](self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]
