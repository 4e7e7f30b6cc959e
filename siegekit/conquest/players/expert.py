"""A player that checks the heuristic's close calls by simulation."""

from siegekit.conquest import prompts
from siegekit.conquest.players.heuristic import HeuristicPlayer
from siegekit.conquest.view.fields import View
from siegekit.kernel import Move
from siegekit.kernel.base import Rng
from siegekit.players import GuidedPlayer
from siegekit.players.sampling import Sampler

_FAR_SIGHTED = (prompts.ChooseCommand, prompts.OfferRecovery, prompts.OfferReroll, prompts.DiscardEvent)


class ExpertPlayer(GuidedPlayer):
    """Plays the heuristic's best moves out to the end of the turn, in sampled games."""

    def __init__(self, *, simulations: int = 128, sampler: Sampler | None = None) -> None:
        super().__init__(
            HeuristicPlayer(),
            simulations=simulations,
            sampler=sampler,
            width=5,
            margin=1.5,
            horizon=1,
            evidence=0.7,
            clock=_turn,
        )

    def candidates(self, view: View, rng: Rng) -> list[Move]:
        """The heuristic alone decides what pays off only after this turn, and whether to wait for the dice."""
        moves, prompt = super().candidates(view, rng), view.prompt
        is_early = isinstance(prompt, prompts.Respond) and view.battle and not view.battle.dice
        return moves[:1] if is_early or isinstance(prompt, _FAR_SIGHTED) else moves


def _turn(view: View) -> int:
    """A number that rises by one with each turn."""
    groups = len(view.races)
    if view.active_group is None:
        return groups * view.round
    return groups * view.round + (view.active_group - view.first_player) % groups
