"""The three classes that abilities and orders extend, and what abilities do to an attack."""

from typing import TYPE_CHECKING, Annotated

from attrs import frozen

from siegekit.islandsiege.content.keywords import Dice
from siegekit.kernel import Term, Within
from siegekit.kernel.base import Interned

if TYPE_CHECKING:
    from siegekit.islandsiege.content.entries import Building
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
class Order(Term):
    """What Leadership symbols buy."""

    def usable(self, state: "State", seat: int) -> bool:
        """Whether it would do anything in the attack under way."""
        return True

    def carry_out(self, state: "State", seat: int) -> None:
        """Apply it once."""
        raise NotImplementedError
