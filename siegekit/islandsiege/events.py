"""What the players of Island Siege see happen."""

from typing import ClassVar

from attrs import frozen

from siegekit.islandsiege.content.entries import Building, Card, Fort, ImperialCard, Ship
from siegekit.islandsiege.content.keywords import SEAT_NAMES, Colour, Dice
from siegekit.kernel import Event, Seat
from siegekit.kernel.base import counted, listing


@frozen
class TurnBegan(Event):
    """A seat's turn began."""

    seat: Seat
    turn: int

    def __str__(self) -> str:
        return f"Turn {self.turn}: {SEAT_NAMES[self.seat]}."


@frozen
class Drew(Event):
    """A seat drew cards, which only it sees."""

    seat: Seat
    count: int
    cards: tuple[Card, ...] | None

    secrets: ClassVar[tuple[str, ...]] = ("cards",)

    def __str__(self) -> str:
        which = f": {listing(self.cards)}" if self.cards else ""
        return f"{SEAT_NAMES[self.seat]} draws {counted(self.count, 'card')}{which}."


@frozen
class Gave(Event):
    """A seat handed its opponent a card, which an onlooker does not see."""

    seat: Seat
    card: Card | None

    secrets: ClassVar[tuple[str, ...]] = ("card",)

    def __str__(self) -> str:
        return f"{SEAT_NAMES[self.seat]} gives {SEAT_NAMES[1 - self.seat]} {self.card or 'a card'}."


@frozen
class Discarded(Event):
    """A card went from a seat's hand, or from those that it drew, to the discard pile."""

    seat: Seat
    card: Card

    def __str__(self) -> str:
        return f"{SEAT_NAMES[self.seat]} discards {self.card}."


@frozen
class Reshuffled(Event):
    """The discard pile became the deck."""

    count: int

    def __str__(self) -> str:
        return f"The discard pile is shuffled into a new deck of {counted(self.count, 'card')}."


@frozen
class Colonized(Event):
    """Colonists left an imperial card, one for each of `forts`."""

    seat: Seat
    forts: tuple[Fort, ...]

    def __str__(self) -> str:
        return f"{SEAT_NAMES[self.seat]} colonizes {listing(self.forts)}."


@frozen
class BuiltFort(Event):
    """A fort came into play."""

    seat: Seat
    fort: Fort

    def __str__(self) -> str:
        return f"{SEAT_NAMES[self.seat]} builds {self.fort}."


@frozen
class Built(Event):
    """A building or ship came into play, with colonists from `fort`."""

    seat: Seat
    card: Building | Ship
    fort: Fort

    def __str__(self) -> str:
        colonists = counted(self.card.cost, "colonist")
        return f"{SEAT_NAMES[self.seat]} builds {self.card} with {colonists} from {self.fort}."


@frozen
class Placed(Event):
    """A cube went onto a fort: a `free` one from the general supply, or one of the seat's own."""

    seat: Seat
    fort: Fort
    colour: Colour
    space: str
    free: bool

    def __str__(self) -> str:
        cube = f"free {self.colour}" if self.free else self.colour
        return f"{SEAT_NAMES[self.seat]} puts a {cube} cube on {self.space} of {self.fort}."


@frozen
class Scored(Event):
    """A seat gained coins, and now has `total`."""

    seat: Seat
    coins: int
    total: int

    def __str__(self) -> str:
        return f"{SEAT_NAMES[self.seat]} scores {counted(self.coins, 'coin')} and has {self.total}."


@frozen
class Attacked(Event):
    """A seat attacked a fort, or open waters (`None`)."""

    seat: Seat
    fort: Fort | None

    def __str__(self) -> str:
        return f"{SEAT_NAMES[self.seat]} attacks {self.fort or 'in open waters'}."


@frozen
class Spied(Event):
    """A seat saw its opponent's hand, which an onlooker does not."""

    seat: Seat
    cards: tuple[Card, ...] | None

    secrets: ClassVar[tuple[str, ...]] = ("cards",)

    def __str__(self) -> str:
        which = "" if self.cards is None else f": {listing(self.cards, empty='it is empty')}"
        return f"{SEAT_NAMES[self.seat]} sees {SEAT_NAMES[1 - self.seat]}'s hand{which}."


@frozen
class Rolled(Event):
    """The attack dice were first rolled."""

    seat: Seat
    dice: Dice

    def __str__(self) -> str:
        return f"{SEAT_NAMES[self.seat]} rolls {listing(self.dice)}."


@frozen
class Rerolled(Event):
    """The dice that showed `faces` were rolled again. All the dice now show `dice`."""

    seat: Seat
    faces: Dice
    dice: Dice

    def __str__(self) -> str:
        return f"{SEAT_NAMES[self.seat]} re-rolls {listing(self.faces)}: now {listing(self.dice)}."


