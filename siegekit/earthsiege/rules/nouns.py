"""What the cards of Earth Siege can count and test, and the sides and regions that they can name."""

from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar

from attrs import frozen

from siegekit.earthsiege.content.entries import Region, named
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALLOY,
    BLUE,
    GREEN,
    HUMAN,
    PARTY,
    SIDES,
    WATER,
    Piece,
    Side,
)
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.options import Options
from siegekit.earthsiege.rules.funding import income
from siegekit.earthsiege.state import State
from siegekit.kernel import Names
from siegekit.kernel.cards import AnyCondition, Compare, Quantity, Scene, Where, Who


def place_of(scene: Scene[State]) -> Region | None:
    """The region that "there" means, if any."""
    place = scene.place
    return None if place is None else named(scene.state.content.regions, place)


def _forces(state: State, side: Side, region: Region) -> int:
    return state.forces(side, region) + (state.occupied_bases(region) if side is ALIEN else 0)


@frozen
class Threat(Quantity):
    """The Threat track."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.threat

    def __str__(self) -> str:
        return "the Threat"


@frozen
class Score(Quantity):
    """The tokens that have left the Domination track."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.score

    def __str__(self) -> str:
        return "the Domination scored"


@frozen
class Year(Quantity):
    """The Year, from 1 to 3."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.year

    def __str__(self) -> str:
        return "the Year"


@frozen
class Dollars(Quantity):
    """The Human's bank."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.dollars

    def __str__(self) -> str:
        return "the Human's bank"


@frozen
class Defence(Quantity):
    """The Human base defence."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.defence

    def __str__(self) -> str:
        return "the base defence"


@frozen
class Alloys(Quantity):
    """The Alien's Alloys."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.bank[ALLOY]

    def __str__(self) -> str:
        return "the Alien's stock of Alloys"


@frozen
class Samples(Quantity):
    """The Alien's Samples, a blue one counting as two."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.bank[GREEN] + 2 * scene.state.bank[BLUE]

    def __str__(self) -> str:
        return "the Alien's stock of Samples"


@frozen
class Water(Quantity):
    """The Alien's Water."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.bank[WATER]

    def __str__(self) -> str:
        return "the Alien's stock of Water"


@frozen
class SalvageHeld(Quantity):
    """The tiles that the Human holds and has not researched."""

    def _value(self, scene: Scene[State]) -> int:
        return len(scene.state.cards[scene.state.zones.salvage_owned])

    def __str__(self) -> str:
        return "the number of salvage tiles held"


@frozen
class ForcesInOrbit(Quantity):
    """The Alien Forces in Orbit."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.alien_forces(scene.state.content.orbit)

    def __str__(self) -> str:
        return "the number of Alien Forces in Orbit"


@frozen
class ThreatThere(Quantity):
    """The Threat there, with the Delegations."""

    _needs: ClassVar[str] = "place"

    def _value(self, scene: Scene[State]) -> int:
        region = place_of(scene)
        return 0 if region is None else scene.state.threat_in(region)

    def __str__(self) -> str:
        return "the Threat there"


@frozen
class Domination(Quantity):
    """The Domination on the spaces there, the permanent one included."""

    _needs: ClassVar[str] = "place"

    def _value(self, scene: Scene[State]) -> int:
        region = place_of(scene)
        return 0 if region is None else scene.state.domination[region] + (region in scene.state.permanent)

    def __str__(self) -> str:
        return "the Domination there"


@frozen
class Pieces(Quantity):
    """The pieces of one kind there, but for occupants and face-down Forces."""

    piece: Piece

    _needs: ClassVar[str] = "place"

    def _value(self, scene: Scene[State]) -> int:
        region = place_of(scene)
        return 0 if region is None else scene.state.pieces[self.piece][region]

    def __str__(self) -> str:
        return f"the number of {self.piece.label} pieces there"


@frozen
class Forces(Quantity):
    """A side's Forces there, occupants included."""

    side: Side

    _needs: ClassVar[str] = "place"

    def _value(self, scene: Scene[State]) -> int:
        region = place_of(scene)
        return 0 if region is None else _forces(scene.state, self.side, region)

    def __str__(self) -> str:
        return f"the number of {self.side.label} Forces there"


@frozen
class AlienBases(Quantity):
    """The Alien bases there, or only those `detected`."""

    detected: bool = False

    _needs: ClassVar[str] = "place"

    def _value(self, scene: Scene[State]) -> int:
        region = place_of(scene)
        return sum([b.region is region and b.detected >= self.detected for b in scene.state.alien_bases])

    def __str__(self) -> str:
        return f"the number of {'detected ' * self.detected}Alien bases there"


