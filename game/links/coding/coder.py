"""A range coder in base 62, which learns how likely each answer is as it goes.

Writing and reading share every model. Each call takes a value and returns one: a Writer stores the
value and returns it, while a Reader ignores it and returns the value that was stored. So a model
acts only on what calls return, and is given blank values when it reads.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Sequence

from game.links.coding.envelope import ALPHABET, BASE
from game.links.link import damaged

WINDOW = 5  # the digits in play, which keep every number within 30 bits
WIDEST: int = BASE**WINDOW
NARROWEST = WIDEST // BASE
CERTAIN = 4096  # a chance is in parts of this
EVEN, RARE = CERTAIN // 2, CERTAIN // 32
# No answer is free, so the work of reading a link is bounded by its length.
LEAST_CHANCE = CERTAIN // 256
MEMORY = 255  # a context halves its counts at this many answers, to follow a change of style
DOUBT = 12  # the answers that a context must see to count as much as the broader one before it
MAX_BITS = 67  # of a number: 20 decimal digits


class Coder(ABC):
    def __init__(self) -> None:
        self.width = WIDEST
        # For each context: how many of its answers were yes, and how many there were.
        self._counts: defaultdict[Hashable, list[int]] = defaultdict(lambda: [0, 0])

    @abstractmethod
    def flag(self, value: bool, chance: int = EVEN) -> bool:
        """Code an answer that is yes with the given chance."""

    @abstractmethod
    def _share(self, value: int, count: int) -> int:
        """Code one of at most CERTAIN equally likely numbers."""

    def below(self, value: int, limit: int) -> int:
        """Code a number in `range(limit)`, each as likely as another."""
        if limit <= CERTAIN:
            return self._share(value, limit)
        high = self.below(value // CERTAIN, -(-limit // CERTAIN)) * CERTAIN
        return high + self._share(value % CERTAIN, min(CERTAIN, limit - high))

    def one_of[T](self, value: T, options: Sequence[T]) -> T:
        """Code one of some equally likely options."""
        return options[self.below(options.index(value) if value in options else 0, len(options))]

    def number(self, value: int) -> int:
        """Code a number of which nothing is known: how many bits it has, then those bits."""
        bits = self.below(value.bit_length(), MAX_BITS + 1)
        least = 1 << bits >> 1
        return least and least + self.below(value - least, least)

    def learnt_flag(
        self, value: bool, contexts: Sequence[Hashable], question: Hashable = 0
    ) -> bool:
        """Code an answer by those given before in its contexts, which run from broad to narrow."""
        tallies = [self._counts[context, question] for context in contexts]
        chance, doubt = EVEN, 1
        for yeses, answers in tallies:
            chance, doubt = (yeses * CERTAIN + chance * doubt) // (answers + doubt), DOUBT
        value = self.flag(value, max(LEAST_CHANCE, min(chance, CERTAIN - LEAST_CHANCE)))
        for tally in tallies:
            tally[0] += value
            tally[1] += 1
            if tally[1] == MEMORY:
                tally[:] = (tally[0] + 1) // 2, (MEMORY + 1) // 2
        return value

    def learnt_choice[T](self, value: T, options: Sequence[T], contexts: Sequence[Hashable]) -> T:
        """Code an option by asking of each in turn whether it is the one."""
        for option in options[:-1]:
            if self.learnt_flag(value == option, contexts, option):
                return option
        return options[-1]

    def learnt_number(
        self, value: int, contexts: Sequence[Hashable], usual_bits: int = 0, detail: int = 1
    ) -> int:
        """Code a number's count of bits, from the usual count outwards, and then its bits.

        Of those after the leading one, only the first `detail` are learnt.
        """
        wanted, bits = value.bit_length(), usual_bits
        while bits < MAX_BITS and self.learnt_flag(wanted > bits, contexts, bits):
            bits += 1
        if bits == usual_bits:
            while bits and self.learnt_flag(wanted < bits, contexts, -bits):
                bits -= 1
        if bits < 2:
            return bits
        number, rest = 1, bits - 1
        for _ in range(min(detail, rest)):
            rest -= 1
            bit = self.learnt_flag(value >> rest & 1 == 1, contexts, (bits, number))
            number = 2 * number + bit
        return (number << rest) + self.below(value % (1 << rest), 1 << rest)


class Writer(Coder):
    def __init__(self) -> None:
        super().__init__()
        self._low = 0
        self._digits = bytearray()

    def flag(self, value: bool, chance: int = EVEN) -> bool:
        yes = self.width // CERTAIN * chance
        if value:
            self._narrow(0, yes)
        else:
            self._narrow(yes, self.width - yes)
        return value

    def text(self) -> str:
        """Finish, with the fewest digits that lie in the range when zeros follow them."""
        spare = WINDOW
        while (gap := -self._low % BASE**spare) >= self.width:
            spare -= 1
        self._low += gap
        for _ in range(WINDOW):
            self._emit()
        digits = self._digits[: len(self._digits) - spare]
        return digits.translate(ALPHABET.encode().ljust(256)).decode()

    def _share(self, value: int, count: int) -> int:
        if not 0 <= value < count:
            raise ValueError("a value is too large or too small for a link")
        step = self.width // count
        self._narrow(value * step, step)
        return value

    def _narrow(self, start: int, width: int) -> None:
        self._low += start
        while width < NARROWEST:
            self._emit()
            width *= BASE
        self.width = width

    def _emit(self) -> None:
        digit, rest = divmod(self._low, NARROWEST)
        self._low = rest * BASE
        digits, place = self._digits, len(self._digits)
        digits.append(digit)
        while digits[place] >= BASE:
            digits[place] -= BASE
            place -= 1
            digits[place] += 1


class Reader(Coder):
    def __init__(self, text: str) -> None:
        super().__init__()
        self._letters = iter(text + ALPHABET[0] * WINDOW)
        self._offset = 0  # of the stored number, from the low end of the range
        for _ in range(WINDOW):
            self._take()

    def flag(self, value: bool, chance: int = EVEN) -> bool:
        yes = self.width // CERTAIN * chance
        if value := self._offset < yes:
            self._narrow(0, yes)
        else:
            self._narrow(yes, self.width - yes)
        return value

    def _share(self, value: int, count: int) -> int:
        step = self.width // count
        if (value := self._offset // step) >= count:
            raise damaged()
        self._narrow(value * step, step)
        return value

    def _narrow(self, start: int, width: int) -> None:
        self._offset -= start
        while width < NARROWEST:
            self._take()
            width *= BASE
        self.width = width

    def _take(self) -> None:
        if (letter := next(self._letters, None)) is None:
            raise damaged()
        self._offset = self._offset * BASE + ALPHABET.index(letter)
