"""What a player of Earth Siege knows."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any, Generic

from attrs import frozen

from siegekit.earthsiege.content.entries import (
    ActionCard,
    AlienBotCard,
    CombatCard,
    Crisis,
    HumanBotCard,
    Origin,
    Power,
    Region,
    ResearchBox,
    Salvage,
    TableauAction,
    Technology,
)
from siegekit.earthsiege.content.keywords import ALIEN, HUMAN, PerkKind, Piece, Resource, Role, Side
from siegekit.earthsiege.rules.funding import income
from siegekit.earthsiege.rules.research import open_tableau
from siegekit.earthsiege.rules.targeting import alien_target, human_target
from siegekit.earthsiege.state import AlienBase, State
from siegekit.earthsiege.view import array, legend, picture, text
from siegekit.earthsiege.zones import BotDeck, C, PlayerDeck
from siegekit.kernel import Features, GameView
from siegekit.kernel.formats import Spot


@frozen
class Cards(Generic[C]):
    """One side's action or combat cards. `hand` has those known, and the rest are among `unseen`."""

    hand: tuple[C, ...]
    hand_size: int
    deck_size: int
    unseen: tuple[C, ...]
    """The cards in the deck or hand that the viewer has not seen in that hand."""
    discards: tuple[C, ...]
    aside: tuple[C, ...]
    trash: tuple[C, ...]


@frozen
class CombatStatus:
    """The combat in progress. `picked` has the face-down cards that the viewer knows."""

    region: Region
    attacker: Side
    totals: Mapping[Side, int]
    played: Mapping[Side, tuple[CombatCard, ...]]
    picked: tuple[CombatCard, ...]
    human_bases: int
    alien_bases: tuple[int, ...]
    must_play: Mapping[Side, int]
    may_play: Mapping[Side, int]
    powers: tuple[Power, ...]
    pinned: bool
    evaded: bool


@frozen
class BotStatus:
    """The rulebook's bot. `tokens` are the Alien bot's; `box` and `labs` are the Human bot's."""

    side: Side
    aggression: int
    target: Region
    tokens: int
    box: ResearchBox
    labs: tuple[Region, ...]
    deck_size: int
    discards: tuple[AlienBotCard | HumanBotCard, ...]


