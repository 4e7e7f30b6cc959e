"""The built-in players of Island Siege, and what they reckon with. They use only the public view."""

from siegekit.islandsiege.players.heuristic import (
    ExpertPlayer as ExpertPlayer,
    HeuristicPlayer as HeuristicPlayer,
)
