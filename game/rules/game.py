"""What the rules of a game offer to everything that is written once for all games."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Literal, TypeAlias

from game.rules.fields import Fields

Setup: TypeAlias = dict[str, str]  # the fields of a link that fix a game before its first move
Move: TypeAlias = str  # as it stands in a link: "L", "o4.0@1250", "5U", "31"
Status: TypeAlias = Literal["playing", "won", "lost"]
Snapshot: TypeAlias = list[Any]  # JSON; saves hold these, so their layout is part of the format


class Game(ABC):
    """One game's rules, and the state they have reached."""

    name: ClassVar[str]
    # The link fields that make up a setup. Any other field is not passed to `read_setup`.
    setup_fields: ClassVar[tuple[str, ...]]
    # The link field that holds the final clock, for a game that has a clock.
    clock_field: ClassVar[str | None] = None
    max_clock: ClassVar[int] = 0
    move_separator: ClassVar[str] = ","
    checkpoint_every: ClassVar[int] = 128
    # Whether results compare by score (higher wins) or by the clock of a win (lower wins).
    ranked_by: ClassVar[Literal["score", "time"]] = "score"

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.status: Status = "playing"
        self.score = 0
        self.clock = 0

    @classmethod
    @abstractmethod
    def read_setup(cls, fields: Fields) -> Setup:
        """Return the setup in its one spelling, with `mode` and `seed`, or raise BadLink."""

    @classmethod
    @abstractmethod
    def read_moves(cls, text: str, setup: Setup) -> list[Move]:
        """Return the moves of a link, each in its one spelling, or raise BadLink."""

    @classmethod
    def daily_fields(cls, seed: int) -> Fields:
        """Return the fields of the daily game that has this seed."""
        return {"seed": str(seed)}

    @classmethod
    def variant(cls, setup: Setup) -> Setup:
        """Return the fields that games must share to be compared: the setup less its chance."""
        return {name: value for name, value in setup.items() if name not in ("seed", "daily")}

    @property
    def over(self) -> bool:
        """Whether no move can follow."""
        return self.status != "playing"

    @property
    def realtime(self) -> bool:
        """Whether things move at each tick, where other clocks only count."""
        return self.clock_field == "ticks"

    @property
    def standing(self) -> tuple[bool, int]:
        """How good the result is so far: of two games, the greater is the better."""
        if self.ranked_by == "time" and self.status == "won":
            return True, -self.clock
        return False, self.score

    @property
    def tick_seconds(self) -> float:
        """How long the next step of the clock lasts. Only screens use this, never rules."""
        return 0.0

    def time_of(self, move: Move) -> int:
        """Return the clock at which a move is made."""
        return 0

    def advance(self, clock: int) -> None:  # noqa: B027
        """Run the clock up to `clock`, or to the end of the game if that comes first."""

    @abstractmethod
    def act(self, move: Move) -> bool:
        """Make a move now, in a game that is not over. Return whether it changed anything."""

    @abstractmethod
    def snapshot(self) -> Snapshot:
        """Return all that `restore` needs to carry on from here."""

    @abstractmethod
    def restore(self, snapshot: Snapshot) -> None:
        """Take on a snapshot of a game with the same setup, sharing nothing mutable with it."""

    def facts(self) -> dict[str, object]:
        """Return what this game adds to the JSON of `pocket-arcade check`."""
        return {}
