"""Tools for testing a game built on the kernel. They need no test framework."""

from siegekit.testing.check import check_game
from siegekit.testing.positions import arrange, editing, script_dice
from siegekit.testing.repeatability import game_digest

__all__ = ["arrange", "check_game", "editing", "game_digest", "script_dice"]
