"""The two kinds of line in a results file. Their field names are the stored keys, and never change."""

from typing import Any

from attrs import frozen

KIND = "siegekit arena results"
FORMAT = 1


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


@frozen(kw_only=True)
class Forfeit:
    """Which seat's player failed, and how."""

    seat: int
    error: str


@frozen(kw_only=True)
class Played:
    """One game. `moves` holds move ids; the other lists but `winners` are indexed by seat."""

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
