"""The table as either side reads it, and the judgements that both share."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, TypeAlias

from siegekit.earthsiege import effects, moves, prompts
from siegekit.earthsiege.content.entries import ActionCard, CombatCard, Region, Technology, usual_value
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
    Piece,
    Side,
    Timing,
)
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.content.vocabulary import FREE, Cost, Effect, Effects, is_plain
from siegekit.earthsiege.players.odds import Odds, Punch, best_punch, odds, punch_of
from siegekit.earthsiege.players.weights import Weights
from siegekit.earthsiege.prospects import TURNS_A_YEAR, power_of, turns_to_fund
from siegekit.earthsiege.rules.openings import use_of
from siegekit.earthsiege.rules.performing import RegionEffect
from siegekit.earthsiege.state import AlienBase, State
from siegekit.earthsiege.view.fields import CombatStatus, View
from siegekit.kernel import Decision, Move, Pass
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import AnyEffect, Scene, imagined, whole

NEVER = -9.0
"""The worth of something that cannot be done."""

_UNWEIGHED = 0.15

Judges: TypeAlias = dict[type, Callable[[Any, Any], float]]
"""For each class of move or effect, its worth at a table. The types of both follow from the key."""
LocalJudges: TypeAlias = dict[type, Callable[[Any, Any, Region], float]]
"""The same for effects in a region. They give `NEVER` where the effect cannot happen."""


@remembered
def _verb_of(effect: AnyEffect) -> type | None:
    """The class of an effect that needs no scene to be weighed."""
    return type(effect) if is_plain(effect) else None


@remembered
def _arms(researched: tuple[Technology, ...]) -> int:
    """How many combat cards these technologies gave."""
    return sum([isinstance(effect, effects.GainCombatCard) for tech in researched for effect in tech.effects])


class Table:
    """One decision's view. A side's subclass says what its own moves and effects are worth."""

    def __init__(self, view: View, weights: Weights, side: Side, nested: bool) -> None:
        self.view, self.weights, self.side = view, weights, side
        self.nested = nested
        """Whether it weighs a verb for the card language, and so must not ask the language in turn."""
        self.prompt: Decision | None = view.prompt
        self.content: Content = view.spec.content
        pieces = view.pieces
        self.troops: Mapping[Region, int] = pieces[ALIEN_TROOP]
        self.leaders: Mapping[Region, int] = pieces[LEADER]
        self.soldiers: Mapping[Region, int] = pieces[HUMAN_TROOP]
        self.elites: Mapping[Region, int] = pieces[ELITE]
        self.forts: Mapping[Region, int] = pieces[HUMAN_BASE]
        self.resistance: Mapping[Region, int] = pieces[RESISTANCE]
        self.delegations: Mapping[Region, int] = pieces[DELEGATION]
        self.domination: Mapping[Region, int] = view.domination
        self.bases: tuple[AlienBase, ...] = view.alien_bases
        self.threat: int = view.threat
        self.manned = [base.region for base in self.bases if base.occupant]
        nations = len(self.content.nations)
        self.turns_this_year = turns_to_fund(nations - len(view.funded), nations, view.cards_left(HUMAN))
        self.turns_left: float = TURNS_A_YEAR * (YEARS - view.year) + self.turns_this_year
        self.future = min(1.0, self.turns_left / (1.5 * TURNS_A_YEAR))
        """How much of an investment there is still time to earn back."""
        self.soon = min(1.0, self.turns_left / 4)
        """The same, for what pays within a few turns."""
        self._worths: dict[AnyEffect, float] = {}
        self.in_aftermath = False
        """Whether what follows a battle is being weighed. It may lead to battles, whose own sequels are left out."""

    def move_judges(self) -> Judges:
        """How this side rates each class of move."""
        raise NotImplementedError

    def effect_judges(self) -> Judges:
        """How it rates the effects that need no region."""
        raise NotImplementedError

    def local_judges(self) -> LocalJudges:
        """How it rates the effects in a region."""
        raise NotImplementedError

    def keeping(self, card: ActionCard) -> float:
        """The worth of still holding a card."""
        raise NotImplementedError

    def spending(self, card: ActionCard) -> float:
        """The cost of giving up a card for its instant."""
        raise NotImplementedError

    def price(self, cost: Cost) -> float:
        """The worth of what a price takes, or far too much if it cannot be met."""
        raise NotImplementedError

    def result(self, chances: Odds, region: Region) -> float:
        """The worth of a combat to this side."""
        raise NotImplementedError

    def ratings(self, legal: tuple[Move, ...], scale: float) -> list[float]:
        """The worth of each move, times `scale`. It compares only with the other moves of this decision."""
        judges = self.move_judges()
        return [scale * judges.get(type(move), _indifference)(self, move) for move in legal]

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
    def hand(self) -> tuple[ActionCard, ...]:
        """This side's action cards."""
        return self.view.hand

    @cached_property
    def combat_hand(self) -> tuple[CombatCard, ...]:
        """This side's combat cards."""
        return self.view.combat_hand

    @cached_property
    def activated(self) -> tuple[Region, ...]:
        """Where the active side may already fight."""
        return self.view.activated

    @cached_property
    def punch(self) -> Punch:
        """This side's strongest play in a combat."""
        return best_punch(self.combat_hand)

    @cached_property
    def enemy_card(self) -> int:
        """What the enemy's cards usually add in a combat."""
        view = self.view
        if view.spec.options.bot and (bot := view.bot):
            return bot.box.value + bot.box.absorb if bot.side is HUMAN else 1 + min(bot.tokens, 2)
        return 1 if self.side is HUMAN else 2 + (_arms(view.researched) + 1) // 3

    # Effects

    @cached_property
    def here(self) -> Region | None:
        """The region that the prompt is about."""
        return self.prompt.region if isinstance(self.prompt, prompts.React) else None

    def worth_of(self, chain: Effects, here: Region | None = None) -> float:
        """The worth of several effects."""
        total = 0.0
        for effect in chain:
            worth = self._worths.get(effect) if here is None else self._worth(effect, here)
            if worth is None:
                self._worths[effect] = 0.0  # Research may lead to more research.
                worth = self._worths[effect] = self._worth(effect, None)
            total += worth
        return total

    @cached_property
    def imagined(self) -> State:
        """A position that fits the view, for the card language to weigh its words in."""
        state: State = imagined(self.view)
        return state

    def _worth(self, effect: AnyEffect, here: Region | None) -> float:
        verb = _verb_of(effect)
        if verb is not None and isinstance(effect, Effect):
            if verb in self.effect_judges():
                price = 0.0 if effect.cost is FREE else self.price(effect.cost)
                if price >= -NEVER:
                    return self.worth_of(effect.otherwise, here)
                return self.effect_judges()[verb](self, effect) - price + self.worth_of(effect.then, here)
            if verb in self.local_judges() and isinstance(effect, RegionEffect):
                return self._best_place(effect, here)
        if self.nested:
            return _UNWEIGHED
        return Scene(self.imagined, use_of(self.side, here, None)).worth((effect,))

    def _best_place(self, effect: RegionEffect, here: Region | None) -> float:
        price = 0.0 if effect.cost is FREE else self.price(effect.cost)
        best, place, judge = NEVER, None, self.local_judges()[type(effect)]
        if price < -NEVER:
            for region in (here,) if effect.here and here else self.content.surface:
                worth = judge(self, effect, region)
                if worth > best:
                    best, place = worth, region
        if place is None:
            return self.worth_of(effect.otherwise, here)
        best += self.worth_of(effect.then, place) - price
        return (max(best, 0.0) if effect.optional else best) * (1 + 0.7 * (effect.times - 1))

    def worth_at(self, effect: RegionEffect, region: Region) -> float:
        """An effect in one region, with its price and what follows it. A user's subclass counts as its base."""
        judges, worth = self.local_judges(), _UNWEIGHED
        for kind in type(effect).__mro__:
            if kind in judges:
                worth = judges[kind](self, effect, region)
                break
        price = 0.0 if effect.cost is FREE else self.price(effect.cost)
        return worth - price + self.worth_of(effect.then, region)

    # Cards

    def play_action(self, move: moves.PlayAction) -> float:
        """A card's action, less the worth of keeping the card."""
        return self.worth_of(move.action.effects) - self.keeping(move.card) / self.hand.count(move.card) ** 2

    def play_instant(self, move: moves.PlayInstant) -> float:
        """An instant, less the card that it uses up."""
        return self.free_play(self.worth_of(move.instant.effects, self.here) - self.spending(move.card))

    def use_power(self, move: moves.UsePower) -> float:
        """A power, less the worth of saving the use."""
        power = move.power
        if power.timing is Timing.COMBAT_CARD:
            after = self.worth_of(power.effects, self.combat.region)
            return self.outcome(usual_value(power.value), 0) + after - 0.12 * self.future
        worth = self.worth_of(power.effects, self.here)
        if power.timing is Timing.ACTION:
            return worth - 0.1
        return self.free_play(worth - (0.12 if self.here else 0.25) * self.future)

    def free_play(self, worth: float) -> float:
        """A play that costs no action goes before the action if it is any good, and is otherwise left."""
        if isinstance(self.prompt, prompts.TakeAction):
            return worth + 3 if worth > 0 else worth - 2
        return worth

    def trashing(self, card: CombatCard) -> float:
        """The worth of being rid of a combat card."""
        return 0.1 * (1.3 - power_of(card)) * self.future - self.price(Cost(alloys=card.trash_cost)) / 2

    # The combat in progress

    @cached_property
    def combat(self) -> CombatStatus:
        """The combat in progress."""
        combat = self.view.combat
        assert combat is not None
        return combat

    @cached_property
    def totals(self) -> tuple[int, int]:
        """The Alien's and the Human's totals so far, with the pieces even before they are counted."""
        combat = self.combat
        alien, human = combat.totals[ALIEN], combat.totals[HUMAN]
        if isinstance(self.prompt, prompts.Declare | prompts.PickCombatCard | prompts.MayEvade):
            return alien, human
        wall = combat.human_bases * (self.view.defence - 1)
        return alien + self.alien_strength(combat.region), human + self.human_strength(combat.region) + wall

    @cached_property
    def enemy_to_play(self) -> bool:
        """Whether an enemy card is still to be seen."""
        combat, enemy = self.combat, ENEMY[self.side]
        return bool(combat.must_play[enemy] or combat.may_play[enemy] or not combat.played[enemy])

    def chances(self, value: int, absorb: int) -> Odds:
        """How the combat stands if this side adds to its own total and takes from its enemy's."""
        combat, region = self.combat, self.combat.region
        alien, human = self.totals
        theirs = self.enemy_card * self.enemy_to_play - absorb
        return odds(
            alien + (value if self.side is ALIEN else theirs),
            human + (theirs if self.side is ALIEN else value),
            self.troops[region] + len(combat.alien_bases),
            self.leaders[region],
            self.soldiers[region],
            self.elites[region],
            self.view.defence if combat.human_bases else 0,
            ENEMY[self.side] if self.enemy_to_play else None,
        )

    def outcome(self, value: int, absorb: int) -> float:
        """The worth of those chances."""
        return 0.0 if self.combat.evaded else self.result(self.chances(value, absorb), self.combat.region)

    def card_play(self, card: CombatCard) -> float:
        """The result of playing a combat card, less a little for using up a good one."""
        punch = punch_of(card, self.combat_hand)
        return self.outcome(punch.value, punch.absorb) - 0.015 * power_of(card)

    def boost(self, amount: int) -> float:
        """The worth of more strength in the coming combat."""
        if self.view.combat is None:
            return 0.0
        punch = self.punch
        return self.outcome(punch.value + amount, punch.absorb) - self.outcome(punch.value, punch.absorb)

    def kill(self, piece: Piece, hits: int) -> float:
        """Kill the better piece, unless that wastes a kill."""
        if piece is HUMAN_BASE:
            return 0.5
        return 0.2 if piece in (HUMAN_TROOP, ALIEN_TROOP) else 0.3 if hits % 3 or piece is LEADER else 0.1


def _indifference(table: Table, move: Move) -> float:
    return 0.0


def _from_hand(table: Table, move: Move) -> float:
    return max([table.card_play(card) for card in table.combat_hand])


def declining(table: Table, move: Move) -> float:
    """A pass is worth nothing, unless it leaves a combat as it stands."""
    return table.outcome(0, 0) - 0.005 if isinstance(table.prompt, prompts.Declare) else 0.0


SHARED_MOVES: Judges = {
    moves.PlayAction: lambda table, move: table.play_action(move),
    moves.PlayInstant: Table.play_instant,
    moves.UsePower: Table.use_power,
    moves.Discard: lambda table, move: -table.keeping(move.card),
    moves.Keep: lambda table, move: table.keeping(move.card) + 0.01,
    moves.TrashHeld: lambda table, move: table.trashing(move.card) + 0.01,
    moves.TrashDiscarded: lambda table, move: table.trashing(move.card),
    moves.FromHand: _from_hand,
    Pass: declining,
}
SHARED_EFFECTS: Judges = {effects.AddStrength: lambda table, effect: table.boost(whole(effect.amount))}
