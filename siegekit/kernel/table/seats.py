"""The order of seats round the table."""

from siegekit.kernel.base.caching import remembered


@remembered
def clockwise(first: int, count: int) -> tuple[int, ...]:
    """All `count` seats, starting with `first`."""
    return tuple((first + offset) % count for offset in range(count))
