"""The exact odds of an attack."""

from collections.abc import Callable
from fractions import Fraction
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple, TypeAlias

from attrs import frozen

from siegekit.islandsiege.content import keywords
from siegekit.islandsiege.content.abilities import BuyReroll, abilities_of
from siegekit.islandsiege.content.entries import Fort, ImperialCard, Ship
from siegekit.islandsiege.content.keywords import COLOURS, LEADERSHIP, TARGET, Colour, Cubes, Dice, Face
from siegekit.islandsiege.content.pack import Content
from siegekit.islandsiege.content.vocabulary import Modifiers
from siegekit.islandsiege.players.rerolls import attacker_choices, completions, defender_choices
from siegekit.islandsiege.rules.leadership import AddResult
from siegekit.islandsiege.rules.rolling import dice_and_rerolls, joined, modifiers_for
from siegekit.islandsiege.rules.triggers import StrandSailor
from siegekit.islandsiege.rules.walls import cube_count, first_wave_toll
from siegekit.islandsiege.view.fields import CardInPlay, FortInPlay, View
from siegekit.kernel.base import OptionError, brief, did_you_mean, listing, remembered, slug

Chances: TypeAlias = tuple[Fraction, ...]
Commanders: TypeAlias = tuple[ImperialCard | Ship, ...]


@frozen
class AttackOdds:
    """`destroyed[n]` is the chance that exactly `n` cubes fall, up to all that the fort has."""

    destroyed: tuple[Fraction, ...]
    dice: int
    rerolls: int

    @property
    def raze(self) -> Fraction:
        """The chance that the fort is destroyed."""
        return self.destroyed[-1]

    @property
    def expected(self) -> Fraction:
        """The mean number of cubes destroyed."""
        return _mean(self.destroyed)

    def __str__(self) -> str:
        return f"{float(self.raze):.1%} to raze, {float(self.expected):.2f} cubes on average"


class Plan(NamedTuple):
    """What an attacker would bring against one fort. `rerolls` includes those that colonists can buy."""

    dice: int
    rerolls: int
    modifiers: Modifiers
    commanders: Commanders


def attack_odds(
    view: View, fort: FortInPlay | Fort | str, *, goal: Literal["raze", "cubes"] = "raze"
) -> AttackOdds:
    """The odds of a fresh attack on `fort` by its owner's opponent, with the table as it is now.

    The attacker plays for the best chance to raze the fort and then for the most cubes, or the other way
    round with `goal="cubes"`. A defender who may re-roll a die plays for the opposite. Re-rolls for sale
    are bought, Leadership goes to extra results and the second wave is sent, whenever that helps. No
    value is put on reinforcements, coins, colonists or sunk ships, and a Colonize Phase that would come
    before the attack is not foreseen. A `FortInPlay` brings its own `cubes`, which may be imagined ones.
    """
    if goal not in ("raze", "cubes"):
        raise OptionError(f"The goal of attack_odds is 'raze' or 'cubes', not {brief(goal)}.")
    owner, target = _find(view, fort)
    plan = plan_attack(view, 1 - owner, target.card)
    cubes = tuple([cube and Colour(cube) for cube in target.cubes])  # Imagined ones may be text.
    return AttackOdds(_solve(target.card, cubes, plan, goal), plan.dice, plan.rerolls)


def _find(view: View, fort: FortInPlay | Fort | str) -> tuple[int, FortInPlay]:
    if not isinstance(view, View):
        raise OptionError(
            f"attack_odds takes a view of Island Siege, such as game.view(0), not {brief(view)}."
        )
    name = str(fort.card if isinstance(fort, FortInPlay) else fort)
    standing = [(seat, each) for seat, forts in enumerate(view.forts) for each in forts]
    for seat, each in standing:
        if each.card.slug == slug(name):
            return seat, _checked(fort) if isinstance(fort, FortInPlay) else each
    names = [each.card.name for _, each in standing]
    raise OptionError(
        f"{brief(name)} is not a fort in play.{did_you_mean(name, names)} In play: {listing(names, empty='none')}."
    )


def _checked(fort: FortInPlay) -> FortInPlay:
    if len(fort.cubes) != len(fort.card.spaces) or not {*fort.cubes} <= {None, *COLOURS}:
        raise OptionError(f"{fort.card} needs a colour or None for each of {listing(fort.card.spaces)}.")
    return fort