class View(GameView[State]):
    """One viewer's knowledge. Partners know the same things."""

    __slots__ = ()
    _array_legend = legend.LEGEND
    _array_prompts = array.PROMPTS
    _array_terms = array.TERMS
    _text = text.table
    _picture = picture.draw

    @property
    def side(self) -> Side | None:
        """The viewer's side; `None` for the onlooker and the referee."""
        seats = self._state.zones.seats
        return ALIEN if self._viewer in seats[ALIEN] else HUMAN if self._viewer in seats[HUMAN] else None

    @property
    def roles(self) -> tuple[Role, ...]:
        """The domains over which the viewer has authority."""
        return tuple([role for role, seat in self._state.zones.seat_of.items() if seat == self._viewer])

    @property
    def year(self) -> int:
        """The Year, from 1 to 3."""
        return self._state.year

    @property
    def turn(self) -> Side | None:
        """Whose turn it is; `None` in setup and between Years."""
        return self._state.turn

    @property
    def turns(self) -> int:
        """How many turns have ended, counting both sides'."""
        return self._state.turns

    @property
    def funded(self) -> tuple[Region, ...]:
        """The regions that have funded this Year."""
        return self._state.funded

    @property
    def passes(self) -> int:
        """How often the Human has passed this Year."""
        return self._state.passes

    @property
    def score(self) -> int:
        """How many Domination tokens have left the track."""
        return self._state.score

    @property
    def threat(self) -> int:
        """The Threat track."""
        return self._state.threat

    @property
    def crises(self) -> tuple[Crisis, ...]:
        """The Crises drawn so far."""
        return self._known(self._state.zones.crises_drawn)

    @property
    def regions(self) -> tuple[Region, ...]:
        """Every place, Orbit included. They are the keys of the mappings below."""
        return self._state.content.regions

    @property
    def pieces(self) -> Mapping[Piece, Mapping[Region, int]]:
        """`pieces[piece][region]`, leaving out face-down Forces and the occupants of Alien bases."""
        return MappingProxyType(
            {piece: MappingProxyType(counts) for piece, counts in self._state.pieces.items()}
        )

    @property
    def face_down(self) -> tuple[tuple[Region, Piece], ...]:
        """The Human Forces that lie face down."""
        return self._state.face_down

    @property
    def hidden_bases(self) -> tuple[Region, ...]:
        """Where the Human has a base that is still hidden."""
        return self._state.hidden_bases

    @property
    def defence(self) -> int:
        """The combat value of an assaulted Human base."""
        return self._state.defence

    @property
    def alien_bases(self) -> tuple[AlienBase, ...]:
        """The standing Alien bases, by number."""
        return self._state.alien_bases

    @property
    def domination(self) -> Mapping[Region, int]:
        """How many of each region's spaces hold Domination."""
        return MappingProxyType(self._state.domination)

    @property
    def permanent(self) -> tuple[Region, ...]:
        """The regions whose permanent surrender space is filled."""
        return self._state.permanent

    @property
    def terraformed(self) -> tuple[Region, ...]:
        """The region of each Domination token placed under a base."""
        return self._state.terraformed

    @property
    def alloys(self) -> Mapping[Region, int]:
        """The Alloys in each region."""
        return MappingProxyType(self._state.alloys)

    @property
    def samples(self) -> Mapping[Region, tuple[Resource | None, ...]]:
        """Each region's Sample spaces along the arrows, with `None` for an empty one."""
        return MappingProxyType(self._state.samples)

    @property
    def bank(self) -> Mapping[Resource, int]:
        """The Alien's resources."""
        return MappingProxyType(self._state.bank)

    @property
    def holding_box(self) -> Mapping[Resource, int]:
        """The spare resources."""
        return MappingProxyType(self._state.holding_box)

    @property
    def dollars(self) -> int:
        """The Human's bank."""
        return self._state.dollars

    @property
    def origins(self) -> tuple[Origin, ...]:
        """The Origins chosen, the Human's first."""
        return self._state.origins

    @property
    def researched(self) -> tuple[Technology, ...]:
        """Both sides' completed technologies, salvage included."""
        return self._state.researched

    @property
    def progress(self) -> Mapping[Technology, int]:
        """The dollars on each Human technology."""
        return MappingProxyType(self._state.progress)

    @property
    def uses(self) -> Mapping[Power, int]:
        """The uses left of each power."""
        return MappingProxyType(self._state.uses)

    @property
    def tableau(self) -> tuple[TableauAction, ...]:
        """The tableau actions open to the Alien."""
        return () if self._state.is_bot(ALIEN) else open_tableau(self._state)

    @property
    def salvage(self) -> tuple[Salvage, ...]:
        """The tiles that the Human holds and has not yet researched."""
        return self._known(self._state.zones.salvage_owned)

    @property
    def salvage_pool(self) -> tuple[Salvage, ...]:
        """The tiles in the pool, in the pack's order."""
        pool = self._state.zones.salvage_pool
        return tuple(sorted(self._known(pool) + self._unseen(pool), key=pool.stock.rank))

    @property
    def hand(self) -> tuple[ActionCard, ...]:
        """The action cards of the viewer's side."""
        return () if (side := self.side) is None else self._known(self._state.zones.actions[side].hand)

    @property
    def combat_hand(self) -> tuple[CombatCard, ...]:
        """The combat cards of the viewer's side."""
        return () if (side := self.side) is None else self._known(self._state.zones.combat[side].hand)

    @property
    def action_cards(self) -> Mapping[Side, Cards[ActionCard]]:
        """What is known of each side's action cards."""
        return MappingProxyType({side: self._cards(deck) for side, deck in self._state.zones.actions.items()})

    @property
    def combat_cards(self) -> Mapping[Side, Cards[CombatCard]]:
        """What is known of each side's combat cards."""
        return MappingProxyType({side: self._cards(deck) for side, deck in self._state.zones.combat.items()})

    def _cards(self, deck: PlayerDeck[C]) -> Cards[C]:
        known, size = self._known, self._size
        unseen = tuple(sorted(known(deck.pile) + self._unseen(deck.pile), key=deck.stock.rank))
        face_up = known(deck.discards), known(deck.aside), known(deck.trash)
        return Cards(known(deck.hand), size(deck.hand), size(deck.pile), unseen, *face_up)

    @property
    def shown(self) -> tuple[CombatCard, ...]:
        """The combat cards that the Alien is showing to Surveillance Satellites."""
        return self._known(self._state.zones.combat[ALIEN].shown)

    @property
    def activated(self) -> tuple[Region, ...]:
        """Where the active side has moved or placed Forces this turn, and has not yet fought."""
        return self._state.activated

    @property
    def must_assault(self) -> tuple[Region, ...]:
        """Where a card binds the Alien to assault a Human base this turn."""
        return self._state.must_assault

    @property
    def combat(self) -> CombatStatus | None:
        """The combat in progress, if any."""
        combat, decks = self._state.combat, self._state.zones.combat
        if combat is None:
            return None
        return CombatStatus(
            combat.region,
            combat.attacker,
            MappingProxyType(combat.totals),
            MappingProxyType({side: self._known(deck.table) for side, deck in decks.items()}),
            self._known(decks[ALIEN].pick) + self._known(decks[HUMAN].pick),
            combat.human_bases,
            combat.alien_bases,
            MappingProxyType(combat.must_play),
            MappingProxyType(combat.may_play),
            combat.powers,
            combat.pinned,
            combat.evaded,
        )

    @property
    def bot(self) -> BotStatus | None:
        """The rulebook's bot, in solo and cooperative games."""
        state = self._state
        if (side := state.zones.bot) is None:
            return None
        deck: BotDeck[Any] = state.zones.alien_bot if side is ALIEN else state.zones.human_bot  # Either kind.
        target = alien_target(state) if side is ALIEN else human_target(state)
        box, cards = state.content.research_track[state.bot_box], self._size(deck.pile)
        discards = state.cards[deck.discards]
        return BotStatus(side, state.aggression, target, state.bot_tokens, box, state.labs, cards, discards)

    def threat_in(self, region: Region) -> int:
        """The Threat level in a region, with its Delegations."""
        return self._state.threat_in(region)

    def has_surrendered(self, region: Region) -> bool:
        """Whether Domination covers the region's flag."""
        return self._state.has_surrendered(region)

    def income(self, region: Region) -> int:
        """The dollars that the region's funding card would give now."""
        return income(self._state, region)

    def supply(self, piece: Piece) -> int:
        """How many of a piece are left to place."""
        return self._state.supply(piece)

    def cards_left(self, side: Side) -> int:
        """The action cards that a side has yet to play this Year, in its hand and deck."""
        deck = self._state.zones.actions[side]
        return self._size(deck.hand) + self._size(deck.pile)

    def set_aside(self, side: Side) -> tuple[ActionCard | CombatCard, ...]:
        """A side's cards that have yet to enter play, such as those that Combat Mods sells."""
        zones = self._state.zones
        return self._known(zones.actions[side].aside) + self._known(zones.combat[side].aside)

    def perk(self, side: Side, kind: PerkKind) -> int:
        """How much of a perk a side has."""
        return self._state.perk(side, kind)

    def _features(self, out: Features) -> None:
        array.write(self, self._state, out)

    def _board(self) -> Iterator[Spot]:
        for region, neighbours in self._state.content.neighbours.items():
            yield Spot(region.name, *region.position, tuple(near.name for near in neighbours))
