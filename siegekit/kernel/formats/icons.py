"""Our own small silhouettes, each on a square of 20."""

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.formats.figures import LIGHT, Figure


def _disc(x: float, y: float, radius: float) -> str:
    return f"M{x - radius:g} {y:g}a{radius:g} {radius:g} 0 1 0 0-.01z"


_OUTLINES = {
    "alien": "M10 1C-3 1 2 15 10 19 18 15 23 1 10 1zM4 8q5 0 5 5-5 0-5-5zM16 8q-5 0-5 5 5 0 5-5z",
    "arrow": "M1 7h9V2l9 8-9 8v-5H1z",
    "bolt": "M12 0 3 12h6l-2 8L17 7h-6z",
    "bug": "M3 1l4 4h6l4-4-1 6 3 4-3 3 2 5-5-3H7l-5 3 2-5-3-3 3-4zM6 9v3h3V9zM11 9v3h3V9z",
    "burst": "M10 0l2 6 6-3-3 6 5 3-6 1 1 6-5-4-5 4 1-6-6-1 5-3-3-6 6 3z",
    "cards": "M7 1h11v14H7zM2 5h3v12h8v2H2z",
    "check": "M1 11l3-3 4 4 8-9 3 3L8 18z",
    "circle": _disc(10, 10, 9),
    "coin": _disc(10, 10, 9) + "M10 5l4 5-4 5-4-5z",
    "cross": "M4 1l6 6 6-6 3 3-6 6 6 6-3 3-6-6-6 6-3-3 6-6-6-6z",
    "crown": "M1 4l5 5 4-7 4 7 5-5-2 13H3z",
    "deck": "M10 1l9 5-9 5-9-5zM1 10l9 4 9-4v2l-9 4-9-4zM1 14l9 4 9-4v2l-9 4-9-4z",
    "diamond": "M10 0l10 10-10 10L0 10z",
    "dome": "M0 18v-3h2C2 8 5 6 9 6V1h2v5c4 0 7 2 7 9h2v3h-7v-5H7v5z",
    "drop": "M10 1C-4 17 6 19 10 19S24 17 10 1z",
    "eye": "M0 10Q10-2 20 10 10 22 0 10z" + _disc(10, 10, 3),
    "factory": "M1 18V8l5 3V8l5 3V2h5v9h3v7z",
    "flag": "M3 1h15l-4 5 4 5H5v8H3z",
    "flame": "M10 0c1 5 8 8 7 14-2 8-14 7-14-1 0-3 2-5 3-6l1 3c2-2 3-6 3-10z",
    "flask": "M6 1h8v2h-1v5l6 11H1L7 8V3H6z",
    "fort": "M2 2h4v3h2V2h4v3h2V2h4v17h-6v-6H8v6H2z",
    "hexagon": "M5 1h10l5 9-5 9H5l-5-9z",
    "house": "M10 1l10 9h-3v9h-5v-6H8v6H3v-9H0z",
    "ingot": "M5 5h10l5 11H0z",
    "pentagon": "M10 0l10 8-4 11H4L0 8z",
    "person": "M10 1c4 0 4 4 3 6 8 2 7 5 1 5l4 7h-6l-2-4-2 4H2l4-7c-6 0-7-3 1-5-1-2-1-6 3-6z",
    "plane": "M10 0l2 7 8 5v2l-8-2v4l3 3H5l3-3v-4l-8 2v-2l8-5z",
    "sail": "M11 0l7 12h-7zM9 3v9H3zM0 14h20l-4 5H4z",
    "saucer": "M6 7c0-6 8-6 8 0zM5 8h10l5 4-5 3H5l-5-3zM4 11v2h2v-2zM9 11v2h2v-2zM14 11v2h2v-2zM7 16h6l-1 2H8z",
    "shield": "M10 1l8 2c0 8-1 13-8 16C3 16 2 11 2 3z",
    "soldier": "M3 9C3-1 17-1 17 9h2v2H1V9zM6 12h8c0 8-8 8-8 0z",
    "speech": "M1 2h18v12H10l-6 5v-5H1z",
    "square": "M2 2h16v16H2z",
    "star": "M10 0l3 7 7 .5-5 5 1.5 7L10 16l-6.5 3.5L5 12.5l-5-5L7 7z",
    "tank": "M5 5h8v1h7v2h-7v2H5zM3 11h14c4 0 3 6-1 6H4c-4 0-5-6-1-6z",
    "target": _disc(10, 10, 9) + _disc(10, 10, 6) + _disc(10, 10, 3),
    "triangle": "M10 0l10 18H0z",
    "wave": "M0 7q5-6 10-2t10-2v4q-5 6-10 2T0 11zM0 14q5-6 10-2t10-2v4q-5 6-10 2T0 18z",
}


@remembered
def icon(name: str, size: float = 14, fill: str = LIGHT, stroke: str | None = None) -> Figure:
    """A silhouette, `size` wide and high."""
    edge = f' stroke="{stroke}" stroke-width="{20 / size:.2g}"' if stroke else ""
    shape = f'<path transform="scale({size / 20:.3g})" d="{_OUTLINES[name]}" fill="{fill}"{edge}/>'
    return Figure(size, size, f"<g>{shape}</g>")
