"""The table of games, by the names that links use."""

from functools import cache
from typing import TYPE_CHECKING

# Naming a game's folder in this line puts its Loader in the table.
from game import flappy, mines, snake, tiles  # noqa: F401
from game.core.game import Game
from game.core.match import Match, replay
from game.core.record import Record
from game.core.work import Work
from game.parts.loader import Loader

if TYPE_CHECKING:  # it needs pygame, which the command line does without
    from game.parts.menu import Menu

_LOADERS: list[type[Loader]] = Loader.__subclasses__()
GAMES = {loader.name: loader() for loader in sorted(_LOADERS, key=lambda loader: loader.place)}


@cache
def rules_of(game: str) -> type[Game]:
    return GAMES[game].load_rules()


@cache
def menu_of(game: str) -> "Menu":
    return GAMES[game].load_menu()()


def open_record(record: Record) -> Work[Match[Game]]:
    """Return the match of a record from any link."""
    return replay(rules_of(record.game), record)
