"""Search that improves on a heuristic with few simulations."""

import time
from collections.abc import Container, Hashable
from math import inf
from typing import Any, ClassVar, cast

from siegekit.kernel import Game, Move
from siegekit.kernel.base.errors import OptionError, brief
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.view import AnyView
from siegekit.players import settings
from siegekit.players.contest import Contest
from siegekit.players.greedy import Evaluator
from siegekit.players.ismcts import MoveAnalysis
from siegekit.players.playouts import Clock, PlayOuts
from siegekit.players.rating import RatingPlayer, checked_ratings
from siegekit.players.sampling import Sampler, sampled


class GuidedPlayer:
    """Plays a heuristic's move, unless simulations show that another of its favourites does better.

    Every candidate is played out in the same sampled games, with the same luck and with the heuristic in every
    seat, so that few simulations can tell two moves apart. The weaker half of the challengers drops out
    after each stage.

    Args:
        heuristic: Picks the candidates, and plays every seat in the simulations.
        simulations: The most play-outs for one decision, over all candidates; 100 if `seconds` is not given either.
        seconds: Stop after this much time instead, or sooner. Its moves then do not repeat from a seed.
        width: The most candidates, the heuristic's own choice included.
        margin: Moves rated more than this below the best are not candidates.
        wildcards: How many other moves to try as well, however the heuristic rates them, unless at minus infinity.
        horizon: How far to play out before estimating, in steps or `clock` ticks; `None` for the end.
        clock: Gives a view's turn or round, so that every play-out stops at the same point of the game.
        evidence: By how many standard errors a challenger must lead the heuristic's choice.
        certainty: A gap of this many standard errors decides between two moves early, and saves their play-outs.
        evaluator: Replaces `Game.evaluate`.
        sampler: Replaces `imagine`, to search the games that fit some belief.
    """

    _usual_simulations: ClassVar[int] = 100

    def __init__(
        self,
        heuristic: RatingPlayer,
        *,
        simulations: int | None = None,
        seconds: float | None = None,
        width: int = 4,
        margin: float = 2.0,
        wildcards: int = 0,
        horizon: int | None = 20,
        clock: Clock | None = None,
        evidence: float = 1.0,
        certainty: float | None = None,
        evaluator: Evaluator | None = None,
        sampler: Sampler | None = None,
    ) -> None:
        if not isinstance(heuristic, RatingPlayer):
            raise OptionError(f"'heuristic' takes an instance of a RatingPlayer, not {brief(heuristic)}.")
        self._heuristic = heuristic
        if simulations is None and seconds is None:
            simulations = self._usual_simulations
        self._simulations = inf if simulations is None else settings.count("simulations", simulations)
        self._seconds = None if seconds is None else settings.amount("seconds", seconds)
        self._width = settings.count("width", width)
        self._margin = settings.amount("margin", margin)
        self._wildcards = settings.count("wildcards", wildcards, 0)
        self._horizon = None if horizon is None else settings.count("horizon", horizon, 0)
        self._clock = settings.function("clock", clock)
        self._evidence = settings.amount("evidence", evidence)
        self._certainty = None if certainty is None else settings.amount("certainty", certainty)
        self._evaluator = settings.function("evaluator", evaluator)
        self._sampler = settings.function("sampler", sampler)

    def candidates(self, view: Any, rng: Rng) -> list[Move]:
        """The moves worth a search, the heuristic's choice first. Override it to drop moves that are alike."""
        rated = self._ranked(view, rng)
        return [move for rating, move in rated if rating >= rated[0][0] - self._margin]

    def imagine(self, view: Any, rng: Rng) -> Game[Any]:
        """A sampled game to try the moves in. Override it to favour samples that fit the rivals' behaviour."""
        return cast(AnyGame, view.sample(rng, log=False))

    def choose(self, view: AnyView, rng: Rng) -> Move:
        """The heuristic's choice, or the challenger that beat it."""
        _, moves = settings.decision(view)
        if len(moves) == 1:
            return moves[0]
        simulations, deadline = self._limits(view)
        entrants = self._entrants(view, rng, simulations)
        if len(entrants) == 1:
            return entrants[0]
        return self._contest(view, entrants, rng).winner(simulations, deadline)

    def analyse(self, view: AnyView, rng: Rng) -> list[MoveAnalysis]:
        """Search, and give the visits and value of every legal move, with the move that `choose` makes first.

        The others follow by how long they stayed in the search, and those never tried by the heuristic's rating.
        """
        settings.decision(view)
        simulations, deadline = self._limits(view)
        entrants = self._entrants(view, rng, simulations)
        contest = self._contest(view, entrants, rng)
        choice = contest.winner(simulations, deadline)
        # A move with no challenger still has a value, and gets as many play-outs for it as one of a full field.
        while len(entrants) == 1:
            contest.play_world()
            if len(contest.results[0]) * self._width >= self._simulations or time.perf_counter() >= deadline:
                break
        tried = [
            MoveAnalysis(move, len(results), sum(results) / len(results))
            for move, results in zip(entrants, contest.results, strict=True)
        ]
        tried.sort(key=lambda each: (each.move == choice, each.visits, each.value), reverse=True)
        return tried + self._untried(view, entrants, rng)

    def _untried(self, view: AnyView, tried: Container[Move], rng: Rng) -> list[MoveAnalysis]:
        """The other legal moves, by the heuristic's rating."""
        return [MoveAnalysis(move, 0, None) for _, move in self._ranked(view, rng) if move not in tried]

    def _effort(self, view: Any) -> float:
        """How many times the usual simulations this decision deserves. At 0 the heuristic decides alone."""
        return 1.0

    def _gist(self, view: Any, move: Move) -> Hashable:
        """Of the moves that have one gist, only the best rated is tried."""
        return move

    def _limits(self, view: AnyView) -> tuple[float, float]:
        """The most play-outs for this decision, and the time at which to stop."""
        effort = self._effort(view)
        deadline = inf if self._seconds is None else time.perf_counter() + self._seconds
        return self._simulations * effort if effort else 0, deadline

    def _ranked(self, view: AnyView, rng: Rng) -> list[tuple[float, Move]]:
        """The legal moves with their ratings, best first, with ties left to chance."""
        settings.stream(rng)
        moves = view.legal_moves()
        ratings = checked_ratings(self._heuristic, view, moves) if len(moves) > 1 else [0.0]
        rated = list(zip(ratings, moves, strict=True))
        rng.shuffle(rated)
        rated.sort(key=lambda pair: pair[0], reverse=True)
        return rated

    def _entrants(self, view: AnyView, rng: Rng, simulations: float) -> list[Move]:
        """The favourite and its challengers: no more than could each be played out twice."""
        moves = view.legal_moves()
        candidates = self.candidates(view, rng) if len(moves) > 1 else list(moves)
        room = int(min(self._width + self._wildcards, simulations / 2))
        if room < 2:
            return candidates[:1]
        entrants = self._unlike(view, [], candidates)[: min(self._width, room)]
        if places := min(self._wildcards, room - len(entrants)):
            entrants += self._long_shots(view, entrants, rng)[:places]
        return entrants

    def _long_shots(self, view: AnyView, entrants: list[Move], rng: Rng) -> list[Move]:
        """The other moves in random order, but first the best rated of each kind that has no entrant."""
        others = self._unlike(
            view, entrants, [move for rating, move in self._ranked(view, rng) if rating > -inf]
        )
        entered = {type(move) for move in entrants}
        best = {type(move): move for move in reversed(others) if type(move) not in entered}
        rng.shuffle(others)
        return sorted(others, key=lambda move: best.get(type(move)) is not move)

    def _unlike(self, view: AnyView, taken: list[Move], moves: list[Move]) -> list[Move]:
        """Those of `moves` whose gist is new."""
        gists, found = {self._gist(view, move) for move in taken}, []
        for move in moves:
            if (gist := self._gist(view, move)) not in gists:
                gists.add(gist)
                found.append(move)
        return found

    def _world(self, view: AnyView, rng: Rng) -> AnyGame:
        return self.imagine(view, rng) if self._sampler is None else sampled(self._sampler, view, rng)

    def _contest(self, view: AnyView, entrants: list[Move], rng: Rng) -> Contest:
        seat, choose = settings.decision(view)[0], self._heuristic.choose
        play_outs = PlayOuts(view, seat, choose, self._horizon, self._clock, self._evaluator)

        def play(moves: list[Move]) -> list[float]:
            return play_outs.results(self._world(view, rng), moves, rng)

        return Contest(entrants, play, self._evidence, self._certainty)

    def __repr__(self) -> str:
        return settings.written(
            self,
            {
                "heuristic": self._heuristic,
                "simulations": None if self._simulations == inf else self._simulations,
                "seconds": self._seconds,
                "width": self._width,
                "margin": self._margin,
                "wildcards": self._wildcards or None,
                "horizon": self._horizon,
                "clock": self._clock,
                "evidence": self._evidence,
                "certainty": self._certainty,
                "evaluator": self._evaluator,
                "sampler": self._sampler,
            },
        )
