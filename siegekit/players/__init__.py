"""Players for any game. They decide from views alone, through the public API."""

from siegekit.players.random import RandomPlayer

__all__ = ["RandomPlayer"]
