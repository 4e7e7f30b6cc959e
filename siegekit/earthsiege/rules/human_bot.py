"""The Human bot's turn."""

from typing import Annotated

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import HumanBotCard, Region
from siegekit.earthsiege.content.keywords import (
    ELITE,
    HUMAN,
    HUMAN_BASE,
    HUMAN_TROOP,
    LABS,
    MAX_AGGRESSION,
    RESISTANCE,
    THREAT_NEEDED,
    Measure,
    Piece,
    Side,
)
from siegekit.earthsiege.content.vocabulary import Effect
from siegekit.earthsiege.rules.cards import reveal_bot_card
from siegekit.earthsiege.rules.funding import fund_bot
from siegekit.earthsiege.rules.measures import has_support, has_target, take_measure, victims
from siegekit.earthsiege.rules.money import gain_dollars, spend_dollars
from siegekit.earthsiege.rules.movement import has_enemy
from siegekit.earthsiege.rules.nouns import Score
from siegekit.earthsiege.rules.openings import does_something
from siegekit.earthsiege.rules.performing import perform
from siegekit.earthsiege.rules.pieces import activate, add, move_force, room_in
from siegekit.earthsiege.rules.targeting import human_target
from siegekit.earthsiege.rules.threat import RaiseThreat
from siegekit.earthsiege.state import State
from siegekit.kernel import Step, Within
from siegekit.kernel.base import counted
from siegekit.kernel.cards import Compare, Effects, If, spoken

BASE_PRICE = LAB_PRICE = 2


@frozen
class HumanBotActs(Step):
    """Reveal a card: funding, its effect, its ALSO, and a default action if the effect could do nothing."""

    def run(self, state: State) -> None:
        deck = state.zones.human_bot
        for card in reveal_bot_card(state, deck, to=deck.discards):
            fund_bot(state, card)
            target = human_target(state)
            if not does_something(state, (card.effect,), HUMAN, target, card):
                state.push(HumanBotDefaults())
            state.push(HumanBotAlso(card))
            perform(state, (card.effect,), HUMAN, target, card)


@frozen
class HumanBotAlso(Step):
    """The card's possible effect."""

    card: HumanBotCard

    def run(self, state: State) -> None:
        if self.card.also:
            perform(state, (self.card.also,), HUMAN, human_target(state), self.card)


@frozen
class HumanBotDefaults(Step):
    """The first of the five default actions that applies."""

    def run(self, state: State) -> None:
        state.emit(events.BotDefaulted, HUMAN)
        target = human_target(state)
        for action in (_confront, _liberate, _spread, _muster, _build):
            if action(state, target):
                return


def _origins(state: State) -> list[Region]:
    """Reverse region order, and then Antarctica, where only a detected base draws the bot."""
    return [*reversed(state.content.nations), *(r for r in state.content.earth if not r.spaces)]


def _movers(state: State, target: Region, count: int, distance: int) -> list[tuple[Piece, Region]]:
    """The Forces that go to `target`: Elites first, then in reverse region order, as far as there is room."""
    bearings = state.content.bearings[target]
    origins = [region for region in _origins(state) if 0 < bearings[region][0] <= distance]
    forces = [(p, at) for p in (ELITE, HUMAN_TROOP) for at in origins for _ in range(state.pieces[p][at])]
    return forces[: min(count, room_in(state, target))]


def _confront(state: State, target: Region) -> bool:
    movers = (
        _movers(state, target, 2, 1) if state.alien_forces(target) or state.occupied_bases(target) else []
    )
    for piece, origin in movers:
        move_force(state, piece, origin, target)
    return bool(movers)


def _liberate(state: State, target: Region) -> bool:
    """Unlike a player's Threat 2 action, this one works in a surrendered region too."""
    measure = Measure.RESISTANCE
    able = state.aggression >= 2 and has_support(state, measure, target) and state.domination[target] > 0
    if able:
        take_measure(state, measure, target)
    return able


def _spread(state: State, target: Region) -> bool:
    most = max(map(state.human_forces, state.content.earth))
    if state.aggression == MAX_AGGRESSION or most < 2:
        return False
    for origin in _origins(state):
        empty = [r for r in state.content.neighbours[origin] if r.spaces and not state.human_forces(r)]
        if empty and state.human_forces(origin) == most:
            move_force(state, ELITE if state.pieces[ELITE][origin] else HUMAN_TROOP, origin, empty[0])
            return True
    return False


def _troop_fits(state: State, region: Region) -> bool:
    return state.supply(HUMAN_TROOP) > 0 and room_in(state, region) > 0


def _muster(state: State, target: Region) -> bool:
    pieces = [HUMAN_TROOP] * _troop_fits(state, target)
    pieces += [RESISTANCE] * bool(target.spaces and state.supply(RESISTANCE))
    for piece in pieces:
        add(state, piece, target)
    return bool(pieces)


def _build(state: State, target: Region) -> bool:
    able = state.supply(HUMAN_BASE) > 0
    if able:
        spend_dollars(state, BASE_PRICE)
        add(state, HUMAN_BASE, target)
    return able


