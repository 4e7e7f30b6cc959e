"""Dollars, and paying for things."""

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import ALIEN, ALLOY, BLUE, GREEN, Resource, Role, Side
from siegekit.earthsiege.content.vocabulary import Cost, Effect
from siegekit.earthsiege.moves import Pay
from siegekit.earthsiege.rules.choices import OpenChoice, ask
from siegekit.earthsiege.state import State
from siegekit.kernel import Moves
from siegekit.kernel.base import counted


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
    amount: int

    def words(self) -> str:
        return f"the Human gains ${self.amount}"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        gain_dollars(state, self.amount)


@frozen(kw_only=True)
class LoseDollars(Effect):
    amount: int

    def words(self) -> str:
        return f"the Human loses ${self.amount}"

    def possible(self, state: State, here: Region | None) -> bool:
        return state.dollars > 0

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        spend_dollars(state, self.amount)
