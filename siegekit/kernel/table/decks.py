"""A draw pile with its discards."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, TypeVar

from siegekit.kernel.table.zones import Zone

if TYPE_CHECKING:
    from siegekit.kernel.table.state import AnyState

T = TypeVar("T")


class Deck(Generic[T]):
    """Two zones: cards are drawn from `pile`, which is made anew from `discards`.

    `on_reshuffle(state, count)` runs each time that `count` discards have been shuffled in.
    """

    def __init__(
        self, pile: Zone[T], discards: Zone[T], on_reshuffle: "Callable[[AnyState, int], None] | None" = None
    ) -> None:
        self.pile = pile
        self.discards = discards
        self._on_reshuffle = on_reshuffle

    def reshuffle(self, state: "AnyState") -> None:
        """Shuffle the discards into the pile."""
        count = len(state.cards[self.discards])
        state.shuffle_into(self.discards, self.pile)
        if self._on_reshuffle is not None:
            self._on_reshuffle(state, count)

    def restock(self, state: "AnyState") -> bool:
        """Make an empty pile anew, if there are discards. Say whether there is then a card to draw."""
        if not state.cards[self.pile] and state.cards[self.discards]:
            self.reshuffle(state)
        return len(state.cards[self.pile]) > 0

    def draw(self, state: "AnyState", count: int, *, to: Zone[T], shown: bool = False) -> tuple[T, ...]:
        """Draw `count` cards or as many as there are, making the pile anew if it runs out on the way."""
        drawn = state.draw(count, self.pile, to=to, shown=shown)
        if len(drawn) < count and self.restock(state):
            drawn += state.draw(count - len(drawn), self.pile, to=to, shown=shown)
        return drawn
