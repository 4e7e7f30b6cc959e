"""Ratings on the Elo scale, for tables of any size, with intervals that take the deal as the trial.

A side wins with a chance in proportion to 10 ** (rating / 400): Luce's model, which for two sides is Elo's.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from math import log, sqrt
from typing import TYPE_CHECKING, TypeAlias

from siegekit.arena.intervals import Estimate, Z
from siegekit.kernel.base.errors import OptionError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Array: TypeAlias = NDArray[np.float64]

Contest: TypeAlias = Sequence[tuple[str, float]]
"""Each side's entrant, and its share of the win. The shares sum to 1."""
_Table: TypeAlias = tuple[str, ...]
_Tables: TypeAlias = Iterable[tuple[_Table, float]]

_POINTS = 400 / log(10)
_DEALS_ASSUMED = 4
"""Before the scatter between deals is seen, it is that of independent games, with the weight of so many deals."""


class _Deals:
    """The sums over deals that had the same tables: of each entrant's wins, and of their products."""

    def __init__(self) -> None:
        self.count = 0
        self.wins: defaultdict[str, float] = defaultdict(float)
        self.products: defaultdict[tuple[str, str], float] = defaultdict(float)


class Ladder:
    """Takes deals, in memory that does not grow with their number."""

    def __init__(self) -> None:
        self._deals: defaultdict[tuple[tuple[_Table, int], ...], _Deals] = defaultdict(_Deals)

    def add(self, contests: Iterable[Contest]) -> None:
        """Count all that was played on one deal."""
        tables: Counter[_Table] = Counter()
        wins: defaultdict[str, float] = defaultdict(float)
        for contest in contests:
            tables[tuple(sorted(name for name, _ in contest))] += 1
            for name, share in contest:
                wins[name] += share
        deals = self._deals[tuple(sorted(tables.items()))]
        deals.count += 1
        for name, won in wins.items():
            deals.wins[name] += won
        for (name, won), (rival, other) in product(wins.items(), repeat=2):
            deals.products[name, rival] += won * other

    def ratings(self, names: Sequence[str]) -> dict[str, Estimate]:
        """The likeliest ratings of `names`, which average 0, with the highest first."""
        if len(names) < 2:
            return dict.fromkeys(names, Estimate(0.0, 0.0, 0.0))
        import numpy as np

        played: Counter[_Table] = Counter()
        for tables, deals in self._deals.items():
            played.update({table: count * deals.count for table, count in tables if len(set(table)) > 1})
        _check_linked(names, played)
        place = {name: index for index, name in enumerate(names)}
        level = np.zeros(len(names))
        # About one drawn game an entrant keeps a perfect record's rating finite.
        drawn = [(table, (len(names) - 1) / len(played)) for table in played]
        wins, scatter = _expected(drawn, level, place)
        everything = list(drawn)
        for tables, deals in self._deals.items():
            wins += [deals.wins.get(name, 0.0) for name in names]
            everything += [(table, count * deals.count) for table, count in tables]

        strengths, inverse = _likeliest(everything, wins, place)
        for tables, deals in self._deals.items():
            mean, assumed = _expected(tables, strengths, place)
            total = np.array([deals.wins.get(name, 0.0) for name in names])
            seen = np.array([[deals.products.get((name, rival), 0.0) for rival in names] for name in names])
            seen += deals.count * np.outer(mean, mean) - np.outer(mean, total) - np.outer(total, mean)
            scatter += (seen + _DEALS_ASSUMED * assumed) * deals.count / (deals.count - 1 + _DEALS_ASSUMED)
        variances = np.diag(inverse @ scatter @ inverse)

        found = {}
        for name, strength, variance in zip(names, strengths.tolist(), variances.tolist(), strict=True):
            value, reach = _POINTS * strength, _POINTS * Z * sqrt(variance)
            found[name] = Estimate(*(round(each, 3) + 0.0 for each in (value, value - reach, value + reach)))
        return dict(sorted(found.items(), key=lambda item: -item[1].value))


def _expected(tables: _Tables, strengths: "Array", place: dict[str, int]) -> "tuple[Array, Array]":
    """Each entrant's expected wins at these tables, and their covariance if games are independent."""
    import numpy as np

    wins, covariance = np.zeros(len(place)), np.zeros((len(place), len(place)))
    for table, count in tables:
        rows, copies = np.unique([place[name] for name in table], return_counts=True)
        chances = copies * np.exp(strengths[rows] - strengths[rows].max())
        chances /= chances.sum()
        wins[rows] += count * chances
        covariance[np.ix_(rows, rows)] += count * (np.diag(chances) - np.outer(chances, chances))
    return wins, covariance


def _likeliest(tables: _Tables, wins: "Array", place: dict[str, int]) -> "tuple[Array, Array]":
    """The strengths at which `wins` are expected, by Newton's method, and the inverse of their information."""
    import numpy as np

    strengths, centre = np.zeros(len(place)), 1 / len(place)
    for _ in range(1_000):
        expected, information = _expected(tables, strengths, place)
        inverse = np.linalg.inv(information + centre) - centre
        step = inverse @ (wins - expected)
        longest = float(np.abs(step).max())
        strengths += step / max(1.0, longest)
        if longest < 1e-8:
            break
    return strengths, inverse


def _check_linked(names: Sequence[str], tables: Iterable[_Table]) -> None:
    groups = {name: {name} for name in names}
    for table in tables:
        joined = set().union(*(groups[name] for name in table))
        groups.update(dict.fromkeys(joined, joined))
    if apart := [name for name in names if name not in groups[names[0]]]:
        raise OptionError(
            f"No chain of games links {names[0]!r} to {', '.join(map(repr, apart))}, so they cannot be rated"
            " together. Add a run in which they meet."
        )
