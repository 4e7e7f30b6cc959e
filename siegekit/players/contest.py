"""Finding the best of a few moves with few play-outs, by comparing them game by game."""

import time
from collections.abc import Callable
from math import inf, sqrt
from operator import sub

from siegekit.kernel import Move

_NOISE = 1e-9
_FEWEST_WORLDS = 6
"""A standard error from fewer is no ground for stopping early."""
_TIES_OF_A_TWIN = 24
"""Many more, as a move that wins one game in ten where the other loses also ties for a long while."""


class Contest:
    """A favourite, the first of `moves`, against challengers, of which the weaker half drops out at each stage.

    `play` gives the results of some moves in one new sampled game. `results` keeps them, in the order of `moves`.
    """

    def __init__(
        self,
        moves: list[Move],
        play: Callable[[list[Move]], list[float]],
        evidence: float,
        certainty: float | None,
    ) -> None:
        self.results: list[list[float]] = [[] for _ in moves]
        self._moves = moves
        self._play = play
        self._evidence = evidence
        self._certainty = certainty
        self._challengers = list(range(1, len(moves)))

    def winner(self, simulations: float, deadline: float) -> Move:
        """The favourite, or the challenger that beat it. Either limit may be infinite."""
        left = simulations
        while self._challengers:
            count = len(self._challengers)
            stages = (count - 1).bit_length() + 1
            left -= self._hold_stage(left / stages, left, deadline, stages)
            if len(self._challengers) == 1 and stages == 1:
                last = self._challengers[0]
                return self._moves[last if self._leads(last, 0, self._evidence) else 0]
            self._challengers.sort(key=self._promise, reverse=True)
            del self._challengers[(count + 1) // 2 :]
        return self._moves[0]

    def play_world(self) -> None:
        """Try the favourite and the remaining challengers in one more sampled game."""
        entrants = [0, *self._challengers]
        results = self._play([self._moves[entrant] for entrant in entrants])
        for entrant, result in zip(entrants, results, strict=True):
            self.results[entrant].append(result)

    def _hold_stage(self, share: float, left: float, deadline: float, stages: int) -> int:
        """Play for `share` of the simulations or for one stage's part of the time, and give the number used."""
        now = time.perf_counter()
        if now >= deadline and self.results[0]:
            return 0
        end, used = now + (deadline - now) / stages, 0
        while self._challengers and used + len(self._challengers) + 1 <= (share if used else left):
            used += len(self._challengers) + 1
            self.play_world()
            if self._is_settled() or (end < inf and time.perf_counter() >= end):
                break
        return used

    def _is_settled(self) -> bool:
        """Drop the challengers that are clearly out, and say whether a last one has clearly won."""
        certainty, worlds = self._certainty, len(self.results[0])
        # Looking again only after an eighth more games keeps the looks cheap, and their false alarms few.
        if certainty is None or worlds < _FEWEST_WORLDS or worlds % max(1, worlds // 8):
            return False
        best = max([0, *self._challengers], key=lambda entrant: sum(self.results[entrant]))
        self._challengers = [
            each
            for each in self._challengers
            if not (self._leads(best, each, certainty) or self._is_twin(each))
        ]
        return self._challengers == [best] and self._leads(best, 0, max(certainty, self._evidence))

    def _is_twin(self, challenger: int) -> bool:
        return len(self.results[0]) >= _TIES_OF_A_TWIN and self.results[challenger] == self.results[0]

    def _leads(self, entrant: int, other: int, errors: float) -> bool:
        mean, error = self._lead(entrant, other)
        return mean > errors * error + _NOISE

    def _promise(self, challenger: int) -> float:
        """An optimistic lead, so that a twin of the favourite does not crowd out a real alternative."""
        mean, error = self._lead(challenger, 0)
        return mean + error / 2

    def _lead(self, entrant: int, other: int) -> tuple[float, float]:
        """The mean lead and its standard error. A single lead is taken to be as uncertain as it is large."""
        leads: list[float] = list(map(sub, self.results[entrant], self.results[other]))
        count = len(leads)
        mean = sum(leads) / count
        if count == 1:
            return mean, abs(mean)
        return mean, sqrt(sum([(lead - mean) ** 2 for lead in leads]) / (count * (count - 1)))
