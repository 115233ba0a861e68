"""Pocket Arcade: 2048, Minesweeper, Snake and Flappy."""
