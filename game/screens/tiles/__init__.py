"""2048 on screen."""
