"""What the `__init__.py` of a game's folder offers: its name, and each part on first use."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar

from game.core.coach import Coach
from game.core.game import Game

if TYPE_CHECKING:  # these need pygame, which the command line does without
    from game.parts.controls import Controls
    from game.parts.menu import Menu
    from game.parts.view import View

type RulesType = type[Game]
type CoachType = type[Coach[Any]]
type MenuType = type[Menu]
type ViewType = type[View[Any]]
type ControlsType = type[Controls[Any]]


class Loader(ABC):
    name: ClassVar[str]  # in links and saves, and the same as that of its rules
    place: ClassVar[int]  # among the games, in every menu

    @abstractmethod
    def load_rules(self) -> RulesType: ...
    @abstractmethod
    def load_coach(self) -> CoachType: ...
    @abstractmethod
    def load_menu(self) -> MenuType: ...
    @abstractmethod
    def load_view(self) -> ViewType: ...
    @abstractmethod
    def load_controls(self) -> ControlsType: ...
