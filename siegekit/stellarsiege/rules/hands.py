"""Drawing and discarding."""

from attrs import frozen

from siegekit.kernel import NO_MOVES, Decision, Moves
from siegekit.kernel.base import counted
from siegekit.stellarsiege.content.entries import Alien
from siegekit.stellarsiege.events import Discarded, Drew, EndTriggered
from siegekit.stellarsiege.moves import Discard
from siegekit.stellarsiege.state import State


def draw(state: State, seat: int, count: int) -> None:
    """Draw as many of `count` as the pile holds. The first pile to run out sets the last round."""
    pile, hand = state.zones.draw_pile[seat], state.zones.hand[seat]
    if drawn := state.draw(count, pile, to=hand):
        state.emit_secret(hand, Drew, seat, len(drawn), drawn)
        if not state.cards[pile] and state.last_round is None:
            state.last_round = state.round + (state.options.ending == "extra-round")
            state.emit(EndTriggered, seat, state.last_round)


def discard(state: State, seat: int, alien: Alien) -> None:
    """Put one alien from a hand onto its discard pile."""
    state.move(alien, state.zones.hand[seat], to=state.zones.discards[seat])
    state.emit(Discarded, seat, alien)


def dropouts(state: State, seat: int) -> Moves:
    """The free discards of the Dropouts that `seat` holds."""
    menu, hand = state.menu, state.hand(seat)
    return NO_MOVES if menu.droppable.isdisjoint(hand) else menu.discard.of(hand) & menu.drop_out


def must_discard(state: State, seat: int, count: int) -> None:
    """Have `seat` discard `count` aliens of its choice; a hand no larger than that just goes."""
    hand = state.zones.hand[seat]
    if count >= len(state.cards[hand]):
        for alien in state.move_all(hand, to=state.zones.discards[seat]):
            state.emit(Discarded, seat, alien)
    elif count:
        state.push(PickDiscard(seat, count))


@frozen
class PickDiscard(Decision):
    """The seat must discard `count` more aliens."""

    count: int

    def moves(self, state: State) -> Moves:
        return state.menu.discard.of(state.hand(self.seat))

    def apply(self, state: State, move: Discard) -> None:
        discard(state, self.seat, move.alien)
        if self.count > 1:
            state.push(PickDiscard(self.seat, self.count - 1))

    def __str__(self) -> str:
        return f"Which alien do you discard ({counted(self.count, 'alien')} to go)?"
