"""Hints and autoplay. A coach reads only what the player can see."""
