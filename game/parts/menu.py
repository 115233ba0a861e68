"""How a game presents itself in the menus."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Literal, NamedTuple

from pygame import FRect

from game.core.fields import Fields, choices
from game.core.game import Game
from game.core.ranking import Played
from game.core.record import Setup
from game.parts.style import Style
from game.ui.canvas import Canvas
from game.ui.widgets import Gauge
from game.ui.words import phrase, tr

type Picture = Callable[[Canvas, FRect], object]  # draws in a square


class Choice(NamedTuple):
    label: str
    fields: Fields  # only the picks that choosing this changes; "" clears one
    chosen: bool = False
    locked: bool = False
    picture: Picture | None = None
    rare: bool = False  # kept under More


class Option(NamedTuple):
    """One row of the mode picker. Cards have a picture, and show their best result."""

    label: str
    choices: Sequence[Choice]
    style: Literal["chips", "cards", "toggles", "slider"] = "chips"
    note: str = ""
    rare: bool = False  # kept under More


def choices_of(field: str, labels: Mapping[str, str], chosen: str) -> list[Choice]:
    """Return a choice for each value that a field may have."""
    return [Choice(label, {field: value}, value == chosen) for value, label in labels.items()]


def twists_option(picks: Fields, twists: Mapping[str, tuple[str, str, Picture]]) -> Option:
    """Return a switch for each twist, given its title, its sign (both phrases) and its picture."""
    on = choices(picks, "twists", twists)
    toggles = [
        Choice(tr(title), {"twists": ",".join(sorted({*on} ^ {name}))}, name in on, picture=picture)
        for name, (title, _, picture) in twists.items()
    ]
    return Option(tr("Twists"), toggles, "toggles", " ".join(tr(twists[name][1]) for name in on))


class Menu(ABC):
    title: ClassVar[str]  # a `phrase`
    style: ClassVar[Style]
    card: ClassVar[str] = "button"  # the role in `style` that colours its cards
    score_name: ClassVar[str] = phrase("Score")
    rate_name: ClassVar[str] = ""  # a `phrase` for the chart of `rate`
    reviewed: ClassVar[bool] = False  # whether a finished game has a Review screen
    retried: ClassVar[bool] = False  # whether a result offers the same board again, and a look

    def __init__(self) -> None:
        self.style.install()

    @abstractmethod
    def picture(self, canvas: Canvas, area: FRect) -> None:
        """Draw the game's emblem in a square."""

    @abstractmethod
    def describe(self, setup: Setup) -> str:
        """Return a few words that tell this variant from the others."""

    def applicable(self, picks: Fields) -> Fields:
        """Return the picks that apply to the picked mode. The rest wait for theirs to return."""
        return picks

    @abstractmethod
    def options(self, picks: Fields, has_won: Callable[[Setup], bool]) -> list[Option]:
        """Return the rows of the mode picker. The picks may be past a limit, or lack any field."""

    def sample(self, variant: Setup) -> Fields:
        """Return link fields that make a variant worth looking at: a few moves into a game."""
        return {}

    def next_level(self, state: Game) -> Setup | None:
        """Return the variant that a win leads on to, if any."""
        return None

    def statistics(self, recent: Sequence[Played], kept: Sequence[Played]) -> list[Gauge]:
        """Return this game's own figures, from a mode's latest results and all that are kept."""
        return []

    def rate(self, result: Played) -> float:
        """Return a figure of skill, to chart beside the results themselves; 0 for none."""
        return 0
