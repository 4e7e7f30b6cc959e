"""What one set of weights makes of one pack: the price of Ships, and the Attacks to expect behind a bid."""

from itertools import accumulate
from typing import Any

from attrs import define

from siegekit.kernel.base import remembered
from siegekit.skirmish.content.entries import Action
from siegekit.skirmish.players.weights import Weights
from siegekit.skirmish.prospects.appraisal import Appraisal, Purse, appraisal_of, odds, time_left
from siegekit.skirmish.prospects.options import Option

MOST_ATTACK = 60
"""An Attack that is counted from the table is rated as no higher."""
_CONVINCING_BID = 4
_FEARSOME_BID = 6
_TOPPING_UP = 0.02
"""How likely a rival is to have deployed only a part of its cost."""


@define
class Play:
    """An option in points: `lost` without the Target, and `gain` more with it, beside the Target's own worth."""

    attack: int
    lost: float
    gain: float
    harm: float
    fear: float
    """The chance that its Ships scare off a rival who has yet to bid."""


class Judgement:
    """The tables that follow from a spec and weights alone."""

    def __init__(self, spec: Any, weights: Weights) -> None:
        self.weights = weights
        self.appraisal: Appraisal = appraisal_of(spec)
        self.price = self.appraisal.price(weights.ship, weights.crowding)
        self.purse = Purse(self.price, weights.readiness, weights.plenty, weights.spending)
        attacks = {option.attack for options in self.appraisal.options.values() for option in options}
        self._attacks = sorted(attacks | set(range(MOST_ATTACK + 1 if self.appraisal.shifting else 1)))
        self._known_plans = remembered(self._plans, most=512)
        self.plays = remembered(self._plays)
        self.bonus_step = remembered(self._bonus_step, most=4096)
        self.chances = remembered(self._chances, most=4096)

    def weigh(
        self, options: tuple[Option, ...], means: int, salvage: int, rounds_left: int, place: int
    ) -> dict[int, Play]:
        """Those of a card's options that a player with `means` Ships can afford, by their Ships."""
        depth = place / (self.appraisal.players - 1)
        return {
            option.ships: self._play(option, means + salvage, rounds_left, depth)
            for option in options
            if option.ships <= means
        }

    def _plays(
        self, action: Action, means: int, salvage: int, rounds_left: int, place: int
    ) -> dict[int, Play]:
        return self.weigh(self.appraisal.options[action], means, salvage, rounds_left, place)

    def _play(self, option: Option, unspent: int, rounds_left: int, depth: float) -> Play:
        """`depth` is the Flag's, from 0 at the top to 1 at the bottom."""
        weights = self.weights
        lost = self.purse.worth(unspent + option.if_lost, rounds_left)
        gain = self.purse.worth(unspent + option.if_won, rounds_left) - lost
        later = weights.perks * option.perks + weights.economy * max(0.0, option.if_lost)
        if option.flag:
            later += weights.flag * (depth if option.flag > 0 else depth - 1)
        style = weights.aggression if option.attack else 0.0
        if option.bluff:
            style += weights.bluff
            style += 0.0 if option.attack else weights.feint * min(option.ships, _CONVINCING_BID)
        lost += self.price * (weights.spite * option.harm + time_left(rounds_left) * later)
        fear = max(0.0, min(1.0, weights.menace * option.ships / _FEARSOME_BID))
        return Play(option.attack, lost + self.appraisal.point * style, gain, option.harm, fear)

    def _bonus_step(self, continent: str, owned: int, to_come: int) -> float:
        """What one more Territory on a Continent is worth, beyond its score."""
        bonus, promise = self.appraisal.bonus, self.weights.promise
        step = bonus(continent, owned + 1, to_come, promise) - bonus(continent, owned, to_come, promise)
        return self.weights.continent * step

    def _plans(self, prize: int, means: int) -> list[tuple[Option, float]]:
        """How likely a sensible player with `means` Ships is to play in each way, over the whole deck."""
        appraisal, weights, point = self.appraisal, self.weights, self.appraisal.point
        price = appraisal.price(weights.rival_ship, 0.5)
        usual = weights.usual_attack + weights.attack_a_point * appraisal.richness(prize)
        plans: list[tuple[Option, float]] = []
        for action, options in appraisal.options.items():
            within = [option for option in options if option.ships <= means]
            worths = [appraisal.roughly(option, prize, price, usual, 0.5) for option in within]
            best = max(worths)
            bids = [
                odds(
                    weights.bid_sense * (worth - best) / point + (weights.suspicion if option.bluff else 0.0)
                )
                for option, worth in zip(within, worths, strict=True)
            ]
            appeal = odds(weights.card_sense * (best - appraisal.card[action] / 2) / point)
            share = appeal * action.copies / sum(bids, 0.0)
            plans += [(option, share * bid) for option, bid in zip(within, bids, strict=True)]
        return plans

    def _chances(self, prize: int, means: int, deployed: int, passed: bool, ahead: bool) -> dict[int, float]:
        """For each Attack, the chance that it beats this bid. With the Flag `ahead`, a tie is enough."""
        shares = dict.fromkeys(self._attacks, 0.0)
        for option, share in self._known_plans(prize, means):
            if option.ships == deployed:
                shares[option.attack] += share
            elif option.ships > deployed and not passed:
                shares[option.attack] += share * (_TOPPING_UP if deployed else 1.0)
        if not any(shares.values()):
            shares[0] = 1.0
        up_to = list(accumulate(shares.values(), initial=0.0))
        caution = max(0.01, self.weights.caution)
        return {
            attack: (up_to[rank + 1 if ahead else rank] / up_to[-1]) ** caution
            for rank, attack in enumerate(self._attacks)
        }


judgement_of = remembered(Judgement, most=32)
