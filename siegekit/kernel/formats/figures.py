"""Figures: drawings that know their size, and are laid out by putting them beside, below or on one another."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.formats.lettering import fold, measure
from siegekit.kernel.formats.svg import escaped

LIGHT = "#f4f1e8"
"""For words on the table, which is dark."""
DIM = "#b9c2d0"
SMALL, BODY = 10, 11.5
"""Sizes of type. Nothing is smaller than `SMALL`."""

_LEADING = 1.2
_LONGEST_UNFITTED = 8


class Figure(NamedTuple):
    """One SVG element without a `transform`, and the room that it takes from the origin."""

    width: float
    height: float
    markup: str


Placed: TypeAlias = tuple[float, float, Figure]
Figures: TypeAlias = Iterable[Figure | None]
"""`None` and `NOTHING` are left out, and get no gap."""

NOTHING = Figure(0, 0, "")


@remembered
def short(number: float) -> str:
    """A coordinate, to a tenth."""
    return f"{number:.1f}".removesuffix(".0")


def _moved(x: float, y: float, markup: str) -> str:
    if not (markup and (x or y)):
        return markup
    end = 2 if markup[1] == "g" else markup.index(" ")
    return f'{markup[:end]} transform="translate({short(x)} {short(y)})"{markup[end:]}'


def layers(width: float, height: float, placed: Iterable[Placed]) -> Figure:
    """Figures with their top left corners at given points, the last on top."""
    return Figure(width, height, f"<g>{''.join([_moved(x, y, part.markup) for x, y, part in placed])}</g>")


def centred(x: float, y: float, figure: Figure) -> Placed:
    """A place for `layers`, by the figure's middle."""
    return x - figure.width / 2, y - figure.height / 2, figure


def over(ground: Figure, figure: Figure) -> Figure:
    """`figure` in the middle of `ground`."""
    middle = centred(ground.width / 2, ground.height / 2, figure)
    return layers(ground.width, ground.height, [(0, 0, ground), middle])


def _present(figures: Figures) -> list[Figure]:
    return [figure for figure in figures if figure is not None and figure is not NOTHING]


def row(figures: Figures, gap: float = 4, *, align: float = 0.5) -> Figure:
    """Side by side. `align` is 0 for their tops, 0.5 for their middles and 1 for their bottoms."""
    parts = _present(figures)
    if len(parts) < 2:
        return parts[0] if parts else NOTHING
    height, x, placed = max([part.height for part in parts]), 0.0, []
    for part in parts:
        placed.append((x, (height - part.height) * align, part))
        x += part.width + gap
    return layers(x - gap, height, placed)


def column(figures: Figures, gap: float = 4, *, align: float = 0) -> Figure:
    """One below another. `align` is 0 for their left sides, 0.5 for their middles and 1 for their right."""
    parts = _present(figures)
    if len(parts) < 2:
        return parts[0] if parts else NOTHING
    width, y, placed = max([part.width for part in parts]), 0.0, []
    for part in parts:
        placed.append(((width - part.width) * align, y, part))
        y += part.height + gap
    return layers(width, y - gap, placed)


def flow(figures: Figures, width: float, gap: float = 4, *, leading: float = 4, align: float = 0.5) -> Figure:
    """Rows, each with as many figures as fit in `width`."""
    rows: list[list[Figure]] = []
    used = 0.0
    for part in _present(figures):
        if not rows or used + part.width > width + 0.01:
            rows.append([])
            used = 0
        rows[-1].append(part)
        used += part.width + gap
    return column([row(parts, gap, align=align) for parts in rows], leading)


def apart(left: Figure, right: Figure, width: float) -> Figure:
    """One figure at each end of `width`, or one below the other if they would meet."""
    gap = width - left.width - right.width
    return row([left, right], gap) if gap >= 4 else column([left, right])


def sized(figure: Figure, width: float, height: float = 0, *, align: float = 0.5) -> Figure:
    """`figure` in a room of at least this size."""
    width, height = max(width, figure.width), max(height, figure.height)
    return layers(width, height, [((width - figure.width) * align, (height - figure.height) / 2, figure)])


def _paint(fill: str, stroke: str | None, weight: float, dashed: bool, opacity: float) -> str:
    paint = f' fill="{fill}"' + f' opacity="{opacity:g}"' * (opacity != 1)
    if stroke:
        paint += f' stroke="{stroke}"' + f' stroke-width="{weight:g}"' * (weight != 1)
    return paint + ' stroke-dasharray="3 2"' * dashed


def rect(
    width: float,
    height: float,
    fill: str,
    stroke: str | None = None,
    *,
    corner: float = 5,
    weight: float = 1,
    dashed: bool = False,
    opacity: float = 1,
) -> Figure:
    """A box with rounded corners."""
    size = f'width="{short(width)}" height="{short(height)}" rx="{short(corner)}"'
    return Figure(width, height, f"<rect {size}{_paint(fill, stroke, weight, dashed, opacity)}/>")


def path(
    width: float,
    height: float,
    outline: str,
    fill: str,
    stroke: str | None = None,
    *,
    weight: float = 1,
    dashed: bool = False,
    opacity: float = 1,
) -> Figure:
    """Any shape, in SVG's path language."""
    return Figure(width, height, f'<path d="{outline}"{_paint(fill, stroke, weight, dashed, opacity)}/>')


def through(points: Iterable[tuple[float, float]]) -> str:
    """The outline of a line through `points`. Add `z` to close it."""
    return "M" + " ".join([f"{short(x)} {short(y)}" for x, y in points])


def box(
    figure: Figure,
    fill: str,
    stroke: str | None = None,
    *,
    pad: tuple[float, float] = (5, 3),
    width: float = 0,
    height: float = 0,
    corner: float = 5,
    dashed: bool = False,
) -> Figure:
    """`figure` on a ground that is at least `width` by `height`, in its top left corner."""
    width, height = max(width, figure.width + 2 * pad[0]), max(height, figure.height + 2 * pad[1])
    ground = rect(width, height, fill, stroke, corner=corner, dashed=dashed)
    return layers(width, height, [(0, 0, ground), (*pad, figure)])


def text(
    words: object,
    width: float = 360,
    *,
    size: float = BODY,
    fill: str = LIGHT,
    bold: bool = False,
    align: Literal["left", "middle"] = "left",
) -> Figure:
    """Words folded to `width`, all of them. They stay text, whatever they hold."""
    return _text(str(words), width, size, fill, bold, align == "middle")


@remembered(most=8192)
def _text(words: str, width: float, size: float, fill: str, bold: bool, middle: bool) -> Figure:
    lines = [(line, measure(line, size, bold)) for line in fold(words, width, size, bold)]
    if not lines:
        return NOTHING
    widest, parts = max([length for _, length in lines]), []
    style = f' font-size="{size:g}" fill="{fill}"' + ' font-weight="bold"' * bold
    for number, (line, length) in enumerate(lines):
        place = f' y="{short(size * (_LEADING * number + 0.95))}"'
        if middle and length < widest:
            place += f' x="{short((widest - length) / 2)}"'
        # The reader's font may be wider than the one measured, so a line is told how long to be.
        if not line.isascii():
            place += f' textLength="{short(length)}" lengthAdjust="spacingAndGlyphs"'
        elif len(line) > _LONGEST_UNFITTED:
            place += f' textLength="{short(length)}"'
        parts.append(f"<text{place}{style * (len(lines) == 1)}>{escaped(line)}</text>")
    markup = parts[0] if len(lines) == 1 else f"<g{style}>{''.join(parts)}</g>"
    return Figure(widest, size * _LEADING * len(lines), markup)
