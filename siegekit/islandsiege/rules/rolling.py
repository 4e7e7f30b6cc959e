"""How many dice an attack has, and rolling them."""

from itertools import combinations
from typing import ClassVar

from attrs import evolve, frozen

from siegekit.islandsiege.content.abilities import BuyReroll, abilities_of
from siegekit.islandsiege.content.entries import Building, Fort, Ship
from siegekit.islandsiege.content.keywords import DIE_FACES, MOST_DICE, Dice
from siegekit.islandsiege.content.vocabulary import Modifiers
from siegekit.islandsiege.events import Rerolled, ResultsAdded, Rolled, Used
from siegekit.islandsiege.moves import Keep, Menu, Reroll, Use
from siegekit.islandsiege.rules.losses import send_home
from siegekit.islandsiege.state import UNMODIFIED, State
from siegekit.kernel import Decision, Die, Moves, Step
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import blame

ATTACK_DIE = Die(DIE_FACES)
BASE_DICE, BASE_REROLLS = 3, 1
BOTTOM_LEVEL_CLEAR, MIDDLE_LEVEL_CLEAR = 6, 3


def modifiers_for(
    target: Fort | None, forts: tuple[Fort, ...], buildings: tuple[Building, ...], ships: tuple[Ship, ...]
) -> Modifiers:
    """What the defender's `forts` and the attacker's `buildings` and `ships` do to an attack on `target`."""
    modifiers = UNMODIFIED
    for fort in forts:
        modifiers = _defended(modifiers, fort, fort is target)
    if not modifiers.buildings_off:
        for building in buildings:
            modifiers = _armed(modifiers, building)
    for ship in ships:
        if ship.rerolls and not modifiers.ships_off:
            modifiers = evolve(modifiers, extra_rerolls=modifiers.extra_rerolls + ship.rerolls)
    return modifiers


@remembered
def _defended(modifiers: Modifiers, fort: Fort, is_target: bool) -> Modifiers:
    for ability in fort.abilities:
        try:
            modifiers = ability.as_target(modifiers) if is_target else ability.as_neighbour(modifiers)
        except Exception as error:
            blame(error, ability, fort)
            raise
    return modifiers


@remembered
def _armed(modifiers: Modifiers, building: Building) -> Modifiers:
    for ability in building.abilities:
        try:
            modifiers = ability.as_attacker(modifiers)
        except Exception as error:
            blame(error, ability, building)
            raise
    return modifiers


@remembered
def dice_and_rerolls(at_home: int, modifiers: Modifiers) -> tuple[int, int]:
    """The dice and the re-rolls of an attacker with `at_home` colonists on the imperial card."""
    dice = BASE_DICE + (at_home <= MIDDLE_LEVEL_CLEAR) - modifiers.dice_lost
    rerolls = BASE_REROLLS + (at_home <= BOTTOM_LEVEL_CLEAR) + modifiers.extra_rerolls
    return min(max(1, dice), MOST_DICE), max(0, rerolls)


def possible_rerolls(dice: Dice, modifiers: Modifiers) -> tuple[Dice, ...]:
    """Each set of dice that the attacker may pick up."""
    return _sets_of(tuple([face for face in dice if face not in modifiers.locked]), modifiers.all_or_none)


@remembered
def _sets_of(free: Dice, only_all: bool) -> tuple[Dice, ...]:
    sizes = [size for size in range(1, len(free) + 1) if size == len(free) or not only_all]
    return tuple(dict.fromkeys(pick for size in sizes for pick in combinations(free, size)))


@remembered
def _reroll_moves(menu: Menu, dice: Dice, modifiers: Modifiers) -> Moves:
    return menu.reroll.of(possible_rerolls(dice, modifiers))


@remembered
def without(dice: Dice, faces: Dice) -> Dice:
    """The dice that are left when `faces` are picked up."""
    rest = list(dice)
    for face in faces:
        rest.remove(face)
    return tuple(rest)


def joined(dice: Dice, faces: Dice) -> Dice:
    """Both sets of results together."""
    return tuple(sorted(dice + faces))


def reroll(state: State, seat: int, faces: Dice) -> None:
    """Roll some of the dice again."""
    state.dice = joined(without(state.dice, faces), ATTACK_DIE.roll_many(state, len(faces)))
    state.emit(Rerolled, seat, faces, state.dice)


def add_results(state: State, seat: int, faces: Dice, *, free: bool) -> None:
    """Add results that count as dice but are not rolled."""
    state.dice = joined(state.dice, faces)
    state.emit(ResultsAdded, seat, faces, free)


@frozen
class RollDice(Step):
    """The attacker rolls and re-rolls. Then the defender may get a re-roll, and free results are added."""

    def run(self, state: State) -> None:
        seat, modifiers = state.active, state.modifiers
        count, state.rerolls = dice_and_rerolls(state.at_home[seat], modifiers)
        state.dice = joined((), ATTACK_DIE.roll_many(state, count))
        state.emit(Rolled, seat, state.dice)
        if modifiers.free_results:
            state.push(AddFreeResults())
        if modifiers.defender_rerolls:
            state.push(OfferDefenderReroll(1 - seat))
        state.push(PickReroll(seat))


def is_about_to_roll(state: State) -> bool:
    """Whether an attack has been declared, and its dice are still to be rolled."""
    return any(isinstance(task, RollDice) for task in state.agenda)


def reroll_sellers(state: State, seat: int) -> list[Building]:
    """The buildings that could still give up a colonist for a re-roll in this attack."""
    sellers = () if state.modifiers.buildings_off else abilities_of(state.buildings(seat), BuyReroll)
    return [building for building, _ in sellers if state.colonists[building] and building not in state.used]


@frozen
class PickReroll(Decision):
    """The attacker keeps the dice or re-rolls some. With no re-roll left, it may be able to buy one."""

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        menu, rerolls = state.menu, _reroll_moves(state.menu, state.dice, state.modifiers)
        if state.rerolls or not rerolls:
            return rerolls | menu.keep
        return menu.use.of(reroll_sellers(state, self.seat)) | menu.keep

    def apply(self, state: State, move: Keep | Reroll | Use) -> None:
        if isinstance(move, Reroll):
            state.rerolls -= 1
            reroll(state, self.seat, move.faces)
            if state.rerolls or abilities_of(state.buildings(self.seat), BuyReroll):
                state.push(self)
        elif isinstance(move, Keep):
            state.rerolls = 0
        elif isinstance(move.card, Building):
            state.emit(Used, self.seat, move.card)
            send_home(state, self.seat, move.card)
            state.used += (move.card,)
            state.rerolls += 1
            state.push(self)

    def __str__(self) -> str:
        return "Do you keep the dice or re-roll?"


@frozen
class OfferDefenderReroll(Decision):
    """The defender may re-roll one of the attacker's dice."""

    def moves(self, state: State) -> Moves:
        return state.menu.reroll.of([(face,) for face in state.dice]) | state.menu.keep

    def apply(self, state: State, move: Keep | Reroll) -> None:
        if isinstance(move, Reroll):
            reroll(state, self.seat, move.faces)

    def __str__(self) -> str:
        return "Do you re-roll one of the attacker's dice?"


@frozen
class AddFreeResults(Step):
    """The attacker's buildings add their results."""

    def run(self, state: State) -> None:
        add_results(state, state.active, state.modifiers.free_results, free=True)
