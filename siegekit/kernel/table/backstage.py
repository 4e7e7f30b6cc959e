"""What the library's own tools may reach behind a game, a spec or a view. Players never may."""

from collections.abc import Iterable, Iterator
from typing import Any, cast

from siegekit.kernel.table.agenda import Decision, moves_on_offer, run_to_decision
from siegekit.kernel.table.chance import Moment
from siegekit.kernel.table.events import items_of
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.moves import NO_MOVES, Move
from siegekit.kernel.table.outcome import Outcome
from siegekit.kernel.table.places import set_places
from siegekit.kernel.table.rules import AnyRules
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.state import AnyState
from siegekit.kernel.table.view import AnyView, GameView
from siegekit.kernel.table.zones import Layout, Zone


def state_of(game: AnyGame) -> AnyState:
    """The true position."""
    return game._state


def decision_of(game: AnyGame) -> Decision:
    """What is being asked, in a game that is not over."""
    return cast(Decision, game._state.agenda[-1])


def view_of(game: AnyGame, viewer: int) -> AnyView:
    """A view by number: the seats', then the onlooker's, then the referee's."""
    return game._view(viewer)


def picture_parts(view: AnyView) -> list[str]:
    """`view.to_svg()` in pieces, most of which are the very strings of the picture before."""
    return view._svg_parts(1) if type(view).to_svg is GameView.to_svg else [view.to_svg()]


def steps_made(game: AnyGame) -> int:
    """How many moves have been made, logged or not."""
    return sum(game._moves_made)


def moves_by(game: AnyGame, seat: int) -> int:
    """How many moves one seat has made."""
    return game._moves_made[seat]


def turn_of(game: AnyGame) -> tuple[int, ...]:
    """Names the turn under way."""
    return game.spec._rules._turn(game._state)


def aim_of(view: AnyView) -> str:
    """How the game is won, if its rules say."""
    return view.spec._rules._aim(view)


def meaning_of(view: AnyView, move: Move) -> str:
    """What a legal move does, in words for a newcomer; empty if its text and the prompt say it all."""
    return view.spec._rules._meaning(view, move)


def askable(game: AnyGame) -> dict[int, AnyGame]:
    """Each seat that could decide now, with a copy of `game` in which it is the current player.

    There are several where secret decisions of one kind were pushed together. Only the first copy may be played on.
    """
    if game.is_over:
        return {}
    first, agenda = decision_of(game), game._state.agenda
    found = {first.seat: game.clone()}
    if first.secret and not first.optional:
        for depth in reversed(range(len(agenda) - 1)):
            task = agenda[depth]
            if not isinstance(task, type(first)) or task.seat in found:
                break
            copy = game.clone()
            copy._state.agenda.append(copy._state.agenda.pop(depth))
            copy._legal = moves_on_offer(copy._state)
            if not task.skip_if_forced or copy._legal.bit_count() > 1:
                found[task.seat] = copy
    return found


def ended(game: AnyGame, outcome: Outcome) -> AnyGame:
    """A copy of `game` that is over where it stands, to be looked at."""
    copy = game.clone()
    copy._state.outcome, copy._legal = outcome, NO_MOVES
    copy._state.agenda.clear()
    return copy


def unattended(view: AnyView) -> AnyView:
    """Use up a fresh view, for one in which nobody is deciding."""
    view._moment, view._legal = Moment.IN_STEP, NO_MOVES
    return view


def rules_in(spec: Spec) -> AnyRules:
    """The rules that `spec` was made from."""
    return spec._rules


def move_of(spec: Spec, move: Any) -> Move:
    """The move of `spec` that a move, a text or an id stands for, whether or not it is legal."""
    return spec.moves[spec.move_id(move)]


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
    origin = origin_of(game)
    return 0 if origin is None else len(origin.history)


def origin_of(game: AnyGame) -> AnyGame | None:
    """The earliest position that `undo` can reach; `None` if logging is off."""
    origin = game._origin
    while origin and origin._origin:
        origin = origin._origin
    return origin


def rewound(game: AnyGame, step: int) -> AnyGame:
    """A copy of `game` as it stood after `step` moves of its history, from `first_step` up."""
    return game._before(max(0, len(game.history) - max(step, first_step(game))))


def replayed(game: AnyGame) -> Iterator[AnyGame]:
    """One copy of `game`, played on through its history from the earliest position that can be recovered."""
    position = rewound(game, first := first_step(game))
    yield position
    for item in items_of(game._history or ())[first:]:
        position._redo(item)
        yield position
    if game.chance and game.can_undo:
        yield game.clone()


def forget_places(state: AnyState, zones: Iterable[Zone[Any]]) -> None:
    """Nobody knows any longer where a card lies in these zones."""
    for zone in zones:
        set_places(state, zone, [])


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
    game._become(clone)
