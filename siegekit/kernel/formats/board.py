"""A board as clients get it."""

from attrs import frozen


@frozen
class Spot:
    """A place that moves can name. `x` runs right and `y` down, in steps between neighbours."""

    name: str
    x: float
    y: float
    neighbours: tuple[str, ...] = ()
    card: str | None = None
    """The card that it is printed on, if it is not on the common board."""