def human_bot_attacks(state: State, region: Region) -> bool:
    """Whether its Forces and its research box's Kill value outnumber the Alien Forces that would fight."""
    occupants = sum(base.occupant is not None for base in state.detected_bases(region))
    aliens = state.alien_forces(region) + occupants
    return state.human_forces(region) + state.content.research_track[state.bot_box].kill > aliens


@frozen(kw_only=True)
class BotRecruit(Effect):
    """The Human bot places a Troop at each of its bases, and pays $1 if it can."""

    def words(self) -> str:
        return "place a Troop at each Human base, and pay $1 if possible"

    def possible(self, state: State, here: Region | None) -> bool:
        has_base = any(state.pieces[HUMAN_BASE].values())
        return state.is_bot(HUMAN) and has_base and state.supply(HUMAN_TROOP) > 0

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        bases = [region for region, count in state.pieces[HUMAN_BASE].items() for _ in range(count)]
        for region in bases[: state.supply(HUMAN_TROOP)]:
            add(state, HUMAN_TROOP, region)
        spend_dollars(state, 1)


@frozen(kw_only=True)
class BotBuildBase(Effect):
    """The Human bot pays $2 for a base and a Troop in the target region."""

    def words(self) -> str:
        return f"pay ${BASE_PRICE} for a base and a Troop in the target region"

    def possible(self, state: State, here: Region | None) -> bool:
        affordable = state.is_bot(HUMAN) and state.dollars >= BASE_PRICE
        return affordable and (state.supply(HUMAN_BASE) > 0 or _troop_fits(state, human_target(state)))

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        target = human_target(state)
        if not _build(state, target):
            spend_dollars(state, BASE_PRICE)
        if _troop_fits(state, target):
            add(state, HUMAN_TROOP, target)


def _lab_site(state: State) -> Region | None:
    """The first base without a lab, if the bot can build one."""
    sites = [region for region, bases in state.pieces[HUMAN_BASE].items() if bases > state.labs.count(region)]
    return sites[0] if sites and state.dollars >= LAB_PRICE and len(state.labs) < LABS else None


def _can_advance(state: State) -> bool:
    return any(box.price <= state.dollars for box in state.content.research_track[state.bot_box + 1 :][:1])


@frozen(kw_only=True)
class BotResearch(Effect):
    """The Human bot gains $1 a lab, pays $2 for a lab at a base without one, and buys the next research box."""

    def words(self) -> str:
        return (
            f"gain $1 a lab, pay ${LAB_PRICE} for a lab at a base without one, and buy the next research box"
        )

    def possible(self, state: State, here: Region | None) -> bool:
        return state.is_bot(HUMAN) and bool(state.labs or _lab_site(state) or _can_advance(state))

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        gain_dollars(state, len(state.labs))
        if site := _lab_site(state):
            spend_dollars(state, LAB_PRICE)
            state.labs += (site,)
            state.emit(events.LabBuilt, site)
        if _can_advance(state):
            state.bot_box += 1
            box = state.content.research_track[state.bot_box]
            spend_dollars(state, box.price)
            state.emit(events.BotAdvanced, box)


@frozen(kw_only=True)
class BotAdvance(Effect):
    """The Human bot moves Forces against its target. If none can come, those already there count as having moved."""

    forces: int = 1
    distance: Annotated[int, Within(1, 20)] = 1

    def words(self) -> str:
        origin = "adjacent regions" if self.distance == 1 else f"up to {self.distance} regions away"
        return (
            f"if the target region holds an enemy, move {counted(self.forces, 'Force')} there from {origin}"
        )

    def possible(self, state: State, here: Region | None) -> bool:
        target = human_target(state)
        if not (state.is_bot(HUMAN) and has_enemy(state, HUMAN, target)):
            return False
        ready = state.human_forces(target) > 0 and human_bot_attacks(state, target)
        return ready or bool(_movers(state, target, self.forces, self.distance))

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        target = human_target(state)
        activate(state, HUMAN, target)
        for piece, origin in _movers(state, target, self.forces, self.distance):
            move_force(state, piece, origin, target)


@frozen(kw_only=True)
class BotExpose(RaiseThreat):
    """Raise Threat, if the Alien has scored this much `domination`: short for an `if`."""

    domination: int = 0

    def _meaning(self) -> Effects:
        return (If(Compare(Score(), self.domination), (RaiseThreat(),)),)

    def words(self) -> str:
        return spoken(self)


@frozen(kw_only=True)
class BotThreatAction(Effect):
    """The Human bot takes this Threat action at its target. Awareness is free, and Conflict ignores a surrender."""

    measure: Measure

    def words(self) -> str:
        return f"with Threat {THREAT_NEEDED[self.measure]}+ in the target region, take {self.measure.label} there"

    def possible(self, state: State, here: Region | None) -> bool:
        target = human_target(state)
        if not (state.is_bot(HUMAN) and target.spaces and has_support(state, self.measure, target)):
            return False
        if self.measure is Measure.CONFLICT:
            return bool(victims(state, target))
        if self.measure is Measure.AWARENESS:
            return state.supply(RESISTANCE) > 0
        return has_target(state, self.measure, target)

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        take_measure(state, self.measure, human_target(state))
