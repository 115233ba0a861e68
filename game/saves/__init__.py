"""Games, results and settings, kept safe in a host's storage."""

from game.saves.entries import Result, Summary
from game.saves.games import SavedGame
from game.saves.saves import Saves, Statistics
from game.saves.settings import Settings
from game.saves.transfer import BadFile, Merged

__all__ = ["BadFile", "Merged", "Result", "SavedGame", "Saves", "Settings", "Statistics", "Summary"]
