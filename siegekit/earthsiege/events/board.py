"""Events on the map, the tracks and the mats."""

from attrs import frozen

from siegekit.earthsiege.content.entries import BaseAbility, Crisis, Region, Salvage, Technology
from siegekit.earthsiege.content.keywords import WATER, Measure, Piece, Resource
from siegekit.kernel import Event
from siegekit.kernel.base import counted


@frozen
class RegionFunded(Event):
    """A region's funding was resolved."""

    region: Region

    def __str__(self) -> str:
        return f"{self.region} funds."


@frozen
class DollarsChanged(Event):
    """The Human's money changed by `change`, to `dollars`."""

    change: int
    dollars: int

    def __str__(self) -> str:
        return f"The Human {'gains' if self.change > 0 else 'gives up'} ${abs(self.change)} and has ${self.dollars}."


@frozen
class ResourceTaken(Event):
    """The Alien took a resource from a region, or from the holding box if `region` is `None`."""

    resource: Resource
    region: Region | None

    def __str__(self) -> str:
        return f"The Alien takes 1 {self.resource.label} from {self.region or 'the holding box'}."


@frozen
class ResourceSpent(Event):
    """The Alien spent `count` tokens of a resource."""

    resource: Resource
    count: int

    def __str__(self) -> str:
        noun = self.resource.label
        return f"The Alien spends {counted(self.count, noun, 'Water' if self.resource is WATER else '')}."


@frozen
class ResourceRestocked(Event):
    """A resource went from the holding box back to a region."""

    resource: Resource
    region: Region

    def __str__(self) -> str:
        return f"1 {self.resource.label} returns to {self.region}."


@frozen
class PiecePlaced(Event):
    """A piece came onto the map."""

    piece: Piece
    region: Region

    def __str__(self) -> str:
        return f"1 {self.piece.label} is placed in {self.region}."


@frozen
class PieceRemoved(Event):
    """A piece left the map."""

    piece: Piece
    region: Region

    def __str__(self) -> str:
        return f"1 {self.piece.label} is removed from {self.region}."


@frozen
class ForceMoved(Event):
    """One Force went to another region."""

    piece: Piece
    origin: Region
    destination: Region

    def __str__(self) -> str:
        return f"1 {self.piece.label} moves from {self.origin} to {self.destination}."


@frozen
class ForceTurned(Event):
    """A Human Force was laid face down, or turned up again."""

    piece: Piece
    region: Region
    face_down: bool

    def __str__(self) -> str:
        return f"1 {self.piece.label} in {self.region} is turned face {'down' if self.face_down else 'up'}."


@frozen
class DominationPlaced(Event):
    """A token left the track: for `region`, or for four Water."""

    region: Region | None
    score: int

    def __str__(self) -> str:
        how = f"is placed in {self.region}" if self.region else "is scored with Water"
        return f"Domination {how}: the Alien has {self.score}."


@frozen
class DominationRemoved(Event):
    """A Domination token left a region, which leaves the Alien with `score`."""

    region: Region
    score: int

    def __str__(self) -> str:
        return f"Domination is removed from {self.region}: the Alien has {self.score}."


@frozen
class RegionSurrendered(Event):
    """Domination covered a region's flag."""

    region: Region

    def __str__(self) -> str:
        return f"{self.region} surrenders."


@frozen
class CrisisDrawn(Event):
    """A Crisis card was drawn."""

    crisis: Crisis

    def __str__(self) -> str:
        return f"Crisis ({self.crisis.deck.label}): {self.crisis}."


@frozen
class ThreatRose(Event):
    """The Threat track moved up to `threat`."""

    threat: int

    def __str__(self) -> str:
        return f"Threat rises to {self.threat}."


@frozen
class ThreatActionTaken(Event):
    """The Human took an action of the Threat track."""

    measure: Measure
    region: Region

    def __str__(self) -> str:
        return f"The Human takes the Threat action {self.measure.label} in {self.region}."


@frozen
class DefenceRaised(Event):
    """The defence of the Human bases became `defence`."""

    defence: int

    def __str__(self) -> str:
        return f"Human base defence rises to {self.defence}."


@frozen
class Invested(Event):
    """The Human put $1 on a technology, which now has `progress` dollars."""

    technology: Technology
    progress: int

    def __str__(self) -> str:
        return f"The Human puts $1 on {self.technology} (${self.progress} of {self.technology.price})."


@frozen
class Researched(Event):
    """A technology was completed."""

    technology: Technology

    def __str__(self) -> str:
        return f"The {self.technology.side.label} completes {self.technology}."


@frozen
class SalvageTaken(Event):
    """The Human gained a salvage tile."""

    tile: Salvage

    def __str__(self) -> str:
        return f"The Human salvages {self.tile}."


@frozen
class SalvageGivenUp(Event):
    """The Human returned a salvage tile to the pool, or put it out of the game if `trashed`."""

    tile: Salvage
    trashed: bool

    def __str__(self) -> str:
        return f"The Human {'trashes' if self.trashed else 'returns'} the salvage {self.tile}."


@frozen
class SalvageAdded(Event):
    """A tile joined the salvage pool."""

    tile: Salvage

    def __str__(self) -> str:
        return f"{self.tile} joins the salvage pool."


@frozen
class BaseBuilt(Event):
    """An Alien base was built. A bot's has no ability."""

    number: int
    region: Region
    ability: BaseAbility | None

    def __str__(self) -> str:
        return f"Alien base {self.number} is built in {self.region}" + (
            f": {self.ability}." if self.ability else "."
        )


@frozen
class OccupantChanged(Event):
    """A Force entered an Alien base, or left it."""

    number: int
    piece: Piece
    entered: bool

    def __str__(self) -> str:
        return f"1 {self.piece.label} {'occupies' if self.entered else 'leaves'} Alien base {self.number}."


@frozen
class DetectionChanged(Event):
    """An Alien base gained or lost a detection token, and now has `tokens`."""

    number: int
    tokens: int
    detected: bool

    def __str__(self) -> str:
        status = "detected" if self.detected else "undetected"
        return f"Alien base {self.number} has {counted(self.tokens, 'detection token')} and is {status}."


@frozen
class BaseDestroyed(Event):
    """An Alien base left the map."""

    number: int
    region: Region

    def __str__(self) -> str:
        return f"Alien base {self.number} in {self.region} is destroyed."


@frozen
class BaseRevealed(Event):
    """A hidden Human base was exposed."""

    region: Region

    def __str__(self) -> str:
        return f"The hidden Human base in {self.region} is revealed."


@frozen
class ForcePromoted(Event):
    """A Troop became a `piece`: an Elite or a Leader."""

    piece: Piece
    region: Region

    def __str__(self) -> str:
        return f"1 Troop in {self.region} is promoted to {self.piece.label}."
