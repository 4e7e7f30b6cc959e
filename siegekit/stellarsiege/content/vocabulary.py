"""The bases of effects. The effects themselves are defined with the rules that carry them out."""

from typing import TYPE_CHECKING, ClassVar

from attrs import frozen

from siegekit.kernel import Term

if TYPE_CHECKING:
    from siegekit.stellarsiege.content.entries import Alien
    from siegekit.stellarsiege.rules.soldiers import Soldier
    from siegekit.stellarsiege.state import State


@frozen
class AlienEffect(Term):
    """What an alien does when deployed."""

    droppable: ClassVar[bool] = False

    def deploy(self, state: "State", seat: int, alien: "Alien", planet: int) -> None:
        """Deploy `alien` as the turn's own alien, with whatever planet effect that allows."""
        raise NotImplementedError

    def resolve(self, state: "State", seat: int, planet: int) -> None:
        """Apply the effect of an alien that has joined the force at `planet`."""

    def choices(self) -> tuple[int, ...]:
        """The numbers that its player picks among, if any."""
        return ()


@frozen
class PlanetEffect(Term):
    """What a planet offers a player who deploys there."""

    def changes(self, soldier: "Soldier") -> bool:
        """Whether it replaces this Soldier's effect, and so is declared before the Soldier lands."""
        return False

    def usable(self, state: "State", seat: int, planet: int) -> bool:
        """Whether it would do anything now that the alien's own effect is done."""
        return True

    def activate(self, state: "State", seat: int, alien: "Alien", planet: int) -> None:
        """Apply it for `seat`, who deployed `alien` to `planet` this turn."""
        raise NotImplementedError
