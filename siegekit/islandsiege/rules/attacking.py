"""The Attack action, step by step."""

from typing import ClassVar

from attrs import frozen

from siegekit.islandsiege.content.abilities import SeeHand, abilities_of
from siegekit.islandsiege.content.entries import Fort
from siegekit.islandsiege.content.occasions import LaunchAttack, SufferAttack
from siegekit.islandsiege.events import Attacked, Spied
from siegekit.islandsiege.moves import Reinforce
from siegekit.islandsiege.rules.leadership import PickOrder
from siegekit.islandsiege.rules.losses import destroy_fort
from siegekit.islandsiege.rules.rolling import RollDice, modifiers_for
from siegekit.islandsiege.rules.waves import PickAttackColour, PickFollowUp, coloured, reinforce
from siegekit.islandsiege.state import UNMODIFIED, State
from siegekit.kernel import PASSING, Decision, Moves, Step
from siegekit.kernel.cards import announce, blame


def attack(state: State, seat: int, target: Fort | None) -> None:
    """Send the fleet to a fort, or to open waters. Abilities that answer an attack act before the roll."""
    state.fleets[seat] = target
    state.attacking = True
    state.modifiers = modifiers_for(target, state.forts(1 - seat), state.buildings(seat), state.ships(seat))
    state.emit(Attacked, seat, target)
    if target is None:
        state.push(RollDice(), PickOrder(seat), GatherCubes())
        announce(state, LaunchAttack, seat)
        return
    first_wave, follow_up = PickAttackColour(seat, target), PickFollowUp(seat, target)
    state.push(RollDice(), PickOrder(seat), first_wave, follow_up, Destruction(target))
    announce(state, SufferAttack, 1 - seat, target.name)
    announce(state, LaunchAttack, seat)
    if abilities_of(state.forts(seat), SeeHand):
        spy(state, seat)
    for ability in reversed(target.abilities):
        try:
            ability.when_targeted(state, 1 - seat)
        except Exception as error:
            blame(error, ability, target)
            raise


def spy(state: State, seat: int) -> None:
    """Show the opponent's hand to `seat`, who remembers it."""
    hand = state.zones.hand[1 - seat]
    state.show(hand, to=[seat])
    seen = tuple(sorted(state.cards[hand], key=hand.stock.rank))
    state.emit_secret(tuple(state.zones.hand), Spied, seat, seen)


def end_attack(state: State) -> None:
    """Put the dice away."""
    state.attacking = False
    state.modifiers = UNMODIFIED
    state.dice = ()
    state.attack_colour = None


@frozen
class GatherCubes(Step):
    """Open waters have a Reinforce step, in which every coloured die counts."""

    def run(self, state: State) -> None:
        state.push(OfferReinforcements(state.active))


@frozen
class OfferReinforcements(Decision):
    """The attacker may reinforce in open waters. It is not asked if no cube is to be had."""

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        if any(state.general_supply[colour] for colour in coloured(state.dice, None)):
            return state.menu.reinforce | PASSING
        return PASSING

    def apply(self, state: State, move: Reinforce) -> None:
        reinforce(state, self.seat)
        end_attack(state)

    def passed(self, state: State) -> None:
        end_attack(state)

    def __str__(self) -> str:
        return "Do you reinforce?"


@frozen
class Destruction(Step):
    """A fort left with no cubes is destroyed, and the fleet goes home."""

    fort: Fort

    def run(self, state: State) -> None:
        end_attack(state)
        if not any(state.cubes[self.fort]):
            state.fleets[state.active] = None
            destroy_fort(state, 1 - state.active, self.fort)
