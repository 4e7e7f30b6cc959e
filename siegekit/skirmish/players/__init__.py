"""The built-in players. They use only the public view."""

from siegekit.skirmish.players.expert import ExpertPlayer as ExpertPlayer
from siegekit.skirmish.players.heuristic import HeuristicPlayer as HeuristicPlayer
from siegekit.skirmish.players.ladder import player_at as player_at
