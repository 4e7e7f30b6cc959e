"""The simplest player."""

from typing import Any

from siegekit.kernel import GameView, Move
from siegekit.kernel.base.rng import Rng


class RandomPlayer:
    """Picks uniformly among the legal moves."""

    def choose(self, view: GameView[Any], rng: Rng) -> Move:
        """Any legal move."""
        return rng.choice(view.legal_moves())

    def __repr__(self) -> str:
        return "RandomPlayer()"
