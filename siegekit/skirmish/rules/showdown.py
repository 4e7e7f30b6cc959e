"""The End of Round, up to the effects: reveal, validate costs, resolve the Attack and break a tie."""

from siegekit.skirmish.events import Captured, Revealed, ShipsRemoved, TargetDiscarded, TieBroken
from siegekit.skirmish.rules.flagpole import highest_flag, lower_flag
from siegekit.skirmish.rules.table import Resolve
from siegekit.skirmish.state import State


def show_down(state: State) -> None:
    """Reveal every Action, settle the Target, and push the effects of the cards that were paid for."""
    zones = state.zones
    highest, leaders = 0, []
    effects: list[Resolve] = []
    for seat in state.turn_order:
        committed, ships, attack = zones.committed[seat], state.deployed[seat], None
        for action in state.cards[committed]:
            attack = action.attack_with(ships)
            state.emit(Revealed, seat, action, ships, attack)
            state.move(action, committed, to=zones.discards if attack is None else zones.revealed[seat])
        if attack is None:
            if ships:
                state.emit(ShipsRemoved, seat, ships, False)
                state.deployed[seat] = 0
            continue
        for effect in action.effects:
            effects.append(Resolve(seat, effect))
        if attack > highest:
            highest, leaders = attack, [seat]
        elif attack == highest > 0:
            leaders.append(seat)
    _settle_target(state, leaders)
    state.push(*effects)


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
