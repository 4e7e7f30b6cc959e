"""Where a search gets its imagined games from."""

from collections.abc import Callable
from typing import Any, TypeAlias

from siegekit.kernel import Game
from siegekit.kernel.base.errors import OptionError, brief
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.view import AnyView

Sampler: TypeAlias = Callable[[Any, Rng], Game[Any]]
"""Gives a game that fits a view, as `view.sample(rng)` does."""


def sampled(sampler: Sampler, view: AnyView, rng: Rng) -> AnyGame:
    """A seeded, unlogged copy of the game that `sampler` gives, for the search to use up."""
    game = sampler(view, rng)
    if not isinstance(game, Game):
        raise OptionError(f"'sampler' must give a Game, as view.sample(rng) does, not {brief(game)}.")
    if (game.spec, game.current_player, game.legal_moves()) != (view.spec, view.seat, view.legal_moves()):
        raise OptionError(f"'sampler' gave {game!r}, which is not at the decision of {view!r}.")
    return game.clone(log=False, chance="seeded")
