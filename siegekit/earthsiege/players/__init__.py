"""The built-in players. They use only the public view, and reckon worth in Domination tokens."""

from siegekit.earthsiege.players.heuristic import (
    ExpertPlayer as ExpertPlayer,
    HeuristicPlayer as HeuristicPlayer,
)
