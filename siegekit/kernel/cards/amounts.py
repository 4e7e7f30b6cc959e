"""Arithmetic, and counting the game's things."""

from collections.abc import Iterable
from math import prod
from typing import Annotated, ClassVar

from attrs import frozen

from siegekit.kernel.base import listing
from siegekit.kernel.cards.groups import A_GROUP
from siegekit.kernel.cards.notation import MOST
from siegekit.kernel.cards.scene import AnyScene
from siegekit.kernel.cards.terms import AnyAmount, AnyCondition, Group, Quantity, Who
from siegekit.kernel.cards.wording import apart, of_yourself, plural_of, provided, said_of, so_many
from siegekit.kernel.packs.content import Within


@frozen
class _Several(Quantity):
    of: tuple[AnyAmount, ...]

    def _faults(self) -> Iterable[str]:
        return ["needs at least two amounts in 'of'"] if len(self.of) < 2 else []

    def _values(self, scene: AnyScene) -> list[int]:
        return [scene.value(amount) for amount in self.of]


def _term(amount: AnyAmount) -> str:
    """An amount as it reads inside another."""
    return f"({amount})" if isinstance(amount, _Several | Share | _Across) else str(amount)


@frozen
class Sum(_Several):
    """The amounts added up."""

    def _value(self, scene: AnyScene) -> int:
        return sum(self._values(scene))

    def __str__(self) -> str:
        last = [str(amount) if isinstance(amount, Count) else _term(amount) for amount in self.of[-1:]]
        return " plus ".join([*map(_term, self.of[:-1]), *last])


@frozen
class Difference(_Several):
    """The first amount less the others, but not below 0."""

    def _value(self, scene: AnyScene) -> int:
        values = self._values(scene)
        return values[0] - sum(values[1:])

    def __str__(self) -> str:
        return " minus ".join(map(_term, self.of))


@frozen
class Product(_Several):
    """The amounts multiplied."""

    def _value(self, scene: AnyScene) -> int:
        return prod(self._values(scene))

    def __str__(self) -> str:
        return " times ".join(map(_term, self.of))


@frozen
class Least(_Several):
    """The least of the amounts, as in "up to 3"."""

    def _value(self, scene: AnyScene) -> int:
        return min(self._values(scene))

    def __str__(self) -> str:
        return f"the least of {listing(map(_term, self.of))}"


@frozen
class Most(_Several):
    """The greatest of the amounts, as in "at least 1"."""

    def _value(self, scene: AnyScene) -> int:
        return max(self._values(scene))

    def __str__(self) -> str:
        return f"the greatest of {listing(map(_term, self.of))}"


@frozen
class Share(Quantity):
    """The amount divided by `per`, and rounded down unless `round_up`."""

    amount: AnyAmount
    per: Annotated[int, Within(1, MOST)]
    round_up: bool = False

    def _value(self, scene: AnyScene) -> int:
        return (scene.value(self.amount) + (self.per - 1) * self.round_up) // self.per

    def __str__(self) -> str:
        return f"{_term(self.amount)} divided by {self.per}, rounded {'up' if self.round_up else 'down'}"


@frozen
class _Across(Quantity):
    of: Group
    amount: AnyAmount = 1
    where: AnyCondition | None = None

    def _binds(self) -> tuple[str, ...]:
        return (self.of._slot,)

    def _repeats(self) -> int:
        return 1 if self.of._single else A_GROUP

    def _values(self, scene: AnyScene) -> list[int]:
        return [scene.about(self.of, each).value(self.amount) for each in scene.members(self.of, self.where)]

    def _among(self, each: str) -> str:
        return f"for {'' if self.of._single else each + ' '}{self.of}{provided(self.of, self.where)}"

    def _extreme(self, which: str) -> str:
        """`the highest score of any rival`."""
        amount, among = _term(self.amount), self._among("any")
        owner, _, noun = amount.partition(" ")
        if owner == ("your" if isinstance(self.of, Who) else "its") and " " not in noun:
            return f"the {which} {noun} of {among.removeprefix('for ')}"
        return f"the {which} that {said_of(self.of, amount)} is {among}"


@frozen
class Count(_Across):
    """`amount` for each of some players, places or things `where` a condition holds."""

    def _value(self, scene: AnyScene) -> int:
        return sum(self._values(scene))

    def _compared(self) -> str:
        if self.amount != 1 or self.of._single:
            return f"({self})"
        return apart(
            f"the number of {plural_of(str(self.of))}{provided(self.of, self.where, plural=True)}", " is "
        )

    def _so_many(self, noun: str, plural: str) -> str:
        return f"{said_of(self.of, so_many(self.amount, noun, plural))} {self._among('each')}"

    def __str__(self) -> str:
        return f"{said_of(self.of, _term(self.amount))} {self._among('each')}"


@frozen
class Highest(_Across):
    """The highest that `amount` is for any of some players, places or things; 0 if there is none."""

    def _value(self, scene: AnyScene) -> int:
        return max(self._values(scene), default=0)

    def __str__(self) -> str:
        return self._extreme("highest")


@frozen
class Lowest(_Across):
    """The lowest that `amount` is for any of some players, places or things; 0 if there is none."""

    def _value(self, scene: AnyScene) -> int:
        return min(self._values(scene), default=0)

    def __str__(self) -> str:
        return self._extreme("lowest")


@frozen
class Yours(Quantity):
    """The amount for the card's player, even inside an `each` or a `pick`."""

    amount: AnyAmount

    def _value(self, scene: AnyScene) -> int:
        return scene.but(subject=scene.use.owner).value(self.amount)

    def __str__(self) -> str:
        return of_yourself(_term(self.amount))


@frozen
class ThatMany(Quantity):
    """In a `roll`, its total. In a `whenever`, the number that its event names."""

    _needs: ClassVar[str] = "number"

    def _value(self, scene: AnyScene) -> int:
        return scene.use.number

    def _so_many(self, noun: str, plural: str) -> str:
        return f"that many {plural}"

    def __str__(self) -> str:
        return "that number"
