"""The small network that turns a position's measures into the mover's log odds of winning."""

import tomllib
from importlib.resources import files
from math import dist, hypot

from siegekit.kernel.base import remembered


class Network:
    """One layer of rectified units. A row of `units` is a unit's output weight, its bias and its input weights."""

    def __init__(self, bias: float, units: list[list[float]]) -> None:
        self._bias = bias
        self._scales = [unit[0] for unit in units]
        self._inputs = [tuple(unit[2:]) for unit in units]
        self._offsets = [unit[1] + hypot(*unit[2:]) ** 2 / 2 for unit in units]

    def log_odds(self, measures: tuple[float, ...]) -> float:
        """The network's output."""
        # w.x = (w.w + x.x - |w - x|^2) / 2, and `dist` is several times faster than a sum of products.
        total, own = self._bias, hypot(*measures) ** 2 / 2
        for at, inputs in enumerate(self._inputs):
            gap = dist(inputs, measures)
            level = self._offsets[at] + own - gap * gap / 2
            if level > 0:
                total += self._scales[at] * level
        return total


@remembered
def fitted() -> Network:
    """The network that benchmarks/fit_islandsiege.py wrote."""
    path = files("siegekit.islandsiege.prospects") / "data" / "network.toml"
    table = tomllib.loads(path.read_text(encoding="utf-8"))
    return Network(table["bias"], table["units"])
