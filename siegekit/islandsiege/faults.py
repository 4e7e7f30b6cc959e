"""What makes a position of Island Siege impossible."""

from collections import Counter
from collections.abc import Iterator

from attrs import astuple

from siegekit.islandsiege.content.entries import Building, Card, Fort, Ship
from siegekit.islandsiege.content.keywords import COLONISTS, COLOURS, CUBES_PER_COLOUR, MOST_DICE, SEATS
from siegekit.islandsiege.rules import waves
from siegekit.islandsiege.rules.attacking import Destruction, GatherCubes, OfferReinforcements
from siegekit.islandsiege.rules.building import OnBuild, PickFort, PickPlacement, PickRepair
from siegekit.islandsiege.rules.leadership import PickOrder
from siegekit.islandsiege.rules.losses import OfferShelter
from siegekit.islandsiege.rules.rolling import OfferDefenderReroll, PickReroll
from siegekit.islandsiege.rules.triggers import OfferCashIn
from siegekit.islandsiege.rules.turn import FirstTurn, NextTurn, PickAction, PickColony
from siegekit.islandsiege.state import State

_Wave = waves.PickAttackColour | waves.PickFirstWaveCube | waves.PickFollowUp
_Siege = _Wave | waves.PickSecondWaveCube | Destruction
_ActiveTask = PickAction | PickColony | PickFort | PickReroll | PickOrder | OfferReinforcements | _Wave
_AttackEnd = Destruction | GatherCubes | OfferReinforcements


def faults(state: State) -> Iterator[str]:
    """Every fault of the first sort found, as the later checks take the earlier ones for granted."""
    for check in (_layout_faults, _table_faults, _agenda_faults, _task_faults):
        if found := list(check(state)):
            yield from found
            return


def _layout_faults(state: State) -> Iterator[str]:
    if any(len(pair) != len(SEATS) for pair in (state.coins, state.at_home, state.supplies, state.fleets)):
        yield "coins, colonists, supplies and fleets are not one for each seat"
    if any(tuple(supply) != COLOURS for supply in (state.general_supply, *state.supplies)):
        yield "a supply does not count black, gray and white cubes"
    for in_play, kind in ((state.forts, Fort), (state.buildings, Building), (state.ships, Ship)):
        for seat in SEATS:
            if not all(isinstance(card, kind) for card in in_play(seat)):
                yield f"seat {seat} has a card in play as another kind of card"


def _table_faults(state: State) -> Iterator[str]:
    yield from _tableau_faults(state)
    yield from _count_faults(state)


def _tableau_faults(state: State) -> Iterator[str]:
    forts, buildings = state.forts(0) + state.forts(1), state.buildings(0) + state.buildings(1)
    if set(state.colonists) != {*forts, *buildings, *state.ships(0), *state.ships(1)}:
        yield "colonists are not counted for exactly the cards in play"
    if set(state.cubes) != set(forts) or any(len(c) != len(fort.spaces) for fort, c in state.cubes.items()):
        yield "cubes are not listed for exactly the spaces of the forts in play"
    for seat in SEATS:
        if any(state.hosts.get(building) not in state.forts(seat) for building in state.buildings(seat)):
            yield f"a building of seat {seat} stands behind none of its forts"
        if state.fleets[seat] not in (None, *state.forts(1 - seat)):
            yield f"the fleet of seat {seat} is at no opposing fort"


def _count_faults(state: State) -> Iterator[str]:
    for seat in SEATS:
        cards: tuple[Card, ...] = (*state.forts(seat), *state.buildings(seat), *state.ships(seat))
        if state.at_home[seat] + sum(state.colonists.get(card, 0) for card in cards) != COLONISTS:
            yield f"seat {seat} does not have {COLONISTS} colonists"
        if any(state.colonists.get(fort, 0) > fort.colonist_spaces for fort in state.forts(seat)):
            yield f"a fort of seat {seat} holds more colonists than it has room for"
    on_forts = Counter(cube for cubes in state.cubes.values() for cube in cubes)
    for colour in COLOURS:
        in_supplies = sum(supply[colour] for supply in (state.general_supply, *state.supplies))
        if on_forts[colour] + in_supplies != CUBES_PER_COLOUR:
            yield f"there are not {CUBES_PER_COLOUR} {colour} cubes"
    if list(state.dice) != sorted(state.dice):
        yield "the dice are out of order"


def _agenda_faults(state: State) -> Iterator[str]:
    if state.outcome is not None:
        return
    top = state.agenda[-1]
    if not isinstance(state.agenda[0], NextTurn if state.turn else FirstTurn):
        yield f"no turn follows turn {state.turn}"
    if state.cards[state.zones.announced] != ((top.card,) if isinstance(top, PickFort) else ()):
        yield "the announced card is not the one being built"
    if state.attacking != any(isinstance(task, _AttackEnd) for task in state.agenda):
        yield "an attack has no end, or no beginning"
    if isinstance(top, PickReroll | OfferDefenderReroll) and not 0 < len(state.dice) <= MOST_DICE:
        yield f"a roll has 1 to {MOST_DICE} dice"
    if isinstance(top, PickColony | OfferShelter) and not 0 < top.count <= state.at_home[top.seat]:
        yield "colonists who are not at home are about to be moved"


def _task_faults(state: State) -> Iterator[str]:
    for task in state.agenda:
        if isinstance(task, _ActiveTask) and task.seat != state.active:
            yield f"seat {task.seat} is about to act out of turn"
        if isinstance(task, _Siege) and task.fort is not state.fleets[state.active]:
            yield f"{task.fort} is under attack, yet the fleet is not there"
        if isinstance(task, PickPlacement | PickRepair | PickColony | OfferCashIn):
            named = [value for value in astuple(task, recurse=False) if isinstance(value, Fort)]
            if not set(task.forts if isinstance(task, PickColony) else named) <= set(state.forts(task.seat)):
                yield f"seat {task.seat} is about to act on a fort that it does not have"
        if isinstance(task, PickPlacement | waves.PickFirstWaveCube | waves.PickSecondWaveCube):
            cubes = task.placed if isinstance(task, PickPlacement) else task.count
            if not 0 <= cubes <= len(task.fort.spaces):
                yield f"{task.fort} has no room for the cubes that are being counted"
        # A trigger can destroy a building between two of its abilities.
        if isinstance(task, OnBuild) and not (
            (task.building in state.buildings(task.seat) or state.menu.language.awaited)
            and 0 <= task.ability < len(task.building.abilities)
        ):
            yield "an ability that is not in play is about to act"
