"""The cubes on a fort, and the two defensive bonuses. Spaces are counted as in `Fort.spaces`."""

from siegekit.islandsiege.content.entries import Fort
from siegekit.islandsiege.content.keywords import Colour, Cubes
from siegekit.kernel.base import remembered


def replaced(cubes: Cubes, space: int, cube: Colour | None) -> Cubes:
    """The same wall with `cube` on one space."""
    wall = list(cubes)
    wall[space] = cube
    return tuple(wall)


def cube_count(cubes: Cubes) -> int:
    """How many cubes stand."""
    return len(cubes) - cubes.count(None)


def connected(fort: Fort, cubes: Cubes, space: int) -> list[int]:
    """The group of same-coloured cubes that reaches `space` by steps along rows and columns."""
    group = [space]
    for member in group:
        row, column = fort.cells[member]
        for other, (r, c) in enumerate(fort.cells):
            if abs(row - r) + abs(column - c) == 1 and cubes[other] == cubes[space] and other not in group:
                group.append(other)
    return group


def is_protected(fort: Fort, cubes: Cubes, space: int) -> bool:
    """Whether any cube stands ahead of `space` in its column, however far."""
    row, column = fort.cells[space]
    return any(cubes[other] for other, (r, c) in enumerate(fort.cells) if c == column and r < row)


@remembered
def exposed(fort: Fort, cubes: Cubes, colour: Colour, dice: int) -> tuple[int, ...]:
    """The cubes that a first wave of `dice` dice of `colour` could destroy next."""
    return tuple(
        space
        for space, cube in enumerate(cubes)
        if cube == colour
        and not is_protected(fort, cubes, space)
        and len(connected(fort, cubes, space)) <= dice
    )


@remembered
def within_reach(fort: Fort, cubes: Cubes, colour: Colour, dice: int) -> tuple[int, ...]:
    """The exposed cubes, then those that their fall would expose, and so on."""
    front = exposed(fort, cubes, colour, dice)
    if not front:
        return ()
    return (front[0], *within_reach(fort, replaced(cubes, front[0], None), colour, dice))


def first_wave_toll(fort: Fort, cubes: Cubes, colour: Colour, dice: int) -> int:
    """How many cubes a first wave destroys, whichever ones the attacker picks."""
    return min(dice, len(within_reach(fort, cubes, colour, dice)))
