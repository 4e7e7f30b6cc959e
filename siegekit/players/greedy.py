"""One-step look-ahead."""

from collections.abc import Callable, Sequence
from math import isfinite
from typing import Any, TypeAlias

from siegekit.kernel import Game, Move
from siegekit.kernel.base.errors import OptionError, brief
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.view import AnyView
from siegekit.players import settings

Evaluator: TypeAlias = Callable[[Game[Any]], Sequence[float]]
"""Gives each seat's prospects in a sampled game that is not over, on the scale of rewards."""


def worth(game: AnyGame, evaluator: Evaluator | None) -> Sequence[float]:
    """Each seat's reward if the game is over, and otherwise an estimate of it."""
    if evaluator is None or game.is_over:
        own = game.evaluate()
        if not isfinite(sum(own)):
            raise OptionError(
                f"The 'evaluate' of {game.spec.name} must give finite numbers, not {brief(own)}."
            )
        return own
    values, seats = evaluator(game), game.spec.num_players
    try:
        numbers = [float(values[seat]) for seat in range(len(values))]
    except (TypeError, ValueError, LookupError, OverflowError):
        numbers = []
    if len(numbers) != seats or not isfinite(sum(numbers)):
        raise OptionError(
            f"'evaluator' must give one finite number a seat, {seats} in all, not {brief(values)}."
        )
    return numbers


class GreedyPlayer:
    """Tries every move in the same few sampled games, and plays the one that leaves the best estimate.

    Args:
        samples: How many games to sample for a decision.
        evaluator: Replaces `Game.evaluate`.
    """

    def __init__(self, *, samples: int = 8, evaluator: Evaluator | None = None) -> None:
        self._samples = settings.count("samples", samples)
        self._evaluator = settings.function("evaluator", evaluator)

    def choose(self, view: AnyView, rng: Rng) -> Move:
        """The move with the best mean estimate, with ties left to chance."""
        seat, moves = settings.decision(view)
        if len(moves) == 1:
            return moves[0]
        totals = [0.0] * len(moves)
        for _ in range(self._samples):
            world = view.sample(rng, log=False)
            for index, move in enumerate(moves):
                game = world.clone()
                game.step(move)
                totals[index] += worth(game, self._evaluator)[seat]
        top = max(totals)
        return rng.choice([move for move, total in zip(moves, totals, strict=True) if total == top])

    def __repr__(self) -> str:
        return settings.written(self, {"samples": self._samples, "evaluator": self._evaluator})
