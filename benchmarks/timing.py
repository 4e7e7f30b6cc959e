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
        for work in works.values():
            self._rate(work)
        return self.medians({key: lambda work=work: self._rate(work) for key, work in works.items()})

    def _rate(self, work: Work) -> float:
        gc.collect()
        done, began = 0, time.process_time()
        while (spent := time.process_time() - began) < self.seconds:
            done += work()
        return done / spent
