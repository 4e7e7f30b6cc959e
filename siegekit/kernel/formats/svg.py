"""A small canvas for drawing tables. Whatever it is given as text stays text."""

import re
import textwrap
from collections.abc import Iterable
from html import escape
from typing import Literal

from siegekit.kernel.base.caching import remembered

INK = "#1f2430"
PAPER = "#ffffff"

_LETTER_WIDTH = 0.58
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escaped(text: str) -> str:
    """`text` as markup. What XML cannot hold in any form becomes the replacement character."""
    return _NOT_IN_XML.sub("\ufffd", escape(text))


# A replay draws thousands of pictures that are nearly alike, so these two are worth remembering.
@remembered(most=8192)
def _markup(tag: str, body: str, /, **attributes: float | str | None) -> str:
    pairs = "".join(
        f' {name.replace("_", "-")}="{escaped(value) if isinstance(value, str) else f"{round(value, 1):g}"}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{pairs}>{escaped(body)}</{tag}>" if body else f"<{tag}{pairs}/>"


@remembered(most=1024)
def _folded(words: str, columns: int, lines: int | None) -> tuple[str, ...]:
    return tuple(textwrap.wrap(words, columns, max_lines=lines, placeholder="\u2026"))


class Canvas:
    """Shapes in drawing order. `height` may be changed until the picture is finished."""

    def __init__(self, width: float, height: float) -> None:
        self.width = width
        self.height = height
        self._parts: list[str] = []

    def _add(self, tag: str, body: str = "", **attributes: float | str | None) -> None:
        self._parts.append(_markup(tag, body, **attributes))

    def _shape(
        self, tag: str, fill: str, stroke: str, weight: float, dashed: bool, **place: float | str
    ) -> None:
        dashes = "5 4" if dashed else None
        self._add(tag, "", **place, fill=fill, stroke=stroke, stroke_width=weight, stroke_dasharray=dashes)

    def rect(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        *,
        fill: str = PAPER,
        stroke: str = INK,
        weight: float = 1,
        dashed: bool = False,
        corner: float = 4,
    ) -> None:
        """A box with its top left corner at `x`, `y`."""
        self._shape("rect", fill, stroke, weight, dashed, x=x, y=y, width=width, height=height, rx=corner)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        *,
        fill: str = PAPER,
        stroke: str = INK,
        weight: float = 1,
        dashed: bool = False,
    ) -> None:
        """A circle centred on `x`, `y`."""
        self._shape("circle", fill, stroke, weight, dashed, cx=x, cy=y, r=radius)

    def polygon(
        self,
        points: Iterable[tuple[float, float]],
        *,
        fill: str = PAPER,
        stroke: str = INK,
        weight: float = 1,
    ) -> None:
        """A closed shape through `points`."""
        self._shape(
            "polygon", fill, stroke, weight, False, points=" ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        )

    def line(
        self,
        x1: float,
        y1: float,
        x2: float,
        y2: float,
        *,
        stroke: str = INK,
        weight: float = 1,
        dashed: bool = False,
    ) -> None:
        """A straight line."""
        self._shape("line", "none", stroke, weight, dashed, x1=x1, y1=y1, x2=x2, y2=y2)

    def text(
        self,
        x: float,
        y: float,
        words: object,
        *,
        size: float = 13,
        anchor: Literal["start", "middle", "end"] = "start",
        bold: bool = False,
        fill: str = INK,
        width: float | None = None,
    ) -> None:
        """One line with its baseline at `y`, cut short with an ellipsis if it would pass `width`."""
        line = str(words)
        room = len(line) if width is None else max(1, int(width / (size * _LETTER_WIDTH)))
        if len(line) > room:
            line = f"{line[: room - 1]}\u2026"
        if line:
            weight = "bold" if bold else None
            self._add(
                "text", line, x=x, y=y, font_size=size, text_anchor=anchor, font_weight=weight, fill=fill
            )

    def paragraph(
        self,
        x: float,
        y: float,
        words: object,
        *,
        width: float,
        size: float = 12,
        anchor: Literal["start", "middle", "end"] = "start",
        fill: str = INK,
        lines: int | None = None,
    ) -> float:
        """Text folded to `width`, in at most `lines` lines. Returns the next free baseline."""
        columns = max(4, int(width / (size * _LETTER_WIDTH)))
        for line in _folded(str(words), columns, lines):
            self.text(x, y, line, size=size, anchor=anchor, fill=fill)
            y += size * 1.25
        return y

    def to_svg(self, *, title: str) -> str:
        """The finished picture."""
        width, height, shapes = round(self.width), round(self.height), "\n".join(self._parts)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
            f' viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" role="img">'
            f'<title>{escaped(title)}</title><rect width="{width}" height="{height}" fill="{PAPER}"/>'
            f"{shapes}</svg>"
        )
