"""Setting a position and scripting dice, for tests of a game's rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from siegekit.kernel import Zone
from siegekit.kernel.base.errors import OptionError
from siegekit.kernel.storage.positions import faults_in
from siegekit.kernel.table.backstage import forget_places, put_back, restart_undo, run_on, state_of
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.state import AnyState

T = TypeVar("T")


@contextmanager
def editing(game: AnyGame) -> Iterator[Any]:
    """Open the true state for changes. Afterwards the game runs on to a decision and is checked.

    If the position is refused, or the block raises, the game is left as it was.
    The state's layout belongs to its game, so only that game's own tests should rely on it.
    """
    if game.chance:
        raise OptionError(f"A game cannot be edited while {game.chance} is due: resolve() it first.")
    before, state = game.clone(), state_of(game)
    state.memory, state.glimpses = state.memory.copy(), state.glimpses.copy()  # Clones share these two.
    try:
        yield state
        run_on(game)
        for fault in faults_in(state):
            raise AssertionError(f"The edited position is impossible: {fault}.")
        restart_undo(game)
    except BaseException:
        put_back(game, before)
        raise


def script_dice(game: AnyGame, *faces: object) -> None:
    """Fix the next rolls, after any still scripted. Views, samples and saves know nothing of the script."""
    state_of(game).scripted_dice += faces
    restart_undo(game)


def arrange(state: AnyState, zone: Zone[T], cards: list[T], *, spare: list[Zone[T]]) -> None:
    """Make `zone` hold exactly `cards`, top one last, trading with the `spare` zones so that none is lost.

    What lay there goes under the first spare zone. Every memory of the zones involved is dropped.
    """
    state.cards[spare[0]], state.cards[zone] = state.cards[zone] + state.cards[spare[0]], ()
    for card in cards:
        source = next((other for other in spare if card in state.cards[other]), None)
        if source is None:
            raise AssertionError(f"No spare zone has another {card} for {zone.name}.")
        pile = state.cards[source]
        at = pile.index(card)
        state.cards[source] = pile[:at] + pile[at + 1 :]
    state.cards[zone] = tuple(cards)
    forget_places(state, (zone, *spare))
    state.memory = {other: known for other, known in state.memory.items() if other not in (zone, *spare)}
