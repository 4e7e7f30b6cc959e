"""The two families of the vocabulary: effects happen once, and traits hold for a while."""

from typing import TYPE_CHECKING, ClassVar

from attrs import frozen

from siegekit.conquest.content.keywords import Foe
from siegekit.conquest.content.odds import Side
from siegekit.kernel import Term

if TYPE_CHECKING:
    from siegekit.conquest.state import Play, State


def foe_words(foe: Foe) -> str:
    """`hard resistance`, `aliens`."""
    return f"{foe} resistance" if foe in (Foe.HARD, Foe.SOFT, Foe.AIR) else str(foe)


def against_words(foe: Foe) -> str:
    """` against hard resistance`, or nothing if any foe will do."""
    return "" if foe is Foe.ANY else f" against {foe_words(foe)}"


@frozen
class Effect(Term):
    """Something that a card does once. `play.group` makes its choices, and it befalls `play.subject`."""

    cancels: ClassVar[bool] = False
    """Whether it answers an announced card."""
    draws_events: ClassVar[bool] = False
    needs_fight: ClassVar[bool] = False
    reshuffles: ClassVar[bool] = False
    """Whether it shuffles the Event discards, which its own card must then follow into the deck."""

    def possible(self, state: "State", play: "Play") -> bool:
        """Whether it could do anything, by public facts. A card is playable if its first effect is."""
        return True

    def apply(self, state: "State", play: "Play") -> None:
        """Change the state, or push the decisions that will."""
        raise NotImplementedError


@frozen
class Gain(Effect):
    """An effect that only adds to what a group has, so that it is safe at any moment."""


@frozen
class Trait(Term):
    """Something that holds for a group while its race, card or boost is in play."""

    def adjust(self, ours: Side, theirs: Side) -> None:
        """Change the two sides of the group's fight round."""
