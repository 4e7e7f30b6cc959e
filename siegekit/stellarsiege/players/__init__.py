"""The built-in players. They use only the public view."""

from siegekit.stellarsiege.players.expert import ExpertPlayer as ExpertPlayer
from siegekit.stellarsiege.players.heuristic import HeuristicPlayer as HeuristicPlayer
from siegekit.stellarsiege.players.ladder import player_at as player_at
