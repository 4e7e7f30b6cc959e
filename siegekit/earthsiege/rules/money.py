"""Dollars, and paying for things."""

from collections.abc import Iterable
from typing import ClassVar

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import ALIEN, ALLOY, BLUE, GREEN, Resource, Role, Side
from siegekit.earthsiege.content.vocabulary import FREE, Cost, Effect, dollars
from siegekit.earthsiege.moves import Pay
from siegekit.earthsiege.rules.choices import OpenChoice, ask
from siegekit.earthsiege.state import State
from siegekit.kernel import Moves
from siegekit.kernel.base import counted
from siegekit.kernel.cards import AnyAmount, Scene, whole


def gain_dollars(state: State, amount: int) -> None:
    """Take dollars from the supply, as far as it lasts."""
    if gained := min(amount, state.spare_dollars()):
        state.dollars += gained
        state.emit(events.DollarsChanged, gained, state.dollars)


def spend_dollars(state: State, amount: int) -> None:
    """Return dollars to the supply, or as many as the Human has."""
    if spent := min(amount, state.dollars):
        state.dollars -= spent
        state.emit(events.DollarsChanged, -spent, state.dollars)


def spend(state: State, resource: Resource, count: int) -> None:
    """Put the Alien's tokens into the holding box."""
    state.bank[resource] -= count
    state.holding_box[resource] += count
    state.emit(events.ResourceSpent, resource, count)


def pay(state: State, cost: Cost) -> None:
    """Pay a price that can be met. Push what is bought first, as choosing Samples comes before it."""
    spend_dollars(state, cost.dollars)
    if not state.is_bot(ALIEN):
        if cost.alloys:
            spend(state, ALLOY, cost.alloys)
        if cost.samples:
            state.push(ask(state, Role.HIVE, PaySamples, cost.samples))


@frozen
class PaySamples(OpenChoice):
    """The Alien pays token by token, and gets no change for a blue one."""

    owed: int

    def moves(self, state: State) -> Moves:
        return state.menu.pay.of(colour for colour in (GREEN, BLUE) if state.bank[colour])

    def apply(self, state: State, move: Pay) -> None:
        spend(state, move.resource, 1)
        owed = self.owed - (2 if move.resource is BLUE else 1)
        if owed > 0:
            state.push(PaySamples(self.seat, owed))

    def __str__(self) -> str:
        return f"You owe {counted(self.owed, 'Sample')}. Pay with a green token (1) or a blue one (2)."


@frozen(kw_only=True)
class GainDollars(Effect):
    """The Human gains dollars, as far as the supply lasts."""

    amount: AnyAmount

    _amounts: ClassVar[tuple[str, ...]] = ("amount",)

    def words(self) -> str:
        return f"the Human gains {dollars(self.amount)}"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        gain_dollars(state, whole(self.amount))


@frozen(kw_only=True)
class LoseDollars(Effect):
    """The Human loses dollars, or all that it has. It can be a price."""

    amount: AnyAmount

    _amounts: ClassVar[tuple[str, ...]] = ("amount",)
    _is_price: ClassVar[bool] = True

    def _can_pay(self, scene: Scene[State]) -> bool:
        return scene.state.dollars >= scene.expected(self.amount)

    def words(self) -> str:
        return f"the Human loses {dollars(self.amount)}"

    def possible(self, state: State, here: Region | None) -> bool:
        return state.dollars > 0

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        spend_dollars(state, whole(self.amount))


@frozen(kw_only=True)
class Spend(Effect):
    """Pay in full, or not at all. It is meant as the `price` of a `may`."""

    dollars: int = 0
    alloys: int = 0
    samples: int = 0

    _is_price: ClassVar[bool] = True

    def price(self) -> Cost:
        """What is paid."""
        return Cost(dollars=self.dollars, alloys=self.alloys, samples=self.samples)

    def _faults(self) -> Iterable[str]:
        return ["needs dollars, alloys or samples"] if self.price() is FREE else []

    def _can_pay(self, scene: Scene[State]) -> bool:
        return scene.state.can_pay(self.price())

    def words(self) -> str:
        return f"pay {self.price()}"

    def possible(self, state: State, here: Region | None) -> bool:
        return state.can_pay(self.price())

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        pay(state, self.price())
