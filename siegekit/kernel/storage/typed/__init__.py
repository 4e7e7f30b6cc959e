"""Positions as people type them: reading one, starting a game from it, and writing the template."""
