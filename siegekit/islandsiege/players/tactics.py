"""How the heuristic player handles its dice: what each roll is worth, and so which dice to keep."""

from collections.abc import Callable
from typing import NamedTuple

from siegekit.islandsiege.content.entries import Fort, ImperialCard, Ship
from siegekit.islandsiege.content.keywords import DIE_FACES, LEADERSHIP, TARGET, Colour, Cubes, Dice
from siegekit.islandsiege.players.odds import Commanders, Plan, results_from, spendings
from siegekit.islandsiege.players.rerolls import attacker_choices, completions
from siegekit.islandsiege.prospects.estimates import frailty
from siegekit.islandsiege.rules.leadership import AddResult, ExpelColonist, SinkShip
from siegekit.islandsiege.rules.rolling import joined
from siegekit.islandsiege.rules.walls import cube_count, first_wave_toll
from siegekit.islandsiege.rules.waves import coloured
from siegekit.kernel.base import remembered

_OTHER_ORDER = 0.4
_REROLLS_FORESEEN = 50
_TABLES_KEPT = 4096


class Aim(NamedTuple):
    """One attack's target, and what its possible gains are worth in colonists."""

    fort: Fort | None
    cubes: Cubes
    razing: float
    chipping: float
    """What `razing` would be for damage that only a later attack can finish."""
    cube: float
    sinking: float
    expelling: float
    orders: tuple[tuple[Ship | ImperialCard, float], ...] = ()


def damage(aim: Aim, lost: int) -> float:
    """The worth of destroying `lost` cubes."""
    standing = cube_count(aim.cubes)
    if lost >= standing:
        return aim.razing - aim.chipping * frailty(max(standing, 1)) if aim.fort else 0.0
    return aim.chipping * (frailty(standing - lost) - frailty(standing))


@remembered
def _damages(aim: Aim) -> list[float]:
    return [damage(aim, lost) for lost in range(cube_count(aim.cubes) + 1)]


@remembered
def _volleys(dice: Dice) -> dict[Colour | None, tuple[int, int, int]]:
    """For each attack colour on offer: its dice, the other coloured dice, and the target dice."""
    colours = coloured(dice, None)
    counts: dict[Colour | None, int] = {colour: colours.count(colour) for colour in colours} or {None: 0}
    return {colour: (count, len(colours) - count, dice.count(TARGET)) for colour, count in counts.items()}


def waves(aim: Aim, dice: Dice, no_reinforce: bool) -> dict[Colour | None, float]:
    """The worth of each attack colour, followed by the better of reinforcing and a second wave."""
    if aim.fort is None:
        return {None: aim.cube * len(coloured(dice, None))}
    damages, cube = _damages(aim), 0.0 if no_reinforce else aim.cube
    worths = {}
    for colour, (count, others, targets) in _volleys(dice).items():
        lost = first_wave_toll(aim.fort, aim.cubes, colour, count) if colour else 0
        worths[colour] = max(damages[lost] + cube * others, damages[min(lost + targets, len(damages) - 1)])
    return worths


def with_orders(aim: Aim, dice: Dice, orders: Commanders, no_reinforce: bool) -> float:
    """The worth of the final dice if their Leadership buys these orders."""
    worth = max(waves(aim, joined(dice, results_from(orders)) if orders else dice, no_reinforce).values())
    for card in orders:
        if isinstance(card.order, SinkShip):
            worth += aim.sinking
        elif isinstance(card.order, ExpelColonist):
            worth += aim.expelling
        elif not isinstance(card.order, AddResult):
            worth += dict(aim.orders).get(card, _OTHER_ORDER)
    return worth


@remembered(most=_TABLES_KEPT)
def _roll_worths(aim: Aim, plan: Plan, rerolls: int) -> dict[Dice, float]:
    """The worth of each roll with `rerolls` still in hand."""
    modifiers, rolls = plan.modifiers, [dice for dice, _ in completions((), plan.dice)]
    if rerolls:
        kept = keep_worths(aim, plan, min(rerolls - 1, _REROLLS_FORESEEN))
        return {dice: max(map(kept, attacker_choices(dice, modifiers))) for dice in rolls}
    worths = {}
    for rolled in rolls:
        dice = joined(rolled, modifiers.free_results)
        options = spendings(plan.commanders, dice.count(LEADERSHIP))
        worths[rolled] = max([with_orders(aim, dice, orders, modifiers.no_reinforce) for orders in options])
    return worths


@remembered(most=_TABLES_KEPT)
def keep_worths(aim: Aim, plan: Plan, rerolls: int) -> Callable[[Dice], float]:
    """The worth of leaving some dice and rolling the rest, with `rerolls` in hand after that."""
    rolls, total = _roll_worths(aim, plan, rerolls), float(len(DIE_FACES) ** plan.dice)
    return remembered(lambda kept: sum([rolls[dice] * n for dice, n in completions(kept, plan.dice)]) / total)
