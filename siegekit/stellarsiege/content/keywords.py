"""The printed figures and words."""

from enum import StrEnum
from operator import index
from typing import Annotated, SupportsIndex

from siegekit.kernel import Within

PLANET_NUMBERS = range(1, 9)
FRESH_HAND = 4
SEATS = (0, 1)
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

    def seat(self, user: SupportsIndex) -> int:
        """The seat that this means when `user` plays the effect."""
        return index(user) if self is YOU else 1 - index(user)


YOU, DRAW = Target.YOU, Action.DRAW
