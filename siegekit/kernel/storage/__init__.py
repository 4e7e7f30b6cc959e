"""Saves: writing a whole game down, and reading it back with every check."""
