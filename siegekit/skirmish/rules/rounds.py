"""How each round begins and ends."""

from attrs import frozen

from siegekit.kernel import Step, Task
from siegekit.kernel.base import remembered
from siegekit.skirmish.content.entries import Territory
from siegekit.skirmish.events import RoundBegan, Salvaged, ShipsRemoved
from siegekit.skirmish.rules import hands, scoring
from siegekit.skirmish.rules.bidding import Bid, PickAction
from siegekit.skirmish.state import State


def begin_round(state: State) -> None:
    """Turn up the Target."""
    (target,) = state.draw(1, state.zones.territory_deck, to=state.zones.contested)
    contest(state, target)


def contest(state: State, target: Territory) -> None:
    """Have everyone commit an Action for `target`, and then bid."""
    state.target = target
    state.emit(RoundBegan, state.round, target, state.initiative)
    state.push(*_round_tasks(state.turn_order))


@remembered(most=64)
def _round_tasks(order: tuple[int, ...]) -> tuple[Task, ...]:
    return (*map(PickAction, order), Bid(order[0]), EndRound())


@frozen
class EndRound(Step):
    """After the effects: remove Ships, discard Actions, refresh, and pass the Initiative."""

    def run(self, state: State) -> None:
        order = state.turn_order
        _clear_table(state, order)
        _refresh(state, order)
        state.initiative = order[1]
        if state.cards[state.zones.territory_deck]:
            begin_round(state)
        else:
            scoring.end_game(state)


def _clear_table(state: State, order: tuple[int, ...]) -> None:
    for seat in order:
        if ships := state.deployed[seat]:
            reclaimed = seat in state.reclaiming
            if reclaimed:
                state.reserves[seat] += ships
            state.deployed[seat] = 0
            state.emit(ShipsRemoved, seat, ships, reclaimed)
        revealed = state.zones.revealed[seat]
        for action in state.cards[revealed]:
            state.move(action, revealed, to=state.zones.discards)
    state.passed = state.reclaiming = state.spent = ()
    state.last_deployer = state.captor = None


def _refresh(state: State, order: tuple[int, ...]) -> None:
    assert state.target is not None
    salvage, state.target = state.target.salvage, None
    if salvage:
        state.emit(Salvaged, salvage)
    # The miniature game skips the last draw, which would only multiply its endings.
    skips_draw = state.options.miniature and not state.cards[state.zones.territory_deck]
    hand_size = 0 if skips_draw else state.zones.hand_size
    for seat in order:
        state.reserves[seat] += salvage
        hands.draw(state, seat, hand_size - len(state.cards[state.zones.hand[seat]]))
