"""Quick odds of an attack, from an attacker who picks one colour before rolling and keeps only what serves it."""

from math import comb

from siegekit.islandsiege.content.entries import Ship
from siegekit.islandsiege.content.keywords import COLOURS, DIE_FACES, LEADERSHIP, TARGET, Dice, Face
from siegekit.islandsiege.prospects.estimates import Tolls
from siegekit.islandsiege.rules.leadership import AddResult
from siegekit.kernel.base import remembered


@remembered
def added_by(ships: tuple[Ship, ...]) -> Dice:
    """The results that one Leadership symbol can buy from these ships."""
    orders = [ship.order for ship in ships if ship.leadership == 1]
    return tuple(sorted({Face(order.face) for order in orders if isinstance(order, AddResult)}))


@remembered
def _hits(dice: int, rerolls: int, colours: int, targets: int) -> list[tuple[int, int, float]]:
    """The chance of each number of colour and target results, with that many sides of a die giving each."""
    sides = len(DIE_FACES)
    miss = (1 - (colours + targets) / sides) ** (rerolls + 1)
    colour, target = (1 - miss) * colours / (colours + targets), (1 - miss) * targets / (colours + targets)
    return [
        (c, t, comb(dice, c) * comb(dice - c, t) * colour**c * target**t * miss ** (dice - c - t))
        for c in range(dice + 1 if colours else 1)
        for t in range(dice - c + 1)
    ]


@remembered
def threat(tolls: Tolls, dice: int, rerolls: int, free: Dice, added: Dice) -> tuple[float, float]:
    """The chance to raze a wall, and the mean number of cubes that fall, each with the best colour for it."""
    standing, leaders = len(tolls[0]) - 1, DIE_FACES.count(LEADERSHIP)
    targets, free_targets = DIE_FACES.count(TARGET) + (leaders if TARGET in added else 0), free.count(TARGET)
    raze = fallen = 0.0
    for colour, toll in zip(COLOURS, tolls, strict=True):
        face = Face(colour)
        sides = DIE_FACES.count(face) + (leaders if face in added and TARGET not in added else 0)
        chance = mean = 0.0
        for volley, hits, odds in _hits(dice, rerolls, sides if toll[-1] else 0, targets):
            lost = min(standing, toll[min(volley + free.count(face), standing)] + hits + free_targets)
            mean += odds * lost
            if lost == standing:
                chance += odds
        raze, fallen = max(raze, chance), max(fallen, mean)
    return raze, fallen


@remembered
def sinking(dice: int, rerolls: int) -> float:
    """The chance of two Leadership symbols or more, which is what the book's imperial card asks for a ship."""
    return sum(
        [odds for _, hits, odds in _hits(dice, rerolls, 0, DIE_FACES.count(LEADERSHIP)) if hits >= 2], 0.0
    )
