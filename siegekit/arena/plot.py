"""A report as a picture."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from siegekit.arena.intervals import Estimate
from siegekit.arena.table import heading, printable
from siegekit.kernel.base.extras import require

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from siegekit.arena.report import Report

_MARKERS = "osD^vP*X"


def figure(report: "Report") -> "Figure":
    """A panel of win rates by entrant and, if there are several sides, one by side."""
    pyplot = require("matplotlib.pyplot", "plot")
    share, names = report.fair_share, list(report.standings)
    heights = [len(names) + 1.0]
    if share is not None:
        heights.append(len(report.sides) * (0.5 + 0.4 * len(names)) + 1)
    drawing: Figure = pyplot.figure(figsize=(8, 1.2 + 0.4 * sum(heights)), layout="constrained")
    panels = drawing.subplots(len(heights), squeeze=False, sharex=True, height_ratios=heights)[:, 0]
    drawing.suptitle(_label(heading(report)))

    for index, name in enumerate(names):
        _dots(panels[0], index, [index], [report.standings[name].win_rate])
    _frame(panels[0], "Overall", names, share)
    if share is not None:
        marks = []
        for index, name in enumerate(names):
            offset = 0.7 * ((index + 0.5) / len(names) - 0.5)
            rates = [row.win_rate for row in report.by_seat[name]]
            marks.append(_dots(panels[1], index, [side + offset for side in range(len(rates))], rates))
        _frame(panels[1], "By side", report.sides, share)
        panels[1].legend(marks, map(_label, names), loc="upper left", bbox_to_anchor=(1.01, 1), frameon=False)
    measure = "Success rate" if share is None else "Win rate"
    panels[-1].set_xlabel(
        f"{measure}, with 95% interval" + ("" if share is None else " (dashed: a fair share)")
    )
    return drawing


def _dots(axes: "Axes", entrant: int, rows: Sequence[float], rates: Sequence[Estimate]) -> object:
    reach = [[rate.value - rate.low for rate in rates], [rate.high - rate.value for rate in rates]]
    marker, colour = _MARKERS[entrant % len(_MARKERS)], f"C{entrant % 10}"
    return axes.errorbar(
        [rate.value for rate in rates], rows, xerr=reach, fmt=marker, color=colour, capsize=3
    )


def _frame(axes: "Axes", title: str, labels: Sequence[str], share: float | None) -> None:
    axes.set_title(title, loc="left", fontsize="medium")
    axes.set_yticks(range(len(labels)), [_label(label) for label in labels])
    axes.set(xlim=(-0.02, 1.02), ylim=(max(1, len(labels)) - 0.5, -0.5))
    axes.xaxis.set_major_formatter("{x:.0%}")
    axes.grid(axis="x", alpha=0.3)
    if share is not None:
        axes.axvline(share, color="grey", linestyle="--", linewidth=1)


def _label(name: str) -> str:
    """`name` as plain text: matplotlib reads dollar signs as mathematics."""
    return printable(name).replace("$", r"\$")
