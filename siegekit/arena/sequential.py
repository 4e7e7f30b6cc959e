"""A test that may stop after any deal: is a mean score one half, or at least `margin` more?"""

from math import log, log1p
from typing import Literal, TypeAlias

Verdict: TypeAlias = Literal["stronger", "not stronger", "undecided"]

_PROOF = log(1 / 0.05)
_MOST_STAKED = 0.9


class SequentialTest:
    """Two bettors: one against a mean of at most 1/2, and one against a mean of at least 1/2 + `margin`.

    Each stakes a share of its wealth on every deal, at odds that are fair if what it bets against is true. Then
    its wealth ever grows twentyfold with a chance of at most 5% (Ville's inequality), however scores within
    [0, 1] are distributed. Stakes follow the scatter so far. For wins and losses this is close to Wald's test.
    """

    def __init__(self, margin: float) -> None:
        self._margin = margin
        self._deals, self._total, self._squares = 0, 0.0, 0.0
        self._for = self._against = 0.0

    def add(self, score: float) -> None:
        """Count one deal's mean score."""
        margin, deals = self._margin, self._deals
        scatter = self._squares - self._total**2 / max(1, deals)
        variance = (scatter + 0.5) / (deals + 3)
        stake = margin / (variance + margin**2)
        self._for += log1p(min(stake, _MOST_STAKED / 0.5) * (score - 0.5))
        self._against += log1p(min(stake, _MOST_STAKED / (0.5 - margin)) * (0.5 + margin - score))
        self._deals, self._total, self._squares = deals + 1, self._total + score, self._squares + score**2

    @property
    def verdict(self) -> Verdict:
        """What the deals so far show."""
        if self._for >= _PROOF:
            return "stronger"
        return "not stronger" if self._against >= _PROOF else "undecided"

    def __str__(self) -> str:
        leaning = "stronger" if self._for > self._against else "not stronger"
        return f"{max(0, self._for, self._against) / _PROOF:.0%} of the way to '{leaning}'"
