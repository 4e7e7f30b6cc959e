"""The effects and conditions of Skirmish for Earth, and the classes that new ones are built from."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import field, frozen

from siegekit.kernel.cards import (
    AnyCondition,
    AnyEffect,
    Compare,
    Effects,
    Gains,
    If,
    Not,
    Scene,
    holds_as_meant,
    meaning_of,
    so_many,
)
from siegekit.skirmish.content.vocabulary import Amount, Condition, Effect, Who, in_scene
from siegekit.skirmish.events import CardHandedOver
from siegekit.skirmish.rules.language import A_CARD, Deployed
from siegekit.skirmish.rules.table import Aimed, Table
from siegekit.skirmish.state import State

__all__ = [
    "Aimed",
    "Amount",
    "Condition",
    "DiscardActions",
    "DiscardFreely",
    "DrawActions",
    "Effect",
    "GainShips",
    "LoseShips",
    "Lost",
    "LowerFlag",
    "Paid",
    "RaiseFlag",
    "Reclaim",
    "StealShips",
    "Table",
    "When",
    "Who",
    "Won",
]

# In Ships.
_A_STEAL, _FREE_DISCARDS, _A_FLAG = 0.9, 0.5, 1.2


def _about(scene: Scene[State], amount: Amount) -> float:
    return scene.expected(in_scene(scene, amount))


def _at_risk(scene: Scene[State], amount: Amount, seat: int) -> float:
    return min(_about(scene, amount), float(scene.state.reserves[seat]))


@frozen
class Reclaim(Effect):
    """The Ships on this card return to the Reserve."""

    def resolve(self, table: Table) -> None:
        table.reclaim()

    def _worth(self, scene: Scene[State]) -> float:
        state, seat = scene.state, scene.subject
        return 0.0 if seat in state.reclaiming else float(state.deployed[seat])

    def __str__(self) -> str:
        return "Reclaim"


@frozen
class GainShips(Aimed):
    """Ships join a Reserve."""

    amount: Amount

    def affect(self, table: Table, seat: int) -> None:
        table.gain_ships(seat, table.value(self.amount))

    def _gains_at(self, scene: Scene[State], seat: int) -> Gains | None:
        return {seat: _about(scene, self.amount)}

    def __str__(self) -> str:
        return self.who.does("gain", so_many(self.amount, "Ship"))


@frozen
class LoseShips(Aimed):
    """Ships in a Reserve are destroyed. Aimed at you, it can be a price."""

    amount: Amount

    _is_price: ClassVar[bool] = True

    def affect(self, table: Table, seat: int) -> None:
        table.lose_ships(seat, table.value(self.amount))

    def _can_pay(self, scene: Scene[State]) -> bool:
        reserves, amount = scene.state.reserves, _about(scene, self.amount)
        return all(reserves[seat] >= amount for seat in self._seats(Table(scene)))

    def _gains_at(self, scene: Scene[State], seat: int) -> Gains | None:
        return {seat: -_at_risk(scene, self.amount, seat)}

    def __str__(self) -> str:
        return self.who.does("lose", so_many(self.amount, "Reserve Ship"))


@frozen
class StealShips(Aimed):
    """Ships pass from another Reserve to yours."""

    amount: Amount
    who: Who = field(default=Who.CHOSEN_RIVAL, kw_only=True)

    def affect(self, table: Table, seat: int) -> None:
        table.gain_ships(table.seat, table.lose_ships(seat, table.value(self.amount)))

    def _gains_at(self, scene: Scene[State], seat: int) -> Gains | None:
        ships = _A_STEAL * _at_risk(scene, self.amount, seat)
        return {} if seat == scene.subject else {scene.subject: ships, seat: -ships}

    def _cost_faults(self, deployments: tuple[int, ...]) -> Iterator[str]:
        if self.who is Who.YOU:
            yield "steal-ships cannot be aimed at yourself"

    def __str__(self) -> str:
        return f"take {so_many(self.amount, 'Reserve Ship')} from {self.who.phrase}"


@frozen
class DrawActions(Aimed):
    """A player draws Actions, and keeps any beyond four."""

    amount: Amount

    def affect(self, table: Table, seat: int) -> None:
        table.draw(seat, table.value(self.amount))

    def _gains_at(self, scene: Scene[State], seat: int) -> Gains | None:
        return {seat: A_CARD * _about(scene, self.amount)}

    def __str__(self) -> str:
        return self.who.does("draw", so_many(self.amount, "Action"))


@frozen
class DiscardActions(Aimed):
    """A player discards Actions of their choice, or `at_random`."""

    amount: Amount
    at_random: bool = False

    def affect(self, table: Table, seat: int) -> None:
        if self.at_random:
            table.discard_at_random(seat, table.value(self.amount))
        else:
            table.ask_to_discard(seat, table.value(self.amount))

    def _gains_at(self, scene: Scene[State], seat: int) -> Gains | None:
        return {seat: -A_CARD}

    def __str__(self) -> str:
        return self.who.does("discard", so_many(self.amount, "Action") + " at random" * self.at_random)


@frozen
class DiscardFreely(Aimed):
    """A player discards as many Actions as they like, to be replaced at the Refresh."""

    def affect(self, table: Table, seat: int) -> None:
        table.ask_to_discard(seat, table.hand_size(seat), may_stop=True)

    def _gains_at(self, scene: Scene[State], seat: int) -> Gains | None:
        return {seat: _FREE_DISCARDS}

    def __str__(self) -> str:
        return self.who.does("discard", "any number of Actions")


@frozen
class RaiseFlag(Aimed):
    """A Flag goes to the top of the Flagpole."""

    def affect(self, table: Table, seat: int) -> None:
        table.raise_flag(seat)

    def _gains_at(self, scene: Scene[State], seat: int) -> Gains | None:
        return {seat: _A_FLAG}

    def __str__(self) -> str:
        return self.who.does("move", "to the top of the Flagpole")


@frozen
class LowerFlag(Aimed):
    """A Flag goes to the bottom of the Flagpole."""

    def affect(self, table: Table, seat: int) -> None:
        table.lower_flag(seat)

    def _gains_at(self, scene: Scene[State], seat: int) -> Gains | None:
        return {seat: -_A_FLAG}

    def __str__(self) -> str:
        return self.who.does("move", "to the bottom of the Flagpole")


@frozen
class ReceiveThisCard(AnyEffect):
    """This card leaves the table for your hand. Its Ships stay until the round ends."""

    def _happen(self, scene: Scene[State]) -> None:
        state, owner = scene.state, scene.use.owner
        for action in state.cards[state.zones.revealed[owner]]:
            state.move(action, state.zones.revealed[owner], to=state.zones.hand[scene.subject])
            state.emit(CardHandedOver, owner, scene.subject, action)

    def _worth(self, scene: Scene[State]) -> float:
        card, insight = scene.use.card, scene.insight
        return A_CARD + (0.0 if card is None or insight is None else insight.edge(card))

    def __str__(self) -> str:
        return "take this card into your hand"


@frozen
class When(Effect):
    """Short for an `if` with no `otherwise`."""

    condition: AnyCondition
    effects: Effects

    def _meaning(self) -> Effects:
        return (If(self.condition, self.effects),) if self.effects else ()

    def resolve(self, table: Table) -> None:
        table.then(*meaning_of(self))

    def _happen(self, scene: Scene[State]) -> None:
        if type(self) is When:
            scene.follow(meaning_of(self))
        else:  # A subclass may resolve it otherwise.
            Effect._happen(self, scene)

    def _worth_telling(self, table: Table) -> bool:
        return False

    def _cost_faults(self, deployments: tuple[int, ...]) -> Iterator[str]:
        if not self.effects:
            yield "a 'when' needs at least one effect"
        if isinstance(self.condition, Paid) and self.condition.ships not in deployments:
            yield f"'paid {self.condition.ships}' can never hold, since it matches no cost of this card"


@frozen
class Won(Condition):
    """You captured the Target."""

    def holds(self, table: Table) -> object:
        return table.captor == table.seat

    def __str__(self) -> str:
        return "you captured the Target"


@frozen
class _Shorthand(Condition):
    def holds(self, table: Table) -> object:
        return holds_as_meant(self, table)


@frozen
class Lost(_Shorthand):
    """A rival captured the Target, or nobody did: short for `not` `won`."""

    def _meaning(self) -> tuple[AnyCondition, ...]:
        return (Not(Won()),)

    def __str__(self) -> str:
        return "you did not capture the Target"


@frozen
class Paid(_Shorthand):
    """You deployed exactly this many Ships: short for a `compare` of `deployed`."""

    ships: int

    def _meaning(self) -> tuple[AnyCondition, ...]:
        return (Compare(Deployed(), exactly=self.ships),)

    def __str__(self) -> str:
        return f"you deployed {self.ships}"
