"""The heuristic: a rating for each move."""

from collections.abc import Sequence
from itertools import combinations
from math import tanh

from siegekit.kernel import Move
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import rate_answers
from siegekit.players import RatingPlayer
from siegekit.stellarsiege import effects, prompts
from siegekit.stellarsiege.content.entries import Alien, Planet
from siegekit.stellarsiege.content.keywords import FRESH_HAND, PLANET_NUMBERS, Action
from siegekit.stellarsiege.content.pack import uses_language
from siegekit.stellarsiege.content.vocabulary import PlanetEffect
from siegekit.stellarsiege.moves import Activate, Adjust, Choose, Deploy, Discard, Give, Pull, Send, Switch
from siegekit.stellarsiege.players.foresight import foreseen
from siegekit.stellarsiege.state import UNHINDERED
from siegekit.stellarsiege.view import View

_SCALE = 2.0
"""Rating points for a whole planet."""
_LATER = 0.6
"""How far a plan for our next turn can be trusted, with the enemy moving in between."""
_NUISANCE = 0.05
"""The worth of an effect that merely hinders the enemy."""
_WASTEFUL = -5.0
"""The worth of throwing away an alien that could have joined a force."""
_TIE_BREAK = 0.1
"""How much a move's rating at a glance counts, once it has been tried."""
_MODIFIERS = (effects.RedirectSoldier, effects.SpreadSoldier, effects.InvertSoldier)


class HeuristicPlayer(RatingPlayer):
    """Fights for the close planets: it steers its own hand size towards them, and its enemy's away."""

    def rate(self, view: View) -> list[float]:
        """What each move does for the planets, now and on each side's next turn."""
        ratings = _at_a_glance(view)
        tried = foreseen(view, _at_a_glance, _standing) if _uses_language(view.spec.content) else None
        if tried is None:
            return ratings
        return [_SCALE * worth + _TIE_BREAK * rating for worth, rating in zip(tried, ratings, strict=True)]


_uses_language = remembered(uses_language)


def _at_a_glance(view: View) -> list[float]:
    if isinstance(view.prompt, prompts.CardPrompt):
        return rate_answers(view, _keeping)
    siege = _Siege(view)
    return [_SCALE * siege.rating(move) for move in view.legal_moves()]


def _standing(view: View) -> float:
    """The worth of the whole table to the viewer, once an effect is over."""
    siege = _Siege(view)
    own, enemy = view.next_turn[siege.seat], view.next_turn[1 - siege.seat]
    hindrance = (enemy is not UNHINDERED) + own.may_adjust - (own.silenced or own.random_alien)
    planets = sum(siege.holds[lead] for lead in siege.leads)
    return planets + siege.outlook(siege.hand) + _NUISANCE * hindrance + sum(map(_keeping, view.hand))


class _Holds(dict[int, float]):
    """How firmly each lead in aliens holds a planet, from -1 to 1. Leads count for less early on."""

    def __init__(self, rounds_left: int) -> None:
        self._doubt = 0.5 + 0.15 * rounds_left

    def __missing__(self, lead: int) -> float:
        hold = self[lead] = tanh(lead / self._doubt)
        return hold


_holds = remembered(_Holds)


