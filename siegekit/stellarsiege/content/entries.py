"""Aliens and planets. Their effects are defined with the rules that carry them out."""

from collections.abc import Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from attrs import frozen

from siegekit.kernel import Card, Entry, Fault, Pack, Term, Within, deck_of

if TYPE_CHECKING:
    from siegekit.stellarsiege.rules.soldiers import Soldier
    from siegekit.stellarsiege.state import State

PLANET_NUMBERS = range(1, 9)
FRESH_HAND = 4
SEAT_NAMES = ("Antillians", "Morkolytes")

PlanetNumber = Annotated[int, Within(1, 8)]


class Action(StrEnum):
    """What a Soldier makes a player do."""

    DRAW = "draw"
    DISCARD = "discard"


class Target(StrEnum):
    """Whom an effect is aimed at, seen from the player who uses it."""

    YOU = "you"
    ENEMY = "enemy"

    def seat(self, user: int) -> int:
        """The seat that this means when `user` plays the effect."""
        return user if self is YOU else 1 - user


DRAW, DISCARD = Action.DRAW, Action.DISCARD
YOU = Target.YOU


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


@frozen(kw_only=True)
class Alien(Card):
    """A kind of alien. Each player's deck holds `copies` of it."""

    effect: AlienEffect

    @property
    def is_soldier(self) -> bool:
        """Whether it is a Soldier, as opposed to an Officer."""
        return bool(self.effect.choices())

    @property
    def description(self) -> str:
        return f"{'Soldier' if self.is_soldier else 'Officer'}: {self.effect}"


@frozen(kw_only=True)
class Planet(Entry):
    """One side of a planet card. Number 8 is the 8+ planet."""

    number: PlanetNumber
    side: Literal["a", "b"]
    effect: PlanetEffect

    @property
    def description(self) -> str:
        return str(self.effect)


@frozen(kw_only=True)
class Content(Pack):
    """The aliens of one deck, and both sides of each planet."""

    game: ClassVar[str] = "stellarsiege"

    aliens: tuple[Alien, ...]
    planets: tuple[Planet, ...]

    def faults(self) -> Iterator[Fault]:
        if len(deck_of(self.aliens)) <= FRESH_HAND:
            yield Fault(f"too few cards to play: a deck needs more than {FRESH_HAND} aliens", "aliens")
        for number in PLANET_NUMBERS:
            for side in "ab":
                names = [p.name for p in self.planets if (p.number, p.side) == (number, side)]
                if len(names) != 1:
                    found = " and ".join(names) or "none"
                    yield Fault(
                        f"planet {number} needs exactly one side {side!r}, but has {found}", "planets"
                    )
