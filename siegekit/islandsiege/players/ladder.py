"""Five players, from a beginner to the expert."""

from siegekit.islandsiege.players.expert import ExpertPlayer
from siegekit.islandsiege.players.heuristic import HeuristicPlayer
from siegekit.players.ladder import Rung, rung


def player_at(level: int) -> Rung:
    """A new player of a level from 1 to 5. Level 4 is the heuristic, 5 the expert, and those below blunder."""
    return rung(level, HeuristicPlayer, ExpertPlayer, blunders=(0.45, 0.26, 0.12))
