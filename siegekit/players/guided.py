"""Search that improves on a heuristic with few simulations."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import Any, TypeAlias, cast

from siegekit.kernel import Game, Move
from siegekit.kernel.base.errors import OptionError, brief
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.view import AnyView
from siegekit.players import settings
from siegekit.players.greedy import Evaluator, worth
from siegekit.players.rating import RatingPlayer, checked_ratings
from siegekit.players.sampling import Sampler, sampled

Clock: TypeAlias = Callable[[Any], int]
"""Gives the time in a view, such as its turn or round. It never runs backwards."""

_NOISE = 1e-9


class GuidedPlayer:
    """Plays a heuristic's move, unless simulations show that another of its favourites does better.

    Every candidate is played out in the same sampled games, with the same luck and with the heuristic in every
    seat, so that few simulations can tell two moves apart. The weaker half of the challengers drops out
    after each stage.

    Args:
        heuristic: Picks the candidates, and plays every seat in the simulations.
        simulations: The most play-outs for one decision, over all candidates.
        width: The most candidates, the heuristic's own choice included.
        margin: Moves rated more than this below the best are not candidates.
        horizon: How far to play out before estimating, in steps or `clock` ticks; `None` for the end.
        clock: Gives a view's turn or round, so that every play-out stops at the same point of the game.
        evidence: By how many standard errors a challenger must lead the heuristic's choice.
        evaluator: Replaces `Game.evaluate`.
        sampler: Replaces `imagine`, to search the games that fit some belief.
    """

    def __init__(
        self,
        heuristic: RatingPlayer,
        *,
        simulations: int = 100,
        width: int = 4,
        margin: float = 2.0,
        horizon: int | None = 20,
        clock: Clock | None = None,
        evidence: float = 1.0,
        evaluator: Evaluator | None = None,
        sampler: Sampler | None = None,
    ) -> None:
        if not isinstance(heuristic, RatingPlayer):
            raise OptionError(f"'heuristic' takes an instance of a RatingPlayer, not {brief(heuristic)}.")
        self._heuristic = heuristic
        self._simulations = settings.count("simulations", simulations)
        self._width = settings.count("width", width)
        self._margin = settings.amount("margin", margin)
        self._horizon = None if horizon is None else settings.count("horizon", horizon, 0)
        self._clock = settings.function("clock", clock)
        self._evidence = settings.amount("evidence", evidence)
        self._evaluator = settings.function("evaluator", evaluator)
        self._sampler = settings.function("sampler", sampler)

    def candidates(self, view: Any, rng: Rng) -> list[Move]:
        """The moves worth a search, the heuristic's choice first. Override it to drop moves that are alike."""
        moves = view.legal_moves()
        rated = list(zip(checked_ratings(self._heuristic, view, moves), moves, strict=True))
        rng.shuffle(rated)
        rated.sort(key=lambda pair: pair[0], reverse=True)
        return [move for rating, move in rated if rating >= rated[0][0] - self._margin]

    def imagine(self, view: Any, rng: Rng) -> Game[Any]:
        """A sampled game to try the moves in. Override it to favour samples that fit the rivals' behaviour."""
        return cast(AnyGame, view.sample(rng, log=False))

    def choose(self, view: AnyView, rng: Rng) -> Move:
        """The heuristic's choice, or the challenger that beat it."""
        seat, moves = settings.decision(view)
        if len(moves) == 1:
            return moves[0]
        favourite, *others = self.candidates(view, rng)[: min(self._width, max(1, self._simulations // 2))]
        leads: dict[Move, list[float]] = {move: [] for move in others}
        left = self._simulations
        while others:
            stages = (len(others) - 1).bit_length() + 1
            entrants = len(others) + 1
            worlds = min(max(1, left // (stages * entrants)), left // entrants)
            for _ in range(worlds):
                standard, *results = self._results(view, seat, [favourite, *others], rng)
                for move, result in zip(others, results, strict=True):
                    leads[move].append(result - standard)
            left -= worlds * entrants
            if len(others) == 1:
                return others[0] if self._convincing(leads[others[0]]) else favourite
            others.sort(key=lambda move: self._promise(leads[move]), reverse=True)
            del others[(len(others) + 1) // 2 :]
        return favourite

    def _results(self, view: AnyView, seat: int, moves: list[Move], rng: Rng) -> list[float]:
        """What each move leads to in one sampled game."""
        world = self.imagine(view, rng) if self._sampler is None else sampled(self._sampler, view, rng)
        luck = rng.spawn()
        now = 0 if self._clock is None else self._clock(view)
        results = []
        for move in moves:
            game = world.clone()
            game.step(move)
            self._play_out(game, luck.clone(), now)
            results.append(worth(game, self._evaluator)[seat])
        return results

    def _play_out(self, game: AnyGame, rng: Rng, start: int) -> None:
        choose, horizon = self._heuristic.choose, self._horizon
        clock, steps = self._clock, 0
        while (seat := game.current_player) is not None:
            if clock is not None and horizon is not None:
                view = game.view(seat)
                if clock(view) - start >= horizon:
                    return
                game.step(choose(view, rng))
            elif steps == horizon:
                return
            else:
                moves = game.legal_moves()
                game.step(moves[0] if len(moves) == 1 else choose(game.view(seat), rng))
                steps += 1

    def _convincing(self, leads: Sequence[float]) -> bool:
        mean, error = _mean_and_error(leads)
        return mean > self._evidence * error + _NOISE

    def _promise(self, leads: Sequence[float]) -> float:
        """An optimistic lead, so that a twin of the favourite does not crowd out a real alternative."""
        mean, error = _mean_and_error(leads)
        return mean + error / 2

    def __repr__(self) -> str:
        return settings.written(
            self,
            {
                "heuristic": self._heuristic,
                "simulations": self._simulations,
                "width": self._width,
                "margin": self._margin,
                "horizon": self._horizon,
                "clock": self._clock,
                "evidence": self._evidence,
                "evaluator": self._evaluator,
                "sampler": self._sampler,
            },
        )


def _mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    """The mean and its standard error. A single value is taken to be as uncertain as it is large."""
    count = len(values)
    mean = sum(values) / count
    if count == 1:
        return mean, abs(mean)
    return mean, sqrt(sum([(value - mean) ** 2 for value in values]) / (count * (count - 1)))
