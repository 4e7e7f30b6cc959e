"""The built-in players of Earth Siege. They use only the public view."""

from siegekit.earthsiege.content.keywords import ALIEN
from siegekit.earthsiege.players.alien import AlienTable
from siegekit.earthsiege.players.human import HumanTable
from siegekit.earthsiege.view.fields import View
from siegekit.players import GuidedPlayer, RatingPlayer

_SCALE = 4.0
"""Rating points for one Domination token."""


class HeuristicPlayer(RatingPlayer):
    """Plays either side, in any mode, by what each card would do for it now."""

    def rate(self, view: View) -> list[float]:
        """The worth of each move to the viewer's side."""
        table = AlienTable(view) if view.side is ALIEN else HumanTable(view)
        return [_SCALE * table.rating(move) for move in view.legal_moves()]


class ExpertPlayer(GuidedPlayer):
    """Plays the heuristic's best moves out for a few turns in sampled games."""

    def __init__(self, *, simulations: int = 80) -> None:
        super().__init__(
            HeuristicPlayer(),
            simulations=simulations,
            width=4,
            margin=2.0,
            horizon=3,
            evidence=0.7,
            clock=_turns,
        )


def _turns(view: View) -> int:
    return view.turns