def plan_attack(view: View, seat: int, target: Fort | None) -> Plan:
    """What `seat` would bring against `target` if it attacked now."""
    forts, at_home = view.forts, view.imperial_colonists[seat]
    return plan_for(view.spec.content, at_home, forts[seat], view.ships[seat], forts[1 - seat], target)


def plan_for(
    content: Content,
    at_home: int,
    forts: tuple[FortInPlay, ...],
    crews: tuple[CardInPlay[Ship], ...],
    opposing: tuple[FortInPlay, ...],
    target: Fort | None,
) -> Plan:
    """`plan_attack`, for one who has read the attacker's part of the view already."""
    staff = {building.card: building.colonists for fort in forts for building in fort.buildings}
    buildings, ships = tuple(staff), tuple([ship.card for ship in crews])
    modifiers = modifiers_for(target, tuple([fort.card for fort in opposing]), buildings, ships)
    if target and crews and (strandings := abilities_of((target,), StrandSailor)):
        at_home += min(len(strandings), sum([ship.colonists for ship in crews]))
    dice, rerolls = dice_and_rerolls(at_home, modifiers)
    if buildings and not modifiers.buildings_off:
        rerolls += len({seller for seller, _ in abilities_of(buildings, BuyReroll) if staff[seller]})
    return Plan(dice, rerolls, modifiers, content.imperial_cards + (() if modifiers.ships_off else ships))


@remembered
def spendings(commanders: Commanders, symbols: int) -> tuple[Commanders, ...]:
    """Every list of orders that `symbols` Leadership can pay for, the empty one included."""
    cards = [card for card in commanders if card.order]
    lists = (some for count in range(symbols + 1) for some in combinations_with_replacement(cards, count))
    return tuple(some for some in lists if sum(card.leadership for card in some) <= symbols)


@remembered
def results_from(orders: Commanders) -> Dice:
    """The results that these orders add."""
    return tuple([Face(card.order.face) for card in orders if isinstance(card.order, AddResult)])


def _most_destroyed(fort: Fort, cubes: Cubes, plan: Plan, rolled: Dice) -> int:
    dice = joined(rolled, plan.modifiers.free_results)
    most = 0
    for orders in spendings(plan.commanders, dice.count(LEADERSHIP)):
        results = dice + results_from(orders)
        first = max(first_wave_toll(fort, cubes, colour, results.count(colour)) for colour in COLOURS)
        most = max(most, first + results.count(TARGET))
    return min(most, cube_count(cubes))


def _mean(chances: Chances) -> Fraction:
    return sum((count * chance for count, chance in enumerate(chances)), Fraction())


@remembered
def _solve(fort: Fort, cubes: Cubes, plan: Plan, goal: str) -> Chances:
    counts = range(cube_count(cubes) + 1)

    def merit(chances: Chances) -> tuple[Fraction, Fraction]:
        return (chances[-1], _mean(chances)) if goal == "raze" else (_mean(chances), chances[-1])

    def rolling_into(values: dict[Dice, Chances]) -> Callable[[Dice], Chances]:
        """The chances when some dice are kept, the others are rolled, and `values` judges the result."""

        def chances(kept: Dice) -> Chances:
            futures = [(values[dice], ways) for dice, ways in completions(kept, plan.dice)]
            total = len(keywords.DIE_FACES) ** plan.dice
            return tuple(Fraction(sum(future[n] * ways for future, ways in futures), total) for n in counts)

        return remembered(chances)

    tolls = {dice: _most_destroyed(fort, cubes, plan, dice) for dice, _ in completions((), plan.dice)}
    values = {dice: tuple(Fraction(count == toll) for count in counts) for dice, toll in tolls.items()}
    if plan.modifiers.defender_rerolls:
        after = rolling_into(values)
        values = {dice: min(map(after, defender_choices(dice)), key=merit) for dice in values}
    for _ in range(plan.rerolls):
        after = rolling_into(values)
        values = {dice: max(map(after, attacker_choices(dice, plan.modifiers)), key=merit) for dice in values}
    return rolling_into(values)(())
