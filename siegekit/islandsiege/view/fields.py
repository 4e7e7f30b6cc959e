"""What a player of Island Siege knows."""

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Generic, TypeVar

from attrs import frozen

from siegekit.islandsiege.content.entries import Building, Card, Fort, Ship
from siegekit.islandsiege.content.keywords import SEATS, Colour, Cubes, Dice
from siegekit.islandsiege.content.vocabulary import Modifiers
from siegekit.islandsiege.state import State
from siegekit.islandsiege.view import array, legend, picture, text
from siegekit.kernel import Features, GameView
from siegekit.kernel.base import Recycled
from siegekit.kernel.formats import Spot

Cards = tuple[Card, ...]
C = TypeVar("C", Building, Ship)


@frozen
class CardInPlay(Recycled, Generic[C]):
    """A building or a ship, with the colonists on it."""

    card: C
    colonists: int


@frozen
class FortInPlay(Recycled):
    """A fort with all that it holds. `cubes[i]` stands on `card.spaces[i]`, and is `None` for a gap."""

    card: Fort
    cubes: Cubes
    colonists: int
    buildings: tuple[CardInPlay[Building], ...]


@frozen
class AttackInProgress(Recycled):
    """The active player's attack on `target`, which is `None` in open waters.

    Once rolling is over, `dice` includes added results and leaves out spent Leadership.
    """

    target: Fort | None
    dice: Dice
    rerolls: int
    colour: Colour | None
    modifiers: Modifiers


class View(GameView[State]):
    """One viewer's knowledge. Pairs are indexed by seat."""

    __slots__ = ()
    _array_legend = legend.LEGEND
    _array_prompts = array.PROMPTS
    _array_terms = array.TERMS
    _text = text.table
    _picture = picture.draw

    @property
    def turn(self) -> int:
        """The number of the turn, counting both seats'; 0 during the opening exchange."""
        return self._state.turn

    @property
    def active_player(self) -> int | None:
        """The seat whose turn it is, once there is one. Its opponent may be deciding, over a defence."""
        return self._state.active if self._state.turn else None

    @property
    def coins(self) -> tuple[int, ...]:
        """Each score pile."""
        return tuple(self._state.coins)

    @property
    def imperial_colonists(self) -> tuple[int, ...]:
        """How many colonists are on each imperial card."""
        return tuple(self._state.at_home)

    @property
    def forts(self) -> tuple[tuple[FortInPlay, ...], ...]:
        """Each seat's forts with their buildings, oldest first."""
        return tuple([tuple(map(self._fort, self._state.forts(seat))) for seat in SEATS])

    @property
    def ships(self) -> tuple[tuple[CardInPlay[Ship], ...], ...]:
        """Each seat's ships, oldest first."""
        return tuple([self._staffed(self._state.ships(seat)) for seat in SEATS])

    @property
    def supplies(self) -> tuple[Mapping[Colour, int], ...]:
        """Each seat's own cubes, by colour."""
        return tuple(map(MappingProxyType, self._state.supplies))

    @property
    def general_supply(self) -> Mapping[Colour, int]:
        """The cubes that nobody holds, by colour."""
        return MappingProxyType(self._state.general_supply)

    @property
    def fleets(self) -> tuple[Fort | None, ...]:
        """The opposing fort at which each fleet lies, if any."""
        return tuple(self._state.fleets)

    @property
    def attack(self) -> AttackInProgress | None:
        """The attack under way, if any."""
        state = self._state
        if not state.attacking:
            return None
        target = state.fleets[state.active]
        return AttackInProgress(target, state.dice, state.rerolls, state.attack_colour, state.modifiers)

    @property
    def used_this_turn(self) -> tuple[Building, ...]:
        """A building for each re-roll that it sold, or colonist that it sheltered, this turn."""
        return self._state.used

    @property
    def announced(self) -> Card | None:
        """The building or ship that has left a hand and waits for its fort to be picked."""
        return next(iter(self._known(self._state.zones.announced)), None)

    @property
    def hand(self) -> Cards:
        """The viewer's own hand; empty for the onlooker and the referee."""
        return () if self.seat is None else self._known(self._state.zones.hand[self.seat])

    @property
    def known_hands(self) -> tuple[Cards, ...]:
        """The cards that the viewer knows each hand to hold, such as its own gifts."""
        return tuple(map(self._known, self._state.zones.hand))

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each hand holds."""
        return tuple(map(self._size, self._state.zones.hand))

    @property
    def drawn(self) -> tuple[Cards, ...]:
        """The cards that each seat has drawn and must still share out, as far as the viewer knows them."""
        return tuple(map(self._known, self._state.zones.drawn))

    @property
    def opening_gifts(self) -> tuple[Card | None, ...]:
        """The card that each seat has laid face down for the opening exchange, if the viewer knows it."""
        return tuple([next(iter(self._known(gift)), None) for gift in self._state.zones.gift])

    @property
    def deck_size(self) -> int:
        """How many cards the deck holds."""
        return self._size(self._state.zones.deck)

    @property
    def known_deck(self) -> Cards:
        """The cards known to be in the deck. The referee has them all, with the top one last."""
        return self._known(self._state.zones.deck)

    @property
    def discards(self) -> Cards:
        """The discard pile."""
        return self._known(self._state.zones.discards)

    @property
    def unseen(self) -> Cards:
        """The cards that the viewer cannot place: each is in the deck or with a seat that hides it."""
        return self._unseen(self._state.zones.deck)

    def _fort(self, fort: Fort) -> FortInPlay:
        state = self._state
        behind = self._staffed([card for card, host in state.hosts.items() if host is fort])
        return FortInPlay(fort, state.cubes[fort], state.colonists[fort], behind)

    def _staffed(self, cards: Iterable[C]) -> tuple[CardInPlay[C], ...]:
        return tuple([CardInPlay(card, self._state.colonists[card]) for card in cards])

    def _features(self, out: Features) -> None:
        array.write(self, self._state, out)

    def _board(self) -> Iterator[Spot]:
        content = self._state.content
        for fort in (*content.starting_forts, *content.forts):
            for space, (row, column) in zip(fort.spaces, fort.cells, strict=True):
                yield Spot(space, column, row, card=fort.name)
