"""Destroyed cards, and colonists who go home."""

from typing import ClassVar

from attrs import frozen

from siegekit.islandsiege.content.abilities import SalvageShips, ShelterColonists, abilities_of
from siegekit.islandsiege.content.entries import Building, Card, Fort, Ship
from siegekit.islandsiege.content.occasions import LoseCard
from siegekit.islandsiege.events import Destroyed, Salvaged, SentHome, Sheltered
from siegekit.islandsiege.moves import Shelter, Sink
from siegekit.islandsiege.state import State
from siegekit.kernel import PASSING, Decision, Moves, Zone
from siegekit.kernel.base import counted
from siegekit.kernel.cards import announce


def send_home(state: State, owner: int, card: Card) -> None:
    """Return one colonist from a card to its owner's imperial card."""
    state.colonists[card] -= 1
    state.at_home[owner] += 1
    state.emit(SentHome, owner, card)


def _remove(state: State, owner: int, card: Card, source: Zone[Card], to: Zone[Card]) -> int:
    """Take a card out of play, and say how many colonists that sent home."""
    colonists = state.colonists.pop(card)
    state.at_home[owner] += colonists
    state.move(card, source, to=to)
    state.emit(Destroyed, owner, card, colonists)
    announce(state, LoseCard, owner, card.name)
    return colonists


def _remove_building(state: State, owner: int, building: Building) -> int:
    del state.hosts[building]
    return _remove(state, owner, building, state.zones.buildings[owner], state.zones.discards)


def destroy_fort(state: State, owner: int, fort: Fort) -> None:
    """Discard a fort that has no cubes, and then its buildings."""
    del state.cubes[fort]
    colonists = _remove(state, owner, fort, state.zones.forts[owner], state.zones.discards)
    for building in state.buildings(owner):
        if state.hosts[building] is fort:
            colonists += _remove_building(state, owner, building)
    offer_shelter(state, owner, colonists)


def destroy_building(state: State, owner: int, building: Building) -> None:
    """Discard one building."""
    offer_shelter(state, owner, _remove_building(state, owner, building))


def destroy_ship(state: State, owner: int, ship: Ship) -> None:
    """Discard a ship, unless one of its owner's forts salvages it."""
    salvaged = abilities_of(state.forts(owner), SalvageShips)
    pile = state.zones.hand[owner] if salvaged else state.zones.discards
    colonists = _remove(state, owner, ship, state.zones.ships[owner], pile)
    if salvaged:
        state.emit(Salvaged, owner, ship)
    offer_shelter(state, owner, colonists)


@frozen
class PickShipToSink(Decision):
    """The seat destroys one of its opponent's ships."""

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        return state.menu.sink.of(state.ships(1 - self.seat))

    def apply(self, state: State, move: Sink) -> None:
        destroy_ship(state, 1 - self.seat, move.ship)

    def __str__(self) -> str:
        return "Which of your opponent's ships do you sink?"


def offer_shelter(state: State, owner: int, colonists: int) -> None:
    """Let a building that still stands take in colonists who just lost their card."""
    if colonists and abilities_of(state.buildings(owner), ShelterColonists):
        state.push(OfferShelter(owner, colonists))


@frozen
class OfferShelter(Decision):
    """The seat may land one of `count` colonists from destroyed cards on a building. The rest stay home."""

    count: int

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        shelters = abilities_of(state.buildings(self.seat), ShelterColonists)
        with_room = [building for building, ability in shelters if state.used.count(building) < ability.most]
        return state.menu.shelter.of(with_room) | PASSING

    def apply(self, state: State, move: Shelter) -> None:
        state.at_home[self.seat] -= 1
        state.colonists[move.building] += 1
        state.used += (move.building,)
        state.emit(Sheltered, self.seat, move.building)
        offer_shelter(state, self.seat, self.count - 1)

    def __str__(self) -> str:
        return f"Do you shelter a colonist ({counted(self.count, 'colonist')} on the way home)?"
