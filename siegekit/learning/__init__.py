"""Batches of games, search with a network, and recorded games. It needs numpy alone. See docs/learning.md."""

from siegekit.learning.batch import Batch
from siegekit.learning.recording import self_play
from siegekit.learning.search import NetworkPlayer

__all__ = ["Batch", "NetworkPlayer", "self_play"]
