"""The moves of Island Siege."""

from itertools import combinations_with_replacement, product
from typing import ClassVar

from attrs import frozen

from siegekit.islandsiege.content import keywords
from siegekit.islandsiege.content.abilities import Activity, BuyReroll, ShelterColonists, abilities_of
from siegekit.islandsiege.content.entries import Building, Card, Fort, ImperialCard, Ship
from siegekit.islandsiege.content.keywords import COLOURS, FACES, MOST_DICE, OPEN_WATERS, Colour, Dice
from siegekit.islandsiege.content.pack import Content
from siegekit.islandsiege.options import Options
from siegekit.kernel import Move, MoveMenu
from siegekit.kernel.cards import CardMenu
from siegekit.kernel.formats import Element


@frozen
class Draw(Move):
    """Take the Draw Cards action."""

    _label: ClassVar[str] = "Draw cards"
    _ids: ClassVar[str] = "deck"

    def __str__(self) -> str:
        return "draw"


@frozen
class Give(Move):
    """Hand a card that you drew to your opponent."""

    card: Card

    def __str__(self) -> str:
        return f"give {self.card.slug}"


@frozen
class Discard(Move):
    """Discard a card that you drew, instead of handing it over."""

    card: Card

    def __str__(self) -> str:
        return f"discard {self.card.slug}"


@frozen
class Colonize(Move):
    """Put a colonist on a fort, when there are too few for every fort."""

    fort: Fort

    def __str__(self) -> str:
        return f"colonize {self.fort.slug}"


@frozen
class Build(Move):
    """Build a card from your hand."""

    card: Card

    def __str__(self) -> str:
        return f"build {self.card.slug}"


@frozen
class Place(Move):
    """Put a cube from your supply on the fort that you are building."""

    colour: Colour
    space: str
    _label: ClassVar[str] = "Place a {colour} cube on {space}"
    _ids: ClassVar[str] = "cube-{colour} space-{space}"

    def __str__(self) -> str:
        return f"place {self.colour} {self.space}"


@frozen
class StaffFrom(Move):
    """Name the fort whose colonists move onto the new building or ship."""

    fort: Fort
    _label: ClassVar[str] = "Take colonists from {fort}"

    def __str__(self) -> str:
        return f"from {self.fort.slug}"


@frozen
class Repair(Move):
    """Put a building's repair cube on an empty space."""

    space: str

    _ids: ClassVar[str] = "space-{space}"

    def __str__(self) -> str:
        return f"repair {self.space}"


@frozen
class Attack(Move):
    """Attack a fort, or open waters (`None`) if your opponent has no fort."""

    fort: Fort | None

    def __str__(self) -> str:
        return f"attack {self.fort.slug if self.fort else OPEN_WATERS}"


@frozen
class Keep(Move):
    """Leave the dice as they are."""

    _label: ClassVar[str] = "Keep the dice"

    def __str__(self) -> str:
        return "keep"


@frozen
class Reroll(Move):
    """Roll again the dice that show these faces."""

    faces: Dice

    def __str__(self) -> str:
        return f"reroll {' '.join(self.faces)}"

    def _elements(self) -> list[Element]:
        dice = [
            Element(f"die-{face}-{self.faces[: at + 1].count(face)}", str(face))
            for at, face in enumerate(self.faces)
        ]
        return [*dice, Element("reroll", "Re-roll the dice picked")]


@frozen
class Use(Move):
    """Pay for a card's ability: with Leadership symbols, or a building's with a colonist."""

    card: Ship | ImperialCard | Building

    def __str__(self) -> str:
        return f"use {self.card.slug}"


@frozen
class Volley(Move):
    """Pick the colour of the first wave."""

    colour: Colour
    _label: ClassVar[str] = "Attack with the {colour} dice"
    _ids: ClassVar[str] = "die-{colour}-1"

    def __str__(self) -> str:
        return f"volley {self.colour}"


