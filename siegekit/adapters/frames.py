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

_BLOCK = 16
"""Video encoders want sides that are multiples of this."""


def frame_of(view: AnyView) -> NDArray[np.uint8]:
    """`view.to_svg()` as rows of RGB pixels. All frames of a spec have one size: a larger picture is shrunk."""
    pillow = require("PIL.Image", "frames")
    picture, size = pillow.open(_png(view)), _size_for(view.spec)
    picture.thumbnail(size)
    frame = pillow.new("RGB", size, PAPER)
    frame.paste(picture)
    return np.array(frame)


def _png(view: AnyView) -> io.BytesIO:
    # The pictures ask for Helvetica or Arial first. Linux has neither, and resvg leaves out text without a font.
    draw = require("resvg_py", "frames").svg_to_bytes
    return io.BytesIO(draw(svg_string=view.to_svg(), background=PAPER, sans_serif_family="DejaVu Sans"))


@remembered(most=32)
def _size_for(spec: Spec) -> tuple[int, int]:
    width, height = require("PIL.Image", "frames").open(_png(start(spec, 0, False).view(0))).size
    height = max(height, width * 3 // 4)  # Tables grow downwards as a game goes on.
    return width + -width % _BLOCK, height + -height % _BLOCK
