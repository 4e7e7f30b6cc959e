"""The two kinds of line in a results file. Their field names are the stored keys, and never change.

The fields that default to `None` came with format 2.
"""

from typing import Any

from attrs import frozen

KIND = "siegekit arena results"
FORMAT = 2


@frozen(kw_only=True)
class Header:
    """The first line: the settings that every game of the run shares."""

    kind: str = KIND
    format: int = FORMAT
    game: str
    options: dict[str, Any]
    max_steps: int
    fingerprint: str
    seed: str
    seat_names: list[str]
    teams: list[list[int]]
    entrants: list[str]
    players: list[str]
    against: str | None
    games_per_deal: int
    partner: str | None = None
    move_seconds: float | None = None
    memory_mb: int | None = None
    code: list[str] | None = None
    data: list[str] | None = None
    rules: int | None = None
    content: dict[str, Any] | None = None

    def difference(self, entrant: str, other: "Header") -> str | None:
        """What both headers record of an entrant's player, and disagree on: "players", "code" or "data"."""
        here, there = self.entrants.index(entrant), other.entrants.index(entrant)
        for key in ("players", "code", "data"):
            ours, theirs = getattr(self, key), getattr(other, key)
            if ours and theirs and ours[here] != theirs[there]:
                return key
        return None


@frozen(kw_only=True)
class Forfeit:
    """Which seat's player failed, and how. `cause` is "error", "time", "exit" or "memory"."""

    seat: int
    error: str
    cause: str | None = None


@frozen(kw_only=True)
class Played:
    """One game. `moves`, `movers` and `texts` go by move, `sides` by side, and other lists but `winners` by seat."""

    format: int = FORMAT
    index: int
    deal: int
    seed: int
    entrants: list[str]
    winners: list[int]
    rewards: list[float]
    scores: list[int]
    reason: str
    truncated: bool
    forfeit: Forfeit | None
    decisions: list[int]
    seconds: list[float]
    cpu_seconds: list[float]
    game: str
    options: dict[str, Any]
    max_steps: int
    fingerprint: str
    moves: list[int]
    movers: list[int] | None = None
    texts: list[str] | None = None
    sides: list[str] | None = None
    rules: int | None = None

    def by_side(self, teams: list[list[int]]) -> list[str]:
        """The entrant that each side's result counts for."""
        return self.sides or [self.entrants[team[0]] for team in teams]
