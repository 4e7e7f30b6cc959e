"""What it is worth to choose among the Actions in a hand, or to hand one over."""

from collections.abc import Mapping, Sequence

from siegekit.kernel import Entry
from siegekit.kernel.cards import Discard, Insight, Take, records_in, spread
from siegekit.skirmish.content.entries import Action
from siegekit.skirmish.effects import ReceiveThisCard


class Hands(Insight):
    """Hands are filled again each round, so a card that comes or goes counts by its edge over a fresh one, in Ships.

    `known` has the cards seen in each seat's hand. The others are taken to be as the deck is.
    """

    def __init__(self, edges: Mapping[Action, float], known: Sequence[Sequence[Action]]) -> None:
        self._edges, self._known = edges, known
        self._deck = [edge for action, edge in edges.items() for _ in range(action.copies)]

    def edge(self, card: Entry) -> float:
        return self._edges.get(card, 0.0) if isinstance(card, Action) else 0.0

    def edges(self, party: int, size: int) -> Sequence[float]:
        seen = [self.edge(card) for card in self._known[party]][:size] if self._known else []
        return sorted(seen + spread(self._deck, size - len(seen)))


def trades_cards(action: Action) -> bool:
    """Whether the worth of a card depends on that of the cards in hand."""
    return any(isinstance(word, (Take, Discard, ReceiveThisCard)) for word in records_in(action))
