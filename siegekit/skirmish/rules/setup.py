"""Set-up."""

from siegekit.skirmish.rules import hands
from siegekit.skirmish.rules.rounds import begin_round
from siegekit.skirmish.state import State


def set_up(state: State) -> None:
    """Shuffle both decks, settle the Initiative and the Flagpole, and hand out Ships and Actions."""
    zones, players, first = state.zones, state.options.players, state.options.first_player
    state.cards[zones.territory_deck] = zones.all_territories
    state.cards[zones.action_deck] = zones.all_actions
    state.shuffle(zones.territory_deck)
    state.shuffle(zones.action_deck)
    state.initiative = state.pick(range(players), "the first player") if first is None else first
    state.flagpole = state.turn_order
    state.reserves = [zones.starting_ships] * players
    state.deployed = [0] * players
    for seat in state.turn_order:
        hands.draw(state, seat, zones.hand_size)
    begin_round(state)
