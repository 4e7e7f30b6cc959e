"""Rules of thumb for what Ships, Actions and Territories are worth in points, worked out from the pack."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import exp
from typing import Any

from attrs import frozen

from siegekit.kernel import deck_of
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import CardUse, Group, Quantity, Scene, opening, records_in
from siegekit.skirmish.content.entries import Action, Territory
from siegekit.skirmish.rules.scoring import ship_points
from siegekit.skirmish.rules.showdown import reckon_attack
from siegekit.skirmish.state import State

# These were settled by playing variants of the heuristic against one another.
_SHIP = 0.6
_CROWDING = 0.5
_READINESS = 0.8
_SPENT_A_ROUND = 2.5
_DENIAL = 0.3
_PROMISE = 0.9
_USUAL_ATTACK = 1.8
_ATTACK_A_POINT = 0.55
_CARD_SENSE = 0.7
_BID_SENSE = 1.9
_TOPPING_UP = 0.03

# Those figures suppose this mean score and mean best Attack. Other packs are scaled to match.
_SCORE_SCALE, _ATTACK_SCALE = 2.8, 4.5

_MOST_SHIPS = 60
MOST_ATTACK = 60
"""An Attack that is counted from the table is rated as no higher."""


@frozen
class Option:
    """One way to play a card. `if_won` and `if_lost` are the change in its player's fortunes, in Ships."""

    ships: int
    attack: int
    if_won: float
    if_lost: float


def _option(state: State, seat: int, action: Action, ships: int) -> Option:
    """What `action` would do for `seat` with these Ships on it, if the rest of the table stayed as it is."""
    table = state.clone()
    table.reserves[seat] = max(0, table.reserves[seat] + table.deployed[seat] - ships)
    table.deployed[seat] = ships
    attack = reckon_attack(table, seat, action, ships, True)
    table.cards[table.zones.revealed[seat]] = (action,)
    scene = Scene(table, CardUse(seat, seat, seat, action))
    table.captor = table.zones.rivals_of[seat][0]
    if_lost = scene.worth(action.effects) - ships
    table.captor = seat
    for target in table.cards[table.zones.contested]:
        table.move(target, table.zones.contested, to=table.zones.owned[seat])
    return Option(ships, attack, scene.worth(action.effects) - ships, if_lost)


def options_in(state: State, seat: int, action: Action) -> tuple[Option, ...]:
    """Each cost of a card, and throwing it away unpaid if it has no cost of 0."""
    paid = [_option(state, seat, action, ships) for ships in action.deployments]
    return tuple(paid if 0 in action.deployments else [Option(0, 0, 0.0, 0.0), *paid])


def _reads_the_table(action: Action) -> bool:
    return any(isinstance(word, Quantity | Group) for word in records_in(action))


