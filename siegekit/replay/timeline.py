"""A game's past, recovered by making its moves again."""

from collections.abc import Iterator
from typing import Any

from siegekit.kernel import Game, Move
from siegekit.kernel.base.words import counted


def first_step(game: Game[Any]) -> int:
    """How many moves of the history come before the earliest position that can be recovered."""
    return 0 if game._origin is None else len(game._origin.history)


def rewound(game: Game[Any], step: int) -> Game[Any]:
    """A copy of `game` as it stood after `step` moves of its history, from `first_step` up."""
    origin = game._origin
    if origin is None:
        return game.clone()
    earlier = origin.clone()
    earlier._origin = origin
    for _, move in game.history[first_step(game) : step]:
        earlier.step(move)
    return earlier


def positions(game: Game[Any]) -> Iterator[tuple[Game[Any], Move | None]]:
    """Each position with the move made there, `None` at the last. It is one copy, moved on between yields."""
    first = first_step(game)
    position = rewound(game, first)
    for _, move in game.history[first:]:
        yield position, move
        position.step(move)
    yield position, None


def gap(game: Game[Any]) -> str:
    """A sentence on what cannot be replayed; empty if all can."""
    if game._origin is None:
        return "This game kept no log, so only its last position can be shown."
    if first := first_step(game):
        return (
            f"The first {counted(first, 'move')} cannot be replayed: under these rules, that history does not"
            " lead to the position that was saved. Its commentary is kept."
        )
    return ""
