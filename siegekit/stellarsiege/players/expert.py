"""The expert: a search guided by the heuristic."""

from collections.abc import Hashable

from siegekit.kernel import Move
from siegekit.players import GuidedPlayer
from siegekit.players.sampling import Sampler
from siegekit.stellarsiege.moves import Pull, Send
from siegekit.stellarsiege.players.heuristic import HeuristicPlayer
from siegekit.stellarsiege.view import View


class ExpertPlayer(GuidedPlayer):
    """Plays the heuristic's best moves, and two that it dislikes, out for four turns in sampled games.

    Args:
        simulations: The most play-outs for one decision; 100 if `seconds` is not given either.
        seconds: Stop after this much time instead, or sooner. Its moves then do not repeat from a seed.
        sampler: Replaces `view.sample`, to search the games that fit some belief.
    """

    _usual_simulations = 100

    def __init__(
        self, *, simulations: int | None = None, seconds: float | None = None, sampler: Sampler | None = None
    ) -> None:
        super().__init__(
            HeuristicPlayer(),
            simulations=simulations,
            seconds=seconds,
            sampler=sampler,
            width=6,
            wildcards=2,
            horizon=4,
            clock=_turn,
            evidence=0.5,
            certainty=2.0,
        )

    def _gist(self, view: View, move: Move) -> Hashable:
        """Aliens in a force are all alike, so one move of each route will do."""
        return move.planet if isinstance(move, Pull | Send) else move


def _turn(view: View) -> int:
    return 2 * view.round + (view.active_player != view.first_player)
