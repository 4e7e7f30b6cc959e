"""What the heuristic takes each move to be worth."""

from collections.abc import Sequence
from itertools import combinations
from math import tanh

from siegekit.kernel import Move
from siegekit.kernel.base import remembered
from siegekit.stellarsiege import effects, prompts
from siegekit.stellarsiege.content.entries import Alien, Planet
from siegekit.stellarsiege.content.keywords import FRESH_HAND, PLANET_NUMBERS, Action
from siegekit.stellarsiege.content.vocabulary import PlanetEffect
from siegekit.stellarsiege.moves import Activate, Adjust, Choose, Deploy, Discard, Give, Pull, Send, Switch
from siegekit.stellarsiege.players.weights import Weights
from siegekit.stellarsiege.state import UNHINDERED
from siegekit.stellarsiege.view import View

_WASTEFUL = -5.0
"""The worth of throwing away an alien that could have joined a force."""
_LEAST_DOUBT = 0.01
_LAST = PLANET_NUMBERS[-1]
_MODIFIERS = (effects.RedirectSoldier, effects.SpreadSoldier, effects.InvertSoldier)
_RARE = (effects.DeployAnywhere, effects.DeployAnother, effects.ActivateAnyPlanet)


@remembered
def _holds(doubt: float, most: int) -> list[float]:
    """How firmly each lead from `-most` to `most` holds a planet, from -1 to 1. Index it by the lead."""
    return [tanh(lead / max(doubt, _LEAST_DOUBT)) for lead in [*range(most + 1), *range(-most, 0)]]


def keeping(weights: Weights, alien: Alien) -> float:
    """The worth of still having an alien in hand."""
    if isinstance(alien.effect, _RARE):
        return weights.keep_rare_officer
    return weights.keep_soldier if alien.is_soldier else weights.keep_officer


