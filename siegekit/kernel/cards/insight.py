"""What a player knows of a game's cards beyond what their deck says, for weighing the words that handle them."""

from collections.abc import Sequence

from siegekit.kernel.cards.terms import Cards
from siegekit.kernel.packs.content import Entry


class Insight:
    """A player gives a subclass to its scenes. This one adds nothing. Worths are in the game's own unit."""

    def edge(self, card: Entry) -> float:
        """How much better `card` is to hold than a fresh one."""
        return 0.0

    def edges(self, party: int, size: int) -> Sequence[float]:
        """The edges to expect in that party's hand of `size` cards, the worst first."""
        return [0.0] * size

    def ordering(self, cards: Cards, count: int) -> float | None:
        """The worth of putting so many of a deck's top cards in order now, or `None` to leave that to the deck."""
        return None


def spread(population: Sequence[float], size: int) -> list[float]:
    """About what `size` draws from `population` come to, the least first."""
    ranked = sorted(population)
    return [ranked[len(ranked) * (rank + 1) // (size + 1)] for rank in range(size)]
