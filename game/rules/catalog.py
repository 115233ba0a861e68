"""The table of games. Each game's modules load only when it is opened."""

from functools import cache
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


@cache
def part_of(game: str, layer: str, name: str) -> Any:
    """Return what a game exports in a layer. "card.CARD" is CARD in its package's `card` module."""
    module, _, export = f"game.{layer}.{GAMES[game]}.{name}".rpartition(".")
    return getattr(import_module(module), export)


def rules_of(game: str) -> type[Game]:
    rules: type[Game] = part_of(game, "rules", "RULES")
    return rules
