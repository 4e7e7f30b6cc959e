"""Setting a position and scripting dice, for tests of a game's rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from siegekit.kernel import Game, Zone
from siegekit.kernel.storage.positions import faults_in
from siegekit.kernel.table.agenda import run_to_decision
from siegekit.kernel.table.state import AnyState

T = TypeVar("T")


@contextmanager
def editing(game: Game[Any]) -> Iterator[Any]:
    """Open the true state for changes. Afterwards the game runs on to a decision and is checked.

    The state's layout belongs to its game, so only that game's own tests should rely on it.
    """
    state = game._state
    yield state
    game._legal = run_to_decision(state)
    for fault in faults_in(state):
        raise AssertionError(f"The edited position is impossible: {fault}.")
    game._restart_undo()


def script_dice(game: Game[Any], *faces: object) -> None:
    """Fix the next rolls, after any still scripted. Views, samples and saves know nothing of the script."""
    game._state.scripted_dice += faces
    game._restart_undo()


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
    state.memory = {other: known for other, known in state.memory.items() if other not in (zone, *spare)}