@frozen
class Income(Quantity):
    """The dollars that funding would give there."""

    _needs: ClassVar[str] = "place"

    def _value(self, scene: Scene[State]) -> int:
        region = place_of(scene)
        return 0 if region is None else income(scene.state, region)

    def __str__(self) -> str:
        return "the income there"


@frozen
class Has(AnyCondition):
    """At least one such piece stands there."""

    piece: Piece

    _needs: ClassVar[str] = "place"

    def _meaning(self) -> tuple[AnyCondition, ...]:
        return (Compare(Pieces(self.piece), 1),)

    def __str__(self) -> str:
        return f"it has any {self.piece.label}"


@frozen
class Undominated(AnyCondition):
    """No Domination lies on the spaces there."""

    _needs: ClassVar[str] = "place"

    def _holds(self, scene: Scene[State]) -> bool:
        region = place_of(scene)
        return (
            region is not None and not scene.state.domination[region] and region not in scene.state.permanent
        )

    def __str__(self) -> str:
        return "it has no Domination"


@frozen
class Surrendered(AnyCondition):
    """Domination covers the flag there."""

    _needs: ClassVar[str] = "place"

    def _holds(self, scene: Scene[State]) -> bool:
        region = place_of(scene)
        return region is not None and scene.state.has_surrendered(region)

    def __str__(self) -> str:
        return "it has surrendered"


@frozen
class Funded(AnyCondition):
    """The region has funded this Year."""

    _needs: ClassVar[str] = "place"

    def _holds(self, scene: Scene[State]) -> bool:
        region = place_of(scene)
        return region is not None and region in scene.state.funded

    def __str__(self) -> str:
        return "it has funded"


@frozen
class Nuclear(AnyCondition):
    """The region has nuclear weapons."""

    _needs: ClassVar[str] = "place"

    def _holds(self, scene: Scene[State]) -> bool:
        region = place_of(scene)
        return region is not None and region.nuclear

    def __str__(self) -> str:
        return "it has nuclear weapons"


@frozen
class IsRegion(AnyCondition):
    """The region there has this name."""

    region: Annotated[str, Names("regions")]

    _needs: ClassVar[str] = "place"

    def _holds(self, scene: Scene[State]) -> bool:
        region = place_of(scene)
        return region is not None and region.name == self.region

    def __str__(self) -> str:
        return f"it is {self.region}"


@frozen
class HasResearched(AnyCondition):
    """This technology is marked as complete."""

    technology: Annotated[str, Names("technologies")]

    def _holds(self, scene: Scene[State]) -> bool:
        return any(done.name == self.technology for done in scene.state.researched)

    def __str__(self) -> str:
        return f"{self.technology} has been researched"


@frozen
class Attacking(AnyCondition):
    """You started the combat in progress."""

    def _holds(self, scene: Scene[State]) -> bool:
        return scene.state.combat is not None and scene.state.combat.attacker is SIDES[scene.subject]

    def __str__(self) -> str:
        return "you are attacking"


@frozen
class YourTurn(AnyCondition):
    """It is your turn."""

    def _holds(self, scene: Scene[State]) -> bool:
        return scene.state.turn is SIDES[scene.subject]

    def __str__(self) -> str:
        return "it is your turn"


@frozen
class TheAlien(Who):
    """The Alien, whoever plays the card."""

    _single: ClassVar[bool] = True

    def _members(self, scene: Scene[State]) -> Sequence[int]:
        return [PARTY[ALIEN]]

    def __str__(self) -> str:
        return "the Alien"


@frozen
class TheHuman(Who):
    """The Human, whoever plays the card."""

    _single: ClassVar[bool] = True

    def _members(self, scene: Scene[State]) -> Sequence[int]:
        return [PARTY[HUMAN]]

    def __str__(self) -> str:
        return "the Human"


@frozen
class EarthRegion(Where):
    """The regions of Earth, and the Moon too with `moon`."""

    moon: bool = False

    _noun: ClassVar[str] = "region"

    def _names(self, options: Options, content: Content) -> Iterable[str]:
        return [region.name for region in (content.surface if self.moon else content.earth)]

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        return list(self._names(scene.state.options, scene.state.content))

    def __str__(self) -> str:
        return "region or the Moon" if self.moon else "region"


@frozen
class AdjacentRegion(Where):
    """The regions connected to the one there."""

    _noun: ClassVar[str] = "region"
    _needs: ClassVar[str] = "place"

    def _names(self, options: Options, content: Content) -> Iterable[str]:
        return [region.name for region in content.earth]

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        region = place_of(scene)
        return [] if region is None else [other.name for other in scene.state.content.neighbours[region]]

    def __str__(self) -> str:
        return "adjacent region"
