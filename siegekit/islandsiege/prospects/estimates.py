"""Rough measures of a position, shared by `Game.evaluate` and the players."""

from siegekit.islandsiege.content.abilities import AllOrNone, FewerDice, FewerRerolls, ScreenOthers
from siegekit.islandsiege.content.entries import Fort
from siegekit.islandsiege.content.keywords import BLACK, COLOURS, GRAY, WHITE, Cubes
from siegekit.islandsiege.rules.walls import cube_count, first_wave_toll, replaced
from siegekit.kernel.base import remembered

Tolls = tuple[tuple[int, ...], ...]

FULL_WALL = 3
"""The cubes that it takes to fill a fort of the usual size, beside its flag."""
_TURNS_WITHOUT_ROOM = 1.0
"""The turns that each colonist is reckoned to take when no fort has room for it yet."""
_FRAILTY = (1.0, 0.6, 0.35, 0.15, 0.05)
_VOLLEYS = {BLACK: (0.44, 0.19, 0.03), GRAY: (0.41, 0.33, 0.09), WHITE: (0.44, 0.19, 0.03)}
"""The chances of one, two and three dice of a colour, for three dice and one re-roll aimed at it."""


@remembered
def turns_to_settle(at_home: int, rooms: tuple[int, ...]) -> float:
    """How many Colonize Phases it takes to empty an imperial card, given each fort's free spaces."""
    rooms = tuple([room for room in rooms if room > 0])
    if not rooms:
        return at_home * _TURNS_WITHOUT_ROOM + (at_home > 0)
    if at_home <= len(rooms):
        return 0.7 + 0.3 * at_home / len(rooms) if at_home else 0.0
    return 1 + turns_to_settle(at_home - len(rooms), tuple([room - 1 for room in rooms]))


@remembered
def is_hard_to_attack(fort: Fort) -> bool:
    """Whether a fort costs its attackers dice or re-rolls."""
    kinds = (FewerDice, ScreenOthers, FewerRerolls, AllOrNone)
    return any(isinstance(ability, kinds) for ability in fort.abilities)


def frailty(cubes: int) -> float:
    """How near a fort with this many cubes is to its end, from 0 to 1."""
    return _FRAILTY[cubes] if cubes < len(_FRAILTY) else 0.0


@remembered
def exposure(fort: Fort, cubes: Cubes) -> float:
    """How open a wall is to first waves: the cubes that it would lose, added over the three colours."""
    volleys = [(colour, dice) for colour in _VOLLEYS for dice in (1, 2, 3)]
    return sum([_VOLLEYS[c][dice - 1] * first_wave_toll(fort, cubes, c, dice) for c, dice in volleys], 0.0)


@remembered
def lasting_exposure(fort: Fort, cubes: Cubes) -> float:
    """`exposure`, allowing for a second wave that takes out the cube on which the rest depend."""
    standing = [space for space, cube in enumerate(cubes) if cube]
    breached = max([exposure(fort, replaced(cubes, space, None)) for space in standing], default=0.0)
    return exposure(fort, cubes) + breached / 2


@remembered
def peril(fort: Fort, cubes: Cubes) -> float:
    """`frailty`, raised or lowered by how the cubes are arranged."""
    count = cube_count(cubes)
    return frailty(count) * (0.7 + 0.4 * exposure(fort, cubes) / count) if count else 1.0


@remembered
def tolls(fort: Fort, cubes: Cubes) -> Tolls:
    """The cubes that a first wave destroys, by colour and then by dice, up to as many dice as cubes stand."""
    counts = range(cube_count(cubes) + 1)
    return tuple(
        [tuple([first_wave_toll(fort, cubes, colour, dice) for dice in counts]) for colour in COLOURS]
    )
