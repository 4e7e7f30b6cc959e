"""What every effect has in common: a price, and what follows from it."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from attrs import frozen

from siegekit.earthsiege.content.keywords import Role, Side
from siegekit.kernel import Term
from siegekit.kernel.base import Interned, counted, listing

if TYPE_CHECKING:
    from siegekit.earthsiege.content.entries import Region
    from siegekit.earthsiege.state import State


@frozen(kw_only=True)
class Cost(Interned):
    """A price. Dollars always come from the Human, and Alloys and Samples from the Alien."""

    dollars: int = 0
    """What the Human pays."""
    alloys: int = 0
    """The Alloys that the Alien pays."""
    samples: int = 0
    """The Samples that the Alien pays."""

    def __str__(self) -> str:
        parts = [f"${self.dollars}"] * (self.dollars > 0)
        parts += [counted(n, noun) for n, noun in ((self.alloys, "Alloy"), (self.samples, "Sample")) if n]
        return listing(parts)


FREE = Cost()


@frozen(kw_only=True)
class Effect(Term):
    """Something that a card does.

    If it is possible and its `cost` can be met, it is paid for and resolved, and `then` follows. If not,
    `otherwise` happens instead. `here` is the region of the combat, trigger or effect that led to it.
    """

    cost: Cost = FREE
    then: "tuple[Effect, ...]" = ()
    otherwise: "tuple[Effect, ...]" = ()

    role: ClassVar[Role | None] = None
    """Who has authority over it. By default, the Hive or Government of the side whose card it is."""
    needs_player: ClassVar[Side | None] = None
    """A side whose bot has none of what the effect works on, such as a hand or resources."""

    @abstractmethod
    def words(self) -> str:
        """What the effect itself does, as a clause."""

    def possible(self, state: "State", here: "Region | None") -> bool:
        """Whether it would do anything. It reads public facts only."""
        return True

    def resolve(self, state: "State", side: Side, here: "Region | None") -> None:
        """Do it for `side`, whose card it is."""

    def __str__(self) -> str:
        text = self.words() if self.cost is FREE else f"pay {self.cost} to {self.words()}"
        if self.then:
            text += f", then {clauses(self.then)}"
        return f"{text} (failing that, {clauses(self.otherwise)})" if self.otherwise else text


Effects = tuple[Effect, ...]


def clauses(parts: Iterable[object]) -> str:
    """Effects or perks in a row."""
    return "; ".join(map(str, parts))
