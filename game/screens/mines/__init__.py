"""Minesweeper on screen."""
