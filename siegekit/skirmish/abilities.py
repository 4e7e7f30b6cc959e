"""What a text box is written in: amounts, whom they are aimed at, and the bases of effects and conditions."""

from abc import abstractmethod
from enum import StrEnum
from typing import TYPE_CHECKING, Literal, TypeAlias

from attrs import field, frozen

from siegekit.kernel import Term
from siegekit.kernel.names import stored_name

if TYPE_CHECKING:
    from siegekit.skirmish.rules.table import Table

Amount: TypeAlias = int | Literal["X", "X+1", "X+2", "X+3", "2X", "3X"]
"""A number in a text box. X is the number of Ships deployed on the card."""

_TIMES_AND_PLUS = {"X": (1, 0), "X+1": (1, 1), "X+2": (1, 2), "X+3": (1, 3), "2X": (2, 0), "3X": (3, 0)}


def value_of(amount: Amount, x: int) -> int:
    """What `amount` comes to with `x` Ships deployed."""
    if not isinstance(amount, str):
        return amount
    times, plus = _TIMES_AND_PLUS[amount]
    return times * x + plus


def so_many(amount: Amount, noun: str) -> str:
    """`1 Ship`, `2X Ships`."""
    return f"{amount} {noun}{'' if amount == 1 else 's'}"


class Who(StrEnum):
    """Whom an effect is aimed at, seen from the player of its card."""

    YOU = "you"
    EVERYONE = "everyone"
    EACH_RIVAL = "each-rival"
    CHOSEN_RIVAL = "chosen-rival"
    CAPTOR = "captor"
    """Whoever captured the Target this round, unless that is you."""

    @property
    def phrase(self) -> str:
        """These players, as a description names them."""
        return _PHRASES[self]

    def does(self, verb: str, rest: str) -> str:
        """`gain 2 Ships` for you, and `each rival gains 2 Ships` for others."""
        return f"{verb} {rest}" if self is Who.YOU else f"{self.phrase} {verb}s {rest}"


_PHRASES = {
    Who.YOU: "you",
    Who.EVERYONE: "everyone",
    Who.EACH_RIVAL: "each rival",
    Who.CHOSEN_RIVAL: "a rival of your choice",
    Who.CAPTOR: "a rival who captured the Target",
}


@frozen
class Effect(Term):
    """A clause of a text box. A subclass is an `attrs.frozen` class whose fields are its keys in a pack."""

    @abstractmethod
    def resolve(self, table: "Table") -> None:
        """Apply the effect. It may depend on nothing but its fields and `table`."""

    def __str__(self) -> str:
        return stored_name(type(self)).replace("-", " ")


@frozen
class Aimed(Effect):
    """An effect on the players that `who` names. For a chosen rival, the card's player is asked first."""

    who: Who = field(default=Who.YOU, kw_only=True)

    @abstractmethod
    def affect(self, table: "Table", seat: int) -> None:
        """Apply the effect to one of those players."""

    def resolve(self, table: "Table") -> None:
        table._aim(self)


@frozen
class Condition(Term):
    """What a `when` effect depends on."""

    @abstractmethod
    def holds(self, table: "Table") -> bool:
        """Whether it is true now."""

    def __str__(self) -> str:
        return stored_name(type(self)).replace("-", " ")
