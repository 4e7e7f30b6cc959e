"""The expert: a search guided by the heuristic."""

from collections.abc import Hashable

from siegekit.kernel import Move
from siegekit.kernel.base import Rng
from siegekit.players import GuidedPlayer
from siegekit.players.sampling import Sampler
from siegekit.stellarsiege.moves import Pull, Send
from siegekit.stellarsiege.players.heuristic import HeuristicPlayer
from siegekit.stellarsiege.view import View


class ExpertPlayer(GuidedPlayer):
    """Plays the heuristic's best moves out for three rounds in sampled games."""

    def __init__(self, *, simulations: int = 200, sampler: Sampler | None = None) -> None:
        super().__init__(
            HeuristicPlayer(), simulations=simulations, sampler=sampler, width=6, horizon=3, clock=_round
        )

    def candidates(self, view: View, rng: Rng) -> list[Move]:
        """Aliens in a force are all alike, so one move of each route will do."""
        routes: dict[Hashable, Move] = {}
        for move in super().candidates(view, rng):
            routes.setdefault(move.planet if isinstance(move, Pull | Send) else move, move)
        return list(routes.values())


def _round(view: View) -> int:
    return view.round
