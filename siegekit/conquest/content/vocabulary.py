"""The two families of the vocabulary: effects happen once, and traits hold for a while."""

from typing import TYPE_CHECKING, ClassVar

from attrs import frozen

from siegekit.conquest.content.keywords import Foe, Moment
from siegekit.conquest.content.odds import Side
from siegekit.kernel import Move, Term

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
    commits: ClassVar[bool] = False
    """Whether its card can no longer be cancelled once it has happened: as a rule, because it rolls dice."""
    steady: ClassVar[bool] = False
    """Whether it leaves the targets of its card's later effects as they are."""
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

    def can_wait(self, moment: Moment) -> bool:
        """Whether, with no Barrage due, it does as much after the Fight dice as at this moment before them."""
        return False

    def matters(self, state: "State", play: "Play", moment: Moment) -> bool:
        """Whether using it now could change something that a later offer could not. If not, nobody is asked."""
        return True

    def aim(self, state: "State", play: "Play") -> bool:
        """Ask for its target without touching it, if it takes one. Say whether it does."""
        return False

    def strike(self, state: "State", play: "Play", target: tuple[Move, ...]) -> None:
        """Happen to the target named earlier, if that is still there."""
        raise NotImplementedError


@frozen
class Gain(Effect):
    """An effect that only adds to what a group has, so that it is safe at any moment."""

    steady: ClassVar[bool] = True

    def can_wait(self, moment: Moment) -> bool:
        return True


@frozen
class Trait(Term):
    """Something that holds for a group while its race, card or boost is in play."""

    felt_at: ClassVar[frozenset[Moment]] = frozenset(Moment)
    """The last moments before it does anything besides `adjust`: those at which a cancel is worth offering."""

    def adjust(self, ours: Side, theirs: Side) -> None:
        """Change the two sides of the group's fight round."""
