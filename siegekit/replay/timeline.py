"""A game's past, recovered by making its moves again."""

from collections.abc import Iterator

from siegekit.kernel import Move
from siegekit.kernel.base.words import counted
from siegekit.kernel.table.backstage import first_step, replayed, state_of
from siegekit.kernel.table.game import AnyGame


def positions(game: AnyGame) -> Iterator[tuple[AnyGame, Move | None]]:
    """Each position with the move made there, `None` at the last. It is one copy, moved on between yields."""
    moves = [move for _, move in game.history[first_step(game) :]]
    return zip(replayed(game), [*moves, None], strict=True)


def gap(game: AnyGame) -> str:
    """A sentence on what cannot be replayed; empty if all can."""
    if state_of(game).log is None:
        return "This game kept no log, so only its last position can be shown."
    if first := first_step(game):
        return (
            f"The first {counted(first, 'move')} cannot be replayed: under these rules, that history does not"
            " lead to the position that was saved. Its commentary is kept."
        )
    return ""
