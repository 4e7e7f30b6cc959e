"""Drawing and discarding."""

from attrs import frozen

from siegekit.kernel import Decision, Moves
from siegekit.kernel.base import counted
from siegekit.stellarsiege.content.vocabulary import AlienDiscarded, AliensDrawn
from siegekit.stellarsiege.events import Discarded, Drew, EndTriggered
from siegekit.stellarsiege.moves import Discard
from siegekit.stellarsiege.rules.cards import discard, happens
from siegekit.stellarsiege.state import State


def draw(state: State, seat: int, count: int) -> None:
    """Draw as many of `count` as the pile holds."""
    pile, hand = state.zones.draw_pile[seat], state.zones.hand[seat]
    if drawn := state.draw(count, pile, to=hand):
        state.emit_secret(hand, Drew, seat, len(drawn), drawn)
        note_empty_pile(state, seat)
        if state.menu.has_triggers:
            happens(state, AliensDrawn, seat, number=len(drawn))


def note_empty_pile(state: State, seat: int) -> None:
    """The first draw pile to run out sets the last round."""
    if not state.cards[state.zones.draw_pile[seat]] and state.last_round is None:
        state.last_round = state.round + (state.options.ending == "extra-round")
        state.emit(EndTriggered, seat, state.last_round)


def must_discard(state: State, seat: int, count: int) -> None:
    """Have `seat` discard `count` aliens of its choice; a hand no larger than that just goes."""
    hand = state.zones.hand[seat]
    if count >= len(state.cards[hand]):
        for alien in state.move_all(hand, to=state.zones.discards[seat]):
            state.emit(Discarded, seat, alien)
            if state.menu.has_triggers:
                happens(state, AlienDiscarded, seat)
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
