"""The table of games. Each game's modules load only when it is opened."""

from importlib import import_module
from typing import Any

from game.rules.game import Game

# The name in links, and the module of that game under rules/, coach/ and screens/.
GAMES = {
    "2048": "tiles",
    "mines": "mines",
    "snake": "snake",
    "flappy": "flappy",
}


def part_of(game: str, layer: str, name: str) -> Any:
    """Return what a game's module in the given layer exports under `name`."""
    return getattr(import_module(f"game.{layer}.{GAMES[game]}"), name)


def rules_of(game: str) -> type[Game]:
    rules: type[Game] = part_of(game, "rules", "RULES")
    return rules
