"""Theme, drawing, widgets, words and sound."""
