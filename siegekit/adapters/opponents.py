"""The players beside a learner, given as they are or as factories."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from siegekit.kernel.base.errors import OptionError
from siegekit.kernel.table.player import Player, chooser_of
from siegekit.players import RandomPlayer

Opponent: TypeAlias = Player | Callable[[], Player]
Opponents: TypeAlias = Opponent | Sequence[Opponent] | Callable[[], Sequence[Player]] | None


def seated_opponents(opponents: Opponents, count: int) -> list[Player]:
    """A player for each of `count` seats. A factory is called for each seat, or once if it gives a list."""
    given: Any = RandomPlayer() if opponents is None else opponents
    first = _made(given)
    if isinstance(first, str) or not isinstance(first, Sequence):
        chooser_of(first)
        first = [first, *[given] * (count - 1)][:count]
    if len(first) != count:
        raise OptionError(
            f"Option 'opponents' takes one player, or a list of {count} for the seats beside the learner's,"
            f" not a list of {len(first)}."
        )
    players = [*map(_made, first)]
    for player in players:
        chooser_of(player)
    return players


def _made(given: Any) -> Any:
    """What a factory makes; anything else as it is. A function that takes a view and an `Rng` is a player."""
    is_class = isinstance(getattr(given, "func", given), type)
    is_factory = is_class or (not hasattr(given, "choose") and not _takes(given, 2))
    return given() if is_factory and _takes(given, 0) else given


def _takes(function: Any, count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return True
