"""The table as either side reads it, and the judgements that both share."""

from collections.abc import Callable, Iterable
from functools import cached_property

from siegekit.earthsiege import effects, moves, prompts
from siegekit.earthsiege.content.entries import ActionCard, CombatCard, Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_TROOP,
    DELEGATION,
    ELITE,
    ENEMY,
    HUMAN,
    HUMAN_BASE,
    HUMAN_TROOP,
    LEADER,
    RESISTANCE,
    YEARS,
    Chain,
    Piece,
    Side,
)
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.content.vocabulary import FREE, Cost, Effect, is_plain, whole
from siegekit.earthsiege.rules.openings import use_of
from siegekit.earthsiege.rules.performing import RegionEffect
from siegekit.earthsiege.state import State
from siegekit.earthsiege.view.fields import CombatStatus, View
from siegekit.kernel import Move, Pass
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import AnyEffect, Scene, imagined

NEVER = -9.0
"""The worth of something that cannot be done."""

TURNS_A_YEAR = 11
_HUMAN_FORCE, _ALIEN_FORCE, _SALVAGE, _CLEARED = 0.22, 0.25, 0.2, 0.25
_UNWEIGHED = 0.15
_LUCK = ((-1, 0.25), (0, 0.35), (1, 0.25), (2, 0.15))
"""How far the enemy's cards may stray from a weak one, and how often."""


