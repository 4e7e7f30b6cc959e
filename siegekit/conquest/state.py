"""The position. Everything here is public: hands, decks and Command counters lie in the zones."""

from enum import StrEnum
from typing import Any, SupportsIndex

from attrs import Factory, define, evolve, frozen

from siegekit.conquest.content.entries import (
    EventCard,
    Location,
    Playable,
    Race,
    ResistanceCard,
    ResistanceCounter,
    Ship,
    SpaceStuff,
    Tech,
)
from siegekit.conquest.content.keywords import SAUCERS, Duration
from siegekit.conquest.content.pack import Content
from siegekit.conquest.content.vocabulary import Trait
from siegekit.conquest.moves import Menu
from siegekit.conquest.options import Options
from siegekit.conquest.zones import Zones
from siegekit.kernel import GameState, Move
from siegekit.kernel.base import Recycled
from siegekit.kernel.cards import SpentTrigger
from siegekit.kernel.table import Deck, clockwise


@frozen
class Alien(Recycled):
    """A figure on the board: an ally, or a saucer. A halted one may move no further this turn."""

    space: str
    ally: SpaceStuff | None = None
    halted: bool = False


@frozen
class Space:
    """One space of the board, with all that is on it but aliens."""

    name: str
    landing_site_of: int | None = None
    location: Location | None = None
    marker: int | None = None
    factory: bool = False
    demolished: bool = False
    counters: tuple[ResistanceCounter, ...] = ()
    ships: tuple[Ship, ...] = ()

    @property
    def is_empty(self) -> bool:
        """Whether it has yet to be explored."""
        return self.location is None and self.landing_site_of is None

    @property
    def resistance(self) -> int:
        """The Resistance value as it stands."""
        if self.location is None or self.marker is not None or self.demolished:
            return 0
        return self.location.resistance

    @property
    def population(self) -> int:
        """The Population as it stands."""
        return 0 if self.location is None or self.demolished else self.location.population

    @property
    def terror(self) -> int:
        """What a Conquest marker here is worth."""
        return self.population + self.factory

    @property
    def defenders(self) -> tuple[ResistanceCounter | Ship, ...]:
        """The counters and ships."""
        return self.counters + self.ships


@frozen
class Play(Recycled):
    """One use of effects: the `group` that makes the choices, and the `subject` that they befall.

    They come from a `card` or power, or else from the location or the fight in `space`.
    """

    group: int
    subject: int
    card: Playable | None = None
    space: str | None = None


@frozen
class Announcement(Recycled):
    """A card that has been read out and may still be cancelled. The humans' cards have no `play`."""

    card: EventCard | SpaceStuff | Tech
    play: Play | None = None
    cancelled: bool = False


@frozen
class Lasting(Recycled):
    """An Event that remains in play: on `play.subject`, or on every group if it is a Resistance Event."""

    card: EventCard
    play: Play | None = None
    caused_roll: bool = False

    def traits_for(self, group: SupportsIndex) -> tuple[Trait, ...]:
        """Its traits, if they hold for `group`."""
        if self.play is None:
            return self.card.resistance.traits if self.card.resistance else ()
        return self.card.traits if self.play.subject == group else ()


@frozen
class Boon(Recycled):
    """A trait that holds for a group until the fight round, the fight or the battle ends."""

    group: int
    trait: Trait
    lasts: Duration


@frozen
class Raid(Recycled):
    """The Captain's counter, with the spaces of its section that it has not struck yet."""

    counter: ResistanceCounter
    spaces: tuple[str, ...]


class BattleKind(StrEnum):
    """Who the aliens face: a location's counters and cards, counters alone, the Captain's counter or rivals."""

    LOCATION = "location"
    SURPRISE = "surprise"
    CAPTAIN = "captain"
    ALIENS = "aliens"


@define
class Battle:
    """The battle in progress. The fields from `counter` on belong to its current fight."""

    kind: BattleKind
    space: str
    attacker: int
    defender: int | None = None
    waiting: tuple[ResistanceCounter | Ship, ...] = ()
    """The counters and ships that belong to this battle and are not beaten yet."""
    beaten: int = 0
    """How many points of the location's Resistance value have been dealt with."""
    boons: tuple[Boon, ...] = ()
    counter: ResistanceCounter | Ship | None = None
    coastal: bool = False
    heroes: int = 0
    rounds: int = 0
    """How many rounds of the fight are over."""
    routed: bool = False
    """Whether the resistance has been defeated without the dice."""
    dice: tuple[tuple[int, ...], tuple[int, ...]] | None = None
    """The attacker's Fight dice and its opponent's, once rolled."""


