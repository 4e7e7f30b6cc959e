"""A player that goes by rules of thumb."""

from functools import partial

from siegekit.conquest import moves, prompts
from siegekit.conquest.content.entries import EventCard
from siegekit.conquest.players import cardplay, judging
from siegekit.conquest.players.ordering import Ordering
from siegekit.conquest.players.planning import Planner
from siegekit.conquest.players.weights import Weights
from siegekit.conquest.rules.base import GroupDecision
from siegekit.conquest.view.fields import View
from siegekit.kernel.cards import rate_answers
from siegekit.players.weighted import WeightedPlayer

_ACTION_SCALE = 8.0
"""Rating points for a plan that gains one Terror for each action point."""
_SCALE = 3.0
"""Rating points for one Terror, in any other decision."""


class HeuristicPlayer(WeightedPlayer[Weights]):
    """Gathers enough aliens for the best target in reach, and saves combat cards for rounds that they turn.

    Args:
        weights: Numbers to use in place of the defaults, by name. `.weights` lists them all.
    """

    _weights = Weights()

    def rate(self, view: View) -> list[float]:
        """What each move promises in Terror: in the Action phase, for each action point spent."""
        prompt = view.prompt
        if isinstance(prompt, prompts.CardPrompt):
            planner = Planner(view, prompt.party, self._weights)
            answers = rate_answers(view, partial(_in_hand, planner), Ordering(planner))
            return [_SCALE * worth for worth in answers]
        if not isinstance(prompt, GroupDecision):
            return []
        planner = Planner(view, prompt.group, self._weights)
        if type(prompt) is prompts.Act:
            return [_ACTION_SCALE * rating for rating in judging.rate_actions(planner)]
        if type(prompt) is prompts.ChooseCommand:
            counters = [move.counter for move in view.legal_moves() if isinstance(move, moves.Command)]
            worths = judging.rate_commands(planner, counters)
        elif type(prompt) is prompts.StayOrEscape:
            worths = judging.rate_escapes(planner, prompt)
        else:
            worths = [judging.worth(planner, prompt, move) for move in view.legal_moves()]
        return [_SCALE * worth for worth in worths]


def _in_hand(planner: Planner, card: object) -> float | None:
    return cardplay.keeping(planner, card) if isinstance(card, EventCard) else None
