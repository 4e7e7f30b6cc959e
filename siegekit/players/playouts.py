"""Playing several moves out in one sampled game, with the same luck."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, TypeAlias

from attrs import fields

from siegekit.kernel import Move
from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.backstage import state_of
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.view import AnyView
from siegekit.players.greedy import Evaluator, worth

Clock: TypeAlias = Callable[[Any], int]
"""Gives the time in a view, such as its turn or round, from public facts. It never runs backwards."""


class PlayOuts:
    """How the moves of one decision are played out: by whom, how far, and for which seat's reward."""

    def __init__(
        self,
        view: AnyView,
        seat: int,
        choose: Callable[[Any, Rng], Any],
        horizon: int | None,
        clock: Clock | None,
        evaluator: Evaluator | None,
    ) -> None:
        self._seat = seat
        self._choose = choose
        self._horizon = horizon
        self._clock = clock
        self._evaluator = evaluator
        self._start = 0 if clock is None else clock(view)

    def results(self, world: AnyGame, moves: list[Move], luck: Rng) -> list[float]:
        """What each move leads to in `world`."""
        ties = luck.spawn()
        streams: dict[float, tuple[Rng, Rng]] = {}
        reached: list[tuple[AnyGame, float]] = []
        results: list[float] = []
        for move in moves:
            game = world.clone()
            game.step(move)
            if self._clock is None:
                play_on(game, self._choose, ties.clone(), self._horizon)
                results.append(self._worth(game))
                continue
            ticks = self._play_tick(game, ties.clone(), self._clock, 0)
            if self._is_done(game, ticks):
                results.append(self._worth(game))
                continue
            # Moves that differ only in their order meet again, and would go on alike.
            known = [result for position, result in reached if _is_same(position, game)]
            if known:
                results.append(known[0])
                continue
            position = game.clone()
            while not self._is_done(game, ticks):
                # One more die rolled would otherwise shift all the luck that follows.
                if ticks not in streams:
                    streams[ticks] = luck.spawn(), luck.spawn()
                state_of(game).rng = streams[ticks][0].clone()
                ticks = self._play_tick(game, streams[ticks][1].clone(), self._clock, ticks)
            results.append(self._worth(game))
            reached.append((position, results[-1]))
        return results

    def _worth(self, game: AnyGame) -> float:
        return float(worth(game, self._evaluator)[self._seat])

    def _is_done(self, game: AnyGame, ticks: float) -> bool:
        return game.is_over or (self._horizon is not None and ticks >= self._horizon)

    def _play_tick(self, game: AnyGame, rng: Rng, clock: Clock, ticks: float) -> float:
        """Play until more than `ticks` have passed since the decision, and give how many have."""
        if self._horizon == 0:
            return ticks
        choose = self._choose
        while (seat := game.current_player) is not None:
            view = game.view(seat)
            now = float(clock(view) - self._start)
            if now > ticks:
                return now
            moves = game.legal_moves()
            game.step(moves[0] if len(moves) == 1 else choose(view, rng))
        return ticks


def play_on(game: AnyGame, choose: Callable[[Any, Rng], Any], rng: Rng, limit: int | None) -> None:
    """Take `limit` steps, or all that are left, with `choose` in every seat. It is not asked for a forced move."""
    steps = 0
    while steps != limit and (seat := game.current_player) is not None:
        moves = game.legal_moves()
        game.step(moves[0] if len(moves) == 1 else choose(game.view(seat), rng))
        steps += 1


def _is_same(game: AnyGame, other: AnyGame) -> bool:
    one, two = state_of(game), state_of(other)
    facts = _facts_of(type(one))
    return facts(one) == facts(two)


@remembered
def _facts_of(state_type: Any) -> Callable[[object], tuple[object, ...]]:
    """Reads what the rest of a game follows from, luck aside."""
    own = [field.name for field in fields(state_type)]
    return attrgetter("agenda", *own, "cards", "memory", "mixed", "scripted_dice")
