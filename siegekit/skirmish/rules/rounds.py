"""How each round begins and ends."""

from functools import cache

from attrs import frozen

from siegekit.kernel import Step, Task
from siegekit.kernel.table.agenda import stacked
from siegekit.skirmish.content.keywords import HAND_SIZE
from siegekit.skirmish.events import RoundBegan, Salvaged, ShipsRemoved
from siegekit.skirmish.rules import hands, scoring
from siegekit.skirmish.rules.bidding import Bid, PickAction
from siegekit.skirmish.state import State


@cache
def _tasks_of_round(order: tuple[int, ...]) -> tuple[Task, ...]:
    return stacked(*map(PickAction, order), Bid(order[0]), EndRound())


def begin_round(state: State) -> None:
    """Turn up the Target, and have everyone commit an Action and then bid."""
    zones = state.zones
    (state.target,) = state.draw(1, zones.territory_deck, to=zones.contested)
    if state.log is not None:
        state.emit(RoundBegan, state.round, state.target, state.initiative)
    state.agenda += _tasks_of_round(zones.clockwise_from[state.initiative])


@frozen
class EndRound(Step):
    """After the effects: remove Ships, discard Actions, refresh, and pass the Initiative."""

    def run(self, state: State) -> None:
        order = state.zones.clockwise_from[state.initiative]
        _clear_table(state, order)
        _refresh(state, order)
        state.initiative = order[1]
        if state.cards[state.zones.territory_deck]:
            begin_round(state)
        else:
            scoring.end_game(state)


def _clear_table(state: State, order: tuple[int, ...]) -> None:
    cards, zones, deployed = state.cards, state.zones, state.deployed
    for seat in order:
        if ships := deployed[seat]:
            reclaimed = seat in state.reclaiming
            if reclaimed:
                state.reserves[seat] += ships
            deployed[seat] = 0
            state.emit(ShipsRemoved, seat, ships, reclaimed)
        for action in cards[zones.revealed[seat]]:
            state.move(action, zones.revealed[seat], to=zones.discards)
    state.passed = state.reclaiming = ()
    state.last_deployer = state.captor = None


def _refresh(state: State, order: tuple[int, ...]) -> None:
    assert state.target is not None
    salvage, state.target = state.target.salvage, None
    if salvage:
        state.emit(Salvaged, salvage)
    cards, hand, reserves = state.cards, state.zones.hand, state.reserves
    for seat in order:
        reserves[seat] += salvage
        hands.draw(state, seat, HAND_SIZE - len(cards[hand[seat]]))
