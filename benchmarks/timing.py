"""Timing several pieces of work side by side."""

import gc
import time
from collections.abc import Callable, Hashable, Mapping
from statistics import median
from typing import TypeAlias, TypeVar

from attrs import frozen

K = TypeVar("K", bound=Hashable)

Work: TypeAlias = Callable[[], int]
"""Does a small batch of something, and returns how many it did."""

_TURNS = 10


@frozen
class Clock:
    """Takes every measurement once a round, so that a slow spell of the machine falls on all alike."""

    rounds: int
    seconds: float

    def medians(self, measurements: Mapping[K, Callable[[], float]]) -> dict[K, float]:
        """The median of each measurement over the rounds."""
        rounds = [{key: measure() for key, measure in measurements.items()} for _ in range(self.rounds)]
        return {key: median(each[key] for each in rounds) for key in measurements}

    def rates(self, works: Mapping[K, Work]) -> dict[K, float]:
        """How many a CPU second each piece of work does, after an untimed round to fill the caches."""
        self._round(works)
        rounds = [self._round(works) for _ in range(self.rounds)]
        return {key: median(each[key] for each in rounds) for key in works}

    def _round(self, works: Mapping[K, Work]) -> dict[K, float]:
        """The works take short turns, because a virtual machine's speed can change within a second."""
        gc.collect()
        gc.freeze()  # Or one work would pay for sweeping all the other games and libraries.
        done, spent = dict.fromkeys(works, 0), dict.fromkeys(works, 0.0)
        for turn in range(1, _TURNS + 1):
            for key, work in works.items():
                while spent[key] < self.seconds * turn / _TURNS:
                    began = time.process_time()
                    done[key] += work()
                    spent[key] += time.process_time() - began
        gc.unfreeze()
        return {key: done[key] / spent[key] for key in works}
