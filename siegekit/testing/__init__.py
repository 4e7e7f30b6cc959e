"""Tools for testing a game built on the kernel. They need no test framework."""

from siegekit.testing.positions import arrange, editing, script_dice

__all__ = ["arrange", "editing", "script_dice"]
