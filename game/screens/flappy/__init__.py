"""Flappy on screen."""