class _Siege:
    """The table as the deciding seat weighs it. Worth is in planets, and lists are indexed by planet number."""

    def __init__(self, view: View) -> None:
        self.view, self.prompt = view, view.prompt
        self.seat = seat = view.seat or 0
        forces, hands, piles = view.force_values, view.hand_sizes, view.draw_pile_sizes
        self.planets = view.planets
        self.ours, self.theirs = (0, *forces[seat]), (0, *forces[1 - seat])
        self.leads = [ours - theirs for ours, theirs in zip(self.ours, self.theirs, strict=True)]
        self.hand, self.enemy_hand = hands[seat], hands[1 - seat]
        self.pile, self.enemy_pile = piles[seat], piles[1 - seat]
        rounds_left = 1 + min(piles) // 2 if view.last_round is None else view.last_round - view.round
        self.holds = _holds(rounds_left)
        self.our_turn = view.active_player == seat
        self.trust = 1.0 if not self.our_turn else _LATER if rounds_left else 0.0
        self.fear = 1.0 if rounds_left or seat == view.first_player else 0.0
        self.landings: dict[tuple[int, int], float] = {}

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
                return self.outlook(self.hand) - _keeping(alien)
            case Discard(alien):
                return self.outlook(self.hand - 1) - _keeping(alien)
            case Give(alien):
                return self.outlook(self.hand - 1, self.enemy_hand + 1) - _keeping(alien)
            case Deploy(alien) if isinstance(prompt, prompts.PickExtraAlien):
                return self.alien_effect(alien, prompt.planet, self.hand - 1) - _keeping(alien)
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

    def opening(self, move: Move) -> float:
        """Deploying, or first shifting the deployment value with a Dropout or an adjustment."""
        planet = self.view.deployment_value
        if isinstance(move, Deploy):
            return self.alien_effect(move.alien, planet, self.hand - 1, deployed=True) - _keeping(move.alien)
        hand = self.hand + move.change if isinstance(move, Adjust) else self.hand - 1 or FRESH_HAND
        there = hand + self.view.this_turn.adjustment
        best = max(self.opening(other) for other in self.view.legal_moves() if isinstance(other, Deploy))
        return best + self.landing(1, there) - self.landing(1, planet) - 2 * _NUISANCE

    def change(self, planet: int, aliens: int) -> float:
        """The worth of our lead at `planet` growing by `aliens`."""
        lead = self.leads[planet]
        return self.holds[lead + aliens] - self.holds[lead]

    def best_gain(self) -> float:
        """The worth of one more alien wherever it helps most."""
        return max([self.change(planet, 1) for planet in PLANET_NUMBERS])

    def landing(self, side: int, value: int) -> float:
        """What a deployment value is worth to us (`side` 1) or to the enemy (-1), with its planet's effect."""
        worth = self.landings.get((side, value))
        if worth is None:
            planet = min(max(value, 1), PLANET_NUMBERS[-1])
            effect = self.planets[planet - 1].effect
            worth = side * self.change(planet, side)
            if isinstance(effect, effects.RelocateDeployed):
                worth = max([side * self.change(other, side) for other in PLANET_NUMBERS])
            elif isinstance(effect, effects.SwitchForces):
                worth += self.best_switch(side)
            elif (
                isinstance(effect, effects.DisplaceEnemy)
                and (self.theirs if side == 1 else self.ours)[planet]
            ):
                worth = 0.8 * side * self.change(planet, 2 * side)
            self.landings[side, value] = worth
        return worth

    def outlook(self, hand: int, enemy_hand: int | None = None) -> float:
        """The worth of going into the next turns with hands of these sizes."""
        if enemy_hand is None:
            enemy_hand = self.enemy_hand
        ours = self.landing(1, hand if hand > 0 else FRESH_HAND)
        theirs = self.landing(-1, enemy_hand if enemy_hand > 0 else FRESH_HAND) if self.our_turn else 0.0
        return self.trust * ours - self.fear * theirs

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
            return (
                self.outlook(hand - 1) + second_alien + self.change(planet, 1) - self.landing(1, planet) + 0.2
            )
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
                return self.best_switch(1) - _NUISANCE
            case effects.RelocateDeployed():
                elsewhere = max([self.change(other, 1) for other in PLANET_NUMBERS if other != planet])
                return elsewhere + self.change(planet, waiting - 1) - self.change(planet, waiting)
            case effects.DisplaceEnemy() if self.theirs[planet]:
                elsewhere = max([self.change(other, -1) for other in PLANET_NUMBERS if other != planet])
                return elsewhere + self.change(planet, waiting + 1) - self.change(planet, waiting)
            case effects.GiveAliens(most) if hand:
                gifts = range(1, min(most, hand) + 1)
                after = max([self.outlook(hand - n, self.enemy_hand + n) - n * _NUISANCE for n in gifts])
            case effects.DiscardFreely() if hand:
                after = max([self.outlook(left) for left in range(hand)]) - _NUISANCE
            case effects.ReshuffleHand():
                after = self.outlook(0) - _NUISANCE
            case effects.TriggerSoldier():
                soldiers = [a.effect for a in self.view.hand if isinstance(a.effect, effects.Soldier)]
                after = max([self.soldier(each, hand - 1) for each in soldiers], default=self.outlook(hand))
            case _:
                return _NUISANCE if isinstance(used.effect, PlanetEffect) else -_NUISANCE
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


def _keeping(alien: Alien) -> float:
    """The worth of still having an alien in hand."""
    if isinstance(alien.effect, effects.DeployAnywhere | effects.DeployAnother | effects.ActivateAnyPlanet):
        return 0.25
    return 0.05 if alien.is_soldier else 0.1
