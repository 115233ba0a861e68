"""The coach of 2048."""

from game.coach.tiles.coach import TilesCoach

COACH = TilesCoach
