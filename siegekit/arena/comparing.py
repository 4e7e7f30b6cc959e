"""`compare`: play two players against each other until it is clear whether the new one is stronger."""

from collections.abc import Mapping
from typing import Literal

from attrs import frozen

from siegekit.arena.intervals import Estimate
from siegekit.arena.names import player_named
from siegekit.arena.report import Report
from siegekit.arena.results import FilePath
from siegekit.arena.running import MEMORY_MB, hold
from siegekit.arena.sequential import SequentialTest, Verdict
from siegekit.arena.table import printable
from siegekit.games import GameRef
from siegekit.kernel.base.errors import OptionError, brief
from siegekit.kernel.base.words import counted
from siegekit.kernel.table.player import Player
from siegekit.players.settings import amount

MOST_GAMES = 20_000
MARGIN = 0.05


@frozen(kw_only=True, repr=False)
class Comparison:
    """What `compare` found.

    Attributes:
        verdict: "stronger", "not stronger", or "undecided" if the games ran out first.
        games: How many were played.
        score: The new player's head-to-head score. Stopping early makes it look further from even than it is.
        report: All the figures of those games. The new player is its first entrant.
    """

    verdict: Verdict
    games: int
    score: Estimate
    margin: float
    report: Report

    def __repr__(self) -> str:
        new, old = self.report.standings
        finding = {
            "stronger": f"{new} is stronger than {old}",
            "not stronger": f"{new} is not stronger than {old} by the margin of {100 * self.margin:g} points",
            "undecided": f"It is undecided whether {new} is stronger than {old}",
        }[self.verdict]
        forfeits = "".join(
            f" {name} forfeited {row.forfeits}."
            for name, row in self.report.standings.items()
            if row.forfeits
        )
        return printable(
            f"{finding}: it scored {self.score.value:.1%} in {counted(self.games, 'game')}.{forfeits}"
        )


def compare(
    name: GameRef,
    new: Player | str,
    old: Player | str,
    *,
    margin: float = MARGIN,
    seed: int | None = None,
    games: int = MOST_GAMES,
    options: Mapping[str, object] | None = None,
    partner: Player | str | None = None,
    move_seconds: float | None = None,
    memory_mb: int = MEMORY_MB,
    workers: int | None = None,
    out: FilePath | None = None,
    on_error: Literal["raise", "forfeit"] = "raise",
    progress: bool | None = None,
) -> Comparison:
    """Play paired deals until `new` is shown to be stronger than `old`, or not stronger by `margin`.

    An equal player is called stronger at most 5% of the time, and one that scores 1/2 + `margin` is called not
    stronger at most 5% of the time. `games` is the most to play. `new`, `old` and `partner` are players, or names
    for `player_named`. The other keywords are those of `run`.
    """
    entrants: dict[str, Player] = {}
    for role, player in {"new": new, "old": old, "partner": partner}.items():
        if role != "partner" or player is not None:
            label = player if isinstance(player, str) else role
            label += f" ({role})" if label in entrants else ""
            entrants[label] = player_named(player, name) if isinstance(player, str) else player  # type: ignore[assignment]
    return compare_entrants(
        name,
        entrants,
        margin,
        options=options,
        games=games,
        seed=seed,
        partner=None if partner is None else list(entrants)[2],
        move_seconds=move_seconds,
        memory_mb=memory_mb,
        workers=workers,
        out=out,
        on_error=on_error,
        progress=progress,
    )


def compare_entrants(
    name: GameRef, entrants: Mapping[str, Player], margin: float, **settings: object
) -> Comparison:
    """`compare` for the first two of `entrants`, with any third as their partner. `settings` go to `hold`."""
    if not 0 < amount("margin", margin) < 0.5:
        raise OptionError(f"'margin' takes a share of the score above 0 and below 0.5, not {brief(margin)}.")
    test = SequentialTest(float(margin))
    report = hold(name, entrants, against=None, test=test, **settings)  # type: ignore[arg-type]
    new, old = report.standings
    score = report.head_to_head[new, old].score
    return Comparison(
        verdict=test.verdict, games=report.games, score=score, margin=float(margin), report=report
    )
