"""The pieces in the box other than cards, and the figures that the rulebook prints for them."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from siegekit.kernel import Within

SEATS = (0, 1)
SEAT_NAMES = ("Yellow", "Red")
COLONISTS = 9
CUBES_PER_COLOUR = 9
WINNING_COINS = 20
CARDS_DRAWN = 3
MOST_DICE = 4


class Colour(StrEnum):
    """The colour of a cube."""

    BLACK = "black"
    GRAY = "gray"
    WHITE = "white"


class Face(StrEnum):
    """What an attack die shows. A coloured face equals its `Colour`."""

    BLACK = "black"
    GRAY = "gray"
    LEADERSHIP = "leadership"
    TARGET = "target"
    WHITE = "white"


Dice: TypeAlias = tuple[Face, ...]
"""Several results, sorted."""

Cubes: TypeAlias = tuple[Colour | None, ...]
"""What stands on each of a fort's spaces, in the order of `Fort.spaces`."""

BLACK, GRAY, WHITE = COLOURS = tuple(Colour)
LEADERSHIP, TARGET = Face.LEADERSHIP, Face.TARGET
FACES = tuple(Face)
DIE_FACES = (LEADERSHIP, Face.BLACK, Face.GRAY, Face.GRAY, Face.WHITE, TARGET)
STARTING_SUPPLY = (BLACK, WHITE)

COLUMNS = "abcdef"
FLAGS = {"B": BLACK, "G": GRAY, "W": WHITE}
PLAIN_SPACE, NO_SPACE = "o", "-"
OPEN_WATERS = "open-waters"

Small = Annotated[int, Within(1, 9)]
Colonists = Annotated[int, Within(0, COLONISTS)]
