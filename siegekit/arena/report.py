"""What a run found."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal

from attrs import asdict, field, frozen

from siegekit.arena import plot, table
from siegekit.arena.intervals import Estimate
from siegekit.kernel.base.errors import OptionError, brief

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@frozen(kw_only=True)
class Standing:
    """The results of an entrant, of a side, or of an entrant on one side.

    `played` counts each side filled in each game. It is the sum of wins, draws, losses and truncations;
    forfeits are among the losses. Times take no part in `==`.
    """

    entrant: str | None
    side: str | None
    played: int
    wins: int
    draws: int
    losses: int
    truncations: int
    forfeits: int
    win_rate: Estimate
    reward: Estimate
    seconds_per_move: float = field(eq=False)
    cpu_seconds_per_move: float = field(eq=False)


@frozen(kw_only=True)
class Matchup:
    """How often `entrant` got more reward than `rival` in one game, or on one deal of a cooperative game.

    `score` counts 1 for ahead and 1/2 for level: `entrant` is the stronger if its interval lies above 1/2.
    """

    entrant: str
    rival: str
    ahead: int
    level: int
    behind: int
    score: Estimate


@frozen(kw_only=True, repr=False)
class Report:
    """The figures of a run. It prints as tables.

    Attributes:
        sides: The name of each side: a seat, or a team of seats. A cooperative game has one.
        standings: By entrant.
        by_side: By side, whoever played it.
        by_seat: By entrant, then by side.
        head_to_head: By `(entrant, rival)`, for each pair that met, both ways round.
        ratings: By entrant, on the Elo scale, highest first. They average 0.
        notes: Sentences on what the figures do not show: any partner or clock, and why games were forfeited.
    """

    game: str
    options: Mapping[str, Any]
    fingerprint: str
    seed: int
    games: int
    deals: int
    sides: tuple[str, ...]
    standings: Mapping[str, Standing]
    by_side: tuple[Standing, ...]
    by_seat: Mapping[str, tuple[Standing, ...]]
    head_to_head: Mapping[tuple[str, str], Matchup]
    ratings: Mapping[str, Estimate] = field(factory=dict)
    notes: tuple[str, ...] = field(default=(), eq=False)

    @property
    def fair_share(self) -> float | None:
        """The win rate of equal players on equal sides with no draws; `None` in a cooperative game."""
        return 1 / len(self.sides) if len(self.sides) > 1 else None

    def to_records(
        self, part: Literal["standings", "by_side", "by_seat", "head_to_head"] = "standings"
    ) -> list[dict[str, Any]]:
        """One part as flat dicts, for JSON, CSV or pandas. An estimate `x` gives `x`, `x_low` and `x_high`."""
        parts: dict[str, list[Standing | Matchup]] = {
            "standings": list(self.standings.values()),
            "by_side": list(self.by_side),
            "by_seat": [row for rows in self.by_seat.values() for row in rows],
            "head_to_head": list(self.head_to_head.values()),
        }
        if not isinstance(part, str) or part not in parts:
            raise OptionError(f"A report has no part {brief(part)}. Its parts are: {', '.join(parts)}.")
        return [_flat(row) for row in parts[part]]

    def plot(self) -> "Figure":
        """Win rates with their intervals, overall and by side, as a matplotlib figure (extra `plot`)."""
        return plot.figure(self)

    def __repr__(self) -> str:
        return table.text(self)


def _flat(row: Standing | Matchup) -> dict[str, object]:
    record: dict[str, object] = {}
    for name, value in asdict(row, recurse=False).items():
        if isinstance(value, Estimate):
            record |= {name: value.value, f"{name}_low": value.low, f"{name}_high": value.high}
        else:
            record[name] = value
    return record
