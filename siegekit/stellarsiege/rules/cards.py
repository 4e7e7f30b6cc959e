"""Carrying out a card that is written in the card language, and setting off those that wait."""

from typing import Any

from attrs import frozen

from siegekit.kernel import NO_MOVES, Moves, Window
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import (
    CardUse,
    Discard as DiscardCards,
    Effects,
    FireTrigger,
    HandSize,
    Occasion,
    Scene,
    ShowHand,
    Take,
    Whenever,
    announce,
    records_in,
)
from siegekit.stellarsiege.content.entries import Alien, Planet, effects_of
from siegekit.stellarsiege.content.vocabulary import AlienDiscarded, Condition, Effect, takes_the_hand
from siegekit.stellarsiege.events import Discarded
from siegekit.stellarsiege.moves import Discard
from siegekit.stellarsiege.state import State


def use_of(seat: int, card: Alien | Planet, planet: int) -> CardUse:
    """`card` as `seat` reads it at `planet`. The use's `thing` stays that planet when "there" moves on."""
    return CardUse(seat, seat, seat, card, str(planet), str(planet))


def at_once(card: Alien | Planet) -> Effects:
    """The effects that do not wait for an occasion."""
    return tuple([effect for effect in effects_of(card) if not isinstance(effect, Whenever)])


def carry_out(state: State, seat: int, card: Alien | Planet, planet: int) -> None:
    """Do what `card` says, once both seats have had any chance to discard Dropouts that could matter."""
    effects = at_once(card)
    Scene(state, use_of(seat, card, planet)).then(effects)
    if _minds_hands(effects):
        if isinstance(card, Alien):
            state.push(OfferEarlyDropout(seat), OfferEarlyDropout(1 - seat))
        else:
            state.push(OfferEarlyDropout(1 - seat))


def happens(state: State, occasion: type[Occasion], seat: int, planet: int = 0, number: int = 0) -> None:
    """Set off the cards that wait for `seat` to do this."""
    waiting = len(state.agenda)
    announce(state, occasion, seat, str(planet) if planet else None, number)
    cards: list[Any] = [task.source.card for task in state.agenda[waiting:] if isinstance(task, FireTrigger)]
    if any(_minds_hands(effects_of(card)) for card in cards):
        state.push(OfferEarlyDropout(state.active), OfferEarlyDropout(1 - state.active))


@remembered
def _minds_hands(effects: Effects) -> bool:
    """Whether these could turn out differently for a Dropout that is discarded before them, not after."""
    for word in [word for effect in effects for word in records_in(effect)]:
        if isinstance(word, (HandSize, Take, ShowHand, Effect, Condition)):
            return True
        if isinstance(word, DiscardCards) and word.at_random:
            return True
        if takes_the_hand(word):
            return True
    return False


def discard(state: State, seat: int, alien: Alien) -> None:
    """Put one alien from a hand onto its discard pile."""
    state.move(alien, state.zones.hand[seat], to=state.zones.discards[seat])
    state.emit(Discarded, seat, alien)
    if state.menu.has_triggers:
        happens(state, AlienDiscarded, seat)


def dropouts(state: State, seat: int) -> Moves:
    """The free discards of the Dropouts that `seat` holds."""
    menu, hand = state.menu, state.cards[state.zones.hand[seat]]
    return NO_MOVES if menu.droppable.isdisjoint(hand) else menu.discard.of(hand) & menu.drop_out


@frozen
class OfferEarlyDropout(Window):
    """The seat may discard a Dropout, on either turn, before an effect that depends on the hands."""

    def moves(self, state: State) -> Moves:
        return dropouts(state, self.seat)

    def apply(self, state: State, move: Discard) -> None:
        state.push(self)
        discard(state, self.seat, move.alien)

    def __str__(self) -> str:
        return "Do you discard an alien for free before the next effect?"
