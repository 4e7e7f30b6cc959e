"""Five players, from a beginner to the expert."""

from siegekit.conquest.players.expert import ExpertPlayer
from siegekit.conquest.players.heuristic import HeuristicPlayer
from siegekit.players.ladder import Rung, rung


def player_at(level: int) -> Rung:
    """A new player of a level from 1 to 5. Level 4 is the heuristic, 5 the expert, and those below blunder."""
    return rung(level, HeuristicPlayer, ExpertPlayer, blunders=(0.55, 0.34, 0.16))
