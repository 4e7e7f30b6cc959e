"""What is impossible about a position."""

from collections.abc import Iterator

from siegekit.kernel import Task
from siegekit.stellarsiege.content.keywords import PLANET_NUMBERS, SEATS
from siegekit.stellarsiege.rules.deploying import OfferPlanet
from siegekit.stellarsiege.rules.officers import PickLanding, PickPull
from siegekit.stellarsiege.rules.soldiers import Declare, PickNumber
from siegekit.stellarsiege.rules.turn import (
    DeployAtRandom,
    EndTurn,
    NextTurn,
    OfferDropout,
    PickAlien,
    PickOwnAdjustment,
)
from siegekit.stellarsiege.state import State


def faults(state: State) -> Iterator[str]:
    """What no game could have led to."""
    if [planet.number for planet in state.planets] != list(PLANET_NUMBERS):
        yield "the planets are not numbered 1 to 8"
    if len(state.next_turn) != len(SEATS):
        yield "there is not one set of waiting effects for each seat"
    # The enemy's adjustment is one step. The seat's own is another, once it has been used.
    now = state.this_turn
    if abs(now.adjustment) > 2 - now.may_adjust or any(
        abs(later.adjustment) > 1 for later in state.next_turn
    ):
        yield "a deployment value is adjusted too far"
    if state.last_round is None:
        if not all(state.cards[pile] for pile in state.zones.draw_pile):
            yield "a draw pile is empty, yet no last round is set"
    elif not 0 <= state.last_round - state.round <= 1:
        yield "the last round is neither this round nor the next"
    if state.outcome is None and state.agenda:
        if not state.menu.uses_language:
            yield from _turn_faults(state)
        elif state.agenda[0] not in (EndTurn(state.active), NextTurn(state.active)):
            yield "the turn has no end"
        top = state.agenda[-1]
        if isinstance(top, PickNumber) and top.numbers not in state.menu.numbers:
            yield "the numbers on offer are no Soldier's"


def _turn_faults(state: State) -> Iterator[str]:
    """What the printed kinds of effect could not have led to."""
    seat, top, rest = state.active, state.agenda[-1], state.agenda[2:]
    due = (top.alien,) if isinstance(top, Declare | PickLanding) else ()
    if state.cards[state.zones.announced] != due:
        yield "the announced alien is not the one being deployed"
    if state.agenda[:2] != [EndTurn(seat), OfferDropout(seat, False)]:
        yield "the turn has no end"
    if any(
        isinstance(task, EndTurn | PickAlien | OfferDropout | DeployAtRandom | PickOwnAdjustment)
        for task in rest
    ):
        openings: list[list[Task]] = [[PickAlien(seat)], [OfferDropout(seat, True)]]
        if state.this_turn.may_adjust:
            openings.append([DeployAtRandom(seat), PickOwnAdjustment(seat)])
        if rest not in openings or not state.hand(seat):
            yield "the turn cannot open in this way"
    for place, task in enumerate(rest):
        if isinstance(task, OfferPlanet):
            if place or task.seat != seat:
                yield "a planet is on offer out of turn"
            force = state.cards[state.zones.forces[seat][task.planet]]
            if task.alien not in force or (isinstance(top, PickPull) and top.planet != task.planet):
                yield "a planet is on offer for an alien that was not deployed there"
