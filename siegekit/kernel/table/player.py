"""The player protocol, and `play`, which asks players until the game ends."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, Protocol, SupportsIndex, TypeAlias

from siegekit.kernel.base.errors import IllegalMoveError, OptionError, brief
from siegekit.kernel.base.rng import Rng, checked_seed, decision_rng
from siegekit.kernel.table.game import Game
from siegekit.kernel.table.moves import Move
from siegekit.kernel.table.outcome import Outcome

Choose: TypeAlias = Callable[[Any, Rng], Move | str | SupportsIndex]


class Chooser(Protocol):
    """An object that picks moves. It may also have `start(view)` and `finish(view)`."""

    def choose(self, view: Any, rng: Rng, /) -> Move | str | SupportsIndex:
        """A legal move, its id or its text."""
        ...


Player: TypeAlias = Chooser | Choose
"""A function `(view, rng) -> move`, or an object with such a `choose` and perhaps `start(view)` and `finish(view)`."""


def chooser_of(player: object) -> Choose:
    """The function that picks `player`'s moves."""
    if isinstance(player, type):
        raise OptionError(f"{player.__name__} is a class: pass an instance, {player.__name__}().")
    choose: Any = getattr(player, "choose", player)
    if not callable(choose):
        raise OptionError(
            f"{brief(player)} is not a player: it needs choose(view, rng), or to be such a function."
        )
    return choose  # type: ignore[no-any-return]


def play(game: Game[Any], players: Collection[Player | None], *, seed: int | None = None) -> Outcome | None:
    """Play on with one player a seat, and return the outcome.

    At a seat whose player is `None` it stops and returns `None`: step for that seat, then call it again.
    Each call runs the players' `start` hooks, and the call that reaches the end runs their `finish` hooks.
    A decision's `Rng` depends only on `seed` (default: the game's), the seat and its number of moves so far.
    Chance points are resolved from the same seed.
    """
    if not isinstance(game, Game):
        raise OptionError(f"play takes a Game, not {brief(game)}. From a view, make one with sample().")
    count = game.spec.num_players
    if not isinstance(players, Collection) or isinstance(players, str | Mapping):
        raise OptionError(f"play takes a list of {count} players, one for each seat, not {brief(players)}.")
    seated = list(players)
    if len(seated) != count:
        raise OptionError(f"This game needs {count} players, one for each seat, but got {len(seated)}.")
    choosers = [None if player is None else chooser_of(player) for player in seated]
    seed = game.seed if seed is None else checked_seed(seed)

    _resolve_chance(game, seed)
    _call_hooks("start", game, seated)
    while (seat := game.current_player) is not None:
        choose = choosers[seat]
        if choose is None:
            return None
        move = choose(game.view(seat), decision_rng(seed, seat, game._moves_made[seat]))
        try:
            game.step(move)
        except IllegalMoveError as error:
            name = getattr(seated[seat], "__name__", type(seated[seat]).__name__)
            raise IllegalMoveError(f"The player in seat {seat} ({name}) chose badly. {error}") from None
        _resolve_chance(game, seed)
    _call_hooks("finish", game, seated)
    return game.outcome


def _resolve_chance(game: Game[Any], seed: int) -> None:
    if game.chance is not None:
        is_set_up = not game._legal
        game._resolve_all(decision_rng(seed, -2 if is_set_up else -1, sum(game._moves_made)))


def _call_hooks(name: str, game: Game[Any], players: list[Player | None]) -> None:
    for seat, player in enumerate(players):
        if callable(hook := getattr(player, name, None)):
            hook(game.view(seat))
