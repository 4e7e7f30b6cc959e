"""A player that checks the heuristic's close calls by simulation."""

from siegekit.conquest.players.heuristic import HeuristicPlayer
from siegekit.conquest.view import View
from siegekit.players import GuidedPlayer


class ExpertPlayer(GuidedPlayer):
    """Plays the heuristic's best moves out in sampled games."""

    def __init__(self, *, simulations: int = 64) -> None:
        super().__init__(
            HeuristicPlayer(), simulations=simulations, width=4, margin=1.0, horizon=2, clock=_turn
        )


def _turn(view: View) -> int:
    """How many turns have begun."""
    groups = len(view.races)
    if view.active_group is None:
        return groups * view.round
    return groups * view.round + (view.active_group - view.first_player) % groups
