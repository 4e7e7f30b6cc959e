"""The player that searches."""

from siegekit.earthsiege.players.heuristic import HeuristicPlayer
from siegekit.earthsiege.view import View
from siegekit.players import GuidedPlayer
from siegekit.players.sampling import Sampler


class ExpertPlayer(GuidedPlayer):
    """Plays the heuristic's best moves out for a few turns in sampled games."""

    def __init__(self, *, simulations: int = 80, sampler: Sampler | None = None) -> None:
        super().__init__(
            HeuristicPlayer(),
            simulations=simulations,
            sampler=sampler,
            width=4,
            margin=2.0,
            horizon=3,
            evidence=0.7,
            clock=_turns,
        )


def _turns(view: View) -> int:
    return view.turns
