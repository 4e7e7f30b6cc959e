"""What the players of Stellar Siege see happen."""

from typing import ClassVar

from attrs import frozen

from siegekit.kernel import Event, Seat
from siegekit.kernel.base import counted, listing
from siegekit.stellarsiege.content.entries import Alien, Planet
from siegekit.stellarsiege.content.keywords import SEAT_NAMES, Action


def planet_label(number: int) -> str:
    """The number as printed on the card."""
    return "8+" if number == 8 else str(number)


@frozen
class TurnBegan(Event):
    """A seat's turn began."""

    seat: Seat
    round: int

    def __str__(self) -> str:
        return f"Round {self.round}: the {SEAT_NAMES[self.seat]}' turn."


@frozen
class Drew(Event):
    """A seat drew aliens, which only it sees."""

    seat: Seat
    count: int
    aliens: tuple[Alien, ...] | None

    secrets: ClassVar[tuple[str, ...]] = ("aliens",)

    def __str__(self) -> str:
        which = f": {listing(self.aliens)}" if self.aliens else ""
        return f"The {SEAT_NAMES[self.seat]} draw {counted(self.count, 'alien')}{which}."


@frozen
class Discarded(Event):
    """A seat discarded an alien."""

    seat: Seat
    alien: Alien

    def __str__(self) -> str:
        return f"The {SEAT_NAMES[self.seat]} discard {self.alien}."


@frozen
class Deployed(Event):
    """An alien joined a force from its player's hand."""

    seat: Seat
    alien: Alien
    planet: int

    def __str__(self) -> str:
        return f"The {SEAT_NAMES[self.seat]} deploy {self.alien} to planet {planet_label(self.planet)}."


@frozen
class PickedAtRandom(Event):
    """Chance picked the alien that a seat must deploy."""

    seat: Seat
    alien: Alien

    def __str__(self) -> str:
        return f"Chance picks {self.alien} from the {SEAT_NAMES[self.seat]}' hand."


@frozen
class CouldNotDeploy(Event):
    """A seat had neither a hand nor a draw pile."""

    seat: Seat

    def __str__(self) -> str:
        return f"The {SEAT_NAMES[self.seat]} have no alien to deploy."


@frozen
class Ordered(Event):
    """A Soldier's number was announced."""

    action: Action
    number: int
    targets: tuple[Seat, ...]

    def __str__(self) -> str:
        return f"The {listing(SEAT_NAMES[seat] for seat in self.targets)} must {self.action} {self.number}."


@frozen
class Shielded(Event):
    """A Soldier could not affect a protected seat."""

    seat: Seat

    def __str__(self) -> str:
        return f"The {SEAT_NAMES[self.seat]} are shielded from the Soldier."


@frozen
class Activated(Event):
    """A seat used a planet's effect."""

    seat: Seat
    planet: Planet

    def __str__(self) -> str:
        return f"The {SEAT_NAMES[self.seat]} activate {self.planet}: {self.planet.description}"


@frozen
class Adjusted(Event):
    """A seat's coming deployment value was changed."""

    seat: Seat
    change: int

    def __str__(self) -> str:
        return f"The {SEAT_NAMES[self.seat]}' deployment value changes by {self.change:+d}."


@frozen
class Moved(Event):
    """An alien went from one of a seat's forces to another."""

    seat: Seat
    alien: Alien
    origin: int
    destination: int

    def __str__(self) -> str:
        way = f"from planet {planet_label(self.origin)} to planet {planet_label(self.destination)}"
        return f"The {SEAT_NAMES[self.seat]}' {self.alien} moves {way}."


@frozen
class Switched(Event):
    """Two of a seat's forces changed places."""

    seat: Seat
    low: int
    high: int

    def __str__(self) -> str:
        return (
            f"The {SEAT_NAMES[self.seat]}' forces at planets {self.low} and {planet_label(self.high)} switch."
        )


@frozen
class Gave(Event):
    """A seat gave its enemy an alien, which only those two see."""

    seat: Seat
    alien: Alien | None

    secrets: ClassVar[tuple[str, ...]] = ("alien",)

    def __str__(self) -> str:
        return (
            f"The {SEAT_NAMES[self.seat]} give {self.alien or 'an alien'} to the {SEAT_NAMES[1 - self.seat]}."
        )


@frozen
class Reshuffled(Event):
    """A seat shuffled its hand into its draw pile."""

    seat: Seat
    count: int

    def __str__(self) -> str:
        return f"The {SEAT_NAMES[self.seat]} shuffle {counted(self.count, 'alien')} into their draw pile."


@frozen
class EndTriggered(Event):
    """A seat's draw pile was the first to run out."""

    seat: Seat
    last_round: int

    def __str__(self) -> str:
        return f"The {SEAT_NAMES[self.seat]}' draw pile is empty, so round {self.last_round} is the last."


@frozen
class Reinforced(Event):
    """An alien joined a force straight from its player's draw pile."""

    seat: Seat
    alien: Alien
    planet: int

    def __str__(self) -> str:
        return f"The {SEAT_NAMES[self.seat]} reinforce planet {planet_label(self.planet)} with {self.alien}."


@frozen
class Withdrew(Event):
    """An alien left a force, for its player's hand or else its discards."""

    seat: Seat
    alien: Alien
    planet: int
    to_hand: bool

    def __str__(self) -> str:
        way = f"from planet {planet_label(self.planet)} to their {'hand' if self.to_hand else 'discards'}"
        return f"The {SEAT_NAMES[self.seat]}' {self.alien} goes {way}."
