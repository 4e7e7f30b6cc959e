"""Who sits where in each game, and which deal they play."""

from hashlib import blake2b
from itertools import combinations
from math import lcm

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
    teams: tuple[tuple[int, ...], ...]
    against: str | None
    partner: str | None
    seed: int

    @property
    def sides(self) -> int:
        """How many sides a game has."""
        return len(self.teams)

    @property
    def places(self) -> int:
        """How often a lineup is played: beside a partner, an entrant takes each seat of its side in turn."""
        return 1 if self.partner is None else lcm(*map(len, self.teams))

    @property
    def games_per_deal(self) -> int:
        """How many games it takes for each entrant to have played each side of a deal."""
        return len(self.lineups(0)) * self.places

    def seating(self, deal: int, turn: int) -> tuple[Lineup, list[str]]:
        """One game of a deal: the entrant on each side, and the one whose player is in each seat."""
        number, place = divmod(turn, self.places)
        lineup = self.lineups(deal)[number]
        seated: dict[int, str] = {}
        for team, name in zip(self.teams, lineup, strict=True):
            alone = self.partner is None or (name == self.against and self.sides > 1)
            seated |= dict.fromkeys(team, name if alone else self.partner or name)
            seated[team[place % len(team)]] = name
        return lineup, [seated[seat] for seat in sorted(seated)]

    def deal_seed(self, deal: int) -> int:
        """The seed of every game of a deal. At 48 bits it survives any JSON reader."""
        return int.from_bytes(blake2b(b"%d deal %d" % (self.seed, deal), digest_size=6).digest())

    def lineups(self, deal: int) -> list[Lineup]:
        """The lineups of one deal."""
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
