"""Stellar Siege, assembled from its parts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from siegekit.kernel import Rules
from siegekit.stellarsiege.content.entries import PLANET_NUMBERS, SEAT_NAMES, Content
from siegekit.stellarsiege.moves import Menu
from siegekit.stellarsiege.options import Options
from siegekit.stellarsiege.rules import scoring, turn
from siegekit.stellarsiege.rules.officers import PickLanding
from siegekit.stellarsiege.rules.soldiers import Declare
from siegekit.stellarsiege.state import SEATS, State, Zones
from siegekit.stellarsiege.view.fields import View


class StellarSiege(Rules[State, View]):
    """The rules of Stellar Siege."""

    name = "stellarsiege"
    version = 1
    max_steps: ClassVar[int] = 2_000
    options_type = Options
    content_type = Content
    layout_type = Zones
    menu_type = Menu
    state_type = State
    view_type = View

    def seat_names(self, options: Options) -> Iterable[str]:
        return SEAT_NAMES

    def set_up(self, state: State) -> None:
        turn.set_up(state)

    def scores(self, state: State) -> Iterable[int]:
        return map(len, scoring.conquests(state))

    def evaluate(self, state: State) -> Sequence[float]:
        value = scoring.prospects(state)
        return value, -value

    def faults(self, state: State) -> Iterator[str]:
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
