"""The classes that abilities, orders and effects extend, and what abilities do to an attack."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Annotated, ClassVar

from attrs import frozen

from siegekit.islandsiege.content.keywords import Dice
from siegekit.kernel import Term, Within
from siegekit.kernel.base import Interned
from siegekit.kernel.cards import (
    AnyEffect,
    AnyScene,
    CardUse,
    Scene,
    TableCondition,
    TableEffect,
    meaning_of,
    spoken,
)

if TYPE_CHECKING:
    from siegekit.islandsiege.content.entries import Building
    from siegekit.islandsiege.rules.table import Table
    from siegekit.islandsiege.state import State


@frozen(kw_only=True)
class Modifiers(Interned):
    """What the cards in play do to one attack."""

    dice_lost: int = 0
    extra_rerolls: Annotated[int, Within(-(10**6), 10**6)] = 0
    locked: Dice = ()
    all_or_none: bool = False
    defender_rerolls: bool = False
    free_results: Dice = ()
    ships_off: bool = False
    buildings_off: bool = False
    no_reinforce: bool = False
    defender_picks: bool = False


@frozen
class FortAbility(Term):
    """What a fort does for its owner."""

    def as_target(self, modifiers: Modifiers) -> Modifiers:
        """Change an attack on this fort."""
        return modifiers

    def as_neighbour(self, modifiers: Modifiers) -> Modifiers:
        """Change an attack on another of its owner's forts."""
        return modifiers

    def when_targeted(self, state: "State", owner: int) -> None:
        """Act before the dice are rolled against this fort."""


@frozen
class BuildingAbility(Term):
    """What a building does for its owner."""

    def as_attacker(self, modifiers: Modifiers) -> Modifiers:
        """Change an attack by its owner."""
        return modifiers

    def when_built(self, state: "State", owner: int, building: "Building") -> None:
        """Act once the building has scored and repaired."""


@frozen
class Order(AnyEffect):
    """Something for Leadership symbols to buy that works on the private state. New ones extend `Effect`."""

    _shapes: ClassVar[tuple[str, ...]] = ("carry_out(state, seat)",)

    def usable(self, state: "State", seat: int) -> bool:
        """Whether it would do anything in the attack under way."""
        meaning = meaning_of(self)
        return not meaning or Scene(state, CardUse(seat, seat, seat)).can(meaning)

    def carry_out(self, state: "State", seat: int) -> None:
        """Apply it once."""
        Scene(state, CardUse(seat, seat, seat)).follow(meaning_of(self))

    def _can_happen(self, scene: AnyScene) -> bool:
        return bool(self.usable(scene.state, scene.subject))

    def _happen(self, scene: AnyScene) -> None:
        if self._can_happen(scene):
            self.carry_out(scene.state, scene.subject)

    def __str__(self) -> str:
        return spoken(self)


@frozen
class Effect(TableEffect):
    """Something that a card does. A subclass is an `attrs.frozen` class whose fields are its keys in a pack."""

    @abstractmethod
    def resolve(self, table: "Table") -> object:
        """Apply the effect. It may depend on nothing but its fields and `table`."""


@frozen
class Condition(TableCondition):
    """What an `if` or a `whenever` depends on."""

    @abstractmethod
    def holds(self, table: "Table") -> object:
        """Whether it is true now: any truthy or falsy value will do."""
