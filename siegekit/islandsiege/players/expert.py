"""The strongest built-in player of Island Siege."""

from typing import Any

from siegekit.islandsiege.players.heuristic import HeuristicPlayer
from siegekit.islandsiege.players.lookahead import Lookahead
from siegekit.islandsiege.players.replies import Replies
from siegekit.islandsiege.prompts import PickAction
from siegekit.kernel import Move
from siegekit.kernel.base import Rng
from siegekit.players import GuidedPlayer
from siegekit.players.contest import Contest
from siegekit.players.sampling import Sampler

_WIDTH = 16
_ANY_RATING = 1000.0


class ExpertPlayer(GuidedPlayer):
    """Follows each move to the end of the turn, over every roll of the dice, and judges it by `Game.evaluate`.

    Where the best actions are close, it follows them through the heuristic's reply too.

    Args:
        simulations: Scales the sampled games. At the usual 64 they are about twelve for each action on offer, and four
            for each other move. Below 32, small choices other than the action are left to the heuristic.
        seconds: Stop after this much time instead, or sooner. Its moves then do not repeat from a seed.
        sampler: Replaces `view.sample`, to search the games that fit some belief.
    """

    _usual_simulations = 64

    def __init__(
        self, *, simulations: int | None = None, seconds: float | None = None, sampler: Sampler | None = None
    ) -> None:
        super().__init__(
            HeuristicPlayer(),
            simulations=simulations,
            seconds=seconds,
            sampler=sampler,
            width=_WIDTH,
            margin=_ANY_RATING,
            evidence=0.0,
        )

    def _effort(self, view: Any) -> float:
        """A trial varies only with the hidden cards, so a few for each move will do. They matter most to an action."""
        return len(view.legal_moves()) * (3 if isinstance(view.prompt, PickAction) else 1) / _WIDTH

    def _contest(self, view: Any, entrants: list[Move], rng: Rng) -> Contest:
        kind = Replies if isinstance(view.prompt, PickAction) else Lookahead
        search = kind(view, self._heuristic.choose, rng)

        def play(moves: list[Move]) -> list[float]:
            return search.results(self._world(view, rng), moves)

        return Contest(entrants, play, self._evidence, self._certainty)
