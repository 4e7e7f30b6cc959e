"""The base of players that put a score on every move."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import exp
from typing import Any

from siegekit.kernel import Move
from siegekit.kernel.base.errors import OptionError
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.view import AnyView
from siegekit.players.settings import decision, written

_SHARPNESS = 2.0


class RatingPlayer(ABC):
    """Plays the move that `rate` scores highest. Its scores can also guide a search."""

    @abstractmethod
    def rate(self, view: Any, /) -> Sequence[float]:
        """One score for each of `view.legal_moves()`: higher is better, and a gap of 1 is clearly better."""

    def choose(self, view: AnyView, rng: Rng) -> Move:
        """The best-rated move, with ties left to chance."""
        moves = view.legal_moves()
        if len(moves) < 2:
            return decision(view)[1][0]
        ratings = checked_ratings(self, view, moves)
        top = max(ratings)
        best = [move for move, rating in zip(moves, ratings, strict=False) if rating == top]
        return best[0] if len(best) == 1 else rng.choice(best)

    def priors(self, view: AnyView) -> list[float]:
        """A probability for each legal move. One rated higher by 1 is about seven times as likely."""
        ratings = checked_ratings(self, view, decision(view)[1])
        top = max(ratings)
        weights = [1.0 if rating == top else exp(_SHARPNESS * (rating - top)) for rating in ratings]
        total = sum(weights)
        return [weight / total for weight in weights]

    def _plain_settings(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if isinstance(value, int | float | str)}

    def __repr__(self) -> str:
        return written(self, self._plain_settings())


def checked_ratings(player: RatingPlayer, view: AnyView, moves: tuple[Move, ...]) -> Sequence[float]:
    """`player`'s scores for `moves`, the legal moves of `view`."""
    try:
        ratings = player.rate(view)
    except (AttributeError, TypeError):
        _check_view(player, view)
        raise
    if len(ratings) != len(moves):
        _check_view(player, view)
        raise OptionError(f"{type(player).__name__}.rate gave {len(ratings)} scores for {len(moves)} moves.")
    total = sum(ratings)
    if total != total and any(rating != rating for rating in ratings):
        raise OptionError(f"{type(player).__name__}.rate gave NaN as a score.")
    return ratings


def _check_view(player: RatingPlayer, view: AnyView) -> None:
    """Explain a failure that comes of a game in a view's place, or of one built-in game's player in another."""
    decision(view)
    for cls in type(player).__mro__:
        match cls.__module__.split("."):
            case ["siegekit", game, "players", *_]:
                if not any(each.__module__.startswith(f"siegekit.{game}.") for each in type(view).__mro__):
                    raise OptionError(
                        f"This player is for {game}, so it cannot play {view.spec.name}."
                        " Each game has its own HeuristicPlayer, ExpertPlayer and player_at."
                    ) from None
