"""Looking past the end of a turn, where the best actions are too close for `Game.evaluate` to part them."""

from collections.abc import Callable
from typing import Any

from siegekit.islandsiege.players.lookahead import LONGEST_LINE, Lookahead
from siegekit.islandsiege.prompts import PickAction
from siegekit.islandsiege.view.fields import View
from siegekit.kernel import Game, Move
from siegekit.kernel.base import Rng

_CLOSE = 0.12
"""How far an action's expected reward may trail the best for it to be followed further."""
_MOST_FOLLOWED = 3
_AS_GOOD_AS_WON = 0.98
"""From this reward up, the reply's noise could only talk the seat out of a sure win."""


class Replies:
    """The worth of the actions on offer in `view`. `choose` stands in for the rival."""

    def __init__(self, view: View, choose: Callable[[Any, Rng], Move], rng: Rng) -> None:
        self._seat, self._choose, self._rng = view.seat or 0, choose, rng
        self._lookahead = Lookahead(view, choose, rng)
        self._worths: dict[Move, list[float]] = {}

    def results(self, world: Game[Any], tried: list[Move]) -> list[float]:
        """`Lookahead.results`, with the best few corrected against each other by what the next turn brings."""
        results = dict(zip(tried, self._lookahead.results(world, tried), strict=True))
        for move, result in results.items():
            self._worths.setdefault(move, []).append(result)
        means = {move: sum(self._worths[move]) / len(self._worths[move]) for move in tried}
        best = sorted(tried, key=means.__getitem__, reverse=True)[:_MOST_FOLLOWED]
        close = [move for move in best if means[move] >= means[best[0]] - _CLOSE]
        if len(close) > 1 and means[best[0]] < _AS_GOOD_AS_WON:
            surprises = [self._surprise(world.clone(), move) for move in close]
            for move, surprise in zip(close, surprises, strict=True):
                results[move] += surprise - sum(surprises) / len(close)
        return list(results.values())

    def _surprise(self, game: Game[Any], move: Move) -> float:
        """How much better the turn after `move` is for us than `Game.evaluate` expects. Its luck is left out."""
        game.step(move)
        view = self._next_action(game)
        if view is None:
            return 0.0
        seat = view.seat or 0
        (worth,) = Lookahead(view, self._choose, self._rng).results(game, [self._choose(view, self._rng)])
        gain = worth - game.evaluate()[seat]
        return gain if seat == self._seat else -gain

    def _next_action(self, game: Game[Any]) -> View | None:
        """Play on to the next action, if there is one, and give the view of the seat that takes it."""
        for _ in range(LONGEST_LINE):
            seat = game.current_player
            if seat is None:
                break
            view: View = game.view(seat)
            if isinstance(view.prompt, PickAction):
                return view
            game.step(self._choose(view, self._rng))
        return None
