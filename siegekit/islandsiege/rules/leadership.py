"""The Leadership step, and the orders that ships and the imperial card give."""

from typing import ClassVar, Literal

from attrs import frozen

from siegekit.islandsiege.content.entries import Building, ImperialCard, Ship
from siegekit.islandsiege.content.keywords import LEADERSHIP, Face, Small
from siegekit.islandsiege.content.vocabulary import Order
from siegekit.islandsiege.events import Used
from siegekit.islandsiege.moves import Use
from siegekit.islandsiege.rules.language import A_CARD, A_DIE, Target
from siegekit.islandsiege.rules.losses import PickShipToSink
from siegekit.islandsiege.rules.rolling import add_results, is_about_to_roll, without
from siegekit.islandsiege.rules.uses import use_of
from siegekit.islandsiege.rules.verbs import GainCoins, SendColonistsHome
from siegekit.islandsiege.state import State
from siegekit.kernel import PASSING, Decision, Moves
from siegekit.kernel.cards import Each, Effects, Gains, Scene


@frozen
class PickOrder(Decision):
    """The attacker may spend Leadership symbols on a card's order, as often as they last."""

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        moves = PASSING
        if symbols := state.dice.count(LEADERSHIP):
            ships = () if state.modifiers.ships_off else state.ships(self.seat)
            cards: tuple[ImperialCard | Ship, ...] = state.content.imperial_cards + ships
            for card in cards:
                if (
                    card.leadership <= symbols
                    and card.order
                    and Scene(state, use_of(self.seat, card)).can([card.order])
                ):
                    moves |= state.menu.use[card]
        return moves

    def apply(self, state: State, move: Use) -> None:
        card = move.card
        assert not isinstance(card, Building) and card.order
        state.dice = without(state.dice, (LEADERSHIP,) * card.leadership)
        state.emit(Used, self.seat, card)
        state.push(self)
        Scene(state, use_of(self.seat, card)).do(card.order)

    def __str__(self) -> str:
        return "Do you spend Leadership on a card?"


@frozen
class SinkShip(Order):
    """Destroy an opposing ship."""

    def usable(self, state: State, seat: int) -> bool:
        return bool(state.ships(1 - seat))

    def carry_out(self, state: State, seat: int) -> None:
        state.push(PickShipToSink(seat))

    def _gains(self, scene: Scene[State]) -> Gains:
        state, owner = scene.state, 1 - scene.subject
        return {owner: -max([A_CARD + state.colonists[ship] for ship in state.ships(owner)], default=0.0)}

    def __str__(self) -> str:
        return "sink an opposing ship"


@frozen
class AddResult(Order):
    """As an `order`: add a result to the dice once rolled. It cannot be Leadership, which would pay for itself."""

    face: Literal["black", "gray", "white", "target"]

    _stage: ClassVar[str] = "rolled"

    def usable(self, state: State, seat: int) -> bool:
        return state.attacking and seat == state.active and not is_about_to_roll(state)

    def _worth(self, scene: Scene[State]) -> float:
        return A_DIE

    def carry_out(self, state: State, seat: int) -> None:
        add_results(state, seat, (Face(self.face),), free=False)

    def __str__(self) -> str:
        return f"add a {self.face} result"


@frozen
class Plunder(Order):
    """Short for `gain-coins`."""

    coins: Small = 1

    def _meaning(self) -> Effects:
        return (GainCoins(self.coins),)


@frozen
class ExpelColonist(Order):
    """Send home a colonist from the fort under attack: short for an `each` over `target`."""

    def _meaning(self) -> Effects:
        return (Each(Target(), (SendColonistsHome(),)),)
