"""Alien bases: building, occupying, detecting and losing them."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from attrs import evolve, frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content import occasions
from siegekit.earthsiege.content.entries import BaseAbility, Region, named
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_BASES,
    DETECTION_TOKENS,
    PARTY,
    PerkKind,
    Role,
    Side,
)
from siegekit.earthsiege.content.vocabulary import Effect
from siegekit.earthsiege.moves import ChooseAbility, ChooseBase, ChoosePiece, PickCard
from siegekit.earthsiege.rules.cards import (
    TakeCombatCard,
    discard,
    discard_actions,
    reveal_bot_card,
    trash_baseless_cards,
)
from siegekit.earthsiege.rules.choices import Choice, OpenChoice, ask, force_moves
from siegekit.earthsiege.rules.performing import RegionEffect, perform
from siegekit.earthsiege.rules.salvage import reward_outside_combat
from siegekit.earthsiege.state import AlienBase, BaseNumber, State
from siegekit.kernel import NO_MOVES, PASSING, Move, Moves, Step
from siegekit.kernel.cards import announce


def replace_base(state: State, changed: AlienBase) -> None:
    """Put `changed` in the place of the standing base with its number."""
    state.alien_bases = tuple(changed if b.number == changed.number else b for b in state.alien_bases)


def turn_out(state: State, number: int) -> Region:
    """Stand a base's occupant in its region, to be removed from there. Returns the region."""
    base = state.alien_base(number)
    assert base.occupant is not None
    replace_base(state, evolve(base, occupant=None))
    state.pieces[base.occupant][base.region] += 1
    state.emit(events.OccupantChanged, number, base.occupant, False)
    return base.region


def destroy_alien_base(state: State, base: AlienBase) -> None:
    """The base goes with its occupant and its ability. Domination under it stays."""
    state.alien_bases = tuple(other for other in state.alien_bases if other.number != base.number)
    state.emit(events.BaseDestroyed, base.number, base.region)
    announce(state, occasions.LoseBase, PARTY[ALIEN], base.region.name)
    if base.ability is None:
        return
    if base.ability.combat_cards:
        trash_baseless_cards(state)
    if any(perk.kind is PerkKind.HAND_SIZE for perk in base.ability.perks):
        hand = state.cards[state.zones.actions[ALIEN].hand]
        discard_actions(state, ALIEN, len(hand) - state.hand_size(ALIEN))


@frozen
class Overrun(Step):
    """An empty, detected base falls to any Human Force in its region."""

    region: Region

    def run(self, state: State) -> None:
        empty = [base for base in state.detected_bases(self.region) if base.occupant is None]
        if empty and state.human_forces(self.region):
            state.push(self)
            reward_outside_combat(state)
            destroy_alien_base(state, empty[0])


@frozen(kw_only=True)
class BuildAlienBase(RegionEffect):
    """Build an Alien base where a Force is. With `anywhere`, none need be, and an occupant comes from Orbit."""

    anywhere: bool = False

    role: ClassVar[Role | None] = Role.HIVE

    def deed(self) -> str:
        return "build an Alien base" + ("" if self.anywhere or self.here else " where you have a Force")

    def regions(self, state: State) -> Iterable[Region]:
        if state.is_bot(ALIEN):
            taken = [base.region for base in state.alien_bases]
            free = [r for r in state.content.nations if state.alien_forces(r) and r not in taken]
            return free if len(taken) < ALIEN_BASES else []
        return state.content.surface if self.anywhere else state.alien_regions()

    def act(self, state: State, side: Side, region: Region) -> None:
        source = state.content.orbit if self.anywhere else region
        state.push(ask(state, Role.HIVE, PickAbility, region, source))
        if len(state.alien_bases) == ALIEN_BASES:
            state.push(ask(state, Role.HIVE, Dismantle))


@frozen
class Dismantle(Choice):
    """All four bases stand, so one must go if another is to be built. Its occupant stays in the region."""

    def moves(self, state: State) -> Moves:
        return state.menu.base.all | PASSING

    def apply(self, state: State, move: ChooseBase) -> None:
        base = state.alien_base(move.number)
        if base.occupant:
            state.pieces[base.occupant][base.region] += 1
        destroy_alien_base(state, base)

    def __str__(self) -> str:
        return "No Alien base is left in the supply. Remove one from the map to build with, or pass."