@remembered
def exchange(alien: int, human: int, aliens: int, humans: int) -> float:
    """What the Alien gains from a combat with these totals and numbers of Forces."""
    alien, human = (alien, human - 2) if alien > human else (alien - 2, human)
    killed, lost = min(humans, max(0, alien) // 3), min(aliens, max(0, human) // 3)
    cleared = (killed == humans) / 2 - (lost == aliens)
    spoils = 0.08 * (killed > 0) - _SALVAGE * (lost > 0) + _CLEARED * cleared
    return _HUMAN_FORCE * killed - _ALIEN_FORCE * lost + spoils


@remembered
def clash(alien: int, human: int, aliens: int, humans: int) -> float:
    """What the Alien can expect from a combat of these strengths, before the cards are known."""
    if not aliens or not humans:
        return 0.0
    return sum(odds * exchange(alien + 1, human + 1 + luck, aliens, humans) for luck, odds in _LUCK)


def power_of(card: CombatCard) -> float:
    """A combat card's worth in combat points."""
    chain = 1.2 * (card.chain in (Chain.MUST, Chain.MAY))
    return card.value + 0.8 * card.absorb + chain + 0.5 * card.evades + 0.6 * (len(card.after) + card.pins)


class Table:
    """One decision's view. A side's subclass says what its own effects and prompts are worth."""

    side: Side

    def __init__(self, view: View, *, nested: bool = False) -> None:
        self.nested = nested
        """Whether it weighs a verb for the card language, and so must not ask the language in turn."""
        self.view, self.prompt = view, view.prompt
        self.content: Content = view.spec.content
        pieces = view.pieces
        self.troops, self.leaders = pieces[ALIEN_TROOP], pieces[LEADER]
        self.soldiers, self.elites, self.forts = pieces[HUMAN_TROOP], pieces[ELITE], pieces[HUMAN_BASE]
        self.resistance, self.delegations = pieces[RESISTANCE], pieces[DELEGATION]
        self.domination, self.bases, self.threat = view.domination, view.alien_bases, view.threat
        self.manned = [base.region for base in self.bases if base.occupant]
        unfunded = 1 - len(view.funded) / len(self.content.nations)
        self.turns_left = TURNS_A_YEAR * (YEARS - view.year + unfunded)
        self.future = self.time_for(1.5 * TURNS_A_YEAR)
        """How much of an investment there is still time to earn back."""
        self._worths: dict[AnyEffect, float] = {}

    def time_for(self, turns: float) -> float:
        """How much, from 0 to 1, is left of the time for something that takes `turns` to pay."""
        return min(1.0, self.turns_left / turns)

    def aliens(self, region: Region) -> int:
        """The Alien Forces in the field."""
        return self.troops[region] + self.leaders[region]

    def humans(self, region: Region) -> int:
        """The Human Forces."""
        return self.soldiers[region] + self.elites[region]

    def alien_strength(self, region: Region) -> int:
        """The Alien's combat value, with no base assaulted."""
        return 2 * self.troops[region] + 3 * self.leaders[region] + self.manned.count(region)

    def human_strength(self, region: Region) -> int:
        """The Human's combat value, with no base assaulted."""
        return 2 * self.soldiers[region] + 3 * self.elites[region] + self.forts[region]

    def level(self, region: Region) -> int:
        """The Threat, with the region's Delegations."""
        return self.threat + self.delegations[region]

    def spaces_left(self, region: Region) -> int:
        """The Domination that would make the region surrender."""
        return len(region.spaces) - self.domination[region]

    @cached_property
    def edge(self) -> int:
        """How much better the Human's cards and powers are than the Alien's, in combat points."""
        view = self.view
        if bot := view.bot:
            return bot.box.value + bot.box.absorb - 1 if bot.side is HUMAN else -min(bot.tokens, 2)
        cards = sum([isinstance(e, effects.GainCombatCard) for tech in view.researched for e in tech.effects])
        timings = [power.timing for power, uses in view.uses.items() if uses and power.side is HUMAN]
        return 1 + (cards + 1) // 3 + ("before-combat" in timings)

    def rating(self, move: Move) -> float:
        """The worth of a move. It compares only with the other moves of this decision."""
        prompt = self.prompt
        match move:
            case moves.PlayAction(card, action):
                return self.worth_of(action.effects) - self.keeping(card) / self.view.hand.count(card) ** 2
            case moves.PlayInstant(card, instant):
                return self.free_play(self.worth_of(instant.effects, self.here) - self.spending(card))
            case moves.UsePower(power) if power.value:
                return self.card_play(power.value, 0, None) - 0.12 * self.future
            case moves.UsePower(power):
                worth = self.worth_of(power.effects, self.here)
                reserve = (0.12 if self.here else 0.25) * self.future
                return worth - 0.1 if power.timing == "action" else self.free_play(worth - reserve)
            case moves.ChooseRegion(region) if isinstance(prompt, prompts.PickRegion):
                return self.worth_at(prompt.effect, region)
            case moves.Discard(card):
                return -self.keeping(card)
            case moves.Keep(card):
                return self.keeping(card) + 0.01
            case moves.PickCard(card) if isinstance(prompt, prompts.PickCombatCard):
                return self.card_play(card.value, card.absorb, card)
            case moves.FromHand():
                return max(self.card_play(card.value, card.absorb, card) for card in self.view.combat_hand)
            case Pass() if isinstance(prompt, prompts.Declare):
                return self.card_play(0, 0, None) - 0.02
            case moves.TrashHeld(card) | moves.TrashDiscarded(card):
                return 0.1 * (1.3 - power_of(card)) + 0.02 * isinstance(move, moves.TrashHeld)
            case moves.ChoosePiece(piece) if isinstance(prompt, prompts.AssignHits):
                return self.kill(piece, prompt.hits)
            case moves.ChooseOrigin():
                return 0.0
        return self.own_rating(move)

    def own_rating(self, move: Move) -> float:
        """The worth of a move that only this side makes."""
        raise NotImplementedError

    def free_play(self, worth: float) -> float:
        """A play that costs no action goes before the action if it is any good, and is otherwise left."""
        before_action = isinstance(self.prompt, prompts.TakeAction)
        return worth if not before_action else worth + 3 if worth > 0 else NEVER

    def keeping(self, card: ActionCard) -> float:
        """The worth of still holding a card."""
        raise NotImplementedError

    def spending(self, card: ActionCard) -> float:
        """The cost of giving up a card for its instant."""
        return self.keeping(card)

    def price(self, cost: Cost) -> float:
        """The worth of what a price takes, or far too much if it cannot be met."""
        raise NotImplementedError

    def gain(self, effect: Effect) -> float:
        """The worth of an effect that needs no region."""
        raise NotImplementedError

    def gain_at(self, effect: RegionEffect, region: Region) -> float:
        """The worth of an effect in a region, or `NEVER`."""
        raise NotImplementedError

    @cached_property
    def here(self) -> Region | None:
        """The region that the prompt is about."""
        return self.prompt.region if isinstance(self.prompt, prompts.React) else None

    def worth_of(self, chain: Iterable[AnyEffect], here: Region | None = None) -> float:
        """The worth of several effects."""
        total = 0.0
        for effect in chain:
            if here is not None or effect not in self._worths:
                self._worths[effect] = 0.0  # Research may lead to more research.
                self._worths[effect] = self._worth(effect, here)
            total += self._worths[effect]
        return total

    @cached_property
    def imagined(self) -> State:
        """A position that fits the view, for the card language to weigh its words in."""
        state: State = imagined(self.view)
        return state

    def _worth(self, effect: AnyEffect, here: Region | None) -> float:
        if not (isinstance(effect, Effect) and is_plain(effect)) or isinstance(effect, effects.Spend):
            return (
                _UNWEIGHED
                if self.nested
                else Scene(self.imagined, use_of(self.side, here, None)).worth((effect,))
            )
        if isinstance(effect, RegionEffect):
            regions = (here,) if effect.here and here else self.content.surface
            best = max([self.worth_at(effect, region) for region in regions])
            if best > NEVER / 2:
                return max(best, 0.0 if effect.optional else best) * (1 + 0.7 * (effect.times - 1))
        elif (price := 0.0 if effect.cost is FREE else self.price(effect.cost)) < -NEVER:
            return self.gain(effect) - price + self.worth_of(effect.then, here)
        return self.worth_of(effect.otherwise, here)

    def worth_at(self, effect: RegionEffect, region: Region) -> float:
        """An effect in one region, with its price and what follows it."""
        worth = self.gain_at(effect, region)
        if worth > NEVER and effect.cost is not FREE:
            worth -= self.price(effect.cost)
        return worth + self.worth_of(effect.then, region) if effect.then and worth > NEVER / 2 else worth

    def kill(self, piece: Piece, hits: int) -> float:
        """Kill the better piece, unless that wastes a kill."""
        if piece is HUMAN_BASE:
            return 0.5
        return 0.2 if piece in (HUMAN_TROOP, ALIEN_TROOP) else 0.3 if hits % 3 or piece is LEADER else 0.1

    @cached_property
    def combat(self) -> CombatStatus:
        """The combat in progress."""
        combat = self.view.combat
        assert combat is not None
        return combat

    @cached_property
    def outcome(self) -> Callable[[int, int], float]:
        """This side's result if it adds to its own total and takes from its enemy's."""
        combat, sign = self.combat, 1 if self.side is ALIEN else -1
        region, enemy = combat.region, ENEMY[self.side]
        aliens = self.aliens(region) + len(combat.alien_bases)
        humans = self.humans(region) + combat.human_bases
        counted = any(combat.totals.values()) and not isinstance(self.prompt, prompts.React)
        strengths = {self.side: 0, enemy: 0} if counted else self._strengths(region)
        ours, theirs = (combat.totals[side] + strengths[side] for side in (self.side, enemy))
        to_come = combat.must_play[enemy] or isinstance(self.prompt, prompts.PickCombatCard) or self.view.bot
        luck = [(1 + change, odds) for change, odds in _LUCK] if to_come else [(0, 1.0)]

        def result(value: int, absorb: int) -> float:
            if combat.evaded:
                return 0.0
            pairs = [((ours + value, theirs + card - absorb)[::sign], odds) for card, odds in luck]
            return sign * sum(odds * exchange(both[0], both[1], aliens, humans) for both, odds in pairs)

        return result

    def _strengths(self, region: Region) -> dict[Side, int]:
        return {ALIEN: self.alien_strength(region), HUMAN: self.human_strength(region)}

    def card_play(self, value: int, absorb: int, card: CombatCard | None) -> float:
        """The result of playing a combat card, less a little for using up a good one."""
        if card is None:
            return self.outcome(value, absorb)
        if card.chain in (Chain.MUST, Chain.MAY):
            value += max([other.value for other in self.view.combat_hand if other is not card], default=0)
        return self.outcome(value, absorb) + 0.1 * len(card.after) - 0.015 * power_of(card)

    def boost(self, effect: effects.AddStrength) -> float:
        """The worth of more strength in the coming combat."""
        return self.outcome(1 + whole(effect.amount), 0) - self.outcome(1, 0) if self.view.combat else 0.0