class Appraisal:
    """The rules of thumb for one spec. `options` suppose the opening table; those of `shifting` cards vary."""

    def __init__(self, spec: Any) -> None:
        start: State = opening(spec)
        content, players = start.content, start.options.players
        territories, deck = deck_of(content.territories), deck_of(content.actions)
        self._players = players
        self._continents = {continent.name: continent for continent in content.continents}
        self._deck = [action for action in content.actions if action.copies]
        self.options = {action: options_in(start, 0, action) for action in self._deck}
        self.shifting = {action for action in self._deck if _reads_the_table(action)}
        self.dearest = max(option.ships for options in self.options.values() for option in options)
        attacks = {option.attack for options in self.options.values() for option in options}
        self._attacks = sorted(attacks | set(range(MOST_ATTACK + 1 if self.shifting else 0)))
        self._usual_score = sum(territory.score for territory in territories) / len(territories) or 1.0
        strongest = [max(each.attack for each in self.options[action]) for action in deck]
        self._point = self._usual_score / _SCORE_SCALE
        self._blow = sum(strongest) / len(strongest) / _ATTACK_SCALE or 1.0
        income = 1 + sum(territory.salvage for territory in territories) / len(territories)
        self.ship: float = _SHIP * self._usual_score / income / players**_CROWDING
        scores = [territory.score for territory in territories]
        self.card = {
            action: sum([self._best(action, score) for score in scores], 0.0) / len(scores)
            for action in self._deck
        }
        self.usual_card = sum([self.card[action] for action in deck], 0.0) / len(deck)
        self._reserves = remembered(self._reserve_table)
        self.bonus = remembered(self._bonus, most=4096)
        self.chances = remembered(self._chances, most=4096)

    def reserve(self, ships: float, rounds_left: int) -> float:
        """What a Reserve will bring, by being spent in the rounds left or by being kept to the end."""
        worth = self._reserves(rounds_left)
        if not 0 < ships < _MOST_SHIPS:
            return worth[-1] if ships > 0 else 0.0
        whole = int(ships)
        return worth[whole] + (ships - whole) * (worth[whole + 1] - worth[whole])

    def _reserve_table(self, rounds_left: int) -> Sequence[float]:
        if not rounds_left:
            return [ship_points(ships) + ships / 1000 for ships in range(_MOST_SHIPS + 1)]
        plenty, blur = 7 + _SPENT_A_ROUND * rounds_left, 1.5 + 0.4 * rounds_left
        gains = (
            self.ship * (1 + _READINESS * exp(-ships / 5)) / (1 + exp((ships - plenty) / blur))
            for ships in range(_MOST_SHIPS)
        )
        return list(accumulate(gains, initial=0.0))

    def _bonus(self, continent: str, owned: int, to_come: int) -> float:
        """A Continent Bonus, with a share of the next step for the Territories still to come there."""
        bonus_for = self._continents[continent].bonus_for
        now = bonus_for(owned)
        return now + _PROMISE * min(1.0, to_come / self._players) * (bonus_for(owned + 1) - now)

    def prizes(
        self, target: Territory, owned: Iterable[Iterable[Territory]], to_come: Iterable[Territory]
    ) -> list[float]:
        """What capturing `target` is worth to each seat."""
        name = target.continent
        later = [territory.continent for territory in to_come].count(name)
        counts = ([territory.continent for territory in mine].count(name) for mine in owned)
        return [target.score + self.bonus(name, n + 1, later) - self.bonus(name, n, later) for n in counts]

    def stake(self, prizes: Sequence[float], seat: int) -> float:
        """A seat's own prize, with a part of what it would keep from its rivals."""
        return prizes[seat] + _DENIAL * (sum(prizes, 0.0) - prizes[seat]) / (self._players - 1) ** 2 / 2

    def _worth(self, option: Option, prize: float) -> float:
        """What an option is worth against usual rivals, before any has bid."""
        usual = _USUAL_ATTACK + _ATTACK_A_POINT * min(prize / self._point, 7.0) + (self._players - 3) * 0.6
        won = 1 / (1 + exp((usual - option.attack / self._blow) / 1.6)) if option.attack else 0.0
        return won * (prize + self.ship * option.if_won) + (1 - won) * self.ship * option.if_lost

    def _best(self, action: Action, prize: float) -> float:
        return max(self._worth(option, prize) for option in self.options[action])

    def _plans(self, prize: int, means: int) -> Iterable[tuple[Action, Option, float]]:
        """How likely a sensible player with `means` Ships is to play one copy of each card in each way."""
        for action in self._deck:
            worths = {each: self._worth(each, prize) for each in self.options[action] if each.ships <= means}
            best = max(worths.values())
            odds = {option: exp(_BID_SENSE * (worth - best)) for option, worth in worths.items()}
            appeal = exp(max(-20.0, min(20.0, _CARD_SENSE * (best - self.card[action] / 2))))
            appeal /= sum(odds.values(), 0.0)
            for option, each in odds.items():
                yield action, option, appeal * each

    def _fitting(
        self, prize: int, means: int, deployed: int, passed: bool
    ) -> Iterable[tuple[Action, Option, float]]:
        """The plans that fit a rival's bid so far."""
        for action, option, weight in self._plans(prize, means):
            if option.ships == deployed:
                yield action, option, weight
            elif option.ships > deployed and not passed:
                yield action, option, weight * (_TOPPING_UP if deployed else 1.0)

    def _chances(self, prize: int, means: int, deployed: int, passed: bool, ahead: bool) -> dict[int, float]:
        """For each Attack, the chance that it beats this bid. With the Flag `ahead`, a tie is enough."""
        weights = dict.fromkeys([0, *self._attacks], 0.0)
        weights[0] = 1e-12
        for action, option, weight in self._fitting(prize, means, deployed, passed):
            weights[option.attack] += weight * action.copies
        total, up_to = sum(weights.values(), 0.0), accumulate(weights.values())
        return {
            attack: (below if ahead else below - weight) / total if attack else 0.0
            for (attack, weight), below in zip(weights.items(), up_to, strict=True)
        }


appraisal_of = remembered(Appraisal, most=16)