@frozen
class PickAbility(OpenChoice):
    """The new base takes an ability that no standing base has. The bot's bases have none."""

    region: Region
    occupant_from: Region

    def moves(self, state: State) -> Moves:
        if state.is_bot(ALIEN) or len(state.alien_bases) == ALIEN_BASES:
            return NO_MOVES
        taken = [base.ability for base in state.alien_bases]
        return state.menu.ability.of(each for each in state.content.base_abilities if each not in taken)

    def apply(self, state: State, move: ChooseAbility) -> None:
        self._build(state, move.ability)

    def passed(self, state: State) -> None:
        if len(state.alien_bases) < ALIEN_BASES:
            self._build(state, None)

    def _build(self, state: State, ability: BaseAbility | None) -> None:
        number = min(set(range(1, ALIEN_BASES + 1)) - {base.number for base in state.alien_bases})
        bases = (*state.alien_bases, AlienBase(number, self.region, ability))
        state.alien_bases = tuple(sorted(bases, key=lambda base: base.number))
        state.emit(events.BaseBuilt, number, self.region, ability)
        announce(state, occasions.GainBase, PARTY[ALIEN], self.region.name)
        if ability:
            perform(state, ability.effects, ALIEN, self.region, ability)
        cards = [named(state.content.combat_cards, name) for name in ability.combat_cards] if ability else []
        state.push(*[TakeCombatCard(card, True) for card in cards])
        state.push(ask(state, Role.SPEAR, Occupy, number, self.occupant_from))

    def __str__(self) -> str:
        return f"Choose the ability of the new base in {self.region}."


def offer_occupation(state: State, region: Region) -> None:
    """A Force that arrives may enter an empty base."""
    for base in reversed(state.alien_bases):
        if base.region is region and base.occupant is None:
            state.push(ask(state, Role.SPEAR, Occupy, base.number, region))


@frozen
class Occupy(OpenChoice):
    """Does a Force from `source` enter this empty base?"""

    number: BaseNumber
    source: Region

    def moves(self, state: State) -> Moves:
        if not any(base.number == self.number and base.occupant is None for base in state.alien_bases):
            return NO_MOVES
        return force_moves(state, ALIEN, self.source) | PASSING

    def apply(self, state: State, move: ChoosePiece) -> None:
        state.pieces[move.piece][self.source] -= 1
        replace_base(state, evolve(state.alien_base(self.number), occupant=move.piece))
        state.emit(events.OccupantChanged, self.number, move.piece, True)

    def __str__(self) -> str:
        return f"Choose a Force from {self.source} to occupy base {self.number}, or pass."


def _change_detection(state: State, number: int, change: int) -> None:
    base = evolve(state.alien_base(number), detection=state.alien_base(number).detection + change)
    replace_base(state, base)
    state.emit(events.DetectionChanged, number, base.detection, base.detected)
    state.push(Overrun(base.region))


def detect(state: State, number: int) -> None:
    """Place a detection token, taking it from another base if none is spare."""
    if sum(base.detection for base in state.alien_bases) < DETECTION_TOKENS:
        _change_detection(state, number, 1)
    else:
        state.push(ask(state, Role.GOVERNMENT, MoveDetection, number))


@frozen
class MoveDetection(Choice):
    """Which base gives up a detection token for base `number`?"""

    number: BaseNumber

    def moves(self, state: State) -> Moves:
        marked = [base.number for base in state.alien_bases if base.detection and base.number != self.number]
        return state.menu.base.of(marked) | PASSING

    def bot_move(self, state: State, moves: Sequence[Move]) -> Move:
        return moves[-1]

    def apply(self, state: State, move: ChooseBase) -> None:
        _change_detection(state, move.number, -1)
        _change_detection(state, self.number, 1)

    def __str__(self) -> str:
        return f"No detection token is spare. Move one from another base to base {self.number}, or pass."


def undetected_bases(state: State, region: Region | None = None) -> list[int]:
    """The numbers of the bases still to be detected, in one region or in all."""
    return [base.number for base in state.alien_bases if not base.detected and region in (None, base.region)]


