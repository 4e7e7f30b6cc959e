"""What is impossible about a position."""

from collections.abc import Iterator

from siegekit.stellarsiege.content.keywords import PLANET_NUMBERS, SEATS
from siegekit.stellarsiege.rules import turn
from siegekit.stellarsiege.rules.officers import PickLanding
from siegekit.stellarsiege.rules.soldiers import Declare
from siegekit.stellarsiege.state import State


def faults(state: State) -> Iterator[str]:
    """Each thing about `state` that no game could have led to."""
    if [planet.number for planet in state.planets] != list(PLANET_NUMBERS):
        yield "the planets are not numbered 1 to 8"
    if len(state.next_turn) != len(SEATS):
        yield "there is not one set of waiting effects for each seat"
    if any(abs(conditions.adjustment) > 2 for conditions in (state.this_turn, *state.next_turn)):
        yield "a deployment value is adjusted too far"
    if state.last_round is None:
        if not all(state.cards[pile] for pile in state.zones.draw_pile):
            yield "a draw pile is empty, yet no last round is set"
    elif not 0 <= state.last_round - state.round <= 1:
        yield "the last round is neither this round nor the next"
    if state.outcome is None:
        top = state.agenda[-1]
        if state.cards[state.zones.announced] != (
            (top.alien,) if isinstance(top, Declare | PickLanding) else ()
        ):
            yield "the announced alien is not the one being deployed"
        if state.agenda[0] != turn.EndTurn(state.active):
            yield "the turn has no end"
