"""The classes of moves. `pass` declines an option or ends a run of small choices."""

from typing import ClassVar

from attrs import frozen

from siegekit.earthsiege.content.entries import (
    Action,
    ActionCard,
    BaseAbility,
    CombatCard,
    Instant,
    Origin,
    Power,
    Region,
    Salvage,
    TableauAction,
    Technology,
)
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    FORCES,
    HUMAN,
    HUMAN_BASE,
    Measure,
    Piece,
    Resource,
)
from siegekit.kernel import Move

CHOSEN_PIECES = (*FORCES[HUMAN], *FORCES[ALIEN], HUMAN_BASE)


@frozen
class ChooseOrigin(Move):
    """Take this Origin."""

    origin: Origin
    _label: ClassVar[str] = "Take the Origin {origin}"

    def __str__(self) -> str:
        return f"origin {self.origin.slug}"


@frozen
class PlayAction(Move):
    """Play an action card for one of its actions."""

    card: ActionCard
    action: Action

    _ids: ClassVar[str] = "action-{card.slug}-{action.slug}"

    def __str__(self) -> str:
        return f"play {self.card.slug} {self.action.slug}"


@frozen
class PlayFunding(Move):
    """Play a funding card."""

    card: ActionCard

    def __str__(self) -> str:
        return f"play {self.card.slug}"


@frozen
class PlayInstant(Move):
    """Play an action card for one of its instants."""

    card: ActionCard
    instant: Instant
    _label: ClassVar[str] = "Play {card} as an instant ({instant})"
    _ids: ClassVar[str] = "instant-{card.slug}-{instant.slug}"

    def __str__(self) -> str:
        return f"instant {self.card.slug} {self.instant.slug}"


@frozen
class UsePower(Move):
    """Spend one use of a power."""

    power: Power

    def __str__(self) -> str:
        return f"use {self.power.slug}"


@frozen
class UseTableau(Move):
    """Take a tableau action. The card to discard for it is chosen next."""

    action: TableauAction
    _label: ClassVar[str] = "Discard a card for {action}"

    def __str__(self) -> str:
        return f"tableau {self.action.slug}"


@frozen
class RevealBase(Move):
    """Reveal a hidden Human base. The card to discard for it is chosen next."""

    region: Region
    _label: ClassVar[str] = "Reveal the base in {region}"

    def __str__(self) -> str:
        return f"reveal {self.region.slug}"


@frozen
class Discard(Move):
    """Discard an action card."""

    card: ActionCard

    def __str__(self) -> str:
        return f"discard {self.card.slug}"


@frozen
class Keep(Move):
    """Keep this action card for the next Year."""

    card: ActionCard

    def __str__(self) -> str:
        return f"keep {self.card.slug}"


@frozen
class ChooseRegion(Move):
    """Name the region that the prompt asks for."""

    region: Region

    def __str__(self) -> str:
        slug = self.region.slug
        return f"choose region {slug}" if slug in CHOSEN_PIECES else f"choose {slug}"


@frozen
class ChoosePiece(Move):
    """Name the kind of piece that the prompt asks for."""

    piece: Piece

    def __str__(self) -> str:
        return f"choose {self.piece}"


@frozen
class ChooseBase(Move):
    """Name the Alien base that the prompt asks for."""

    number: int
    _label: ClassVar[str] = "Choose base {number}"
    _ids: ClassVar[str] = "base-{number}"

    def __str__(self) -> str:
        return f"base {self.number}"


@frozen
class ChooseAbility(Move):
    """Give the new Alien base this ability."""

    ability: BaseAbility
    _label: ClassVar[str] = "Give the base {ability}"

    def __str__(self) -> str:
        return f"ability {self.ability.slug}"


@frozen
class ChooseEvent(Move):
    """Resolve this event of a Crisis: 1 is the top one."""

    number: int

    def __str__(self) -> str:
        return f"event {self.number}"


@frozen
class MoveForce(Move):
    """Move one Force."""

    piece: Piece
    origin: Region
    destination: Region

    _ids: ClassVar[str] = "piece-{piece}-{origin.slug} region-{destination.slug}"

    def __str__(self) -> str:
        return f"move {self.piece} {self.origin.slug} {self.destination.slug}"


