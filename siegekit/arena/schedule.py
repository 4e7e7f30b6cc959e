"""Who sits where in each game, and which deal they play."""

from hashlib import blake2b
from itertools import combinations

from attrs import frozen

from siegekit.kernel.base.rng import Rng

Lineup = tuple[str, ...]
"""The entrant on each side."""


@frozen
class Schedule:
    """An endless list of games. It depends on the seed and the names alone, so any part can be played anywhere.

    Results files are resumed by position in this list: changing it takes a new results format.
    """

    names: tuple[str, ...]
    sides: int
    against: str | None
    seed: int

    @property
    def games_per_deal(self) -> int:
        """How many games it takes for each entrant to have played each side of a deal."""
        return len(self.lineups(0))

    def deal_seed(self, deal: int) -> int:
        """The seed of every game of a deal. At 48 bits it survives any JSON reader."""
        return int.from_bytes(blake2b(b"%d deal %d" % (self.seed, deal), digest_size=6).digest())

    def lineups(self, deal: int) -> list[Lineup]:
        """The games of one deal."""
        sides = range(self.sides)
        if self.against is not None and self.sides > 1:
            return [
                tuple([name if side == place else self.against for side in sides])
                for name in self.names
                if name != self.against
                for place in sides
            ]
        size = min(len(self.names), self.sides)
        pattern = [side % size for side in sides]
        if self.sides > 2:
            # Rotation alone would leave each entrant with the same neighbours for ever.
            Rng(-1 - self.deal_seed(deal)).shuffle(pattern)
        return [
            tuple([group[(place + turn) % size] for place in pattern])
            for group in combinations(self.names, size)
            for turn in range(size)
        ]
