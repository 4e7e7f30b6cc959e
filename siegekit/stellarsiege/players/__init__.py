"""The built-in players. They use only the public view."""

from siegekit.stellarsiege.players.heuristic import (
    ExpertPlayer as ExpertPlayer,
    HeuristicPlayer as HeuristicPlayer,
)
