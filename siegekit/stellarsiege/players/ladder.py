"""Five players, from a beginner to the expert."""

from siegekit.players.ladder import Rung, rung
from siegekit.stellarsiege.players.expert import ExpertPlayer
from siegekit.stellarsiege.players.heuristic import HeuristicPlayer


def player_at(level: int) -> Rung:
    """A new player of a level from 1 to 5. Level 4 is the heuristic, 5 the expert, and those below blunder."""
    return rung(level, HeuristicPlayer, ExpertPlayer, blunders=(0.65, 0.38, 0.17))
