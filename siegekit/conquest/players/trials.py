"""Choosing among scripts for a turn, by their estimates and by playing them out in the same sampled games."""

from math import sqrt

from siegekit.conquest.moves import Land, MoveAlly, MoveSaucer
from siegekit.kernel import Move

Script = tuple[Move, ...]
"""The next moves of a turn. The heuristic makes whatever moves come after them."""

_WORLDS_OF_AN_ESTIMATE = 16
"""An estimate has no luck in it, and tells about as much as so many play-outs."""
_FEWEST_WORLDS = 4
_CAUTION = 1.8
"""At first a script drops out if it trails by so many standard errors. Less will do as the budget runs out."""


class Trials:
    """The `results` of every script so far. Those still `open` have been tried in every sampled game, best first."""

    def __init__(self, estimates: dict[Script, float]) -> None:
        self.estimates = estimates
        self.results: dict[Script, list[float]] = {script: [] for script in estimates}
        self.open = list(estimates)

    def add(self, results: list[float], spent: float) -> None:
        """Take the open scripts' results in one more game, with that share of the budget now `spent`."""
        for script, result in zip(self.open, results, strict=True):
            self.results[script].append(result)
        self.open.sort(key=self._promise, reverse=True)
        worlds = len(self.results[self.open[0]])
        if worlds % _FEWEST_WORLDS == 0:
            error = self._spread() * sqrt(2 / (worlds + _WORLDS_OF_AN_ESTIMATE))
            least = self._promise(self.open[0]) - _CAUTION * max(0.0, 1 - spent) * error
            self.open = [self.open[0], *[s for s in self.open[1:] if self._promise(s) > least]]

    def agreed(self, legal: tuple[Move, ...]) -> Move | None:
        """A move that every open script could begin with. Figures may move in any order."""
        for move in self.open[0]:
            is_step = isinstance(move, MoveSaucer | MoveAlly | Land)
            if move in legal and all(move in (script if is_step else script[:1]) for script in self.open):
                return move
            if not is_step:
                break
        return None

    def _promise(self, script: Script) -> float:
        results = self.results[script]
        total = sum(results, _WORLDS_OF_AN_ESTIMATE * self.estimates[script])
        return total / (len(results) + _WORLDS_OF_AN_ESTIMATE)

    def _spread(self) -> float:
        """The standard deviation of a result, apart from its script's merit and the luck that all share."""
        rows = [self.results[script] for script in self.open]
        worlds, squares = len(rows[0]), 0.0
        luck = [sum([row[world] for row in rows], 0.0) / len(rows) for world in range(worlds)]
        for row in rows:
            gaps = [result - shared for result, shared in zip(row, luck, strict=True)]
            merit = sum(gaps, 0.0) / worlds
            squares += sum([(gap - merit) * (gap - merit) for gap in gaps], 0.0)
        return sqrt(squares / max(1, (worlds - 1) * (len(rows) - 1)))
