"""The built-in players of Conquest. They use only the public view."""

from siegekit.conquest.players.expert import ExpertPlayer
from siegekit.conquest.players.heuristic import HeuristicPlayer
from siegekit.conquest.players.ladder import player_at as player_at

__all__ = ["ExpertPlayer", "HeuristicPlayer"]
