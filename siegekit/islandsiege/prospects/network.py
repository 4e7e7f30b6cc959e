"""The small network that turns a position's measures into the mover's log odds of winning."""

import tomllib
from importlib.resources import files
from typing import Any

from siegekit.kernel.base import remembered

# Weights and measures are counted in whole steps. So every sum is exact, and no platform's order of adding matters.
_WEIGHT_STEPS, _MEASURE_STEPS = 1000, 4096


class Network:
    """One layer of rectified units. A row of `units` is a unit's output weight, its bias and its input weights."""

    def __init__(self, bias: float, units: list[list[float]]) -> None:
        import numpy as np

        steps: Any = np.rint(np.array(units) * _WEIGHT_STEPS)
        self._bias, self._scales = bias, steps[:, 0].copy()
        self._offsets, self._inputs = steps[:, 1] * _MEASURE_STEPS, steps[:, 2:].copy()

    def log_odds(self, measures: tuple[float, ...]) -> float:
        """The network's output."""
        import numpy as np

        levels = self._inputs.dot(np.rint(np.array(measures) * _MEASURE_STEPS)) + self._offsets
        total = float(self._scales.dot(np.maximum(levels, 0.0)))
        return self._bias + total / (_WEIGHT_STEPS * _WEIGHT_STEPS * _MEASURE_STEPS)


@remembered
def fitted() -> Network:
    """The network that benchmarks/fit_islandsiege.py wrote."""
    path = files("siegekit.islandsiege.prospects") / "data" / "network.toml"
    table = tomllib.loads(path.read_text(encoding="utf-8"))
    return Network(table["bias"], table["units"])
