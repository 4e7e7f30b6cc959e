"""Information-set Monte Carlo tree search."""

import time
from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import Any, TypeAlias

from attrs import frozen

from siegekit.kernel import Move
from siegekit.kernel.base.errors import OptionError
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.player import Player, chooser_of
from siegekit.kernel.table.view import AnyView
from siegekit.players import settings
from siegekit.players.greedy import Evaluator, worth
from siegekit.players.playouts import play_on
from siegekit.players.sampling import Sampler, sampled
from siegekit.players.tree import Tree, back_up

Priors: TypeAlias = Callable[[Any], Sequence[float]]
"""Gives a weight from 0 up for each legal move of a view."""

_DEFAULT_SIMULATIONS = 200
_LEAST_SPREAD = 1e-3


@frozen
class MoveAnalysis:
    """What a search found for one move. `value` is the seat's mean reward, or `None` if it was never tried."""

    move: Move
    visits: int
    value: float | None


class ISMCTSPlayer:
    """Searches a tree of moves over games sampled from its view. Every seat plays for its own reward.

    Inside the search, no seat can react to another's secret move or to its passing a window.

    Args:
        simulations: How many games to sample for a decision; 200 if `seconds` is not given either.
        seconds: Stop after this much time instead, or sooner. Its moves then do not repeat from a seed.
        rollout_limit: Steps to play on from a new node before estimating, or `None` to play to the end.
        exploration: How much to favour rarely tried moves, as a share of the range of results seen.
        priors: Gives a weight for each legal move of a view, as `RatingPlayer.priors` does.
        rollout_policy: The player of every seat in rollouts. By default they are random.
        evaluator: Replaces `Game.evaluate`.
        sampler: Replaces `view.sample`, to search the games that fit some belief.
    """

    def __init__(
        self,
        *,
        simulations: int | None = None,
        seconds: float | None = None,
        rollout_limit: int | None = 20,
        exploration: float = 0.7,
        priors: Priors | None = None,
        rollout_policy: Player | None = None,
        evaluator: Evaluator | None = None,
        sampler: Sampler | None = None,
    ) -> None:
        if simulations is None and seconds is None:
            simulations = _DEFAULT_SIMULATIONS
        self._simulations = None if simulations is None else settings.count("simulations", simulations)
        self._seconds = None if seconds is None else settings.amount("seconds", seconds)
        self._limit = None if rollout_limit is None else settings.count("rollout_limit", rollout_limit, 0)
        self._exploration = settings.amount("exploration", exploration)
        self._priors = settings.function("priors", priors)
        self._policy = None if rollout_policy is None else chooser_of(rollout_policy)
        self._evaluator = settings.function("evaluator", evaluator)
        self._sampler = settings.function("sampler", sampler)

    def choose(self, view: AnyView, rng: Rng) -> Move:
        """The move that the search visits most. A forced move is not searched."""
        moves = view.legal_moves()
        return moves[0] if len(moves) == 1 else self.analyse(view, rng)[0].move

    def analyse(self, view: AnyView, rng: Rng) -> list[MoveAnalysis]:
        """Search, and give the visits and value of every legal move, best first."""
        seat, moves = settings.decision(view)
        settings.stream(rng)
        tree = Tree(view.spec.num_players, None if self._priors is None else self._shares)
        worst, best, daring = inf, -inf, self._exploration * _LEAST_SPREAD
        for _ in self._budget():
            game = view.sample(rng, log=False) if self._sampler is None else sampled(self._sampler, view, rng)
            path = tree.descend(game, rng, daring)
            self._roll_out(game, rng)
            values = [*map(float, worth(game, self._evaluator))]
            back_up(path, values)
            if not worst <= values[seat] <= best:
                worst, best = min(worst, values[seat]), max(best, values[seat])
                daring = self._exploration * max(best - worst, _LEAST_SPREAD)
        edges = [tree.edge(seat, move) for move in moves]
        found = [
            MoveAnalysis(move, edge.visits, edge.total / edge.visits if edge.visits else None)
            for move, edge in zip(moves, edges, strict=True)
        ]
        rng.shuffle(found)
        return sorted(found, key=lambda each: (each.visits, each.value or 0.0), reverse=True)

    def _budget(self) -> Iterator[int]:
        """Count simulations from 1, until they or the time run out."""
        deadline = None if self._seconds is None else time.perf_counter() + self._seconds
        done = 0
        while done != self._simulations:
            done += 1
            yield done
            if deadline is not None and time.perf_counter() >= deadline:
                return

    def _shares(self, game: AnyGame, seat: int, count: int) -> list[float]:
        if self._priors is None or count == 1:
            return [1.0] * count
        weights = self._priors(game.view(seat))
        total = sum(weights)
        if len(weights) != count or min(weights) < 0 or not 0 < total < inf:
            raise OptionError(f"'priors' must give {count} weights from 0 up, one a legal move, not all 0.")
        return [float(weight / total) for weight in weights]

    def _roll_out(self, game: AnyGame, rng: Rng) -> None:
        if self._policy is None:
            game.rollout(rng, self._limit)
        else:
            play_on(game, self._policy, rng, self._limit)

    def __repr__(self) -> str:
        return settings.written(
            self,
            {
                "simulations": self._simulations,
                "seconds": self._seconds,
                "rollout_limit": self._limit,
                "exploration": self._exploration,
                "priors": self._priors,
                "rollout_policy": self._policy,
                "evaluator": self._evaluator,
                "sampler": self._sampler,
            },
        )
