"""Arrays, SVG and JSON, whatever they show."""

from siegekit.kernel.formats.arrays import write_part as write_part
from siegekit.kernel.formats.board import Spot as Spot
from siegekit.kernel.formats.shapes import Legend as Legend
from siegekit.kernel.formats.svg import FAINT as FAINT, INK as INK, PAPER as PAPER, SEAT_FILLS as SEAT_FILLS