@frozen
class MoveOccupant(Move):
    """Move the Force out of an Alien base."""

    number: int
    destination: Region
    _label: ClassVar[str] = "Move the Force in base {number} to {destination}"
    _ids: ClassVar[str] = "base-{number} region-{destination.slug}"

    def __str__(self) -> str:
        return f"move occupant-{self.number} {self.destination.slug}"


@frozen
class Stay(Move):
    """Spend a move where a Force stands, to fight or to occupy a base."""

    region: Region

    def __str__(self) -> str:
        return f"stay {self.region.slug}"


@frozen
class Take(Move):
    """Take a resource from a region."""

    resource: Resource
    region: Region
    _label: ClassVar[str] = "Take {resource} from {region}"
    _ids: ClassVar[str] = "resource-{resource}-{region.slug}"

    def __str__(self) -> str:
        return f"take {self.resource} {self.region.slug}"


@frozen
class Restock(Move):
    """Return a resource from the holding box to the funding region."""

    resource: Resource

    def __str__(self) -> str:
        return f"restock {self.resource}"


@frozen
class Pay(Move):
    """Pay with a Sample of this colour."""

    resource: Resource

    _ids: ClassVar[str] = "bank-{resource}"

    def __str__(self) -> str:
        return f"pay {self.resource}"


@frozen
class Invest(Move):
    """Put $1 on a Human technology."""

    technology: Technology
    _label: ClassVar[str] = "Invest $1 in {technology}"

    def __str__(self) -> str:
        return f"invest {self.technology.slug}"


@frozen
class Research(Move):
    """Pay for an Alien technology in full."""

    technology: Technology

    def __str__(self) -> str:
        return f"research {self.technology.slug}"


@frozen
class Buy(Move):
    """Buy a combat card through Combat Mods."""

    card: CombatCard

    def __str__(self) -> str:
        return f"buy {self.card.slug}"


@frozen
class TrashHeld(Move):
    """Trash a combat card from the hand."""

    card: CombatCard
    _label: ClassVar[str] = "Trash {card} from your hand"

    def __str__(self) -> str:
        return f"trash {self.card.slug} hand"


@frozen
class TrashDiscarded(Move):
    """Trash a combat card from the discard pile."""

    card: CombatCard
    _label: ClassVar[str] = "Trash {card} from your discards"

    def __str__(self) -> str:
        return f"trash {self.card.slug} discards"


@frozen
class ReturnSalvage(Move):
    """Give up a salvage tile to the pool."""

    tile: Salvage

    def __str__(self) -> str:
        return f"return {self.tile.slug}"


@frozen
class TrashSalvage(Move):
    """Sell a salvage tile out of the game."""

    tile: Salvage

    def __str__(self) -> str:
        return f"scrap {self.tile.slug}"


@frozen
class ClaimSalvage(Move):
    """Take this tile for destroying an Alien base."""

    tile: Salvage

    def __str__(self) -> str:
        return f"claim {self.tile.slug}"


@frozen
class DrawSalvage(Move):
    """Take a random tile for destroying an Alien base."""

    def __str__(self) -> str:
        return "draw-salvage"


@frozen
class TakeThreatAction(Move):
    """Take an action of the Threat track in a region."""

    measure: Measure
    region: Region
    _label: ClassVar[str] = "Threat action in {region}: {measure}"

    def __str__(self) -> str:
        return f"threat {self.measure} {self.region.slug}"


@frozen
class Fight(Move):
    """Start a combat."""

    region: Region

    def __str__(self) -> str:
        return f"fight {self.region.slug}"


@frozen
class FromHand(Move):
    """Play the next combat card from the hand."""

    _label: ClassVar[str] = "Play a card from your hand"

    def __str__(self) -> str:
        return "from-hand"


@frozen
class PickCard(Move):
    """Name a combat card: to play, to show or to have discarded."""

    card: CombatCard
    _label: ClassVar[str] = "Pick the card {card}"

    def __str__(self) -> str:
        return f"card {self.card.slug}"


@frozen
class Evade(Move):
    """Leave the combat for Orbit."""

    def __str__(self) -> str:
        return "evade"
