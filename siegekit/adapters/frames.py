"""Views as frames of video."""

import io

import numpy as np
from numpy.typing import NDArray

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.extras import require
from siegekit.kernel.formats import PAPER
from siegekit.kernel.table.game import start
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.view import AnyView

_COLUMNS = 3
_BLOCK = 16
"""Video encoders want sides that are multiples of this."""


def frame_of(view: AnyView) -> NDArray[np.uint8]:
    """The picture, in columns, as rows of RGB pixels. All frames of a spec have one size: a larger one is shrunk."""
    pillow = require("PIL.Image", "frames")
    picture, size = pillow.open(_png(view)), _size_for(view.spec)
    picture.thumbnail(size)
    frame = pillow.new("RGB", size, picture.convert("RGB").getpixel((0, 0)))
    frame.paste(picture)
    return np.array(frame)


def _png(view: AnyView) -> io.BytesIO:
    # Linux may have none of the fonts that the pictures name, and resvg leaves out text without a font.
    draw = require("resvg_py", "frames").svg_to_bytes
    return io.BytesIO(
        draw(svg_string=view.to_svg(columns=_COLUMNS), background=PAPER, sans_serif_family="DejaVu Sans")
    )


@remembered(most=32)
def _size_for(spec: Spec) -> tuple[int, int]:
    width, height = require("PIL.Image", "frames").open(_png(start(spec, 0, False).view(0))).size
    height = max(height * 5 // 4, width * 3 // 4)  # Tables grow downwards as a game goes on.
    return width + -width % _BLOCK, height + -height % _BLOCK
