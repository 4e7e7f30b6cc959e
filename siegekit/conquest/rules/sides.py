"""The two sides of a fight: their Strength totals, abilities and Fight dice."""

from attrs import evolve

from siegekit.conquest import events
from siegekit.conquest.content.entries import ResistanceCard, ResistanceCounter, Ship, Unit
from siegekit.conquest.content.keywords import (
    ALIEN_KINDS,
    BARRAGE,
    BOLD,
    CUNNING,
    HUMAN_KINDS,
    NO_ABILITIES,
    Ability,
)
from siegekit.conquest.content.odds import Side, margin
from siegekit.conquest.content.vocabulary import Trait
from siegekit.conquest.state import State
from siegekit.kernel import D6
from siegekit.kernel.base import remembered


def sides(state: State) -> tuple[Side, Side]:
    """The attacker and its opponent as they stand, with every trait applied."""
    battle = state.fight
    attacker = alien_side(state, battle.attacker, battle.space)
    if battle.defender is None:
        opponent = _resistance_side(state, battle.counter)
        for card in state.cards[state.zones.borrowed]:
            attacker.strength += card.strength
    else:
        opponent = alien_side(state, battle.defender, battle.space)
        for trait in state.traits(battle.defender, battle.space):
            trait.adjust(opponent, attacker)
    for trait in state.traits(battle.attacker, battle.space):
        trait.adjust(attacker, opponent)
    if BOLD in opponent.abilities:
        for group in state.turn_order:
            opponent.strength += len(state.aliens_in(group, battle.space))
    return attacker, opponent


def alien_side(state: State, group: int, space: str) -> Side:
    """A group's aliens in one space, before any trait."""
    aliens = saucers = strength = 0
    for alien in state.aliens[group]:
        if alien.space == space:
            aliens += 1
            saucers += alien.ally is None
            strength += alien.ally.ally if alien.ally else state.races[group].strength
    return Side(strength, ALIEN_KINDS, NO_ABILITIES, aliens, saucers)


def counter_side(state: State, counter: Unit) -> Side:
    """A counter, or the face that a ship shows, before any trait."""
    return _face(counter, counter in state.cards[state.zones.damaged])


def _face(counter: Unit, is_damaged: bool) -> Side:
    if is_damaged and isinstance(counter, Ship):
        return Side(counter.damaged_strength, counter.kinds, frozenset(counter.damaged_abilities))
    return Side(counter.strength, counter.kinds, frozenset(counter.abilities))


@remembered(most=2048)
def _added_up(counter: Unit | None, is_damaged: bool, cards: tuple[ResistanceCard, ...]) -> Side:
    """A second Captain adds nothing but the super attack. The result is shared, and must not be adjusted."""
    side = _face(counter, is_damaged) if counter else Side(0, HUMAN_KINDS)
    has_captain = isinstance(counter, ResistanceCounter) and counter.captain
    for card in cards:
        if card.captain and has_captain:
            side.super_attack = True
        else:
            has_captain |= card.captain
            side.strength += card.strength
            side.kinds |= card.kinds
            side.abilities = side.abilities.union(card.abilities)
    return side


def _resistance_side(state: State, counter: Unit | None) -> Side:
    """The counter and cards of the fight added up, before any trait."""
    cards, zones = state.cards, state.zones
    total = _added_up(counter, counter in cards[zones.damaged], cards[zones.fighting])
    return Side(total.strength, total.kinds, total.abilities, 0, 0, False, total.super_attack)


def is_super_attack(state: State) -> bool:
    """Whether two Captains are in the fight, so that the resistance rolls no dice."""
    return _resistance_side(state, state.fight.counter).super_attack


def is_undecided(state: State) -> bool:
    """Whether both sides are still there to roll."""
    battle = state.battle
    return (
        battle is not None
        and not battle.routed
        and state.occupies(battle.attacker, battle.space)
        and (battle.defender is None or state.occupies(battle.defender, battle.space))
    )


def roll_missing_dice(state: State) -> None:
    """Roll whichever Fight dice are owed: all of them at first, later only those that a card calls for."""
    battle = state.fight
    attacker, opponent = sides(state)
    ours, theirs = battle.dice or ((), ())
    if len(ours) < attacker.dice or len(theirs) < opponent.dice:
        ours += D6.roll_many(state, attacker.dice - len(ours))
        theirs += D6.roll_many(state, opponent.dice - len(theirs))
        battle.dice = ours, theirs
        state.emit(events.DiceRolled, ours, theirs)
        note_causes(state, battle.attacker, attacker, opponent, CUNNING)
        if battle.defender is not None:
            note_causes(state, battle.defender, opponent, attacker, CUNNING)


def is_under_barrage(state: State) -> bool:
    return BARRAGE in sides(state)[1].abilities


def standing(state: State, group: int) -> tuple[int, bool]:
    """A fighting group's margin on the dice as they lie, and whether Strength counts: it does unless one crushes."""
    battle, (ours, theirs) = state.fight, sides(state)
    assert battle.dice is not None
    our_die, their_die = ours.best(battle.dice[0]), theirs.best(battle.dice[1])
    lead = margin(ours, our_die, theirs, their_die)
    return lead if group == battle.attacker else -lead, not (
        ours.crushes(our_die) or theirs.crushes(their_die)
    )


def added_by(state: State, group: int, trait: Trait) -> tuple[Side, Side]:
    """What a fighting group's trait gives to its own side and to its foe."""
    both = sides(state)
    ours, theirs = both if group == state.fight.attacker else (both[1], both[0])
    ours = Side(0, ours.kinds, NO_ABILITIES, ours.aliens, ours.saucers)
    theirs = Side(0, theirs.kinds, NO_ABILITIES, theirs.aliens, theirs.saucers)
    trait.adjust(ours, theirs)
    return ours, theirs


def sways(state: State, group: int, trait: Trait, sign: int) -> bool:
    """Whether gaining the trait (`sign` 1) or losing it (-1) works against the result that the dice show."""
    (ours, theirs), (lead, by_strength) = added_by(state, group, trait), standing(state, group)
    if ours.abilities or theirs.abilities or theirs.shielded or ours.super_attack or theirs.super_attack:
        return True
    swing = sign * (ours.strength - theirs.strength)
    return (ours.shielded and lead < 0) or (by_strength and swing != 0 and swing * lead <= 0)


def note_causes(state: State, group: int, ours: Side, theirs: Side, ability: Ability) -> None:
    """An Event in play that lends a side the `ability` just rolled for can no longer be cancelled."""
    for at, lasting in enumerate(state.lasting):
        if not lasting.caused_roll and (traits := lasting.traits_for(group)):
            own, foe = Side(0, ours.kinds), Side(0, theirs.kinds)
            for trait in traits:
                trait.adjust(own, foe)
            if ability in own.abilities or ability in foe.abilities:
                noted = evolve(lasting, caused_roll=True)
                state.lasting = (*state.lasting[:at], noted, *state.lasting[at + 1 :])
