"""Rules of thumb for what Ships, Actions and Continents are worth in points, worked out from the pack."""

from collections.abc import Sequence
from itertools import accumulate
from math import exp, log
from typing import Any

from siegekit.kernel import deck_of
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import opening
from siegekit.skirmish.content.entries import Action, Continent
from siegekit.skirmish.prospects.hands import Hands, trades_cards
from siegekit.skirmish.prospects.options import Option, options_in, reads_the_table
from siegekit.skirmish.rules.scoring import MOST_SHIP_POINTS, SHIPS_A_POINT, ship_points
from siegekit.skirmish.state import State

# Every figure here and in the players supposes this mean score and mean best Attack. A pack is scaled to match.
_SCORE_SCALE, _ATTACK_SCALE = 2.8, 4.5

_RICHEST = 7.0
_ATTACK_SPREAD = 1.6
_A_FLAG = 0.6
_MOST_SHIPS = 60
_FIRST_SHIPS = 3.0
_LAST_ROUNDS = 0.7
_MANY_ROUNDS = 4


def odds(advantage: float) -> float:
    """The exponential, kept finite and above 0 for any pack and any weights."""
    return exp(advantage if -60.0 < advantage < 60.0 else 60.0 if advantage > 0 else -60.0)


def time_left(rounds_left: int) -> float:
    """How much cards in hand and Flags still count: fully, until the last few rounds."""
    return min(1.0, rounds_left / _MANY_ROUNDS)


class Purse:
    """What a Reserve will bring, by being spent in the rounds left or by being kept to the end.

    A Ship is worth `price`, the first few more by a share of `readiness`, and half as much in a Reserve of
    `plenty` and `spending` more for each round left.
    """

    def __init__(self, price: float, readiness: float, plenty: float, spending: float) -> None:
        self._price, self._readiness, self._plenty, self._spending = price, readiness, plenty, spending
        self._tables = remembered(self._table)

    def worth(self, ships: float, rounds_left: int) -> float:
        """In points."""
        worth: Sequence[float] = self._tables(rounds_left)
        if not 0 < ships < _MOST_SHIPS:
            return worth[-1] if ships > 0 else 0.0
        whole = int(ships)
        return worth[whole] + (ships - whole) * (worth[whole + 1] - worth[whole])

    def _table(self, rounds_left: int) -> Sequence[float]:
        if not rounds_left:
            return [ship_points(ships) + ships / 1000 for ships in range(_MOST_SHIPS + 1)]
        plenty = max(0.1, self._plenty + self._spending * rounds_left)
        kept, gains = exp(-rounds_left / _LAST_ROUNDS), []
        for ships in range(_MOST_SHIPS):
            if_spent = self._price * (1 + self._readiness * exp(-ships / _FIRST_SHIPS))
            if_kept = 1 / SHIPS_A_POINT if ships < SHIPS_A_POINT * MOST_SHIP_POINTS else 0.0
            gains.append((1 - kept) * if_spent / (1 + (ships / plenty) ** 2) + kept * if_kept)
        return list(accumulate(gains, initial=0.0))


class Appraisal:
    """The rules of thumb for one spec. `options` suppose the opening table; those of `shifting` cards vary."""

    def __init__(self, spec: Any) -> None:
        start: State = opening(spec)
        content = start.content
        territories, deck = deck_of(content.territories), deck_of(content.actions)
        self.players: int = start.options.players
        self._continents: dict[str, Continent] = {each.name: each for each in content.continents}
        self.options = {action: options_in(start, 0, action) for action in content.actions if action.copies}
        self.shifting = {action for action in self.options if reads_the_table(action)}
        self.moving_flags = {action for action, options in self.options.items() if options[-1].flag}
        self.dearest = max(option.ships for options in self.options.values() for option in options)
        self._usual_score = sum(territory.score for territory in territories) / len(territories) or 1.0
        self._income = 1 + sum(territory.salvage for territory in territories) / len(territories)
        self.point: float = self._usual_score / _SCORE_SCALE
        strongest = [max(each.attack for each in self.options[action]) for action in deck]
        self._blow = sum(strongest) / len(strongest) / _ATTACK_SCALE or 1.0
        scores = [territory.score for territory in territories]
        self.card = {action: self._holding(options, scores) for action, options in self.options.items()}
        # A card that trades in cards is weighed again, now that there is a first opinion of them all.
        usual, price = self._mean(deck), self._holding_price()
        self._edges = {action: (worth - usual) / price for action, worth in self.card.items()}
        self.insight = self.hands((), 1.0)
        for action in [each for each in self.options if trades_cards(each)]:
            self.options[action] = options_in(start, 0, action, self.insight)
            self.card[action] = self._holding(self.options[action], scores)
        self.usual_card = self._mean(deck)

    def hands(self, known: Sequence[Sequence[Action]], time: float) -> Hands:
        """The insight of one who has seen the `known` cards of each hand, with that share of `time` left."""
        return Hands({action: time * edge for action, edge in self._edges.items()}, known)

    def price(self, ship: float, crowding: float) -> float:
        """A Ship in points: `ship` of a usual Territory over a round's income, and less among more players."""
        return ship * self._usual_score / self._income * odds(-crowding * log(self.players / 4))

    def bonus(self, continent: str, owned: int, to_come: int, promise: float) -> float:
        """A Continent Bonus, with a share of the next step for the Territories still to come there."""
        now, then = [self._continents[continent].bonus_for(count) for count in (owned, owned + 1)]
        return now + promise * min(1.0, to_come / self.players) * (then - now)

    def richness(self, prize: float) -> float:
        """A prize on the scale that the figures suppose, as far as it draws higher Attacks."""
        return min(prize / self.point, _RICHEST)

    def roughly(
        self, option: Option, prize: float, price: float, usual_attack: float, extras: float
    ) -> float:
        """What an option is worth before anyone has bid. `extras` weighs all but the prize and its player's Ships."""
        lead = option.attack / self._blow - usual_attack
        won = 1 / (1 + odds(-lead / _ATTACK_SPREAD)) if option.attack else 0.0
        ships = won * option.if_won + (1 - won) * option.if_lost
        return won * prize + price * (ships + extras * (option.harm + option.perks + _A_FLAG * option.flag))

    def _mean(self, deck: Sequence[Action]) -> float:
        return sum([self.card[action] for action in deck], 0.0) / len(deck)

    def _holding_price(self) -> float:
        return self.price(0.6, 0.65)

    def _holding(self, options: Sequence[Option], scores: Sequence[int]) -> float:
        """The worth of holding a card: that of its best option, on average over the Targets."""
        price, total = self._holding_price(), 0.0
        for score in scores:
            usual = 3.0 + 0.3 * self.richness(score) + 0.6 * (self.players - 4)
            total += max([self.roughly(option, 1.3 * score, price, usual, 0.7) for option in options])
        return total / len(scores)


appraisal_of = remembered(Appraisal, most=16)
