"""Drawing and discarding Actions."""

from attrs import frozen

from siegekit.kernel import PASSING, Decision, Moves
from siegekit.kernel.base import counted
from siegekit.kernel.cards import announce
from siegekit.skirmish.content.entries import Action
from siegekit.skirmish.content.vocabulary import ActionDiscarded
from siegekit.skirmish.events import Discarded, Drew
from siegekit.skirmish.moves import Discard
from siegekit.skirmish.state import State


def draw(state: State, seat: int, count: int) -> None:
    """Draw `count` Actions or as many as there are, reshuffling the discards once the deck is empty."""
    actions, hand = state.zones.actions, state.zones.hand[seat]
    if drawn := state.draw(count, actions.pile, to=hand):
        state.emit_secret(hand, Drew, seat, len(drawn), drawn)
    if len(drawn) < count and actions.restock(state):
        draw(state, seat, count - len(drawn))


def discard(state: State, seat: int, action: Action) -> None:
    """Discard one Action from a hand, face-up."""
    state.move(action, state.zones.hand[seat], to=state.zones.discards)
    state.emit(Discarded, seat, action)
    announce(state, ActionDiscarded, seat, None, 1)


def discard_at_random(state: State, seat: int, count: int) -> None:
    """Discard `count` random Actions, or the whole hand if it is smaller."""
    hand = state.hand(seat)
    for action in state.pick_many(hand, min(count, len(hand))):
        discard(state, seat, action)


def ask_to_discard(state: State, seat: int, count: int, may_stop: bool) -> None:
    """Have a seat pick `count` discards, or as many as it holds."""
    count = min(count, len(state.hand(seat)))
    if count:
        state.push(PickDiscard(seat, count, may_stop))


@frozen
class PickDiscard(Decision):
    """The seat discards `count` Actions of its choice, one at a time; fewer if it `may_stop`."""

    count: int
    may_stop: bool

    def moves(self, state: State) -> Moves:
        moves = state.menu.discard.of(state.hand(self.seat))
        return moves | PASSING if self.may_stop else moves

    def apply(self, state: State, move: Discard) -> None:
        discard(state, self.seat, move.action)
        ask_to_discard(state, self.seat, self.count - 1, self.may_stop)

    def __str__(self) -> str:
        actions = counted(self.count, "Action")
        return (
            f"Discard up to {actions}, or pass to keep the rest." if self.may_stop else f"Discard {actions}."
        )
