"""The simplest player."""

from siegekit.kernel import Move
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.view import AnyView


class RandomPlayer:
    """Picks uniformly among the legal moves."""

    def choose(self, view: AnyView, rng: Rng) -> Move:
        """Any legal move."""
        return rng.choice(view.legal_moves())

    def __repr__(self) -> str:
        return "RandomPlayer()"
