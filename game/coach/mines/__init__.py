"""One Minesweeper solver, which deals fair boards, explains hints and plays."""

from game.coach.mines.player import Sweeper

COACH = Sweeper