@define
class State(GameState[Options, Content, Zones, Menu]):
    """Lists have one item for each group."""

    round: int = 0
    first_player: int = 0
    active: int | None = None
    acted: bool = True
    """Whether anyone has taken an action this round."""
    races: tuple[Race, ...] = ()
    spaces: dict[str, Space] = Factory(dict)
    aliens: list[tuple[Alien, ...]] = Factory(list)
    actions: list[int] = Factory(list)
    menace: list[int] = Factory(list)
    terror: list[int] = Factory(list)
    card_terror: list[int] = Factory(list)
    tech_step: int = 0
    announced: tuple[Announcement, ...] = ()
    targets: tuple[tuple[Move, ...] | None, ...] = ()
    """For each announced card, the moves that named its target, if it has one."""
    lasting: tuple[Lasting, ...] = ()
    battle: Battle | None = None
    declined: tuple[str, ...] = ()
    """Where the active group has won this turn and placed no marker, so that it need not fight there again."""
    surprises: tuple[str, ...] = ()
    """The spaces where counters have appeared and not been met yet."""
    raids: tuple[Raid, ...] = ()
    spent: tuple[SpentTrigger, ...] = ()
    """The triggers and powers that have had their one use of the turn or round."""
    aim: tuple[Move, ...] | None = None
    """While a card's target is being named for all to hear, the moves that have named it so far."""

    @property
    def turn_order(self) -> tuple[int, ...]:
        """Every group, clockwise from the first player. This is also the order of priority."""
        return clockwise(self.first_player, len(self.races))

    @property
    def fight(self) -> Battle:
        """The battle, for rules that apply only while there is one."""
        assert self.battle is not None
        return self.battle

    @property
    def resistance_deck(self) -> Deck[ResistanceCard]:
        """The deck that the current fight draws from."""
        return self.zones.coastal if self.battle and self.battle.coastal else self.zones.resistance

    def seat_of(self, group: int) -> int:
        """The seat that runs `group`."""
        return self.zones.seats[group]

    def change(self, space: str, **changes: Any) -> None:
        """Replace some fields of one space."""
        self.spaces[space] = evolve(self.spaces[space], **changes)

    def aliens_in(self, group: int, space: str) -> list[Alien]:
        return [alien for alien in self.aliens[group] if alien.space == space]

    def occupies(self, group: int, space: str) -> bool:
        for alien in self.aliens[group]:  # noqa: SIM110  (twice as fast as any(), in the hottest loop)
            if alien.space == space:
                return True
        return False

    def occupied_by(self, group: int) -> list[str]:
        """The spaces that hold the group's aliens, in alphabetical order."""
        return sorted({alien.space for alien in self.aliens[group]})

    def groups_in(self, space: str) -> list[int]:
        """The groups with aliens in `space`, in order of priority."""
        return [group for group in self.turn_order if self.occupies(group, space)]

    def rivals_in(self, group: int, space: str) -> list[int]:
        return [rival for rival in self.zones.rivals[group] if self.occupies(rival, space)]

    def is_contested(self, group: int, space: str) -> bool:
        """Whether `space` halts the group's aliens, and calls for exploring or a battle."""
        here = self.spaces[space]
        if here.counters or here.ships or (here.resistance if here.location else here.is_empty):
            return True
        for rival in self.zones.rivals[group]:
            for alien in self.aliens[rival]:
                if alien.space == space:
                    return True
        return False

    def conquests(self, group: int) -> list[Space]:
        return [space for space in self.spaces.values() if space.marker == group]

    def space_stuff(self, group: int) -> tuple[SpaceStuff, ...]:
        return self.cards[self.zones.ready[group]] + self.cards[self.zones.activated[group]]

    def pool(self, group: int) -> list[SpaceStuff | None]:
        """The group's destroyed aliens: its allies by their cards, and `None` for each saucer."""
        figures: list[SpaceStuff | None] = [None] * SAUCERS
        for card in self.space_stuff(group):
            if card.ally:
                figures.append(card)
        if len(figures) == SAUCERS:
            return figures[len(self.aliens[group]) :]
        for alien in self.aliens[group]:
            figures.remove(alien.ally)
        return figures

    def traits(self, group: int, space: str | None = None) -> tuple[Trait, ...]:
        """Every trait that holds for `group` now, with those that its allies have in `space`."""
        traits = self.races[group].traits
        for stuff in self.cards[self.zones.ready[group]]:
            traits += stuff.traits
        if space is not None and self.zones.local_traits:
            for alien in self.aliens_in(group, space):
                if alien.ally is not None and alien.ally in self.cards[self.zones.ready[group]]:
                    traits += self.zones.local_traits.get(alien.ally, ())
        for tech in self.cards[self.zones.discovered]:
            traits += tech.traits
        for lasting in self.lasting:
            traits += lasting.traits_for(group)
        if self.battle is not None:
            for boon in self.battle.boons:
                if boon.group == group:
                    traits += (boon.trait,)
        return traits
