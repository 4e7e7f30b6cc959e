"""What the card language's `whenever` can wait for. Each has the place where it happens, if there is one."""

from typing import ClassVar

from attrs import frozen

from siegekit.kernel.cards import Occasion


@frozen
class Conquest(Occasion):
    """A group beats all of a location's Resistance. `that-many` is its Population."""

    _gives: ClassVar[tuple[str, ...]] = ("place", "number")

    def __str__(self) -> str:
        return "conquer a location"


@frozen
class Theft(Occasion):
    """A group takes a rival's marker. `that-many` is the Population."""

    _gives: ClassVar[tuple[str, ...]] = ("place", "number")

    def __str__(self) -> str:
        return "take a rival's conquest"


@frozen
class Discovery(Occasion):
    """A group draws a space's Location card. `that-many` is its Resistance."""

    _gives: ClassVar[tuple[str, ...]] = ("place", "number")

    def __str__(self) -> str:
        return "explore a space"


@frozen
class FightStart(Occasion):
    """A group's fight begins. This is the only occasion on which a trigger can act on the fight."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "begin a fight"


@frozen
class Victory(Occasion):
    """A group wins a fight."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "win a fight"


@frozen
class Loss(Occasion):
    """One of a group's aliens is destroyed."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "lose an alien"


@frozen
class EventPlayed(Occasion):
    """A group's Event has taken effect."""

    def __str__(self) -> str:
        return "play an Event"


@frozen
class TurnStart(Occasion):
    """A group's turn starts."""

    def __str__(self) -> str:
        return "start a turn"


@frozen
class RoundStart(Occasion):
    """A round's Command phase is over, and its turns are about to be taken."""

    _impersonal: ClassVar[bool] = True

    def __str__(self) -> str:
        return "a round's turns begin"
