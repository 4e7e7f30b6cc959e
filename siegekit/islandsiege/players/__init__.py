"""The built-in players of Island Siege, and what they reckon with. They use only the public view."""

from siegekit.islandsiege.players.expert import ExpertPlayer as ExpertPlayer
from siegekit.islandsiege.players.heuristic import HeuristicPlayer as HeuristicPlayer
from siegekit.islandsiege.players.ladder import player_at as player_at
from siegekit.islandsiege.players.odds import AttackOdds as AttackOdds, attack_odds as attack_odds
