"""A report as text."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from siegekit.arena.intervals import Estimate
from siegekit.kernel.base.words import counted

if TYPE_CHECKING:
    from siegekit.arena.report import Report


def text(report: "Report") -> str:
    """The heading and every table that has something to say."""
    parts = [heading(report)]
    if report.deals:
        parts += [_standings(report), _rates(report)]
        if len(report.sides) > 1:
            parts.append(_seats(report))
        if report.head_to_head:
            parts.append(_head_to_head(report))
        if len(report.ratings) > 1:
            parts.append(ladder(report.ratings))
    if report.notes:
        parts.append("\n".join(map(printable, report.notes)))
    return "\n\n".join(parts)


def heading(report: "Report") -> str:
    """What was played."""
    return f"{report.game}: {counted(report.games, 'game')} on {counted(report.deals, 'deal')}, seed {report.seed}"


def ladder(ratings: Mapping[str, Estimate]) -> str:
    """Ratings and their intervals."""
    rows = [
        [name, f"{elo.value:+z.0f}", f"({elo.low:+z.0f} to {elo.high:+z.0f})"]
        for name, elo in ratings.items()
    ]
    return _aligned([["rating", "Elo", "95% interval"], *rows])


def printable(name: str) -> str:
    """`name` without control characters."""
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def _standings(report: "Report") -> str:
    rows = [["entrant", "played", "won", "drawn", "lost", "truncated", "forfeited"]]
    for name, row in report.standings.items():
        counts = (row.played, row.wins, row.draws, row.losses, row.truncations, row.forfeits)
        rows.append([name, *map(str, counts)])
    return _aligned(rows)


def _rates(report: "Report") -> str:
    share = report.fair_share
    rows = [["entrant", "success rate" if share is None else "win rate", "mean reward", "ms/move", "CPU ms"]]
    for name, row in report.standings.items():
        reward = f"{row.reward.value:+.2f} ({row.reward.low:+.2f} to {row.reward.high:+.2f})"
        times = [_milliseconds(row.seconds_per_move), _milliseconds(row.cpu_seconds_per_move)]
        rows.append([name, _percent(row.win_rate), reward, *times])
    note = "" if share is None else f" A fair share of wins is {share:.1%}."
    return f"{_aligned(rows)}\nBrackets hold 95% intervals.{note}"


def _seats(report: "Report") -> str:
    columns = dict(report.by_seat) if len(report.by_seat) > 1 else {}
    rows = [["win rate by side", "all", *columns]]
    for index, side in enumerate(report.by_side):
        rates = [side.win_rate, *(column[index].win_rate for column in columns.values())]
        rows.append([side.side or "", _percent(rates[0]), *(f"{rate.value:.1%}" for rate in rates[1:])])
    return _aligned(rows)


def _head_to_head(report: "Report") -> str:
    rows = [["head to head", "ahead", "level", "behind", "score"]]
    for pair in combinations(report.standings, 2):
        if met := report.head_to_head.get(pair):
            counts = map(str, (met.ahead, met.level, met.behind))
            rows.append([f"{met.entrant} v {met.rival}", *counts, _percent(met.score)])
    return _aligned(rows)


def _percent(rate: Estimate) -> str:
    return f"{rate.value:.1%} ({100 * rate.low:.1f}-{100 * rate.high:.1f})"


def _milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:.{3 if seconds < 0.001 else 1}f}"


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    """Columns with the first to the left and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows)
    return "\n".join(map(printable, lines))