@frozen
class Destroy(Move):
    """Destroy the cube on a space of the fort under attack."""

    space: str
    _label: ClassVar[str] = "Destroy the cube on {space}"
    _ids: ClassVar[str] = "space-{space}"

    def __str__(self) -> str:
        return f"destroy {self.space}"


@frozen
class Reinforce(Move):
    """Take a cube for each coloured die that the first wave left."""

    def __str__(self) -> str:
        return "reinforce"


@frozen
class SecondWave(Move):
    """Destroy a cube for each target die."""

    def __str__(self) -> str:
        return "second-wave"


@frozen
class Sink(Move):
    """Destroy an opposing ship."""

    ship: Ship

    def __str__(self) -> str:
        return f"sink {self.ship.slug}"


@frozen
class Demolish(Move):
    """Destroy an opposing building."""

    building: Building

    def __str__(self) -> str:
        return f"demolish {self.building.slug}"


@frozen
class SendHome(Move):
    """Return a colonist from a card to its owner's imperial card."""

    card: Fort | Ship
    _label: ClassVar[str] = "Send a colonist home from {card}"

    def __str__(self) -> str:
        return f"send-home {self.card.slug}"


@frozen
class Sabotage(Move):
    """Return a cube from the attacker's supply to the general supply."""

    colour: Colour
    _label: ClassVar[str] = "Sabotage a {colour} cube"

    def __str__(self) -> str:
        return f"sabotage {self.colour}"


@frozen
class Shelter(Move):
    """Land a colonist from a destroyed card on a building."""

    building: Building
    _label: ClassVar[str] = "Shelter a colonist in {building}"

    def __str__(self) -> str:
        return f"shelter {self.building.slug}"


class Menu(MoveMenu):
    """Every move, and the sets of builds that a cost or a ban picks out."""

    def __init__(self, options: Options, content: Content) -> None:
        super().__init__(options, content)
        forts, buildings, ships = (*content.starting_forts, *content.forts), content.buildings, content.ships
        spaces = sorted({space for fort in forts for space in fort.spaces})
        rolls = [dice for size in range(MOST_DICE) for dice in combinations_with_replacement(FACES, size + 1)]
        usable: list[Ship | ImperialCard | Building] = [*content.imperial_cards]
        usable += [ship for ship in ships if ship.order]
        usable += [building for building, _ in abilities_of(buildings, BuyReroll)]
        staffed: list[Fort | Ship] = [*forts, *ships]

        self.draw = self.single(Draw())
        self.build = self.family(Build, content.cards)
        self.attack = self.family(Attack, forts)
        self.attack_open_waters = self.single(Attack(None))
        self.give = self.family(Give, content.cards)
        self.discard = self.family(Discard, content.cards)
        self.colonize = self.family(Colonize, forts)
        self.place = self.family(Place, product(COLOURS, spaces))
        self.staff_from = self.family(StaffFrom, forts)
        self.repair = self.family(Repair, spaces)
        self.keep = self.single(Keep())
        self.reroll = self.family(Reroll, rolls)
        self.use = self.family(Use, usable)
        self.volley = self.family(Volley, COLOURS)
        self.destroy = self.family(Destroy, spaces)
        self.reinforce = self.single(Reinforce())
        self.second_wave = self.single(SecondWave())
        self.sink = self.family(Sink, ships)
        self.demolish = self.family(Demolish, buildings)
        self.send_home = self.family(SendHome, staffed)
        self.sabotage = self.family(Sabotage, COLOURS)
        self.shelter = self.family(Shelter, [card for card, _ in abilities_of(buildings, ShelterColonists)])

        priced: list[Building | Ship] = [*buildings, *ships]
        self.build_fort = self.build.of(forts)
        self.build_costing_up_to = [
            self.build.of(c for c in priced if c.cost <= n) for n in range(keywords.COLONISTS + 1)
        ]
        self.builds_banned = {Activity.BUILD_BUILDINGS: self.build.of(buildings)}
        self.builds_banned[Activity.BUILD_SHIPS] = self.build.of(ships)
        self.language = CardMenu(self, options, content, keywords.SEAT_NAMES)
