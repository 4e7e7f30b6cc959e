"""The player that searches."""

from collections.abc import Hashable

from siegekit.earthsiege import moves, prompts
from siegekit.earthsiege.content.keywords import YEARS
from siegekit.earthsiege.players.heuristic import HeuristicPlayer
from siegekit.earthsiege.view import View
from siegekit.kernel import Move
from siegekit.players import GuidedPlayer
from siegekit.players.sampling import Sampler

_EFFORT: dict[type, float] = {
    prompts.TakeAction: 1.0,
    prompts.PickMeasure: 0.7,
    prompts.MoveAliens: 0.6,
    prompts.MoveHumans: 0.6,
    prompts.PickRegion: 0.5,
    prompts.BuyTechnology: 0.4,
    prompts.PickAbility: 0.3,
    prompts.PickCombat: 0.3,
    prompts.PickCombatCard: 0.2,
    prompts.MayEvade: 0.2,
    prompts.PlayInstants: 0.3,
    prompts.CardPrompt: 0.5,
}
"""The share of the simulations that a kind of decision gets. The heuristic makes the others."""


class ExpertPlayer(GuidedPlayer):
    """Plays the heuristic's best moves, and one that it dislikes, out for a few turns in sampled games.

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
            width=4,
            margin=2.5,
            wildcards=1,
            horizon=2,
            evidence=0.7,
            certainty=2.0,
            clock=_turns,
        )

    def _effort(self, view: View) -> float:
        """A funding card costs no action, so to hold one back is worth a thought only near the end."""
        if moves.PlayFunding in map(type, view.legal_moves()):
            return 0.0 if view.year < YEARS else 0.3
        return next((effort for kind, effort in _EFFORT.items() if isinstance(view.prompt, kind)), 0.0)

    def _gist(self, view: View, move: Move) -> Hashable:
        """Where a Force goes matters more than where it comes from, and funding cards differ only in their order."""
        if isinstance(move, moves.MoveForce):
            return move.piece, move.destination
        return moves.PlayFunding if isinstance(move, moves.PlayFunding) else move


def _turns(view: View) -> int:
    return view.turns
