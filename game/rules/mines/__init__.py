"""The rules of Minesweeper."""

from game.rules.mines.minefield import Minefield

RULES = Minefield
