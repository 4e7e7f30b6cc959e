"""Means with 95% intervals that take the deal, not the game, as the independent trial."""

from math import sqrt

from attrs import define, frozen

Z = 1.959963984540054


@frozen
class Estimate:
    """A measured mean and its 95% interval."""

    value: float
    low: float
    high: float


@define
class DealMeans:
    """The running sums of one figure within [0, 1], averaged within each deal."""

    deals: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, values: list[float]) -> None:
        """Count one deal's values."""
        mean = sum(values) / len(values)
        self.deals += 1
        self.total += mean
        self.squares += mean * mean

    def estimate(self) -> Estimate:
        """Wilson's interval, at the number of win-or-lose trials that would be as informative as these deals.

        That is the number of deals, times the largest scatter possible at this mean over the scatter seen. Adding
        1 to both keeps a few deals that happen to agree from passing for certainty.
        """
        mean = min(1.0, max(0.0, self.total / self.deals))
        seen = max(0.0, self.squares - self.deals * mean * mean)
        possible = self.deals * mean * (1 - mean)
        pull = Z * Z / (self.deals * (possible + 1) / (seen + 1))
        centre = (mean + pull / 2) / (1 + pull)
        reach = sqrt(pull * mean * (1 - mean) + pull * pull / 4) / (1 + pull)
        return Estimate(mean, min(mean, max(0.0, centre - reach)), max(mean, min(1.0, centre + reach)))
