"""The expert: a search guided by the heuristic."""

from bisect import bisect
from itertools import accumulate

from siegekit.kernel import Game, Move
from siegekit.kernel.base import Rng
from siegekit.players import GuidedPlayer
from siegekit.players.sampling import Sampler
from siegekit.skirmish.content.entries import Action
from siegekit.skirmish.moves import Deploy
from siegekit.skirmish.players.heuristic import HeuristicPlayer
from siegekit.skirmish.players.reading import suspicions
from siegekit.skirmish.prompts import Bid
from siegekit.skirmish.view import View


def _round(view: View) -> int:
    return view.round


class ExpertPlayer(GuidedPlayer):
    """Plays the heuristic's best few moves out to the end of the round, against cards that fit the bids."""

    def __init__(self, *, simulations: int = 800, sampler: Sampler | None = None) -> None:
        super().__init__(
            HeuristicPlayer(),
            simulations=simulations,
            sampler=sampler,
            width=7,
            margin=3.0,
            horizon=1,
            clock=_round,
            evidence=0.7,
        )
        self._read: tuple[View | None, dict[int, dict[Action, float]]] = None, {}

    def candidates(self, view: View, rng: Rng) -> list[Move]:
        """The heuristic's favourites, without bids that overshoot every cost of the card."""
        moves = super().candidates(view, rng)
        action = view.played[view.seat or 0]
        if action is None or not isinstance(view.prompt, Bid):
            return moves
        room = action.deployments[-1] - view.deployed[view.prompt.seat]
        return moves[:1] + [move for move in moves[1:] if not isinstance(move, Deploy) or move.ships <= room]

    def imagine(self, view: View, rng: Rng) -> Game[View]:
        """A sample in which each rival's face-down Action is drawn by how well it explains that rival's bid."""
        read, weights = self._read
        if read is not view:
            weights = suspicions(view)
            self._read = view, weights
        unseen, suspected = list(view.unseen), {}
        for rival, weight in weights.items():
            odds = list(accumulate(map(weight.__getitem__, unseen)))
            suspected[rival] = unseen.pop(bisect(odds, rng.random() * odds[-1], hi=len(odds) - 1))
        return view.sample_assuming(suspected, rng, log=False)
