"""Arithmetic on the seats round the table."""

from math import exp

from siegekit.kernel.base.caching import remembered


@remembered
def clockwise(first: int, count: int) -> tuple[int, ...]:
    """All `count` seats, starting with `first`."""
    return tuple((first + offset) % count for offset in range(count))


def expected_rewards(standings: list[float], swing: float) -> list[float]:
    """What each of several sides can expect if just one wins, and a lead of `swing` makes it e times as likely to."""
    best, loss = max(standings), 1 / (len(standings) - 1)
    odds = [exp((standing - best) / swing) for standing in standings]
    whole = sum(odds, 0.0)
    return [each / whole * (1 + loss) - loss for each in odds]
