"""Pointer events to gestures, physical keys to commands."""
