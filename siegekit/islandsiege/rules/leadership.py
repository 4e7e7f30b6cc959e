"""The Leadership step, and the orders that ships and the imperial card give."""

from typing import ClassVar, Literal

from attrs import frozen

from siegekit.islandsiege.content.entries import Building, ImperialCard, Ship
from siegekit.islandsiege.content.keywords import LEADERSHIP, Face, Small
from siegekit.islandsiege.content.vocabulary import Order
from siegekit.islandsiege.events import Used
from siegekit.islandsiege.moves import Use
from siegekit.islandsiege.rules.building import score
from siegekit.islandsiege.rules.losses import PickShipToSink, send_home
from siegekit.islandsiege.rules.rolling import add_results, without
from siegekit.islandsiege.state import State
from siegekit.kernel import PASSING, Decision, Moves
from siegekit.kernel.base import counted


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
                if card.leadership <= symbols and card.order and card.order.usable(state, self.seat):
                    moves |= state.menu.use[card]
        return moves

    def apply(self, state: State, move: Use) -> None:
        card = move.card
        assert not isinstance(card, Building) and card.order
        state.dice = without(state.dice, (LEADERSHIP,) * card.leadership)
        state.emit(Used, self.seat, card)
        state.push(self)
        card.order.carry_out(state, self.seat)

    def __str__(self) -> str:
        return "Do you spend Leadership on a card?"


@frozen
class SinkShip(Order):
    """Destroy an opposing ship."""

    def usable(self, state: State, seat: int) -> bool:
        return bool(state.ships(1 - seat))

    def carry_out(self, state: State, seat: int) -> None:
        state.push(PickShipToSink(seat))

    def __str__(self) -> str:
        return "sink an opposing ship."


@frozen
class AddResult(Order):
    """Add a result to the dice. It cannot be Leadership, which would pay for itself."""

    face: Literal["black", "gray", "white", "target"]

    def carry_out(self, state: State, seat: int) -> None:
        add_results(state, seat, (Face(self.face),), free=False)

    def __str__(self) -> str:
        return f"add a {self.face} result."


@frozen
class Plunder(Order):
    """Score coins."""

    coins: Small = 1

    def carry_out(self, state: State, seat: int) -> None:
        score(state, seat, self.coins)

    def __str__(self) -> str:
        return f"score {counted(self.coins, 'coin')}."


@frozen
class ExpelColonist(Order):
    """Send home a colonist from the fort under attack."""

    def usable(self, state: State, seat: int) -> bool:
        target = state.fleets[seat]
        return target is not None and state.colonists[target] > 0

    def carry_out(self, state: State, seat: int) -> None:
        if target := state.fleets[seat]:
            send_home(state, 1 - seat, target)

    def __str__(self) -> str:
        return "send home a colonist from the fort under attack."
