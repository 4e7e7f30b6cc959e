"""Events of the board: battles, conquests and the humans' counters."""

from typing import Literal

from attrs import frozen

from siegekit.conquest.content.entries import Location, ResistanceCard, Ship, Unit
from siegekit.kernel import Event
from siegekit.kernel.base import listing


@frozen
class Explored(Event):
    """A group drew the location of an empty space."""

    group: int
    space: str
    location: Location

    def __str__(self) -> str:
        return f"Group {self.group} finds {self.location} in {self.space}. {self.location.description}"


@frozen
class BattleBegan(Event):
    """A group began a battle against the group `defender`, or against the humans if that is `None`."""

    group: int
    space: str
    defender: int | None

    def __str__(self) -> str:
        foe = "the humans" if self.defender is None else f"group {self.defender}"
        return f"Group {self.group} battles {foe} in {self.space}."


@frozen
class CoastRolled(Event):
    """A die decided whether this fight draws from the Coastal deck."""

    die: int
    coastal: bool

    def __str__(self) -> str:
        return f"On a roll of {self.die}, the resistance comes {'by sea' if self.coastal else 'by land'}."


@frozen
class ResistanceRevealed(Event):
    """A Resistance card, counter or ship entered the fight."""

    unit: Unit

    def __str__(self) -> str:
        return f"The aliens face {self.unit}. {self.unit.description}"


@frozen
class ResistanceBorrowed(Event):
    """A Resistance card lent a group its Strength for one fight."""

    group: int
    card: ResistanceCard

    def __str__(self) -> str:
        return f"{self.card} adds {self.card.strength} Strength to group {self.group} for this fight."


@frozen
class ResistanceDismissed(Event):
    """A Resistance card was taken out of the fight."""

    card: ResistanceCard

    def __str__(self) -> str:
        return f"The fight goes on without {self.card}."


@frozen
class BarrageFired(Event):
    """A Barrage from `origin` rolled a die for each of a group's aliens that it reached."""

    origin: str
    group: int
    dice: tuple[int, ...]

    def __str__(self) -> str:
        return f"Barrage from {self.origin} rolls {listing(self.dice)} against group {self.group}."


@frozen
class DiceRolled(Event):
    """Both sides rolled for a fight round. A super attack rolls nothing."""

    attacker: tuple[int, ...]
    opponent: tuple[int, ...]

    def __str__(self) -> str:
        return (
            f"Fight dice: {listing(self.attacker)} against {listing(self.opponent, empty='a super attack')}."
        )


@frozen
class RoundResolved(Event):
    """A fight round ended, with the attacking `group` first in each pair. A die of 0 is a super attack."""

    group: int
    strengths: tuple[int, int]
    dice: tuple[int, int]
    result: Literal["wins", "ties", "loses"]

    def __str__(self) -> str:
        ours, theirs = (
            f"Strength {strength} and {f'a {die}' if die else 'a super attack'}"
            for strength, die in zip(self.strengths, self.dice, strict=True)
        )
        return f"Group {self.group} {self.result} the round: {ours} against {theirs}."


@frozen
class ResistanceDefeated(Event):
    """A group won a fight against these units."""

    group: int
    units: tuple[Unit, ...]

    def __str__(self) -> str:
        return f"Group {self.group} defeats {listing(self.units, empty='an empty deck')}."


@frozen
class ShipHit(Event):
    """A group damaged a ship, or sank it."""

    group: int
    ship: Ship
    sunk: bool

    def __str__(self) -> str:
        return f"Group {self.group} {'sinks' if self.sunk else 'damages'} the {self.ship}."


@frozen
class Escaped(Event):
    """A group gave up a battle, and fled to `space`."""

    group: int
    space: str

    def __str__(self) -> str:
        return f"Group {self.group} escapes to {self.space}."


@frozen
class Conquered(Event):
    """A group placed its Conquest marker, in place of that of `taken_from` if there was one."""

    group: int
    space: str
    taken_from: int | None

    def __str__(self) -> str:
        if self.taken_from is None:
            return f"Group {self.group} conquers {self.space}."
        return f"Group {self.group} takes {self.space} from group {self.taken_from}."


@frozen
class Liberated(Event):
    """The humans took back a conquered location."""

    space: str

    def __str__(self) -> str:
        return f"The humans liberate {self.space}."


@frozen
class Demolished(Event):
    """A group demolished a location for good."""

    group: int
    space: str

    def __str__(self) -> str:
        return f"Group {self.group} demolishes {self.space}."


@frozen
class FactoryBuilt(Event):
    """A group built a terror factory."""

    group: int
    space: str

    def __str__(self) -> str:
        return f"Group {self.group} builds a terror factory in {self.space}."


@frozen
class FactoryRemoved(Event):
    """A terror factory left the board."""

    space: str

    def __str__(self) -> str:
        return f"The terror factory in {self.space} is removed."


@frozen
class CounterPlaced(Event):
    """A counter or ship came onto the board."""

    counter: Unit
    space: str

    def __str__(self) -> str:
        return f"The humans place {self.counter} in {self.space}."


@frozen
class CounterMoved(Event):
    """A counter or ship went to another space."""

    counter: Unit
    origin: str
    destination: str

    def __str__(self) -> str:
        return f"The humans move {self.counter} from {self.origin} to {self.destination}."


@frozen
class CounterTurnedAway(Event):
    """A counter found no room in `space`."""

    counter: Unit
    space: str

    def __str__(self) -> str:
        return f"There is no room for {self.counter} in {self.space}."


@frozen
class CaptainArrived(Event):
    """The Captain's counter began its raid on a section."""

    counter: Unit
    section: str

    def __str__(self) -> str:
        return f"{self.counter} sweeps through section {self.section}."


@frozen
class TechAdvanced(Event):
    """The Human Tech track moved to `step`."""

    step: int

    def __str__(self) -> str:
        return f"The Human Tech track moves to step {self.step}."


@frozen
class ResearchRolled(Event):
    """A card had the humans roll to advance their track, which takes `needed` or more."""

    die: int
    needed: int

    def __str__(self) -> str:
        return f"The humans roll {self.die}, and need {self.needed} to advance their track."


@frozen
class BreakthroughRolled(Event):
    """The humans rolled for a Human Tech card, which any 6 gives them."""

    dice: tuple[int, ...]

    def __str__(self) -> str:
        return f"The humans roll {listing(self.dice)} for a breakthrough."