class Siege:
    """The table as the deciding seat weighs it. Worth is in planets, and lists are indexed by planet number."""

    def __init__(self, view: View, weights: Weights) -> None:
        self.view, self.prompt, self.weights = view, view.prompt, weights
        self.seat = seat = view.seat or 0
        forces, hands, piles = view.force_values, view.hand_sizes, view.draw_pile_sizes
        self.planets = view.planets
        self.ours: tuple[int, ...] = (0, *forces[seat])
        self.theirs: tuple[int, ...] = (0, *forces[1 - seat])
        self.leads = [ours - theirs for ours, theirs in zip(self.ours, self.theirs, strict=True)]
        self.hand, self.enemy_hand = hands[seat], hands[1 - seat]
        self.pile, self.enemy_pile = piles[seat], piles[1 - seat]
        rounds_left = 1 + min(piles) // 2 if view.last_round is None else view.last_round - view.round
        doubt = weights.doubt + weights.doubt_per_round * rounds_left
        self.holds = _holds(doubt, max(self.ours + self.theirs) + 2)
        self.our_turn = view.active_player == seat
        self.trust = 1.0 if not self.our_turn else weights.own_landing if rounds_left else 0.0
        self.fear = weights.enemy_landing if rounds_left or seat == view.first_player else 0.0
        self.landings: dict[int, float] = {}

    def rating(self, move: Move) -> float:
        """The worth of a move. It compares only with other moves of the same decision."""
        prompt = self.prompt
        if isinstance(prompt, prompts.PickAlien):
            return self.opening(move)
        match move:
            case Choose(number) if isinstance(prompt, prompts.PickNumber):
                return self.orders(prompt.action, number, prompt.targets, self.hand)
            case Activate(planet) if isinstance(prompt, prompts.OfferPlanet):
                return self.outlook(self.hand) + self.planet_effect(planet, prompt.planet)
            case _ if isinstance(prompt, prompts.Declare):
                return self.declaration(prompt.alien, move.planet if isinstance(move, Activate) else None)
            case Discard(alien) if isinstance(prompt, prompts.PickSoldier):
                return self.alien_effect(alien, prompt.planet, self.hand - 1)
            case Discard() if isinstance(prompt, prompts.PickExtraAlien):
                return _WASTEFUL
            case Discard(alien) if isinstance(prompt, prompts.OfferPlanet):
                return self.outlook(self.hand) - keeping(self.weights, alien)
            case Discard(alien):
                return self.outlook(self.hand - 1) - keeping(self.weights, alien)
            case Give(alien):
                return self.outlook(self.hand - 1, self.enemy_hand + 1) - keeping(self.weights, alien)
            case Deploy(alien) if isinstance(prompt, prompts.PickExtraAlien):
                return self.alien_effect(alien, prompt.planet, self.hand - 1) - keeping(self.weights, alien)
            case Adjust(change) if isinstance(prompt, prompts.PickEnemyAdjustment):
                return -self.landing(-1, self.enemy_hand + change)
            case _ if isinstance(prompt, prompts.PickOwnAdjustment):
                return self.landing(1, self.view.deployment_value + getattr(move, "change", 0))
            case Switch(low, high):
                return self.switch(low, high)
            case Pull(_, origin):
                return self.change(origin, -1)
            case Send(_, planet):
                enemy_alien = isinstance(prompt, prompts.PickMove) and prompt.owner != self.seat
                return self.change(planet, -1 if enemy_alien else 1)
        return self.outlook(self.hand)

    def standing(self) -> float:
        """The worth of the whole table, once an effect is over."""
        view, weights = self.view, self.weights
        own, enemy = view.next_turn[self.seat], view.next_turn[1 - self.seat]
        hindrance = int(enemy is not UNHINDERED) + int(own.may_adjust) - int(own.silenced or own.random_alien)
        planets = sum([self.holds[lead] for lead in self.leads])
        hand = sum([keeping(weights, alien) for alien in view.hand])
        return planets + self.outlook(self.hand) + weights.nuisance * hindrance + hand

    def opening(self, move: Move) -> float:
        """Deploying, or first shifting the deployment value with a Dropout or an adjustment."""
        planet = self.view.deployment_value
        if isinstance(move, Deploy):
            return self.alien_effect(move.alien, planet, self.hand - 1, deployed=True) - keeping(
                self.weights, move.alien
            )
        hand = self.hand + move.change if isinstance(move, Adjust) else self.hand - 1 or FRESH_HAND
        there = hand + self.view.this_turn.adjustment
        best = max(self.opening(other) for other in self.view.legal_moves() if isinstance(other, Deploy))
        return best + self.landing(1, there) - self.landing(1, planet) - 2 * self.weights.nuisance

    def change(self, planet: int, aliens: int) -> float:
        """The worth of our lead at `planet` growing by `aliens`."""
        lead = self.leads[planet]
        return self.holds[lead + aliens] - self.holds[lead]

    def best_gain(self) -> float:
        """The worth of one more alien wherever it helps most."""
        return max([self.change(planet, 1) for planet in PLANET_NUMBERS])

    def landing(self, side: int, value: int) -> float:
        """What a deployment value is worth to us (`side` 1) or to the enemy (-1), with its planet's effect."""
        planet = 1 if value < 1 else _LAST if value > _LAST else value
        worth = self.landings.get(side * planet)
        if worth is None:
            effect = self.planets[planet - 1].effect
            worth = side * self.change(planet, side)
            if isinstance(effect, effects.RelocateDeployed):
                best = max([side * self.change(other, side) for other in PLANET_NUMBERS])
                worth += self.weights.relocating * (best - worth)
            elif isinstance(effect, effects.SwitchForces):
                worth += self.weights.switching * self.best_switch(side)
            elif (
                isinstance(effect, effects.DisplaceEnemy)
                and (self.theirs if side == 1 else self.ours)[planet]
            ):
                worth = self.weights.displacing * side * self.change(planet, 2 * side)
            self.landings[side * planet] = worth
        return worth

    def outlook(self, hand: int, enemy_hand: int | None = None) -> float:
        """The worth of going into the next turns with hands of these sizes."""
        if enemy_hand is None:
            enemy_hand = self.enemy_hand
        hand, enemy_hand = hand if hand > 0 else FRESH_HAND, enemy_hand if enemy_hand > 0 else FRESH_HAND
        worth = self.trust * (self.landing(1, hand) + self.weights.own_hand * hand)
        if self.our_turn:
            worth += self.fear * (self.weights.enemy_hand * enemy_hand - self.landing(-1, enemy_hand))
        return worth

    def orders(self, action: Action, number: int, targets: Sequence[int], hand: int) -> float:
        """The outlook once each of `targets` has drawn or discarded."""
        enemy_hand, draws = self.enemy_hand, action is Action.DRAW
        if self.seat in targets:
            hand += min(number, self.pile) if draws else -number
        if 1 - self.seat in targets and not self.view.this_turn.enemy_shielded:
            enemy_hand += min(number, self.enemy_pile) if draws else -number
        return self.outlook(hand, enemy_hand)

    def soldier(self, soldier: effects.Soldier, hand: int, modifier: object = None) -> float:
        """The outlook after a Soldier's better number, as `modifier` changes it."""
        action = soldier.action
        targets: Sequence[int] = (soldier.target.seat(self.seat),)
        if isinstance(modifier, _MODIFIERS) and modifier.changes(soldier):
            action, targets = modifier.changed(soldier, self.seat)
        return max([self.orders(action, number, targets, hand) for number in soldier.numbers])

    def declaration(self, alien: Alien, planet: Planet | None) -> float:
        """The outlook after an announced Soldier, with `planet`'s effect or without."""
        if not isinstance(alien.effect, effects.Soldier):
            return 0.0
        return self.soldier(alien.effect, self.hand, planet and planet.effect)

    def alien_effect(self, alien: Alien, planet: int, hand: int, *, deployed: bool = False) -> float:
        """The worth of an alien's effect at `planet`. Only the turn's own, `deployed`, alien has its full one."""
        effect = alien.effect
        if isinstance(effect, effects.Soldier):
            worth = self.soldier(effect, hand)
            local = self.planets[planet - 1].effect
            if deployed and isinstance(local, _MODIFIERS) and not self.view.this_turn.silenced:
                return max(worth, self.soldier(effect, hand, local))
            return worth
        second_alien = self.change(planet, 2) - self.change(planet, 1)
        if isinstance(effect, effects.PullNeighbour):
            neighbours = [n for n in (planet - 1, planet + 1) if n in PLANET_NUMBERS and self.ours[n]]
            pulled = max([second_alien + self.change(n, -1) for n in neighbours], default=0.0)
            return self.outlook(hand) + pulled
        if isinstance(effect, effects.DeployAnother) and hand:
            both = second_alien + self.change(planet, 1) + self.weights.doubling
            return self.outlook(hand - 1) + both - self.landing(1, planet)
        if isinstance(effect, effects.DeployAnywhere) and deployed:
            return self.outlook(hand) + self.best_gain() - self.landing(1, planet)
        if isinstance(effect, effects.ActivateAnyPlanet) and deployed and not self.view.this_turn.silenced:
            best = max([self.planet_effect(other, planet, landed=False) for other in self.planets])
            return self.outlook(hand) + best + self.change(planet, 1) - self.landing(1, planet)
        return self.outlook(hand)

    def planet_effect(self, used: Planet, planet: int, *, landed: bool = True) -> float:
        """What `used` adds for an alien that has `landed` at `planet`, or is about to."""
        hand, waiting = (self.hand, 0) if landed else (self.hand - 1, 1)
        match used.effect:
            case effects.SwitchForces():
                return self.best_switch(1) - self.weights.nuisance
            case effects.RelocateDeployed():
                elsewhere = max([self.change(other, 1) for other in PLANET_NUMBERS if other != planet])
                return elsewhere + self.change(planet, waiting - 1) - self.change(planet, waiting)
            case effects.DisplaceEnemy() if self.theirs[planet]:
                elsewhere = max([self.change(other, -1) for other in PLANET_NUMBERS if other != planet])
                return elsewhere + self.change(planet, waiting + 1) - self.change(planet, waiting)
            case effects.GiveAliens(most) if hand:
                gifts = range(1, min(most, hand) + 1)
                after = max(
                    [self.outlook(hand - n, self.enemy_hand + n) - n * self.weights.nuisance for n in gifts]
                )
            case effects.DiscardFreely() if hand:
                after = max([self.outlook(left) for left in range(hand)]) - self.weights.nuisance
            case effects.ReshuffleHand():
                after = self.outlook(0) - self.weights.nuisance
            case effects.TriggerSoldier():
                soldiers = [a.effect for a in self.view.hand if isinstance(a.effect, effects.Soldier)]
                after = max([self.soldier(each, hand - 1) for each in soldiers], default=self.outlook(hand))
            case _:
                return (
                    self.weights.nuisance if isinstance(used.effect, PlanetEffect) else -self.weights.nuisance
                )
        return after - self.outlook(hand)

    def switch(self, low: int, high: int) -> float:
        """The worth of exchanging two forces. The same forces end up face to face, whichever side's move."""
        moved = self.ours[high] - self.ours[low]
        return self.change(low, moved) + self.change(high, -moved)

    def best_switch(self, side: int) -> float:
        """The most that `side` can gain by a switch."""
        holds, best = self.holds, 0.0
        fronts = dict.fromkeys(zip(self.ours[1:], self.theirs[1:], strict=True))
        for (a, x), (b, y) in combinations(fronts, 2):
            if a != b and x != y:
                best = max(best, side * (holds[b - x] + holds[a - y] - holds[a - x] - holds[b - y]))
        return best
