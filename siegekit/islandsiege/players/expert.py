"""The strongest built-in player of Island Siege."""

from operator import attrgetter

from siegekit.islandsiege import prompts
from siegekit.islandsiege.players.heuristic import HeuristicPlayer
from siegekit.islandsiege.view import View
from siegekit.kernel import Move
from siegekit.kernel.base import Rng
from siegekit.players import GuidedPlayer
from siegekit.players.sampling import Sampler


class ExpertPlayer(GuidedPlayer):
    """Plays the heuristic's best moves out for three turns in sampled games."""

    def __init__(self, *, simulations: int = 600, sampler: Sampler | None = None) -> None:
        guide, turn = HeuristicPlayer(), attrgetter("turn")
        super().__init__(
            guide, simulations=simulations, sampler=sampler, width=4, margin=4.0, horizon=3, clock=turn
        )

    def candidates(self, view: View, rng: Rng) -> list[Move]:
        """The heuristic works out re-rolls and walls exactly, so samples would only add noise to them."""
        moves = super().candidates(view, rng)
        return moves[:1] if isinstance(view.prompt, prompts.PickReroll | prompts.PickPlacement) else moves
