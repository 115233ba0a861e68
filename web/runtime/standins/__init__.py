"""Modules that run in the browser under these names, in place of much larger ones."""