@frozen
class PickHiddenBase(OpenChoice):
    """Which undetected base, in `region` or anywhere, is detected or, with `surveyed`, looked for?"""

    region: Region | None
    surveyed: bool

    def moves(self, state: State) -> Moves:
        return state.menu.base.of(undetected_bases(state, self.region))

    def bot_move(self, state: State, moves: Sequence[Move]) -> Move:
        bases = [state.alien_base(number) for number in undetected_bases(state, self.region)]
        return ChooseBase(min(bases, key=lambda base: state.content.regions.index(base.region)).number)

    def apply(self, state: State, move: ChooseBase) -> None:
        if not self.surveyed:
            detect(state, move.number)
        elif state.is_bot(ALIEN):
            _survey_bot(state, move.number)
        else:
            state.push(ask(state, Role.SPEAR, ShowCards, move.number))

    def __str__(self) -> str:
        return f"Choose the Alien base {'for the satellites to look for' if self.surveyed else 'to detect'}."


def _survey_bot(state: State, number: int) -> None:
    deck = state.zones.alien_bot
    if not any(card.evades for card in reveal_bot_card(state, deck, to=deck.discards)):
        detect(state, number)


@frozen
class ShowCards(Choice):
    """The Alien shows two combat cards that cannot evade. If it has no two, it passes and the base is found."""

    number: BaseNumber

    def moves(self, state: State) -> Moves:
        deck = state.zones.combat[ALIEN]
        plain = [card for card in state.cards[deck.hand] if not card.evades]
        return state.menu.card.of(plain) if len(plain) + len(state.cards[deck.shown]) >= 2 else NO_MOVES

    def apply(self, state: State, move: PickCard) -> None:
        deck = state.zones.combat[ALIEN]
        state.move(move.card, deck.hand, to=deck.shown)
        state.emit(events.CardShown, move.card)
        state.push(self if len(state.cards[deck.shown]) < 2 else ask(state, Role.MILITARY, DiscardShown))

    def passed(self, state: State) -> None:
        deck = state.zones.combat[ALIEN]
        state.move_all(deck.shown, to=deck.hand)
        detect(state, self.number)

    def __str__(self) -> str:
        return f"Satellites seek base {self.number}. Show two combat cards that cannot evade, if you can."


@frozen
class DiscardShown(Choice):
    """The Human may have one of the two shown cards discarded."""

    def moves(self, state: State) -> Moves:
        return state.menu.card.of(state.cards[state.zones.combat[ALIEN].shown]) | PASSING

    def apply(self, state: State, move: PickCard) -> None:
        deck = state.zones.combat[ALIEN]
        discard(state, move.card, deck.shown, deck)
        self.passed(state)

    def passed(self, state: State) -> None:
        deck = state.zones.combat[ALIEN]
        state.move_all(deck.shown, to=deck.hand)

    def __str__(self) -> str:
        return "The base stays hidden. Choose a shown card for the Alien to discard, or pass."


@frozen(kw_only=True)
class Detect(Effect):
    """Place a detection token on an Alien base."""

    def words(self) -> str:
        return "place a detection token on an Alien base"

    def possible(self, state: State, here: Region | None) -> bool:
        return bool(undetected_bases(state))

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        state.push(ask(state, Role.GOVERNMENT, PickHiddenBase, None, False))


@frozen(kw_only=True)
class Survey(Detect):
    """Detect an Alien base, unless the Alien shows two combat cards that cannot evade and loses one."""

    def words(self) -> str:
        return "detect an Alien base, unless the Alien shows two combat cards that cannot evade and loses one"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        state.push(ask(state, Role.GOVERNMENT, PickHiddenBase, None, True))


@frozen(kw_only=True)
class Cloak(Effect):
    """Remove a detection token from an Alien base."""

    def words(self) -> str:
        return "remove a detection token from an Alien base"

    def possible(self, state: State, here: Region | None) -> bool:
        return any(base.detection for base in state.alien_bases)

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        state.push(ask(state, Role.HIVE, PickCloaked))


@frozen
class PickCloaked(OpenChoice):
    """Which base sheds a detection token?"""

    def moves(self, state: State) -> Moves:
        return state.menu.base.of(base.number for base in state.alien_bases if base.detection)

    def apply(self, state: State, move: ChooseBase) -> None:
        _change_detection(state, move.number, -1)

    def __str__(self) -> str:
        return "Choose the base that loses a detection token."
