"""What the library's own tools may reach behind a game, a spec or a view. Players never may."""

from typing import cast

from siegekit.kernel.table.agenda import Decision, run_to_decision
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.moves import Move
from siegekit.kernel.table.rules import AnyRules
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.state import AnyState
from siegekit.kernel.table.view import AnyView
from siegekit.kernel.table.zones import Layout


def state_of(game: AnyGame) -> AnyState:
    """The true position."""
    return game._state


def decision_of(game: AnyGame) -> Decision:
    """What is being asked, in a game that is not over."""
    return cast(Decision, game._state.agenda[-1])


def view_of(game: AnyGame, viewer: int) -> AnyView:
    """A view by number: the seats', then the onlooker's, then the referee's."""
    return game._view(viewer)


def steps_made(game: AnyGame) -> int:
    """How many moves have been made, logged or not."""
    return sum(game._moves_made)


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


def first_step(game: AnyGame) -> int:
    """How many moves of the history come before the earliest position that can be recovered."""
    return 0 if game._origin is None else len(game._origin.history)


def rewound(game: AnyGame, step: int) -> AnyGame:
    """A copy of `game` as it stood after `step` moves of its history, from `first_step` up."""
    earlier = (game._origin or game).clone()
    earlier._origin = game._origin
    for _, move in game.history[first_step(game) : step]:
        earlier.step(move)
    return earlier


def stop_after(game: AnyGame, steps: int) -> None:
    """Truncate the game after `steps` more moves, if its own limit does not come first."""
    game._steps_left = min(game._steps_left, steps)


def run_on(game: AnyGame) -> None:
    """Run an edited position to its next decision."""
    game._legal = run_to_decision(game._state)


def restart_undo(game: AnyGame) -> None:
    """Make this position the earliest that `undo` can reach, as moves alone no longer lead to it."""
    game._restart_undo()


def put_back(game: AnyGame, clone: AnyGame) -> None:
    """Make `game` what it was when `clone` was made of it, and use the clone up."""
    game._state, game._legal = clone._state, clone._legal
    game._moves_made, game._steps_left = clone._moves_made, clone._steps_left
    game._history, game._origin = clone._history, clone._origin
