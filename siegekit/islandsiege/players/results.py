"""The ways in which an attack's final dice can be used."""

from typing import NamedTuple

from siegekit.islandsiege.content.keywords import COLOURS, LEADERSHIP, TARGET, Colour, Dice
from siegekit.islandsiege.players.odds import Commanders, Plan, results_from, spendings
from siegekit.islandsiege.players.rerolls import Picker, picker, rolls_of
from siegekit.islandsiege.rules.leadership import AddResult
from siegekit.islandsiege.rules.rolling import joined
from siegekit.islandsiege.rules.waves import coloured
from siegekit.kernel.base import remembered


class Result(NamedTuple):
    """A first wave of `volley` dice of `COLOURS[colour]`, then a second wave of `targets` or `gains` in cubes."""

    colour: int
    volley: int
    targets: int
    gains: tuple[Colour, ...]
    orders: Commanders
    """The orders given, other than those that added results."""


@remembered
def results_of(dice: Dice, orders: Commanders, no_reinforce: bool, at_sea: bool) -> tuple[Result, ...]:
    """What the final dice can do if their Leadership buys these orders."""
    dice = joined(dice, results_from(orders))
    others = tuple([card for card in orders if not isinstance(card.order, AddResult)])
    colours, targets = coloured(dice, None), dice.count(TARGET)
    if at_sea:
        return (Result(0, 0, 0, colours, others),)
    if not colours:
        return (Result(0, 0, targets, (), others),)
    results = []
    for at, colour in enumerate(COLOURS):
        if volley := colours.count(colour):
            gains = () if no_reinforce else coloured(dice, colour)
            if gains:
                results.append(Result(at, volley, 0, gains, others))
            if targets or not gains:
                results.append(Result(at, volley, targets, (), others))
    return tuple(results)


class Choices:
    """Every result that an attack can have, and those that each roll offers."""

    def __init__(
        self, size: int, free: Dice, commanders: Commanders, no_reinforce: bool, at_sea: bool
    ) -> None:
        places: dict[Result, int] = {}
        self._offered: list[Picker] = []
        for rolled in rolls_of(size):
            dice = joined(rolled, free)
            offered = [
                places.setdefault(result, len(places))
                for orders in spendings(commanders, dice.count(LEADERSHIP))
                for result in results_of(dice, orders, no_reinforce, at_sea)
            ]
            self._offered.append(picker(offered))
        self.results = list(places)

    def best(self, worths: list[float]) -> list[float]:
        """The worth of each roll, given that of each of `results`."""
        return [max(pick(worths)) for pick in self._offered]


@remembered
def _choices(size: int, free: Dice, commanders: Commanders, no_reinforce: bool, at_sea: bool) -> Choices:
    return Choices(size, free, commanders, no_reinforce, at_sea)


def choices(plan: Plan, at_sea: bool) -> Choices:
    """What an attack with this plan can do, to a fort or in open waters."""
    return _choices(
        plan.dice, plan.modifiers.free_results, plan.commanders, plan.modifiers.no_reinforce, at_sea
    )
