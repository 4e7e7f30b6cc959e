"""Drawing and discarding Actions."""

from attrs import frozen

from siegekit.kernel import PASSING, Decision, Moves
from siegekit.kernel.base.words import counted
from siegekit.skirmish.content.entries import Action
from siegekit.skirmish.events import Discarded, Drew, Reshuffled
from siegekit.skirmish.moves import Discard
from siegekit.skirmish.state import State


def draw(state: State, seat: int, count: int) -> None:
    """Draw `count` Actions or as many as there are, reshuffling the discards once the deck is empty."""
    zones = state.zones
    hand = zones.hand[seat]
    drawn = state.draw(count, zones.action_deck, to=hand)
    if drawn and state.log is not None:
        state.emit_secret(hand, Drew, seat, len(drawn), drawn)
    if len(drawn) < count and state.cards[zones.discards]:
        state.shuffle_into(zones.discards, zones.action_deck)
        state.emit(Reshuffled)
        draw(state, seat, count - len(drawn))


def discard(state: State, seat: int, action: Action) -> None:
    """Discard one Action from a hand, face-up."""
    state.move(action, state.zones.hand[seat], to=state.zones.discards)
    state.emit(Discarded, seat, action)


def discard_at_random(state: State, seat: int, count: int) -> None:
    """Discard `count` random Actions, or the whole hand if it is smaller."""
    hand = state.cards[state.zones.hand[seat]]
    for action in state.rng.sample(hand, min(count, len(hand))):
        discard(state, seat, action)


def ask_to_discard(state: State, seat: int, count: int, may_stop: bool) -> None:
    """Have a seat pick `count` discards, or as many as it holds."""
    count = min(count, len(state.cards[state.zones.hand[seat]]))
    if count:
        state.push(PickDiscard(seat, count, may_stop))


@frozen
class PickDiscard(Decision):
    """The seat discards `count` Actions of its choice, one at a time; fewer if it `may_stop`."""

    count: int
    may_stop: bool

    def moves(self, state: State) -> Moves:
        moves = state.menu.discard.of(state.cards[state.zones.hand[self.seat]])
        return moves | PASSING if self.may_stop else moves

    def apply(self, state: State, move: Discard) -> None:
        discard(state, self.seat, move.action)
        ask_to_discard(state, self.seat, self.count - 1, self.may_stop)

    def __str__(self) -> str:
        actions = counted(self.count, "Action")
        return (
            f"Discard up to {actions}, or pass to keep the rest." if self.may_stop else f"Discard {actions}."
        )
