"""The heuristic: a rating for each move."""

from collections.abc import Sequence
from functools import partial

from siegekit.kernel.cards import CardUse, Scene, imagined, rate_answers
from siegekit.players import RatingPlayer
from siegekit.skirmish import effects
from siegekit.skirmish.content.entries import Action
from siegekit.skirmish.content.vocabulary import is_fixed, value_of
from siegekit.skirmish.moves import ChooseRival, Commit, Deploy, Discard
from siegekit.skirmish.players.reading import Reading
from siegekit.skirmish.prompts import Bid, CardPrompt, PickAction, PickRival
from siegekit.skirmish.prospects.appraisal import appraisal_of
from siegekit.skirmish.view import View

_HELPFUL = (effects.GainShips, effects.DrawActions, effects.DiscardFreely, effects.RaiseFlag)


class HeuristicPlayer(RatingPlayer):
    """Weighs the Target against the Ships it would cost, reading each rival's bid for the Attack behind it.

    It saves its best cards for rich Targets, and bluffs whenever its Ships would come back.
    """

    def rate(self, view: View) -> Sequence[float]:
        """Each move's worth in points."""
        prompt = view.prompt
        if isinstance(prompt, PickAction):
            return _rate_actions(view)
        if isinstance(prompt, Bid):
            return _rate_bids(view)
        if isinstance(prompt, PickRival):
            return _rate_rivals(view, prompt)
        if isinstance(prompt, CardPrompt):
            return rate_answers(view, partial(_in_hand, view))
        return _rate_discards(view)


def _reading(view: View) -> Reading:
    return Reading(view, view.seat or 0, view.deployed, view.passed)


def _rate_actions(view: View) -> list[float]:
    now = _reading(view)
    return [now.appeal(move.action) if isinstance(move, Commit) else 0 for move in view.legal_moves()]


def _rate_bids(view: View) -> list[float]:
    now, action = _reading(view), view.played[view.seat or 0]
    worths = now.worths(action) if action else {}
    ratings = []
    for move in view.legal_moves():
        total = now.deployed + (move.ships if isinstance(move, Deploy) else 0)
        if isinstance(move, Deploy) and move.more:
            ratings.append(max([now.failure(total + 1), *(worths[n] for n in worths if n > total)]))
        else:
            ratings.append(worths[total] if total in worths else now.failure(total))
    return ratings


def _rate_rivals(view: View, prompt: PickRival) -> list[float]:
    """Harm the leader among those with something to lose, and help whoever trails."""
    scores, reserves, effect = view.scores, view.reserves, prompt.effect
    sign = -1 if isinstance(effect, _HELPFUL) else 1
    at_risk = 0.0
    if isinstance(effect, effects.LoseShips | effects.StealShips):
        use = prompt.use or CardUse(prompt.seat, prompt.seat, prompt.seat)
        if is_fixed(effect.amount):
            at_risk = value_of(effect.amount, view.deployed[use.owner])
        else:
            at_risk = Scene(imagined(view), use).expected(effect.amount)
    seats = [move.seat for move in view.legal_moves() if isinstance(move, ChooseRival)]
    return [
        min(reserves[seat], at_risk) / 2 + sign * (scores[seat] + reserves[seat] / 5) / 20 for seat in seats
    ]


def _in_hand(view: View, card: object) -> float | None:
    """The worth of holding an Action."""
    return appraisal_of(view.spec).card[card] if isinstance(card, Action) else None


def _rate_discards(view: View) -> list[float]:
    """Be rid of what is worse than a fresh card."""
    appraisal = appraisal_of(view.spec)
    return [
        appraisal.usual_card - appraisal.card[move.action] if isinstance(move, Discard) else 0
        for move in view.legal_moves()
    ]
