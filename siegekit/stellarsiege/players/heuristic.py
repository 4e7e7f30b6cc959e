"""The heuristic: a rating for each move."""

from functools import partial

from siegekit.kernel.base import remembered
from siegekit.kernel.cards import rate_answers
from siegekit.players.weighted import WeightedPlayer
from siegekit.stellarsiege import prompts
from siegekit.stellarsiege.content.pack import uses_language
from siegekit.stellarsiege.players.appraisal import Siege, keeping
from siegekit.stellarsiege.players.foresight import foreseen
from siegekit.stellarsiege.players.weights import Weights
from siegekit.stellarsiege.view import View

_SCALE = 2.0
"""Rating points for a whole planet."""
_TIE_BREAK = 0.1
"""How much a move's rating at a glance counts, once it has been tried."""

_uses_language = remembered(uses_language)


class HeuristicPlayer(WeightedPlayer[Weights]):
    """Fights for the close planets: it steers its own hand size towards them, and its enemy's away.

    Args:
        weights: Numbers to use in place of the defaults, by name. `.weights` lists them all.
    """

    _weights = Weights()

    def rate(self, view: View) -> list[float]:
        """What each move does for the planets, now and on each side's next turn."""
        ratings = self._at_a_glance(view)
        if not _uses_language(view.spec.content):
            return ratings
        tried = foreseen(view, self._at_a_glance, lambda after: Siege(after, self._weights).standing())
        if tried is None:
            return ratings
        return [_SCALE * worth + _TIE_BREAK * rating for worth, rating in zip(tried, ratings, strict=True)]

    def _at_a_glance(self, view: View) -> list[float]:
        if isinstance(view.prompt, prompts.CardPrompt):
            return rate_answers(view, partial(keeping, self._weights))
        siege = Siege(view, self._weights)
        return [_SCALE * siege.rating(move) for move in view.legal_moves()]
