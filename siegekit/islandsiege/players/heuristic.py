"""The heuristic player of Island Siege."""

from functools import partial

from siegekit.islandsiege import prompts
from siegekit.islandsiege.players.appraisal import Island, card_worth
from siegekit.islandsiege.players.weights import Weights
from siegekit.islandsiege.view.fields import View
from siegekit.kernel.cards import rate_answers
from siegekit.players.weighted import WeightedPlayer


class HeuristicPlayer(WeightedPlayer[Weights]):
    """Races to place its colonists behind sound walls, and attacks where the most stands to be razed.

    Args:
        weights: Numbers to use in place of the defaults, by name. `.weights` lists them all.
    """

    _weights = Weights()

    def rate(self, view: View) -> list[float]:
        """What each move is worth, in colonists placed."""
        if isinstance(view.prompt, prompts.CardPrompt):
            return rate_answers(view, partial(card_worth, self._weights))
        return Island(view, self._weights).ratings()
