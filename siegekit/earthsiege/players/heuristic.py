"""The player that rates each move."""

from functools import partial

from siegekit.earthsiege.content.entries import ActionCard, CombatCard
from siegekit.earthsiege.content.keywords import ALIEN
from siegekit.earthsiege.players.alien import AlienTable
from siegekit.earthsiege.players.human import HumanTable
from siegekit.earthsiege.players.table import Table
from siegekit.earthsiege.players.weights import Weights
from siegekit.earthsiege.prospects import power_of
from siegekit.earthsiege.view import View
from siegekit.kernel.cards import CardPrompt, rate_answers
from siegekit.players.weighted import WeightedPlayer

_SCALE = 4.0
"""Rating points for one Domination token."""


def _appraisal(table: Table, card: object) -> float | None:
    """The worth of holding one of the side's own cards."""
    if isinstance(card, ActionCard) and not card.funds:
        return table.keeping(card)
    return 0.1 * power_of(card) if isinstance(card, CombatCard) else None


class HeuristicPlayer(WeightedPlayer[Weights]):
    """Plays either side, in any mode, by what each card would do for it now.

    Args:
        weights: Numbers to use in place of the defaults, by name. `.weights` lists them all.
    """

    _weights = Weights()

    def rate(self, view: View) -> list[float]:
        """The worth of each move to the viewer's side."""
        table = (AlienTable if view.side is ALIEN else HumanTable)(view, self._weights)
        if isinstance(table.prompt, CardPrompt):
            return [_SCALE * worth for worth in rate_answers(view, partial(_appraisal, table))]
        return table.ratings(view.legal_moves(), _SCALE)
