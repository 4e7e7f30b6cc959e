"""The Draw Cards action, and the opening exchange."""

from typing import ClassVar

from attrs import frozen

from siegekit.islandsiege.content.abilities import DiscardThirdCard, abilities_of
from siegekit.islandsiege.content.entries import Card
from siegekit.islandsiege.content.keywords import CARDS_DRAWN, SEATS
from siegekit.islandsiege.content.occasions import DrawAction
from siegekit.islandsiege.events import Discarded, Drew, Gave
from siegekit.islandsiege.moves import Discard, Give
from siegekit.islandsiege.rules.uses import announce_later
from siegekit.islandsiege.state import State
from siegekit.kernel import Decision, Moves, Step, Zone

_DRAW = DrawAction()


def draw(state: State, seat: int, count: int, to: Zone[Card]) -> int:
    """Draw up to `count` cards, and say how many. The discards become the deck as soon as it runs out."""
    drawn = state.zones.draw_deck.draw(state, count, to=to)
    state.emit_secret(to, Drew, seat, len(drawn), drawn)
    state.zones.draw_deck.restock(state)
    return len(drawn)


def draw_cards(state: State, seat: int) -> None:
    """Draw three and part with one. A seat that finds only one or two keeps them."""
    announce_later(state, _DRAW, seat)
    if draw(state, seat, CARDS_DRAWN, state.zones.drawn[seat]) < CARDS_DRAWN:
        keep_the_rest(state, seat)
    elif abilities_of(state.buildings(seat), DiscardThirdCard):
        state.push(PickDiscard(seat))
    else:
        state.push(PickGift(seat))


def keep_the_rest(state: State, seat: int) -> None:
    """Add what is left of the drawn cards to the hand."""
    state.move_all(state.zones.drawn[seat], to=state.zones.hand[seat])


def give(state: State, seat: int, card: Card, source: Zone[Card]) -> None:
    """Put a card into the opponent's hand. The giver remembers it."""
    hand = state.zones.hand[1 - seat]
    state.move(card, source, to=hand)
    state.emit_secret((source, hand), Gave, seat, card)


def discard(state: State, seat: int, card: Card, source: Zone[Card]) -> None:
    """Put a card face up on the discard pile."""
    state.move(card, source, to=state.zones.discards)
    state.emit(Discarded, seat, card)


@frozen
class PickGift(Decision):
    """The seat hands one of the three cards that it drew to its opponent."""

    def moves(self, state: State) -> Moves:
        return state.menu.give.of(state.cards[state.zones.drawn[self.seat]])

    def apply(self, state: State, move: Give) -> None:
        give(state, self.seat, move.card, state.zones.drawn[self.seat])
        keep_the_rest(state, self.seat)

    def __str__(self) -> str:
        return "Which of the cards that you drew do you give to your opponent?"


@frozen
class PickDiscard(Decision):
    """The seat discards one of the three cards that it drew."""

    def moves(self, state: State) -> Moves:
        return state.menu.discard.of(state.cards[state.zones.drawn[self.seat]])

    def apply(self, state: State, move: Discard) -> None:
        discard(state, self.seat, move.card, state.zones.drawn[self.seat])
        keep_the_rest(state, self.seat)

    def __str__(self) -> str:
        return "Which of the cards that you drew do you discard?"


def opening_exchange(state: State) -> None:
    """Both seats draw three, and each picks its gift before seeing the other's."""
    for seat in SEATS:
        draw(state, seat, CARDS_DRAWN, state.zones.drawn[seat])
    state.push(*map(PickOpeningGift, SEATS), ExchangeGifts())


@frozen
class PickOpeningGift(Decision):
    """The seat lays one of its first three cards face down, for its opponent."""

    secret: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        return state.menu.give.of(state.cards[state.zones.drawn[self.seat]])

    def apply(self, state: State, move: Give) -> None:
        state.move(move.card, state.zones.drawn[self.seat], to=state.zones.gift[self.seat])
        keep_the_rest(state, self.seat)

    def __str__(self) -> str:
        return "Which of your first three cards do you give to your opponent?"


@frozen
class ExchangeGifts(Step):
    """The two face-down cards cross."""

    def run(self, state: State) -> None:
        for seat, gift in enumerate(state.zones.gift):
            for card in state.cards[gift]:
                give(state, seat, card, gift)
