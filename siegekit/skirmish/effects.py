"""The effects and conditions of Skirmish for Earth, and the classes that new ones are built from."""

from collections.abc import Iterator

from attrs import field, frozen

from siegekit.kernel.base import listing
from siegekit.skirmish.content.vocabulary import Amount, Condition, Effect, Who, effect_faults, so_many
from siegekit.skirmish.rules.table import Aimed, Table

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


@frozen
class Reclaim(Effect):
    """The Ships on this card return to the Reserve."""

    def resolve(self, table: Table) -> None:
        table.reclaim()

    def __str__(self) -> str:
        return "Reclaim"


@frozen
class GainShips(Aimed):
    """Ships join a Reserve."""

    amount: Amount

    def affect(self, table: Table, seat: int) -> None:
        table.gain_ships(seat, table.value(self.amount))

    def __str__(self) -> str:
        return self.who.does("gain", so_many(self.amount, "Ship"))


@frozen
class LoseShips(Aimed):
    """Ships in a Reserve are destroyed."""

    amount: Amount

    def affect(self, table: Table, seat: int) -> None:
        table.lose_ships(seat, table.value(self.amount))

    def __str__(self) -> str:
        return self.who.does("lose", so_many(self.amount, "Reserve Ship"))


@frozen
class StealShips(Aimed):
    """Ships pass from another Reserve to yours."""

    amount: Amount
    who: Who = field(default=Who.CHOSEN_RIVAL, kw_only=True)

    def affect(self, table: Table, seat: int) -> None:
        table.gain_ships(table.seat, table.lose_ships(seat, table.value(self.amount)))

    def _faults(self, deployments: tuple[int, ...]) -> Iterator[str]:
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

    def __str__(self) -> str:
        return self.who.does("discard", so_many(self.amount, "Action") + " at random" * self.at_random)


@frozen
class DiscardFreely(Aimed):
    """A player discards as many Actions as they like, to be replaced at the Refresh."""

    def affect(self, table: Table, seat: int) -> None:
        table.ask_to_discard(seat, table.hand_size(seat), may_stop=True)

    def __str__(self) -> str:
        return self.who.does("discard", "any number of Actions")


@frozen
class RaiseFlag(Aimed):
    """A Flag goes to the top of the Flagpole."""

    def affect(self, table: Table, seat: int) -> None:
        table.raise_flag(seat)

    def __str__(self) -> str:
        return self.who.does("move", "to the top of the Flagpole")


@frozen
class LowerFlag(Aimed):
    """A Flag goes to the bottom of the Flagpole."""

    def affect(self, table: Table, seat: int) -> None:
        table.lower_flag(seat)

    def __str__(self) -> str:
        return self.who.does("move", "to the bottom of the Flagpole")


@frozen
class When(Effect):
    """Further effects that apply only if a condition holds."""

    condition: Condition
    effects: tuple[Effect, ...]

    def resolve(self, table: Table) -> None:
        if self.condition.holds(table):
            table.then(*self.effects)

    def _worth_telling(self, table: Table) -> bool:
        return False

    def _faults(self, deployments: tuple[int, ...]) -> Iterator[str]:
        if not self.effects:
            yield "a 'when' needs at least one effect"
        if isinstance(self.condition, Paid) and self.condition.ships not in deployments:
            yield f"'paid {self.condition.ships}' can never hold, since it matches no cost of this card"
        yield from effect_faults(self.effects, deployments)

    def __str__(self) -> str:
        return f"if {self.condition}, {listing(self.effects)}"


@frozen
class Won(Condition):
    """You captured the Target."""

    def holds(self, table: Table) -> object:
        return table.captor == table.seat

    def __str__(self) -> str:
        return "you captured the Target"


@frozen
class Lost(Condition):
    """A rival captured the Target, or nobody did."""

    def holds(self, table: Table) -> object:
        return table.captor != table.seat

    def __str__(self) -> str:
        return "you did not capture the Target"


@frozen
class Paid(Condition):
    """You deployed exactly this many Ships."""

    ships: int

    def holds(self, table: Table) -> object:
        return table.deployed(table.seat) == self.ships

    def __str__(self) -> str:
        return f"you deployed {self.ships}"
