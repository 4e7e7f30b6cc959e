"""What every game's public interface for effects has in common."""

from abc import abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

from attrs import frozen

from siegekit.kernel.base import ContentError, brief
from siegekit.kernel.cards.menu import CardMenu
from siegekit.kernel.cards.notation import dice_in
from siegekit.kernel.cards.scene import AnyScene, CarryOut, Scene
from siegekit.kernel.cards.terms import AnyCondition, AnyEffect, Quantity, meaning_of
from siegekit.kernel.cards.wording import spoken
from siegekit.kernel.table.agenda import Task
from siegekit.kernel.table.state import AnyState

S = TypeVar("S", bound=AnyState)


class BaseTable(Generic[S]):
    """The game as an effect in Python meets it. A game's subclass adds its public facts and its verbs."""

    def __init__(self, scene: Scene[S]) -> None:
        self._scene = scene
        self._state: S = scene.state
        self._later: list[Task] = []

    def value(self, amount: object) -> int:
        """An amount from the card as a number. Any dice in it are rolled, so ask once."""
        if isinstance(amount, str) and dice_in(amount) is None:
            raise ContentError(
                f"An effect gave {brief(amount)} as an amount: use a number or dice like '2D6'."
            )
        return self._scene.value(amount) if isinstance(amount, str | Quantity) else self._count(amount)

    def then(self, *effects: object) -> None:
        """Once this effect has returned, resolve `effects` in order, as part of the same card."""
        for effect in effects:
            if not isinstance(effect, AnyEffect):
                raise ContentError(f"Table.then takes effects, not {brief(effect)}.")
            self._later.append(CarryOut(effect, self._scene.use))

    def _party(self, party: object, noun: str = "seat") -> int:
        menu: CardMenu = self._state.menu.language
        if type(party) is not int or not 0 <= party < len(menu.box.parties):
            raise ContentError(f"An effect named {brief(party)}, which is not a {noun} of this game.")
        return party

    def _count(self, count: object) -> int:
        if type(count) is not int or count < 0:
            raise ContentError(
                f"An effect gave {brief(count)} as a count: use a whole number from 0 up, or table.value(amount)."
            )
        return count


def leave(table: BaseTable[Any]) -> None:
    """The effect has returned: push what it left for later."""
    if table._later:
        table._state.push(*table._later)


def holds_as_meant(condition: AnyCondition, table: BaseTable[Any]) -> bool:
    """Whether all that a condition is short for holds at `table`."""
    return all(map(table._scene.holds, meaning_of(condition)))


@frozen
class TableEffect(AnyEffect):
    """An effect that is written against its game's `Table`."""

    _shapes: ClassVar[tuple[str, ...]] = ("resolve(table)",)

    @abstractmethod
    def resolve(self, table: Any) -> object:
        """Apply the effect. It may depend on nothing but its fields and `table`."""

    def _happen(self, scene: AnyScene) -> None:
        table = scene.language.table(scene)
        self.resolve(table)
        leave(table)

    def __str__(self) -> str:
        return spoken(self)


@frozen
class TableCondition(AnyCondition):
    """A condition that is written against its game's `Table`."""

    _shapes: ClassVar[tuple[str, ...]] = ("holds(table)",)

    @abstractmethod
    def holds(self, table: Any) -> object:
        """Whether it is true now: any truthy or falsy value will do."""

    def _holds(self, scene: AnyScene) -> bool:
        return bool(self.holds(scene.language.table(scene)))

    def __str__(self) -> str:
        return spoken(self)
