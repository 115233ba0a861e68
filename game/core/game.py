"""What the rules of a game offer to everything that is written once for all games."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Literal

from game.core.fields import Fields
from game.core.ranking import Ranking, Status
from game.core.record import Move, Record, Setup
from game.core.work import Work, ready

type Snapshot = list[Any]  # JSON; only a cache, so its layout may change in any release


class Game(ABC):
    """One game's rules, and the state they have reached."""

    name: ClassVar[str]
    # The link fields that make up a setup. Any other field is not passed to `read_setup`.
    setup_fields: ClassVar[tuple[str, ...]]
    timed: ClassVar[bool] = False  # whether it has a clock
    realtime: ClassVar[bool] = False  # whether things move at each tick of that clock
    clock_field: ClassVar[str | None] = None  # the link field that holds the final clock
    max_clock: ClassVar[int] = 0
    move_separator: ClassVar[str] = ","
    # What gives a game away: any sight of its layout, or seeing good moves for its seed.
    secret: ClassVar[Literal["", "layout", "moves"]] = ""
    checkpoint_every: ClassVar[int] = 128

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
    def split_moves(cls, text: str) -> list[Move]:
        """Return moves that `move_separator` joined, without checking them."""
        return text.split(cls.move_separator) if text and cls.move_separator else list(text)

    @classmethod
    def deal(cls, record: Record) -> Work[Record]:
        """Return the record with any part of its setup that is made only once play begins."""
        return ready(record)

    @classmethod
    def identity(cls, setup: Setup) -> str:
        """Return what setups with the same `secret` have in common, or "" while there is none."""
        return ""

    @classmethod
    def ranking(cls, setup: Setup) -> Ranking:
        return "score"

    @classmethod
    def variant(cls, setup: Setup) -> Setup:
        """Return the fields that games must share to be compared: the setup less its chance."""
        return {name: value for name, value in setup.items() if name not in ("seed", "daily")}

    @property
    def over(self) -> bool:
        """Whether no move can follow."""
        return self.status != "playing"

    @property
    def ranked_by(self) -> Ranking:
        return self.ranking(self.setup)

    @property
    def waits_for_start(self) -> bool:
        """Whether the board stays hidden until the player starts the clock."""
        return False

    @property
    def tick_seconds(self) -> float:
        """How long the next step of the clock lasts in play. No rule depends on it."""
        return 0.0

    @property
    def milliseconds(self) -> int:
        return round(self.clock * self.tick_seconds * 1000)

    @property
    def can_undo(self) -> bool:
        """Whether the last move may be taken back, as help."""
        return False

    @property
    def queues_moves(self) -> bool:
        """Whether a move waits for the next tick, so that it may be made before the clock runs."""
        return False

    def clock_has_begun(self, moved: bool) -> bool:
        """Return whether the clock runs from here on, given whether any move has been made."""
        return moved

    def ticks_to_wait(self, first: bool) -> int | None:
        """Return how long after a move the next tick comes, or None if it keeps its beat."""
        return None

    def needs_deal(self, move: Move) -> bool:
        """Return whether `deal` must complete the setup before this move can be made."""
        return False

    def time_of(self, move: Move) -> int:
        """Return the clock at which a move is made."""
        return 0

    def advance(self, clock: int) -> None:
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

    def measures(self) -> dict[str, int]:
        """Return figures that are kept with a result, for statistics."""
        return {}

    def facts(self) -> dict[str, object]:
        """Return what this game adds to the JSON of `pocket-arcade check`."""
        return {}
