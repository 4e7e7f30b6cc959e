"""The heuristic: a rating for each move."""

from collections.abc import Sequence
from functools import partial

from siegekit.kernel.cards import CardUse, Scene, imagined, rate_answers
from siegekit.players.weighted import WeightedPlayer
from siegekit.skirmish import effects
from siegekit.skirmish.content.entries import Action
from siegekit.skirmish.content.vocabulary import is_fixed, value_of
from siegekit.skirmish.moves import ChooseRival, Commit, Deploy, Discard
from siegekit.skirmish.players.judgement import judgement_of
from siegekit.skirmish.players.reading import Reading, totals_of
from siegekit.skirmish.players.round import Round, bids_in
from siegekit.skirmish.players.weights import Weights
from siegekit.skirmish.prompts import Bid, CardPrompt, PickAction, PickRival
from siegekit.skirmish.prospects.appraisal import appraisal_of, time_left
from siegekit.skirmish.view import View

_HELPFUL = (effects.GainShips, effects.DrawActions, effects.DiscardFreely, effects.RaiseFlag)


class HeuristicPlayer(WeightedPlayer[Weights]):
    """Weighs the Target against the Ships it would cost, reading each rival's bid for the Attack behind it.

    It saves its best cards for rich Targets, and bluffs whenever its Ships would come back.

    Args:
        weights: Numbers to use in place of the defaults, by name. `.weights` lists them all.
    """

    _weights = Weights()

    def rate(self, view: View) -> Sequence[float]:
        """Each move's worth in points."""
        prompt = view.prompt
        if isinstance(prompt, PickAction | Bid):
            reading = Reading(Round(view), judgement_of(view.spec, self._weights), prompt.seat)
            return _rate_bids(view, reading) if isinstance(prompt, Bid) else _rate_actions(view, reading)
        if isinstance(prompt, PickRival):
            return _rate_rivals(view, prompt)
        if isinstance(prompt, CardPrompt):
            hands = appraisal_of(view.spec).hands(view.known_hands, time_left(view.last_round - view.round))
            return rate_answers(view, partial(_in_hand, view), hands)
        return _rate_discards(view)


def _rate_actions(view: View, reading: Reading) -> list[float]:
    outlook = reading.outlook(bids_in(view))
    return [
        reading.appeal(move.action, outlook) if isinstance(move, Commit) else 0 for move in view.legal_moves()
    ]


def _rate_bids(view: View, reading: Reading) -> list[float]:
    outlook = reading.outlook(bids_in(view))
    worths, ratings = reading.worths(view.played[view.seat or 0], outlook), []
    for move in view.legal_moves():
        if totals := totals_of(move, outlook.deployed, worths):
            ratings.append(max([worths[total] for total in totals]))
        else:
            added = move.ships + move.more if isinstance(move, Deploy) else 0
            ratings.append(reading.failure(outlook.deployed + added))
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
