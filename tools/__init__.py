"""Scripts that make the files in game/assets/ and docs/."""
