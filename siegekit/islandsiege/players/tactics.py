"""How the heuristic player handles its dice: what each roll is worth, and so which dice to keep."""

from collections.abc import Sequence
from typing import NamedTuple

from siegekit.islandsiege.content.entries import ImperialCard, Ship
from siegekit.islandsiege.players.odds import Plan
from siegekit.islandsiege.players.rerolls import rolling
from siegekit.islandsiege.players.results import Result, choices
from siegekit.islandsiege.prospects.estimates import Tolls, frailty
from siegekit.kernel.base import remembered

_TABLES_KEPT = 8192


class Aim(NamedTuple):
    """What an attack's possible gains are worth, in colonists. Walls that fall alike make the same aim."""

    tolls: Tolls
    """Empty in open waters."""
    damages: tuple[float, ...]
    """The worth of destroying each number of cubes, up to all."""
    cube: float
    orders: tuple[tuple[Ship | ImperialCard, float], ...]


@remembered
def damages(standing: int, razing: float, chipping: float) -> tuple[float, ...]:
    """`Aim.damages`. `chipping` is what `razing` would be for damage that only a later attack can finish."""
    partial = [chipping * (frailty(standing - lost) - frailty(standing)) for lost in range(standing)]
    return (*partial, razing - chipping * frailty(max(standing, 1)))


def worths(aim: Aim, results: Sequence[Result]) -> list[float]:
    """The worth of each result."""
    tolls, harm, cube, prices = aim.tolls, aim.damages, aim.cube, dict(aim.orders)
    most, found = len(harm) - 1, []
    for colour, volley, targets, gains, orders in results:
        lost = targets + tolls[colour][volley if volley < most else most] if most else 0
        worth = harm[lost if lost < most else most] + cube * len(gains)
        for card in orders:
            worth += prices[card]
        found.append(worth)
    return found


@remembered(most=_TABLES_KEPT)
def keep_worths(aim: Aim, plan: Plan) -> list[list[float]]:
    """The worth of leaving some dice and rolling the rest, by the re-rolls in hand after that."""
    offered = choices(plan, not aim.tolls)
    final = offered.best(worths(aim, offered.results))
    return rolling(plan.dice, plan.modifiers).tables(final, plan.rerolls, plan.modifiers.defender_rerolls)
