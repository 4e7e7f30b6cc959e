"""The built-in players. They use only the public view, and reckon worth in Domination tokens."""

from siegekit.earthsiege.players.expert import ExpertPlayer as ExpertPlayer
from siegekit.earthsiege.players.heuristic import HeuristicPlayer as HeuristicPlayer
from siegekit.earthsiege.players.ladder import player_at as player_at
