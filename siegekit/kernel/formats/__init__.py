"""Arrays, SVG and JSON, whatever they show."""

from siegekit.kernel.formats.arrays import write_part as write_part
from siegekit.kernel.formats.board import Spot as Spot
from siegekit.kernel.formats.elements import (
    Element as Element,
    element_of as element_of,
    id_of as id_of,
    named as named,
)
from siegekit.kernel.formats.figures import (
    DIM as DIM,
    LIGHT as LIGHT,
    NOTHING as NOTHING,
    SMALL as SMALL,
    Figure as Figure,
    Placed as Placed,
    apart as apart,
    box as box,
    centred as centred,
    column as column,
    flow as flow,
    layers as layers,
    over as over,
    path as path,
    rect as rect,
    row as row,
    sized as sized,
    text as text,
    through as through,
)
from siegekit.kernel.formats.icons import icon as icon
from siegekit.kernel.formats.picture import (
    STARS as STARS,
    WAVES as WAVES,
    Panel as Panel,
    Picture as Picture,
    legend as legend,
    panel as panel,
)
from siegekit.kernel.formats.pieces import (
    CARD_PAD as CARD_PAD,
    CREAM as CREAM,
    GAP as GAP,
    GOLD as GOLD,
    HALF as HALF,
    INNER as INNER,
    SEAT_COLOURS as SEAT_COLOURS,
    STONE as STONE,
    THIRD as THIRD,
    Face as Face,
    banner as banner,
    card as card,
    card_back as card_back,
    cards as cards,
    count as count,
    counts as counts,
    die as die,
    emblem as emblem,
    face_of as face_of,
    hidden_hand as hidden_hand,
    section as section,
    several as several,
    slot as slot,
    tag as tag,
    token as token,
)
from siegekit.kernel.formats.shapes import Legend as Legend
from siegekit.kernel.formats.svg import INK as INK, PAPER as PAPER
