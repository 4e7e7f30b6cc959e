"""What the library's own tools may reach behind a game, a spec or a view. Players never may."""

from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.moves import Move
from siegekit.kernel.table.rules import AnyRules
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.state import AnyState
from siegekit.kernel.table.zones import Layout


def state_of(game: AnyGame) -> AnyState:
    """The true position."""
    return game._state


def rules_in(spec: Spec) -> AnyRules:
    """The rules that `spec` was made from."""
    return spec._rules


def layout_of(spec: Spec) -> Layout:
    """The zones of every game of `spec`."""
    return spec._layout


def seats_passed_over(game: AnyGame, move: Move) -> list[int]:
    """The seats whose windows would go by unasked between `move` and the next decision."""
    trial = game.clone(log=False)
    trial._state._passed_over = seats = list[int]()
    trial.step(move)
    return seats
