"""The two families of the vocabulary, and the keywords that cards are written in."""

from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar

from attrs import frozen

from siegekit.conquest.content.odds import Foe, Side
from siegekit.kernel import Term

if TYPE_CHECKING:
    from siegekit.conquest.state import Play, State


class Timing(StrEnum):
    """When a card or power may be used."""

    ACTION = "action"
    IMMEDIATELY = "immediately"
    ANY_TIME = "any-time"
    COMMAND = "command"
    OWN_BATTLES = "own-battles"
    TURN_END = "turn-end"
    OWN_FIGHT = "own-fight"
    FRIENDLY_FIGHT = "friendly-fight"
    RIVAL_FIGHT = "rival-fight"
    RIVAL_TURN = "rival-turn"
    RIVAL_BATTLES = "rival-battles"


FIGHT_TIMINGS = frozenset({Timing.OWN_FIGHT, Timing.FRIENDLY_FIGHT, Timing.RIVAL_FIGHT})
HOSTILE_TIMINGS = frozenset({Timing.RIVAL_FIGHT, Timing.RIVAL_TURN, Timing.RIVAL_BATTLES})

WHEN = {
    Timing.ACTION: "In your Action phase",
    Timing.IMMEDIATELY: "Play Immediately",
    Timing.ANY_TIME: "At any time",
    Timing.COMMAND: "At the end of the Command phase",
    Timing.OWN_BATTLES: "As your Battle phase starts",
    Timing.TURN_END: "As your turn ends",
    Timing.OWN_FIGHT: "In your fight",
    Timing.FRIENDLY_FIGHT: "In your or a partner's fight",
    Timing.RIVAL_FIGHT: "On a rival in a fight",
    Timing.RIVAL_TURN: "On a rival whose turn starts",
    Timing.RIVAL_BATTLES: "On a rival whose Battle phase starts",
}


class Duration(StrEnum):
    """How long a combat effect lasts."""

    ROUND = "round"
    FIGHT = "fight"
    BATTLE = "battle"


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
