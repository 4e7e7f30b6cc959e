"""The bases of effects, and the occasions that a card can wait for. Effects are defined with their rules."""

from abc import abstractmethod
from typing import TYPE_CHECKING, ClassVar

from attrs import frozen

from siegekit.kernel.cards import (
    AnyEffect,
    AnyScene,
    Occasion,
    TableCondition,
    TableEffect,
)

if TYPE_CHECKING:
    from siegekit.stellarsiege.content.entries import Alien
    from siegekit.stellarsiege.rules.soldiers import Soldier
    from siegekit.stellarsiege.rules.table import Table
    from siegekit.stellarsiege.state import State


def planet_of(scene: AnyScene) -> int:
    """The number of the planet that "there" means. Every card is read at one."""
    return int(scene.place or 1)


@frozen
class AlienEffect(AnyEffect):
    """What an alien does when deployed."""

    droppable: ClassVar[bool] = False
    _stands_alone: ClassVar[bool] = False
    """Whether it changes how its alien is deployed, and so must be an alien's whole effect."""
    _shapes: ClassVar[tuple[str, ...]] = (
        "deploy(state, seat, alien, planet)",
        "resolve(state, seat, planet)",
    )

    def deploy(self, state: "State", seat: int, alien: "Alien", planet: int) -> None:
        """Deploy `alien` as the turn's own alien, with whatever planet effect that allows."""
        raise NotImplementedError

    def resolve(self, state: "State", seat: int, planet: int) -> None:
        """Apply the effect of an alien that has joined the force at `planet`."""

    def choices(self) -> tuple[int, ...]:
        """The numbers that its player picks among, if any."""
        return ()

    def _happen(self, scene: AnyScene) -> None:
        self.resolve(scene.state, scene.subject, planet_of(scene))


@frozen
class PlanetEffect(AnyEffect):
    """What a planet offers a player who deploys there."""

    _stands_alone: ClassVar[bool] = False
    """Whether it is declared before a Soldier lands, and so must be a planet's whole effect."""
    _takes_the_hand: ClassVar[bool] = False
    _shapes: ClassVar[tuple[str, ...]] = (
        "activate(state, seat, alien, planet)",
        "usable(state, seat, planet)",
    )

    def changes(self, soldier: "Soldier") -> bool:
        """Whether it replaces this Soldier's effect, and so is declared before the Soldier lands."""
        return False

    def usable(self, state: "State", seat: int, planet: int) -> bool:
        """Whether it would do anything now that the alien's own effect is done."""
        return True

    def activate(self, state: "State", seat: int, alien: "Alien", planet: int) -> None:
        """Apply it for `seat`, who deployed `alien` to `planet` this turn."""
        raise NotImplementedError

    def _can_happen(self, scene: AnyScene) -> bool:
        return self.usable(scene.state, scene.subject, planet_of(scene))

    def _happen(self, scene: AnyScene) -> None:
        if self._can_happen(scene):
            state = scene.state
            # Before the turn's deployment, only effects that ignore the alien can happen: any will do.
            self.activate(state, scene.subject, state.deployed or state.content.aliens[0], planet_of(scene))


def stands_alone(effect: object) -> bool:
    """Whether `effect` has no meaning inside or beside another."""
    return isinstance(effect, (AlienEffect, PlanetEffect)) and effect._stands_alone


def takes_the_hand(effect: object) -> bool:
    """Whether `effect` does something to every alien in a hand."""
    return isinstance(effect, PlanetEffect) and effect._takes_the_hand


@frozen
class Effect(TableEffect):
    """The base of an effect written in Python, for an alien or a planet."""

    @abstractmethod
    def resolve(self, table: "Table") -> object:
        """Apply the effect. It may depend on nothing but its fields and `table`."""


@frozen
class Condition(TableCondition):
    """The base of a condition written in Python."""

    @abstractmethod
    def holds(self, table: "Table") -> object:
        """Whether it is true now: any truthy or falsy value will do."""


@frozen
class TurnBegins(Occasion):
    """A turn begins, before an empty hand is refilled."""

    def __str__(self) -> str:
        return "begin your turn"


@frozen
class TurnEnds(Occasion):
    """A turn ends, before an empty hand is refilled."""

    def __str__(self) -> str:
        return "end your turn"


@frozen
class AlienDeployed(Occasion):
    """An alien joins a force from a hand. "There" is its planet."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "deploy an alien"


@frozen
class AlienMoved(Occasion):
    """An alien goes from one of a player's forces to another. "There" is where it arrives."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "have an alien moved to another planet"


@frozen
class PlanetActivated(Occasion):
    """A planet's effect has been used. "There" is that planet."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "activate a planet"


@frozen
class AliensDrawn(Occasion):
    """Aliens are drawn. `that-many` is their number."""

    _gives: ClassVar[tuple[str, ...]] = ("number",)

    def __str__(self) -> str:
        return "draw aliens"


@frozen
class AlienDiscarded(Occasion):
    """An alien is discarded from a hand."""

    def __str__(self) -> str:
        return "discard an alien"