@frozen
class ResultsAdded(Event):
    """Results were added to the dice: `free` ones by buildings, or else by an order."""

    seat: Seat
    faces: Dice
    free: bool

    def __str__(self) -> str:
        cause = ", free from buildings" if self.free else ""
        return f"{SEAT_NAMES[self.seat]} adds {listing(self.faces)} to the dice{cause}."


@frozen
class Used(Event):
    """A seat paid for a card's ability."""

    seat: Seat
    card: Ship | ImperialCard | Building

    def __str__(self) -> str:
        return f"{SEAT_NAMES[self.seat]} uses {self.card}."


@frozen
class FirstWaveLaunched(Event):
    """The attacker committed `dice` dice of one colour."""

    seat: Seat
    colour: Colour
    dice: int

    def __str__(self) -> str:
        dice = counted(self.dice, f"{self.colour} die", f"{self.colour} dice")
        return f"{SEAT_NAMES[self.seat]}'s first wave is {dice}."


@frozen
class SecondWaveLaunched(Event):
    """The attacker committed `dice` target dice."""

    seat: Seat
    dice: int

    def __str__(self) -> str:
        return f"{SEAT_NAMES[self.seat]}'s second wave is {counted(self.dice, 'target die', 'target dice')}."


@frozen
class CubeDestroyed(Event):
    """A cube went from a fort to the general supply."""

    fort: Fort
    colour: Colour
    space: str

    def __str__(self) -> str:
        return f"The {self.colour} cube on {self.space} of {self.fort} is destroyed."


@frozen
class Reinforced(Event):
    """A seat took cubes from the general supply."""

    seat: Seat
    cubes: tuple[Colour, ...]

    def __str__(self) -> str:
        gain = f" with {listing(self.cubes)}" if self.cubes else ", but gains no cube"
        return f"{SEAT_NAMES[self.seat]} reinforces{gain}."


@frozen
class Sabotaged(Event):
    """A seat lost a cube from its own supply."""

    seat: Seat
    colour: Colour

    def __str__(self) -> str:
        return f"{SEAT_NAMES[self.seat]} loses a {self.colour} cube to sabotage."


@frozen
class Destroyed(Event):
    """A seat's card left play, and its `colonists` returned to the imperial card."""

    seat: Seat
    card: Card
    colonists: int

    def __str__(self) -> str:
        home = f", sending {counted(self.colonists, 'colonist')} home" if self.colonists else ""
        return f"{SEAT_NAMES[self.seat]} loses {self.card}{home}."


@frozen
class Salvaged(Event):
    """A destroyed ship went to its owner's hand."""

    seat: Seat
    ship: Ship

    def __str__(self) -> str:
        return f"{SEAT_NAMES[self.seat]} takes {self.ship} back into hand."


@frozen
class SentHome(Event):
    """One of a seat's colonists returned from `card` to the imperial card."""

    seat: Seat
    card: Card

    def __str__(self) -> str:
        return f"A colonist of {SEAT_NAMES[self.seat]}'s goes home from {self.card}."


@frozen
class Sheltered(Event):
    """A colonist from a destroyed card landed on a building instead of staying home."""

    seat: Seat
    building: Building

    def __str__(self) -> str:
        return f"{SEAT_NAMES[self.seat]} shelters a colonist in {self.building}."


@frozen
class CoinsLost(Event):
    """A card took coins from a seat, which now has `total`."""

    seat: Seat
    coins: int
    total: int

    def __str__(self) -> str:
        return f"{SEAT_NAMES[self.seat]} loses {counted(self.coins, 'coin')} and has {self.total}."


@frozen
class CubesChanged(Event):
    """A card moved cubes from the general supply to a seat's, or back if `change` is negative."""

    seat: Seat
    colour: Colour
    change: int

    def __str__(self) -> str:
        cubes = counted(abs(self.change), f"{self.colour} cube")
        return f"{SEAT_NAMES[self.seat]} {'gains' if self.change > 0 else 'returns'} {cubes}."


def attack_change(dice: int, rerolls: int) -> str:
    """`1 die more and 2 re-rolls fewer`."""
    parts = ((dice, counted(abs(dice), "die", "dice")), (rerolls, counted(abs(rerolls), "re-roll")))
    return listing(f"{text} {'more' if change > 0 else 'fewer'}" for change, text in parts if change)


@frozen
class AttackChanged(Event):
    """A card gave the attack more dice and re-rolls, or fewer if they are negative."""

    dice: int
    rerolls: int

    def __str__(self) -> str:
        return f"The attack gets {attack_change(self.dice, self.rerolls)}."
