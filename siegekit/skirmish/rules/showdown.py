"""The End of Round, up to the effects: reveal, validate costs, resolve the Attack and break a tie."""

from siegekit.kernel.base import remembered
from siegekit.kernel.cards import CardUse, CarryOut, Scene
from siegekit.skirmish.content.entries import Action, attacks_of
from siegekit.skirmish.events import Captured, Revealed, ShipsRemoved, TargetDiscarded, TieBroken
from siegekit.skirmish.rules.flagpole import highest_flag, lower_flag
from siegekit.skirmish.state import State


def show_down(state: State) -> None:
    """Reveal every Action, settle the Target, and push the effects of the cards that were paid for."""
    zones = state.zones
    highest, leaders = 0, []
    effects: list[CarryOut] = []
    bids = state.deployed.copy()
    for seat in state.turn_order:
        committed, ships, attack = zones.committed[seat], bids[seat], None
        for action in state.cards[committed]:
            printed = attacks_of(action).get(ships)
            if printed is None or isinstance(printed, int):
                attack = printed
            else:
                _destroy_unmatched(state)
                attack = reckon_attack(state, seat, action, ships, False)
            state.emit(Revealed, seat, action, ships, attack)
            state.move(action, committed, to=zones.discards if attack is None else zones.revealed[seat])
        if attack is None:
            if ships:
                state.emit(ShipsRemoved, seat, ships, False)
                state.deployed[seat] = 0
            continue
        effects += _text_box(action, seat)
        if attack > highest:
            highest, leaders = attack, [seat]
        elif attack == highest > 0:
            leaders.append(seat)
    _settle_target(state, leaders)
    state.push(*effects)


@remembered(most=1024)
def _text_box(action: Action, seat: int) -> tuple[CarryOut, ...]:
    return tuple([CarryOut(effect, CardUse(seat, seat, seat, action)) for effect in action.effects])


def _destroy_unmatched(state: State) -> None:
    """Costs are validated before any Attack is reckoned, so Ships that match none count for nothing."""
    for seat, committed in enumerate(state.zones.committed):
        played = state.cards[committed] + state.cards[state.zones.revealed[seat]]
        if not any(action.attack_with(state.deployed[seat]) is not None for action in played):
            state.deployed[seat] = 0


def reckon_attack(state: State, seat: int, action: Action, ships: int, averaging: bool) -> int:
    """The Attack of a card that is paid for, with whatever it counts on the table or rolls."""
    amount = attacks_of(action).get(ships, 0)
    if isinstance(amount, int):
        return amount
    return Scene(state, CardUse(seat, seat, seat, action), averaging).value(amount)


def _settle_target(state: State, leaders: list[int]) -> None:
    """Give the Target to one of the `leaders`, who share the highest Attack, or discard it if there are none."""
    zones = state.zones
    (target,) = state.cards[zones.contested]
    if not leaders:
        state.move(target, zones.contested, to=zones.abandoned)
        state.emit(TargetDiscarded, target)
        return
    captor = leaders[0]
    if len(leaders) > 1:
        captor = highest_flag(state, leaders)
        state.emit(TieBroken, captor, tuple(leaders))
        lower_flag(state, captor)
    state.captor = captor
    state.move(target, zones.contested, to=zones.owned[captor])
    state.emit(Captured, captor, target)
