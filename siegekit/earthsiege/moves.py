"""The moves, and the menu that numbers them. `pass` declines an option or ends a run of small choices."""

from itertools import product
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
    ALIEN_BASES,
    ALLOY,
    BLUE,
    FORCES,
    GREEN,
    HUMAN,
    HUMAN_BASE,
    TACTICIAN,
    WATER,
    Measure,
    Piece,
    Resource,
    Side,
    Terrain,
    Timing,
)
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.content.vocabulary import is_plain, verbs_in
from siegekit.earthsiege.options import Options
from siegekit.kernel import NO_MOVES, Move, MoveMenu, Moves
from siegekit.kernel.cards import AnyEffect, CardMenu, records_in

_CHOSEN_PIECES = (*FORCES[HUMAN], *FORCES[ALIEN], HUMAN_BASE)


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
        return f"choose region {slug}" if slug in _CHOSEN_PIECES else f"choose {slug}"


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


class Menu(MoveMenu):
    """The moves of one pack. They are the same in every mode."""

    def __init__(self, options: Options, content: Content) -> None:
        super().__init__(options, content)
        self._add_cards(content)
        self._add_map(content)
        self._add_research(content)
        self.fight = self.family(Fight, content.surface)
        self.from_hand = self.single(FromHand())
        self.card = self.family(PickCard, content.combat_cards)
        self.evade = self.single(Evade())
        self.is_plain = all(is_plain(word) for word in records_in(content) if isinstance(word, AnyEffect))
        """Whether no card of the pack uses the card language, or an effect of a user's."""
        self.language = CardMenu(self, options, content, [side.label for side in Side])

    def _add_cards(self, content: Content) -> None:
        cards = content.action_cards
        self.origin = self.family(ChooseOrigin, content.origins)
        actions = self.family(PlayAction, [(card, action) for card in cards for action in card.actions])
        self.fund = self.family(PlayFunding, [card for card in cards if card.funds])
        self.play = {
            card: self.fund.get(card) or actions.of((card, action) for action in card.actions)
            for card in cards
        }
        """All the ways to play each card as the turn's action."""
        self.compulsory = sum(self.play[card] for card in cards if card.compulsory)
        instants = self.family(PlayInstant, [(card, each) for card in cards for each in card.instants])
        self.instants: dict[Side, dict[Timing, dict[ActionCard, list[tuple[Instant, Moves]]]]] = {
            side: {timing: {} for timing in Timing} for side in Side
        }
        for (card, instant), move in instants.items():
            self.instants[card.side][instant.when].setdefault(card, []).append((instant, move))
        use = self.family(UsePower, content.powers)
        self.powers: dict[Side, dict[Timing, list[tuple[Power, Moves]]]] = {
            side: {timing: [] for timing in Timing} for side in Side
        }
        for power, move in use.items():
            self.powers[power.side][power.timing].append((power, move))
        effects = [(instant.effects, move) for (_, instant), move in instants.items()]
        effects += [(power.effects, move) for power, move in use.items()]
        self.tactical = sum(
            move
            for chain, move in effects
            if any(verb.role in TACTICIAN.values() for verb in verbs_in(chain)[:1])
        )
        """The instants and powers over which Military Command or the Spear has authority."""
        self.chains = effects
        """The effects of every instant and power."""
        self.tableau = self.family(UseTableau, content.tableau)
        self.discard = self.family(Discard, [card for card in cards if not card.funds])
        self.keep = self.family(Keep, cards)
        events = max((len(crisis.events) for crisis in content.crises), default=0)
        self.event = self.family(ChooseEvent, range(1, events + 1))

    def _add_map(self, content: Content) -> None:
        regions, numbers = content.regions, range(1, ALIEN_BASES + 1)
        self.region = self.family(ChooseRegion, regions)
        self.piece = self.family(ChoosePiece, _CHOSEN_PIECES)
        self.base = self.family(ChooseBase, numbers)
        self.ability = self.family(ChooseAbility, content.base_abilities)
        self.reveal = self.family(RevealBase, content.earth)
        roads = [(start, end) for start in regions for end in content.neighbours[start]]
        moons = [region for region in regions if region.terrain is Terrain.MOON]
        launches = [*product(content.earth, moons), *product(moons, content.earth)]
        flights = [(start, end) for start, end in product(regions, regions) if start is not end]
        ways = {HUMAN: roads + launches, ALIEN: flights}
        self.move = self.family(
            MoveForce, [(p, *way) for side in Side for p in FORCES[side] for way in ways[side]]
        )
        self.move_from = {piece: dict.fromkeys(regions, NO_MOVES) for side in Side for piece in FORCES[side]}
        """A Force's moves out of each region, trips to and from the Moon aside for the Human."""
        for (piece, start, end), move in self.move.items():
            if piece in FORCES[ALIEN] or end in content.neighbours[start]:
                self.move_from[piece][start] |= move
        self.move_occupant = self.family(MoveOccupant, product(numbers, regions))
        self.move_out = {n: self.move_occupant.of(product([n], regions)) for n in numbers}
        self.stay = self.family(Stay, content.surface)
        self.take = self.family(Take, product((ALLOY, GREEN, BLUE, WATER), content.surface))
        self.restock = self.family(Restock, (ALLOY, GREEN, BLUE))
        self.pay = self.family(Pay, (GREEN, BLUE))
        self.threat = self.family(TakeThreatAction, product(Measure, content.nations))

    def _add_research(self, content: Content) -> None:
        projects = [tile for tile in content.salvage if tile.price.dollars]
        mats = {side: [tech for tech in content.technologies if tech.side is side] for side in Side}
        self.invest = self.family(Invest, [*mats[HUMAN], *projects])
        self.research = self.family(Research, mats[ALIEN])
        self.buy = self.family(Buy, [card for card in content.combat_cards if card.price])
        self.trash_held = self.family(TrashHeld, content.combat_cards)
        self.trash_discarded = self.family(TrashDiscarded, content.combat_cards)
        self.return_salvage = self.family(ReturnSalvage, projects)
        self.trash_salvage = self.family(TrashSalvage, projects)
        self.claim = self.family(ClaimSalvage, [tile for tile in content.salvage if tile.base_reward])
        self.draw_salvage = self.single(DrawSalvage())
